"""Writing a batch of records: their rows, what has changed in them, and that this run has seen them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from sqlalchemy import Connection, Table, bindparam, select

from deepec.catalog.bookkeeping import CHANGED, CHANGES, NEW, TABLES
from deepec.catalog.bulk import insert_rows
from deepec.catalog.differences import Difference, difference
from deepec.catalog.digests import value_digest
from deepec.catalog.layout import layout_of
from deepec.catalog.learning import add_support
from deepec.catalog.listing import Listing
from deepec.catalog.matching import Indexed, Matcher
from deepec.catalog.rows import Row, RowMaker, storable
from deepec.catalog.sightings import Sightings
from deepec.catalog.tables import DomainTables
from deepec.labelling.novelties import Novelty
from deepec.page.lazy import collector_paused
from deepec.records.columns import values_of
from deepec.records.conditions import spaced_words
from deepec.records.record import Record
from deepec.records.wanted import Wanted


@dataclass
class _Work:
    inserts: defaultdict[Table, list[Row]] = field(default_factory=lambda: defaultdict(list))
    updates: defaultdict[Table, list[Row]] = field(default_factory=lambda: defaultdict(list))
    changes: list[Row] = field(default_factory=list)
    novelties: Counter[Novelty] = field(default_factory=Counter)


def lock_table(connection: Connection, name: str, new_ids: int = 0) -> None:
    """The crawls of one table take turns, so that two cannot both add a listing."""
    connection.execute(TABLES.update().where(TABLES.c.name == name).values(last_id=TABLES.c.last_id + new_ids))


class Storer:
    """For one attempt at a run. Of each record, only the fields that are `wanted` are written."""

    def __init__(self, tables: DomainTables, scope: int, attempt: tuple[int, int], wanted: Wanted) -> None:
        self._tables, self._run, self._wanted = tables, attempt[0], wanted
        self._is_resumed = attempt[1] > 1
        self._matcher = Matcher(tables, scope, attempt)
        # A row is written again when its table gains a column.
        self._salt = value_digest((layout_of(tables.ontology), wanted.attributes))
        self._sightings = Sightings(tables, scope, attempt)
        self._maker = RowMaker(tables)

    @collector_paused()
    def store(self, connection: Connection, listings: Sequence[Listing]) -> Counter[str]:
        """The table must be locked. Gives the number of each kind of change, and of the rows "added" and "known"."""
        matches = self._matcher.match(connection, listings)
        contents = {each: self._content(each) for each in listings if not each.was_dropped}
        altered = [each for each in contents if each in matches and matches[each].content_key != contents[each][1]]
        self._matcher.read([matches[each].id for each in altered])
        added = [each for each in contents if each.is_wanted and each not in matches]
        ids, work = self._new_ids(connection, len(added)), _Work()
        for listing, row_id in zip(added, ids, strict=True):
            record, content_key = contents[listing]
            self._put(listing, record, content_key, row_id, work, first_run=self._run)
        work.novelties.update([each for listing in added for each in listing.novelties])
        for listing in altered:
            self._rewrite(listing, *contents[listing], matches[listing], work)
        work.changes += [self._change(row.id, NEW) for each, row in matches.items() if row.gone_run]
        counts = self._write(connection, work, [row.id for row in matches.values()] if self._is_resumed else [])
        self._sightings.see_again(connection, matches.values())
        self._sightings.see_first(connection, ids)
        return counts + Counter(new=len(added), added=len(added), known=len(matches))

    def _content(self, listing: Listing) -> tuple[Record, int]:
        record = self._wanted.trim(listing.record)
        return record, value_digest(record) ^ self._salt

    def _new_ids(self, connection: Connection, count: int) -> range:
        if not count:
            return range(0)
        lock_table(connection, self._tables.name, count)
        last = connection.execute(select(TABLES.c.last_id).where(TABLES.c.name == self._tables.name)).scalar_one()
        return range(last - count + 1, last + 1)

    def _put(
        self, listing: Listing, record: Record, content_key: int, row_id: int, work: _Work, first_run: int
    ) -> None:
        tables, trace, record = self._tables, listing.trace, storable(record)
        rows = self._maker.rows_of(record, row_id)
        rows.main.update(_site=trace.site, _first_run=first_run, _last_run=self._run)
        keys = {"link_key": trace.link_key, "family_key": trace.family_key, "text_key": trace.text_key}
        index = {"_id": row_id, **keys, "content_key": content_key, "words": _words(record)}
        target = work.updates if row_id in self._matcher.stored else work.inserts
        target[tables.main].append(rows.main)
        target[tables.index].append(index)
        for name, child_rows in rows.children.items():
            work.inserts[tables.children[name]] += child_rows

    def _rewrite(self, listing: Listing, record: Record, content_key: int, row: Indexed, work: _Work) -> None:
        stored, trace = self._matcher.stored[row.id], listing.trace
        old = stored.record
        if row.text_key != trace.text_key:
            found = difference(
                self._wanted.trim(old), storable(record), is_numbered=trace.is_numbered, units=self._tables.units
            )
            if found and not row.gone_run:
                work.changes.append(self._change(row.id, CHANGED, found))
        elif kept := self._wanted.attributes:
            # What --keep leaves out is still true, since the text is as it was.
            fields = {name: value for name, value in old.fields.items() if name not in kept}
            units = {name: unit for name, unit in old.units.items() if name not in kept}
            record = replace(record, fields=fields | record.fields, units=units | record.units)
        self._put(listing, record, content_key, row.id, work, stored.first_run)
        work.novelties.update(each for each in listing.novelties if each.value not in values_of(old, each.attribute))

    def _change(self, listing: int, change: str, values: Difference | None = None) -> Row:
        old, new = values or (None, None)
        return {"run": self._run, "listing": listing, "change": change, "old": old, "new": new}

    def _write(self, connection: Connection, work: _Work, seen_before: list[int]) -> Counter[str]:
        tables = self._tables
        if rewritten := [row["_id"] for row in work.updates[tables.main]]:
            for child in tables.children.values():
                connection.execute(child.delete().where(child.c["_id"].in_(rewritten)))
        for table in tables.all:
            insert_rows(connection, table, work.inserts[table])
            if rows := work.updates[table]:
                update = table.update().where(table.c["_id"] == bindparam("_row"))
                connection.execute(update, [{"_row": row.pop("_id"), **row} for row in rows])
        changes = self._untold(connection, work.changes, seen_before) if seen_before else work.changes
        insert_rows(connection, CHANGES, changes)
        add_support(connection, tables.domain, work.novelties)
        return Counter(change["change"] for change in changes)

    def _untold(self, connection: Connection, changes: list[Row], ids: Collection[int]) -> list[Row]:
        """A run that was resumed may meet a listing for the second time."""
        told = set(
            connection.scalars(select(CHANGES.c.listing).where(CHANGES.c.run == self._run, CHANGES.c.listing.in_(ids)))
        )
        return [change for change in changes if change["listing"] not in told]


def _words(record: Record) -> str:
    """The text's, and those of the values that it does not spell out."""
    text = " ".join(record.text)
    for value in record.fields.values():
        for each in value if isinstance(value, list) else (value,):
            if isinstance(each, str) and each not in text:
                text += f" {each}"
    return spaced_words(text)
