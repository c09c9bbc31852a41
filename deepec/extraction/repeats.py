"""HER, Gomes's heuristic of the relevant structure: elements that repeat are the candidates for records."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from deepec.extraction.page import MarkedPage, likeness
from deepec.page.outline import TEXT, Node

# How alike two shapes must be to be of one kind: between siblings and between cousins, with and without a shared class.
_SIBLINGS, _NAMESAKE_SIBLINGS = 0.55, 0.3
_COUSINS, _NAMESAKE_COUSINS = 0.8, 0.5
_SHAPES_KEPT = 5
_KINDS_COMPARED = 12
_SHORTEST_LONE_TEXT = 16
_NEVER_RECORDS = frozenset({TEXT, "body", "head", "thead", "th", "button", "label"})


@dataclass
class _Kind:
    nodes: list[Node]
    shapes: list[frozenset[int]]
    classes: frozenset[str]
    repeats: bool = False

    def resembles(self, other: _Kind, threshold: float, namesake_threshold: float) -> bool:
        shared = len(self.classes & other.classes)
        if shared and 2 * shared >= min(len(self.classes), len(other.classes)):
            threshold = namesake_threshold
        return any(likeness(mine, theirs) >= threshold for mine in self.shapes for theirs in other.shapes)

    def absorb(self, other: _Kind) -> None:
        self.nodes += other.nodes
        self.repeats |= other.repeats
        if len(self.shapes) < _SHAPES_KEPT:
            self.shapes += [shape for shape in other.shapes if shape not in self.shapes]


def repeated_nodes(page: MarkedPage) -> Iterator[list[Node]]:
    """Groups of alike elements, in page order. A group may have several parents, as a grid's rows are."""
    by_path: defaultdict[int, list[_Kind]] = defaultdict(list)
    for branch in page.outline.branches:
        for path, siblings in _siblings(page, branch).items():
            kinds = _merge([_kind_of(page, node) for node in siblings], _SIBLINGS, _NAMESAKE_SIBLINGS)
            for kind in kinds:
                kind.repeats = len(kind.nodes) > 1
            by_path[path] += kinds
    for kinds in by_path.values():
        if any(kind.repeats for kind in kinds):
            kinds.sort(key=lambda kind: -len(kind.nodes))
            for kind in _merge(kinds, _COUSINS, _NAMESAKE_COUSINS):
                if kind.repeats:
                    yield sorted(kind.nodes, key=lambda node: node.start)


def _siblings(page: MarkedPage, branch: Node) -> dict[int, list[Node]]:
    by_path = defaultdict(list)
    for child in branch.children:
        texts = child.end - child.start
        if texts and child.tag not in _NEVER_RECORDS:
            if texts > 1 or child.last - child.first > 1 or page.length(child.start, child.end) >= _SHORTEST_LONE_TEXT:
                by_path[child.path].append(child)
    return by_path


def _kind_of(page: MarkedPage, node: Node) -> _Kind:
    return _Kind([node], [page.shape(node)], frozenset(node.element.get("class", "").split()))


def _merge(kinds: list[_Kind], threshold: float, namesake_threshold: float) -> list[_Kind]:
    merged: list[_Kind] = []
    for kind in kinds:
        alike = [known for known in merged[:_KINDS_COMPARED] if known.resembles(kind, threshold, namesake_threshold)]
        if not alike:
            merged.append(kind)
            continue
        for bridged in alike[1:]:
            alike[0].absorb(bridged)
            merged = [known for known in merged if known is not bridged]
        alike[0].absorb(kind)
    return merged
