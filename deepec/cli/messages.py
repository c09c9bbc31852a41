"""Messages go to standard error, a line each, so that standard output holds only data."""

import sys

from deepec.records.escaping import one_line


def complain(message: str) -> None:
    sys.stderr.write(f"deepec: {one_line(message)}\n")
