"""One run's writing to the catalog, in which a record that is refused takes no other with it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from sqlalchemy import Connection, select

from deepec.catalog.bookkeeping import CHANGED, GONE, NEW, RUNS
from deepec.catalog.database import CatalogError, Database, UnavailableError
from deepec.catalog.listing import Listing
from deepec.catalog.runs import Origin, Outcome, finish_run, start_run
from deepec.catalog.storing import Storer, lock_table
from deepec.catalog.tables import DomainTables
from deepec.records.wanted import Wanted

LARGEST_BATCH = 1000


@dataclass
class Receipt:
    """`counts` are of each change, and of the rows "added" and "known". A refusal says why a record was not stored."""

    counts: Counter[str] = field(default_factory=Counter)
    refusals: list[str] = field(default_factory=list)

    def add(self, other: Receipt) -> None:
        self.counts += other.counts
        self.refusals += other.refusals


def told_changes(changes: Mapping[str, int], known: int) -> str:
    others = "".join(f", {changes[name]:,} {name}" for name in (CHANGED, GONE) if changes.get(name))
    return f"{changes.get(NEW, 0):,} new, {known:,} already there{others}"


class Recording:
    def __init__(self, database: Database, tables: DomainTables, origin: Origin, wanted: Wanted) -> None:
        self.database, self.tables = database, tables
        self.run = database.write(lambda connection: start_run(connection, tables, origin))
        self._storer = Storer(tables, origin.scope(tables.name), self.run, wanted)
        self._batches = 0

    def store(self, listings: Sequence[Listing]) -> Receipt:
        """Raises UnavailableError if the database stays out of reach."""
        receipt = Receipt()
        for start in range(0, len(listings), LARGEST_BATCH):
            self._store(listings[start : start + LARGEST_BATCH], receipt)
        return receipt

    def finish(self, outcome: Outcome) -> dict[str, int]:
        return self.database.write(lambda connection: finish_run(connection, self.tables, self.run, outcome))

    def _store(self, listings: Sequence[Listing], receipt: Receipt) -> None:
        counts = Counter[str]()
        try:
            self.database.write(partial(self._write, listings, counts))
        except UnavailableError:
            raise
        except CatalogError as error:
            if len(listings) == 1:
                record = listings[0].record
                receipt.refusals.append(f"{error} (not stored: {record.url or f'a record of {record.page}'})")
                return
            self._store(listings[: len(listings) // 2], receipt)
            self._store(listings[len(listings) // 2 :], receipt)
        else:
            self._batches += 1
            receipt.counts += counts

    def _write(self, listings: Sequence[Listing], counts: Counter[str], connection: Connection) -> None:
        """Batches are numbered, so that one whose commit went unanswered is not written twice."""
        lock_table(connection, self.tables.name)
        this_run, totals = RUNS.c.id == self.run, RUNS.c
        if connection.scalar(select(totals.batches).where(this_run)) != self._batches:
            return
        counts.clear()
        counts.update(self._storer.store(connection, listings))
        tally = {name: totals[name] + counts[name] for name in (NEW, CHANGED)}
        tally |= {"records": totals.records + len(listings), "batches": totals.batches + 1}
        connection.execute(RUNS.update().where(this_run).values(tally))
