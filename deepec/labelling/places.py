"""What marks a text as a place, and the joining of an address that stands in several cells."""

from __future__ import annotations

import re

from deepec.extraction.weights import Evidence
from deepec.labelling.candidates import Candidate, Table, own_score
from deepec.labelling.cells import Cell
from deepec.labelling.joining import distance
from deepec.labelling.pieces import Piece
from deepec.language.names import name_likeness
from deepec.language.terms import Role
from deepec.ontology.model import Attribute
from deepec.page.outline import NEW_LINE

REGION_OR_POSTCODE = re.compile(
    r"""(?:,\ |\ -\ |/|\ \()[A-Z]{2}\b              # Austin, TX
      | \b\d{4,5}(?:-\d{3})?\ [A-ZÀ-Ž]              # 10115 Berlin
      | \b[A-Z]{1,2}\d[A-Z\d]?(?:\ \d[A-Z]{2})?$    # London SW17
      | \w\ \d{5}$
      | [市区區县縣県町村]""",
    re.VERBOSE,
)
_ASIDE = re.compile(r" ?\((?:[^)]* )?\d+ ?(?:\w{1,5}(?: \w+)*)?\)?$")  # "(41 mi away)", "(3)"
EARLY_CELLS = 4
_SOME = 0.1
_LINES_OF_AN_ADDRESS = 3
_PLAUSIBLE = -1.0


def read_place(attribute: Attribute, piece: Piece, evidence: Evidence) -> list[str]:
    cell = piece.cell
    may_be_prose = cell is cell.row.heading or "," not in piece.text
    evidence |= {
        "known": (1 + evidence["known"]) / 2 if evidence["known"] > _SOME else 0,
        "street": any(meaning.name == "streets" for meaning in piece.meanings()),
        "address_like": bool(REGION_OR_POSTCODE.search(piece.text)),
        "commas": ", " in piece.text,
        "after_in": piece.partial and _follows_in(piece),
        "proper_name": bool(attribute.per_object.minimum) and cell.index < EARLY_CELLS and _is_proper_name(piece.text),
        "other_words": may_be_prose and _has_other_words(attribute, piece),
    }
    return [_ASIDE.sub("", piece.text)]


def _follows_in(piece: Piece) -> bool:
    before = (term for term in piece.cell.marks.terms if term.end + 1 == piece.start)
    return any(meaning.name == "in_place" for term in before for meaning in term.meanings)


def _is_proper_name(text: str) -> bool:
    return text[0].isupper() and name_likeness(text.partition(",")[0]) > 0


def _has_other_words(attribute: Attribute, piece: Piece) -> bool:
    terms = (term for term in piece.terms if term.end - term.start > 3 and "(" not in piece.cell.text[: term.start])
    return any(m.role is not Role.CONCEPT and m.name != attribute.name for term in terms for m in term.meanings)


def join_addresses(table: Table, attribute: Attribute, candidates: list[Candidate]) -> None:
    """Add the neighbours that are parts of the chosen place: "Doha", ",", "Qatar", or a street above its town."""
    whole = {c.cell: c for c in candidates if c.attribute is attribute and not c.evidence["partial"]}
    for row in table.rows:
        for chosen in table.chosen[row].get(attribute.name, ()):
            parts = [chosen]
            while part := _neighbour(parts[-1], whole, 1):
                parts.append(part)
            while part := _neighbour(parts[0], whole, -1):
                parts.insert(0, part)
            if 1 < len(parts) <= _LINES_OF_AN_ADDRESS:
                for part in parts:
                    part.cell.claimed.append((part.start, part.end))
                chosen.values = [", ".join(str(part.values[0]) for part in parts)]


def _neighbour(part: Candidate, whole: dict[Cell, Candidate], step: int) -> Candidate | None:
    cells = part.cell.row.cells
    index = part.cell.index + step
    comma = 0 <= index < len(cells) and cells[index].text == "," and cells[index].leaves[0].gap < NEW_LINE
    index += step * comma
    other = whole.get(cells[index]) if 0 <= index < len(cells) else None
    if other is None or other.cell.claimed or "in_heading" in part.evidence or part.evidence["partial"]:
        return None
    texts = sorted((str(part.values[0]), str(other.values[0])), key=len)
    if (texts[0] in texts[1] and not comma) or other.column_evidence["constant"] > 0.9 > other.evidence["known"] + 0.8:
        return None
    earlier, later = sorted((part.cell, other.cell), key=lambda cell: cell.index)
    one_text = comma or earlier.text[-1] == "," or later.text[0] == "," or earlier.node is later.node
    close = distance(earlier.leaves[-1], later.leaves[0]) <= _LINES_OF_AN_ADDRESS
    is_address = other.evidence["street"] or other.evidence["address_like"] or other.evidence["known"]
    return (
        other
        if own_score(other) > _PLAUSIBLE and (one_text or (close and is_address and own_score(other) > 0))
        else None
    )
