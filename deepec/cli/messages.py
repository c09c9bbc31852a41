"""Messages go to standard error, a line each, so that standard output holds only data."""

import sys
from collections.abc import Iterable, Sequence
from io import TextIOWrapper
from itertools import starmap
from typing import TextIO

from deepec.records.escaping import inert, one_line


def complain(message: str) -> None:
    sys.stderr.write(f"deepec: {one_line(message)}\n")


def standard_output(newline: str | None = None) -> TextIO:
    """Data is UTF-8 whatever the locale. A terminal keeps its own encoding."""
    if isinstance(sys.stdout, TextIOWrapper):
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace", newline=newline)
    return sys.stdout


def print_lines(lines: Iterable[str]) -> None:
    """Lines for people. They may quote a page or a database, so nothing in them acts on the terminal."""
    output = standard_output()
    output.writelines(f"{inert(line)}\n" for line in lines)
    output.flush()


def print_table(header: Sequence[str], rows: Iterable[Sequence[str | float]]) -> None:
    """Columns padded to line up, with nothing cut short. Numbers go to the right."""
    from rich.cells import cell_len

    body = list(rows)
    is_number = [any(isinstance(row[place], int | float) for row in body) for place in range(len(header))]
    texts = [[one_line(str(cell)) for cell in row] for row in (header, *body)]
    widths = [max(map(cell_len, column)) for column in zip(*texts, strict=True)]

    def padded(place: int, text: str) -> str:
        padding = " " * (widths[place] - cell_len(text))
        return padding + text if is_number[place] else text + padding

    print_lines("  ".join(starmap(padded, enumerate(row))).rstrip() for row in texts)
