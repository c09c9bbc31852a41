"""Label the records of a region: the surest kinds of value first, each taking its text away from the rest."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping

from deepec.extraction.block import Block
from deepec.extraction.page import MarkedPage
from deepec.labelling.assets import own_links, own_pictures
from deepec.labelling.candidates import Candidate, Table
from deepec.labelling.cells import Cell, Row, read_rows
from deepec.labelling.headings import label_headings
from deepec.labelling.names import label_names
from deepec.labelling.numbers import label_amounts
from deepec.labelling.patterns import label_codes, label_dates
from deepec.labelling.selected import label_selected
from deepec.labelling.terms import label_terms
from deepec.labelling.years import label_years
from deepec.ontology.model import Kind
from deepec.records.record import Record

_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_SHORTEST_SNIPPET = 25
_WEB_ADDRESS = re.compile(r"(?:https?://|www\.)\S+(?: .{0,40})?")


def label_blocks(page: MarkedPage, blocks: list[Block], asked: frozenset[str], selectors: Mapping[str, str]) -> Table:
    table = Table(page, read_rows(page, blocks, asked))
    label_selected(table, selectors)
    label_headings(table)
    label_codes(table)
    label_amounts(table)
    label_dates(table)
    label_terms(table)
    label_years(table)
    label_names(table)
    _label_snippets(table)
    return table


def _label_snippets(table: Table) -> None:
    """The snippet is the longest running text that nothing else has taken."""
    for attribute in (a for a in table.attributes(Kind.SNIPPET) if a.name not in table.settled):
        repeats = Counter(cell.text for cell in table.cells)
        for row in table.rows:
            free = [
                c for c in row.cells if c is not row.heading and not c.claimed and not _WEB_ADDRESS.fullmatch(c.text)
            ]
            cell = max(
                (c for c in free if repeats[c.text] <= max(1, len(table.rows) // 2)),
                key=lambda c: len(c.text),
                default=None,
            )
            if cell and cell.is_data and (len(cell.text) >= _SHORTEST_SNIPPET or "snippet" in cell.hints):
                table.accept(Candidate(attribute, cell, 0, len(cell.text), [cell.text], cell.column, {"longest": 1}))


def records_from(table: Table, page_name: str | None) -> list[Record]:
    records = []
    for row, link, picture in zip(table.rows, own_links(table.rows), own_pictures(table.rows), strict=True):
        record = Record(page_name, table.domain.name, link, picture, text=row.block.text)
        _fill(record, table, row)
        record.unmatched = [rest for cell in row.cells for rest in _unmatched(table, cell)]
        records.append(record)
    return records


def _fill(record: Record, table: Table, row: Row) -> None:
    for attribute in table.domain.ontology.attributes:
        chosen = sorted(table.chosen[row].get(attribute.name, ()), key=lambda candidate: candidate.cell.index)
        values = list(dict.fromkeys(value for candidate in chosen for value in candidate.values))
        if attribute.kind is Kind.HEADING and not values and attribute.name not in table.settled:
            values = [*_caption(row)]
        if attribute.kind is Kind.LINK and record.url and not values:
            values = [record.url]
        if values:
            record.fields[attribute.name] = values[: attribute.per_object.maximum] if attribute.many else values[0]
        if chosen and chosen[0].unit:
            record.units[attribute.name] = chosen[0].unit


def _caption(row: Row) -> list[str]:
    """A record that is only a picture and a price has its heading as the name of the picture or its link."""
    if any(len(cell.text) > _SHORTEST_SNIPPET // 2 and not cell.claimed and cell.is_data for cell in row.cells):
        return []
    names = (" ".join(asset.element.get(name, "").split()) for asset in row.block.assets for name in ("title", "alt"))
    return [name for name in names if " " in name and not row.page.marks(name).concepts & {"actions"}][:1]


def _unmatched(table: Table, cell: Cell) -> list[str]:
    """What is left of `cell` without its values and the labels of known attributes."""
    text = cell.text
    used = [*cell.claimed, *([cell.row.heading_span] if cell is cell.row.heading else [])]
    if not used:
        following = cell.next
        names_value = following is not None and bool(following.claimed) and table.labels.as_whole(cell)
        return [text] if _LETTER_OR_DIGIT.search(text) and not names_value else []
    used += [(label.start, label.end) for label in table.labels.inside(cell) if label.attributes]
    rests, position = [], 0
    for start, end in (*sorted(used), (len(text), len(text))):
        if _LETTER_OR_DIGIT.search(text, position, start):
            rests.append(text[position:start].strip(" ,;:|•·/-–—").lstrip(".) ").rstrip("( "))
        position = max(position, end)
    return rests
