"""JSON and CSV for what is not a list of records: changes, runs, offers."""

from __future__ import annotations

import csv
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TextIO

from deepec.records.escaping import spreadsheet_cell
from deepec.records.formats.for_programs import VALUE_SEPARATOR, json_line


def write_json(stream: TextIO, values: Iterable[object], *, as_lines: bool) -> None:
    if as_lines:
        stream.writelines(f"{json_line(value)}\n" for value in values)
        return
    stream.write("[")
    stream.writelines(f"{',' * bool(place)}\n{json_line(value)}" for place, value in enumerate(values))
    stream.write("\n]\n")


def write_csv(stream: TextIO, rows: Iterable[Mapping[str, Any]], columns: Sequence[str]) -> None:
    writer = csv.writer(stream)
    writer.writerow(map(_cell, columns))
    writer.writerows([_cell(row.get(name)) for name in columns] for row in rows)


def in_words(value: object) -> str:
    if isinstance(value, list):
        return VALUE_SEPARATOR.join(map(str, value))
    return "" if value is None else str(value)


def _cell(value: object) -> object:
    return value if isinstance(value, int | float) else spreadsheet_cell(in_words(value))
