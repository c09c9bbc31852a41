"""What the spider and the stages of one crawl share."""

from __future__ import annotations

import logging
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from scrapy.crawler import Crawler
from scrapy.http import Response
from w3lib.encoding import http_content_type_encoding

from deepec.catalog.identity import StoredLinks
from deepec.domain import Domain, load_domain
from deepec.errors import PageError
from deepec.extraction.corrections import Corrections
from deepec.page.document import parse_page
from deepec.pipelines.secrets import Secret
from deepec.results import ResultPage

logger = logging.getLogger(__name__)


@dataclass
class Run:
    """A run has failed if it has any `problems`. `notes` are what else its user should know. Each is one line."""

    domain: Domain
    site: str | None = None
    corrections: Corrections = field(default_factory=Corrections)
    stored_links: StoredLinks | None = None
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    ending: str | None = None  # why it ended, if it ended well
    secret: Secret | None = None
    outputs: list[str] = field(default_factory=list)
    _pages: WeakKeyDictionary[Response, ResultPage] = field(default_factory=WeakKeyDictionary)

    def _safe(self, text: str) -> str:
        return self.secret.hide(text) if self.secret else text

    def fail(self, problem: str) -> None:
        problem = self._safe(problem)
        logger.error("%s", problem)
        self.problems.append(problem)

    def note(self, note: str) -> None:
        note = self._safe(note)
        logger.warning("%s", note)
        self.notes.append(note)

    def read(self, response: Response) -> ResultPage:
        """The response's results, computed once however many stages ask."""
        if response not in self._pages:
            content_type = (response.headers.get("Content-Type") or b"").decode("latin-1")
            body = self._safe(response.body.decode("latin-1")).encode("latin-1") if self.secret else response.body
            try:
                document = parse_page(body, self._safe(response.url), encoding=http_content_type_encoding(content_type))
            except PageError as error:
                raise PageError(f"{response.url}: {error}") from error
            self._pages[response] = ResultPage(document, self.domain, corrections=self.corrections)
        return self._pages[response]


_RUNS: WeakKeyDictionary[Crawler, Run] = WeakKeyDictionary()


def run_of(crawler: Crawler) -> Run:
    """The crawler's run, in the domain that the setting DEEPEC_DOMAIN names."""
    if crawler not in _RUNS:
        settings = crawler.settings
        domain = load_domain(settings["DEEPEC_DOMAIN"])
        corrections = Corrections.read(settings["DEEPEC_RECORDS"], settings["DEEPEC_SELECT"] or (), domain)
        _RUNS[crawler] = Run(domain, corrections=corrections)
    return _RUNS[crawler]
