"""A record on its way into the catalog."""

from __future__ import annotations

from dataclasses import dataclass

from deepec.catalog.traces import Trace
from deepec.labelling.novelties import Novelty
from deepec.records.record import Record


@dataclass(eq=False, slots=True)
class Listing:
    """One that is not wanted gets no new row, but keeps up a row that it has. One that was dropped is only seen."""

    trace: Trace
    record: Record
    is_wanted: bool = True
    was_dropped: bool = False
    novelties: tuple[Novelty, ...] = ()
