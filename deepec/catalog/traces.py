"""What a record is known by: its link less the marks of the search, its heading and its text."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import unquote

from deepec.catalog.digests import digest
from deepec.catalog.links import Link
from deepec.catalog.search_marks import SearchMarks, names_its_listing
from deepec.language.text import key
from deepec.ontology.model import Kind, Ontology
from deepec.records.record import Record

_DIGITS = re.compile(r"\d+")
_POSITION = re.compile(r"#?(\d{1,7})(?:[.):]?$|[.)] )")


@dataclass(slots=True)
class Trace:
    """`link_key` is shared by the records with this link, or with this text where there is no link.

    `family_key` is shared by those that may be this listing under other parameters, or at another price.
    """

    site: str
    link: Link | None
    heading: str
    link_key: int
    family_key: int
    text_key: int
    is_numbered: bool  # its text starts with its position in the list
    learned_marks: frozenset[str] = frozenset()
    echoes: frozenset[str] = frozenset()

    @property
    def needs_family(self) -> bool:
        """Whether the same listing can have another `link_key`."""
        return self.link is None or bool(self.learned_marks or self.echoes)

    def has_link_of(self, url: str | None) -> bool:
        """Whether the search accounts for all that tells this link from that of an earlier record of its family."""
        if self.link is None or not url:
            return self.link is None and not url
        earlier = Link.parse(url)
        marks = self.echoes | (self.learned_marks & earlier.parameters.keys())
        if names_its_listing(self.link, self.heading):
            marks |= earlier.named("search") - earlier.named("key", "variant")
        return self.link.differences(earlier) <= marks


class Tracer:
    """Traces the records of one run, page by page."""

    def __init__(self, ontology: Ontology) -> None:
        self._headings = [attribute.name for attribute in ontology.attributes if attribute.kind is Kind.HEADING]
        self._marks = SearchMarks()

    def trace_page(self, records: Sequence[Record], site: str, queries: dict[str, str]) -> list[Trace]:
        """`queries` are the values of the page's text boxes, by name."""
        links = [Link.parse(record.url) if record.url else None for record in records]
        self._marks.read_page((link for link in links if link and link.parameters), queries)
        is_numbered = _are_numbered(records)
        return [self._trace(record, link, site, is_numbered) for record, link in zip(records, links, strict=True)]

    def _trace(self, record: Record, link: Link | None, site: str, is_numbered: bool) -> Trace:
        heading = "".join([key(str(record.fields.get(name, ""))) for name in self._headings])
        # A site breaks a text where it highlights the query, so spacing does not count.
        text = "".join("".join(without_position(record.text) if is_numbered else record.text).split())
        text_key = digest(site, text)
        if link is None:
            family_key = digest(site, heading or _DIGITS.sub("", text))
            return Trace(site, None, heading, text_key, family_key, text_key, is_numbered)
        fragment = "" if link.fragment and key(unquote(link.fragment)) == heading else link.fragment
        place = (site, link.host, link.path, fragment)
        if not link.parameters:
            return Trace(site, link, heading, digest(*place), digest(*place, heading), text_key, is_numbered)
        link, learned, echoes = self._marks.take_apart(link, heading)
        parameters, naming = link.parameters, sorted(link.named("key", "variant"))
        link_key = digest(*place, *(f"{name}={value}" for name, value in parameters.items()))
        family_key = digest(*place, heading, *(f"{name}={parameters[name]}" for name in naming))
        return Trace(site, link, heading, link_key, family_key, text_key, is_numbered, learned, echoes)


def without_position(text: list[str]) -> list[str]:
    position = _POSITION.match(text[0]) if text else None
    return list(filter(None, (text[0][position.end() :], *text[1:]))) if position else text


def _are_numbered(records: Sequence[Record]) -> bool:
    """Whether they start with numbers that rise by one. Bare ones may be ids, unless the records have links."""
    found = [_POSITION.match(record.text[0]) if record.text else None for record in records]
    numbers = [int(each[1]) for each in found if each]
    if not numbers or numbers != list(range(numbers[0], numbers[0] + len(records))):
        return False
    return all(each and (not each[0].isdigit() or record.url) for each, record in zip(found, records, strict=True))
