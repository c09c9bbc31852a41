"""Where the knowledge base's values occur in a table."""

from __future__ import annotations

import re
from collections import defaultdict
from typing import NamedTuple

from deepec.labelling.cells import Cell, Row
from deepec.labelling.table import Table
from deepec.language.terms import Meaning, Role
from deepec.language.text import HAS_UNSPACED, key


class Hit(NamedTuple):
    cell: Cell
    start: int
    end: int
    meanings: list[Meaning]


def find_hits(table: Table, names: set[str]) -> dict[tuple[Row, str], list[Hit]]:
    hits = defaultdict(list)
    by_text: dict[str, list[tuple[str, int, int, list[Meaning]]]] = {}
    for cell in table.cells:
        if not cell.marks.terms or table.is_prose(cell) or cell.node.tag == "address":
            continue
        if cell.text not in by_text:
            by_text[cell.text] = [
                (
                    name,
                    start,
                    end,
                    [meaning for meaning in meanings if meaning.role is Role.VALUE and meaning.name == name],
                )
                for start, end, meanings in cell.marks.terms
                for name in {meaning.name for meaning in meanings if meaning.role is Role.VALUE} & names
                if _stands_alone(cell.text, start, end)
            ]
        for name, start, end, own in by_text[cell.text]:
            hits[cell.row, name].append(Hit(cell, start, end, own))
    return hits


def _stands_alone(text: str, start: int, end: int) -> bool:
    """False for the "3" of "1.3", "3.0" and "X3"."""
    if start and text[start - 1].isalnum() and not HAS_UNSPACED.search(text[start - 1 : start + 1]):
        return text[start].isdigit() and text[start - 1].isalpha() and text[max(0, start - 4) : start].isalpha()
    if text[start].isdigit() and re.search(r"\d[.,]$", text[:start]):
        return False
    return not (text[end - 1].isdigit() and re.match(r"[.,]\d", text[end:]))


def longest_hits(hits: list[Hit]) -> list[Hit]:
    return [
        hit
        for hit in hits
        if hit.cell.is_free(hit.start, hit.end)
        and not any(o.cell is hit.cell and o.start <= hit.start and hit.end <= o.end and o is not hit for o in hits)
    ]


def spelling_of(hit: Hit) -> str:
    """The page's word, as the knowledge base spells it."""
    shown = hit.cell.text[hit.start : hit.end]
    return next((meaning.value for meaning in hit.meanings if key(meaning.value) == key(shown)), shown)
