"""The tables of a domain, and how a record lies in them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    DateTime,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    Numeric,
    String,
    Table,
    Text,
)
from sqlalchemy.types import TypeEngine

from deepec.catalog.database import CatalogError
from deepec.catalog.identity import IDENTITY_LENGTH
from deepec.ontology.model import Attribute, Kind, Ontology
from deepec.records.columns import unit_columns
from deepec.records.record import Record, Value

NAME_LENGTH = 128
_NUMERIC_TYPES: dict[Kind, TypeEngine[Any]] = {
    Kind.MONEY: Numeric(19, 4, asdecimal=False),
    Kind.MEASURE: Double(),
    Kind.YEAR: Integer(),
    Kind.COUNT: BigInteger(),
}
# A MySQL or MariaDB database may default to Latin-1, which holds few of the web's names.
_ANY_SCRIPT: dict[str, Any] = {"mysql_charset": "utf8mb4", "mariadb_charset": "utf8mb4"}

BOOKKEEPING = MetaData()
OWNED_TABLES = Table(
    "_deepec_tables",
    BOOKKEEPING,
    Column("name", String(NAME_LENGTH), primary_key=True),
    Column("domain", String(NAME_LENGTH), nullable=False),
    Column("layout", JSON, nullable=False),
    **_ANY_SCRIPT,
)
RUNS = Table(
    "_deepec_runs",
    BOOKKEEPING,
    Column("id", Integer, primary_key=True),
    Column("domain", String(NAME_LENGTH), nullable=False),
    Column("site", Text),
    Column("started", DateTime(timezone=True), nullable=False),
    Column("finished", DateTime(timezone=True)),
    Column("status", String(16), nullable=False),
    Column("records", Integer),
    **_ANY_SCRIPT,
)


class DomainTables:
    """`main` has a row a listing; `children` has a table for each many-valued attribute, with a row a value."""

    def __init__(self, domain: str, ontology: Ontology, prefix: str = "") -> None:
        _refuse_reserved_names(domain, ontology)
        self.domain = domain
        self._attributes = ontology.attributes
        self._units = unit_columns(ontology)
        self.main = Table(
            prefix + domain,
            MetaData(),
            Column("_id", Integer, primary_key=True),
            *(column for attribute in self._attributes for column in self._columns(attribute)),
            *_provenance_columns(),
            **_ANY_SCRIPT,
        )
        self.children = {attribute.name: self._child(attribute) for attribute in self._attributes if attribute.many}

    @property
    def all(self) -> list[Table]:
        return [self.main, *self.children.values()]

    def row(self, record: Record) -> dict[str, Any]:
        """What `record` puts in the main table."""
        return {
            **{each.name: record.fields.get(each.name) for each in self._attributes if not each.many},
            **{column: record.units.get(attribute) for attribute, column in self._units.items()},
            "_url": record.url,
            "_image": record.image,
            "_page": record.page,
            "_unmatched": record.unmatched,
            "_text": record.text,
        }

    def record(self, row: Mapping[str, Any]) -> Record:
        """The record of a row of the main table to which the lists of its children have been added."""
        values = ((attribute.name, row[attribute.name]) for attribute in self._attributes)
        fields = {name: _whole_if_possible(value) for name, value in values if value not in (None, [])}
        units = {attribute: row[column] for attribute, column in self._units.items() if row[column]}
        return Record(
            row["_page"], self.domain, row["_url"], row["_image"], fields, units, row["_unmatched"], row["_text"]
        )

    def _columns(self, attribute: Attribute) -> list[Column[Any]]:
        columns = [] if attribute.many else [_value_column(attribute)]
        if attribute.name in self._units:
            columns.append(Column(self._units[attribute.name], Text))
        return columns

    def _child(self, attribute: Attribute) -> Table:
        return Table(
            f"{self.main.name}_{attribute.name}",
            self.main.metadata,
            Column("_id", ForeignKey(self.main.c["_id"], ondelete="CASCADE"), primary_key=True),
            Column("_position", Integer, primary_key=True),
            _value_column(attribute),
            **_ANY_SCRIPT,
        )


def _value_column(attribute: Attribute) -> Column[Any]:
    return Column(attribute.name, _NUMERIC_TYPES.get(attribute.kind, Text()))


def _provenance_columns() -> list[Column[Any]]:
    return [
        *(Column(name, Text) for name in ("_site", "_url", "_image", "_page")),
        *(Column(name, JSON, nullable=False) for name in ("_unmatched", "_text")),
        *(Column(name, Integer, nullable=False) for name in ("_first_run", "_last_run")),
        Column("_identity", String(IDENTITY_LENGTH), nullable=False, unique=True),
    ]


def _refuse_reserved_names(domain: str, ontology: Ontology) -> None:
    for attribute in ontology.attributes:
        if attribute.name.startswith("_"):
            raise CatalogError(f"domain {domain}: rename {attribute.name}; the catalog's own columns start with '_'")


def _whole_if_possible(value: Value) -> Value:
    return int(value) if isinstance(value, float) and value.is_integer() else value
