"""Asking a site's search form, and asking again in parts for what it will not show at once."""

from __future__ import annotations

from collections.abc import Hashable

from deepec.surfacing.filling import Answers, acting, is_same_form, name_of, sending, tokens_of
from deepec.surfacing.forms import Form, loose_form, read_forms
from deepec.surfacing.matching import MatchedForm
from deepec.surfacing.moves import Ended, Move, Steps
from deepec.surfacing.search import Patience, Reader, Search, to_the_end
from deepec.surfacing.search_forms import assess
from deepec.surfacing.session import Session
from deepec.surfacing.splitting import Split, splits

_USUAL_CAPS = frozenset({20, 25, 30, 40, 50, 60, 75, 100, 150, 200, 250, 300, 400, 500, 1000, 2000, 5000, 10_000})
_PARTS_ON_TRIAL = 3
_EMPTY_PARTS_ON_TRIAL = 8
_MOST_FAILURES = 3
_UNKNOWN_PARTS = 6


class Asker:
    def __init__(self, session: Session, form: MatchedForm) -> None:
        self._session = session
        self.form = form
        self.fixed = form.answers_for(session.task.fields)
        self.page_size = 1
        self._always = form.largest_page() | self.fixed
        self._cap: int | None = None  # the most that one search shows
        self._most_shown = 0
        self._useless: set[str] = set()  # the controls that change nothing
        self._useful: set[str] = set()
        self._touched: set[str] = set()
        self._failures = 0

    def ask(self, search: Search, goes_on: Patience = to_the_end) -> Steps[None]:
        yield from Reader(self._session, search, goes_on).ask((yield from self._move(self._always | search.answers)))
        self.page_size = max(self.page_size, len(search.opening))
        self._most_shown = max(self._most_shown, len(search.records))
        if not search.was_left and not search.has_gaps and search.records and self.is_capped(search):
            self._cap = len(search.records)

    def report(self, search: Search) -> None:
        """Make a problem of a refused search, and give up on a form that is refused again and again."""
        self._failures = self._failures + 1 if search.refusal else 0
        if search.refusal and (search.refusal.is_barred or self._failures >= _MOST_FAILURES):
            raise Ended(search.refusal.ending, str(search.refusal))
        if search.refusal:
            self._session.problem(str(search.refusal))

    def _again_on(self, search: Search | None = None) -> Form | None:
        """The form as the latest page shows it, or a search's first page."""
        page = search.first if search else self._session.current
        forms = (*read_forms(page.document), loose_form(page.document)) if page else ()
        return next((form for form in forms if is_same_form(self.form.form, form)), None)

    def _move(self, answers: Answers) -> Steps[Move]:
        session, original = self._session, self.form.form
        is_guarded = bool(tokens_of(original)) and original.element.get("method", "").lower() == "post"
        latest = self._again_on() if session.in_browser or is_guarded else original
        if latest is None:
            yield from session.open(original.document.url or session.task.url)
            latest = self._again_on() or original
        if not session.in_browser:
            return sending(original, tokens_of(latest) | dict(answers), self.form.search.button)
        # The page keeps earlier answers, so those are taken back.
        defaults = {name_of(each): each.values[0] for each in original.controls if each.values}
        undone = {name: defaults.get(name, "") for name in self._touched}
        self._touched |= answers.keys()
        box = self.form.box_for(None)
        blank = {name_of(box.control): ""} if box else {}
        return acting(latest, blank | undone | dict(answers), (assess(latest) or self.form.search).pressed)

    def is_capped(self, search: Search) -> bool:
        """Whether the site says that it has more than came out."""
        return search.says_capped if search.stated_total in (None, len(search.records)) else not search.is_whole

    def _may_be_capped(self, search: Search) -> bool:
        """A site that states no total may cut its results off without a word, at a round number."""
        count = len(search.records)
        return search.stated_total is None and count >= self._most_shown and count in _USUAL_CAPS

    def exhaust(self, search: Search) -> Steps[bool]:
        """Ask, in parts if need be, and say whether everything came out."""
        yield from self.ask(search, self._fits)
        return (yield from self.rest_of(search))

    def _fits(self, search: Search) -> bool:
        """The further pages of a search that will have to be split would come again in its parts."""
        is_over = self._cap is not None and (search.stated_total or 0) > self._cap and search.pages == 1
        return not (is_over and any(split.control in self._useful for split in self._splits(search)))

    def _splits(self, search: Search) -> list[Split]:
        shown = self._again_on(search) if search.answers else None
        form = MatchedForm(self.form.search, self.form.domain, shown) if shown else self.form
        wanted = (search.stated_total or 0) / max(1, self._cap or len(search.records)) or _UNKNOWN_PARTS
        ways = splits(form, self._always | search.answers, list(search.records.values()), wanted)
        return [split for split in ways if split.control not in self._useless]

    def rest_of(self, search: Search) -> Steps[bool]:
        """Add the records that a search did not show to it."""
        if not search.records:
            return search.says_no_results
        is_sure = self.is_capped(search) or search.was_left
        if not is_sure and not self._may_be_capped(search):
            return not search.has_gaps
        is_complete = yield from self.in_parts(search, is_sure=is_sure)
        if not is_complete and search.was_left:
            rest = Search(search.name, search.answers)
            yield from self.ask(rest)
            search.records |= rest.records
            is_complete = not self.is_capped(rest) and not self._may_be_capped(rest) and not rest.has_gaps
        return is_complete or (not is_sure and self._cap is None and not search.has_gaps)

    def in_parts(self, whole: Search, *, is_sure: bool = True) -> Steps[bool]:
        for split in self._splits(whole):
            if split.control in self._useless:
                continue
            before = len(whole.records)
            is_complete = yield from self._by(split, whole, is_sure=is_sure)
            if whole.stated_total and len(whole.records) >= whole.stated_total > before:
                return True
            if is_complete and whole.records and (whole.stated_total or 0) <= len(whole.records):
                return True
            if split.control in self._useful and len(whole.records) == before:
                break
        return False

    def _by(self, split: Split, whole: Search, *, is_sure: bool) -> Steps[bool]:
        """A control is on trial until it has changed the results. Until then, a part like the whole waits."""
        is_complete, before, waiting = True, len(whole.records), list[Search]()
        openings = {whole.opening} - {frozenset()}

        def is_unchanged(part: Search) -> bool:
            return split.control not in self._useful and _looks_like(part, whole, openings)

        for number, answers in enumerate(split.parts, 1):
            part = _part_of(whole, answers)
            yield from self.ask(part, lambda part: not is_unchanged(part) and self._fits(part))
            is_fruitless = not part.records and (part.refusal or number >= _EMPTY_PARTS_ON_TRIAL)
            if is_unchanged(part) or (is_fruitless and split.control not in self._useful):
                waiting.append(part)
                whole.records |= part.records
                if len(waiting) > 1 or (not before and part.records):
                    self._useless.add(split.control)
                    # With no whole to compare it with, the first part was everything, and has been read as such.
                    return not before and bool(part.records) and is_complete
                continue
            if part.records and openings:
                self._useful.add(split.control)
            openings |= {part.opening} - {frozenset()}
            is_complete &= yield from self._finish(part, whole)
            if len(whole.records) > before and not is_sure:
                self._cap, is_sure = before, True
            if before < (whole.stated_total or 0) <= len(whole.records) or (not is_sure and number >= _PARTS_ON_TRIAL):
                return True
        for part in waiting:
            is_complete &= split.control in self._useful and (yield from self._finish(part, whole))
        return is_complete

    def _finish(self, part: Search, whole: Search) -> Steps[bool]:
        self.report(part)
        is_complete = (yield from self.rest_of(part)) or part.is_silent
        whole.records |= part.records
        return is_complete


def _looks_like(part: Search, whole: Search, openings: set[frozenset[Hashable]]) -> bool:
    """By its total, or else by its first page."""
    if part.records and part.stated_total and whole.stated_total and not whole.says_capped:
        return part.stated_total >= whole.stated_total
    return part.opening in openings


def _part_of(whole: Search, answers: dict[str, str]) -> Search:
    told = ", ".join(f"{name}={value}" for name, value in answers.items())
    return Search(f"{whole.name}, {told}", whole.answers | answers)
