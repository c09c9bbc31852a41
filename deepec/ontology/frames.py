"""Data frames, compiled and matched against text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import regex

from deepec.errors import DomainError
from deepec.language.numbers import WORD_END
from deepec.ontology.model import Attribute, Constant

SECONDS_PER_PATTERN = 1.0


class Found(NamedTuple):
    """A value that a constant of `attribute` matched."""

    attribute: str
    start: int
    end: int
    value: str


class FrameMatcher:
    def __init__(self, attribute: Attribute) -> None:
        frame = attribute.frame
        self.attribute = attribute
        self._flags = regex.IGNORECASE if frame.ignore_case else 0
        self._constants = [
            (constant, self._compile(constant.extract), self._compile(constant.context) if constant.context else None)
            for constant in frame.constants
        ]
        self._keywords = _any_of(frame.keywords)
        self._exclusions = _any_of(frame.exclusions)
        self._units = [
            (unit.name, regex.compile(rf"\+?[ -]?(?:{unit.pattern}){WORD_END}", regex.IGNORECASE))
            for unit in frame.units
        ]

    def _compile(self, pattern: str) -> regex.Pattern[str]:
        return regex.compile(pattern, self._flags)

    def values(self, text: str) -> Iterator[Found]:
        for constant, extract, context in self._constants:
            if context is None:
                matches = self._all(extract, text, 0, len(text))
            else:
                spans = self._all(context, text, 0, len(text))
                matches = [match for span in spans for match in self._all(extract, text, *span.span())[:1]]
            for match in matches:
                if match[0].strip():
                    yield Found(self.attribute.name, *match.span(), self._substituted(match[0], constant))

    def unit_at(self, text: str, position: int) -> tuple[str, int] | None:
        """The name and the end of the unit that follows a number."""
        for name, pattern in self._units:
            if match := pattern.match(text, position):
                return name, match.end()
        return None

    def has_keyword(self, text: str) -> bool:
        return self._keywords is not None and bool(self._all(self._keywords, text, 0, len(text)))

    def is_excluded_by(self, text: str) -> bool:
        return self._exclusions is not None and bool(self._all(self._exclusions, text, 0, len(text)))

    def _all(self, pattern: regex.Pattern[str], text: str, start: int, end: int) -> list[regex.Match[str]]:
        try:
            if not pattern.search(text, start, end, timeout=SECONDS_PER_PATTERN):
                return []  # the usual case, and much cheaper than starting an iterator
            return list(pattern.finditer(text, start, end, timeout=SECONDS_PER_PATTERN))
        except TimeoutError:
            problem = f'the pattern "{pattern.pattern[:60]}" of {self.attribute.name} ran past its time limit'
            raise DomainError(problem) from None

    def _substituted(self, value: str, constant: Constant) -> str:
        for old, new in constant.substitutions:
            value = regex.sub(old, new, value, flags=self._flags, timeout=SECONDS_PER_PATTERN)
        return value.strip()


def _any_of(patterns: Iterable[str]) -> regex.Pattern[str] | None:
    joined = "|".join(f"(?:{pattern})" for pattern in patterns)
    return regex.compile(joined, regex.IGNORECASE) if joined else None
