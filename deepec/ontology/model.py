"""What an OSM-L file says: an object, its attributes, and the data frame of each."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property


class Kind(StrEnum):
    """The kinds of value that deepec can read. A domain gives one to each of its attributes."""

    HEADING = "heading"
    SNIPPET = "snippet"
    LINK = "link"
    TEXT = "text"
    TERM = "term"
    PERSON = "person"
    ORGANISATION = "organisation"
    PLACE = "place"
    MONEY = "money"
    YEAR = "year"
    COUNT = "count"
    MEASURE = "measure"
    CODE = "code"
    DATE = "date"

    @property
    def is_numeric(self) -> bool:
        return self in (Kind.MONEY, Kind.YEAR, Kind.COUNT, Kind.MEASURE)


@dataclass(frozen=True)
class Participation:
    """How often an object takes part in a relationship. A `maximum` of None is `*`."""

    minimum: int = 0
    maximum: int | None = 1


@dataclass(frozen=True)
class Constant:
    """A pattern for values: `extract` is the value, looked for inside `context` when there is one."""

    extract: str
    context: str | None = None
    substitutions: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Unit:
    """A unit of a measure or a count, and the pattern of the ways in which pages write it after a number."""

    name: str
    pattern: str


@dataclass(frozen=True)
class DataFrame:
    """How the values of an attribute look on a page."""

    kind: Kind = Kind.TEXT
    max_length: int | None = None
    ignore_case: bool = False
    constants: tuple[Constant, ...] = ()
    keywords: tuple[str, ...] = ()
    exclusions: tuple[str, ...] = ()
    units: tuple[Unit, ...] = ()
    bounds: tuple[float, float] | None = None
    usual: tuple[float, float] | None = None
    check: str | None = None
    in_heading: bool = False
    periodic: bool = False


@dataclass(frozen=True)
class Attribute:
    """A lexical object set, and its relationship to the ontology's object."""

    name: str
    per_object: Participation = Participation()
    per_value: Participation = Participation(1, None)
    frame: DataFrame = DataFrame()

    @cached_property
    def kind(self) -> Kind:
        return self.frame.kind

    @property
    def many(self) -> bool:
        """Whether a record holds a list of values for it."""
        return self.per_object.maximum != 1


@dataclass(frozen=True)
class Ontology:
    name: str
    attributes: tuple[Attribute, ...]
