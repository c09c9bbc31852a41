"""`scrapy crawl`, with a summary and a true exit status."""

from __future__ import annotations

from argparse import Namespace

from scrapy.commands import crawl
from scrapy.exceptions import UsageError

from deepec.runner.process import run_crawl


class Command(crawl.Command):
    def run(self, args: list[str], opts: Namespace) -> None:
        if len(args) != 1:
            raise UsageError("name one domain, as in: scrapy crawl book -a url=URL")
        assert self.crawler_process
        self.exitcode = run_crawl(self.crawler_process, args[0], opts.spargs)
