"""The spider: from a start page, through its search form, to the last result page."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from typing import Any, Self

from scrapy import Request, Spider
from scrapy.crawler import Crawler
from scrapy.exceptions import IgnoreRequest
from scrapy.http import Response
from twisted.python.failure import Failure

from deepec.catalog.links import site_of
from deepec.errors import DeepecError, PageError
from deepec.pipelines.run import Run, run_of
from deepec.spiders import failures
from deepec.spiders.options import CrawlOptions
from deepec.spiders.outcome import Outcome
from deepec.spiders.scope import ScopeMiddleware, registrable_domain
from deepec.surfacing.challenges import is_challenge
from deepec.surfacing.paging import find_paging
from deepec.surfacing.plan import Plan
from deepec.surfacing.search import Search
from deepec.surfacing.submission import Submission

Output = Iterator[Request | Response]


class SearchSpider(Spider):
    """Crawls the domain of its name. It yields the result pages themselves, and the stages make records of them.

    One search is read to its end before the next starts, since a site may keep the query in a cookie.
    """

    options: CrawlOptions
    allowed_domains: list[str]
    _run: Run
    _outcome: Outcome
    _plan: Plan
    _start_response: Response

    @classmethod
    def from_crawler(cls, crawler: Crawler, *args: Any, **kwargs: Any) -> Self:
        options = CrawlOptions.gather(kwargs, crawler.settings)
        options.apply_to(crawler.settings)
        crawler.settings.set("DEEPEC_DOMAIN", cls.name, priority="cmdline")
        crawler.settings.setdefault_in_component_priority_dict("DOWNLOADER_MIDDLEWARES", ScopeMiddleware, 40)
        run = run_of(crawler)
        run.site = site_of(options.url)
        allowed = [registrable_domain(options.url), *options.allow_host]
        state = {"options": options, "allowed_domains": allowed, "_run": run, "_outcome": Outcome(run, options.url)}
        return super().from_crawler(crawler, *args, **kwargs, **state)

    async def start(self) -> AsyncIterator[Request]:
        yield Request(self.options.url, self.parse_start, errback=self.start_failed, dont_filter=True)

    def parse_start(self, response: Response) -> Output:
        try:
            self._plan = Plan(self._run.read(response), self._run.domain, self.options.query)
        except DeepecError as error:
            if not self._report_challenge(response):
                self._run.fail(str(error))
            return
        self._start_response = response
        yield from self._next_search()

    def start_failed(self, failure: Failure) -> None:
        if failures.is_block(failure.value) or not self._report_challenge(failures.response_of(failure.value)):
            self._run.fail(failures.describe(_request_of(failure).url, failure.value))

    def parse_results(self, response: Response, search: Search) -> Output:
        try:
            page = self._run.read(response)
        except PageError as error:
            self._run.fail(str(error))
            yield from self._go_on(search, search.skip_page())
            return
        if self._report_challenge(response):
            return
        paging = find_paging(page.document)
        if search.is_let_down_by(page):
            self._run.fail(f"{response.url}: {failures.BROKEN_PROMISE}")
            search.failed = True
            next_url = search.read(response.url, page, paging) if paging.next_url else search.skip_page()
        else:
            next_url = search.read(response.url, page, paging)
        yield response
        yield from self._go_on(search, next_url, page.document.encoding)

    def results_failed(self, failure: Failure) -> Output:
        request, error = _request_of(failure), failure.value
        search: Search = request.cb_kwargs["search"]
        problem = failures.describe(request.url, error)
        if failures.is_block(error):
            self._run.fail(problem)
        elif self._report_challenge(failures.response_of(error)):
            return
        elif self._is_refusal(search, failures.response_of(error)):
            yield from self._go_on(search, None)
        else:
            self._run.fail(problem)
            if isinstance(error, IgnoreRequest) and not failures.response_of(error):
                self._plan.stop_guessing()
            yield from self._go_on(search, search.skip_page())

    def _report_challenge(self, response: Response | None) -> bool:
        """Fail the run if the response is a challenge, and say whether it is. Nothing is requested after one."""
        with suppress(PageError):
            if response is not None and is_challenge(self._run.read(response)):
                self._run.fail(f"{response.url}: {failures.CHALLENGE}")
                return True
        return False

    def _is_refusal(self, search: Search, response: Response | None) -> bool:
        """Some sites give an error status to a search with no results, and more of them to an empty search."""
        if response is None or search.pages or response.status >= 500:
            return False
        with suppress(PageError):
            search.says_no_results = self._run.read(response).says_no_results
        return search.says_no_results or (search.query == "" and not self.options.query)

    def _go_on(self, search: Search, url: str | None, encoding: str | None = None) -> Output:
        if url:
            yield self._request(Submission(url), search, encoding=encoding or "utf-8")
        else:
            self._outcome.add(search)
            yield from self._next_search()

    def _next_search(self) -> Output:
        search = self._plan.next_search()
        if search is None:
            self._outcome.conclude()
        elif search.query is None or self._plan.form is None:
            yield from self.parse_results(self._start_response, search)
        else:
            self.crawler.stats.inc_value("deepec/searches")
            yield self._request(self._plan.form.ask(search.query), search)

    def _request(self, submission: Submission, search: Search, encoding: str = "utf-8") -> Request:
        # Each search keeps its own visits: Scrapy's filter would drop the second query's "?page=2".
        return Request(
            submission.url,
            self.parse_results,
            method=submission.method,
            headers={"Content-Type": submission.content_type} if submission.content_type else None,
            body=submission.body,
            encoding=encoding,
            errback=self.results_failed,
            cb_kwargs={"search": search},
            dont_filter=True,
        )


def _request_of(failure: Failure) -> Request:
    request: Request = failure.request  # type: ignore[attr-defined]
    return request
