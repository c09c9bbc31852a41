"""The stage that stores records in the catalog."""

from __future__ import annotations

from typing import Any, Self

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured

from deepec.catalog.database import CatalogError
from deepec.catalog.store import Catalog, Listing
from deepec.pipelines.items import RecordItem
from deepec.pipelines.run import run_of

NO_DATABASE = "none"
LARGEST_BATCH = 500


class CatalogPipeline:
    """Stores each page's records in one transaction.

    The database is opened while the crawler is built, so that one that cannot be used stops the crawl before its
    first request.
    """

    def __init__(self, crawler: Crawler, catalog: Catalog) -> None:
        self._run = run_of(crawler)
        self._stats = crawler.stats
        self._catalog = catalog
        self._run_id = catalog.start_run(self._run.site)
        self._run.stored_links = self._stored_links
        self._batch: list[Listing] = []
        crawler.signals.connect(self._finish, signals.engine_stopped)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        address = crawler.settings["DEEPEC_DB"]
        if not address or address.lower() == NO_DATABASE:
            raise NotConfigured
        domain = run_of(crawler).domain
        return cls(crawler, Catalog(address, domain.name, domain.ontology, crawler.settings["DEEPEC_TABLE_PREFIX"]))

    def process_item(self, item: Any) -> Any:
        if isinstance(item, RecordItem) and item.identity:
            self._batch.append(Listing(item.identity, item.block.site, item.record))
            ends_page = item.block.position == len(item.block.page.blocks) - 1
            if ends_page or len(self._batch) >= LARGEST_BATCH:
                self._flush()
        return item

    def close_spider(self) -> None:
        self._flush()

    def _stored_links(self, site: str) -> list[tuple[str, str | None]]:
        try:
            return self._catalog.links(site)
        except CatalogError as error:
            self._run.fail(str(error))
            return []

    def _flush(self) -> None:
        batch, self._batch = self._batch, []
        if batch:
            self._store(batch)

    def _store(self, listings: list[Listing]) -> None:
        try:
            added = self._catalog.store(self._run_id, listings)
        except CatalogError as error:
            if len(listings) > 1 and error.is_about_values:
                for listing in listings:
                    self._store([listing])
            else:
                self._stats.inc_value("deepec/catalog/failed", len(listings))
                self._run.fail(f"{error} (not stored: {len(listings)} from {listings[0].record.page})")
        else:
            self._stats.inc_value("deepec/catalog/added", added)
            self._stats.inc_value("deepec/catalog/known", len(listings) - added)

    def _finish(self) -> None:
        added, known = (self._stats.get_value(f"deepec/catalog/{name}", 0) for name in ("added", "known"))
        place = f"{self._catalog.database.name}, table {self._catalog.tables.main.name}"
        self._run.outputs.append(f"{place} ({added:,} new, {known:,} already there)")
        try:
            self._catalog.finish_run(self._run_id, failed=bool(self._run.problems), records=added + known)
        except CatalogError as error:
            self._run.fail(str(error))
        finally:
            self._catalog.close()
