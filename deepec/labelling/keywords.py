"""How near a match stands to a keyword of its attribute, which tells apart values of one shape, such as two dates."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from deepec.labelling.cells import Cell, Row
from deepec.labelling.table import Table
from deepec.language.terms import Role
from deepec.ontology.model import Attribute

_REACH = 200  # characters
_HALF_AS_NEAR = 40
_NEW_TEXT = 20  # what a line break is worth, in characters
_SECOND_NEAREST = 0.2


class Place(NamedTuple):
    cell: Cell
    start: int
    end: int


def keywords_of(table: Table, attribute: Attribute, row: Row) -> Iterator[Place]:
    """The data frame's keywords in a record, and the attribute's own names."""
    for cell in row.cells:
        spans = table.domain.frames[attribute.name].keywords_in(cell.text)
        if attribute.name in cell.marks.labels:
            spans += [
                (start, end)
                for start, end, meanings in cell.marks.terms
                if any(meaning.role is Role.LABEL and meaning.name == attribute.name for meaning in meanings)
            ]
        yield from (Place(cell, *span) for span in spans)


def nearness(matches: list[Place], keywords: list[Place]) -> dict[Place, float]:
    """From 0 to 1 for each match. A keyword speaks for the match nearest to it, and a little for others in reach."""
    near: dict[Place, float] = {}
    for keyword in keywords:
        distances = {match: distance for match in matches if (distance := _distance(keyword, match)) <= _REACH}
        least = min(distances.values(), default=0)
        for match, distance in distances.items():
            amount = (1 if distance == least else _SECOND_NEAREST) / (1 + distance / _HALF_AS_NEAR)
            near[match] = max(near.get(match, 0), amount)
    return near


def _distance(keyword: Place, match: Place) -> float:
    """A value mostly follows its keyword. One before it must be close, as in "7,000 miles"."""
    text = keyword.cell.text
    if match.cell is keyword.cell:
        if match.start >= keyword.start or match.end > keyword.start:
            return max(0, match.start - keyword.end)
        introduces = ":" in text[keyword.end - 1 : keyword.end + 2] or ". " in text[match.end : keyword.start]
        return _REACH if introduces else 4 * (keyword.start - match.end)
    if match.cell is keyword.cell.next:
        rest = len(text[keyword.end :].strip(" :"))
        return match.start + (rest + _NEW_TEXT if rest else 2)
    if match.cell is keyword.cell.previous and keyword.start == 0 and ":" not in text:
        return _NEW_TEXT + 4 * (len(match.cell.text) - match.end)
    return _REACH + 1
