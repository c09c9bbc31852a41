"""Where the records of a plain text start and end: the cut under which the ontology fits best."""

from __future__ import annotations

from deepec.domain import Domain
from deepec.extraction.marks import Marker
from deepec.page.plain_text import lines_of, ways_to_cut

# A cut pays when its records each show more than this share of the attributes that the whole text has.
_COST_OF_A_RECORD = 0.45
_FEWEST_VALUES = 1.1


def text_records(text: str, domain: Domain, separator: str | None = None) -> list[str]:
    """The records of `text`. A piece that has no value of the domain, such as a headline, is none."""
    marks = Marker(domain, reads_prose=True)
    single = {attribute.name for attribute in domain.ontology.attributes if not attribute.many}

    def attributes_in(piece: str) -> frozenset[str]:
        lines = lines_of(piece)
        broad = (name for name, frame in domain.frames.items() if frame.broad and frame.keywords_in(piece))
        return frozenset(broad).union(*(marks(line).attributes for line in lines))

    cuts = [[(piece, attributes_in(piece)) for piece in pieces] for pieces in ways_to_cut(text, separator)]
    shown = single.intersection(name for _, attributes in cuts[0] for name in attributes)
    cost = _COST_OF_A_RECORD * len(shown) if len(shown) < 2 else max(_COST_OF_A_RECORD * len(shown), _FEWEST_VALUES)
    best = max(cuts, key=lambda cut: sum(len(attributes & single) - cost for _, attributes in cut))
    cannot_mark = all(frame.broad for frame in domain.frames.values())
    return [piece for piece, attributes in best if attributes or cannot_mark]
