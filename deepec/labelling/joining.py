"""Join the leaves that a reader sees as one text: a title around a highlighted word, a price in several elements."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from deepec.extraction.block import Block, link_around
from deepec.extraction.page import MarkedPage
from deepec.knowledge.index import attribute_hint
from deepec.language.money import is_sign
from deepec.language.terms import Role
from deepec.language.text import fold
from deepec.ontology.model import Kind
from deepec.page.outline import EMPHASIS_TAGS, HEADING, LINK, NEW_LINE, NO_GAP, STRUCK, Node

_WHOLE_AMOUNT = re.compile(
    r"(?P<whole>(?:\D{0,9} ?)(?:\d{1,3}(?:[ .,'’]\d{3})*|\d+)) ?(?P<mark>[.,]?) ?(?P<sign>\D{0,4})"
)
_CENTS = re.compile(r"(?P<mark>[.,]?) ?(?P<cents>\d\d|(?<=[.,])\d)(?P<rest> ?\D{0,4})")
_LONGEST_UNIT = 14
_LONGEST_HIGHLIGHT = 30

Joined = tuple[str, list[Node]]


def common_ancestor(earlier: Node, later: Node) -> Node:
    node = earlier.parent
    while node.end < later.end:
        node = node.parent
    return node


def distance(earlier: Node, later: Node) -> int:
    """How far apart the markup holds two leaves: the number of texts in the smallest element around both."""
    node = common_ancestor(earlier, later)
    return node.end - node.start


class Joiner:
    def __init__(self, page: MarkedPage, blocks: list[Block], asked: frozenset[str]) -> None:
        self._page = page
        emphasised = Counter(
            text
            for block in blocks
            for text in {fold(leaf.text) for leaf in block.leaves if _is_amid_text(leaf.parent)}
        )
        outsiders = (
            a.name
            for a in page.domain.ontology.attributes
            if a.kind is not Kind.HEADING and not (a.frame.in_heading and a.kind in (Kind.TERM, Kind.YEAR))
        )
        self._no_heading = {
            "badge",
            "hidden",
            "undisplayed",
            "money",
            "place",
            "control",
            *map(attribute_hint, outsiders),
        }
        often = max(2, min(4, len(blocks) // 2))
        self._highlighted = asked | {text for text, times in emphasised.items() if times >= often}

    def join(self, block: Block) -> list[Joined]:
        return self._join_amounts(self._join_headings(list(self._join_highlights(block.leaves))))

    def _join_headings(self, texts: list[Joined]) -> list[Joined]:
        """A heading is often put together from parts: <h2><span>2018</span> <span>Ford</span> Focus</h2>."""
        joined = texts[:1]
        for text, leaves in texts[1:]:
            before, earlier = joined[-1]
            if (
                leaves[0].gap < NEW_LINE
                and leaves[0].style & earlier[-1].style & HEADING
                and self._are_one_heading(joined[-1], (text, leaves))
            ):
                joined[-1] = f"{before} {text}", earlier + leaves
            else:
                joined.append((text, leaves))
        return joined

    def _are_one_heading(self, earlier: Joined, later: Joined) -> bool:
        if (
            link_around(earlier[1][-1]) is not link_around(later[1][0])
            or later[0][0] in "(["
            or earlier[0][-1] in ":："
        ):
            return False
        if later[0] in earlier[0] or not all(any(map(str.isalnum, text)) for text, _ in (earlier, later)):
            return False
        for text, leaves in (earlier, later):
            marks, node = self._page.marks(text), leaves[0].parent
            priced = is_sign(text) or any(quantity.sign for quantity in marks.quantities)
            if priced or marks.is_phrase("badges", "actions", "advert", "by") or text.startswith("by "):
                return False
            if node.end - node.start == len(leaves) and not self._page.hints(node).isdisjoint(self._no_heading):
                return False
        return True

    def host(self, leaf: Node) -> Node:
        """The element whose text `leaf` is part of, once highlighting is set aside."""
        node = leaf.parent
        while node.end - node.start == 1 and self._is_highlight(node, leaf):
            node = node.parent
        return node

    def _is_highlight(self, node: Node, leaf: Node) -> bool:
        if (node.tag != "span" and node.tag not in EMPHASIS_TAGS) or (node.tag == "sup" and leaf.text[0].isdigit()):
            return False
        if node.tag == "mark" or "highlight" in self._page.hints(node):
            return not leaf.text.endswith(":") and len(leaf.text) <= _LONGEST_HIGHLIGHT
        if not _is_amid_text(node):
            return node.tag != "span" and node.parent.tag in EMPHASIS_TAGS and _is_amid_text(node.parent)
        in_title = node.parent.style & (LINK | HEADING) or "heading" in self._page.hints(node.parent)
        if node.tag != "span" and in_title and node.parent.end - node.parent.start < 12:
            return True
        marks = self._page.marks(leaf.text)
        if marks.is_phrase("badges", "actions", "advert") or not self._page.hints(node).isdisjoint(("badge", "hidden")):
            return False
        if fold(leaf.text) in self._highlighted:
            return not leaf.text.endswith(":") and not marks.whole_label
        # A drop capital, or a first name set apart.
        return node.parent.tag == "a" and not marks.quantities and len(leaf.text) <= _LONGEST_HIGHLIGHT

    def _join_highlights(self, leaves: list[Node]) -> Iterator[Joined]:
        text, joined, host = "", leaves[:0], None
        for leaf in leaves:
            own_host = self.host(leaf)
            highlighted = bool(joined) and (own_host is not leaf.parent or host is not joined[-1].parent)
            if own_host is host and (leaf.gap == NO_GAP or (highlighted and leaf.gap < NEW_LINE)):
                text += " " * leaf.gap + leaf.text
                joined.append(leaf)
                continue
            if joined:
                yield text, joined
            text, joined, host = leaf.text, [leaf], own_host
        if joined:
            yield text, joined

    def _join_amounts(self, texts: list[Joined]) -> list[Joined]:
        joined = texts[:1]
        for index in range(1, len(texts)):
            text, leaves = texts[index]
            both = None
            if len(text) <= _LONGEST_UNIT and not (leaves[0].style ^ joined[-1][1][-1].style) & STRUCK:
                following = texts[index + 1] if index + 1 < len(texts) else None
                both = self._as_one_amount(joined, texts[index], following)
            if both is None:
                joined.append(texts[index])
            else:
                joined[-1] = both, joined[-1][1] + leaves
        return joined

    def _as_one_amount(self, earlier: list[Joined], current: Joined, following: Joined | None) -> str | None:
        (before, before_leaves), (text, leaves) = earlier[-1], current
        if text[0].isdigit() and is_sign(before):
            return f"{before} {text}" if before[-1].isalpha() else before + text
        if text in ("2", "3") and leaves[0].parent.tag == "sup" and before[-1].isalpha():
            return before + text
        if not before[-4:].strip(".,-– ")[-1:].isdigit() and not (
            text[0].isdigit() and any(map(str.isdigit, before[-6:]))
        ):
            return None
        if text in (".", ",", ",-", ".-") and leaves[0].gap < NEW_LINE and following and len(following[0]) <= 6:
            return before + text
        if (cents := _CENTS.fullmatch(text)) and (whole := _WHOLE_AMOUNT.fullmatch(before)):
            return self._with_cents(whole, cents, before_leaves[-1], leaves[0])
        if is_sign(text) or self._is_unit(text) or (text == "m" and following and following[0] == "2"):
            return f"{before} {text}" if self._looks_back(earlier, leaves, following) else None
        return None

    def _with_cents(self, whole: re.Match[str], cents: re.Match[str], whole_leaf: Node, leaf: Node) -> str | None:
        signs = [sign.strip() for sign in (whole["sign"], cents["rest"]) if sign.strip()]
        if not all(map(is_sign, signs)):
            return None
        priced = signs or any(quantity.sign for quantity in self._page.marks(whole["whole"]).quantities)
        raised = "cents" in self._page.hints(leaf.parent) or (
            priced and leaf.gap < NEW_LINE and distance(whole_leaf, leaf) <= 3
        )
        if not (whole["mark"] or cents["mark"] or raised):
            return None
        mark = whole["mark"] or cents["mark"] or ("," if "." in whole["whole"][-4:] else ".")
        return " ".join([f"{whole['whole']}{mark}{cents['cents']}", *signs[:1]])

    def _is_unit(self, text: str) -> bool:
        if text[0].isdigit() or text[-1] == ":":
            return False
        phrase = f"1 {text}"
        first = self._page.marks(phrase).quantities[0]
        return not first.bare and (first.end >= len(phrase) - 1 or first.sign is not None)

    def _looks_back(self, earlier: list[Joined], leaves: list[Node], following: Joined | None) -> bool:
        """Whether a sign or unit between two numbers goes with the first."""
        quantities = self._page.marks(earlier[-1][0]).quantities
        if not quantities or not quantities[-1].bare:
            return False
        if following is None or not following[0][0].isdigit():
            return True
        back, forth = distance(earlier[-1][1][-1], leaves[0]), distance(leaves[-1], following[1][0])
        labels_lead = len(earlier) > 1 and any(m.role is Role.LABEL for m in self._page.marks(earlier[-2][0]).whole)
        return back < forth or (back == forth and not labels_lead and leaves[0].parent.tag != "dt")


def _is_amid_text(node: Node) -> bool:
    """Whether `node` is a few words set inside its parent's own text."""
    if node.end - node.start != 1 or (node.tag != "span" and node.tag not in EMPHASIS_TAGS):
        return False
    return any(sibling.tag == "#text" for sibling in node.parent.children[:12])
