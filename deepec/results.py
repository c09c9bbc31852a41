"""One page of results, extracted and labelled once."""

from __future__ import annotations

from functools import cached_property

from deepec.domain import Domain
from deepec.extraction.block import Block, Region
from deepec.extraction.corrections import Corrections, selected_blocks
from deepec.extraction.members import records_of
from deepec.extraction.page import MarkedPage
from deepec.extraction.regions import rank_regions
from deepec.extraction.surroundings import Surroundings
from deepec.labelling.candidates import Table
from deepec.labelling.labeller import label_blocks, records_from
from deepec.page.document import Document, parse_page
from deepec.page.lazy import collector_paused
from deepec.records.record import Record

_LEAVES_NEARBY = 80


class ResultPage:
    """Each property is worked out when it is first asked for. `name` is what the records give as their page."""

    def __init__(
        self, document: Document, domain: Domain, *, name: str | None = None, corrections: Corrections | None = None
    ) -> None:
        self.document = document
        self.domain = domain
        self.corrections = corrections or Corrections()
        self.name = name or document.url

    @cached_property
    def marked(self) -> MarkedPage:
        return MarkedPage(self.document, self.domain)

    @cached_property
    def surroundings(self) -> Surroundings:
        return Surroundings(self.marked)

    @cached_property
    def regions(self) -> list[Region]:
        """The candidate regions, best first."""
        return rank_regions(self.marked, self.surroundings)

    @cached_property
    @collector_paused()
    def blocks(self) -> list[Block]:
        """The records, not yet labelled."""
        if self.corrections.records:
            return selected_blocks(self.marked, self.corrections.records, self.regions)
        if not self.regions or self.regions[0].score <= 0:
            return []
        return records_of(self.regions[0], self.surroundings)

    @cached_property
    def table(self) -> Table | None:
        asked = self.surroundings.statements.query_words
        return label_blocks(self.marked, self.blocks, asked, self.corrections.attributes) if self.blocks else None

    @cached_property
    @collector_paused()
    def records(self) -> list[Record]:
        return records_from(self.table, self.name) if self.table else []

    @property
    def says_no_results(self) -> bool:
        return not self.blocks and bool(self.surroundings.statements.denials)

    @cached_property
    def stated_total(self) -> int | None:
        """How many results the page says that the search has, on all of its pages."""
        if not self.blocks:
            return 0 if self.says_no_results else None
        statements, start, end = self.surroundings.statements, self.blocks[0].start, self.blocks[-1].end
        counts = statements.counts_in(start - _LEAVES_NEARBY, start)[::-1] + statements.counts_in(
            end, end + _LEAVES_NEARBY
        )
        plausible = [count for count in counts if count.total >= len(self.blocks)]
        return min(plausible, key=lambda count: count.shown is None).total if plausible else None


def extract(html: bytes | str, domain: Domain, url: str | None = None) -> list[Record]:
    """The labelled records of a result page. `url` is its address, which makes its links absolute."""
    return ResultPage(parse_page(html, url), domain).records
