"""Finding the link to the next page of results."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from urllib.parse import urldefrag, urlsplit

from lxml.etree import _Element

from deepec.language.vocabulary import concepts_of
from deepec.page.document import Document
from deepec.surfacing.conventions import CONVENTIONS
from deepec.surfacing.hints import captions, concepts_among, markup_words, text_of
from deepec.surfacing.page_numbers import later_page_links

WEIGHTS = {
    "has rel=next": 4.0,
    "says next": 3.0,
    "has the next number": 3.0,
    "says next among other words": 1.5,
    "says load more": 1.5,
    "its markup says next": 1.5,
    "is an arrow": 1.5,
    "is a double arrow": 1.0,
    "is in a pager": 1.0,
    "stays on this path": 1.0,
    "its address has a page number": 0.5,
}
THRESHOLD = 3.0
LONGEST_CAPTION = 30
MOST_WORDS = 2


@dataclass(frozen=True)
class Paging:
    """`later_urls` are the numbered pages after this one, which lead past a page that fails."""

    next_url: str | None
    later_urls: tuple[str, ...]


def find_paging(document: Document) -> Paging:
    links = dict(_links(document))
    later = [links[link] for link in later_page_links(document.root) if link in links]
    evidence: dict[str, set[str]] = defaultdict(set)
    for link, url in links.items():
        if signs := _signs_of_next(link):
            evidence[url] |= signs | _signs_of_paging(link, url, document.url or "")
    if later:
        evidence[later[0]].add("has the next number")
    scores = {url: sum(WEIGHTS[sign] for sign in signs) for url, signs in evidence.items()}
    best = max((url for url in scores if scores[url] >= THRESHOLD), key=scores.__getitem__, default=None)
    return Paging(best, tuple(later))


def _links(document: Document) -> Iterator[tuple[_Element, str]]:
    """The working links that lead away from this page."""
    here = urldefrag(document.url or "").url
    for link in document.root.iter("a", "link"):
        href = link.get("href", "").strip().partition("#")[0]
        url = document.resolve(href) if href else None
        if url and url != here and not _is_disabled(link):
            yield link, url


def _with_ancestors(link: _Element, count: int) -> list[_Element]:
    return [link, *islice(link.iterancestors(), count)]


def _is_disabled(link: _Element) -> bool:
    return any(
        "disabled" in each.get("class", "").split() or each.get("aria-disabled") == "true"
        for each in _with_ancestors(link, 1)
    )


def _signs_of_next(link: _Element) -> set[str]:
    texts = [text for text in captions(link) if len(text) <= LONGEST_CAPTION]
    whole = frozenset().union(*map(concepts_of, texts))
    marked = [*islice(link.iter("*"), 3), *islice(link.iterancestors("li", "span", "td", "div"), 1)]
    markup = " ".join(markup_words(each, "class", "id") for each in marked)
    marked_next, marked_last = (bool(CONVENTIONS[name].search(markup)) for name in ("next_markup", "last_markup"))
    if "previous_page" in whole or (marked_last and not marked_next and "next_page" not in whole):
        return set()
    signs = {
        "has rel=next": "next" in link.get("rel", "").lower().split(),
        "says next": "next_page" in whole,
        "says next among other words": "next_page" not in whole and "next_page" in concepts_among(texts),
        "says load more": "load_more" in whole,
        "its markup says next": marked_next and len(text_of(link).split()) <= MOST_WORDS,
        "is an arrow": bool(CONVENTIONS["arrow"].fullmatch(text_of(link))),
        "is a double arrow": bool(CONVENTIONS["double_arrow"].fullmatch(text_of(link))),
    }
    return {sign for sign, holds in signs.items() if holds}


def _signs_of_paging(link: _Element, url: str, here: str) -> set[str]:
    surroundings = " ".join(markup_words(each, "class", "id", "aria-label") for each in _with_ancestors(link, 4))
    signs = {
        "is in a pager": bool(CONVENTIONS["pager_markup"].search(surroundings)),
        "stays on this path": _path_without_numbers(url) == _path_without_numbers(here),
        "its address has a page number": bool(CONVENTIONS["page_in_address"].search(url)),
    }
    return {sign for sign, holds in signs.items() if holds}


def _path_without_numbers(url: str) -> str:
    return CONVENTIONS["page_in_path"].sub("", urlsplit(url).path).rstrip("/")
