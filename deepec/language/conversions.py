"""Converting between the units of conversions.toml."""

from __future__ import annotations

import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from deepec.language.units import symbol_of

_DIGITS = 10


class Scale(NamedTuple):
    """A number in some unit is `factor` times that number, plus `offset`, in the `standard` one."""

    standard: str
    factor: float = 1
    offset: float = 0


@cache
def _scales() -> dict[str, Scale]:
    tables = tomllib.loads(Path(__file__).with_name("conversions.toml").read_text("utf-8"))
    return {standard: Scale(standard) for standard in tables} | {
        symbol: Scale(standard, *(given if isinstance(given, list) else [given]))
        for standard, units in tables.items()
        for symbol, given in units.items()
    }


@lru_cache(maxsize=1024)
def scale_of(unit: str) -> Scale | None:
    """`unit` is a symbol, or any way in which pages write one."""
    return _scales().get(unit) or _scales().get(symbol_of(unit) or "")


def convert(number: float, unit: str, wanted: str) -> float | None:
    """None if the two units do not measure the same thing."""
    if unit.casefold() == wanted.casefold():
        return number
    given, target = scale_of(unit), scale_of(wanted)
    if given is None or target is None or given.standard != target.standard:
        return None
    converted = (number * given.factor + given.offset - target.offset) / target.factor
    return float(f"{round(converted, _DIGITS - 1):.{_DIGITS}g}")
