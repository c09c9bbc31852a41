"""Candidates for the numeric kinds: money, measures, counts and years."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator

from deepec.extraction.marks import Quantity, is_year
from deepec.extraction.weights import Evidence
from deepec.labelling.candidates import Candidate, Table
from deepec.labelling.cells import Cell
from deepec.labelling.context import words_around
from deepec.labelling.prices import compare_prices, price_evidence
from deepec.language.money import currency_of
from deepec.language.numbers import decimal_mark, plain
from deepec.ontology.model import Attribute, Kind

_NAMED = ("label", "header", "hint", "tip")
_LETTERS = re.compile(r"[^\W\d_]")
_CODE_BEFORE, _CODE_AFTER = (
    re.compile(r"(?:[A-Za-z#]|\d{3}\)?[ -])$"),
    re.compile(r"[A-Za-z%]| ?%| (?:cc|cm|ccm|kg|mm|hp|p\b)|-\d{3}\b"),
)
_DATE_BEFORE, _DATE_AFTER = (
    re.compile(r"\d\d?[./ -]+(?:\d\d?|[^\W\d]{3,10}\.?)[./ -]+$|[^\W\d]{3}\.? \d\d?, $"),
    re.compile(r"[./-]\d\d?[./-]\d"),
)
_DAY_AND_MONTH_BEFORE = re.compile(r"(?<!\d)(?:\d\d?[./-]){1,2}$")
_MONTH_AND_DAY_AFTER = re.compile(r"(?:[./-]\d\d?(?!\d)){1,2}|-\d{4}|年(?:\d\d?月)?")
_FIRST_OF_A_SUM = re.compile(r"(?<!\w)(\d) ?\+ ?$")  # "2+1 beds"
_DAY_BEFORE_MONTH = re.compile(r"(?<!\w)\d\d?(?:\w\w|\.)?[ -](?:de )?$")
_DAY_AFTER_MONTH = re.compile(r"\w\.?,?[ -](?:de |\d\d?\w{0,2},?[ -])?$")
_LIFE_SPAN = re.compile(r"(\d{4})\??\s?[-–]\s?(\d{4}|(?![\w ]))")
_SHORTEST_LIFE, _LONGEST_LIFE = 20, 110
_LONGEST_NUMBER = 18


def label_amounts(table: Table) -> None:
    """Money, measures and counts, which compete for the same bare numbers."""
    attributes = table.attributes(Kind.MONEY, Kind.MEASURE, Kind.COUNT)
    numbered = [cell for cell in table.cells if cell.marks.quantities or cell.marks.found]
    marks = _decimal_marks(numbered)
    candidates = []
    for attribute in attributes:
        found = [
            c
            for cell in numbered
            if _may_hold(table, attribute, cell)
            for c in _amounts(table, attribute, cell, marks.get(cell.column))
        ]
        if attribute.kind is Kind.MONEY:
            compare_prices(found)
        candidates += found
    table.choose(candidates)


def label_years(table: Table) -> None:
    for attribute in table.attributes(Kind.YEAR):
        table.choose([c for cell in table.cells if cell.marks.quantities for c in _years(table, attribute, cell)])


def _decimal_marks(cells: list[Cell]) -> dict[Hashable, str]:
    """The decimal mark of each column of prices, which settles what "2.450" is."""
    seen: defaultdict[Hashable, Counter[str | None]] = defaultdict(Counter)
    for cell in cells:
        seen[cell.column].update(decimal_mark(q.written) for q in cell.marks.quantities if q.sign and q.factor == 1)
    usual = {column: marks.most_common(1)[0][0] for column, marks in seen.items() if marks}
    return {column: mark for column, mark in usual.items() if mark}


def _may_hold(table: Table, attribute: Attribute, cell: Cell) -> bool:
    if attribute.name in cell.marks.attributes:
        return True
    return any(quantity.bare for quantity in cell.marks.quantities) and (
        len(cell.text) <= _LONGEST_NUMBER or bool(table.labels.inside(cell))
    )


def _amounts(table: Table, attribute: Attribute, cell: Cell, mark: str | None) -> Iterator[Candidate]:
    frame = attribute.frame
    matched = [found for found in cell.marks.found if found.attribute == attribute.name]
    ordinals: Counter[bool] = Counter()
    for quantity in cell.marks.quantities:
        unit = unit_of(table, attribute, quantity)
        by_pattern = any(found.start < quantity.end and quantity.start < found.end for found in matched)
        evident = bool(unit) or by_pattern
        if len(quantity.written) > _LONGEST_NUMBER or not (
            evident or (quantity.bare and _may_be_bare(table, attribute, cell, quantity))
        ):
            continue
        value = quantity.value(mark)
        if attribute.kind is Kind.COUNT and (first := _FIRST_OF_A_SUM.search(cell.text, 0, quantity.start)):
            value += int(first[1])
        if (frame.bounds and not frame.bounds[0] <= value <= frame.bounds[1]) or (
            attribute.kind is Kind.COUNT and not quantity.written.isdigit()
        ):
            continue
        ordinals[evident] += 1
        evidence: Evidence = {
            "unit": evident,
            "whole": _fills(table, cell, quantity),
            "unusual": bool(frame.usual) and not frame.usual[0] <= value <= frame.usual[1],  # type: ignore[index]
            "second": ordinals[evident] > 1,
        }
        around = words_around(table, cell, quantity)
        evidence["excluded"] = table.domain.frames[attribute.name].is_excluded_by(f"{around.before} 0 {around.after}")
        if attribute.kind is Kind.MONEY:
            evidence |= price_evidence(table, attribute, cell, quantity, around)
        elif attribute.kind is Kind.MEASURE:
            evidence["distance"] = not around.concepts.isdisjoint(("distance", "range")) or _is_beside_place(
                cell, quantity
            )
        candidate = table.propose(
            attribute, cell, (quantity.start, quantity.end), [plain(value)], evidence, (evident, ordinals[evident])
        )
        if attribute.name in around.labels:
            evidence["label"] = 1
        candidate.unit = unit if attribute.kind is not Kind.COUNT and unit != attribute.name else None
        if attribute.kind is Kind.MEASURE and not unit:
            candidate.unit = _unit_named_by(table, attribute, f"{around.before} {table.headers.get(cell, '')}")
        yield candidate


def unit_of(table: Table, attribute: Attribute, quantity: Quantity) -> str | None:
    if attribute.kind is Kind.MONEY:
        return currency_of(quantity.sign, table.page.document.country) if quantity.sign else None
    return next((unit for name, unit in quantity.units if name == attribute.name), None)


def _unit_named_by(table: Table, attribute: Attribute, label: str) -> str | None:
    """The unit in a label such as "Mileage (km)"."""
    frame = table.domain.frames[attribute.name]
    units = (frame.unit_at(label, word.start()) for word in re.finditer(r"\w+", label))
    return next((unit[0] for unit in units if unit and unit[0] != attribute.name), None)


def _fills(table: Table, cell: Cell, quantity: Quantity) -> bool:
    """Whether the number is all there is after its label."""
    labels = table.labels.inside(cell)
    start = max((label.end for label in labels if label.end <= quantity.start), default=0)
    end = min((label.start for label in labels if label.start >= quantity.end), default=len(cell.text))
    rest = cell.text[start : quantity.start] + cell.text[quantity.end : end]
    return len(rest) < 4 and not any(map(str.isalnum, rest))


def _may_be_bare(table: Table, attribute: Attribute, cell: Cell, quantity: Quantity) -> bool:
    """A number with no sign or unit needs something else to say what it is."""
    if cell is cell.row.heading or _is_in_code(cell.text, quantity) or len(cell.text) > 120:
        return False
    label = table.labels.before(cell, quantity.start)
    if label and attribute.name in label.attributes:
        return not any(
            other.start >= label.end
            for other in cell.marks.quantities
            if other.start < quantity.start and label in table.labels.inside(cell)
        )
    if len(cell.marks.quantities) > 1 or len(_LETTERS.findall(cell.text)) > 12:
        return False
    if (
        attribute.kind is Kind.MONEY
        and len(quantity.written) - max(map(quantity.written.rfind, ".,")) == 3
        and decimal_mark(quantity.written)
    ):
        return True
    naming = table.naming(attribute, cell, None)
    return (
        any(name in naming for name in (*_NAMED, "outer_hint"))
        or attribute.name in words_around(table, cell, quantity).labels
    )


def _is_in_code(text: str, quantity: Quantity) -> bool:
    return bool(
        _CODE_BEFORE.search(text, max(0, quantity.start - 6), quantity.start) or _CODE_AFTER.match(text, quantity.end)
    )


def _is_beside_place(cell: Cell, quantity: Quantity) -> bool:
    """ "Leeds (58 miles)" is a distance."""
    bracketed = cell.text[: quantity.start].rstrip("~ ").endswith("(") and cell.text[quantity.end :].lstrip(
        ". "
    ).startswith(")")
    return (bracketed and quantity.value() < 1000) or "place" in cell.hints


def _years(table: Table, attribute: Attribute, cell: Cell) -> Iterator[Candidate]:
    text = cell.text
    possible = [q for q in possible_years(cell) if q.bare and is_year(q, attribute) and cell.is_free(q.start, q.end)]
    if not possible:
        return
    lives = [
        life.span()
        for life in _LIFE_SPAN.finditer(text)
        if not life[2] or _SHORTEST_LIFE <= int(life[2]) - int(life[1]) <= _LONGEST_LIFE
    ]
    ordinal = 0
    for quantity in possible:
        start, end = quantity.start, quantity.end
        if _is_in_code(text, quantity) and not re.search(r"(?:\b[cp]|\d{4}[ -])$", text[:start]):
            continue
        ordinal += 1
        around = words_around(table, cell, quantity)
        evidence: Evidence = {
            "whole": _fills(table, cell, quantity),
            "set_apart": not _LETTERS.search(text[max(0, start - 2) : start])
            and not _LETTERS.search(text[end : end + 2]),
            "in_sentence": text.count(" ", 0, start) > 3
            and "months" not in around.concepts
            and cell is not cell.row.heading
            and text[max(0, start - 2)].islower(),
            "second": ordinal > 1,
            "in_date": bool(_DATE_BEFORE.search(text, max(0, start - 20), start) or _DATE_AFTER.match(text, end)),
            "life_dates": any(first <= start < last for first, last in lives),
            "excluded": table.domain.frames[attribute.name].is_excluded_by(around.before) or "ago" in around.concepts,
        }
        candidate = table.propose(attribute, cell, (start, end), [int(quantity.written)], evidence, ordinal)
        if cell is not cell.row.heading:
            candidate.start, candidate.end = _with_day_and_month(cell, start, end)
        if attribute.name in around.labels:
            evidence["label"] = 1
        yield candidate


def _with_day_and_month(cell: Cell, start: int, end: int) -> tuple[int, int]:
    """The whole date goes with its year, so that "27/06/" is no part of the next value."""
    before, after = (
        _DAY_AND_MONTH_BEFORE.search(cell.text, max(0, start - 6), start),
        _MONTH_AND_DAY_AFTER.match(cell.text, end),
    )
    month = next(
        (
            term.start
            for term in cell.marks.terms
            if start - 8 <= term.end < start and any(m.name == "months" for m in term.meanings)
        ),
        None,
    )
    if month is not None and not before and _DAY_AFTER_MONTH.search(cell.text, month, start):
        day = _DAY_BEFORE_MONTH.search(cell.text, 0, month)
        start = day.start() if day else month
    wider = before.start() if before else start, after.end() if after else end
    return wider if cell.is_free(*wider) else (start, end)


def possible_years(cell: Cell) -> Iterator[Quantity]:
    """The numbers of `cell`, with "03.2015" and "2007.07" read as dates and not as fractions."""
    for quantity in cell.marks.quantities:
        if quantity.bare and not quantity.written.isdigit():
            for year in re.finditer(r"(?<!\d)\d{4}(?!\d)", quantity.written):
                yield Quantity(quantity.start + year.start(), quantity.start + year.end(), year[0])
        else:
            yield quantity
