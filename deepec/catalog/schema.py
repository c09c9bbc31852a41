"""Creating a domain's tables, and never touching a table that is somebody else's."""

from __future__ import annotations

from sqlalchemy import Connection, Table, inspect

from deepec.catalog.database import CatalogError, Database
from deepec.catalog.tables import BOOKKEEPING, OWNED_TABLES, DomainTables

Layout = dict[str, str]
_ADVICE = "choose other table names with --table-prefix (for Scrapy, -s DEEPEC_TABLE_PREFIX=deepec_)"


def ensure_tables(database: Database, tables: DomainTables) -> None:
    """Create the tables that are missing. Nothing is written unless all of the others are deepec's and fit."""
    with database.transaction() as connection:
        existing = _existing_names(connection)
        owned = _owned_layouts(connection, tables.domain) if OWNED_TABLES.name in existing else {}
        for table in tables.all:
            found = existing.get(table.name.lower())
            if found and (obstacle := _obstacle(connection, table, found, owned.get(table.name))):
                raise CatalogError(f"database {database.name}: {obstacle}; {_ADVICE}")
        BOOKKEEPING.create_all(connection)
        for table in tables.all:
            if table.name.lower() not in existing:
                _create(connection, table, tables.domain)


def _existing_names(connection: Connection) -> dict[str, str]:
    """Tables and views by their lower-case names, since some databases ignore case."""
    inspector = inspect(connection)
    return {name.lower(): name for name in (*inspector.get_table_names(), *inspector.get_view_names())}


def _owned_layouts(connection: Connection, domain: str) -> dict[str, Layout]:
    rows = connection.execute(OWNED_TABLES.select().where(OWNED_TABLES.c.domain == domain))
    return {row.name: row.layout for row in rows}


def _obstacle(connection: Connection, table: Table, found: str, created_as: Layout | None) -> str | None:
    """Why the existing table `found` cannot serve as `table`."""
    columns = {column["name"] for column in inspect(connection).get_columns(found)}
    # A table that deepec once created may have been dropped, and its name used again.
    if created_as is None or not columns.issuperset(created_as):
        return f"deepec did not create the table {found} for this domain and will not touch it"
    wanted = _layout(table)
    if changed := [name for name in wanted | created_as if wanted.get(name) != created_as.get(name)]:
        return f"the ontology has changed since the table {found} was created (column {', '.join(changed)})"
    return None


def _layout(table: Table) -> Layout:
    return {column.name: str(column.type) for column in table.columns}


def _create(connection: Connection, table: Table, domain: str) -> None:
    connection.execute(OWNED_TABLES.delete().where(OWNED_TABLES.c.name == table.name))
    connection.execute(OWNED_TABLES.insert().values(name=table.name, domain=domain, layout=_layout(table)))
    table.create(connection)
