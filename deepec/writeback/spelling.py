"""One spelling for the ways in which a table and a page write the same value."""

from __future__ import annotations

import re

from stdnum import isbn

from deepec.language.spellings import name_spellings, title_spellings
from deepec.language.text import key, tokens
from deepec.ontology.model import Attribute, Kind
from deepec.records.record import Scalar

_ASIDES = re.compile(r"\s*[(\[][^()\[\]]*[)\]]")
_NAMES = re.compile(r";| & | and ")


def normal(attribute: Attribute, value: Scalar) -> str:
    text = str(value)
    if attribute.kind is Kind.HEADING:
        return key(title_spellings(text)[-1]) or text
    if attribute.kind is Kind.PERSON:
        return " ".join(sorted(tokens(text)))
    if attribute.frame.check == "isbn" and isbn.is_valid(padded := key(text).zfill(10)):
        return str(isbn.compact(isbn.to_isbn13(padded)))
    return text if attribute.kind.is_numeric else key(text) or text


def short_title(title: str) -> str:
    """Without what is in brackets, and without a subtitle such as "A Novel"."""
    main, _, subtitle = _ASIDES.sub("", title).partition(": ")
    has_article = len(title_spellings(subtitle)) > 1
    return key(title_spellings(main if has_article else f"{main} {subtitle}".strip())[-1])


def people(values: list[Scalar]) -> set[tuple[str, str]]:
    """Each one's surname and initial, so that "J. Amado" is "AMADO, JORGE"."""
    found = set()
    for name in (name for value in values for name in _NAMES.split(str(value))):
        # A comma may stand after a surname, or between two people.
        for spelling in (name_spellings(name)[-1], *name.split(",")) if "," in name else (name,):
            if len(words := tokens(spelling)) > 1 or (words and "," not in name):
                found |= {(words[-1], words[0][0]), (words[0], words[-1][0])}
    return found
