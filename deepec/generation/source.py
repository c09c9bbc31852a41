"""The user's database, opened so that nothing can change it."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

from sqlalchemy import Column, Connection, Engine, Executable, MetaData, Table, Text, event, text
from sqlalchemy.exc import SQLAlchemyError

from deepec.databases import SQLITE_LOCK_WAIT_SECONDS, DatabaseAddress, is_url
from deepec.generation.errors import SourceError
from deepec.generation.spreadsheet import Sheet, read_sheet

_READ_ONLY = {
    "postgresql": "SET SESSION CHARACTERISTICS AS TRANSACTION READ ONLY",
    "mysql": "SET SESSION TRANSACTION READ ONLY",
    "mariadb": "SET SESSION TRANSACTION READ ONLY",
}
_SQLITE_SIGNATURE = b"SQLite format 3\0"
_BATCH = 5000


class Source:
    def __init__(self, connection: Connection, name: str) -> None:
        self.connection = connection
        self.name = name

    def batches(self, statement: Executable) -> Iterator[Sequence[Sequence[Any]]]:
        """The rows, some at a time, so that a table of any size takes little memory."""
        streaming = {} if self.connection.dialect.name == "sqlite" else {"yield_per": _BATCH}  # SQLite streams as it is
        with self.connection.execute(statement, execution_options=streaming) as result:
            yield from result.partitions(_BATCH)

    def rows(self, statement: Executable) -> Iterator[Sequence[Any]]:
        return chain.from_iterable(self.batches(statement))

    def sheet(self, query: str) -> Sheet:
        result = self.connection.execute(text(verbatim(query)))
        if not result.returns_rows:
            raise SourceError(f"database {self.name}: the query gives no rows; it should be a SELECT")
        return Sheet(self.name, list(result.keys()), [[as_text(value) for value in row] for row in result])


def verbatim(sql: str) -> str:
    """The user's SQL, in which a colon starts no parameter."""
    return sql.strip().rstrip(";").replace(":", r"\:")


def as_text(value: object) -> str:
    """A stored value as a page might show it. Binary data has no text."""
    if type(value) is not str:
        if value is None or isinstance(value, bytes | memoryview):
            return ""
        whole, point, fraction = str(value).partition(".")
        return whole if point and not fraction.strip("0") else str(value)
    return " ".join(value.split())


def is_database(address: str) -> bool:
    if is_url(address):
        return True
    try:
        with Path(address).open("rb") as file:
            return file.read(len(_SQLITE_SIGNATURE)) == _SQLITE_SIGNATURE
    except OSError as error:
        raise SourceError(f"{address}: {(error.strerror or str(error)).lower()}") from None


@contextmanager
def open_source(address: str | Sheet) -> Iterator[Source]:
    """A database, an SQLite file, or a spreadsheet as a database of one table."""
    given = address if isinstance(address, Sheet) or is_database(address) else read_sheet(Path(address))
    database = DatabaseAddress(given if isinstance(given, str) else "sqlite://", SourceError)
    if isinstance(given, Sheet):
        database.name = given.name
    engine = database.engine() if isinstance(given, Sheet) else _read_only_engine(database)
    try:
        with engine.connect() as connection:
            if isinstance(given, Sheet):
                _load(given, connection)
            yield Source(connection, database.name)
    except (SQLAlchemyError, sqlite3.Error, UnicodeError) as error:
        raise database.error(error) from error
    finally:
        engine.dispose()


def _read_only_engine(database: DatabaseAddress) -> Engine:
    if database.is_sqlite:
        path = Path((database.url.database or "").removeprefix("file:"))
        if not path.is_file():
            raise database.error("there is no such file")
        return database.engine(creator=lambda: _open_sqlite(path))
    engine = database.engine()

    @event.listens_for(engine, "connect")
    def forbid_writing(connection: Any, _record: object) -> None:
        # Any other kind of server is only ever sent queries, in a transaction that is rolled back.
        if statement := _READ_ONLY.get(engine.dialect.name):
            connection.cursor().execute(statement)
            connection.commit()

    return engine


def _open_sqlite(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, timeout=SQLITE_LOCK_WAIT_SECONDS)
    connection.text_factory = stored_text
    connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
    return connection


def stored_text(stored: bytes) -> str:
    """SQLite keeps whatever bytes an old program gave it as text."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored.decode("cp1252", "replace")


def _load(sheet: Sheet, connection: Connection) -> None:
    table = Table(Path(sheet.name).stem or "sheet", MetaData(), *(Column(name, Text) for name in sheet.header))
    table.create(connection)
    if sheet.rows:
        marks = ", ".join("?" * len(sheet.header))
        name = connection.dialect.identifier_preparer.format_table(table)
        connection.exec_driver_sql(f"INSERT INTO {name} VALUES ({marks})", [tuple(row) for row in sheet.rows])
