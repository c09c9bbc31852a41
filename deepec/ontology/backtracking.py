"""How far a pattern could backtrack at the very worst. Where that is not far, it needs no time limit."""

from __future__ import annotations

import re
from math import inf

_PART = re.compile(
    r"""(?P<repeat>[*+?]|\{\d{1,4}(?:,\d{0,4})?\})[?+]?
      | (?P<opening>\((?:\?(?:[:=!>]|<[=!]|P?<\w+>)|(?![?*])))
      | (?P<unknown>[({]|\\[\dg]|\[[^\]]*\[:)
      | \\[pP]\{\w+\} | \\. | \[\^?\]?(?:\\.|[^\]\\])*\] | .""",
    re.VERBOSE | re.DOTALL,
)
_LENGTHS = (400, 100, 25)
_MOST_WAYS = 2_000_000


def longest_safe_text(pattern: str) -> int:
    """The length up to which no text can keep a search for `pattern` busy, or -1. `pattern` must be valid."""
    return next((length for length in _LENGTHS if length * _ways(pattern, length) <= _MOST_WAYS), -1)


def _ways(pattern: str, length: int) -> float:
    """At most how many ways there are to try `pattern` at one place. Infinite for flags, recursion and the like."""
    # Of the open group: the ways of its earlier alternatives, of this one before its last part, and of that part.
    earlier, before, last = 0.0, 1.0, 1.0
    outer: list[tuple[float, float]] = []
    for part in _PART.finditer(pattern):
        if part["unknown"] or (part[0] == ")" and not outer):
            return inf
        if part["repeat"]:
            last = _repeated(last, part["repeat"], length)
        elif part["opening"]:
            outer.append((earlier, before * last))
            earlier, before, last = 0.0, 1.0, 1.0
        elif part[0] == ")":
            last = earlier + before * last
            earlier, before = outer.pop()
        elif part[0] == "|":
            earlier, before, last = earlier + before * last, 1.0, 1.0
        else:
            before, last = before * last, 1.0
    return earlier + before * last


def _repeated(ways: float, repeat: str, length: int) -> float:
    bounds = {"*": "0,", "+": "1,", "?": "0,1"}.get(repeat, repeat.strip("{}")).split(",")
    fewest = int(bounds[0])
    most = int(bounds[-1]) if bounds[-1] else max(fewest, length)
    try:
        return most - fewest + 1 if ways == 1 else sum(ways**times for times in range(fewest, most + 1))
    except OverflowError:
        return inf
