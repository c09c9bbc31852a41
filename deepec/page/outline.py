"""One walk over a page, which keeps what a reader sees: texts, links, pictures and the elements around them."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from lxml import etree

from deepec.page.repair import Element

# HEI, Gomes's heuristic of the irrelevant structure: nothing inside these is a result.
IRRELEVANT_TAGS = frozenset(
    "script style select option datalist textarea title meta link template svg math iframe object canvas "
    "video audio map noframes noembed input".split()
)
_BLOCK_TAGS = frozenset(
    "address article aside blockquote body button caption center dd details dialog div dl dt fieldset "
    "figcaption figure footer form h1 h2 h3 h4 h5 h6 header legend li main menu nav ol p pre section summary "
    "table tbody td tfoot th thead tr ul".split()
)
# These come and go with the words that were searched for, so paths leave them out.
EMPHASIS_TAGS = frozenset("b strong em i u mark font sub sup bdi abbr".split())
TEXT = "#text"

# What lies between a text and the one before it.
NO_GAP, SPACE, NEW_LINE, BLANK_LINE = range(4)

# What the tags around a text say about it, as bits.
LINK, HEADING, BOLD, STRUCK, CONTROL = (1 << bit for bit in range(5))
_STYLES = {
    "a": LINK,
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), HEADING),
    **dict.fromkeys(("b", "strong", "big"), BOLD),
    **dict.fromkeys(("s", "del", "strike"), STRUCK),
    **dict.fromkeys(("button", "label"), CONTROL),
}
_TEXTS_IN_A_BUTTON = 2
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff\u202a\u202c"))


class Node:
    """An element or a text. `start:end` are its texts among the page's leaves, `first:last` its links and pictures."""

    __slots__ = (
        "children",
        "element",
        "end",
        "first",
        "gap",
        "last",
        "parent",
        "path",
        "route",
        "start",
        "style",
        "tag",
        "text",
    )

    children: list[Node]
    element: Element  # of a text: the element that holds it
    parent: Node  # of the root: itself
    tag: str
    path: int  # equal for nodes that the same tags lead to
    route: int  # what its children's paths go on from
    style: int
    start: int
    end: int
    first: int
    last: int
    text: str
    gap: int

    def ancestors(self) -> Iterator[Node]:
        node = self
        while node.parent is not node:
            node = node.parent
            yield node

    def holds(self, other: Node) -> bool:
        return self.start <= other.start and other.end <= self.end

    def __repr__(self) -> str:
        return f"<{self.tag} {self.start}:{self.end}>"


@dataclass
class Outline:
    root: Node
    leaves: list[Node] = field(default_factory=list)
    assets: list[Node] = field(default_factory=list)  # links and pictures
    branches: list[Node] = field(default_factory=list)  # elements with several children, innermost first

    def dismantle(self) -> None:
        """Undo the ties between parents and children, so that the nodes are freed without the garbage collector."""
        pending = [self.root]
        for node in pending:
            pending += node.children
            node.children.clear()
        del self.root.parent


def read_outline(root: Element) -> Outline:  # noqa: C901 - the hot loop, so it makes no calls
    top = node = Node()
    top.element, top.parent, top.tag, top.children = root, top, "#page", []
    top.path = top.route = top.style = top.start = top.first = 0
    outline = Outline(top)
    leaves, assets, branches = outline.leaves, outline.assets, outline.branches
    paths: dict[tuple[int, str], int] = {}
    gap = NEW_LINE
    walker = etree.iterwalk(root, events=("start", "end"))
    for event, element in walker:
        tag: str = element.tag  # type: ignore[assignment]  # the parser keeps no comments
        if tag in IRRELEVANT_TAGS:
            if event == "start":
                walker.skip_subtree()
                continue
            text, gap = element.tail, gap or SPACE
        elif event == "start":
            parent, node = node, Node()
            node.element, node.parent, node.tag, node.children = element, parent, tag, []
            node.path = paths.setdefault((parent.route, tag), len(paths) + 1)
            node.route = parent.route if tag in EMPHASIS_TAGS else node.path
            node.style = parent.style | _STYLES.get(tag, 0)
            node.start, node.first = len(leaves), len(assets)
            if tag in _BLOCK_TAGS:
                gap = max(gap, NEW_LINE)
            elif tag in ("a", "img"):
                assets.append(node)
            elif tag in ("br", "hr"):
                gap = BLANK_LINE if gap >= NEW_LINE or tag == "hr" else NEW_LINE
            text = element.text
        else:
            node.end, node.last = len(leaves), len(assets)
            if node.end > node.start or node.last > node.first:
                node.parent.children.append(node)
                if len(node.children) > 1:
                    branches.append(node)
            if node.style & CONTROL and node.end - node.start > _TEXTS_IN_A_BUTTON:
                for leaf in leaves[node.start :]:
                    leaf.style &= ~CONTROL  # a whole card can be one button
            if gap < NEW_LINE and tag in _BLOCK_TAGS:
                gap = NEW_LINE
            node, text = node.parent, element.tail
        if not text:
            continue
        if text.isspace():
            gap = gap or SPACE
            continue
        shown = " ".join(text.split())
        if not shown.isascii():
            shown = unicodedata.normalize("NFC", shown.translate(_INVISIBLE)).strip()
        if not shown:
            gap = gap or SPACE
            continue
        leaf = Node()
        leaf.element, leaf.parent, leaf.tag, leaf.children = node.element, node, TEXT, []
        leaf.path = paths.setdefault((node.route, TEXT), len(paths) + 1)
        leaf.style, leaf.text, leaf.gap = node.style, shown, gap or int(text[0].isspace())
        leaf.start, leaf.end = len(leaves), len(leaves) + 1
        leaf.first = leaf.last = len(assets)
        leaves.append(leaf)
        node.children.append(leaf)
        gap = SPACE if text[-1].isspace() else NO_GAP
    top.end, top.last = len(leaves), len(assets)
    return outline
