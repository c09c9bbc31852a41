"""`deepec explain`."""

from __future__ import annotations

from typing import Annotated

from typer import Argument

from deepec.cli.messages import complain, print_lines
from deepec.cli.pages import (
    DomainOption,
    OntologyOption,
    RecordsOption,
    SelectOption,
    SeparatorOption,
    UrlOption,
    chosen_corrections,
    chosen_domain,
    read_page,
)


def explain(
    page: Annotated[str, Argument(metavar="PAGE", help="A saved HTML page, or - for standard input.")],
    domain: DomainOption = None,
    ontology: OntologyOption = None,
    url: UrlOption = None,
    records: RecordsOption = None,
    select: SelectOption = None,
    separator: SeparatorOption = None,
) -> None:
    """Say why a saved page gives the records that it does, or none."""
    from deepec import explanation

    chosen = chosen_domain(domain, ontology)
    corrections = chosen_corrections(records, select, chosen)
    results = read_page(page, chosen, url, corrections, separator)
    print_lines(explanation.explain(results))
    for warning in results.warnings:
        complain(f"{page}: {warning}")
