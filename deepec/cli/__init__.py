"""The `deepec` command. Each subcommand is a module that imports what it needs only when it runs."""

from __future__ import annotations

import sys

from deepec.cli.messages import complain
from deepec.cli.shortcut import run_plain_extract
from deepec.errors import DeepecError, OptionError


def main() -> None:
    try:
        if (status := run_plain_extract(sys.argv[1:])) is None:
            from deepec.cli.app import run_command

            status = run_command(sys.argv[1:] or ["--help"])
    except DeepecError as error:
        complain(str(error))
        status = 2 if isinstance(error, OptionError) else 1
    sys.exit(status)
