"""Messages go to standard error, a line each, so that standard output holds only data."""

import sys
from io import TextIOWrapper
from typing import TextIO

from deepec.records.escaping import one_line


def complain(message: str) -> None:
    sys.stderr.write(f"deepec: {one_line(message)}\n")


def standard_output(newline: str | None = None) -> TextIO:
    """Data is UTF-8 whatever the locale. A terminal keeps its own encoding."""
    if isinstance(sys.stdout, TextIOWrapper):
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace", newline=newline)
    return sys.stdout
