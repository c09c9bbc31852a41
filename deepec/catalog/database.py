"""Connecting to a database, and saying in one line what went wrong with it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import URL, Connection, Engine, create_engine, make_url
from sqlalchemy.exc import ArgumentError, NoSuchModuleError, OperationalError, SQLAlchemyError, StatementError

from deepec.errors import DeepecError

SQLITE_LOCK_WAIT_SECONDS = 30
_EXTRAS = {"postgresql": "postgresql", "mysql": "mysql", "mariadb": "mysql"}


class CatalogError(DeepecError):
    """The catalog cannot be reached, or cannot take the domain's records."""

    @property
    def is_about_values(self) -> bool:
        """Whether the database works, and may take other records than the ones that it refused."""
        return not isinstance(self.__cause__, OperationalError)


class Database:
    """A database given by an SQLAlchemy URL or by the path of an SQLite file. `name` holds no password."""

    def __init__(self, address: str) -> None:
        url = _parse(address)
        self.name = url.database if url.drivername == "sqlite" and url.database else _without_secrets(url)
        self._engine = _engine(url, self.name)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except (SQLAlchemyError, OverflowError, UnicodeError) as error:
            cause = error.orig if isinstance(error, StatementError) else error
            first_line = str(cause).strip().partition("\n")[0]
            raise CatalogError(f"database {self.name}: {first_line}") from error

    def close(self) -> None:
        self._engine.dispose()


def _parse(address: str) -> URL:
    if not re.match(r"[\w+]{2,}:", address):
        return URL.create("sqlite", database=address)
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        scheme = address.partition(":")[0]  # The rest may hold a password.
        raise CatalogError(f"database {scheme}:...: not a database URL, such as sqlite:///deepec.db") from None
    # SQLAlchemy's default driver for these needs a compiler; the one in our extra does not.
    return url.set(drivername=f"{url.drivername}+pymysql") if url.drivername in ("mysql", "mariadb") else url


def _without_secrets(url: URL) -> str:
    return url.set(query={}).render_as_string(hide_password=True)


def _engine(url: URL, name: str) -> Engine:
    is_sqlite = url.get_backend_name() == "sqlite"
    try:
        return create_engine(url, connect_args={"timeout": SQLITE_LOCK_WAIT_SECONDS} if is_sqlite else {})
    except NoSuchModuleError:
        raise CatalogError(f"database {name}: {url.drivername!r} is not a known kind of database") from None
    except ArgumentError as error:
        raise CatalogError(f"database {name}: not a valid {url.drivername} URL") from error
    except ImportError as error:
        extra = _EXTRAS.get(url.get_backend_name())
        advice = f"; install deepec with its [{extra}] extra" if extra else ""
        raise CatalogError(f"database {name}: the driver {error.name} is not installed{advice}") from None
