"""A data frame's patterns, compiled when they are first needed and run under a time limit."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

import regex

from deepec.errors import RunawayPatternError

T = TypeVar("T")
Span = tuple[int, int]

SECONDS_PER_PATTERN = 1.0
_SHOWN = 60


class Pattern:
    def __init__(self, text: str, attribute: str, *, ignore_case: bool) -> None:
        self.text = text
        self.attribute = attribute
        self._flags = regex.IGNORECASE if ignore_case else 0

    @cached_property
    def _compiled(self) -> regex.Pattern[str]:
        return regex.compile(self.text, self._flags)

    def spans(self, text: str, start: int = 0, end: int | None = None) -> list[Span]:
        pattern = self._compiled
        try:
            if not pattern.search(text, start, end, timeout=SECONDS_PER_PATTERN):
                return []  # the usual case, and much cheaper than starting an iterator
            return [match.span() for match in pattern.finditer(text, start, end, timeout=SECONDS_PER_PATTERN)]
        except TimeoutError:
            raise self._runaway() from None

    def end_of_match(self, text: str, start: int) -> int | None:
        match = self._timed(lambda: self._compiled.match(text, start, timeout=SECONDS_PER_PATTERN))
        return match.end() if match else None

    def fits(self, text: str) -> bool:
        return bool(self._timed(lambda: self._compiled.fullmatch(text, timeout=SECONDS_PER_PATTERN)))

    def replace(self, text: str, replacement: str) -> str:
        return self._timed(lambda: self._compiled.sub(replacement, text, timeout=SECONDS_PER_PATTERN))

    def _timed(self, run: Callable[[], T]) -> T:
        try:
            return run()
        except TimeoutError:
            raise self._runaway() from None

    def _runaway(self) -> RunawayPatternError:
        return RunawayPatternError(f"the pattern {shown(self.text)} of {self.attribute} ran past its time limit")


def shown(pattern: str) -> str:
    return f'"{pattern[:_SHOWN]}{"…" * (len(pattern) > _SHOWN)}"'
