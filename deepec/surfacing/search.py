"""One search's way through its result pages."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from deepec.language.vocabulary import concepts_in
from deepec.page.outline import TEXT
from deepec.records.record import Record
from deepec.results import ResultPage
from deepec.surfacing.moves import HANDLE, Action, Move, Refusal, Steps, Visit
from deepec.surfacing.paging import Paging, Turn, find_paging
from deepec.surfacing.scripts import may_scroll_on
from deepec.surfacing.session import Session

MOST_BARREN_PAGES = 3
BROKEN_PROMISE = "the pager led here, but the page has no records, and no word that there are none"
_LONGEST_NOTICE = 160


@dataclass(eq=False)
class Search:
    """`name` says which it is, to the user."""

    name: str
    answers: dict[str, str] = field(default_factory=dict)
    is_everything: bool = False  # its total is the run's
    records: dict[Hashable, Record] = field(default_factory=dict)
    first: ResultPage | None = None
    opening: frozenset[Hashable] = frozenset()  # the records of its first page
    pages: int = 0
    new: int = 0  # records that the run had not had
    dry_pages: int = 0  # in a row, without such a record
    stated_total: int | None = None
    says_no_results: bool = False
    says_capped: bool = False
    refusal: Refusal | None = None  # of the search itself
    has_gaps: bool = False
    was_left: bool = False  # before its end

    @property
    def is_whole(self) -> bool:
        """Whether as many results came out as the site stated."""
        return bool(self.stated_total and len(self.records) >= self.stated_total and not self.says_capped)

    @property
    def is_silent(self) -> bool:
        """Whether the answer neither had results nor denied them."""
        return not self.records and not self.says_no_results and self.refusal is None


Patience = Callable[[Search], bool]


def to_the_end(_search: Search) -> bool:
    return True


class Reader:
    """Reads one search. `goes_on` may leave it early."""

    def __init__(self, session: Session, search: Search, goes_on: Patience = to_the_end) -> None:
        self._session = session
        self._search = search
        self._goes_on = goes_on
        self._tried: set[object] = set()
        self._later: list[Move] = []
        self._barren = 0

    def ask(self, move: Move) -> Steps[None]:
        """A refusal of the search itself is left in it, for the caller to judge."""
        self._session.searches += 1
        self._tried.add(move.request)
        try:
            visit = yield from self._session.go(move)
        except Refusal as refusal:
            self._search.says_no_results = (
                refusal.page is not None and refusal.page.says_no_results and (refusal.status or 0) < 500
            )
            self._search.refusal = None if self._search.says_no_results else refusal
            return
        yield from self.read(visit, is_answer=True)

    def read(self, visit: Visit, *, is_answer: bool = False) -> Steps[None]:
        move = yield from self._take(visit, is_answer=is_answer)
        while move and self._barren < MOST_BARREN_PAGES:
            if not self._goes_on(self._search):
                self._search.was_left = True
                return
            try:
                visit = yield from self._session.go(move)
            except Refusal as refusal:
                move = self._skip(refusal)
            else:
                move = yield from self._take(visit, is_answer=False)

    def _take(self, visit: Visit, *, is_answer: bool) -> Steps[Move | None]:
        """Take in a page, and give the move to the next."""
        session, search = self._session, self._search
        page = session.site.results_of(visit, is_answer=is_answer)
        own = [node.element for block in page.blocks if page.source is page for node in block.nodes if node.tag != TEXT]
        paging = find_paging(page.document, own)
        session.site.learn(page, is_proven=is_answer or bool(page.stated_total or paging.onward))
        if not search.pages:
            search.first, search.stated_total, search.says_no_results = page, page.stated_total, page.says_no_results
        if not page.blocks and not page.says_no_results:
            if visit.was_redirected or search.records:
                session.stop_at_login(page)
            if search.records and not search.is_whole:
                self._fail(f"{page.document.url}: {BROKEN_PROMISE}")
        if search.is_everything and page.blocks and page.stated_total:
            session.stated_total = max(page.stated_total, (session.stated_total or 0) * (not search.pages))
        before, had = len(session.found), len(search.records)
        records = yield from session.store(page)
        self._count(records, len(session.found) - before, page)
        if (records and len(search.records) == had) or page.says_no_results or (search.is_whole and not paging.onward):
            return None  # a page that only repeats is the end
        return self._onward(page, paging) if records or search.records or paging.onward else None

    def _count(self, records: dict[Hashable, Record], new: int, page: ResultPage) -> None:
        search = self._search
        search.opening = search.opening if search.pages else frozenset(records)
        search.pages += 1
        search.records |= records
        search.new += new
        search.dry_pages = 0 if new else search.dry_pages + 1
        search.stated_total = (
            page.stated_total
            if search.stated_total and page.stated_total and page.stated_total > len(records)
            else search.stated_total
        )
        search.says_capped = bool(records) and (search.says_capped or _says_capped(page))
        self._barren = 0 if records else self._barren + 1

    def _onward(self, page: ResultPage, paging: Paging) -> Move | None:
        session, search = self._session, self._search
        if paging.onward is None and not page.blocks:
            return self._next_later()
        self._later = [
            move
            for turn in paging.later
            if turn.request and not session.in_browser and (move := self._move(turn, page))
        ]
        is_short = search.stated_total is None or len(search.records) < search.stated_total
        if paging.onward and (paging.onward.request or session.in_browser):
            return self._untried(self._move(paging.onward, page))
        if session.in_browser:
            return (
                Move(actions=(Action("scroll"),), referrer=page.document.url)
                if is_short and not search.says_capped
                else None
            )
        if is_short and page.blocks and (paging.onward or (search.pages == 1 and may_scroll_on(page.document))):
            raise session.needs_scripts("its further results")
        return None

    def _move(self, turn: Turn, page: ResultPage) -> Move | None:
        url, handle = page.document.url, turn.element.get(HANDLE)
        if self._session.in_browser and handle:
            return Move(actions=(Action("click", handle),), referrer=url)
        return Move(turn.request, referrer=url, encoding=page.document.encoding) if turn.request else None

    def _untried(self, move: Move | None) -> Move | None:
        """A link is followed once. A button may be pressed again, since the site may count the pages itself."""
        if move and move.request and move.request.method == "GET":
            if move.request in self._tried and self._search.dry_pages:
                return None
            self._tried.add(move.request)
        return move

    def _fail(self, problem: str) -> None:
        self._session.problem(problem)
        self._search.has_gaps = True

    def _skip(self, refusal: Refusal) -> Move | None:
        """Give up the page that was due, and go on with a later one if the pager showed any."""
        search = self._search
        if search.is_whole or (refusal.status == 404 and search.stated_total is None and not self._later):
            return None  # a "next" link on the last page
        self._fail(str(refusal))
        self._barren += 1
        return None if refusal.is_barred else self._next_later()

    def _next_later(self) -> Move | None:
        # The first of the later pages is the one that was due, perhaps under another address.
        self._later = self._later[1:]
        return self._later[0] if self._later else None


def _says_capped(page: ResultPage) -> bool:
    """ "Only the first 100 are shown", "500+ results"."""
    leaves, blocks = page.marked.leaves, page.blocks
    around = leaves[max(0, blocks[0].start - 15) : blocks[0].start] + leaves[blocks[-1].end : blocks[-1].end + 15]
    texts = [leaf.text for leaf in around if len(leaf.text) <= _LONGEST_NOTICE] if page.source is page else []
    is_open = (
        any(map(str.isdigit, text.partition("+")[0][-1:])) and "+" in text and "results" in concepts_in(text)
        for text in texts
    )
    return any(is_open) or any("capped" in concepts_in("".join(c for c in text if not c.isdigit())) for text in texts)
