"""The stages that make a record of each result, once a run."""

from __future__ import annotations

from functools import cached_property
from typing import Any, Self

from scrapy.crawler import Crawler
from scrapy.exceptions import DropItem

from deepec.catalog.identity import Identifier
from deepec.catalog.search_marks import typed_queries
from deepec.pipelines.items import BlockItem, RecordItem
from deepec.pipelines.run import run_of
from deepec.results import ResultPage


class LabelPipeline:
    """Labels the whole page when its first result arrives, since a value takes the label of its column."""

    def process_item(self, item: Any) -> Any:
        return RecordItem(item) if isinstance(item, BlockItem) else item


class IdentityPipeline:
    """Gives each record its identity, and drops one that an earlier page or query has given."""

    def __init__(self, crawler: Crawler) -> None:
        self._run = run_of(crawler)
        self._page: ResultPage | None = None
        self._stats = crawler.stats

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    @cached_property
    def _identifier(self) -> Identifier:
        """Made late, since the catalog is opened by a later stage."""
        return Identifier(self._run.domain.ontology, self._run.stored_links)

    def process_item(self, item: Any) -> Any:
        if isinstance(item, RecordItem):
            if (page := item.block.page) is not self._page:
                self._page = page
                self._identifier.read_page(page.records, typed_queries(page.document))
            item.identity = self._identifier.identify_new(item.record, item.block.site)
            if item.identity is None:
                self._stats.inc_value("deepec/records/repeated")
                raise DropItem("already found in this run", log_level="DEBUG")
        return item
