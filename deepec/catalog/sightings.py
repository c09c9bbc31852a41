"""Which listings each scope has shown, and so which are gone from it."""

from __future__ import annotations

from collections import defaultdict
from itertools import groupby

from sqlalchemy import Connection, literal, select

from deepec.catalog.bookkeeping import CHANGES, GONE, NEW, RUNS, SIGHTINGS
from deepec.catalog.bulk import insert_rows
from deepec.catalog.listing import Listing
from deepec.catalog.matching import Indexed
from deepec.catalog.tables import DomainTables


class Sightings:
    """Those of one run."""

    def __init__(self, tables: DomainTables, scope: int, run: int) -> None:
        self._tables, self._scope, self._run = tables, scope, run

    def see_first(self, connection: Connection, added: dict[Listing, int]) -> None:
        """New rows have ids in a row, so the database can list them itself."""
        row_id, run = self._tables.main.c["_id"], literal(self._run)
        for step, group in groupby(added.items(), lambda pair: pair[0].step):
            ids = [number for _, number in group]
            seen = select(literal(self._scope), row_id, run, literal(step)).where(row_id.between(ids[0], ids[-1]))
            connection.execute(SIGHTINGS.insert().from_select(["scope", "listing", "run", "step"], seen))
        if added:
            told = select(run, row_id, literal(NEW)).where(row_id.between(min(added.values()), max(added.values())))
            connection.execute(CHANGES.insert().from_select(["run", "listing", "change"], told))

    def see_again(self, connection: Connection, matches: dict[Listing, Indexed]) -> None:
        main = self._tables.main
        if matches:
            known = main.c["_id"].in_([row.id for row in matches.values()])
            connection.execute(main.update().where(known).values(_last_run=self._run, _gone_run=None))
        by_step = defaultdict(list)
        for listing, row in matches.items():
            if row.seen_in_run:
                by_step[listing.step].append(row.id)
        for step, ids in by_step.items():
            seen = SIGHTINGS.update().where(SIGHTINGS.c.scope == self._scope, SIGHTINGS.c.listing.in_(ids))
            connection.execute(seen.values(run=self._run, step=step))
        first = {listing: row.id for listing, row in matches.items() if not row.seen_in_run}
        rows = [
            {"scope": self._scope, "listing": row, "run": self._run, "step": each.step} for each, row in first.items()
        ]
        insert_rows(connection, SIGHTINGS, rows)


def mark_gone(connection: Connection, tables: DomainTables, run: int) -> None:
    """Those that the scope has shown before, and that no run has seen since this one began."""
    main = tables.main.c
    scope = connection.scalar(select(RUNS.c.scope).where(RUNS.c.id == run))
    unseen = (SIGHTINGS.c.scope == scope, SIGHTINGS.c.run < run)
    is_gone = (
        main["_id"].in_(select(SIGHTINGS.c.listing).where(*unseen)),
        main["_gone_run"].is_(None),
        main["_last_run"] < run,
    )
    told = select(literal(run), main["_id"], literal(GONE)).where(*is_gone)
    connection.execute(CHANGES.insert().from_select(["run", "listing", "change"], told))
    connection.execute(tables.main.update().where(*is_gone).values(_gone_run=run))
    is_marked = select(main["_id"]).where(main["_id"] == SIGHTINGS.c.listing, main["_gone_run"].is_not(None)).exists()
    connection.execute(SIGHTINGS.delete().where(*unseen, is_marked))
