"""What the name of a column or an attribute says that it holds: VAL_PRECO and unitPrice are both prices."""

from __future__ import annotations

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from deepec.language.text import key

_HUMP = re.compile(r"(?<=[a-zß-ÿ])(?=[A-ZÀ-Þ])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_WORD = re.compile(r"[^\W_]+")
_SHORTEST_HALF = 4
_SHORTEST_ENDING = 5  # of a compound written as one word: "Verkaufspreis"


@dataclass(frozen=True, eq=False)
class Notion:
    """A section of notions.toml, which explains the fields."""

    name: str
    kind: str
    labels: tuple[str, ...]
    weak: bool = False
    units: str | None = None
    pattern: str | None = None
    words: str = ""
    in_heading: bool = False
    labelled: bool = False
    periodic: bool = False


class Reading(NamedTuple):
    """`is_whole` is false when the name says more: a list price is not just the price."""

    notion: Notion
    is_whole: bool


class _Lexicon(NamedTuple):
    affixes: frozenset[str]
    notions: dict[str, Notion]
    names: dict[str, tuple[Notion, bool]]  # by key, with whether the name is English


def _listed(text: str) -> list[str]:
    return [" ".join(name.split()) for name in text.split(",") if name.strip()]


@cache
def _lexicon() -> _Lexicon:
    sections: dict[str, Any] = tomllib.loads(Path(__file__).with_name("notions.toml").read_text("utf-8"))
    lexicon = _Lexicon(frozenset(_listed(sections.pop("affixes"))), {}, {})
    for name, section in sections.items():
        english, others, columns = (_listed(section.pop(part, "")) for part in ("english", "others", "columns"))
        notion = lexicon.notions[name] = Notion(name, labels=(*english, *others), **section)
        for spelling in (*english, *columns, *others):
            lexicon.names.setdefault(key(spelling), (notion, spelling not in others))
    return lexicon


def notion_named(name: str) -> Notion:
    return _lexicon().notions[name]


def name_words(name: str) -> list[str]:
    """The words of an identifier, in lower case."""
    return _WORD.findall(_HUMP.sub(" ", name).lower())


def plain_words(name: str) -> list[str]:
    """The words of an identifier, without the abbreviations that open or close it: DES_EDITORA is "editora"."""
    words, affixes = name_words(name), _lexicon().affixes
    kept = [place for place, word in enumerate(words) if word not in affixes]
    return words[kept[0] : kept[-1] + 1] if kept else words


def readings_of(name: str) -> list[Reading]:
    """The notions that an identifier may stand for, the likeliest first."""
    words = [part for word in name_words(name) for part in _halves(word)]
    found = _phrases_in(words) or _endings_of(words)
    is_telling = any(not notion.weak for notion, _, _ in found)
    idle = {first for notion, first, _ in found if notion.weak and is_telling}
    idle |= {place for place, word in enumerate(words) if word in _lexicon().affixes or word.isdigit()}
    readings = {
        notion: Reading(notion, all(first <= place < last or place in idle for place in range(len(words))))
        for notion, first, last in reversed(found)
    }
    return [readings[notion] for notion in dict.fromkeys(notion for notion, _, _ in found)]


def _halves(word: str) -> list[str]:
    """Two known names run together, as in AUTORNOME."""
    names = _lexicon().names
    cuts = () if key(word) in names else range(_SHORTEST_HALF, len(word) - _SHORTEST_HALF + 1)
    return next(
        ([word[:cut], word[cut:]] for cut in cuts if key(word[:cut]) in names and key(word[cut:]) in names), [word]
    )


def _phrases_in(words: list[str]) -> list[tuple[Notion, int, int]]:
    ranked = []
    for first in range(len(words)):
        for last in range(first + 1, len(words) + 1):
            spelling = key("".join(words[first:last]))
            spellings = (spelling, spelling.rstrip("0123456789"), spelling.removesuffix("s"), f"{spelling}s")
            if known := next(filter(None, map(_lexicon().names.get, spellings)), None):
                notion, is_english = known
                distance_from_head = len(words) - last if is_english else first
                ranked.append(((first - last, notion.weak, distance_from_head), (notion, first, last)))
    return [phrase for _, phrase in sorted(ranked, key=lambda pair: pair[0])]


def _endings_of(words: list[str]) -> list[tuple[Notion, int, int]]:
    """The end of a compound covers no word whole, so its span is empty."""
    spelling = key("".join(words))
    endings = (_lexicon().names.get(spelling[start:]) for start in range(2, len(spelling) - _SHORTEST_ENDING + 1))
    return [(known[0], 0, 0) for known in endings if known][:1]
