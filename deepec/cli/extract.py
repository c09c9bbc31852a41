"""`deepec extract`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from deepec.cli.messages import complain
from deepec.cli.options import FormatOption, KeepOption, PrefixOption, WhereOption
from deepec.cli.output import record_writer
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

if TYPE_CHECKING:
    from deepec.catalog.saved_pages import SavedPages
    from deepec.domain import Domain
    from deepec.records.record import Record
    from deepec.records.wanted import Wanted
    from deepec.results import ResultPage


def extract(
    pages: Annotated[
        list[str], Argument(metavar="PAGE...", help="Saved HTML pages or plain texts, or - for standard input.")
    ],
    domain: DomainOption = None,
    ontology: OntologyOption = None,
    url: UrlOption = None,
    output_format: FormatOption = None,
    where: WhereOption = None,
    keep: KeepOption = None,
    db: Annotated[str | None, Option(metavar="URL", help="Also store the records in this catalog.")] = None,
    table_prefix: PrefixOption = None,
    records: RecordsOption = None,
    select: SelectOption = None,
    separator: SeparatorOption = None,
) -> None:
    """Print the records of saved result pages. Nothing is requested."""
    from deepec.records.wanted import Wanted

    chosen = chosen_domain(domain, ontology)
    corrections = chosen_corrections(records, select, chosen)
    wanted = Wanted.read(where or (), keep or (), chosen.ontology)
    saved = _catalog_of(db, table_prefix, chosen, url, wanted) if db and db.lower() != "none" else None
    writer = record_writer(output_format, wanted.columns_of(chosen.ontology))
    failed = False
    writer.start()
    for path in pages:
        try:
            page = read_page(path, chosen, url, corrections, separator)
            for record in filter(wanted.admits, _records(page)):
                writer.write(wanted.trim(record))
            if saved:
                saved.store(page)
        except PageError as error:
            complain(str(error))
            failed = True
    writer.finish()
    if saved:
        complain(f"stored in {saved.finish(has_failed=failed)}")
        for refusal in saved.refusals:
            complain(refusal)
            failed = True
    sys.stdout.flush()  # A closed pipe must show here, where Typer ends quietly on it.
    raise Exit(1 if failed else 0)


def _catalog_of(address: str, prefix: str | None, domain: Domain, url: str | None, wanted: Wanted) -> SavedPages:
    from deepec.catalog.learning import teach
    from deepec.catalog.opening import open_to_write
    from deepec.catalog.saved_pages import SavedPages

    catalog = open_to_write(address, domain, prefix or "")
    teach(domain, catalog.learned)
    return SavedPages(catalog, url, wanted)


def _records(page: ResultPage) -> list[Record]:
    path = page.name
    for warning in page.warnings:
        complain(f"{path}: {warning}")
    if not page.records and not page.warnings:
        complain(f"{path}: {'the page says that there are no results' if page.says_no_results else 'no records found'}")
    return page.records
