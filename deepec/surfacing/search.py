"""One query's way through its result pages."""

from __future__ import annotations

from dataclasses import dataclass, field

from deepec.results import ResultPage
from deepec.surfacing.paging import Paging

MOST_BARREN_PAGES = 3


def fingerprints(page: ResultPage) -> set[int]:
    """A number for each result. Spaces are left out, since highlighting the query splits words."""
    return {hash("".join("".join(block.text).split())) for block in page.blocks}


@dataclass
class Search:
    """The `query` None stands for the list that the start page shows without being asked."""

    query: str | None
    is_guess: bool = False
    found: set[int] = field(default_factory=set)
    pages: int = 0
    stated_total: int | None = None
    says_no_results: bool = False
    failed: bool = False
    _visited: set[str] = field(default_factory=set)
    _later_urls: tuple[str, ...] = ()
    _barren_pages: int = 0

    def __str__(self) -> str:
        if self.query is None:
            return "the start page's list"
        return f"the search for {self.query!r}" if self.query else "the empty search"

    @property
    def is_whole(self) -> bool:
        """Whether as many results came out as the site stated."""
        return bool(self.found and self.stated_total and len(self.found) >= self.stated_total)

    def is_let_down_by(self, page: ResultPage) -> bool:
        """Whether earlier pages promised more results, and this one neither has nor denies them."""
        return bool(self.found) and not (self.is_whole or page.blocks or page.says_no_results)

    def read(self, url: str, page: ResultPage, paging: Paging) -> str | None:
        """Take in a result page, and give the address of the page to read next."""
        results = fingerprints(page)
        repeats = bool(results) and results <= self.found
        if not self.pages:
            self.stated_total = page.stated_total
            self.says_no_results = not results and (page.says_no_results or page.stated_total == 0)
        self.pages += 1
        self.found |= results
        self._visited.add(url)
        self._later_urls = paging.later_urls
        self._barren_pages = 0 if results else self._barren_pages + 1
        if repeats or (not results and page.says_no_results):
            return None
        return self._first_unvisited([paging.next_url] if paging.next_url else [])

    def skip_page(self) -> str | None:
        """Give up the page that was due, and give the address of a later one if the pager showed any."""
        self.failed = True
        self._barren_pages += 1
        # The first of the later pages is the one that was due, perhaps under another address.
        self._later_urls = self._later_urls[1:]
        return self._first_unvisited(list(self._later_urls))

    def _first_unvisited(self, urls: list[str]) -> str | None:
        url = next((url for url in urls if url not in self._visited), None)
        if url is None or self._barren_pages >= MOST_BARREN_PAGES:
            return None
        self._visited.add(url)
        return url
