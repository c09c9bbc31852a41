"""Whether a record is a stored listing, where its link does not settle that."""

from __future__ import annotations

import re
from collections import Counter

from deepec.catalog.search_marks import names_its_listing
from deepec.catalog.traces import Trace, without_position
from deepec.language.money import sign_after, sign_before
from deepec.language.numbers import NUMBER, parse_number
from deepec.language.text import key, tokens
from deepec.language.vocabulary import concepts_in
from deepec.ontology.model import Kind, Ontology
from deepec.records.columns import values_of
from deepec.records.record import Record

_LONGEST_AGE = 40
_SHARED_WORDS = 0.75


def tells_age(text: str) -> bool:
    """As "3 days ago" does, which changes while the listing does not."""
    return len(text) <= _LONGEST_AGE and "ago" in concepts_in(text)


class Likeness:
    def __init__(self, ontology: Ontology) -> None:
        attributes = ontology.attributes
        self._headings = [each.name for each in attributes if each.kind is Kind.HEADING]
        self._amounts = [each.name for each in attributes if each.kind is Kind.MONEY]
        self._numbers = {each.name for each in attributes if each.kind.is_numeric and each.kind is not Kind.MONEY}
        self._codes = [each.name for each in attributes if each.kind is Kind.CODE and not each.many]
        self._own_codes = [each.name for each in attributes if each.name in self._codes and each.per_value.maximum == 1]

    def have_other_codes(self, old: Record, new: Record) -> bool:
        return any(self._codes_agree(name, old, new) is False for name in self._codes)

    def is_retitled(self, old: Record, new: Record, trace: Trace) -> bool:
        """Whether a link that names its listing has kept it under another heading."""
        if trace.link is None or not names_its_listing(trace.link, trace.heading):
            return False
        before, now = (
            {word for name in self._headings for word in tokens(str(each.fields.get(name, "")))} for each in (old, new)
        )
        is_reworded = not (before <= now or now <= before)
        if is_reworded and any(
            old.fields[name] != new.fields[name] for name in self._numbers & old.fields.keys() & new.fields.keys()
        ):
            return False  # as when the link is only a position in the list
        return bool(before and now) and len(before & now) >= _SHARED_WORDS * min(len(before), len(now))

    def is_repriced(self, old: Record, new: Record, trace: Trace) -> bool:
        """Whether they share a unique code, or differ only in money and in words that were added or taken away."""
        if any(self._codes_agree(name, old, new) for name in self._own_codes):
            return True
        before, now = (self._words_but_money(record, trace.is_numbered) for record in (old, new))
        return bool(before and now) and (before <= now or now <= before)

    @staticmethod
    def _codes_agree(name: str, old: Record, new: Record) -> bool | None:
        if name not in old.fields or name not in new.fields:
            return None
        return key(str(old.fields[name])) == key(str(new.fields[name]))

    def _words_but_money(self, record: Record, is_numbered: bool) -> Counter[str]:
        prices = [value for name in self._amounts for value in values_of(record, name)]

        def unless_money(number: re.Match[str]) -> str:
            text, after = number.string, sign_after(number.string, number.end())
            has_sign = sign_before(text, number.start()) or (after and not NUMBER.match(text[after.end() :].lstrip()))
            return " " if has_sign or parse_number(number[0][:40]) in prices else number[0]

        pieces = without_position(record.text) if is_numbered else record.text
        return Counter(
            word for piece in pieces if not tells_age(piece) for word in tokens(NUMBER.sub(unless_money, piece))
        )
