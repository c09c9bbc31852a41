"""What came of one move, in the form in which the catalog's journal keeps it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self

from deepec.catalog.digests import digest
from deepec.catalog.journal import Page
from deepec.errors import PageError
from deepec.pipelines.fetched import Fetched
from deepec.pipelines.run import Run
from deepec.surfacing.moves import Ending, Move, Refusal, Visit


@dataclass(frozen=True)
class Answer:
    """A refusal has its `why`, and has `fetched` only if a page came with its `status`."""

    fetched: Fetched | None = None
    was_redirected: bool = False
    why: str | None = None
    status: int | None = None
    is_barred: bool = False
    ending: str = Ending.FAILED.value

    def heard(self, run: Run) -> Visit | Refusal:
        if self.fetched and self.why is None:
            try:
                return Visit(run.page_of(self.fetched), self.was_redirected)
            except PageError as error:
                return Refusal(str(error))
        refusal = Refusal(self.why or "", status=self.status, is_barred=self.is_barred, ending=Ending(self.ending))
        with suppress(PageError):
            refusal.page = run.page_of(self.fetched) if self.fetched else None
        return refusal

    def as_page(self, step: int, **facts: Any) -> Page:
        fetched = self.fetched and [self.fetched.url, self.fetched.charset]
        return Page.of(
            step, {"answer": vars(self) | {"fetched": fetched}, **facts}, self.fetched.body if self.fetched else b""
        )

    @classmethod
    def from_page(cls, page: Page) -> Self:
        told = page.facts["answer"]
        fetched = told["fetched"] and Fetched(told["fetched"][0], page.body, told["fetched"][1])
        return cls(**told | {"fetched": fetched})


def key_of(move: Move, subject: str) -> int:
    """The same for the same move of another process. Tokens differ, and what is typed may be a password."""
    request = move.request
    if request is None:
        return digest(subject, *(action.verb for action in move.actions[-1:]))
    return digest(subject, request.method, request.url if request.method == "GET" else "")
