"""`deepec explain`."""

from __future__ import annotations

from typing import Annotated

from typer import Argument

from deepec.cli.messages import complain, standard_output
from deepec.cli.pages import (
    DomainOption,
    OntologyOption,
    RecordsOption,
    SelectOption,
    UrlOption,
    chosen_corrections,
    chosen_domain,
    read_page,
)
from deepec.records.escaping import inert


def explain(
    page: Annotated[str, Argument(metavar="PAGE", help="A saved HTML page, or - for standard input.")],
    domain: DomainOption = None,
    ontology: OntologyOption = None,
    url: UrlOption = None,
    records: RecordsOption = None,
    select: SelectOption = None,
) -> None:
    """Say why a saved page gives the records that it does, or none."""
    from deepec import explanation
    from deepec.results import ResultPage

    chosen = chosen_domain(domain, ontology)
    corrections = chosen_corrections(records, select, chosen)
    results = ResultPage(read_page(page, url), chosen, name=page, corrections=corrections)
    output = standard_output()
    output.writelines(f"{inert(line)}\n" for line in explanation.explain(results))
    output.flush()
    for warning in results.warnings:
        complain(f"{page}: {warning}")
