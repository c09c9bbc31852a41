"""`deepec extract`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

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
from deepec.errors import PageError
from deepec.records.formats import Format

if TYPE_CHECKING:
    from deepec.domain import Domain
    from deepec.extraction.corrections import Corrections
    from deepec.records.record import Record


def extract(
    pages: Annotated[list[str], Argument(metavar="PAGE...", help="Saved HTML pages, or - for standard input.")],
    domain: DomainOption = None,
    ontology: OntologyOption = None,
    url: UrlOption = None,
    output_format: Annotated[Format | None, Option("--format", help="[table on a terminal, else jsonl]")] = None,
    records: RecordsOption = None,
    select: SelectOption = None,
) -> None:
    """Print the records of saved result pages. Nothing is requested."""
    chosen = chosen_domain(domain, ontology)
    corrections = chosen_corrections(records, select, chosen)
    output_format = output_format or (Format.TABLE if sys.stdout.isatty() else Format.JSONL)
    writer = output_format.writer(standard_output("" if output_format is Format.CSV else None), chosen.ontology)
    failed = False
    writer.start()
    for path in pages:
        try:
            for record in _records(path, url, chosen, corrections):
                writer.write(record)
        except PageError as error:
            complain(str(error))
            failed = True
    writer.finish()
    sys.stdout.flush()  # A closed pipe must show here, where Typer ends quietly on it.
    raise Exit(1 if failed else 0)


def _records(path: str, url: str | None, domain: Domain, corrections: Corrections) -> list[Record]:
    from deepec.results import ResultPage

    page = ResultPage(read_page(path, url), domain, name=path, corrections=corrections)
    for warning in page.warnings:
        complain(f"{path}: {warning}")
    if not page.records and not page.warnings:
        complain(f"{path}: {'the page says that there are no results' if page.says_no_results else 'no records found'}")
    return page.records
