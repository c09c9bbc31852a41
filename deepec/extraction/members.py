"""Settle which blocks of the chosen region are records: take in stragglers, and drop headers, adverts and repeats."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from statistics import median
from typing import TypeVar

from deepec.extraction.block import Block, Region
from deepec.extraction.copies import drop_second_copy, without_repeats
from deepec.extraction.page import MarkedPage
from deepec.extraction.surroundings import Surroundings
from deepec.page.outline import TEXT, Node

T = TypeVar("T", bound=Hashable)
_NEARLY_ALL = 0.7
_PROFILED = 12
_LEAVES_NEARBY = 50
_SHORTEST_HEADLINE = 4
_LONGEST_CONTROL = 40
_FEWEST_PATHS = 3
_CONTROLS = frozenset({"next_page", "previous_page", "load_more", "furniture"})
_SIZE_RANGE = 4
_FEWEST_TEXTS = 4


def _usual(sets: Iterable[Iterable[T]]) -> frozenset[T]:
    listed = [set(members) for members in sets]
    seen = Counter(member for members in listed for member in members)
    return frozenset(member for member, times in seen.items() if times >= _NEARLY_ALL * len(listed))


@dataclass
class _Profile:
    """What nearly every record of the region has."""

    paths: frozenset[int]
    attributes: frozenset[str]
    linked: bool
    headed: bool
    length: float
    wording: frozenset[str]
    ends: list[Block]

    @classmethod
    def of(cls, region: Region) -> _Profile:
        blocks = region.blocks[:: max(1, len(region.blocks) // _PROFILED)]
        return cls(
            _usual(block.shape for block in blocks),
            _usual(block.attributes for block in blocks),
            bool(_usual([True] * bool(block.links) for block in blocks)),
            bool(_usual([True] * (len(block.headline) >= _SHORTEST_HEADLINE) for block in blocks)),
            median(block.length for block in blocks),
            _usual(block.text for block in blocks),
            region.blocks[:3] + region.blocks[-3:],
        )

    def fit(self, block: Block) -> float:
        return len(self.paths & block.shape) / len(self.paths) if self.paths else 1.0

    def rejects(self, block: Block, surroundings: Surroundings) -> bool:
        if self.paths <= block.shape and block not in self.ends and block.length * _SIZE_RANGE >= self.length:
            return False
        signs = [
            self.fit(block) < _NEARLY_ALL,
            self.fit(block) < 1 - _NEARLY_ALL,
            bool(self.attributes) and self.attributes.isdisjoint(block.attributes),
            self.linked and not block.links,
            block.length * _SIZE_RANGE < self.length,
            self.headed and len(block.headline) < _SHORTEST_HEADLINE,
        ]
        if block in self.ends and not self.attributes & block.attributes and self._is_toolbar(block, surroundings):
            return True
        return sum(signs) > 1

    def _is_toolbar(self, block: Block, surroundings: Surroundings) -> bool:
        """A row above or below the results that counts, sorts or pages them."""
        own = [leaf for leaf in block.leaves if leaf.text not in self.wording and len(leaf.text) <= _LONGEST_CONTROL]
        controls = [leaf for leaf in own if block.page.marks(leaf.text).concepts & _CONTROLS]
        if controls and self.attributes:
            return True
        counts = surroundings.statements.counts_in(block.start, block.end)
        if any(count.shown for count in counts) and not block.pictures:
            return True
        return 3 * sum(len(leaf.text) for leaf in controls) >= block.length or (
            bool(counts) and self.fit(block) < 1 and block.length < self.length
        )

    def admits(self, block: Block) -> bool:
        sized = self.length / _SIZE_RANGE <= block.length <= self.length * _SIZE_RANGE
        if not sized or (self.linked and not block.links) or len(block.leaves) < 2:
            return False
        fits = self.fit(block) >= _NEARLY_ALL and (
            bool(self.attributes & block.attributes) or len(self.paths) > _FEWEST_PATHS
        )
        amid = (
            self.ends[0].start < block.start < self.ends[-1].start and self.length / 2 < block.length < 2 * self.length
        )
        if amid and self.headed and len(block.headline) > _LONGEST_CONTROL / 2 and self.attributes <= block.attributes:
            return not any(block.page.marks(text).is_phrase("advert") for text in block.text)
        return fits or (len(self.attributes) > 1 and self.attributes <= block.attributes)


def records_of(region: Region, surroundings: Surroundings) -> list[Block]:
    blocks = region.blocks
    if len(blocks) > 1:
        profile = _Profile.of(region)
        blocks = [block for block in blocks if not is_header(block) and not profile.rejects(block, surroundings)]
        if blocks and len(blocks[0].nodes) == 1:
            blocks = _with_stragglers(blocks, profile, surroundings)
        blocks = _as_many_as_stated(blocks, profile, surroundings)
    for block in blocks:
        drop_second_copy(block)
    return without_repeats(blocks)


def _as_many_as_stated(blocks: list[Block], profile: _Profile, surroundings: Surroundings) -> list[Block]:
    """When the page says "1-10 of 90" and there are a few more, the odd ones at either end are not results."""
    counts = surroundings.statements.counts_in(blocks[0].start - _LEAVES_NEARBY, blocks[0].end) if blocks else []
    spare = next((len(blocks) - count.shown for count in counts if count.shown), 0)
    odd = [block for block in blocks if block in profile.ends and profile.fit(block) < 1]
    return [block for block in blocks if block not in odd] if odd and len(odd) == spare else blocks


def is_header(block: Block) -> bool:
    """Whether `block` is a row of column names."""
    if len(block.leaves) < 2 or any(len(leaf.text) > _LONGEST_CONTROL for leaf in block.leaves):
        return False
    cells = [cell for node in block.nodes for cell in node.children if cell.end > cell.start]
    if len(cells) > 1 and all(cell.tag == "th" for cell in cells):
        return True
    marks = [block.page.marks(text) for text in block.text]
    if any(mark.quantities or (mark.attributes and not mark.labels) for mark in marks) or ":" in "".join(block.text):
        return False
    named = [mark.labels for mark in marks if mark.labels and (mark.whole or len(mark.terms) < _FEWEST_TEXTS)]
    return len(set(named)) > 1 and 2 * len(named) >= len(marks) - 1 and any(mark.whole_label for mark in marks)


def _with_stragglers(blocks: list[Block], profile: _Profile, surroundings: Surroundings) -> list[Block]:
    """Add the records that are built a little differently, or stand alone in a grid's last row."""
    page = blocks[0].page
    members = {block.nodes[0] for block in blocks}
    parents = {node.parent for node in members}
    nearby = [child for parent in parents for child in parent.children if child not in members]
    rows = (row for holder in {parent.parent for parent in parents} for row in holder.children if row not in parents)
    nearby += [
        row.children[0] for row in rows if len(row.children) == 1 and row.children[0].path == blocks[0].nodes[0].path
    ]
    nearby += _namesakes(page, blocks[len(blocks) // 2].nodes[0], members)
    holders = {ancestor for parent in parents for ancestor in (parent, *parent.ancestors())}
    candidates = {
        node: Block(page, [node])
        for node in nearby
        if node.tag != TEXT and node.end > node.start and node not in holders
    }
    fitting = [
        node
        for node, block in candidates.items()
        if profile.admits(block) and not is_header(block) and "hidden" not in block.hints
    ]
    admitted = [candidates[node] for node in _outermost(fitting, members)]
    if not admitted:
        return blocks
    everything = sorted(blocks + admitted, key=lambda block: block.start)
    sections = (section for _, section in surroundings.sections(everything))
    kept = max(sections, key=lambda section: sum(block.nodes[0] in members for block in section))
    return [block for block in everything if block in kept or block.nodes[0] in members]


def _namesakes(page: MarkedPage, model: Node, members: set[Node]) -> list[Node]:
    """Cards of the same class elsewhere on the page, such as the featured ones above the list."""
    while not model.element.get("class") and len(model.children) == 1:
        model = model.children[0]
    name = model.element.get("class")
    if not name or model.end - model.start < _FEWEST_TEXTS:
        return []
    return [
        node
        for node in page.outline.branches
        if node.tag == model.tag and node not in members and node.element.get("class") == name
    ]


def _outermost(nodes: list[Node], members: set[Node]) -> list[Node]:
    listed = members.union(nodes)
    return [node for node in dict.fromkeys(nodes) if listed.isdisjoint(node.ancestors())]
