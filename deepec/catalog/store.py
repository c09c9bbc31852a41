"""Storing a domain's records, and reading them back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, bindparam, select

from deepec.catalog.database import CatalogError, Database
from deepec.catalog.schema import ensure_tables
from deepec.catalog.tables import RUNS, DomainTables
from deepec.ontology.model import Ontology
from deepec.records.columns import values_of
from deepec.records.record import Record


@dataclass(frozen=True)
class Listing:
    identity: str
    site: str
    record: Record


class Catalog:
    """One domain's part of a database. Opening it creates the tables that are missing."""

    def __init__(self, address: str, domain: str, ontology: Ontology, table_prefix: str = "") -> None:
        self.tables = DomainTables(domain, ontology, table_prefix)
        self.database = Database(address)
        try:
            ensure_tables(self.database, self.tables)
        except CatalogError:
            self.close()
            raise

    def close(self) -> None:
        self.database.close()

    def start_run(self, site: str | None) -> int:
        run = RUNS.insert().values(domain=self.tables.domain, site=site, started=datetime.now(UTC), status="running")
        with self.database.transaction() as connection:
            key = connection.execute(run).inserted_primary_key
        assert key is not None
        return int(key.id)

    def finish_run(self, run: int, *, failed: bool, records: int) -> None:
        outcome = {"finished": datetime.now(UTC), "status": "failed" if failed else "finished", "records": records}
        with self.database.transaction() as connection:
            connection.execute(RUNS.update().where(RUNS.c.id == run).values(outcome))

    def store(self, run: int, listings: Sequence[Listing]) -> int:
        """Add the new listings and rewrite the known ones, all or none. Returns how many were new."""
        main = self.tables.main
        with self.database.transaction() as connection:
            known = self._row_ids(connection, listings)
            added = [self._row(each, run) | {"_first_run": run} for each in listings if each.identity not in known]
            seen = [
                self._row(each, run) | {"_row": known[each.identity]} for each in listings if each.identity in known
            ]
            if added:
                connection.execute(main.insert(), added)
            if seen:
                connection.execute(main.update().where(main.c["_id"] == bindparam("_row")), seen)
            self._replace_children(connection, listings)
        return len(added)

    def records(self, limit: int) -> list[Record]:
        """The first `limit` records, in the order in which they were found."""
        main = self.tables.main
        with self.database.transaction() as connection:
            found = connection.execute(main.select().order_by(main.c["_id"]).limit(limit)).mappings().all()
            return [self.tables.record({**row, **self._children(connection, row["_id"])}) for row in found]

    def links(self, site: str) -> list[tuple[str, str | None]]:
        """The identity and the link of each of the site's listings, oldest first."""
        columns = self.tables.main.c
        query = select(columns["_identity"], columns["_url"]).where(columns["_site"] == site).order_by(columns["_id"])
        with self.database.transaction() as connection:
            return [(identity, url) for identity, url in connection.execute(query)]

    def _row(self, listing: Listing, run: int) -> dict[str, Any]:
        provenance = {"_identity": listing.identity, "_site": listing.site, "_last_run": run}
        return self.tables.row(listing.record) | provenance

    def _row_ids(self, connection: Connection, listings: Sequence[Listing]) -> dict[str, int]:
        identity, row_id = self.tables.main.c["_identity"], self.tables.main.c["_id"]
        rows = connection.execute(select(identity, row_id).where(identity.in_([each.identity for each in listings])))
        return {row[0]: row[1] for row in rows}

    def _replace_children(self, connection: Connection, listings: Sequence[Listing]) -> None:
        row_ids = self._row_ids(connection, listings) if self.tables.children else {}
        for attribute, child in self.tables.children.items():
            connection.execute(child.delete().where(child.c["_id"].in_(list(row_ids.values()))))
            rows = [
                {"_id": row_ids[listing.identity], "_position": position, attribute: value}
                for listing in listings
                for position, value in enumerate(values_of(listing.record, attribute), start=1)
            ]
            if rows:
                connection.execute(child.insert(), rows)

    def _children(self, connection: Connection, row_id: int) -> dict[str, list[Any]]:
        queries = {
            attribute: select(child.c[attribute]).where(child.c["_id"] == row_id).order_by(child.c["_position"])
            for attribute, child in self.tables.children.items()
        }
        return {attribute: list(connection.scalars(query)) for attribute, query in queries.items()}
