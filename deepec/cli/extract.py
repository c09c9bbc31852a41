"""`deepec extract`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Exit, Option

from deepec.classic import Engine
from deepec.cli.messages import complain, standard_output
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
)
from deepec.cli.readings import Reader
from deepec.records.formats import Format

if TYPE_CHECKING:
    from deepec.catalog.saved_pages import SavedPages
    from deepec.domain import Domain
    from deepec.ontology.model import Ontology
    from deepec.records.formats.writer import RecordWriter
    from deepec.records.wanted import Wanted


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
    engine: Annotated[Engine, Option(help="A published algorithm in place of deepec's own.")] = Engine.DEEPEC,
    jobs: Annotated[int, Option("--jobs", "-j", metavar="N", min=1, help="Read this many pages at once.")] = 1,
) -> None:
    """Print the records of saved result pages. Nothing is requested."""
    from deepec.records.wanted import Wanted

    if engine is not Engine.DEEPEC and (records or select or separator):
        raise BadParameter(f"--records, --select and --separator are not for --engine {engine}")
    if engine is Engine.ROADRUNNER and len(pages) == 1:
        raise BadParameter("roadrunner infers its wrapper by comparing pages, and needs two or more of one site")
    chosen = chosen_domain(domain, ontology)
    corrections = chosen_corrections(records, select, chosen)
    wanted = Wanted.read(where or (), keep or (), chosen.ontology)
    saved = _catalog_of(db, table_prefix, chosen, url, wanted) if db and db.lower() != "none" else None
    writer, failed = _writer(output_format, engine, wanted.columns_of(chosen.ontology)), False
    writer.start()
    for reading in Reader(chosen, engine, url, corrections, separator, saved is not None).read_all(pages, jobs):
        for message in reading.messages:
            complain(message)
        for record in filter(wanted.admits, reading.records):
            writer.write(wanted.trim(record))
        if saved and reading.records:
            saved.store(reading.records, reading.queries, reading.novelties)
        failed |= reading.has_failed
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


def _writer(chosen: Format | None, engine: Engine, ontology: Ontology) -> RecordWriter:
    if engine is Engine.DEG and chosen is Format.TEXT:
        from deepec.classic.deg.records import PlacesWriter

        return PlacesWriter(standard_output(), ontology)
    return record_writer(chosen, ontology)
