"""What makes two records the same listing."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from hashlib import blake2b
from urllib.parse import unquote

from deepec.catalog.links import Link
from deepec.catalog.search_marks import SearchMarks
from deepec.language.text import key
from deepec.ontology.model import Kind, Ontology
from deepec.records.record import Record

IDENTITY_LENGTH = 32
# An identity starts with a digest of all but the link's parameters, by which the stored rows are grouped again.
_FAMILY_LENGTH = IDENTITY_LENGTH // 2

StoredLinks = Callable[[str], Iterable[tuple[str, str | None]]]
"""Gives the identity and the link of each of a site's stored listings, oldest first."""


@dataclass
class _Known:
    """`content` is a digest of the values that this run found, and None until it has met the listing."""

    identity: str
    link: Link
    content: str | None = None
    prices: Mapping[str, object] = field(default_factory=dict)
    page: int = 0


class Identifier:
    """Gives the records of one run their identities.

    A listing is its link and its heading, so it keeps its row when its price changes. Without a link it is its text.
    What is known of a link's parameters differs from page to page, so a record is compared with the known listings
    and takes the identity of its match.
    """

    def __init__(self, ontology: Ontology, stored_links: StoredLinks | None = None) -> None:
        self._headings = [attribute.name for attribute in ontology.attributes if attribute.kind is Kind.HEADING]
        self._amounts = [attribute.name for attribute in ontology.attributes if attribute.kind is Kind.MONEY]
        self._page = 0
        self._stored_links = stored_links
        self._marks = SearchMarks()
        self._sites: dict[str, defaultdict[str, list[_Known]]] = {}

    def read_page(self, records: Iterable[Record], queries: dict[str, str]) -> None:
        """Take in a page before its records are identified. `queries` are its text boxes' values, by name."""
        self._page += 1
        self._marks.read_page((Link.parse(record.url) for record in records if record.url), queries)

    def identify_new(self, record: Record, site: str) -> str | None:
        """The record's identity, or None if this run has had the record already."""
        identity, is_new = self.identify(record, site)
        return identity if is_new else None

    def identify(self, record: Record, site: str) -> tuple[str, bool]:
        """The record's identity, and whether it is new to this run."""
        link, content = Link.parse(record.url or ""), _digest(record.fields)
        heading = "".join(key(str(record.fields.get(name, ""))) for name in self._headings)
        fragment = "" if key(unquote(link.fragment)) == heading else link.fragment  # a page, and its own heading
        family = _digest(site, link.host, link.path, fragment, heading if record.url else " ".join(record.text))
        relatives = self._families(site)[family]
        matches = [known for known in relatives if known.link == link] or [
            known for known in relatives if self._marks.explain(link, known.link, heading)
        ]
        prices = {name: record.fields[name] for name in self._amounts if name in record.fields}
        repeats = [known for known in matches if known.content == content] or [
            known for known in matches if self._is_shown_again(known, link, prices)
        ]
        if repeats:
            repeats[0].page = self._page
            return repeats[0].identity, False
        # A match that this run showed with other values is a second offer, and not one offer that has changed.
        match = next((known for known in matches if known.content is None), None)
        if match is None:
            match = _Known(family + _digest(link.parameters, len(relatives)), link)
            relatives.append(match)
        match.content, match.prices, match.page = content, prices, self._page
        return match.identity, True

    def _is_shown_again(self, known: _Known, link: Link, prices: Mapping[str, object]) -> bool:
        """Another page may show a listing with another excerpt or fewer values, but not another price."""
        agrees = all(known.prices.get(name, price) == price for name, price in prices.items())
        return (
            known.content is not None and (known.page != self._page or known.link.fragment != link.fragment) and agrees
        )

    def _families(self, site: str) -> defaultdict[str, list[_Known]]:
        if site not in self._sites:
            families: defaultdict[str, list[_Known]] = defaultdict(list)
            for identity, url in self._stored_links(site) if self._stored_links else ():
                families[identity[:_FAMILY_LENGTH]].append(_Known(identity, Link.parse(url or "")))
            self._sites[site] = families
        return self._sites[site]


def _digest(*parts: object) -> str:
    return blake2b(json.dumps(parts, sort_keys=True).encode(), digest_size=_FAMILY_LENGTH // 2).hexdigest()
