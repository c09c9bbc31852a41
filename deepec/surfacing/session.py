"""One run's dealings with a site: the page it is on, the records it has had, and what its user should be told."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from deepec.domain import Domain
from deepec.language.text import key
from deepec.records.record import Record
from deepec.results import ResultPage
from deepec.surfacing.challenges import is_challenge
from deepec.surfacing.hints import captions
from deepec.surfacing.item_page import ItemPage
from deepec.surfacing.layouts import Layouts
from deepec.surfacing.login import Credentials, is_login_page
from deepec.surfacing.moves import Ended, Ending, Move, NeedsScripts, Refusal, Steps, Visit
from deepec.surfacing.safety import is_harmless, says_it_acts
from deepec.surfacing.submission import Submission

MOST_PAGES = 2000
CHALLENGE = "blocked: the site answered with a challenge or a refusal meant for robots"


@dataclass(frozen=True)
class Task:
    """What the user asked for."""

    url: str
    domain: Domain
    queries: Sequence[str] = ()
    fields: Mapping[str, str] = field(default_factory=dict)
    credentials: Credentials | None = None
    browser: Literal["auto", "always", "never"] = "auto"
    details: bool = False
    max_pages: int = MOST_PAGES


@dataclass
class Session:
    """`identify` gives an identity for each record of a page. A `problem` fails the run, and a `note` does not."""

    task: Task
    identify: Callable[[ResultPage], Sequence[Hashable]]
    problem: Callable[[str], None]
    note: Callable[[str], None]
    in_browser: bool = False
    current: ResultPage | None = None
    layouts: Layouts = field(default_factory=Layouts)
    found: set[Hashable] = field(default_factory=set)
    requests: int = 0
    searches: int = 0
    scrolls: int = 0
    scrolls_on: bool = False  # scrolling has brought further results
    stated_total: int | None = None
    last_total: int | None = None  # that the last page of results stated
    subject: str = ""  # the search that is being read
    is_turning: bool = False  # to a further page of it
    held_since: int | None = None  # the step since which the site's session or the browser holds the place in it
    is_replaying: bool = False
    reconnect: Callable[[Session], Steps[object]] | None = None  # for a resumed run, which has lost its session
    _is_aside: bool = False
    _details: dict[str, Record | None] = field(default_factory=dict)

    @property
    def may_use_browser(self) -> bool:
        return not self.in_browser and self.task.browser != "never"

    def go(self, move: Move) -> Steps[Visit]:
        """Raises Refusal if the move fails, and Ended at a challenge."""
        if move.request and move.url != self.task.url and not is_harmless(move.url):
            raise Refusal(f"{move.url}: would log out, delete or buy", is_barred=True)
        yield from self.warm_up()
        self.requests += not self._is_aside
        try:
            visit = yield replace(move, in_browser=self.in_browser, is_aside=self._is_aside)
        except Refusal as refusal:
            _stop_at_challenge(refusal.page)
            raise
        _stop_at_challenge(visit.page)
        self.current = self.current if move.in_side_tab else visit.page
        return visit

    def open(self, url: str) -> Steps[Visit]:
        referrer = self.current.document.url if self.current else None
        return self.go(Move(Submission(url), referrer=referrer))

    def warm_up(self) -> Steps[None]:
        """A resumed run goes in by the start page and the log-in again."""
        if reconnect := self.reconnect:
            self.reconnect = None
            yield from self.aside(reconnect(self))

    def aside(self, steps: Steps[object]) -> Steps[None]:
        """Take steps that only renew the session, and that a replay therefore leaves out."""
        if not self.is_replaying:
            self._is_aside = True
            try:
                yield from steps
            finally:
                self._is_aside = False

    def needs_scripts(self, what: str) -> Exception:
        """What to raise when `what` does not work without them."""
        if self.may_use_browser:
            return NeedsScripts(what)
        url = self.current.document.url if self.current else self.task.url
        return Ended(Ending.NEEDS_BROWSER, f"{url}: needs a browser for {what}, and --browser is never")

    def stop_at_login(self, page: ResultPage) -> None:
        """For a page that should have had results."""
        if is_login_page(page.document):
            advice = "the site asks for it again" if self.task.credentials else "give --login USER, and DEEPEC_PASSWORD"
            raise Ended(Ending.NEEDS_LOGIN, f"{page.document.url}: needs log-in; {advice}")

    def store(self, page: ResultPage) -> Steps[dict[Hashable, Record]]:
        """Hand on a page's records, and give them by their identities."""
        records = dict(zip(self.identify(page), page.records, strict=True))
        try:
            if self.task.details and not isinstance(page, ItemPage):
                for record in records.values():
                    yield from self._complete(record, page)
        except Ended:
            self.found.update(records)
            yield page  # with what the list itself shows
            raise
        self.found.update(records)
        yield page
        return records

    def _complete(self, record: Record, page: ResultPage) -> Steps[None]:
        """Fill the fields that the list lacks from the record's own page."""
        url = record.url
        if not url or _link_acts(record, page) or len(record.fields) == len(self.task.domain.ontology.attributes):
            return
        if url not in self._details:
            self._details[url] = None
            try:
                visit = yield from self.go(Move(Submission(url), referrer=page.document.url, in_side_tab=True))
                self._details[url] = next(iter(ItemPage(visit.page).records), None)
            except Refusal as refusal:
                self.note(f"no details from {refusal}")
        if own := self._details[url]:
            lacking = own.fields.keys() - record.fields.keys()
            record.units |= {name: unit for name, unit in own.units.items() if name in lacking}
            merged = own.fields | record.fields
            record.fields = {
                each.name: merged[each.name] for each in self.task.domain.ontology.attributes if each.name in merged
            }
            own.text, own.unmatched = [], []


def _link_acts(record: Record, page: ResultPage) -> bool:
    """Whether the record's only link is one such as "Buy now". Its own title may have any words."""
    document, values = page.source.document, {key(str(value)) for value in record.fields.values()}
    links = (link for link in document.root.iter("a") if document.resolve(link.get("href", "")) == record.url)
    said = [text for link in links for text in captions(link)]
    return not is_harmless(record.url or "") or (says_it_acts(said) and values.isdisjoint(map(key, said)))


def _stop_at_challenge(page: ResultPage | None) -> None:
    if page is not None and is_challenge(page):
        raise Ended(Ending.BLOCKED, f"{page.document.url}: {CHALLENGE}")
