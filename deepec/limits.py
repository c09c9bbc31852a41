"""How large an input may be. Past a limit it is refused, and never cut short."""

from __future__ import annotations

from typing import BinaryIO

MEGABYTE = 2**20
LARGEST_PAGE = 32 * MEGABYTE
MOST_TAGS = 2_000_000  # start and end tags alike
MOST_LINES = 1_000_000  # of a plain text
DEEPEST_NESTING = 1000
LARGEST_ONTOLOGY = 4 * MEGABYTE
MOST_REPEATS = 100_000  # that the counts of one pattern, such as {4}, ask for
LARGEST_KNOWLEDGE = 128 * MEGABYTE  # a knowledge base, or a lexicon


def too_large(most: int) -> str:
    return f"is larger than the limit of {most // MEGABYTE} MiB"


def read_up_to(file: BinaryIO, most: int) -> bytes | None:
    """None if there is more. A pipe or a device may never end."""
    chunks, size = [], 0
    while size <= most and (chunk := file.read(MEGABYTE)):
        chunks.append(chunk)
        size += len(chunk)
    return b"".join(chunks) if size <= most else None
