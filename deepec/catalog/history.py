"""Reading the runs, and what each found to be new, changed or gone."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import select

from deepec.catalog.bookkeeping import CHANGES, RUNS
from deepec.catalog.entries import CHUNK, Entries, Entry, moment, site_named
from deepec.records.wanted import Wanted

RunRow = dict[str, Any]
_SHOWN = ("id", "site", "url", "started", "finished", "status", "ending", "complete", "message", "requests")
_COUNTS = ("records", "stated_total", "new", "changed", "gone", "fields")


class Change(NamedTuple):
    """`entry` is the listing as it is now. `old` and `new` are the values that differ, when it has changed."""

    change: str
    run: int
    entry: Entry
    old: dict[str, Any] | None
    new: dict[str, Any] | None

    def as_json(self) -> dict[str, Any]:
        values = {"old": self.old, "new": self.new} if self.new is not None else {}
        return {"change": self.change, **values, "run": self.run, **self.entry.as_json()}


def runs_of(entries: Entries, site: str | None = None) -> list[RunRow]:
    """The oldest first."""
    query = select(*(RUNS.c[name] for name in (*_SHOWN, *_COUNTS))).where(RUNS.c.table_name == entries.tables.name)
    query = query.where(RUNS.c.site == site_named(site)) if site else query
    with entries.database.reading() as connection:
        rows = connection.execute(query.order_by(RUNS.c.id)).mappings()
        return [
            {name: moment(value) if isinstance(value, datetime) else value for name, value in row.items()}
            for row in rows
        ]


def last_runs(runs: Iterable[RunRow]) -> list[int]:
    """The last of each site."""
    return sorted({run["site"]: run["id"] for run in runs}.values())


def changes_in(entries: Entries, run: int, wanted: Wanted) -> Iterator[Change]:
    query = select(CHANGES).where(CHANGES.c.run == run).order_by(CHANGES.c.listing).limit(CHUNK)
    last = 0
    while True:
        with entries.database.reading() as connection:
            rows = {row.listing: row for row in connection.execute(query.where(CHANGES.c.listing > last))}
        if not rows:
            return
        for entry in filter(wanted.admits, entries.with_ids(list(rows))):
            row = rows[entry.id]
            yield Change(row.change, run, wanted.trim(entry), row.old, row.new)
        last = max(rows)
