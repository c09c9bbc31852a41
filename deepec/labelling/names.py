"""Candidates for the kinds that no list or pattern can cover: people, organisations, places and plain text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial

from deepec.extraction.weights import Evidence
from deepec.knowledge.index import attribute_hint
from deepec.labelling.candidates import Candidate, own_score
from deepec.labelling.cells import Cell
from deepec.labelling.organisations import IMPRINT, read_organisation
from deepec.labelling.people import add_further_values, read_people
from deepec.labelling.pieces import Piece, piece_columns
from deepec.labelling.places import EARLY_CELLS, REGION_OR_POSTCODE, join_addresses, read_place
from deepec.labelling.screening import promise, sample_of
from deepec.labelling.table import Table
from deepec.language.names import is_inverted
from deepec.language.terms import Role
from deepec.ontology.model import Attribute, Kind
from deepec.page.outline import LINK

_KINDS = (Kind.PERSON, Kind.ORGANISATION, Kind.PLACE, Kind.TEXT)
_STEPS_OF_AN_ADDRESS = re.compile(r"(?<![\w-])[A-Za-z_-]{1,30}(?=[/=:.])")
_SENTENCE_WORDS = 7
_MOSTLY = 0.6
_COUNTED = re.compile(r"\d+[ ,.]")
_SHORTEST_LEFTOVER = 4
# Its column's known values can still add this much to a candidate.
_HOPELESS = -1.6


def label_names(table: Table) -> None:
    attributes = table.attributes(*_KINDS)
    candidates = []
    for attribute in attributes:
        read = partial(_read, table, attribute)
        columns = (cells for cells in table.columns if _is_promising(table, attribute, cells))
        candidates += read(
            [cell for cells in columns if promise(table, attribute, cells, read) > _HOPELESS for cell in cells]
        )
    table.choose(_without_list_members(candidates))
    _label_leftovers(table, attributes)
    for attribute in attributes:
        if attribute.many and attribute.name not in table.settled:
            add_further_values(table, attribute, candidates)
        elif attribute.kind is Kind.PLACE and attribute.name not in table.settled:
            join_addresses(table, attribute, candidates)


def _without_list_members(candidates: list[Candidate]) -> list[Candidate]:
    """The second of two links side by side, "A, B", is no other attribute than the first."""
    listed = {c.cell: c.attribute for c in candidates if c.attribute.many and own_score(c) > 0}

    def continues_a_list(candidate: Candidate) -> bool:
        cell, separator = candidate.cell, candidate.cell.previous
        first = separator.previous if separator and separator.text in (",", "，", "、", ";", "&") else None
        alike = first is not None and first.path == cell.path and first.node.parent is cell.node.parent
        return (
            alike
            and listed.get(first or cell, candidate.attribute) is not candidate.attribute
            and not candidate.evidence["known"]
        )

    return [candidate for candidate in candidates if not continues_a_list(candidate)]


def _label_leftovers(table: Table, attributes: list[Attribute]) -> None:
    """Once one name is out of "Acme - Leeds" or "Ann Lee. Quill, 1999", what is left may be another."""
    chosen = (c for found in table.chosen.values() for a in attributes for c in found.get(a.name, ()))
    cells = list(dict.fromkeys(c.cell for c in chosen if c.end - c.start < len(c.cell.text) - _SHORTEST_LEFTOVER))
    candidates = []
    for attribute in attributes:
        candidates += _read(table, attribute, [cell for cell in cells if attribute.name not in table.chosen[cell.row]])
    for candidate in candidates:
        candidate.evidence["beside_a_name"] = 1
    table.choose(candidates)


def _read(table: Table, attribute: Attribute, cells: list[Cell]) -> list[Candidate]:
    return [c for pieces in piece_columns(table, attribute, cells) for c in _candidates(table, attribute, pieces)]


def _follows_heading(table: Table, attribute: Attribute, cell: Cell) -> bool:
    """Pages tend to follow the ontology's order: the author or the employer comes right after the title."""
    heading = cell.row.heading
    if heading is None or attribute is not table.after_heading or cell.index < heading.index:
        return False
    for passed in cell.row.cells[heading.index + 1 : cell.index]:
        is_wording = len(passed.text) > 3 and not passed.claimed and not passed.text[0].isdigit() and passed.is_data
        if is_wording and passed.text != heading.text and not passed.marks.is_phrase("badges"):
            return False
    return True


def _precedes_heading(table: Table, attribute: Attribute, cell: Cell) -> bool:
    return attribute is table.after_heading and cell.next is not None and cell.next is cell.row.heading


def _is_promising(table: Table, attribute: Attribute, cells: list[Cell]) -> bool:
    """Whether anything at all speaks for a column."""
    if any(attribute.name in cell.marks.attributes for cell in cells):
        return True
    return any(
        _shows_a_sign(table, attribute, cell) for cell in {cell.text: cell for cell in sample_of(cells)}.values()
    )


def _shows_a_sign(table: Table, attribute: Attribute, cell: Cell) -> bool:
    if (
        table.is_named(attribute, cell)
        or _follows_heading(table, attribute, cell)
        or _link_names(table, attribute, cell)
    ):
        return True
    if _precedes_heading(table, attribute, cell):
        return True
    if attribute.kind is Kind.PLACE:
        early = table.domain.is_required(attribute) and (cell.index < EARLY_CELLS or cell is cell.row.heading)
        return bool(early or "streets" in cell.marks.concepts or REGION_OR_POSTCODE.search(cell.text))
    if attribute.kind is Kind.ORGANISATION:
        return bool(cell.claimed) and bool(IMPRINT.search(cell.text))
    return attribute.kind is Kind.PERSON and "author_roles" in cell.marks.concepts


def _link_names(table: Table, attribute: Attribute, cell: Cell) -> bool:
    """Whether the cell links to an address such as /author/123."""
    href = cell.href if cell.style & LINK else None
    return bool(href) and attribute_hint(attribute.name) in table.domain.hints.hints(
        " ".join(_STEPS_OF_AN_ADDRESS.findall(str(href)))
    )


def _candidates(table: Table, attribute: Attribute, pieces: list[Piece]) -> Iterator[Candidate]:
    inverted = attribute.kind is Kind.PERSON and 2 * sum(is_inverted(piece.text) for piece in pieces) > len(pieces)
    for piece in pieces:
        evidence = _shared_evidence(table, attribute, piece)
        start, values = piece.start, [piece.text]
        if attribute.kind is Kind.PERSON:
            values = read_people(table, piece, evidence, inverted=inverted)
        elif attribute.kind is Kind.ORGANISATION:
            start, values = read_organisation(table, piece, evidence)
        elif attribute.kind is Kind.PLACE:
            values = read_place(table, attribute, piece, evidence)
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
        "other_value": other > _MOSTLY and known < other,
        "pattern": any(
            found.attribute == attribute.name and piece.start <= found.start < piece.end for found in cell.marks.found
        ),
        "link_hint": _link_names(table, attribute, cell),
        "continues_heading": heading is not None and cell.index == heading.index + 1 and cell.text[0] == ":",
        "follows_heading": _follows_heading(table, attribute, cell) and not _COUNTED.match(piece.text),
        "precedes_heading": _precedes_heading(table, attribute, cell)
        and piece.text == cell.text
        and piece.text[0].isupper(),
        "partial": piece.partial,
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
