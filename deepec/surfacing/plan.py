"""The plan of a crawl: the user's searches, or else the empty one, a listing, the form's options, and then keywords."""

from __future__ import annotations

from urllib.parse import parse_qsl, urlsplit

from deepec.surfacing.arrival import Entrance, arrive, is_listing
from deepec.surfacing.asking import Asker
from deepec.surfacing.entrances import likely_links
from deepec.surfacing.filling import name_of
from deepec.surfacing.guessing import Guesser
from deepec.surfacing.moves import Ended, Ending, NeedsScripts, Refusal, Steps, Visit
from deepec.surfacing.scripts import has_scripts
from deepec.surfacing.search import Reader, Search
from deepec.surfacing.session import Session


def explore(session: Session) -> Steps[Ended]:
    """The whole of a crawl, and why it ended."""
    session.in_browser = session.task.browser == "always"
    while True:
        try:
            return (yield from _Plan(session, (yield from arrive(session))).carry_out())
        except NeedsScripts as need:
            session.in_browser, session.current = True, None
            session.note(f"changed to a browser for {need}")
        except Ended as end:
            return end
        except Refusal as refusal:
            return Ended(refusal.ending, str(refusal))


class _Plan:
    def __init__(self, session: Session, entrance: Entrance) -> None:
        self._session = session
        self._task = session.task
        self._start = entrance.visit
        self._url = entrance.visit.page.document.url
        self._asker = Asker(session, entrance.form) if entrance.form else None

    def carry_out(self) -> Steps[Ended]:
        task, asker = self._task, self._asker
        if asker is None and (task.queries or task.fields):
            raise Ended(Ending.FAILED, f"{self._url}: no search form to type the query into")
        if asker is None or (not task.queries and not task.fields and self._shows_own_query(asker)):
            listing = yield from self._read(self._start)
            return self._verdict([listing], is_complete=_is_read_whole(listing))
        self._stop_at_required_box(asker)
        if task.queries:
            return (yield from self._as_asked(asker))
        return (yield from self._everything(asker))

    def _shows_own_query(self, asker: Asker) -> bool:
        """Whether the start address is itself a search, which the user must have meant."""
        names = {question.control.name for question in asker.form.questions if not question.is_furniture}
        is_search = any(name in names and value for name, value in parse_qsl(urlsplit(self._task.url).query))
        return is_search and bool(self._start.page.blocks or self._start.page.says_no_results)

    def _stop_at_required_box(self, asker: Asker, *, is_suspected: bool = False) -> None:
        if box := asker.form.unanswerable(asker.fixed, is_suspected=is_suspected):
            name, needs = name_of(box.control), "gave nothing, and may need" if is_suspected else "needs"
            raise Ended(
                Ending.NEEDS_FIELD,
                f"{self._url}: the search {needs} {box.label or name!r}; give it with --field {name}=VALUE",
            )

    def _read(self, visit: Visit) -> Steps[Search]:
        listing = Search("the list", is_everything=True)
        yield from Reader(self._session, listing).read(visit)
        return listing

    def _as_asked(self, asker: Asker) -> Steps[Ended]:
        box, queries = asker.form.box_for(None), list(dict.fromkeys(self._task.queries))
        if box is None and any(queries):
            raise Ended(
                Ending.FAILED, f"{self._url}: the search form has no box for keywords; crawl it without a query"
            )
        searches, is_complete = list[Search](), True
        for query in queries:
            search = Search(
                f"the search for {query!r}" if query else "the empty search",
                {name_of(box.control): query} if box else {},
                is_everything=len(queries) == 1,
            )
            is_complete &= (yield from asker.exhaust(search)) or (search.is_silent and bool(self._session.found))
            asker.report(search)
            if search.is_silent and not self._session.found:
                self._stop_at_silence(search)
            search.first = None  # a file of queries can be long
            searches.append(search)
        return self._verdict(searches, is_complete=is_complete)

    def _stop_at_silence(self, search: Search) -> None:
        if search.first and not self._session.in_browser and has_scripts(search.first.document):
            raise self._session.needs_scripts("its results")

    def _everything(self, asker: Asker) -> Steps[Ended]:
        session, page = self._session, self._start.page
        whole = Search("the empty search", is_everything=True)
        # A browser cannot go back to the start page's list for nothing, so there it comes first.
        listing = (
            (yield from self._read(self._start))
            if session.in_browser and not asker.fixed and is_listing(page)
            else None
        )
        if listing and listing.is_whole:
            return self._verdict([listing], is_complete=True)
        if not any(
            question.is_required and name_of(question.control) not in asker.fixed for question in asker.form.questions
        ):
            yield from asker.ask(whole)
        # A site that refuses the empty search often shows its start page again.
        shown = set(session.identify(page)) if page.blocks and not is_listing(page) else set()
        if whole.records.keys() - shown:
            if whole.has_gaps or (yield from asker.rest_of(whole)):
                return self._verdict([whole], is_complete=not whole.has_gaps)
        else:
            listing = listing or (None if asker.fixed else (yield from self._listing()))
            if listing and _is_read_whole(listing):
                return self._verdict([listing], is_complete=True)
            if whole.refusal and whole.refusal.is_barred:
                raise whole.refusal
            whole = Search(
                "the search",
                stated_total=session.stated_total,
                says_no_results=whole.says_no_results,
                opening=whole.opening,
            )
            if (yield from asker.in_parts(whole)) and whole.records:
                return self._verdict([whole], is_complete=True)
        return (yield from self._by_keywords(asker, whole))

    def _listing(self) -> Steps[Search | None]:
        """The start page's own list, or that behind a link such as "All products"."""
        page = self._start.page
        if is_listing(page):
            return (yield from self._read(self._start))
        for url in likely_links(page.document, ("browse",))[:1]:
            try:
                visit = yield from self._session.open(url)
            except Refusal:
                continue
            if is_listing(visit.page):
                return (yield from self._read(visit))
        return None

    def _by_keywords(self, asker: Asker, whole: Search) -> Steps[Ended]:
        session = self._session
        guesser = Guesser(session, asker, self._start.page)
        yield from guesser.guess(whole)
        if session.found and guesser.guesses:
            if session.stated_total and len(session.found) >= session.stated_total:
                return Ended(Ending.COMPLETE, "the stated total was reached")
            if session.stated_total:
                session.note(f"the site states {session.stated_total:,} results, and {len(session.found):,} came out")
            return Ended(
                Ending.DRIED_UP, f"new records dried up after {guesser.guesses:,} keywords; the site may hold more"
            )
        if session.found:
            return self._verdict([whole], is_complete=False)
        self._stop_at_required_box(asker, is_suspected=True)
        if guesser.guesses:
            raise Ended(
                Ending.FAILED,
                f"{self._url}: neither the empty search nor {guesser.guesses} keywords gave a record; give a query",
            )
        whole.first = session.current
        self._stop_at_silence(whole)
        return self._verdict([whole], is_complete=False)

    def _verdict(self, searches: list[Search], *, is_complete: bool) -> Ended:
        session = self._session
        silent = [search for search in searches if search.is_silent]
        if not session.found:
            if self._asker and silent:
                self._stop_at_required_box(self._asker, is_suspected=True)
            if silent and session.current:
                session.stop_at_login(session.current)
            if silent:
                return Ended(
                    Ending.FAILED, f"{self._url}: {silent[0].name} gave no records, and no word that there are none"
                )
            return Ended(Ending.EMPTY, "the site says that there are no results")
        for search in searches:
            if search.is_silent:
                session.note(f"{search.name} gave no records, and no word that there are none")
            elif (search.stated_total or 0) > len(search.records) > 0:
                session.note(
                    f"{search.name} states {search.stated_total:,} results, and {len(search.records):,} came out"
                )
        if not is_complete:
            return Ended(Ending.PARTIAL, "the site showed no more, though it may hold more")
        is_counted = all(search.is_whole for search in searches if search.records)
        return Ended(
            Ending.COMPLETE, "the stated total was reached" if is_counted else "every result was read to the end"
        )


def _is_read_whole(listing: Search) -> bool:
    return listing.is_whole or not (listing.stated_total or listing.says_capped or listing.has_gaps)
