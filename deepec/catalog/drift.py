"""Noticing that a site has broken, by comparing a run with the last good one of the same search."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

FEWEST_RECORDS = 10
_FEWEST_FOR_A_FIELD = 5
_FAR_FEWER = 0.5
_FULL, _EMPTY = 0.8, 0.1


class Harvest(NamedTuple):
    """`fields` has how many records had each attribute."""

    records: int
    fields: Mapping[str, int]


def signs_of_drift(before: Harvest, now: Harvest, *, is_cut_short: bool, has_same_options: bool) -> list[str]:
    """A new limit, ontology or selector explains a difference, and is no drift."""
    signs = []
    is_comparable = has_same_options or not is_cut_short
    if is_comparable and before.records >= FEWEST_RECORDS and now.records < _FAR_FEWER * before.records:
        signs.append(f"{now.records:,} records came out, against {before.records:,}")
    if has_same_options and min(before.records, now.records) >= _FEWEST_FOR_A_FIELD:
        for name, count in before.fields.items():
            was, share = count / before.records, now.fields.get(name, 0) / now.records
            if was >= _FULL and share <= _EMPTY:
                signs.append(f"{share:.0%} of the records have {name}, against {was:.0%}")
    return signs
