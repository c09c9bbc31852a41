"""Lengths of time as people write them: 90, 30m, 1h30m, 2 days."""

from __future__ import annotations

import re

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}
_PART = r"(\d{1,7}(?:\.\d{1,3})?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:rs?|ours?)?|d(?:ays?)?|w(?:eeks?)?) ?"
_LONGEST = 3660 * _SECONDS["d"]


def parse_duration(text: str) -> float | None:
    """In seconds, which a bare number is. None if it is no length of time, or none above zero."""
    text = " ".join(text.lower().split())
    text += "s" if text[-1:].isdigit() and not re.search("[a-z]", text) else ""
    if not re.fullmatch(f"(?:{_PART})+", text):
        return None
    seconds = sum(float(number) * _SECONDS[unit[0]] for number, unit in re.findall(_PART, text))
    return seconds if 0 < seconds <= _LONGEST else None
