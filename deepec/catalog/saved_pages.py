"""Storing the records of saved pages, as a run that is never complete."""

from __future__ import annotations

from collections import Counter

from deepec.catalog.identity import Identifier
from deepec.catalog.links import site_of
from deepec.catalog.listing import Listing
from deepec.catalog.opening import Catalog
from deepec.catalog.recording import Receipt, Recording
from deepec.catalog.runs import Origin, Outcome, Status
from deepec.labelling.novelties import Novelty
from deepec.records.record import Record
from deepec.records.wanted import Wanted

NO_SITE = "saved"


class SavedPages:
    def __init__(self, catalog: Catalog, url: str | None, wanted: Wanted) -> None:
        self._site, self._wanted = site_of(url) if url else NO_SITE, wanted
        self._recording = Recording(catalog, Origin(self._site, url, ("saved pages",)), wanted)
        self._identifier = Identifier(catalog.tables.ontology)
        self._records, self._fields = 0, Counter[str]()
        self._catalog, self._receipt = catalog, Receipt()

    @property
    def refusals(self) -> list[str]:
        return self._receipt.refusals

    def store(self, records: list[Record], queries: dict[str, str], learned: list[tuple[Novelty, ...]]) -> None:
        """One page's. `queries` are the values of its text boxes."""
        identities = self._identifier.identify_page(records, self._site, queries)
        listings = []
        for record, identity, novelties in zip(records, identities, learned, strict=True):
            if identity.number > self._records:
                self._records = identity.number
                self._fields.update(record.fields.keys())
                listings.append(Listing(identity.trace, record, self._wanted.admits(record), novelties=novelties))
        self._receipt.add(self._recording.store(listings))

    def finish(self, *, has_failed: bool) -> str:
        """Says what was stored."""
        status = Status.FAILED if has_failed or self.refusals else Status.FINISHED
        changes = self._recording.finish(Outcome(status, self._records, fields=dict(self._fields)))
        self._recording.close()
        return f"{self._catalog.place} ({self._receipt.told(changes)})"
