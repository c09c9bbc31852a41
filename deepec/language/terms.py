"""Find known terms of one or more words in a text."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from deepec.language.text import TOKEN, fold, tokens

# A token this short may be the start of a term that is listed as one word: "CR-V" for "CRV".
_SHORT_TOKEN = 3


class Role(Enum):
    CONCEPT = auto()  # a phrase of a language's word list
    LABEL = auto()  # a name of an attribute
    VALUE = auto()  # a known value of an attribute
    WORD = auto()  # a word that values of an attribute contain, such as a surname


class Meaning(NamedTuple):
    """What a term stands for. `name` is a concept or an attribute; `parent` is the value that this one depends on."""

    role: Role
    name: str
    value: str = ""
    parent: str | None = None


class Term(NamedTuple):
    start: int
    end: int
    meanings: tuple[Meaning, ...]


class TermIndex:
    """Terms by their key, so that case, accents, punctuation and spacing do not matter."""

    def __init__(self, base: TermIndex | None = None) -> None:
        self._meanings: dict[str, tuple[Meaning, ...]] = dict(base._meanings) if base else {}
        self._beginnings: set[str] = set(base._beginnings) if base else set()

    def add(self, term: str, meaning: Meaning) -> None:
        spelling = ""
        for token in tokens(term):
            self._beginnings.add(spelling)
            spelling += token
        known = self._meanings.get(spelling, ())
        if spelling and meaning not in known:
            self._meanings[spelling] = (*known, meaning)

    def meanings(self, text: str) -> tuple[Meaning, ...]:
        """The meanings of `text` as a whole."""
        return self._meanings.get("".join(tokens(text)), ())

    def find(self, text: str) -> list[Term]:
        """Every term in `text`, overlapping ones too, in order of their starts and then of their ends."""
        meanings, beginnings = self._meanings, self._beginnings
        matches = list(TOKEN.finditer(fold(text)))
        words = [match[0] for match in matches]
        found = []
        for first, spelling in enumerate(words):
            last = first
            while True:
                if spelling in meanings:
                    found.append(Term(matches[first].start(), matches[last].end(), meanings[spelling]))
                last += 1
                if last == len(words):
                    break
                if spelling.isdigit() and words[last].isdigit() and text[matches[last].start() - 1] != "-":
                    break
                if spelling not in beginnings and (len(spelling) > _SHORT_TOKEN or len(words[last]) > 1):
                    break
                spelling += words[last]
        return found
