"""Choosing the searches of a crawl."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from urllib.parse import parse_qsl, urlsplit

from deepec.domain import Domain
from deepec.errors import DeepecError
from deepec.results import ResultPage
from deepec.surfacing.search import Search, fingerprints
from deepec.surfacing.search_forms import SearchForm, can_be_sent, find_search_forms

MOST_DRY_GUESSES = 30
MOST_FAILED_GUESSES = 3


class StartPageError(DeepecError):
    """The start page offers no way to do what was asked."""


class Plan:
    """The searches to make from a start page. Each is chosen when the one before it has ended."""

    def __init__(self, page: ResultPage, domain: Domain, queries: Sequence[str]) -> None:
        self.form = next(filter(can_be_sent, find_search_forms(page.document)), None)
        self._domain = domain
        self._on_start_page = fingerprints(page)
        self._form_is_usable = True
        self._searches = self._choose(page.document.url or "", page, queries)

    def next_search(self) -> Search | None:
        return next(self._searches, None)

    def stop_guessing(self) -> None:
        self._form_is_usable = False

    def _choose(self, url: str, page: ResultPage, queries: Sequence[str]) -> Iterator[Search]:
        if queries and self.form is None:
            raise StartPageError(f"{url}: no search form to type the query into")
        if any(queries) and self.form and not self.form.query_field:
            raise StartPageError(f"{url}: the search form has no box for keywords; crawl it without a query")
        if queries:
            return map(Search, dict.fromkeys(queries))
        if self.form and not _shows_own_query(url, self.form):
            return self._explore(self.form)
        if not page.blocks and not page.says_no_results:
            raise StartPageError("; ".join([f"{url}: no search form and no results", *page.warnings]))
        return iter([Search(None)])

    def _explore(self, form: SearchForm) -> Iterator[Search]:
        yield (empty := Search(""))
        # A site that refuses the empty search often shows its start page again.
        if empty.is_whole or empty.found - self._on_start_page:
            return
        found = set(self._on_start_page)
        if found and not empty.found:
            yield (listing := Search(None))
            if listing.is_whole:
                return
            found |= listing.found
        if form.query_field:
            yield from self._guess(found)

    def _guess(self, found: set[int]) -> Iterator[Search]:
        dry = failed = 0
        for term in known_terms(self._domain):
            if dry >= MOST_DRY_GUESSES or failed >= MOST_FAILED_GUESSES or not self._form_is_usable:
                return
            yield (search := Search(term, is_guess=True))
            dry = 0 if search.found - found else dry + 1
            failed = failed + 1 if search.failed else 0
            found |= search.found


def known_terms(domain: Domain) -> list[str]:
    """The known values of the mandatory attributes, taken from each in turn."""
    columns = map(domain.knowledge.values, domain.knowledge.mandatory)
    return list(dict.fromkeys(term for row in zip_longest(*columns) for term in row if term))


def _shows_own_query(url: str, form: SearchForm) -> bool:
    """Whether the start address is itself a search, which the user must have meant."""
    return any(name == form.query_field for name, _ in parse_qsl(urlsplit(url).query))
