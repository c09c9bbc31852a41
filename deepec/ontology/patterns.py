"""A data frame's patterns, compiled when they are first needed and run under a time limit."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

import regex

from deepec.errors import DomainError
from deepec.ontology.backtracking import fewest_digits, longest_safe_text

T = TypeVar("T")
Span = tuple[int, int]

SECONDS_PER_PATTERN = 1.0
_SHOWN = 60


class RunawayPatternError(DomainError):
    """A pattern ran past its time limit."""


class Pattern:
    def __init__(self, text: str, attribute: str, *, ignore_case: bool) -> None:
        self.text = text
        self.attribute = attribute
        self._flags = regex.IGNORECASE if ignore_case else 0

    @cached_property
    def _compiled(self) -> regex.Pattern[str]:
        return regex.compile(self.text, self._flags)

    @cached_property
    def _safe_length(self) -> int:
        """Reading the clock takes longer than most searches, so those that cannot run away are not timed."""
        return longest_safe_text(self.text)

    @cached_property
    def fewest_digits(self) -> int:
        return fewest_digits(self.text)

    def occurs_in(self, text: str, start: int = 0, end: int | None = None) -> bool:
        if len(text) <= self._safe_length:
            return self._compiled.search(text, start, end, False) is not None
        try:
            return self._compiled.search(text, start, end, timeout=SECONDS_PER_PATTERN) is not None
        except TimeoutError:
            raise self._runaway() from None

    def spans(self, text: str, start: int = 0, end: int | None = None) -> list[Span]:
        if not self.occurs_in(text, start, end):
            return []  # the usual case, and much cheaper than starting an iterator
        limit = None if len(text) <= self._safe_length else SECONDS_PER_PATTERN
        return self._timed(lambda: [match.span() for match in self._compiled.finditer(text, start, end, timeout=limit)])

    def end_of_match(self, text: str, start: int) -> int | None:
        if len(text) <= self._safe_length:
            match = self._compiled.match(text, start, None, False)
        else:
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
