"""Telling the records of one run from their repeats."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple, TypeVar

from deepec.catalog.digests import value_digest
from deepec.catalog.links import Link
from deepec.catalog.traces import Trace, Tracer
from deepec.ontology.model import Kind, Ontology
from deepec.records.record import Record

_SCHEMA = """
PRAGMA journal_mode = OFF;
PRAGMA cache_size = -32000;
CREATE TABLE met (key INTEGER, number INTEGER, link_key, url, content, facts, PRIMARY KEY (key, number)) WITHOUT ROWID;
BEGIN;
"""
_FACTS = (Kind.MONEY, Kind.MEASURE, Kind.CODE)
_MOST_ROWS = 150  # in one statement
T = TypeVar("T")


class Identity(NamedTuple):
    """`number` is the same for a listing and its repeats in the run."""

    number: int
    trace: Trace


class _Met(NamedTuple):
    family_key: int
    number: int
    link_key: int
    url: str | None  # if it has more than the keys tell
    content: int
    facts: str  # the values that a listing has only one of


class Identifier:
    """Numbers the listings of one run. What it has met is in a temporary file, so that memory does not grow."""

    def __init__(self, ontology: Ontology) -> None:
        self._tracer = Tracer(ontology)
        self._facts = [each.name for each in ontology.attributes if each.kind in _FACTS and not each.many]
        self._met = sqlite3.connect("", isolation_level=None)
        self._met.executescript(_SCHEMA)
        self._count = 0

    def identify_page(self, records: Sequence[Record], site: str, queries: dict[str, str]) -> list[Identity]:
        """`queries` are the values of the page's text boxes, by name."""
        traces = self._tracer.trace_page(records, site, queries)
        families, on_page = self._families([trace.family_key for trace in traces]), set[int]()
        identities, added = [], []
        for record, trace in zip(records, traces, strict=True):
            family, content = families.setdefault(trace.family_key, []), value_digest(record.fields)
            facts = "|".join([str(record.fields.get(name, "")) for name in self._facts])
            met = _repeated(family, trace, content, facts, on_page) if family else None
            if met is None:
                self._count += 1
                url = record.url if record.url and ("?" in record.url or "#" in record.url) else None
                met = _Met(
                    trace.family_key,
                    self._count,
                    trace.link_key,
                    url and url.encode(errors="replace").decode(),
                    content,
                    facts,
                )
                family.append(met)
                added.append(met)
            on_page.add(met.number)
            identities.append(Identity(met.number, trace))
        for part in _parts(added):
            marks = ", ".join(["(?, ?, ?, ?, ?, ?)"] * len(part))
            self._met.execute(f"INSERT INTO met VALUES {marks}", list(chain.from_iterable(part)))
        return identities

    def _families(self, keys: list[int]) -> dict[int, list[_Met]]:
        families: dict[int, list[_Met]] = {}
        for part in _parts(list(set(keys))):
            for row in self._met.execute(f"SELECT * FROM met WHERE key IN ({', '.join('?' * len(part))})", part):
                families.setdefault(row[0], []).append(_Met._make(row))
        return families


def _parts(items: list[T]) -> Iterator[list[T]]:
    return (items[start : start + _MOST_ROWS] for start in range(0, len(items), _MOST_ROWS))


def _repeated(family: list[_Met], trace: Trace, content: int, facts: str, on_page: set[int]) -> _Met | None:
    """One with other values on this page, or with other facts on any, is a second offer behind one link."""
    alike = [met for met in family if met.link_key == trace.link_key]
    if not alike and trace.link and trace.needs_family:
        alike = [met for met in family if trace.has_link_of(met.url or "?")]

    def is_shown_again(met: _Met) -> bool:
        pairs = zip(met.facts.split("|"), facts.split("|"), strict=False)
        has_other_fragment = trace.link is not None and Link.parse(met.url or "").fragment != trace.link.fragment
        return all("" in pair or pair[0] == pair[1] for pair in pairs) and (
            met.number not in on_page or has_other_fragment
        )

    return next((met for met in alike if met.content == content), None) or next(filter(is_shown_again, alike), None)
