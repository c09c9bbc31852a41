"""Ending a run in the catalog: judging whether the site has drifted, and recording how it went."""

from __future__ import annotations

from datetime import timedelta
from pathlib import Path

from scrapy.crawler import Crawler

from deepec.catalog.database import CatalogError
from deepec.catalog.drift import Harvest, signs_of_drift
from deepec.catalog.journal import keep_sample
from deepec.catalog.runs import Outcome, last_good_run
from deepec.pipelines.run import Closing, run_of
from deepec.pipelines.writer import Writer
from deepec.records.escaping import one_line
from deepec.surfacing.moves import Ending

_LONGEST_PAUSE = timedelta(minutes=15)


class RunEnd:
    def __init__(self, crawler: Crawler, writer: Writer, place: str) -> None:
        self._run, self._stats, self._settings = run_of(crawler), crawler.stats, crawler.settings
        self._writer, self._recording, self._place = writer, writer.recording, place
        self._run.at_close(Closing.HISTORY, self._settle)
        self._run.at_close(Closing.RECORD, self._record)
        self._is_settled = False

    def _settle(self) -> None:
        run = self._run
        if self._writer.failure:
            return
        try:
            self._look_for_drift()
            changes = self._recording.settle(complete=self._is_complete)
        except CatalogError as error:
            run.is_interrupted = True
            run.fail(str(error))
            return
        self._is_settled = True
        for name, count in changes.items():
            self._stats.set_value(f"deepec/catalog/{name}", count)
        run.outputs.append(f"{self._place} ({self._writer.receipt.told(changes)})")

    def _record(self) -> None:
        try:
            if self._is_settled:
                self._recording.finish(self._outcome())
        except CatalogError as error:
            self._run.fail(str(error))
        finally:
            self._recording.close()

    @property
    def _is_complete(self) -> bool:
        """Over a long pause a list may have moved, so that some listings fell between the old pages and the new."""
        attempt = self._recording.attempt
        is_of_one_time = not attempt.steps or attempt.pause < _LONGEST_PAUSE
        has_all = self._stats.get_value("deepec/ending") in (Ending.COMPLETE, Ending.EMPTY)
        return has_all and is_of_one_time and not self._run.problems

    def _look_for_drift(self) -> None:
        run, recording = self._run, self._recording
        if run.origin is None or run.is_interrupted:
            return
        before = recording.database.read(lambda connection: last_good_run(connection, recording.scope))
        run.last_good_run = before.id if before else 0
        if before is None or self._settings.getbool("DEEPEC_ACCEPT_DRIFT"):
            return
        ending, total = (self._stats.get_value(f"deepec/{name}") for name in ("ending", "stated_total"))
        signs = signs_of_drift(
            Harvest(before.records, before.fields or {}, before.ending, None, before.options, before.reading),
            Harvest(run.seen, run.seen_fields, ending, total, run.origin.options, run.origin.reading),
        )
        if signs and not run.problems:
            run.is_suspect = True
            run.fail(
                f"suspect: {'; '.join(signs)} in run {before.id}; if that is right, crawl once with --accept-drift"
            )
        if signs:
            self._keep_sample()

    def _keep_sample(self) -> None:
        run, number = self._run, self._recording.attempt.run
        if run.sample is None:
            return
        url, content = run.sample.url, run.sample.as_file
        self._recording.write(lambda connection: keep_sample(connection, number, url, content))
        path = Path(self._settings["DEEPEC_SAMPLES"], f"{run.file_name}-{number}.html")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        except OSError as error:
            run.note(f"{path}: {error.strerror}; the page is in the catalog, for `deepec explain --run {number}`")
        else:
            run.note(f"a page was kept: deepec explain --domain {run.domain.name} {path}")

    def _outcome(self) -> Outcome:
        run, stats = self._run, self._stats
        ending = stats.get_value("deepec/ending")
        return Outcome(
            run.status,
            run.seen,
            ending,
            complete=self._is_complete,
            message=one_line(run.problems[0]) if run.problems else run.ending,
            requests=run.earlier_requests + stats.get_value("downloader/request_count", 0),
            stated_total=stats.get_value("deepec/stated_total"),
            fields=dict(run.seen_fields),
        )
