"""Make records from a labelled table."""

from __future__ import annotations

from deepec.extraction.block import evenly_spread
from deepec.labelling.assets import own_links, own_pictures
from deepec.labelling.cells import Cell, Row
from deepec.labelling.table import Table
from deepec.language.text import LETTER_OR_DIGIT
from deepec.ontology.model import Kind
from deepec.records.record import Record

_SHORTEST_HEADING = 12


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
        chosen = table.chosen[row].get(attribute.name, [])
        if not chosen and attribute.kind not in (Kind.HEADING, Kind.LINK):
            continue
        chosen.sort(key=lambda candidate: candidate.cell.index)
        values = list(dict.fromkeys(value for candidate in chosen for value in candidate.values))
        if attribute.kind is Kind.HEADING and not values and attribute.name not in table.settled:
            values = [name for name in _caption(row) if not _is_every_rows(name, table)]
        if attribute.kind is Kind.LINK and record.url and not values:
            values = [record.url]
        if values:
            record.fields[attribute.name] = values[: attribute.per_object.maximum] if attribute.many else values[0]
        if chosen and chosen[0].unit:
            record.units[attribute.name] = chosen[0].unit


def _caption(row: Row) -> list[str]:
    """A record that is only a picture and a price has its heading as the name of the picture or its link."""
    if any(len(cell.text) > _SHORTEST_HEADING and not cell.claimed and cell.is_data for cell in row.cells):
        return []
    names = (" ".join(asset.element.get(name, "").split()) for asset in row.block.assets for name in ("title", "alt"))
    return [name for name in names if " " in name and not row.page.marks(name).concepts & {"actions"}][:1]


def _is_every_rows(caption: str, table: Table) -> bool:
    """As the tooltip of a button is: "Show record"."""
    return len(table.rows) > 2 and all(_caption(row) == [caption] for row in evenly_spread(table.rows, 4))


def _unmatched(table: Table, cell: Cell) -> list[str]:
    """What is left of `cell` without its values and the labels of known attributes."""
    text = cell.text
    used = (
        [*cell.claimed, cell.row.heading_span] if cell is cell.row.heading and table.has_heading else list(cell.claimed)
    )
    if used and used[0] == (0, len(text)):
        return []
    if not used:
        following = cell.next
        names_value = following is not None and bool(following.claimed) and table.labels.as_whole(cell)
        return [text] if LETTER_OR_DIGIT.search(text) and not names_value else []
    used += [(label.start, label.end) for label in table.labels.inside(cell) if label.attributes]
    rests, position = [], 0
    for start, end in (*sorted(used), (len(text), len(text))):
        if LETTER_OR_DIGIT.search(text, position, start):
            rests.append(text[position:start].strip(" ,;:|•·/-–—").lstrip(".) ").rstrip("( "))
        position = max(position, end)
    return rests
