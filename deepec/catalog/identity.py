"""What makes two records the same listing."""

from __future__ import annotations

import json
import re
from hashlib import blake2b
from urllib.parse import parse_qsl, urlsplit

from deepec.language.text import key
from deepec.ontology.model import Kind, Ontology
from deepec.records.record import Record

IDENTITY_LENGTH = 32
# The parameters with which web frameworks and advertisers mark the visit, not the listing.
_VISIT_PARAMETER = re.compile(r"utm_\w+|\w*clid|\w*sess(ion)?_?id|oscsid|zenid|cfid|cftoken", re.IGNORECASE)
_SESSION_IN_PATH = re.compile(r";jsessionid=[^/]*|/\(S\(\w+\)\)", re.IGNORECASE)


def site_of(url: str) -> str:
    """The host and port of `url`, without "www."."""
    return urlsplit(url).netloc.rpartition("@")[2].lower().removeprefix("www.")


class Identifier:
    """Gives the records of one run their identities.

    A listing is its link and its heading, so it keeps its row when its price changes. Without a link it is its text.
    """

    def __init__(self, ontology: Ontology) -> None:
        self._headings = [attribute.name for attribute in ontology.attributes if attribute.kind is Kind.HEADING]
        self._contents: dict[str, str] = {}

    def identify_new(self, record: Record, site: str) -> str | None:
        """The record's identity, or None if this run has had the record already."""
        identity = _digest(site, self._distinguishing_parts(record))
        content = _digest(record.fields)
        if self._contents.get(identity, content) != content:
            # One run shows both, so they are two offers behind one link and not one offer that has changed.
            identity = _digest(identity, content)
        if identity in self._contents:
            return None
        self._contents[identity] = content
        return identity

    def _distinguishing_parts(self, record: Record) -> list[object]:
        if not record.url:
            return [" ".join(record.text)]
        return [_link_parts(record.url), *(key(str(record.fields.get(name, ""))) for name in self._headings)]


def _link_parts(url: str) -> list[object]:
    parts = urlsplit(url)
    parameters = parse_qsl(parts.query, keep_blank_values=True, encoding="latin-1")
    lasting = sorted(pair for pair in parameters if not _VISIT_PARAMETER.fullmatch(pair[0]))
    return [site_of(url), _SESSION_IN_PATH.sub("", parts.path), lasting, parts.fragment]


def _digest(*parts: object) -> str:
    return blake2b(json.dumps(parts, sort_keys=True).encode(), digest_size=IDENTITY_LENGTH // 2).hexdigest()
