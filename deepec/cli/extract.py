"""`deepec extract`."""

from __future__ import annotations

import sys
from io import TextIOWrapper
from typing import TYPE_CHECKING, Annotated, TextIO

from typer import Argument, Exit, Option

from deepec.cli.messages import complain
from deepec.cli.pages import DomainOption, OntologyOption, UrlOption, chosen_domain, read_page
from deepec.errors import PageError
from deepec.records.formats import Format

if TYPE_CHECKING:
    from deepec.domain import Domain
    from deepec.records.record import Record


def extract(
    pages: Annotated[list[str], Argument(metavar="PAGE...", help="Saved HTML pages, or - for standard input.")],
    domain: DomainOption = None,
    ontology: OntologyOption = None,
    url: UrlOption = None,
    output_format: Annotated[Format | None, Option("--format", help="[table on a terminal, else jsonl]")] = None,
) -> None:
    """Print the records of saved result pages. Nothing is requested."""
    chosen = chosen_domain(domain, ontology)
    output_format = output_format or (Format.TABLE if sys.stdout.isatty() else Format.JSONL)
    writer = output_format.writer(_standard_output(output_format), chosen.ontology)
    failed = False
    writer.start()
    for path in pages:
        try:
            for record in _records(path, url, chosen):
                writer.write(record)
        except PageError as error:
            complain(str(error))
            failed = True
    writer.finish()
    sys.stdout.flush()  # A closed pipe must show here, where Typer ends quietly on it.
    raise Exit(1 if failed else 0)


def _records(path: str, url: str | None, domain: Domain) -> list[Record]:
    from deepec.results import ResultPage

    page = ResultPage(read_page(path, url), domain, name=path)
    if not page.records:
        complain(f"{path}: {'the page says that there are no results' if page.says_no_results else 'no records found'}")
    return page.records


def _standard_output(output_format: Format) -> TextIO:
    """Data is UTF-8 whatever the locale. A terminal keeps its own encoding."""
    if isinstance(sys.stdout, TextIOWrapper):
        encoding = None if sys.stdout.isatty() else "utf-8"
        newline = "" if output_format is Format.CSV else None
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace", newline=newline)
    return sys.stdout
