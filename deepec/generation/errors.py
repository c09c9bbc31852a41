"""What can go wrong in making a domain."""

from collections.abc import Iterable
from itertools import islice

from deepec.errors import DeepecError

_NAMES_SHOWN = 30


class SourceError(DeepecError):
    """A database, a spreadsheet or a form cannot be read, or lacks what was asked of it."""


class RequestError(DeepecError):
    """An option makes no sense, whatever the source holds."""


def listed(names: Iterable[str]) -> str:
    first = list(islice(names, _NAMES_SHOWN + 1))
    return ", ".join(first[:_NAMES_SHOWN]) + ", …" * (len(first) > _NAMES_SHOWN) if first else "none"
