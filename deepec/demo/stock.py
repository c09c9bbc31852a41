"""What the demo's sites have for sale, and how they search it."""

from __future__ import annotations

import csv
from html import escape
from importlib.resources import files

Row = dict[str, str]


def read_stock(name: str) -> list[Row]:
    lines = files("deepec.demo").joinpath(f"{name}.csv").read_text("utf-8").splitlines()
    return [{"id": str(number), **row} for number, row in enumerate(csv.DictReader(lines), start=1)]


def matching(rows: list[Row], query: str) -> list[Row]:
    return [row for row in rows if all(word in " ".join(row.values()).lower() for word in query.lower().split())]


def page_number(fields: dict[str, str]) -> int:
    number = fields.get("page", "")
    return max(int(number), 1) if number.isdecimal() else 1


def fill(template: str, row: Row) -> str:
    return template.format_map({name: escape(value) for name, value in row.items()})
