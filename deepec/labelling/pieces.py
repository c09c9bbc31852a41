"""Cut the text that numbers and headings have left into pieces, each of which may be one value."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

from deepec.labelling.cells import Cell
from deepec.labelling.label_words import Label
from deepec.labelling.table import Table
from deepec.language.terms import Meaning, Role, Term
from deepec.language.text import LETTER, UNSPACED
from deepec.ontology.model import Attribute, Kind

_STRONG_BREAK = re.compile(
    rf"[|•●▪~∙｜]| ／ |(?<![{UNSPACED}])[·‧]|[·‧](?![{UNSPACED}])"
)  # in Chinese, a dot joins a name's parts
_WEAK_BREAK = re.compile(r"\.? [-–—]{1,2} |(?<=[^\W\d]{4})\. |(?<=[)\d\]])\. | / ")
_EDGES = " ,;:/-–—©*：、"
_LONGEST_CELL = 600


@dataclass(eq=False, slots=True)
class Piece:
    cell: Cell
    start: int
    end: int
    text: str
    label: Label | None
    part: Hashable
    partial: bool  # cut at a weak separator, which may belong inside the value

    @property
    def terms(self) -> list[Term]:
        return [term for term in self.cell.marks.terms if self.start <= term.start and term.end <= self.end]

    def meanings(self) -> Iterator[Meaning]:
        return (meaning for term in self.terms for meaning in term.meanings)


def piece_columns(table: Table, attribute: Attribute, cells: list[Cell]) -> list[list[Piece]]:
    """The free text of `cells`, by column."""
    organisations = {attribute.name for attribute in table.attributes(Kind.ORGANISATION)}
    columns: defaultdict[tuple[Hashable, Hashable], list[Piece]] = defaultdict(list)
    for cell in cells:
        if len(cell.text) <= _LONGEST_CELL and LETTER.search(cell.text) and not table.labels.as_whole(cell):
            for piece in _pieces(table, attribute, cell, organisations):
                columns[(cell.path, piece.label.text) if piece.label else cell.column, piece.part].append(piece)
    # Where other records' texts were cut, one that had nothing to cut off stands with their first parts.
    for (place, part), pieces in columns.items():
        if first_parts := columns.get((place, (part, 0))):
            cut = {piece.cell for piece in first_parts}
            first_parts += [replace(piece, part=(part, 0)) for piece in pieces if piece.cell not in cut]
    return list(columns.values())


def _pieces(table: Table, attribute: Attribute, cell: Cell, organisations: set[str]) -> Iterator[Piece]:
    text = cell.text
    cuts = [*cell.claimed, *((label.start, label.end) for label in table.labels.inside(cell))]
    cuts += [match.span() for match in _STRONG_BREAK.finditer(text)]
    if cell is cell.row.heading and not attribute.frame.in_heading:
        cuts.append(cell.row.heading_span)
    seen: dict[Label | None, int] = {}
    for start, end in _between(text, 0, len(text), cuts):
        label = table.labels.before(cell, start)
        seen[label] = seen.get(label, 0) + 1
        yield Piece(cell, start, end, text[start:end], label, seen[label], partial=False)
        breaks = [match.span() for match in _WEAK_BREAK.finditer(text, start, end)]
        if "," in text and organisations:
            breaks += _around_organisations(cell, start, end, organisations)
        if attribute.kind is Kind.PLACE:
            breaks += _before_places(cell, start, end)
        if breaks:
            for number, (first, last) in enumerate(_between(text, start, end, breaks)):
                yield Piece(cell, first, last, text[first:last], label, (seen[label], number), partial=True)


def _around_organisations(cell: Cell, start: int, end: int, organisations: set[str]) -> list[tuple[int, int]]:
    """The comma before a known organisation parts it from the people or the place before it."""
    commas = {
        cell.text.rfind(
            ",", max(start, *(cell.text.rfind(mark, start, term.start) for mark in (" - ", " / "))), term.start
        )
        for term in cell.marks.terms
        if start < term.start < end
        and term.end - term.start > 3
        and any(meaning.name in organisations and meaning.role is not Role.LABEL for meaning in term.meanings)
    }
    return [
        (comma, comma + 1) for comma in commas if comma > start and ":" not in cell.text[comma:end] and end - comma > 8
    ]


def _before_places(cell: Cell, start: int, end: int) -> list[tuple[int, int]]:
    """The "in" of "Flat for sale in Leeds"."""
    return [
        (term.start, term.end)
        for term in cell.marks.terms
        if start < term.start
        and term.end + 1 < end
        and cell.text[term.start].islower()
        and cell.text[term.end + 1].isupper()
        and any(meaning.name == "in_place" for meaning in term.meanings)
    ][:1]


def _between(text: str, start: int, end: int, cuts: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    for cut_start, cut_end in (*sorted(cuts), (end, end)):
        if cut_start > start and LETTER.search(text, start, cut_start):
            yield _trimmed(text, start, cut_start)
        start = max(start, cut_end)


def _trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    while True:
        piece = text[start:end]
        if piece[0] in _EDGES or piece[0] in ".)]":
            start += 1
        elif piece[-1] in _EDGES or piece.endswith(" .") or piece[-1] in "([":
            end -= 1
        elif piece[0] == "(" and piece.find(")") in (-1, len(piece) - 1):
            start, end = start + 1, end - piece.endswith(")")
        else:
            return start, end
