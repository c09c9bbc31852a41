"""The evidence about a region that its words, marks and markup give. `weights.toml` says what each kind is worth."""

from __future__ import annotations

import re
from math import log2

from deepec.domain import Domain
from deepec.extraction.block import Block, Region, mean, share
from deepec.extraction.members import is_header
from deepec.extraction.page import MarkedPage
from deepec.extraction.statements import Count
from deepec.extraction.surroundings import Surroundings
from deepec.extraction.weights import Evidence
from deepec.language.text import tokens
from deepec.ontology.model import Attribute, Kind
from deepec.page.outline import CONTROL, HEADING, LINK

_BULLET_OR_COUNT = re.compile(r"[^\w$€£]*(?:\d{1,3}|\([\d ,.]+\))?[^\w$€£]*")
_FACET_COUNT = re.compile(r"[(\[]\s*\d[\d ,.]*[)\]]$")
_SHORTEST_HEADLINE = 8
_EXPECTED_ATTRIBUTES = 3
_LEAVES_NEARBY = 50
_LEAVES_AFTER_A_DENIAL = 8
_USUALLY_SHOWN = 0.6
_LONGEST_VALUE = 60
_TERSE = 160
_TEXTS_IN_A_FACET = 4
_UNMARKED_KINDS = (Kind.HEADING, Kind.SNIPPET, Kind.LINK, Kind.TEXT, Kind.DATE)


def place_evidence(region: Region, surroundings: Surroundings) -> Evidence:
    """What the markup calls the region and the part of the page that it is in."""
    sample = region.sample
    places = [surroundings.places(block.nodes[0].parent) for block in sample]
    if len(sample) == 1 and surroundings.heads_recommendations(sample[0].leaves[0]):
        places[0] |= {"recommendation"}
    return {
        **{
            f"in_{place}": sum(place in found for found in places) / len(sample) for place in frozenset().union(*places)
        },
        "named_result": share(sample, lambda block: "result" in block.hints | block.page.hints(block.nodes[0].parent)),
        "named_aside": share(
            sample, lambda block: "result" not in block.hints and block.hints & {"furniture", "recommendation"}
        ),
        "named_hidden": share(sample, lambda block: block.hints & {"hidden", "undisplayed", "placeholder"}),
    }


def content_evidence(region: Region, surroundings: Surroundings) -> Evidence:
    """What the marks and the words around the region show."""
    sample = region.sample
    page = sample[0].page
    asked = surroundings.statements.query_words
    return {
        **_domain_evidence(sample, page.domain),
        **_count_evidence(region, surroundings),
        "linked_heading": share(sample, _has_linked_heading),
        "linked_twice": share(sample, lambda block: len(set(block.links)) < len(block.links)),
        "facet": share(sample, lambda block: _is_facet(block, surroundings)),
        "under_header": float(_has_header(region.blocks[0])),
        "furniture_words": share(
            sample, lambda block: _mentions(page, block, "furniture", "account") or _is_empty_basket(block)
        ),
        "repeated_links": mean(sample, _repeats_its_links),
        "echo": share(sample, lambda block: asked and not asked.isdisjoint(tokens(" ".join(block.text)))),
    }


def _can_be_marked(attribute: Attribute, domain: Domain) -> bool:
    known = domain.knowledge.about(attribute.name)
    return bool(attribute.kind not in _UNMARKED_KINDS or known.values or known.words or attribute.frame.constants)


def _domain_evidence(sample: list[Block], domain: Domain) -> Evidence:
    """HAM, Gomes's heuristic of the mandatory attribute, and its like for the other attributes.

    Each counts what is lacking, so that a domain which can mark nothing starts level with the others.
    """
    markable = [attribute for attribute in domain.ontology.attributes if _can_be_marked(attribute, domain)]
    if not markable:
        return {}
    mandatory = {attribute.name for attribute in markable if domain.knowledge.about(attribute.name).mandatory}
    numeric = {attribute.name for attribute in markable if attribute.kind.is_numeric}
    required = {attribute.name for attribute in markable if attribute.kind.is_numeric and attribute.per_object.minimum}
    core = mandatory | numeric
    expected = max(1, min(_EXPECTED_ATTRIBUTES, round(_USUALLY_SHOWN * len(core))))
    # A job advert often has no number at all; a product or a home always has.
    numbers_matter = bool(required) or len(numeric) > 1
    return {
        "has_domain": 1.0,
        "no_mandatory": share(sample, lambda block: mandatory and mandatory.isdisjoint(block.attributes)),
        "no_number": numbers_matter * share(sample, lambda block: numeric.isdisjoint(block.attributes)),
        "few_attributes": mean(sample, lambda block: max(0, 1 - len(block.attributes) / expected)),
        "many_attributes": mean(sample, lambda block: min(2, max(0, len(block.attributes) - expected)) / 2),
        "no_required_number": share(sample, lambda block: not required <= block.attributes),
        "terse": mean(
            sample, lambda block: _terseness(block) * min(1, len(block.attributes) / expected) * (len(block.leaves) > 1)
        ),
        "labelled": share(sample, _has_labelled_values),
        "one_text": share(sample, _is_one_text),
        "running_text": mean(sample, _share_of_running_text),
        "card": share(
            sample, lambda block: block.pictures and block.headline and not core.isdisjoint(block.attributes)
        ),
    }


def _is_one_text(block: Block) -> bool:
    """Bullets and counts aside."""
    texts = [leaf for leaf in block.leaves[:_TEXTS_IN_A_FACET] if not _BULLET_OR_COUNT.fullmatch(leaf.text)]
    return (
        len(texts) == 1
        and len(block.leaves) <= _TEXTS_IN_A_FACET
        and bool(texts[0].style & LINK or len(block.attributes) < 2)
    )


def _has_labelled_values(block: Block) -> bool:
    named = (block.page.marks(leaf.text) for leaf in block.leaves if ":" in leaf.text[:_LONGEST_VALUE])
    return len({name for marks in named for name in marks.labels & marks.attributes}) > 1


def _terseness(block: Block) -> float:
    """What a short record loses by its length, it may win back by the values in it."""
    return max(0, min(2, log2(_TERSE / block.length)))


def _share_of_running_text(block: Block) -> float:
    """Long prose mentions a name or a year by chance, and has few of the short texts that a record's values are."""
    short = sum(len(leaf.text) <= _LONGEST_VALUE and not leaf.style & LINK for leaf in block.leaves)
    prose = sum(
        len(leaf.text) for leaf in block.leaves if len(leaf.text) > _LONGEST_VALUE and not leaf.style & (LINK | HEADING)
    )
    return prose / block.length / max(1, short)


def _count_evidence(region: Region, surroundings: Surroundings) -> Evidence:
    blocks, statements = region.blocks, surroundings.statements
    start, end = blocks[0].start, blocks[-1].end
    before = statements.counts_in(start - _LEAVES_NEARBY, start)
    nearby = before + statements.counts_in(end, end + _LEAVES_NEARBY // 5)
    return {
        "count_before": float(any(count.total for count in before)),
        "exceeds_count": float(bool(before) and _is_beyond(region, before)),
        "after_denial": float(_follows_denial(region, before, surroundings)),
        "count_agrees": float(any(len(blocks) in (count.total, count.shown) for count in nearby)),
        "count_inside": share(
            region.sample, lambda block: statements.counts_in(block.start, min(block.end, block.start + 10))
        ),
    }


def _is_beyond(region: Region, counts: list[Count]) -> bool:
    """Whether the page states far fewer results than the region has, and gives the region a heading of its own."""
    between = region.blocks[0].page.leaves[counts[-1].position + 1 : region.blocks[0].start]
    total = max(count.total for count in counts)
    return 0 < 2 * total <= len(region.blocks) and any(
        leaf.style & (HEADING | LINK) == HEADING for leaf in between[-3:]
    )


def _follows_denial(region: Region, counts: list[Count], surroundings: Surroundings) -> bool:
    first = region.blocks[0]
    earliest = max([first.start - _LEAVES_AFTER_A_DENIAL, 0, *(count.position + 1 for count in counts if count.total)])
    sentences = (
        leaf
        for leaf in first.page.leaves[earliest : first.start]
        if "no_results" in first.page.marks(leaf.text).concepts
    )
    return any(
        surroundings.statements.denies(leaf) and not surroundings.places(leaf.parent) & {"furniture", "header"}
        for leaf in sentences
    )


def _has_linked_heading(block: Block) -> bool:
    return any(leaf.style & (HEADING | LINK) == HEADING | LINK for leaf in block.leaves)


def _is_facet(block: Block, surroundings: Surroundings) -> bool:
    """A check box, or a link with the number of results behind it."""
    if len(block.leaves) > _TEXTS_IN_A_FACET:
        return False
    counted = _FACET_COUNT.search("".join(block.text)) or surroundings.statements.counts_in(block.start + 1, block.end)
    return bool(counted or block.leaves[0].style & CONTROL)


def _has_header(first: Block) -> bool:
    node = first.nodes[0]
    if node.parent.children[0] is node:
        node = node.parent
    if node.parent is node:
        return False
    position = node.parent.children.index(node)
    above = node.parent.children[position - 1]
    while len(above.children) == 1:
        above = above.children[0]
    return position > 0 and is_header(Block(first.page, [above]))


def _is_empty_basket(block: Block) -> bool:
    amounts = [q for leaf in block.leaves[:_TEXTS_IN_A_FACET] for q in block.page.marks(leaf.text).quantities if q.sign]
    return len(block.leaves) <= _TEXTS_IN_A_FACET and bool(amounts) and not any(amount.value() for amount in amounts)


def _mentions(page: MarkedPage, block: Block, *concepts: str) -> bool:
    return any(page.marks(leaf.text).is_phrase(*concepts) for leaf in block.leaves)


def _repeats_its_links(block: Block) -> float:
    """A section of a page repeats the path of every link and heading in it; a record repeats few."""
    longer = [leaf for leaf in block.leaves if len(leaf.text) >= _SHORTEST_HEADLINE and leaf.style & (LINK | HEADING)]
    texts_by_path: dict[tuple[int, str | None], set[str]] = {}
    for leaf in longer:
        texts_by_path.setdefault((leaf.path, leaf.element.get("class")), set()).add(leaf.text)
    return float(bool(longer) and min(map(len, texts_by_path.values())) > 1)
