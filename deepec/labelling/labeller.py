"""Label the records of a region: the surest kinds of value first, each taking its text away from the rest."""

from __future__ import annotations

from collections.abc import Mapping

from deepec.extraction.block import Block
from deepec.extraction.page import MarkedPage
from deepec.labelling.cells import read_rows
from deepec.labelling.constants import label_constants
from deepec.labelling.dates import label_dates
from deepec.labelling.headings import label_headings
from deepec.labelling.names import label_names
from deepec.labelling.numbers import label_amounts
from deepec.labelling.selected import label_selected
from deepec.labelling.snippets import label_snippets
from deepec.labelling.table import Table
from deepec.labelling.terms import label_terms
from deepec.labelling.years import label_years


def label_blocks(page: MarkedPage, blocks: list[Block], asked: frozenset[str], selectors: Mapping[str, str]) -> Table:
    table = Table(page, read_rows(page, blocks, asked))
    label_selected(table, selectors)
    label_headings(table)
    label_constants(table)
    label_amounts(table)
    label_dates(table)
    label_terms(table)
    label_years(table)
    label_names(table)
    label_snippets(table)
    return table
