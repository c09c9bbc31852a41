"""Opening a domain's part of a catalog, to write to it or to read it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

from deepec.catalog.database import PATIENCE_SECONDS, Database
from deepec.catalog.entries import Entries
from deepec.catalog.learning import learned_terms
from deepec.catalog.schema import ensure_tables, stored_tables
from deepec.catalog.tables import DomainTables
from deepec.domain import Domain
from deepec.errors import DeepecError
from deepec.labelling.novelties import Novelty

DEFAULT_DATABASE = "sqlite:///deepec.db"


class Catalog(NamedTuple):
    """`added` are the attributes that have just got their columns, and `learned` the terms that are in use."""

    database: Database
    tables: DomainTables
    added: list[str]
    learned: list[Novelty]

    @property
    def place(self) -> str:
        return f"{self.database.name}, table {self.tables.name}"


def open_to_write(address: str, domain: Domain, prefix: str = "", patience: float = PATIENCE_SECONDS) -> Catalog:
    """Creates what is missing. A database that does not answer is not waited for."""
    tables, database = DomainTables(domain.name, domain.ontology, prefix), Database(address, patience)
    try:
        with database.reading():
            pass
        added = database.persist(lambda: ensure_tables(database, tables))
        terms = database.read(lambda connection: learned_terms(connection, domain.name, in_use=True))
    except DeepecError:
        database.close()
        raise
    return Catalog(database, tables, added, [Novelty(term.attribute, term.value, term.parent) for term in terms])


@contextmanager
def open_to_read(address: str, domain: str, prefix: str = "") -> Iterator[Entries]:
    """The domain's own files are not needed."""
    with closing(Database(address)) as database:
        yield Entries(database, stored_tables(database, domain, prefix))
