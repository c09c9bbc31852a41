"""A record's link, taken apart into what can name a listing."""

from __future__ import annotations

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Self
from urllib.parse import parse_qsl, urlsplit

PATTERNS = {
    name: re.compile("|".join(listed), re.IGNORECASE)
    for name, listed in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).items()
}


def site_of(url: str) -> str:
    """The host and port of `url`, without "www."."""
    return urlsplit(url).netloc.rpartition("@")[2].lower().removeprefix("www.")


@dataclass(frozen=True)
class Link:
    """A link without the marks of the visit. A parameter that is given twice has its values joined."""

    host: str
    path: str
    fragment: str
    parameters: dict[str, str]

    @classmethod
    def parse(cls, url: str) -> Self:
        parts = urlsplit(url)
        parameters: dict[str, str] = {}
        # Bytes of a legacy charset stay apart as escapes, where replacing them would make them all alike.
        for name, value in sorted(parse_qsl(parts.query, keep_blank_values=True, errors="backslashreplace")):
            if not PATTERNS["visit"].fullmatch(name):
                parameters[name] = f"{parameters[name]}\n{value}" if name in parameters else value
        return cls(site_of(url), PATTERNS["visit_in_path"].sub("", parts.path), parts.fragment, parameters)

    def named(self, *lists: str) -> set[str]:
        """The parameters whose names are in any of these lists of links.toml."""
        return {name for name in self.parameters if any(PATTERNS[each].fullmatch(name) for each in lists)}

    def differences(self, other: Link) -> set[str]:
        """The parameters that only one link has, or that have another value in each."""
        return {name for name, _ in self.parameters.items() ^ other.parameters.items()}
