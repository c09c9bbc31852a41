"""A union-free regular expression over tags and strings. Each part keeps the nodes that it has matched."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from deepec.classic.tag_tree import TEXT, Node

FIELD = "#PCDATA"


class Token(NamedTuple):
    """A tag with its content, a string under the name TEXT, or a FIELD."""

    name: str
    content: Expression
    nodes: tuple[Node, ...]


class Pattern(NamedTuple):
    """An optional, `( )?`, or an iterator, `( )+`, whose `instances` are each a run of siblings."""

    name: str
    content: Expression
    instances: tuple[list[Node], ...] = ()


OPTIONAL, ITERATOR = "?", "+"
Part = Token | Pattern
Expression = tuple[Part, ...]


def expression_of(node: Node) -> Token:
    return Token(node.name, tuple(map(expression_of, node.children)), (node,))


def instances_of(square: Expression) -> tuple[list[Node], ...]:
    """What a square has matched, in each of the places where it has."""
    by_parent = defaultdict(list)
    for node in _outermost_nodes(square):
        by_parent[node.parent].append(node)
    return tuple(by_parent.values())


def _outermost_nodes(expression: Expression) -> Iterator[Node]:
    for part in expression:
        yield from part.nodes if isinstance(part, Token) else _outermost_nodes(part.content)


def fields_of(expression: Expression) -> Iterator[Node]:
    for part in expression:
        yield from part.nodes if isinstance(part, Token) and part.name == FIELD else fields_of(part.content)


def outermost_iterators(expression: Expression) -> Iterator[Pattern]:
    for part in expression:
        yield from [part] if isinstance(part, Pattern) and part.name == ITERATOR else outermost_iterators(part.content)


def written(expression: Expression) -> str:
    """As the paper writes a wrapper."""
    return "".join(map(_written, expression))


def _written(part: Part) -> str:
    if isinstance(part, Pattern):
        return f"({written(part.content)}){part.name}"
    if part.name in (TEXT, FIELD):
        return FIELD if part.name == FIELD else part.nodes[0].text
    return f"<{part.name}>{written(part.content)}</{part.name}>"
