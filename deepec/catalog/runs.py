"""The record of each run, and what its end does to the listings that it did not see."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, func, select

from deepec.catalog.bookkeeping import CHANGES, RUNS
from deepec.catalog.digests import digest
from deepec.catalog.sightings import mark_gone
from deepec.catalog.storing import lock_table
from deepec.catalog.tables import DomainTables


class Status(StrEnum):
    RUNNING = "running"
    FINISHED = "finished"
    FAILED = "failed"


@dataclass(frozen=True)
class Origin:
    """Where a run's records come from. `asked` is all else that decides which listings it can see."""

    site: str | None
    url: str | None = None
    asked: tuple[str, ...] = ()

    def scope(self, table: str) -> int:
        return digest(table, self.site or "", *self.asked)


@dataclass(frozen=True)
class Outcome:
    """`records` and `fields` count all that was seen, wanted or not."""

    status: Status
    records: int
    ending: str | None = None
    complete: bool = False
    message: str | None = None
    requests: int | None = None
    stated_total: int | None = None
    fields: Mapping[str, int] = field(default_factory=dict)


def start_run(connection: Connection, tables: DomainTables, origin: Origin) -> int:
    values: dict[str, Any] = dict.fromkeys(("records", "new", "changed", "gone", "batches"), 0)
    values |= {"domain": tables.domain, "table_name": tables.name, "site": origin.site, "url": origin.url}
    values |= {"scope": origin.scope(tables.name), "started": datetime.now(UTC), "status": Status.RUNNING.value}
    key = connection.execute(RUNS.insert().values(complete=False, **values)).inserted_primary_key
    assert key is not None
    return int(key.id)


def finish_run(connection: Connection, tables: DomainTables, run: int, outcome: Outcome) -> dict[str, int]:
    """Gives the number of each kind of change."""
    lock_table(connection, tables.name)
    if outcome.complete:
        mark_gone(connection, tables, run)
    counted = select(CHANGES.c.change, func.count()).where(CHANGES.c.run == run).group_by(CHANGES.c.change)
    changes = {"new": 0, "changed": 0, "gone": 0} | dict(connection.execute(counted).all())
    values = vars(outcome) | {"status": outcome.status.value, "finished": datetime.now(UTC)} | changes
    connection.execute(RUNS.update().where(RUNS.c.id == run).values(values))
    return changes
