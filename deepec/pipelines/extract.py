"""The first stage. It makes many items of one page, which only a spider middleware can do."""

from __future__ import annotations

from collections.abc import AsyncIterator
from typing import Any, Self

from scrapy.crawler import Crawler
from scrapy.http import Response

from deepec.catalog.links import site_of
from deepec.errors import PageError
from deepec.pipelines.items import BlockItem
from deepec.pipelines.run import run_of


class ExtractionMiddleware:
    """Replaces each response that a callback yields with the results on it."""

    def __init__(self, crawler: Crawler) -> None:
        self._run = run_of(crawler)
        self._stats = crawler.stats

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def process_spider_output(self, response: Response, result: AsyncIterator[Any]) -> AsyncIterator[Any]:  # noqa: ARG002
        async for output in result:
            for each in self._extract(output) if isinstance(output, Response) else [output]:
                yield each

    def _extract(self, response: Response) -> list[BlockItem]:
        try:
            page = self._run.read(response)
        except PageError as error:
            self._run.fail(str(error))
            return []
        self._stats.inc_value("deepec/pages")
        if not page.blocks:
            self._stats.inc_value("deepec/pages/empty")
        for warning in page.warnings:
            self._stats.inc_value("deepec/selectors/missed")
            self._run.note(f"{response.url}: {warning}")
        site = self._run.site or site_of(response.url)
        return [BlockItem(page, position, site) for position in range(len(page.blocks))]
