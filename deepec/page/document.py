"""A page as a repaired tree, with the address that its links are relative to."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urljoin, urlsplit

from lxml import etree

from deepec.errors import PageError
from deepec.page.decoding import decode
from deepec.page.repair import Element, repair

_SCHEME = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:")
_WEB_ADDRESS = re.compile(r"https?://", re.IGNORECASE)
_IGNORED_IN_ADDRESSES = str.maketrans("", "", "\t\r\n")


@dataclass
class Document:
    root: Element
    url: str | None = None
    encoding: str = "utf-8"

    @cached_property
    def _base(self) -> str:
        declared = next((base.get("href", "") for base in self.root.iter("base") if base.get("href")), "")
        return _join(self.url or "", declared.strip()) or self.url or ""

    def resolve(self, href: str) -> str | None:
        """The web address that `href` leads to, left relative when the page's own is unknown. None for any other."""
        href = href.strip().translate(_IGNORED_IN_ADDRESSES)
        if _SCHEME.match(href) and not _WEB_ADDRESS.match(href):
            return None
        return _join(self._base, href)

    @cached_property
    def country(self) -> str | None:
        """The country that the page's address or language names, as an ISO code."""
        ending = (urlsplit(_join(self._base, "") or "").hostname or "").rpartition(".")[2]
        region = (self.root.get("lang") or "").replace("_", "-").partition("-")[2]
        code = next((code.upper() for code in (ending, region) if len(code) == 2 and code.isalpha()), None)
        return "GB" if code == "UK" else code


def _join(base: str, href: str) -> str | None:
    try:
        urlsplit(href or base)
        return urljoin(base, href)
    except ValueError:
        return None


def parse_page(html: bytes | str, url: str | None = None, *, encoding: str | None = None) -> Document:
    """Read a page. `encoding` is the charset of its HTTP header, if it had one."""
    text, encoding = (
        (html.removeprefix("\ufeff"), encoding or "utf-8") if isinstance(html, str) else decode(html, encoding)
    )
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True, remove_pis=True)
    unchanged = (
        isinstance(html, bytes)
        and encoding == "utf-8"
        and text[:1] == "<"
        and html[:1] == b"<"
        and "\ufffd" not in text
    )
    data = html if isinstance(html, bytes) and unchanged else text.encode("utf-8", "replace")
    root: Element | None = etree.fromstring(data.replace(b"\0", b""), parser)
    if any(error.type_name == "ERR_RESOURCE_LIMIT" for error in parser.error_log.filter_from_fatals()):
        raise PageError("its elements are nested too deeply to be read whole")
    if root is None:
        root = etree.Element("html")
    repair(root)
    return Document(root, url, encoding)
