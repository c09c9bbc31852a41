"""CSS selectors: apply the user's, and write ones for the user to start from."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from cssselect import SelectorError
from lxml import etree
from lxml.cssselect import CSSSelector

from deepec.errors import DeepecError
from deepec.page.repair import Element

_PLAIN_NAME = re.compile(r"[A-Za-z_][\w-]*", re.ASCII)
_MOST_STEPS = 4
_MOST_CLASSES = 2


@lru_cache(maxsize=256)
def compile_selector(css: str) -> CSSSelector:
    try:
        selector = CSSSelector(css, translator="html")
        selector(etree.Element("html"))
    except (SelectorError, etree.XPathError, ValueError) as error:
        raise DeepecError(f"{css!r} is not a CSS selector that deepec can use: {error}") from None
    return selector


def selector_for(elements: Sequence[Element], scopes: Sequence[Element]) -> str:
    """A short selector that picks `elements` out of `scopes`, and as little else as it can."""
    steps: list[str] = []
    best, fewest = "", None
    level = list(elements)
    for _ in range(_MOST_STEPS):
        steps.insert(0, _step(level))
        css = " > ".join(steps)
        picked = sum(len(compile_selector(css)(scope)) for scope in scopes)
        if fewest is None or 0 < picked < fewest:
            best, fewest = css, picked
        level = [parent for element in level if element not in scopes and (parent := element.getparent()) is not None]
        if picked <= len(elements) or not level:
            break
    return best


def _step(elements: Sequence[Element]) -> str:
    tag = Counter(str(element.tag) for element in elements).most_common(1)[0][0]
    alike = [element for element in elements if element.tag == tag]
    shared = [
        name for name in alike[0].get("class", "").split() if all(name in e.get("class", "").split() for e in alike)
    ]
    names = [name for name in shared if _PLAIN_NAME.fullmatch(name)][:_MOST_CLASSES]
    if not _PLAIN_NAME.fullmatch(tag):
        return ".".join(["*", *names])
    if names:
        return ".".join([tag, *names])
    if len(set(alike)) == 1 and _PLAIN_NAME.fullmatch(alike[0].get("id", "")):
        return f"{tag}#{alike[0].get('id')}"
    positions = {sum(1 for _ in element.itersiblings(tag, preceding=True)) for element in alike}
    has_namesakes = positions != {0} or next(alike[0].itersiblings(tag), None) is not None
    return f"{tag}:nth-of-type({positions.pop() + 1})" if len(positions) == 1 and has_namesakes else tag
