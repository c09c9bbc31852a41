"""The spider: it makes a request of each move of the exploration, and tells it what came back."""

from __future__ import annotations

import logging
from collections.abc import AsyncIterator, Callable, Iterator
from typing import Any, Self

from scrapy import Request, Spider
from scrapy.crawler import Crawler
from scrapy.http import Response
from twisted.python.failure import Failure

from deepec.errors import PageError
from deepec.pipelines.extract import block_items
from deepec.pipelines.items import BlockItem, Step
from deepec.pipelines.run import Run, run_of
from deepec.pipelines.secrets import Secret
from deepec.results import ResultPage
from deepec.spiders.failures import setback
from deepec.spiders.handler import MOVE, BrowsingHandler
from deepec.spiders.options import CrawlOptions
from deepec.spiders.scope import ScopeMiddleware, registrable_domain
from deepec.surfacing.moves import Ended, Ending, Move, Refusal, Steps, Visit
from deepec.surfacing.plan import explore
from deepec.surfacing.session import Session

Output = Iterator[Request | BlockItem]


class SearchSpider(Spider):
    """Crawls the domain of its name, one request at a time, since a site may keep the query in a cookie."""

    options: CrawlOptions
    allowed_domains: list[str]
    _run: Run
    _session: Session
    _steps: Steps[Ended]

    @classmethod
    def from_crawler(cls, crawler: Crawler, *args: Any, **kwargs: Any) -> Self:
        options, settings = CrawlOptions.gather(kwargs, crawler.settings), crawler.settings
        options.apply_to(settings)
        settings.set("DEEPEC_DOMAIN", cls.name, priority="cmdline")
        settings.setdefault_in_component_priority_dict("DOWNLOADER_MIDDLEWARES", ScopeMiddleware, 40)
        handlers = dict.fromkeys(("http", "https"), BrowsingHandler) | settings.getdict("DOWNLOAD_HANDLERS")
        settings.set("DOWNLOAD_HANDLERS", handlers, settings.getpriority("DOWNLOAD_HANDLERS") or 0)
        run = run_of(crawler)
        task = options.task(run.domain)
        run.origin, run.secret = options.origin(task), Secret(task.credentials.password) if task.credentials else None
        allowed = [registrable_domain(options.url), *options.allow_host]
        session = Session(task, lambda page: [each.number for each in run.identities(page)], run.fail, run.note)
        state = {"options": options, "allowed_domains": allowed, "_run": run, "_session": session}
        return super().from_crawler(crawler, *args, **kwargs, **state)

    async def start(self) -> AsyncIterator[Request | BlockItem]:
        if self._run.secret:
            for handler in logging.root.handlers:
                handler.addFilter(self._run.secret)
        self._steps = explore(self._session)
        for output in self._go_on(lambda: next(self._steps)):
            yield output

    def parse(self, response: Response, **_: Any) -> Output:
        move: Move = response.meta[MOVE]
        try:
            page = self._run.read(response)
        except PageError as error:
            return self._throw(Refusal(str(error)))
        has_moved = response.url != move.url if move.in_browser else bool(response.meta.get("redirect_urls"))
        return self._go_on(lambda: self._steps.send(Visit(page, has_moved)))

    def failed(self, failure: Failure) -> Output:
        request: Request = failure.request  # type: ignore[attr-defined]
        return self._throw(setback(request.url, failure.value, self._run))

    def _throw(self, error: Exception) -> Output:
        return self._go_on(lambda: self._steps.throw(error))

    def _go_on(self, resume: Callable[[], Move | ResultPage]) -> Output:
        """Hand on the pages that the exploration yields, up to its next move or its end."""
        try:
            step = resume()
            while isinstance(step, ResultPage):
                yield from block_items(step, self.crawler, Step())
                step = next(self._steps)
            yield self._request(step)
        except StopIteration as stop:
            self._conclude(stop.value)
        finally:
            self.crawler.stats.set_value("deepec/searches", self._session.searches)
            self.crawler.stats.set_value("deepec/stated_total", self._session.stated_total)

    def _request(self, move: Move) -> Request:
        sent = move.request
        headers = {"Content-Type": sent and sent.content_type, "Referer": move.referrer}
        meta: dict[str, Any] = {MOVE: move}
        if move.in_browser:
            # The time that a page takes to settle says nothing of the server, and a click cannot be sent again.
            meta |= {"autothrottle_dont_adjust_delay": True, "dont_retry": sent is None, "dont_merge_cookies": True}
        self.crawler.stats.inc_value("deepec/browser/moves", int(move.in_browser))
        return Request(
            move.url,
            method=sent.method if sent else "GET",
            headers={name: value for name, value in headers.items() if value},
            body=sent.body if sent else None,
            encoding=move.encoding,
            errback=self.failed,
            meta=meta,
            dont_filter=True,  # Scrapy's filter would drop the second query's "?page=2"
        )

    def _conclude(self, end: Ended) -> None:
        has_gaps = end.ending.is_normal and self._run.problems
        self.crawler.stats.set_value("deepec/ending", str(Ending.FAILED if has_gaps else end.ending))
        if not end.ending.is_normal:
            self._run.fail(str(end))
        elif not has_gaps:
            self._run.ending = str(end)
