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
    SeparatorOption,
    UrlOption,
    chosen_corrections,
    chosen_domain,
    read_page,
)
from deepec.errors import PageError
from deepec.records.formats import Format

if TYPE_CHECKING:
    from deepec.records.record import Record
    from deepec.results import ResultPage


def extract(
    pages: Annotated[
        list[str], Argument(metavar="PAGE...", help="Saved HTML pages or plain texts, or - for standard input.")
    ],
    domain: DomainOption = None,
    ontology: OntologyOption = None,
    url: UrlOption = None,
    output_format: Annotated[Format | None, Option("--format", help="[table on a terminal, else jsonl]")] = None,
    records: RecordsOption = None,
    select: SelectOption = None,
    separator: SeparatorOption = None,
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
            for record in _records(read_page(path, chosen, url, corrections, separator)):
                writer.write(record)
        except PageError as error:
            complain(str(error))
            failed = True
    writer.finish()
    sys.stdout.flush()  # A closed pipe must show here, where Typer ends quietly on it.
    raise Exit(1 if failed else 0)


def _records(page: ResultPage) -> list[Record]:
    path = page.name
    for warning in page.warnings:
        complain(f"{path}: {warning}")
    if not page.records and not page.warnings:
        complain(f"{path}: {'the page says that there are no results' if page.says_no_results else 'no records found'}")
    return page.records
