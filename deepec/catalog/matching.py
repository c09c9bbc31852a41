"""Finding the rows of a batch of records. In doubt a record gets a new row, since a row too many beats one lost."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, and_, bindparam, select

from deepec.catalog.bookkeeping import SIGHTINGS
from deepec.catalog.likeness import Likeness
from deepec.catalog.listing import Listing
from deepec.catalog.rows import Stored, read_listings
from deepec.catalog.tables import DomainTables

_MOST_IDS = 5000  # in one statement


class Indexed(NamedTuple):
    """A row's digests, and what this scope has seen of it."""

    id: int
    link_key: int
    family_key: int
    text_key: int
    content_key: int
    gone_run: int | None
    seen_in_run: int | None
    seen_in_attempt: int | None


class Matcher:
    """A row serves one record of an `attempt`: a run and a number. `stored` has the listings that had to be read."""

    def __init__(self, tables: DomainTables, scope: int, attempt: tuple[int, int]) -> None:
        self._tables, self._attempt = tables, attempt
        self._likeness = Likeness(tables.ontology)
        index, main = tables.index, tables.main
        seen = and_(SIGHTINGS.c.scope == scope, SIGHTINGS.c.listing == index.c["_id"])
        rows = select(*(index.c[name] for name in index.c.keys() if name != "words"), main.c["_gone_run"])  # noqa: SIM118
        rows = rows.add_columns(SIGHTINGS.c.run, SIGHTINGS.c.attempt).select_from(
            index.join(main, main.c["_id"] == index.c["_id"]).outerjoin(SIGHTINGS, seen)
        )
        self._look_ups = {
            name: rows.where(index.c[name].in_(bindparam("keys", expanding=True)))
            for name in ("link_key", "family_key")
        }

    def match(self, connection: Connection, listings: Sequence[Listing]) -> dict[Listing, Indexed]:
        self._connection, self._taken = connection, set[int]()
        self.stored: dict[int, Stored] = {}
        self._matches: dict[Listing, Indexed] = {}
        by_link = self._look_up("link_key", {each.trace.link_key for each in listings})
        by_text = defaultdict(list)
        for row in (row for rows in by_link.values() for row in rows):
            by_text[row.link_key, row.text_key].append(row)
        for listing in listings:
            self._take(listing, by_text[listing.trace.link_key, listing.trace.text_key])
        if rest := [each for each in listings if each not in self._matches]:
            self._match_the_changed(rest, by_link, Counter(each.trace.link_key for each in listings))
        return self._matches

    def read(self, ids: Collection[int]) -> None:
        missing = sorted(set(ids) - self.stored.keys())
        for start in range(0, len(missing), _MOST_IDS):
            self.stored |= read_listings(self._connection, self._tables, missing[start : start + _MOST_IDS])

    def _look_up(self, name: str, keys: set[int]) -> defaultdict[int, list[Indexed]]:
        found = defaultdict(list)
        rows = self._connection.execute(self._look_ups[name], {"keys": sorted(keys)}).all() if keys else ()
        for row in sorted(map(Indexed._make, rows)):
            found[getattr(row, name)].append(row)
        return found

    def _is_free(self, row: Indexed) -> bool:
        return row.id not in self._taken and (row.seen_in_run, row.seen_in_attempt) != self._attempt

    def _take(self, listing: Listing, rows: list[Indexed]) -> None:
        if row := next(filter(self._is_free, rows), None):
            self._matches[listing] = row
            self._taken.add(row.id)

    def _match_the_changed(
        self, listings: list[Listing], by_link: dict[int, list[Indexed]], link_counts: Counter[int]
    ) -> None:
        families = self._look_up("family_key", {each.trace.family_key for each in listings if each.trace.needs_family})
        near = {
            each: list(dict.fromkeys([*by_link.get(each.trace.link_key, ()), *families.get(each.trace.family_key, ())]))
            for each in listings
        }
        self.read([row.id for rows in near.values() for row in rows])
        linked = {each: [row for row in rows if self._has_link(each, row)] for each, rows in near.items() if rows}
        for listing, rows in linked.items():
            self._take(listing, [row for row in rows if row.text_key == listing.trace.text_key])

        def is_alone(listing: Listing) -> bool:
            """Whether its link leads to it alone, as far as this batch and the catalog show."""
            rivals = [row for row in linked[listing] if row.gone_run is None]
            return listing.trace.link is not None and link_counts[listing.trace.link_key] == 1 and len(rivals) <= 1

        self._take_the_only(linked, lambda listing, row: is_alone(listing) and self._keeps_heading(listing, row))
        self._take_the_only(linked, self._is_repriced)

    def _has_link(self, listing: Listing, row: Indexed) -> bool:
        return row.link_key == listing.trace.link_key or listing.trace.has_link_of(self.stored[row.id].record.url)

    def _keeps_heading(self, listing: Listing, row: Indexed) -> bool:
        old, trace = self.stored[row.id].record, listing.trace
        return row.family_key == trace.family_key or self._likeness.is_retitled(old, listing.record, trace)

    def _is_repriced(self, listing: Listing, row: Indexed) -> bool:
        old, trace = self.stored[row.id].record, listing.trace
        return row.family_key == trace.family_key and self._likeness.is_repriced(old, listing.record, trace)

    def _take_the_only(self, linked: dict[Listing, list[Indexed]], fits: Callable[[Listing, Indexed], bool]) -> None:
        """Match a record and a row where each fits the other, and no third."""
        fitting = {}
        for listing in (each for each in linked if each not in self._matches):
            free = filter(self._is_free, linked[listing])
            rows = [row for row in free if fits(listing, row) and not self._has_other_codes(listing, row)]
            fitting[listing] = [row for row in rows if row.gone_run is None] or rows
        suitors = Counter(row.id for rows in fitting.values() for row in rows)
        for listing, rows in fitting.items():
            if len(rows) == 1 and suitors[rows[0].id] == 1:
                self._take(listing, rows)

    def _has_other_codes(self, listing: Listing, row: Indexed) -> bool:
        return self._likeness.have_other_codes(self.stored[row.id].record, listing.record)
