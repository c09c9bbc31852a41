"""A result before and after labelling. Each carries its page and its place on it."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import Any

from deepec.records.record import Record
from deepec.results import ResultPage


@dataclass(frozen=True)
class BlockItem:
    """A result that has been extracted and not yet labelled."""

    page: ResultPage
    position: int
    site: str


class RecordItem(dict[str, Any]):
    """A labelled result. As a dict it is the record of the JSON feeds, which any pipeline may edit."""

    def __init__(self, block: BlockItem) -> None:
        super().__init__(block.page.records[block.position].as_json())
        self.block = block
        self.identity: str | None = None

    @property
    def record(self) -> Record:
        known = {field.name: self[field.name] for field in fields(Record) if field.name in self}
        return Record(known.pop("page", None), **known)
