"""The arguments of the commands that read saved pages."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import BadParameter, Option

from deepec.errors import PageError, RunawayPatternError, SelectorError
from deepec.limits import LARGEST_PAGE, read_up_to, too_large

if TYPE_CHECKING:
    from deepec.domain import Domain
    from deepec.extraction.corrections import Corrections
    from deepec.results import ResultPage

DEFAULT_DOMAIN = "generic"
_WEB_ADDRESS = re.compile(r"https?://[^/]", re.IGNORECASE)


def _web_address(url: str | None) -> str | None:
    if url is not None and not _WEB_ADDRESS.match(url):
        raise BadParameter(f"{url!r} should start with http:// or https://")
    return url


DomainOption = Annotated[
    str | None, Option("--domain", metavar="NAME", help=f"auto, book or your own [{DEFAULT_DOMAIN}].")
]
OntologyOption = Annotated[
    Path | None, Option("--ontology", metavar="FILE", help="An OSM-L file to use in place of a domain.")
]
UrlOption = Annotated[
    str | None,
    Option("--url", metavar="URL", callback=_web_address, help="The page's address, to make its links absolute."),
]
RecordsOption = Annotated[
    str | None, Option("--records", metavar="CSS", help="A selector for the records, if they are misread.")
]
SelectOption = Annotated[
    list[str] | None, Option("--select", metavar="ATTRIBUTE=CSS", help="A selector for one attribute. Repeatable.")
]
SeparatorOption = Annotated[
    str | None, Option("--separator", metavar="TEXT", help="What stands between the records of a plain text.")
]


def chosen_domain(name: str | None, ontology: Path | None) -> Domain:
    from deepec.domain import load_domain, load_ontology_file

    if name and ontology:
        raise BadParameter("give --domain or --ontology, not both")
    return load_ontology_file(ontology) if ontology else load_domain(name or DEFAULT_DOMAIN)


def chosen_corrections(records: str | None, select: list[str] | None, domain: Domain) -> Corrections:
    from deepec.extraction.corrections import Corrections

    try:
        return Corrections.read(records, select or (), domain)
    except SelectorError as error:
        raise BadParameter(str(error)) from None


@contextmanager
def naming(path: str) -> Iterator[None]:
    """Whatever keeps a page from being read becomes a PageError that names it."""
    try:
        yield
    except OSError as error:
        raise PageError(f"{path}: {(error.strerror or str(error)).lower()}") from error
    except (PageError, RunawayPatternError) as error:
        raise PageError(f"{path}: {error}") from error


def content_of(path: str) -> bytes:
    """Of a file, or of standard input for "-"."""
    if _WEB_ADDRESS.match(path):
        raise PageError("is an address, not a saved page; `deepec crawl` fetches pages")
    with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as file:
        content = read_up_to(file, LARGEST_PAGE)
    if content is None:
        raise PageError(too_large(LARGEST_PAGE))
    return content


def read_page(
    path: str, domain: Domain, url: str | None, corrections: Corrections | None = None, separator: str | None = None
) -> ResultPage:
    """With its records worked out. Raises a PageError that names it."""
    from deepec.results import read_results

    with naming(path):
        page = read_results(content_of(path), domain, url, name=path, corrections=corrections, separator=separator)
        _ = page.records
    return page
