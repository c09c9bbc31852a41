"""The options that several commands share."""

from __future__ import annotations

from typing import Annotated

from typer import Argument, Option

from deepec.records.formats import Format, RowFormat

_BY_DEFAULT = "[table on a terminal, else jsonl]"


DomainArgument = Annotated[str, Argument(metavar="NAME", help="The domain.")]
FormatOption = Annotated[Format | None, Option("--format", help=_BY_DEFAULT)]
RowFormatOption = Annotated[RowFormat | None, Option("--format", help=_BY_DEFAULT)]
CatalogOption = Annotated[
    str,
    Option(
        "--db", metavar="URL", show_default=False, help="The catalog: a database URL or an SQLite file [deepec.db]."
    ),
]
PrefixOption = Annotated[
    str | None, Option("--table-prefix", metavar="TEXT", help="What goes before the tables' names.")
]
SiteOption = Annotated[str | None, Option("--site", metavar="HOST", help="Only this site.")]
WhereOption = Annotated[
    list[str] | None, Option("--where", metavar="TEST", help="Only records that pass, as in 'price<30000'. Repeatable.")
]
KeepOption = Annotated[
    list[str] | None, Option("--keep", metavar="NAMES", help="Only these fields, as in title,price.")
]
IntoOption = Annotated[
    str | None,
    Option("--into", metavar="DB_URL", help="Insert what they lack into the tables that the domain came from."),
]
DryRunOption = Annotated[bool, Option("--dry-run", help="Show the rows that --into would insert, and insert none.")]
NoLearnOption = Annotated[bool, Option("--no-learn", help="Neither use learned terms nor learn any.")]
RestartOption = Annotated[bool, Option("--restart", help="Start over, and do not resume an interrupted run.")]
AcceptDriftOption = Annotated[bool, Option("--accept-drift", help="Believe the site, however much it has changed.")]
DEFAULT_CATALOG = "deepec.db"
