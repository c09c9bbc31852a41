"""One tab of the browser: acting on its page as a person would, waiting for it to settle, and reading it."""

from __future__ import annotations

import asyncio
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from playwright.async_api import Error, Locator, Page, Request, Response

from deepec.language.vocabulary import phrases
from deepec.page.document import parse_page
from deepec.surfacing.moves import HANDLE, Action
from deepec.surfacing.scripts import declining_button

_SNAPSHOT, _STATE, _SCROLL, _SUGGESTS = (
    Path(__file__).with_name(f"{name}.js").read_text("utf-8") for name in ("snapshot", "state", "scroll", "suggests")
)
# In seconds. A page has settled when it has been quiet for a moment. One that has not changed may still be about to.
_POLL, _QUIET, _FIRST_CHANGE, _RESTLESS, _BUSY, _LONGEST = 0.05, 0.45, 2.5, 4.0, 8.0, 30.0
_DEBOUNCE = 1.0
_ACTION_MILLISECONDS = 1500
_TEXT_LENGTH = "document.body?.innerText.length ?? 0"
_FEW_CHARACTERS = 8  # as of a button that appears to clear the box
_AWAITED = ("document", "xhr", "fetch", "script")
_LONG_POLL = 10.0


class Tab:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.answers: list[Response] = []  # to the requests of the last move
        self._pending: dict[Request, float] = {}
        self._has_declined = self._is_live = False
        self._length_before = 0
        self._loading_words = "|".join(re.sub(r"[^\w ]", ".", phrase) for phrase in phrases("loading"))
        page.on("request", self._sent)
        page.on("requestfinished", self._ended)
        page.on("requestfailed", self._ended)
        page.on("response", self._answered)
        page.on("popup", self._close_popup)

    def _sent(self, request: Request) -> None:
        if request.resource_type in _AWAITED:
            self._pending[request] = time.monotonic()

    def _ended(self, request: Request) -> None:
        self._pending.pop(request, None)

    def _answered(self, response: Response) -> None:
        self.answers.append(response)

    async def _close_popup(self, popup: Page) -> None:
        with suppress(Error):
            await popup.close()

    async def act(self, actions: Iterable[Action]) -> bool:
        """Whether the page changed."""
        self.answers.clear()
        before, _ = await self._state()
        self._length_before = await self.page.evaluate(_TEXT_LENGTH)
        for action in actions:
            if action.verb == "enter" and await self._searches_as_one_types(action, before):
                continue
            await self._do(action)
            if action.verb == "select":
                await self.settle()  # it may fill another select
            elif action.verb == "reveal":
                before, self._length_before = await self.settle(), await self.page.evaluate(_TEXT_LENGTH)
        return await self.settle(before) != before

    async def _searches_as_one_types(self, enter: Action, before: int) -> bool:
        """Then Enter is not needed, and on some pages would leave the results for the best of them."""
        if not self._is_live and await self.settle(before, patience=_DEBOUNCE) != before:
            box = self.page.locator(f'[{HANDLE}="{enter.handle}"]').first
            self._is_live = (
                bool(await box.count()) and not await box.evaluate(_SUGGESTS) and await self._shows_results()
            )
        return self._is_live

    async def _shows_results(self) -> bool:
        length: int = await self.page.evaluate(_TEXT_LENGTH)
        return abs(length - self._length_before) > _FEW_CHARACTERS

    async def _do(self, action: Action) -> None:
        if action.verb == "scroll":
            await self.page.evaluate(_SCROLL)
            return
        element = self.page.locator(f'[{HANDLE}="{action.handle}"]').first
        if action.selector and not await element.count():
            element = self.page.locator(action.selector).first
        if not await element.count():
            return  # an earlier action has sent the form
        if action.verb == "fill":
            await element.evaluate("(box) => { window.deepecAsked = box }")
        try:
            await _as_a_person(element, action)
        except Error:
            # A notice may lie over it, or a menu hide it.
            await _by_script(element, action)

    async def _state(self) -> tuple[int, bool]:
        try:
            digest, is_busy = await self.page.evaluate(_STATE, self._loading_words)
        except Error:
            if self.page.is_closed():
                raise
            return 0, True  # between two documents
        return digest, is_busy

    async def settle(self, before: int | None = None, *, patience: float = _FIRST_CHANGE) -> int:
        """Wait until the page is quiet, and give its state. With `before`, first wait a while for it to change."""
        start = changed = active = time.monotonic()
        last = before
        while True:
            state, is_busy = await self._state()
            now = time.monotonic()
            changed = now if state != last else changed
            active = now if any(now - sent < _LONG_POLL for sent in self._pending.values()) else active
            last = state
            is_quiet = now - max(changed, active) >= _QUIET or now - active >= _RESTLESS
            may_come = (state == before and now - active < patience) or (is_busy and now - active < _BUSY)
            if (is_quiet and not may_come) or now - start > _LONGEST:
                return state
            await asyncio.sleep(_POLL)

    async def html(self) -> str:
        """The page as it stands, once any cookie notice has been declined."""
        html: str = await self.page.evaluate(_SNAPSHOT, HANDLE)
        button = None if self._has_declined else declining_button(parse_page(html))
        if button is None:
            return html
        self._has_declined = True
        await self._do(Action("click", button.get(HANDLE, "")))
        await self.settle()
        return await self.html()


async def _as_a_person(element: Locator, action: Action) -> None:
    wait = _ACTION_MILLISECONDS
    match action.verb:
        case "fill":
            # Some pages search on each key, and a whole word is one search.
            await element.fill(action.text, timeout=wait)
            await element.press("End", timeout=wait)
        case "select":
            await element.select_option(action.text, timeout=wait)
        case "check" | "uncheck":
            await element.set_checked(action.verb == "check", timeout=wait)
        case "enter":
            await element.press("Enter", timeout=wait, no_wait_after=True)
        case _:
            await element.click(timeout=wait, no_wait_after=True)


async def _by_script(element: Locator, action: Action) -> None:
    scripts = {
        "fill": """element.value = text;
            for (const name of ["input", "change", "keyup"]) element.dispatchEvent(new Event(name, {bubbles: true}))""",
        "enter": """element.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}));
            element.form?.requestSubmit()""",
    }
    script = scripts.get("fill" if action.verb == "select" else action.verb, "element.click()")
    await element.evaluate(f"(element, text) => {{ {script} }}", action.text, timeout=_ACTION_MILLISECONDS)
