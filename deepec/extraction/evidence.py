"""The evidence that a region holds the results. `weights.toml` says what each kind means and is worth."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from math import log2

from deepec.domain import Domain
from deepec.extraction.block import Block, Region
from deepec.extraction.page import MarkedPage, likeness
from deepec.extraction.surroundings import Surroundings
from deepec.extraction.weights import Evidence
from deepec.language.text import HAS_UNSPACED, tokens
from deepec.ontology.model import Attribute, Kind
from deepec.page.outline import BOLD, CONTROL, EMPHASIS_TAGS, HEADING, LINK, TEXT

_FACET_COUNT = re.compile(r"[(\[]\s*\d[\d ,.]*[)\]]$")
_SHORTEST_HEADLINE = 8
_EXPECTED_ATTRIBUTES = 3
_LEAVES_NEARBY = 50
_LONGEST_RECORD = 1500
_FEW_LINKS, _MOST_LINKS = 4, 8
_TWINS = 0.7
_LETTERS_PER_IDEOGRAPH = 2
_ALIKE_CARDS = 0.6
_UNMARKED_KINDS = (Kind.HEADING, Kind.SNIPPET, Kind.LINK, Kind.TEXT, Kind.DATE)


def _share(blocks: list[Block], test: Callable[[Block], object]) -> float:
    return sum(1 for block in blocks if test(block)) / len(blocks)


def _mean(blocks: list[Block], measure: Callable[[Block], float]) -> float:
    return sum(map(measure, blocks)) / len(blocks)


def layout_evidence(region: Region) -> Evidence:
    """What the tree alone shows. It is cheap, so every candidate gets it."""
    blocks, sample = region.blocks, region.sample
    page = blocks[0].page
    length = _mean(sample, lambda block: block.length)
    if HAS_UNSPACED.search("".join(sample[-1].text[:4])):
        length *= _LETTERS_PER_IDEOGRAPH
    headlines = {block.headline for block in sample if len(block.headline.encode()) >= _SHORTEST_HEADLINE}
    evidence = {
        "base": 1.0,
        "length": log2(min(length, 320) / 10 + 1),
        "overlong": max(0.0, log2(length / _LONGEST_RECORD)),
        "parts": log2(min(_mean(sample, lambda block: len(block.shape)), 12)),
        "headline": len(headlines) / len(sample),
        "own_link": len({tuple(block.links) for block in sample if block.links}) / len(sample),
        "many_links": _mean(sample, lambda block: max(0.0, log2((len(set(block.links)) + 1) / _MOST_LINKS))),
        "picture": _share(sample, lambda block: block.pictures),
        "several_records": _share(sample, _is_row_of_cards),
        "link_list": _mean(sample, lambda block: _share_of_link_text(block) * (len(set(block.links)) > _FEW_LINKS)),
        "only_links": _mean(sample, lambda block: max(0.0, 5 * _share_of_link_text(block) - 4)),
    }
    if len(blocks) > 1:
        evidence |= {
            "count": log2(min(len(blocks), 32) / 2),
            "variety": _variety(sample),
            "uneven_lengths": max(0, log2(max(b.length for b in sample) / min(b.length for b in sample)) - 1)
            / len(sample),
            "regularity": sum(likeness(a.shape, b.shape) for a, b in pairwise(sample)) / (len(sample) - 1),
            "density": sum(block.length for block in blocks) / page.length(blocks[0].start, blocks[-1].end),
        }
    if any(len(block.nodes) > 1 for block in sample):
        evidence |= _run_evidence(region)
    return evidence


def _run_evidence(region: Region) -> Evidence:
    sizes = Counter(
        sum(node.tag != TEXT and node.tag not in EMPHASIS_TAGS for node in block.nodes) for block in region.blocks
    )
    return {
        "run": 1.0,
        "uneven_runs": 1 - sizes.most_common(1)[0][1] / len(region.blocks),
        "ragged_end": 1 - likeness(region.blocks[-1].shape, region.blocks[-2].shape),
        "late_headline": _share(region.sample, _starts_without_headline),
        "merged_runs": _share(region.sample, _repeats_its_start),
    }


def _starts_without_headline(block: Block) -> bool:
    first = next((leaf for leaf in block.leaves if len(leaf.text) >= _SHORTEST_HEADLINE), block.leaves[0])
    return not first.style & (LINK | HEADING | BOLD)


def _repeats_its_start(block: Block) -> bool:
    shapes = [block.page.shape(node) for node in block.nodes if node.last > node.first and node.end - node.start > 1]
    return any(likeness(shapes[0], shape) > _TWINS for shape in shapes[1:])


def _share_of_link_text(block: Block) -> float:
    """1 for a menu entry, whose whole text is links. A card inside one link has too many parts to be that."""
    if len(set(block.links)) == 1 and sum(leaf.text[-1] not in ")0123456789" for leaf in block.leaves) > 1:
        return 0.0
    linked = sum(len(leaf.text) for leaf in block.leaves if leaf.style & (LINK | CONTROL))
    return linked / block.length


def _is_row_of_cards(block: Block) -> bool:
    """Whether it consists of alike parts, as a row of a grid does."""
    page, parts = block.page, block.nodes
    while len(parts) == 1:
        parts = parts[0].children
    texts = [part for part in parts if part.end > part.start]
    if len(texts) < 2 or texts[0].end - texts[0].start < 2:
        return False
    first = page.shape(texts[0])
    alike = [
        part for part in texts[:8] if part.end - part.start > 1 and likeness(first, page.shape(part)) >= _ALIKE_CARDS
    ]
    linked = all(part.last > part.first for part in alike) or not block.links
    return (
        linked
        and len(alike) > 1
        and sum(page.length(p.start, p.end) for p in alike) >= 0.8 * page.length(block.start, texts[:8][-1].end)
    )


def _variety(sample: list[Block]) -> float:
    seen = Counter(leaf.text for block in sample for leaf in block.leaves)
    return sum(map(len, seen)) / sum(len(text) * times for text, times in seen.items())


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
        "named_result": _share(sample, lambda block: "result" in block.hints | block.page.hints(block.nodes[0].parent)),
        "named_aside": _share(
            sample, lambda block: "result" not in block.hints and block.hints & {"furniture", "recommendation"}
        ),
        "named_hidden": _share(sample, lambda block: block.hints & {"hidden", "undisplayed", "placeholder"}),
    }


def content_evidence(region: Region, surroundings: Surroundings) -> Evidence:
    """What the marks and the words around the region show."""
    sample = region.sample
    page = sample[0].page
    asked = surroundings.statements.query_words
    return {
        **_domain_evidence(sample, page.domain),
        **_count_evidence(region, surroundings),
        "linked_heading": _share(sample, _has_linked_heading),
        "linked_twice": _share(sample, lambda block: len(set(block.links)) < len(block.links)),
        "facet": _share(sample, _is_facet),
        "furniture_words": _share(sample, lambda block: _mentions(page, block, "furniture", "account")),
        "repeated_links": _mean(sample, _repeats_its_links),
        "echo": _share(sample, lambda block: asked and not asked.isdisjoint(tokens(" ".join(block.text)))),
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
    numeric = {attribute.name for attribute in markable if attribute.kind.is_numeric or attribute.kind is Kind.CODE}
    expected = min(_EXPECTED_ATTRIBUTES, len(markable))
    return {
        "has_domain": 1.0,
        "no_mandatory": _share(sample, lambda block: mandatory and mandatory.isdisjoint(block.attributes)),
        "no_number": min(1, 2 * len(numeric) / len(markable))
        * _share(sample, lambda block: numeric.isdisjoint(block.attributes)),
        "many_attributes": _mean(sample, lambda block: min(2, max(0, len(block.attributes) - expected)) / 2),
        "few_attributes": _mean(sample, lambda block: max(0, 1 - len(block.attributes) / expected)),
    }


def _count_evidence(region: Region, surroundings: Surroundings) -> Evidence:
    blocks, statements = region.blocks, surroundings.statements
    start, end = blocks[0].start, blocks[-1].end
    before = statements.counts_in(start - _LEAVES_NEARBY, start)
    nearby = before + statements.counts_in(end, end + _LEAVES_NEARBY // 5)
    return {
        "count_before": float(any(count.total for count in before)),
        "count_agrees": float(any(len(blocks) in (count.total, count.shown) for count in nearby)),
        "count_inside": _share(
            region.sample, lambda block: statements.counts_in(block.start, min(block.end, block.start + 10))
        ),
    }


def _has_linked_heading(block: Block) -> bool:
    return any(leaf.style & (HEADING | LINK) == HEADING | LINK for leaf in block.leaves)


def _is_facet(block: Block) -> bool:
    return len(block.leaves) <= 4 and bool(_FACET_COUNT.search("".join(block.text)) or block.leaves[0].style & CONTROL)


def _mentions(page: MarkedPage, block: Block, *concepts: str) -> bool:
    return any(page.marks(leaf.text).is_phrase(*concepts) for leaf in block.leaves)


def _repeats_its_links(block: Block) -> float:
    """A section of a page repeats the path of every link and heading in it; a record repeats few."""
    longer = [leaf for leaf in block.leaves if len(leaf.text) >= _SHORTEST_HEADLINE and leaf.style & (LINK | HEADING)]
    texts_by_path: dict[tuple[int, str | None], set[str]] = {}
    for leaf in longer:
        texts_by_path.setdefault((leaf.path, leaf.element.get("class")), set()).add(leaf.text)
    return float(bool(longer) and min(map(len, texts_by_path.values())) > 1)
