"""The catalog's database, whose troubles are told in one line."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from deepec.databases import DatabaseAddress
from deepec.errors import DeepecError


class CatalogError(DeepecError):
    """The catalog cannot be reached, or cannot take the domain's records."""

    @property
    def is_about_values(self) -> bool:
        """Whether the database works, and may take other records than the ones that it refused."""
        return not isinstance(self.__cause__, OperationalError)


class Database:
    """A database given by an SQLAlchemy URL or by the path of an SQLite file. `name` holds no password."""

    def __init__(self, address: str) -> None:
        self._address = DatabaseAddress(address, CatalogError)
        self.name = self._address.name
        self._engine = self._address.engine()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except (SQLAlchemyError, OverflowError, UnicodeError) as error:
            raise self._address.error(error) from error

    def close(self) -> None:
        self._engine.dispose()
