"""What a site has changed in a listing. A value that is only labelled in another way has not changed."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from deepec.catalog.likeness import tells_age
from deepec.catalog.traces import without_position
from deepec.language.text import key
from deepec.records.columns import values_of
from deepec.records.record import Record, Scalar

TEXT = "_text"
_NOT_DIGITS = re.compile(r"\D")


class Difference(NamedTuple):
    """The values by attribute, with None for none. Under `TEXT` are the texts that have no label, if they differ."""

    old: dict[str, Any]
    new: dict[str, Any]


def difference(old: Record, new: Record, *, is_numbered: bool, units: dict[str, str]) -> Difference | None:
    """`units` has the name under which each attribute's currency or unit is told."""
    before, now = (_Text(record, is_numbered) for record in (old, new))
    removed, added = before.less(now), now.less(before)
    if not removed and not added:
        return None
    found = Difference({}, {})
    for name in old.fields | new.fields:
        values = values_of(old, name), values_of(new, name)
        if values[0] != values[1] and not _is_relabelled(*values, before, now):
            found.old[name], found.new[name] = old.fields.get(name), new.fields.get(name)
        if all(values) and name in units and old.units.get(name) != new.units.get(name):
            found.old[units[name]], found.new[units[name]] = old.units.get(name), new.units.get(name)
    unlabelled = _unlabelled(removed, old), _unlabelled(added, new)
    if any(unlabelled) or not found.new:
        found.old[TEXT], found.new[TEXT] = unlabelled if found.new else (removed, added)
    return found


def _unlabelled(pieces: list[str], record: Record) -> list[str]:
    return [piece for piece in pieces if piece in record.unmatched]


class _Text:
    """A record's texts, but for its position and its age."""

    def __init__(self, record: Record, is_numbered: bool) -> None:
        self.pieces = without_position(record.text) if is_numbered else record.text
        self._joined = "".join("".join(self.pieces).split())
        self._key = key(self._joined)

    def less(self, other: _Text) -> list[str]:
        """Pieces are broken where a site highlights the query, so those that both have are set aside first."""
        own, theirs = (
            [piece for piece in a.pieces if piece not in b.pieces and not tells_age(piece)]
            for a, b in ((self, other), (other, self))
        )
        return [] if "".join("".join(own).split()) == "".join("".join(theirs).split()) else own

    def shows(self, value: Scalar) -> bool:
        if isinstance(value, str):
            return key(value) in self._key
        return any(_NOT_DIGITS.sub("", str(value)) in _NOT_DIGITS.sub("", piece) for piece in self.pieces)


def _is_relabelled(old: list[Scalar], new: list[Scalar], before: _Text, now: _Text) -> bool:
    """Whether the values that have come and gone are in both texts alike. Those of an age never count."""
    differing = set(old) ^ set(new)
    if all(isinstance(value, str) and tells_age(value) for value in differing):
        return True
    if old and new:
        return all(before.shows(value) and now.shows(value) for value in differing)
    return all(before.shows(value) == now.shows(value) for value in differing)
