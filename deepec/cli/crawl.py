"""`deepec crawl`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Exit, Option

from deepec.cli.options import DryRunOption, IntoOption, KeepOption, NoLearnOption, PrefixOption, WhereOption
from deepec.cli.pages import RecordsOption, SelectOption

if TYPE_CHECKING:
    from scrapy.settings import Settings

Many = list[str] | None


def crawl(
    domain: Annotated[str, Argument(metavar="DOMAIN", help="What the site lists: auto, book, generic or your own.")],
    url: Annotated[str, Argument(metavar="URL", help="A page with the search form, or a page of results.")],
    feed: Annotated[
        Many, Option("-O", "--feed", metavar="FEED", help="Also write this .json, .jsonl, .csv, .xml or .txt file.")
    ] = None,
    db: Annotated[
        str | None, Option(metavar="URL", help="The catalog: a database URL, an SQLite file or none [deepec.db].")
    ] = None,
    table_prefix: PrefixOption = None,
    query: Annotated[Many, Option(metavar="TEXT", help="Search for this, not for everything. Repeatable.")] = None,
    queries_from: Annotated[
        str | None, Option(metavar="FILE", help="A file with a query a line, or the database of --queries-sql.")
    ] = None,
    queries_sql: Annotated[str | None, Option(metavar="SQL", help="A SELECT whose rows are the queries.")] = None,
    field: Annotated[
        Many, Option(metavar="NAME=VALUE", help="Fill in a control, by its name, label or attribute. Repeatable.")
    ] = None,
    max_requests: Annotated[int | None, Option(metavar="N", help="Make no more requests than this.")] = None,
    browser: Annotated[str | None, Option(metavar="auto|always|never", help="When to use Chromium [auto].")] = None,
    login: Annotated[
        str | None, Option(metavar="USER", help="Log in first, with the password in DEEPEC_PASSWORD.")
    ] = None,
    details: Annotated[bool, Option("--details", help="Fill missing fields from each record's own page.")] = False,
    delay: Annotated[float | None, Option(metavar="SECONDS", help="The least time between requests [1].")] = None,
    allow_host: Annotated[Many, Option(metavar="HOST", help="Follow forms and links here too. Repeatable.")] = None,
    where: WhereOption = None,
    keep: KeepOption = None,
    into: IntoOption = None,
    dry_run: DryRunOption = False,
    no_learn: NoLearnOption = False,
    records: RecordsOption = None,
    select: SelectOption = None,
    setting: Annotated[Many, Option("-s", "--set", metavar="NAME=VALUE", help="A Scrapy setting. Repeatable.")] = None,
    verbose: Annotated[bool, Option("-v", "--verbose", help="Show Scrapy's log, with every request.")] = False,
) -> None:
    """Search a site, follow its result pages and store the records."""
    from scrapy.crawler import AsyncCrawlerProcess

    from deepec.runner.process import run_crawl

    settings = _settings(setting or [], verbose)
    _add_feeds(settings, feed or [])
    options: dict[str, object] = {
        "query": query,
        "queries_from": queries_from,
        "queries_sql": queries_sql,
        "field": field,
    }
    options |= {"max_requests": max_requests, "browser": browser, "login": login, "details": details or None}
    options |= {"delay": delay, "allow_host": allow_host, "db": db, "table_prefix": table_prefix}
    options |= {
        "where": where,
        "keep": keep,
        "into": into,
        "dry_run": dry_run or None,
        "learn": False if no_learn else None,
    }
    raise Exit(
        run_crawl(AsyncCrawlerProcess(settings), domain, {"url": url, "records": records, "select": select, **options})
    )


def _settings(assignments: list[str], verbose: bool) -> Settings:
    """deepec's own settings, whichever Scrapy project the working folder is in."""
    from scrapy.settings import Settings

    settings = Settings()
    settings.setmodule("deepec.settings", priority="project")
    if verbose:
        settings.update({"LOG_ENABLED": True, "LOG_LEVEL": "DEBUG"}, priority="cmdline")
    for assignment in assignments:
        name, equals, value = assignment.partition("=")
        if not (name and equals):
            raise BadParameter(f"{assignment!r} is not NAME=VALUE", param_hint="-s")
        _assign(settings, name, value)
    return settings


def _assign(settings: Settings, name: str, value: str) -> None:
    """Try the value as the type of its default, since Scrapy would meet a bad one with a traceback."""
    readers: dict[type, Callable[[str], object]] = {
        bool: settings.getbool,
        int: settings.getfloat,
        float: settings.getfloat,
    }
    read = readers.get(type(settings[name]), settings.get)
    try:
        settings.set(name, value, priority="cmdline")
        read(name)
    except ValueError:
        raise BadParameter(f"{value!r} is not a value for {name}", param_hint="-s") from None


def _add_feeds(settings: Settings, feeds: list[str]) -> None:
    from scrapy.exceptions import UsageError
    from scrapy.utils.conf import feed_process_params_from_cli

    for feed in feeds:
        try:
            settings.set("FEEDS", feed_process_params_from_cli(settings, [], overwrite_output=[feed]), "cmdline")
        except UsageError:
            raise BadParameter(
                f"{feed} should end in .json, .jsonl, .csv, .xml or .txt, or be -:FORMAT", param_hint="-O"
            ) from None
