"""The records of a region as rows of cells, aligned in columns."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field

from deepec.extraction.block import Block, link_around
from deepec.extraction.marks import Marks
from deepec.extraction.page import MarkedPage
from deepec.labelling.joining import Joiner
from deepec.labelling.nearness import common_ancestor
from deepec.language.terms import Role
from deepec.language.text import LETTER_OR_DIGIT
from deepec.page.lazy import once
from deepec.page.outline import BOLD, CONTROL, EMPHASIS_TAGS, LINK, Node

_NEARBY_TEXTS = 6
_SAMPLED_RECORDS = 16


@dataclass(eq=False)
class Cell:
    row: Row
    index: int
    text: str
    leaves: list[Node]
    node: Node  # the element that holds the text
    marks: Marks
    style: int
    path: Hashable  # equal for cells in the same place of the same markup
    column: Hashable  # the path, and which of its cells this is
    claimed: list[tuple[int, int]] = field(default_factory=list)

    @property
    def previous(self) -> Cell | None:
        return self.row.cells[self.index - 1] if self.index else None

    @property
    def next(self) -> Cell | None:
        return self.row.cells[self.index + 1] if self.index + 1 < len(self.row.cells) else None

    @property
    def href(self) -> str | None:
        link = link_around(self.node)
        return link.element.get("href") if link else None

    def is_free(self, start: int, end: int) -> bool:
        return not self.claimed or all(end <= first or last <= start for first, last in self.claimed)

    @once
    def wrappers(self) -> list[Node]:
        """The elements that hold this text and no other, innermost first."""
        wrappers = [self.node]
        start, end = self.leaves[0].start, self.leaves[-1].end
        while (node := wrappers[-1].parent).start >= start and node.end <= end and wrappers[-1] not in self.row.tops:
            wrappers.append(node)
        return wrappers

    @once
    def hints(self) -> frozenset[str]:
        """What its own markup hints at."""
        hints, wrappers = self.row.page.hints, self.wrappers
        return hints(wrappers[0]).union(*map(hints, wrappers[1:])) if len(wrappers) > 1 else hints(wrappers[0])

    @once
    def outer_hints(self) -> frozenset[str]:
        """What the markup around it and a few neighbours hints at."""
        hints: frozenset[str] = frozenset()
        node, block = self.wrappers[-1].parent, self.row.block
        while (
            node.end - node.start <= _NEARBY_TEXTS
            and node.end - node.start < block.end - block.start
            and node.parent is not node
        ):
            hints |= self.row.page.hints(node)
            node = node.parent
        return hints

    @once
    def hidden(self) -> bool:
        return self.row.is_hidden(self.node)

    @once
    def is_data(self) -> bool:
        """False for texts such as "Add to basket", and for bare punctuation."""
        if self.marks.whole and self.marks.is_phrase("actions", "advert", "absent"):
            return any(meaning.role is Role.VALUE for meaning in self.marks.whole) and not self.style & (LINK | CONTROL)
        return bool(LETTER_OR_DIGIT.search(self.text))


@dataclass(eq=False)
class Row:
    """A record on its way to being labelled."""

    page: MarkedPage
    block: Block
    cells: list[Cell] = field(default_factory=list)
    counts: dict[Hashable, int] = field(default_factory=dict)  # of its cells, by path
    heading: Cell | None = None
    heading_span: tuple[int, int] = (0, 0)
    _hidden: dict[Node, bool] = field(default_factory=dict)

    @once
    def tops(self) -> frozenset[Node]:
        return frozenset((*self.block.nodes, self.block.nodes[0].parent, self.page.outline.root))

    def is_hidden(self, node: Node) -> bool:
        unknown = []
        while node not in self.tops and node not in self._hidden:
            unknown.append(node)
            node = node.parent
        hidden = self._hidden.get(node, False)
        for inner in reversed(unknown):
            hints = self.page.hints(inner)
            small = inner.end - inner.start <= 2
            hidden = self._hidden[inner] = hidden or "undisplayed" in hints or (small and "hidden" in hints)
        return hidden


def read_rows(page: MarkedPage, blocks: list[Block], asked: frozenset[str]) -> list[Row]:
    joiner = Joiner(page, blocks, asked)
    paths = _Paths(blocks)
    rows = []
    for block in blocks:
        row = Row(page, block)
        for index, (text, leaves) in enumerate(joiner.join(block)):
            node = joiner.host(leaves[0]) if len(leaves) == 1 else common_ancestor(leaves[0], leaves[-1])
            style = leaves[0].style & leaves[-1].style
            if (
                style & LINK
                and (link := link_around(node))
                and link.end - link.start > max(_NEARBY_TEXTS / 2, len(leaves), len(block.leaves) / 2)
            ):
                style &= ~LINK  # a link around the whole card singles nothing out
            path = paths.of(node, row), bool(node.style & BOLD)
            ordinal = row.counts[path] = row.counts.get(path, 0) + 1
            row.cells.append(Cell(row, index, text, leaves, node, page.marks(text), style, path, (path, ordinal)))
        rows.append(row)
    return rows


class _Paths:
    """Names a place in a record by the tags that lead to it, the cell of a table, and the innermost class."""

    def __init__(self, blocks: list[Block]) -> None:
        self._routes: dict[Node, tuple[Hashable, str]] = {}
        self._names: dict[str, str] = {}
        self._numbers: dict[Hashable, int] = {}
        seen = Counter(
            name
            for block in blocks[:_SAMPLED_RECORDS]
            for name in set(" ".join([leaf.element.get("class", "") for leaf in block.leaves]).split())
        )
        # A class that few records have is an id or a state, and would split a column.
        self._rare = {name for name, times in seen.items() if 4 * times < min(len(blocks), _SAMPLED_RECORDS)}

    def of(self, node: Node, row: Row) -> Hashable:
        unknown = []
        while node not in self._routes and node not in row.tops:
            unknown.append(node)
            node = node.parent
        route, name = self._routes.get(node) or (node.tag if len(row.block.nodes) > 1 else "", "")
        for inner in reversed(unknown):
            if inner.tag not in EMPHASIS_TAGS:
                step = _cell_number(inner) if inner.tag in ("td", "th") else inner.tag
                route = self._numbers.setdefault((route, step), len(self._numbers))
            classes = inner.element.get("class")
            if classes:
                if classes not in self._names:
                    self._names[classes] = self._name(classes)
                name = self._names[classes] or name
            self._routes[inner] = route, name
        return route, name

    def _name(self, classes: str) -> str:
        names = classes.split()
        common = [name for name in names if name not in self._rare]
        return " ".join(common) if common else names[0] if names and not any(map(str.isdigit, names[0])) else ""


def _cell_number(node: Node) -> int:
    return node.parent.element.index(node.element)
