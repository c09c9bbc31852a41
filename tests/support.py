"""Real processes and real servers for the tests."""

import json
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from deepec.demo.bookshop import bookshop
from deepec.demo.server import serving
from tests.forking import Forked

CHECKOUT = Path(__file__).parent.parent
HANG = 300  # Seconds after which a process is taken to hang. No test depends on speed.


@dataclass
class Shell:
    folder: Path

    def python(self, *arguments, **options):
        command = [sys.executable, *map(str, arguments)]
        return subprocess.run(
            command, cwd=self.folder, capture_output=True, encoding="utf-8", timeout=HANG, check=False, **options
        )

    def start(self, *arguments, module="deepec", **options):
        return Forked(module, arguments, self.folder, **options)

    def deepec(self, *arguments, **options):
        with self.start(*arguments, **options) as process:
            return process.wait(HANG)

    def crawl(self, url, *arguments, domain="book"):
        return self.deepec("crawl", domain, url, "--delay", "0", *arguments)

    def scrapy(self, *arguments):
        (self.folder / "scrapy.cfg").write_bytes((CHECKOUT / "scrapy.cfg").read_bytes())
        return self.deepec(*arguments, module="scrapy")

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)

    def read(self, name):
        return (self.folder / name).read_text("utf-8")

    def feed(self, name):
        return json.loads(self.read(name))

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())

    def sql(self, statement, database="deepec.db"):
        with closing(sqlite3.connect(self.folder / database)) as connection, connection:
            return connection.execute(statement).fetchall()


@dataclass
class Served:
    url: str
    visits: list

    @property
    def paths(self):
        return [visit.path for visit in self.visits]


class Loopback(ExitStack):
    def serve(self, site):
        visits = []

        def recording(visit):
            visits.append(visit)
            return site(visit)

        return Served(self.enter_context(serving(recording)), visits)

    def bookshop(self, exceptions=lambda visit: None):
        """The demo's bookshop, but for the visits to which `exceptions` gives a reply."""
        return self.serve(lambda visit: exceptions(visit) or bookshop(visit))


def wait_until(condition):
    deadline = time.monotonic() + HANG
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def assert_one_line(result, *words, status=1):
    """Bad input gets one line that names it, and no traceback."""
    assert result.returncode == status, result.stderr
    assert len(result.stderr.splitlines()) == 1, result.stderr
    for word in words:
        assert word in result.stderr, result.stderr
