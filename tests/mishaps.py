"""Making something happen to a crawl at a chosen request."""

import os
import signal
import time
from contextlib import suppress
from threading import Event, Thread

from tests.support import HANG


class Tripwire:
    """A site that acts while it is being crawled. It answers nothing more until the act is done."""

    def __init__(self, site):
        self._site, self._left, self._is_calm = site, None, Event()
        self._is_calm.set()

    def arm(self, requests, act, delay=None):
        """With a `delay`, the act comes that long after the answer. Without, it comes before."""
        self._left, self._act, self._delay = requests, act, delay

    def __call__(self, visit):
        assert self._is_calm.wait(HANG)
        if self._left is not None and visit.path.startswith(("/search", "/api")):
            self._left -= 1
            if not self._left:
                self._left = None
                self._is_calm.clear()
                Thread(target=self._spring).start()
                if self._delay is None:
                    assert self._is_calm.wait(HANG)
        return self._site(visit)

    def _spring(self):
        time.sleep(self._delay or 0)
        try:
            self._act()
        finally:
            self._is_calm.set()


def kill(process):
    """With whatever it has started. The process must lead a session."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)


def crash(shell, wire, requests, *arguments, delay=None, **options):
    """Run deepec, and kill it at this many requests for results."""
    with shell.start(*arguments, **options) as process:
        wire.arm(requests, lambda: kill(process), delay)
        result = process.wait(HANG)
    assert result.returncode == -signal.SIGKILL, result.stderr
