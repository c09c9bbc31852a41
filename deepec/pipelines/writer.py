"""The thread that writes a crawl's steps to the catalog, so that the reactor never waits for the database."""

from __future__ import annotations

from collections import deque
from threading import Condition, Thread

from deepec.catalog.recording import LARGEST_BATCH, Receipt, Recording
from deepec.pipelines.items import Step

# Somebody's pipeline may keep a step's items for long, or never give them back.
_SECONDS_FOR_THE_PIPELINES = 2


class Writer:
    """Steps that wait together share a transaction. After a `failure`, the rest are only counted as `lost`."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self._waiting: deque[Step] = deque()
        self._turn = Condition()
        self._is_closed = False
        self.backlog = 0  # steps that are not committed
        self.receipt = Receipt()
        self.failure: Exception | None = None
        self.lost = 0
        Thread(target=self._work, name="deepec-catalog", daemon=True).start()

    def put(self, step: Step) -> None:
        with self._turn:
            self._waiting.append(step)
            self.backlog += 1
            step.is_handed_over = True
            self._turn.notify_all()

    def wait(self, backlog: int = 0) -> None:
        """Block until no more than this many steps are left."""
        with self._turn:
            self._turn.wait_for(lambda: self.backlog <= backlog)

    def wait_for(self, step: Step) -> None:
        """Block until the step is committed."""
        with self._turn:
            self._turn.wait_for(lambda: step.is_handed_over, _SECONDS_FOR_THE_PIPELINES)
        self.wait()

    def close(self) -> None:
        with self._turn:
            self._is_closed = True
            self._turn.notify_all()
        self.wait()

    def _work(self) -> None:
        while steps := self._next_batch():
            listings = [listing for step in steps for listing in step.listings]
            try:
                if self.failure is None:
                    pages = [step.page for step in steps if step.page]
                    self.receipt.add(self.recording.store(listings, pages, steps[-1].requests))
            except Exception as error:  # noqa: BLE001 - whatever it is, the crawl must hear of it
                self.failure = error
            with self._turn:
                self.lost += len(listings) if self.failure else 0
                self.backlog -= len(steps)
                self._turn.notify_all()

    def _next_batch(self) -> list[Step]:
        with self._turn:
            self._turn.wait_for(lambda: self._waiting or self._is_closed)
            steps, size = list[Step](), 0
            while self._waiting and (not steps or size + len(self._waiting[0].listings) <= LARGEST_BATCH):
                steps.append(self._waiting.popleft())
                size += len(steps[-1].listings)
            return steps
