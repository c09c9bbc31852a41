"""Finding the way to the next page of results: a link, a button, a post-back or a "load more"."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple
from urllib.parse import parse_qsl, urldefrag, urlsplit

from lxml.etree import _Element

from deepec.language.vocabulary import concepts_of
from deepec.page.document import Document
from deepec.surfacing.conventions import CONVENTIONS
from deepec.surfacing.hints import captions, concepts_among, face_of, is_hidden, markup_words
from deepec.surfacing.page_numbers import later_page_links
from deepec.surfacing.safety import is_harmless
from deepec.surfacing.submission import Submission
from deepec.surfacing.targets import Targets, is_clickable

WEIGHTS = {
    "has rel=next": 4.0,
    "says next": 3.0,
    "says older": 3.0,
    "has the next number": 3.0,
    "says next among other words": 1.5,
    "says load more": 1.5,
    "speaks of more results": 1.5,
    "its markup says next": 1.5,
    "its markup says load more": 1.5,
    "is an arrow": 1.5,
    "is a double arrow": 1.0,
    "is in a pager": 1.0,
    "stays on this path": 1.0,
    "its address has a page number": 0.5,
    "comes after the results": 1.0,
    "is in a carousel": -4.0,
    "is in a filter": -2.0,
}
THRESHOLD = 3.0
LONGEST_CAPTION = 40
MOST_WORDS = 2
_TEXTS_AFTER_THE_RESULTS = 60


class Turn(NamedTuple):
    """An element that turns the page. `request` is None when only its script knows how."""

    element: _Element
    request: Submission | None


@dataclass(frozen=True)
class Paging:
    """`onward` leads further into the list. `later` are the numbered pages, which lead past one that fails."""

    onward: Turn | None = None
    later: tuple[Turn, ...] = ()
    next_url: str | None = None


def find_paging(document: Document, records: list[_Element] | None = None) -> Paging:
    """`records` are the elements of the results, if they are known. No pager is inside one."""
    targets, here = Targets(document), document.url or ""
    inside = {each for record in records or () for each in record.iter()}
    near_end = _after(records[-1]) if records else set()
    later = [
        turn for each in later_page_links(document.root) if each not in inside and (turn := _turn(each, targets, here))
    ]
    evidence: defaultdict[object, set[str]] = defaultdict(set)
    turns: dict[object, Turn] = {}
    for element, signs in _signed(document, later):
        if element not in inside and (turn := _turn(element, targets, here)):
            way = turn.request or element
            if way not in turns or turns[way].element.tag == "link":
                turns[way] = turn
            evidence[way] |= (
                signs | _signs_of_paging(turn, here) | ({"comes after the results"} if element in near_end else set())
            )
    scores = {way: sum(WEIGHTS[sign] for sign in signs) for way, signs in evidence.items()}
    passing = [way for way in scores if scores[way] >= THRESHOLD]
    best = max(passing, key=lambda way: (turns[way].request is not None, scores[way]), default=None)
    onward = None if best is None else turns[best]
    is_archive = not _is_a_search(here) and (
        best is None or evidence[best] & {"says older", "its markup says next"} == {"says older"}
    )
    next_url = _newer(document, targets) if is_archive else targets.link(onward.element) if onward else None
    return Paging(onward, tuple(later), next_url)


def _is_a_search(url: str) -> bool:
    names = (name for name, _ in parse_qsl(urlsplit(url).query))
    return bool(CONVENTIONS["search_markup"].search(url)) or any(map(CONVENTIONS["query_name"].fullmatch, names))


def _newer(document: Document, targets: Targets) -> str | None:
    """A blog's archive is in the order of time, so its next page is the newer one. A crawl goes on to the older."""
    links = (link for link in document.root.iter("a") if "newer_page" in concepts_of(face_of(link)[:LONGEST_CAPTION]))
    return next(filter(None, map(targets.link, links)), None)


def _after(last_record: _Element) -> set[_Element]:
    """The elements that closely follow the results."""
    following = (
        inner for each in (last_record, *last_record.iterancestors()) for s in each.itersiblings() for inner in s.iter()
    )
    return set(islice(following, _TEXTS_AFTER_THE_RESULTS))


def _signed(document: Document, later: list[Turn]) -> Iterator[tuple[_Element, set[str]]]:
    for element in document.root.iter("*"):
        if (element.tag == "link" or is_clickable(element)) and (signs := _signs_of_next(element)):
            yield element, signs
    for turn in later[:1]:
        yield turn.element, {"has the next number"}


def _turn(element: _Element, targets: Targets, here: str) -> Turn | None:
    """None for an element that does not work, leads back here, or does more than turn the page."""
    if _is_disabled(element) or targets.is_forbidden(element):
        return None
    request = targets.of(element)
    if request is None:
        is_scripted = element.get("href", "#").strip().lower().startswith(("#", "javascript:")) or not element.get(
            "href"
        )
        return Turn(element, None) if element.tag != "link" and is_scripted and not is_hidden(element) else None
    stays = request.method == "GET" and request.url == urldefrag(here).url and element.tag != "button"
    return None if stays or not is_harmless(request.url) else Turn(element, request)


def _with_ancestors(element: _Element, count: int) -> list[_Element]:
    return [element, *islice(element.iterancestors(), count)]


def _is_disabled(element: _Element) -> bool:
    return "disabled" in element.attrib or any(
        "disabled" in markup_words(each, "class").split() or each.get("aria-disabled") == "true"
        for each in _with_ancestors(element, 1)
        if ":" not in each.get("class", "")  # "disabled:opacity-50" is a style for when it is
    )


def _signs_of_next(element: _Element) -> set[str]:
    face = face_of(element)
    texts = [text for text in (face, *captions(element)) if 0 < len(text) <= LONGEST_CAPTION]
    wordings = ["".join(each for each in text if not each.isdigit()) for text in texts]  # "Next 20"
    whole, within = frozenset().union(*map(concepts_of, wordings)), concepts_among(wordings)
    marked = [*islice(element.iter("*"), 3), *islice(element.iterancestors("li", "span", "td", "div"), 1)]
    markup = " ".join(
        markup_words(each, "class", "id", *["name", "src"] * (each.tag in ("input", "img"))) for each in marked
    )
    marked_next, marked_last = (bool(CONVENTIONS[name].search(markup)) for name in ("next_markup", "last_markup"))
    if whole & {"previous_page", "newer_page"} or (marked_last and not marked_next and "next_page" not in whole):
        return set()
    signs = {
        "has rel=next": "next" in element.get("rel", "").lower().split(),
        "says next": "next_page" in whole,
        "says older": "older_page" in whole,
        "says next among other words": "next_page" not in whole and "next_page" in within,
        "says load more": "load_more" in within,
        "speaks of more results": "load_more" in within and bool(within & {"results", "loading"}),
        "its markup says next": marked_next and len(face.split()) <= MOST_WORDS,
        "its markup says load more": bool(CONVENTIONS["load_more_markup"].search(markup))
        and len(face) <= LONGEST_CAPTION,
        "is an arrow": bool(CONVENTIONS["arrow"].fullmatch(face)),
        "is a double arrow": bool(CONVENTIONS["double_arrow"].fullmatch(face)),
    }
    return {sign for sign, holds in signs.items() if holds}


def _signs_of_paging(turn: Turn, here: str) -> set[str]:
    around = " ".join(markup_words(each, "class", "id", "aria-label") for each in _with_ancestors(turn.element, 4))
    url = turn.request.url if turn.request else here
    signs = {
        "is in a pager": bool(CONVENTIONS["pager_markup"].search(around)),
        "stays on this path": _path_without_numbers(url) == _path_without_numbers(here),
        "its address has a page number": turn.request is not None and bool(CONVENTIONS["page_in_address"].search(url)),
        "is in a carousel": turn.request is None and bool(CONVENTIONS["carousel_markup"].search(around)),
        "is in a filter": turn.request is None and bool(CONVENTIONS["filter_markup"].search(around)),
    }
    return {sign for sign, holds in signs.items() if holds}


def _path_without_numbers(url: str) -> str:
    return CONVENTIONS["page_in_path"].sub("", urlsplit(url).path).rstrip("/")
