"""The addresses that a crawl never requests, since they do something."""

from __future__ import annotations

import re
from urllib.parse import parse_qsl, unquote, urlsplit

from deepec.surfacing.conventions import CONVENTIONS

_PAGE_SUFFIX = re.compile(r"\.\w{2,5}$")


def is_harmless(url: str) -> bool:
    """False for an address that logs out, deletes or buys. Only whole steps count: /the-horse-and-cart is a book."""
    parts = urlsplit(url)
    parameters = parse_qsl(parts.query, keep_blank_values=True)
    words = [_PAGE_SUFFIX.sub("", step) for step in unquote(parts.path).split("/")]
    words += [name for name, _ in parameters]
    words += [
        step for name, value in parameters if CONVENTIONS["verb_name"].fullmatch(name) for step in value.split("/")
    ]
    return not any(CONVENTIONS["acts"].fullmatch(re.sub(r"[-_ ]", "", word)) for word in words)
