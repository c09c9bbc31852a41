"""Telling the search forms of a page from the forms that must never be sent."""

from __future__ import annotations

import re
from dataclasses import dataclass

from deepec.page.document import Document
from deepec.surfacing.controls import Control
from deepec.surfacing.conventions import CONVENTIONS
from deepec.surfacing.forms import Form, read_forms
from deepec.surfacing.hints import captions, concepts_among, markup_words, text_of
from deepec.surfacing.submission import Submission, action_url, submit

WEIGHTS = {
    "is marked as a search": 3.0,
    "its button says search": 3.0,
    "its box says search": 3.0,
    "its box has a query's name": 2.0,
    "its markup says search": 2.0,
    "its text says search": 1.0,
    "uses GET": 1.0,
    "has several things to choose": 1.0,
    "its markup names another purpose": -3.0,
    "its boxes name another purpose": -2.5,
}
THRESHOLD = 2.0

_OTHER_PURPOSES = frozenset({"account", "not_search"})
_NEVER_IN_A_SEARCH = frozenset({"password", "file", "email"})


@dataclass(frozen=True)
class SearchForm:
    form: Form
    query_box: Control | None
    button: Control | None
    score: float

    @property
    def query_field(self) -> str | None:
        """The name of the box for keywords, if the form has one."""
        return self.query_box.name if self.query_box else None

    def ask(self, query: str) -> Submission:
        return submit(self.form, {self.query_field: query} if self.query_field else {}, self.button)


def find_search_forms(document: Document) -> list[SearchForm]:
    """The page's search forms, best first. Those that only a script can send come last."""
    candidates = (_assess(form) for form in read_forms(document) if _could_search(form))
    found = [candidate for candidate in candidates if candidate and candidate.score >= THRESHOLD]
    return sorted(found, key=lambda each: (not can_be_sent(each), each.query_box is None, -each.score))


def can_be_sent(search: SearchForm) -> bool:
    """Whether the form works without scripts: it goes to an address, and what is typed has a name."""
    return action_url(search.form, search.button) is not None and any(each.name for each in _inputs(search.form))


def _could_search(form: Form) -> bool:
    return bool(_inputs(form)) and not any(control.type in _NEVER_IN_A_SEARCH for control in form.controls)


def _inputs(form: Form) -> list[Control]:
    return [control for control in form.usable_controls if control.type != "hidden" and not control.is_button]


def _assess(form: Form) -> SearchForm | None:
    buttons = [control for control in form.usable_controls if control.submits]
    button = max(buttons, key=lambda each: _says_search(_clues(form, each)), default=None)
    if button and concepts_among(_clues(form, button, ("name", "id"))) & _OTHER_PURPOSES:
        return None
    boxes = [control for control in _inputs(form) if control.is_text_box]
    box = max((each for each in boxes if each.name), key=lambda each: _box_rank(form, each), default=None)
    score = sum(WEIGHTS[name] for name, holds in _evidence(form, boxes).items() if holds)
    return SearchForm(form, box, button, score)


def _evidence(form: Form, boxes: list[Control]) -> dict[str, bool]:
    markup = [markup_words(form.element, "id", "name", "class"), _action_words(form)]
    typed_into = [control for control in _inputs(form) if control.is_text_box or control.type == "textarea"]
    roles = [each.get("role", each.tag) for each in (form.element, *form.element.iterancestors())]
    buttons = [control for control in form.controls if control.is_button]
    return {
        "is marked as a search": "search" in roles or any(box.type == "search" for box in boxes),
        "its button says search": any(_says_search(_clues(form, button)) for button in buttons),
        "its box says search": any(_says_search(_clues(form, box)) for box in boxes),
        "its box has a query's name": any(map(_has_query_name, boxes)),
        "its markup says search": _says_search(markup),
        "its text says search": "search" in concepts_among([text_of(form.element)]),
        "uses GET": form.element.get("method", "").lower() != "post",
        "has several things to choose": sum(control.type == "select" for control in _inputs(form)) > 1,
        "its markup names another purpose": bool(concepts_among(markup) & _OTHER_PURPOSES),
        "its boxes name another purpose": any(_has_other_purpose(form, control) for control in typed_into),
    }


def _action_words(form: Form) -> str:
    path = re.sub(r"^\w*:?//[^/]*", "", form.element.get("action", "")).partition("?")[0]
    return " ".join(re.findall(r"[^\W_]+", path)).lower()


def _box_rank(form: Form, box: Control) -> tuple[bool, ...]:
    return (
        not _has_other_purpose(form, box),
        _has_query_name(box),
        box.type == "search",
        _says_search(_clues(form, box)),
    )


def _has_query_name(box: Control) -> bool:
    return bool(CONVENTIONS["query_name"].fullmatch(box.name))


def _has_other_purpose(form: Form, control: Control) -> bool:
    clues = _clues(form, control)
    asks_for_email = any(map(CONVENTIONS["email"].search, clues))
    return control.type == "textarea" or asks_for_email or bool(concepts_among(clues) & _OTHER_PURPOSES)


def _says_search(clues: list[str]) -> bool:
    return "search" in concepts_among(clues) or any(map(CONVENTIONS["search_markup"].search, clues))


def _clues(form: Form, control: Control, markup: tuple[str, ...] = ("name", "id", "class", "src")) -> list[str]:
    """The control's captions, labels, value and markup."""
    element = control.element
    labels = [label for label in form.element.iter("label") if label.get("for", "") == element.get("id")]
    labels += element.iterancestors("label")
    inner_markup = [markup_words(each, *markup) for each in element.iter("*")]
    return [*captions(element), *map(text_of, labels), element.get("value", ""), *inner_markup]
