"""`deepec extract`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Exit, Option

from deepec.classic import Engine
from deepec.cli.options import FormatOption, KeepOption, PrefixOption, WhereOption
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
from deepec.cli.printing import print_records
from deepec.cli.readings import Reader

if TYPE_CHECKING:
    from deepec.catalog.saved_pages import SavedPages
    from deepec.domain import Domain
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
    if engine is Engine.GOMES and not chosen.knowledge.mandatory:
        raise BadParameter(
            f"gomes needs known values of a mandatory attribute, and {chosen.name} has none; give --domain"
        )
    corrections = chosen_corrections(records, select, chosen)
    wanted = Wanted.read(where or (), keep or (), chosen.ontology)
    saved = _catalog_of(db, table_prefix, chosen, url, wanted) if db and db.lower() != "none" else None
    reader = Reader(chosen, engine, url, corrections, separator, is_for_a_catalog=saved is not None)
    raise Exit(print_records(reader, pages, output_format, wanted, saved, jobs))


def _catalog_of(address: str, prefix: str | None, domain: Domain, url: str | None, wanted: Wanted) -> SavedPages:
    from deepec.catalog.learning import teach
    from deepec.catalog.opening import open_to_write
    from deepec.catalog.saved_pages import SavedPages

    catalog = open_to_write(address, domain, prefix or "")
    teach(domain, catalog.learned)
    return SavedPages(catalog, url, wanted)
