"""The units of units.toml."""

from __future__ import annotations

import re
import tomllib
from functools import cache
from pathlib import Path


@cache
def _dimensions() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("units.toml").read_text("utf-8"))


def units_of(dimension: str) -> dict[str, str]:
    """The pattern of each unit of a dimension such as "weight", by its symbol."""
    return _dimensions()[dimension]


def _find(word: str) -> tuple[str, str] | tuple[None, None]:
    for dimension, units in _dimensions().items():
        for symbol, pattern in units.items():
            if re.fullmatch(pattern, word, re.IGNORECASE):
                return dimension, symbol
    return None, None


def dimension_of(word: str) -> str | None:
    """What is measured in `word`, if it is a unit."""
    return _find(word)[0]


def symbol_of(word: str) -> str | None:
    """ "mi" for "miles"."""
    return _find(word)[1]
