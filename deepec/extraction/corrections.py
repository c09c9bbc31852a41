"""The user's corrections for a site that is misread: CSS selectors for its records, or for some of its attributes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from deepec.domain import Domain
from deepec.errors import DeepecError
from deepec.extraction.block import Block, Region
from deepec.extraction.page import MarkedPage
from deepec.page.outline import TEXT
from deepec.page.selectors import compile_selector


@dataclass(frozen=True)
class Corrections:
    records: str | None = None
    attributes: Mapping[str, str] = field(default_factory=dict)

    def check(self, domain: Domain) -> None:
        """Raise DeepecError for a selector that cannot be read, or an attribute that `domain` lacks."""
        names = [attribute.name for attribute in domain.ontology.attributes]
        for name in self.attributes:
            if name not in names:
                raise DeepecError(f"{domain.name} has no attribute {name!r}; it has {', '.join(names)}")
        for css in (*self.attributes.values(), *([] if self.records is None else [self.records])):
            compile_selector(css)


def selected_blocks(page: MarkedPage, css: str, regions: list[Region]) -> list[Block]:
    """The elements that `css` picks. Where each starts a run of siblings, as a <dt> does, the run is the record."""
    picked = set(compile_selector(css)(page.document.root))
    blocks, pending = [], [page.outline.root.children[::-1]]
    while pending:
        node = pending[-1].pop() if pending[-1] else None
        if node is None:
            pending.pop()
        elif node.tag != TEXT and node.element in picked and node.end > node.start:
            blocks.append(Block(page, [node]))
        else:
            pending.append(node.children[::-1])
    for region in regions:
        if len(region.blocks) > 1 and {block.nodes[0].element for block in region.blocks} == picked:
            return region.blocks
    return blocks
