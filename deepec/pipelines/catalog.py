"""The stage that stores records in the catalog."""

from __future__ import annotations

from typing import Any, Self

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured
from scrapy.utils.asyncio import run_in_thread
from scrapy.utils.defer import deferred_from_coro

from deepec.catalog.database import CatalogError
from deepec.catalog.learning import teach
from deepec.catalog.listing import Listing
from deepec.catalog.opening import Catalog, open_to_write
from deepec.catalog.recording import Recording, told_changes
from deepec.catalog.runs import Origin, Outcome, Status
from deepec.pipelines.items import BlockItem, RecordItem, Step
from deepec.pipelines.run import CATALOG_LOST, Closing, run_of
from deepec.pipelines.writer import Writer
from deepec.records.escaping import one_line
from deepec.surfacing.moves import Ending

NO_DATABASE = "none"
_MOST_WAITING_STEPS = 50


class CatalogPipeline:
    """The database is opened while the crawler is built, so that one that cannot be used stops the crawl before its
    first request."""

    def __init__(self, crawler: Crawler, catalog: Catalog) -> None:
        self._crawler, self._catalog, self._run = crawler, catalog, run_of(crawler)
        run = self._run
        origin = run.origin or Origin(None, asked=(crawler.spidercls.name,))
        self._recording = Recording(catalog.database, catalog.tables, origin, run.wanted)
        self._writer = Writer(self._recording)
        self._unsettled: dict[Step, None] = {}
        self._learns = crawler.settings.getbool("DEEPEC_LEARN")
        self._is_stopping = False
        teach(run.domain, catalog.learned if self._learns else ())
        if catalog.added:
            run.note(f"{catalog.place} has gained {', '.join(catalog.added)}")
        for signal in (signals.item_dropped, signals.item_error):
            crawler.signals.connect(self._dropped, signal)
        run.at_close(Closing.CATALOG, self._finish)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        settings = crawler.settings
        address, prefix = settings["DEEPEC_DB"], settings["DEEPEC_TABLE_PREFIX"]
        if not address or address.lower() == NO_DATABASE:
            raise NotConfigured
        return cls(crawler, open_to_write(address, run_of(crawler).domain, prefix, settings.getfloat("DEEPEC_DB_WAIT")))

    async def process_item(self, item: Any) -> Any:
        if isinstance(item, RecordItem) and (identity := item.block.step.awaited.get(item.block)):
            record, block = item.record, item.block
            novelties = block.page.novelties[block.position] if self._learns else ()
            is_wanted = self._run.wanted.admits(record)
            self._settle(block, Listing(identity.trace, record, is_wanted, novelties=novelties, step=block.step.number))
            if self._writer.backlog > _MOST_WAITING_STEPS:
                await run_in_thread(self._writer.wait, _MOST_WAITING_STEPS)
        return item

    def _dropped(self, item: Any) -> None:
        """A record that another pipeline drops has still been seen."""
        if isinstance(item, BlockItem) and item in item.step.awaited:
            identity, record = item.step.awaited[item], item.page.records[item.position]
            self._settle(item, identity and Listing(identity.trace, record, was_dropped=True, step=item.step.number))

    def _settle(self, block: BlockItem, listing: Listing | None) -> None:
        step = block.step
        del step.awaited[block]
        step.listings += [listing] if listing else []
        self._unsettled[step] = None
        if not step.awaited:
            del self._unsettled[step]
            self._hand_over(step)

    def _hand_over(self, step: Step) -> None:
        self._writer.put(step)
        if self._writer.failure and not self._is_stopping and self._crawler.engine:
            self._is_stopping = True
            deferred_from_coro(self._crawler.engine.close_spider_async(reason=CATALOG_LOST))

    async def close_spider(self) -> None:
        for step in self._unsettled:
            self._writer.put(step)
        await run_in_thread(self._writer.close)
        writer, stats = self._writer, self._crawler.stats
        counts = dict(writer.receipt.counts) | {"failed": len(writer.receipt.refusals) + writer.lost}
        for name in ("added", "known", "failed"):
            stats.set_value(f"deepec/catalog/{name}", counts.get(name, 0))
        for refusal in writer.receipt.refusals:
            self._run.fail(refusal)
        if writer.failure:
            told = str(writer.failure) if isinstance(writer.failure, CatalogError) else repr(writer.failure)
            self._run.fail(f"{told} (not stored: {writer.lost:,} records)")

    def _finish(self) -> None:
        run, stats = self._run, self._crawler.stats
        try:
            changes = {} if self._writer.failure else self._recording.finish(self._outcome())
        except CatalogError as error:
            run.fail(str(error))
            changes = {}
        finally:
            self._catalog.database.close()
        for name, count in changes.items():
            stats.set_value(f"deepec/catalog/{name}", count)
        if changes:
            run.outputs.append(f"{self._catalog.place} ({told_changes(changes, self._writer.receipt.counts['known'])})")

    def _outcome(self) -> Outcome:
        run, stats = self._run, self._crawler.stats
        ending = stats.get_value("deepec/ending")
        return Outcome(
            Status.FAILED if run.problems else Status.FINISHED,
            run.seen,
            ending,
            complete=not run.problems and ending in (Ending.COMPLETE, Ending.EMPTY),
            message=one_line(run.problems[0]) if run.problems else run.ending,
            requests=stats.get_value("downloader/request_count", 0),
            stated_total=stats.get_value("deepec/stated_total"),
            fields=dict(run.seen_fields),
        )
