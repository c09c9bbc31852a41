"""Values that the user has pointed at with a selector. They are still typed and cleaned as any other."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from deepec.extraction.marks import is_year
from deepec.labelling.candidates import Candidate, Table
from deepec.labelling.cells import Cell, Row
from deepec.labelling.numbers import possible_years, unit_of
from deepec.language.names import parse_names
from deepec.language.numbers import plain
from deepec.language.terms import Role
from deepec.ontology.model import Attribute, Kind
from deepec.page.selectors import compile_selector
from deepec.records.record import Scalar

Reading = tuple[int, int, list[Scalar], str | None]


def label_selected(table: Table, selectors: Mapping[str, str]) -> None:
    for attribute in table.domain.ontology.attributes:
        if attribute.name not in selectors:
            continue
        table.settled.add(attribute.name)
        picked = compile_selector(selectors[attribute.name])(table.page.document.root)
        owners = {inner: element for element in reversed(picked) for inner in element.iter()}
        for row in table.rows:
            cells = [cell for cell in row.cells if any(leaf.element in owners for leaf in cell.leaves)]
            if attribute.kind is Kind.LINK:
                _take_link(table, attribute, row, cells)
            elif attribute.many or attribute.kind.is_numeric or attribute.kind is Kind.CODE:
                _take_values(table, attribute, cells)
            elif cells:
                first = owners.get(cells[0].leaves[0].element)
                _take_text(table, attribute, [cell for cell in cells if owners.get(cell.leaves[0].element) is first])


def _take_link(table: Table, attribute: Attribute, row: Row, cells: list[Cell]) -> None:
    for cell in cells[:1]:
        if cell.href and (address := row.page.document.resolve(cell.href)):
            table.accept(Candidate(attribute, cell, 0, 0, [address], "selected", {"selected": 1}), claim=False)


def _take_values(table: Table, attribute: Attribute, cells: list[Cell]) -> None:
    found = [(cell, reading) for cell in cells for reading in _readings(table, attribute, cell)]
    if not attribute.many:
        found = sorted(found, key=lambda pair: pair[1][3] is None)[:1]
    for cell, (start, end, values, unit) in found:
        table.accept(Candidate(attribute, cell, start, end, values, "selected", {"selected": 1}, unit))


def _readings(table: Table, attribute: Attribute, cell: Cell) -> Iterator[Reading]:
    start = _after_label(table, cell)
    if attribute.kind is Kind.YEAR:
        years = (year for year in possible_years(cell) if is_year(year, attribute))
        yield from ((year.start, year.end, [int(year.written)], None) for year in years)
    elif attribute.kind.is_numeric:
        yield from ((q.start, q.end, [plain(q.value())], unit_of(table, attribute, q)) for q in cell.marks.quantities)
    elif matches := [found for found in cell.marks.found if found.attribute == attribute.name]:
        yield from ((found.start, found.end, [found.value], None) for found in matches)
    elif start < len(cell.text) and cell.is_data:
        text = cell.text[start:]
        values = parse_names(text)[0] if attribute.kind is Kind.PERSON else [text]
        yield from [(start, len(cell.text), list(values), None)] if values else []


def _take_text(table: Table, attribute: Attribute, cells: list[Cell]) -> None:
    """All the text of one element, or the longest known value in it."""
    cells = [cell for cell in cells if not table.labels.as_whole(cell)] or cells
    first = cells[0]
    start, end = _after_label(table, first) % len(first.text), len(first.text)
    value = " ".join([first.text[start:], *(cell.text for cell in cells[1:])])
    known = [t for t in first.marks.terms if any(m.role is Role.VALUE and m.name == attribute.name for m in t.meanings)]
    if attribute.kind is Kind.TERM and known:
        start, end, _ = max(known, key=lambda term: term.end - term.start)
        value = first.text[start:end]
    is_heading = attribute.kind is Kind.HEADING
    table.accept(Candidate(attribute, first, start, end, [value], "selected", {"selected": 1}), claim=not is_heading)
    if is_heading:
        first.row.heading, first.row.heading_span = first, (start, end)


def _after_label(table: Table, cell: Cell) -> int:
    return max((label.end for label in table.labels.inside(cell) if label.start == 0 and label.attributes), default=0)
