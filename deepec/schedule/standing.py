"""What the catalog knows of a site: its last run, whether it is running, and so when it is next due."""

from __future__ import annotations

from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Row

from deepec.catalog.database import Database
from deepec.catalog.recording import site_lock_name
from deepec.catalog.runs import UNFINISHED, can_be_resumed, give_up, last_run_named
from deepec.catalog.schema import has_catalog
from deepec.locks import Lock
from deepec.schedule.sites import Site
from deepec.schedule.timetable import next_run

_BRIEFLY = 5
_LOCK_WAIT_SECONDS = 0.2  # another deepec may only be looking, as this one is


@dataclass(frozen=True)
class Standing:
    """`last_over` is the id of the last run that will not be resumed."""

    last: Row[Any] | None = None
    last_over: int = 0
    is_running: bool = False

    @property
    def status(self) -> str:
        if self.is_running or self.last is None:
            return "running" if self.is_running else "never run"
        return "interrupted" if self.last.status in UNFINISHED else str(self.last.status)

    def next_run(self, site: Site, now: datetime) -> datetime | None:
        """None if it has no timetable, and nothing to resume."""
        if self.last and not self.is_running and can_be_resumed(self.last, now):
            return now
        return next_run(site.timetable, self.last.due if self.last else None, now) if site.timetable else None


def standing_of(site: Site, patience: float = 0) -> Standing:
    with closing(Database(site.database, patience or _BRIEFLY)) as database:

        def read() -> Standing:
            if not has_catalog(database):
                return Standing()
            # The lock comes first, since a run that ends meanwhile must not seem dead.
            is_running = _is_locked(database, site)
            with database.reading() as connection:
                last = last_run_named(connection, site.table, site.name)
                over = last_run_named(connection, site.table, site.name, is_over=True)
            return Standing(last, over.id if over else 0, is_running)

        return database.persist(read)


def end_run(site: Site, run: int, message: str, ending: str | None = None) -> None:
    with closing(Database(site.database)) as database:
        database.write(lambda connection: give_up(connection, run, message, ending))


def _is_locked(database: Database, site: Site) -> bool:
    lock = Lock(database.address, site_lock_name(site.table, site.name))
    try:
        return not lock.acquire(_LOCK_WAIT_SECONDS)
    finally:
        lock.release()
