"""One search's way through its result pages."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import replace

from deepec.page.outline import TEXT
from deepec.records.record import Record
from deepec.results import ResultPage
from deepec.surfacing.caps import says_capped, says_more_pages
from deepec.surfacing.moves import HANDLE, Action, Ended, Ending, Move, Refusal, Steps, Visit
from deepec.surfacing.page_numbers import address_after
from deepec.surfacing.paging import Paging, Turn, find_paging
from deepec.surfacing.places import stands_alone
from deepec.surfacing.scripts import may_scroll_on
from deepec.surfacing.search import Search
from deepec.surfacing.session import MOST_PAGES, Session
from deepec.surfacing.submission import Submission
from deepec.surfacing.template import FULL_PAGE

MOST_BARREN_PAGES = 3
_SCROLLS_ON_TRIAL = 2
BROKEN_PROMISE = "the pager led here, but the page has no records, and no word that there are none"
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
        self._has_scrolled = False
        self._last_values: list[object] = []
        self._asked: Move | None = None
        self._first_step = 0  # a list is reached from the start page
        session.subject, session.is_turning = f"{search.name} {search.answers}", False

    def ask(self, move: Move) -> Steps[None]:
        """A refusal of the search itself is left in it, for the caller to judge."""
        self._session.searches += 1
        self._asked, self._first_step = move, self._session.requests
        self._session.held_since = self._first_step if self._session.in_browser else None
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
            self._stop_at_endless_pages()
            self._session.is_turning = True
            try:
                visit = yield from self._session.go(move)
            except Refusal as refusal:
                move = self._skip(refusal, move)
            else:
                move = yield from self._take(visit, is_answer=False)

    def _take(self, visit: Visit, *, is_answer: bool) -> Steps[Move | None]:
        """Take in a page, and give the move to the next."""
        session, search = self._session, self._search
        page = session.layouts.results_of(visit, is_answer=is_answer)
        own = [node.element for block in page.blocks if page.source is page for node in block.nodes if node.tag != TEXT]
        paging = find_paging(page.document, own)
        session.layouts.learn(page, is_proven=is_answer or bool(page.stated_total or paging.onward))
        if (
            paging.onward
            and not session.in_browser
            and not stands_alone(paging.onward.request, self._asked, page.document.url)
        ):
            session.held_since = self._first_step
        if not page.blocks and not page.says_no_results:
            self._doubt(visit)
        # A site may show its last page again under other links, or with counters that have moved on.
        values: list[object] = [record.fields or record.text for record in page.records]
        if len(values) > 1 and values == self._last_values:
            search.says_capped |= says_more_pages(page)
            return None
        self._last_values, before, had = values, len(session.found), len(search.records)
        self._read_totals(page)
        records = yield from session.store(page)
        self._count(records, len(session.found) - before)
        is_counted = search.is_whole and (search.pages > 1 or not paging.onward)
        if (records and len(search.records) == had) or page.says_no_results or is_counted:
            return None
        move = self._onward(page, paging) if search.records or paging.onward else None
        search.says_capped |= move is None and says_more_pages(page)
        return move

    def _stop_at_endless_pages(self) -> None:
        """The first page's total may promise more pages than the limit."""
        search, most = self._search, self._session.task.max_pages
        promised = (search.first.stated_total or 0) / max(1, len(search.first_records)) if search.first else 0
        if search.pages >= (max(most, 2 * promised) if most == MOST_PAGES else most):
            raise Ended(Ending.PARTIAL, f"{search.name} still went on after {search.pages:,} pages (--max-pages)")

    def _doubt(self, visit: Visit) -> None:
        """For a page that neither has records nor denies them."""
        search = self._search
        if visit.was_redirected or search.records:
            self._session.stop_at_login(visit.page)
        if search.records and not search.is_whole:
            self._fail(f"{visit.page.document.url}: {BROKEN_PROMISE}")

    def _read_totals(self, page: ResultPage) -> None:
        """A total may be an estimate that later pages correct, or be no more than the count of one page."""
        session, search, total = self._session, self._search, page.stated_total
        search.says_capped |= says_capped(page)
        session.last_total = total
        if not search.pages:
            search.first, search.stated_total, search.says_no_results = page, total, page.says_no_results
        elif page.blocks and search.stated_total:
            is_of_a_page = search.stated_total <= len(search.first_records)
            search.stated_total = (
                None if is_of_a_page else total if total and total > len(search.records) else search.stated_total
            )
        if search.is_everything and page.blocks:
            is_the_cap = search.says_capped and (search.stated_total or 0) <= len(search.records) + len(page.blocks)
            session.stated_total = (
                None if is_the_cap else search.stated_total or (None if search.pages else session.stated_total)
            )

    def _count(self, records: dict[Hashable, Record], new: int) -> None:
        search = self._search
        search.first_records = search.first_records if search.pages else frozenset(records)
        search.pages += 1
        search.records.update(records)
        search.new += new
        search.dry_pages = 0 if new else search.dry_pages + 1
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
            return self._scroll(page) if is_short and not search.says_capped else None
        if is_short and page.blocks and (paging.onward or (search.pages == 1 and may_scroll_on(page.document))):
            raise session.needs_scripts("its further results")
        return None

    def _scroll(self, page: ResultPage) -> Move | None:
        """A site that scrolling has brought nothing from, twice, is not scrolled again."""
        session = self._session
        session.scrolls_on |= self._has_scrolled
        if not session.scrolls_on and (
            (session.scrolls >= _SCROLLS_ON_TRIAL or len(page.blocks) < FULL_PAGE) and not self._search.stated_total
        ):
            return None
        self._has_scrolled, session.scrolls = True, session.scrolls + 1
        return Move(actions=(Action("scroll"),), referrer=page.document.url)

    def _move(self, turn: Turn, page: ResultPage) -> Move | None:
        url, handle = page.document.url, turn.element.get(HANDLE)
        if self._session.in_browser and handle and turn.element.tag != "select":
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

    def _skip(self, refusal: Refusal, due: Move) -> Move | None:
        """Give up the page that was due, and go on with a later one, if the pager showed any or they are numbered."""
        search = self._search
        if search.is_whole or (refusal.status == 404 and search.stated_total is None and not self._later):
            # The last page may have a "next" link. After a full page, the site may as well be broken.
            if not search.is_whole and len(self._last_values) >= len(search.first_records):
                self._session.note(f"{refusal}, so there may be more results")
                search.has_gaps = True
            return None
        self._fail(str(refusal))
        self._barren += 1
        return None if refusal.is_barred else self._next_later() or self._counted_on(due)

    def _counted_on(self, due: Move) -> Move | None:
        search, request = self._search, due.request
        has_more = (search.stated_total or 0) > len(search.records) + self._barren * len(search.first_records)
        url = request and request.method == "GET" and has_more and address_after(due.referrer or "", request.url)
        return replace(due, request=Submission(url), referrer=due.url) if url else None

    def _next_later(self) -> Move | None:
        # The first of the later pages is the one that was due, perhaps under another address.
        self._later = self._later[1:]
        return self._later[0] if self._later else None
