"""Text reduced to what matters for comparing it: no case, accents or punctuation."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# These scripts put no spaces between words, so each character counts as one.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uff66-\uff9f"
TOKEN = re.compile(rf"[{UNSPACED}]|\d+|[^\W\d_{UNSPACED}]+")
_ASCII_TOKEN = re.compile("[a-z]+|[0-9]+")
HAS_UNSPACED = re.compile(f"[{UNSPACED}]")
LETTER = re.compile(r"[^\W\d_]")
LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_MOSTLY_ASCII = 0.85  # then the other characters are quicker to fold one by one
_UNDECOMPOSED = {"ł": "l", "ø": "o", "đ": "d", "ı": "i", "ß": "s", "ς": "σ"}


class _Folding(dict[int, str]):
    """A table for `str.translate`, filled as characters turn up. It maps one to one, so offsets survive."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        if character.isalnum() and not HAS_UNSPACED.match(character):
            character = unicodedata.normalize("NFKD", character)[0].lower()[0]
        self[code] = folded = _UNDECOMPOSED.get(character, character)
        return folded


_FOLDING = _Folding()


def fold(text: str) -> str:
    """Lower-case `text` and drop its accents, keeping every character at its offset."""
    return text.lower() if text.isascii() else _fold_foreign(text)


@lru_cache(maxsize=256)  # a text is folded several times in a row
def _fold_foreign(text: str) -> str:
    if len(text.encode("ascii", "ignore")) < _MOSTLY_ASCII * len(text):
        return text.translate(_FOLDING)
    return _NOT_ASCII.sub(lambda found: _FOLDING[ord(found[0])], text).lower()


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for any of `phrases`. The longest come first, so that none is cut short by its own beginning."""
    return "|".join(map(re.escape, sorted(set(phrases), key=lambda phrase: (-len(phrase), phrase))))


def tokens(text: str) -> list[str]:
    """The folded runs of letters and of digits in `text`."""
    return _ASCII_TOKEN.findall(text.lower()) if text.isascii() else TOKEN.findall(fold(text))


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """One spelling for all the ways to write a term: "CR-V", "cr v" and "CRV" share a key."""
    return "".join(tokens(text))
