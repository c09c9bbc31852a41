"""Rank the candidate regions of a page. The best holds the results, if it scores above zero."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterable

from deepec.extraction.block import Block, Region
from deepec.extraction.evidence import content_evidence, layout_evidence, place_evidence
from deepec.extraction.lone import Lists, lone_blocks, lone_evidence
from deepec.extraction.members import is_header
from deepec.extraction.page import MarkedPage
from deepec.extraction.repeats import repeated_nodes
from deepec.extraction.runs import repeated_runs
from deepec.extraction.surroundings import Surroundings
from deepec.extraction.weights import weigh
from deepec.page.outline import Node

# Marking text is the costly part, so only the candidates with the best layout get it.
_SHORTLIST = 8
_LONE_SHORTLIST = 40
_RECORDS_PER_SECTION, _MOST_OF_A_SECTION = 2.3, 0.7
# A region that scores this much is not in doubt: no lone result is looked for. At twice this, nor is "no results".
BEYOND_DOUBT = 5.0


def rank_regions(page: MarkedPage, surroundings: Surroundings) -> list[Region]:
    groups = list(repeated_nodes(page))
    lists = [[Block(page, [node]) for node in group] for group in groups]
    lists += [[Block(page, run) for run in runs if run[-1].end > run[0].start] for runs in repeated_runs(page)]
    regions = _rank_lists(lists, surroundings)
    if not regions or regions[0].score < BEYOND_DOUBT:
        regions += _rank_lone(page, surroundings, groups)
    if regions and max(region.score for region in regions) < 2 * BEYOND_DOUBT:
        denied = float(bool(surroundings.statements.denials))
        zeros = [
            position for position in surroundings.statements.denials if page.leaves[position].text.startswith("0 ")
        ]
        for region in regions:
            region.evidence["page_says_none"] = denied
            region.evidence["count_is_zero"] = float(any(position < region.blocks[0].start for position in zeros))
            _score(region)
    return _best_first(regions)


def section_of(region: Region) -> str:
    """The part of the table of weights that judges `region`."""
    return "list" if len(region.blocks) > 1 else "lone"


def _rank_lists(lists: list[list[Block]], surroundings: Surroundings) -> list[Region]:
    regions: list[Region] = []
    for rank, whole in enumerate(_best_first(_with_layout(blocks) for blocks in lists if len(blocks) > 1)):
        if rank >= _SHORTLIST and (rank >= 4 * _SHORTLIST or any(region.score >= BEYOND_DOUBT for region in regions)):
            break
        for topic, blocks in surroundings.sections(whole.blocks[is_header(whole.blocks[0]) :]):
            if len(blocks) > 1:
                region = whole if len(blocks) == len(whole.blocks) else _with_layout(blocks)
                regions.append(_with_content(region, topic, surroundings))
    plausible = [region for region in regions if region.score > 0]
    for region in plausible:
        region.evidence["holds_results"] = float(any(_is_split_by(region, other) for other in plausible))
    return _best_first(map(_score, regions))


def _is_split_by(outer: Region, inner: Region) -> bool:
    """Whether the blocks of `outer` are only sections, each of several records of `inner`."""
    if (
        len(inner.blocks) < _RECORDS_PER_SECTION * len(outer.blocks)
        or min(inner.evidence[name] for name in ("headline", "own_link", "regularity")) < _MOST_OF_A_SECTION
    ):
        return False
    starts = [block.start for block in outer.blocks]
    inside = (
        block
        for block in inner.blocks
        if block.end <= outer.blocks[bisect(starts, block.start) - 1].end and block.start >= starts[0]
    )
    return sum(block.length for block in inside) >= _MOST_OF_A_SECTION * sum(block.length for block in outer.blocks)


def _rank_lone(page: MarkedPage, surroundings: Surroundings, groups: list[list[Node]]) -> list[Region]:
    candidates = [_with_layout([block]) for block in lone_blocks(page, groups)]
    lists = Lists(groups)
    for region in candidates:
        region.evidence |= lone_evidence(region, lists) | place_evidence(region, surroundings)
    shortlist = _best_first(map(_score, candidates))[:_LONE_SHORTLIST]
    return [_with_content(region, next(surroundings.sections(region.blocks))[0], surroundings) for region in shortlist]


def _with_layout(blocks: list[Block]) -> Region:
    region = Region(blocks)
    region.evidence = layout_evidence(region)
    return _score(region)


def _with_content(region: Region, topic: str | None, surroundings: Surroundings) -> Region:
    region.evidence |= content_evidence(region, surroundings) | place_evidence(region, surroundings)
    if topic:
        region.evidence[f"under_{topic}"] = 1.0
    return _score(region)


def _score(region: Region) -> Region:
    region.score = weigh(section_of(region), region.evidence)
    return region


def _best_first(regions: Iterable[Region]) -> list[Region]:
    return sorted(regions, key=lambda region: -region.score)
