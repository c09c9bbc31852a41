"""One search, and what has come of it."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import IntEnum

from deepec.records.record import Record
from deepec.results import ResultPage
from deepec.surfacing.moves import Refusal


class Reach(IntEnum):
    """How much of a search came out. Of several parts, the least counts."""

    SHORT = 0
    DOUBTFUL = 1  # nothing says that there is more, but the number is suspiciously round
    WHOLE = 2


@dataclass(eq=False)
class Search:
    """`name` says which it is, to the user."""

    name: str
    answers: dict[str, str] = field(default_factory=dict)
    is_everything: bool = False  # its total is the run's
    records: dict[Hashable, Record] = field(default_factory=dict)
    first: ResultPage | None = None
    first_records: frozenset[Hashable] = frozenset()  # those of its first page
    pages: int = 0
    new: int = 0  # records that the run had not had
    dry_pages: int = 0  # in a row, without such a record
    stated_total: int | None = None
    says_no_results: bool = False
    says_capped: bool = False
    refusal: Refusal | None = None  # of the search itself
    has_gaps: bool = False
    was_left: bool = False  # before its end

    @property
    def is_whole(self) -> bool:
        """Whether as many results came out as the site stated."""
        return bool(self.stated_total and len(self.records) >= self.stated_total and not self.says_capped)

    @property
    def reach(self) -> Reach:
        """By what the site says."""
        is_short = self.says_capped or self.has_gaps or self.was_left or len(self.records) < (self.stated_total or 0)
        return Reach.SHORT if is_short and not self.is_whole else Reach.WHOLE

    @property
    def is_silent(self) -> bool:
        """Whether the answer neither had results nor denied them."""
        return not self.records and not self.says_no_results and self.refusal is None
