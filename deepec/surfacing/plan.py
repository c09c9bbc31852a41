"""The plan of a crawl: the user's searches, or else the empty one, a listing, the form's options, and then keywords."""

from __future__ import annotations

from urllib.parse import parse_qsl, urlsplit

from deepec.surfacing.arrival import Entrance, arrive, is_listing
from deepec.surfacing.asking import Asker
from deepec.surfacing.entrances import likely_links
from deepec.surfacing.exhausting import USUAL_CAPS, Exhauster
from deepec.surfacing.filling import name_of
from deepec.surfacing.guessing import Guesser
from deepec.surfacing.matching import MatchedForm
from deepec.surfacing.moves import Ended, Ending, NeedsScripts, Refusal, Steps, Visit
from deepec.surfacing.reading import Reader
from deepec.surfacing.scripts import has_scripts
from deepec.surfacing.search import Reach, Search
from deepec.surfacing.session import Session
from deepec.surfacing.verdicts import after_keywords, verdict


def explore(session: Session) -> Steps[Ended]:
    """The whole of a crawl, and why it ended."""
    session.in_browser = session.task.browser == "always"
    session.held_since = 0 if session.in_browser else None
    while True:
        try:
            return (yield from _from(session, (yield from arrive(session))))
        except NeedsScripts as need:
            session.in_browser, session.current, session.held_since = True, None, session.requests
            session.note(f"changed to a browser for {need}")
        except Ended as end:
            return end
        except Refusal as refusal:
            return Ended(refusal.ending, str(refusal))


def _from(session: Session, entrance: Entrance) -> Steps[Ended]:
    task, (start, form) = session.task, entrance
    is_told = bool(task.queries or task.fields)
    if form is None and is_told:
        raise Ended(Ending.FAILED, f"{start.page.document.url}: no search form to type the query into")
    if form is None or (not is_told and _is_itself_a_search(task.url, start, form)):
        listing = yield from _read(session, start)
        is_round = (
            listing.pages == 1 and not listing.stated_total and len(listing.records) in USUAL_CAPS - set(range(50))
        )
        return verdict(session, [listing], min(listing.reach, Reach.DOUBTFUL if is_round else Reach.WHOLE))
    return (yield from _FormPlan(session, start, form).carry_out())


def _is_itself_a_search(url: str, start: Visit, form: MatchedForm) -> bool:
    """Then the user must have meant that search."""
    names = {question.control.name for question in form.questions if not question.is_furniture}
    is_search = any(name in names and value for name, value in parse_qsl(urlsplit(url).query))
    return is_search and bool(start.page.blocks or start.page.says_no_results)


def _read(session: Session, visit: Visit) -> Steps[Search]:
    listing = Search("the list", is_everything=True)
    yield from Reader(session, listing).read(visit)
    return listing


class _FormPlan:
    def __init__(self, session: Session, start: Visit, form: MatchedForm) -> None:
        self._session = session
        self._start = start
        self._url = start.page.document.url
        self._form = form
        self._asker = Asker(session, form)
        self._exhauster = Exhauster(session, self._asker)

    def carry_out(self) -> Steps[Ended]:
        self._stop_at_required_box()
        end = yield from (self._as_asked() if self._session.task.queries else self._everything())
        if end.ending is Ending.FAILED and not self._session.found:
            self._stop_at_required_box(is_suspected=True)
        return end

    def _stop_at_required_box(self, *, is_suspected: bool = False) -> None:
        if box := self._form.unanswerable(self._asker.fixed, is_suspected=is_suspected):
            name, needs = name_of(box.control), "gave nothing, and may need" if is_suspected else "needs"
            problem = f"the search {needs} {box.label or name!r}; give it with --field {name}=VALUE"
            raise Ended(Ending.NEEDS_FIELD, f"{self._url}: {problem}")

    def _stop_at_silence(self) -> None:
        """Where nothing has been found or denied, a script may be what shows the results."""
        session = self._session
        if session.current and not session.found and not session.in_browser and has_scripts(session.current.document):
            raise session.needs_scripts("its results")

    def _as_asked(self) -> Steps[Ended]:
        box, queries = self._form.box_for(None), list(dict.fromkeys(self._session.task.queries))
        if box is None and any(queries):
            raise Ended(
                Ending.FAILED, f"{self._url}: the search form has no box for keywords; crawl it without a query"
            )
        searches, reach = list[Search](), Reach.WHOLE
        for query in queries:
            name = f"the search for {query!r}" if query else "the empty search"
            search = Search(name, {name_of(box.control): query} if box else {}, is_everything=len(queries) == 1)
            reach = min(reach, (yield from self._exhauster.exhaust(search)))
            self._asker.report(search)
            if search.is_silent:
                self._stop_at_silence()
            search.first = None  # a file of queries can be long
            searches.append(search)
        return verdict(self._session, searches, reach)

    def _everything(self) -> Steps[Ended]:
        session, page, fixed = self._session, self._start.page, self._asker.fixed
        # A browser cannot go back to the start page's list for nothing, so there it comes first.
        listing = (
            (yield from _read(session, self._start)) if session.in_browser and not fixed and is_listing(page) else None
        )
        if listing and listing.is_whole:
            return verdict(session, [listing], Reach.WHOLE)
        whole = Search("the empty search", is_everything=True)
        if not any(each.is_required and name_of(each.control) not in fixed for each in self._form.questions):
            yield from self._exhauster.ask(whole)
        # A site that refuses the empty search often shows its start page again.
        shown = set(session.identify(page)) if page.blocks and not is_listing(page) else set()
        if whole.records.keys() - shown or (
            whole.says_no_results and self._form.forced_choices() and not self._form.boxes
        ):
            reach = yield from self._exhauster.finish(whole)
        else:
            listing = listing or (None if fixed else (yield from self._listing()))
            if listing and listing.reach is Reach.WHOLE:
                return verdict(session, [listing], Reach.WHOLE)
            if whole.refusal and whole.refusal.is_barred:
                raise whole.refusal
            whole = Search(
                "the search",
                stated_total=session.stated_total,
                says_no_results=whole.says_no_results,
                first_records=whole.first_records,
            )
            reach = yield from self._exhauster.in_parts(whole)
        if reach is Reach.WHOLE or whole.has_gaps:
            return verdict(session, [whole], reach)
        return (yield from self._by_keywords(whole, reach))

    def _listing(self) -> Steps[Search | None]:
        """The start page's own list, or that behind a link such as "All products"."""
        if is_listing(self._start.page):
            return (yield from _read(self._session, self._start))
        for url in likely_links(self._start.page.document, ("browse",))[:1]:
            try:
                visit = yield from self._session.open(url)
            except Refusal:
                continue
            if is_listing(visit.page):
                return (yield from _read(self._session, visit))
        return None

    def _by_keywords(self, whole: Search, reach: Reach) -> Steps[Ended]:
        session, had = self._session, len(self._session.found)
        guesser = Guesser(session, self._asker, self._exhauster, self._start.page)
        yield from guesser.guess(whole, is_doubt=reach is Reach.DOUBTFUL)
        if not guesser.guesses:
            self._stop_at_silence()
            return verdict(session, [whole], reach)
        if reach is Reach.DOUBTFUL and len(session.found) == had:
            return verdict(session, [whole], Reach.WHOLE)
        return after_keywords(session, guesser.guesses)
