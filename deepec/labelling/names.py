"""Candidates for the kinds that no list or pattern can cover: people, organisations, places and plain text."""

from __future__ import annotations

import re
from collections.abc import Iterator

from deepec.extraction.weights import Evidence
from deepec.knowledge.index import attribute_hint
from deepec.labelling.candidates import Candidate, Table, own_score, sample_of
from deepec.labelling.cells import Cell
from deepec.labelling.pieces import Piece, piece_columns
from deepec.labelling.places import REGION_OR_POSTCODE, join_addresses, read_place
from deepec.language.names import is_inverted, name_likeness, parse_names
from deepec.language.terms import Role
from deepec.ontology.model import Attribute, Kind
from deepec.page.outline import LINK, NEW_LINE

_KINDS = (Kind.PERSON, Kind.ORGANISATION, Kind.PLACE, Kind.TEXT)
_NAMED = ("label", "header", "hint", "tip", "outer_hint")
_IMPRINT = re.compile(r"\[?[^:：\d]{2,40}?\]? ?[:：] ?(?=\S)")
_YEAR_AT_END = re.compile(r"(?<=\w{5})\.$|[, \[(]+(?:c|cop\. ?|© ?)?(?:\d{4}[)\]]?)?$")
_SENTENCE_WORDS = 7
_SAMPLE = 12
_HOPELESS = -2.2


def label_names(table: Table) -> None:
    attributes = table.attributes(*_KINDS)
    candidates = []
    for attribute in attributes:
        cells = [cell for cells in table.columns if _is_worth_reading(table, attribute, cells) for cell in cells]
        candidates += _read(table, attribute, cells)
    table.choose(candidates)
    for attribute in attributes:
        if attribute.many and attribute.name not in table.settled:
            _add_further_values(table, attribute, candidates)
        elif attribute.kind is Kind.PLACE and attribute.name not in table.settled:
            join_addresses(table, attribute, candidates)


def _read(table: Table, attribute: Attribute, cells: list[Cell]) -> list[Candidate]:
    columns = (pieces for pieces in piece_columns(table, attribute, cells) if _is_promising(table, attribute, pieces))
    return [candidate for pieces in columns for candidate in _candidates(table, attribute, pieces)]


def _is_worth_reading(table: Table, attribute: Attribute, cells: list[Cell]) -> bool:
    """Try a few cells of a column, and the likeliest few, before reading all of it."""
    likeliest = sample_of([cell for cell in cells if attribute.name in cell.marks.attributes])
    tried = _read(table, attribute, list({cell.text: cell for cell in (*sample_of(cells), *likeliest)}.values()))
    return any(own_score(candidate) > _HOPELESS for candidate in tried)


def _follows_heading(table: Table, attribute: Attribute, piece: Piece) -> bool:
    """Pages tend to follow the ontology's order: the author or the employer comes right after the title."""
    attributes = table.domain.ontology.attributes
    position = attributes.index(attribute)
    if not position or attributes[position - 1].kind is not Kind.HEADING or piece.cell.row.heading is None:
        return False
    heading = piece.cell.row.heading
    between = piece.cell.row.cells[heading.index + 1 : piece.cell.index]
    passed = (
        cell for cell in between if cell.is_data and not cell.marks.is_phrase("badges") and cell.text != heading.text
    )
    return (
        piece.cell.index >= heading.index
        and not (piece.text[0].isdigit() and " " in piece.text[:3])
        and not any(len(cell.text) > 3 and not cell.claimed and not cell.text[0].isdigit() for cell in passed)
    )


def _is_promising(table: Table, attribute: Attribute, pieces: list[Piece]) -> bool:
    first = pieces[0]
    if any(name in table.naming(attribute, first.cell, first.label) for name in _NAMED):
        return True
    if _follows_heading(table, attribute, first) or _link_names(table, attribute, first.cell):
        return True
    sample = pieces[:_SAMPLE]
    if attribute.kind is Kind.PLACE and attribute.per_object.minimum:
        return True
    if attribute.kind is Kind.PLACE and any(
        "streets" in p.cell.marks.concepts or REGION_OR_POSTCODE.search(p.text) for p in sample
    ):
        return True
    if attribute.kind is Kind.ORGANISATION and any(_IMPRINT.match(piece.text) for piece in sample):
        return True
    if attribute.kind is Kind.PERSON and any("author_roles" in piece.cell.marks.concepts for piece in sample):
        return True
    return any(attribute.name in piece.cell.marks.attributes for piece in pieces)


def _link_names(table: Table, attribute: Attribute, cell: Cell) -> bool:
    """Whether the cell links to an address such as /author/123."""
    href = cell.href if cell.style & LINK else None
    return bool(href) and attribute_hint(attribute.name) in table.domain.hints.hints(
        " ".join(re.findall(r"[A-Za-z_-]+(?=[/=:.])", str(href)))
    )


def _candidates(table: Table, attribute: Attribute, pieces: list[Piece]) -> Iterator[Candidate]:
    inverted = attribute.kind is Kind.PERSON and 2 * sum(is_inverted(piece.text) for piece in pieces) > len(pieces)
    for piece in pieces:
        evidence = _shared_evidence(table, attribute, piece)
        start, values = piece.start, [piece.text]
        if attribute.kind is Kind.PERSON:
            values = _people(piece, evidence, inverted=inverted)
        elif attribute.kind is Kind.ORGANISATION:
            start, values = _organisation(table, piece, evidence)
        elif attribute.kind is Kind.PLACE:
            values = read_place(attribute, piece, evidence)
        if attribute.kind is not Kind.PERSON:
            values = [_without_preposition(table, value) for value in values]
        limit = attribute.frame.max_length
        if values and all(values) and not (limit and max(map(len, values)) > limit):
            yield table.propose(attribute, piece.cell, (start, piece.end), list(values), evidence, piece.part)


def _without_preposition(table: Table, value: str) -> str:
    """ "at Acme" and "in Leeds" are Acme and Leeds."""
    first, _, rest = value.partition(" ")
    return (
        rest
        if first.islower() and rest[:1].isupper() and table.page.marks(first).is_phrase("in_place", "by")
        else value
    )


def _shared_evidence(table: Table, attribute: Attribute, piece: Piece) -> Evidence:
    known = words = other = 0.0
    for start, end, meanings in piece.terms:
        share = (end - start) / len(piece.text)
        for meaning in meanings:
            if meaning.role is Role.VALUE or (meaning.role is Role.CONCEPT and meaning.name == "places"):
                own = meaning.name == attribute.name or (meaning.name == "places" and attribute.kind is Kind.PLACE)
                known, other = (max(known, share), other) if own else (known, max(other, share))
            elif meaning.role is Role.WORD and meaning.name == attribute.name and end - start > 1:
                words += not piece.cell.text[start].islower() or (piece.text.islower() and not piece.text[0].isdigit())
    cell, heading = piece.cell, piece.cell.row.heading
    count = len(piece.text.split())
    return {
        "known": min(1, 2 * known),
        "known_words": min(words, 2) / 2,
        "other_value": other > 0.6 and known < other,
        "pattern": any(
            found.attribute == attribute.name and piece.start <= found.start < piece.end for found in cell.marks.found
        ),
        "link_hint": _link_names(table, attribute, cell),
        "continues_heading": heading is not None and cell.index == heading.index + 1 and cell.text[0] == ":",
        "follows_heading": _follows_heading(table, attribute, piece),
        "partial": piece.partial,
        "leftover": len(piece.text) < len(cell.text) and not piece.label and bool(cell.claimed),
        "sentence": min(1, max(0, max(len(part.split()) for part in piece.text.split(",")) / _SENTENCE_WORDS - 1)),
        "lower_case": piece.text.islower(),
        "digits": any(map(str.isdigit, piece.text)),
        "badge": cell.marks.is_phrase("badges")
        or ("ago" in cell.marks.concepts and count < _SENTENCE_WORDS and not known),
        "side_hint": not cell.hints.isdisjoint(("subheading", "snippet", "badge", "control", "money")),
        "repeats_heading": heading is not None
        and cell is not heading
        and piece.text in heading.text
        and 2 * len(piece.text) > len(heading.text),
    }


def _people(piece: Piece, evidence: Evidence, *, inverted: bool) -> list[str]:
    authors, contributors = parse_names(piece.text, inverted=inverted)
    names = authors or contributors
    likeness = [name_likeness(name) for name in names]
    evidence |= {
        "name_like": sum(likeness) / len(names) if names else 0,
        "no_name": not any(likeness),
        "role_word": any(meaning.name in ("author_roles", "other_roles") for meaning in piece.meanings())
        and any(likeness),
        "other_role": not authors,
        "sentence": 0 if all(likeness) else evidence["sentence"],
    }
    named = [name for name, like in zip(names, likeness, strict=True) if like]
    return named or [piece.text]


def _organisation(table: Table, piece: Piece, evidence: Evidence) -> tuple[int, list[str]]:
    """Libraries write an imprint as "Place : Publisher, year"."""
    imprint = _IMPRINT.match(piece.text) if table.attributes(Kind.YEAR) else None
    start = piece.start + (imprint.end() if imprint else 0)
    before_year = any(0 <= taken - piece.end <= 4 and end - taken == len("2000") for taken, end in piece.cell.claimed)
    evidence |= {
        "imprint": imprint is not None and (before_year or "places" in table.page.marks(imprint[0]).concepts),
        "before_year": before_year,
        "several_parts": " / " in piece.text
        or " ; " in piece.text
        or (" - " in piece.text and "places" in table.page.marks(piece.text.rpartition(" - ")[2]).concepts),
        "bracketed": piece.cell.text[0] == "(" and piece.cell.text[-1] == ")" and not before_year,
    }
    return start, [_YEAR_AT_END.sub("", piece.cell.text[start : piece.end]).strip("[] ")]


def _add_further_values(table: Table, attribute: Attribute, candidates: list[Candidate]) -> None:
    """Several values often stand in cells of their own, side by side: a link for each author."""
    by_cell = {c.cell: c for c in reversed(candidates) if c.attribute is attribute and not c.evidence["partial"]}
    for row in table.rows:
        for first in table.chosen[row].get(attribute.name, [])[:1]:
            for direction in (row.cells[first.cell.index + 1 :], reversed(row.cells[: first.cell.index])):
                for cell in direction:
                    if (
                        cell.path == first.cell.path
                        and not cell.claimed
                        and cell is not row.heading
                        and _is_another(table, first, cell, by_cell.get(cell))
                    ):
                        values = by_cell[cell].values if cell in by_cell else [*parse_names(cell.text)[0]]
                        table.accept(
                            Candidate(attribute, cell, 0, len(cell.text), values, first.column, {"further": 1})
                        )
                    elif not _is_filler(cell):
                        break


def _is_another(table: Table, first: Candidate, cell: Cell, candidate: Candidate | None) -> bool:
    label = table.labels.before(cell, 0)
    if (label and first.attribute.name not in label.attributes) or _has_other_role(cell) or _is_filler(cell):
        return False
    if first.attribute.kind is Kind.PERSON and not any(map(name_likeness, parse_names(cell.text)[0])):
        return False
    later = max(cell, first.cell, key=lambda either: either.index)
    under_one_label = "label" in first.evidence and cell.style & LINK and cell.node.parent is first.cell.node.parent
    named = candidate is not None and candidate.score > 0 and any(map(candidate.evidence.get, (*_NAMED, "link_hint")))
    return later.leaves[0].gap < NEW_LINE or bool(under_one_label) or named


def _is_filler(cell: Cell) -> bool:
    """A separator or a role word between two names."""
    return (
        not any(map(str.isalpha, cell.text))
        or cell.marks.is_phrase("and", "author_roles", "other_roles")
        or cell.text[0] in "(["
    )


def _has_other_role(cell: Cell) -> bool:
    after, before = cell.next, cell.previous
    follows = (
        after is not None
        and after.text[0] in "(["
        and "other_roles" in after.marks.concepts
        and "author_roles" not in after.marks.concepts
    )
    return follows or (before is not None and before.marks.is_phrase("other_roles") and before.text[0] not in "([")
