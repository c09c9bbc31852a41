"""Mark a text with what the knowledge base, the data frames and the word lists see in it. Marks are only evidence."""

from __future__ import annotations

import re
import time
from typing import NamedTuple

from deepec.domain import Domain
from deepec.language.money import sign_after, sign_before
from deepec.language.numbers import NUMBER, multiplier_at, parse_number
from deepec.language.terms import Meaning, Role, Term
from deepec.ontology.checks import passes
from deepec.ontology.frames import Found
from deepec.ontology.model import Attribute, Kind

_DIGIT = re.compile(r"\d")
_ALPHANUMERIC = re.compile(r"[^\W_]")
_CENTS = re.compile(r"\d\d(?![\d.,])")  # as in "29€95"
_SHELF_MARK = len("R11")  # a letter and a small number are a code far more often than a price
_LONGEST_READ = 400
_WIDEST_RANGE = 5
_YEARS = (1450, 2100)
_YEARS_AHEAD = 2
# A shorter known value ("3", "AT") turns up by chance too often to mark a text on its own.
_TELLING_LENGTH = 3


class Quantity(NamedTuple):
    """A number with what stands beside it. `start:end` takes in its sign, multiplier and unit."""

    start: int
    end: int
    written: str
    factor: int = 1
    sign: str | None = None
    units: tuple[tuple[str, str], ...] = ()  # an attribute, and its unit's name

    @property
    def bare(self) -> bool:
        return self.sign is None and not self.units

    def value(self, decimal_mark: str | None = None) -> float:
        return parse_number(self.written, decimal_mark) * self.factor


class Marks(NamedTuple):
    terms: list[Term]
    quantities: list[Quantity]
    found: list[Found]
    whole: tuple[Meaning, ...]  # what the text means as a whole
    concepts: frozenset[str]
    attributes: frozenset[str]  # those that it seems to hold a value of
    labels: frozenset[str]  # those that it has a label word of

    @property
    def whole_label(self) -> frozenset[str]:
        """The attributes that the whole text names."""
        return frozenset(meaning.name for meaning in self.whole if meaning.role is Role.LABEL)

    def is_phrase(self, *concepts: str) -> bool:
        return bool(self.whole) and any(
            meaning.role is Role.CONCEPT and meaning.name in concepts for meaning in self.whole
        )


def is_year(quantity: Quantity, attribute: Attribute) -> bool:
    if len(quantity.written) != len("2000") or not quantity.written.isdigit():
        return False
    low, high = attribute.frame.bounds or _YEARS
    return low <= int(quantity.written) <= min(high, time.gmtime().tm_year + _YEARS_AHEAD)


class Marker:
    """Marks texts for one domain, each text once."""

    def __init__(self, domain: Domain) -> None:
        self._index = domain.terms
        self._marked: dict[str, Marks] = {}
        frames = domain.frames.values()
        self._with_units = [frame for frame in frames if frame.attribute.frame.units]
        self._with_constants = [frame for frame in frames if frame.attribute.frame.constants]
        attributes = domain.ontology.attributes
        self.prices = [attribute.name for attribute in attributes if attribute.kind is Kind.MONEY]
        self._places = [attribute.name for attribute in attributes if attribute.kind is Kind.PLACE]
        self._years = [attribute for attribute in attributes if attribute.kind is Kind.YEAR]

    def __call__(self, text: str) -> Marks:
        marks = self._marked.get(text)
        if marks is None:
            marks = self._marked[text] = self._mark(text)
        return marks

    def _mark(self, text: str) -> Marks:
        # Far into running text, only a data frame's own pattern is worth more than chance.
        opening = (
            text
            if len(text) <= _LONGEST_READ
            else text[: text.rfind(" ", _LONGEST_READ // 2, _LONGEST_READ) % len(text)][:_LONGEST_READ]
        )
        terms = self._index.find(opening)
        quantities = self._quantities(opening) if _DIGIT.search(opening) else []
        found = [
            value
            for frame in self._with_constants
            for value in frame.values(text)
            if not (check := frame.attribute.frame.check) or passes(check, value.value)
        ]
        concepts, labels, attributes = set(), set(), {value.attribute for value in found}
        for start, end, meanings in terms:
            for meaning in meanings:
                if meaning.role is Role.CONCEPT:
                    concepts.add(meaning.name)
                elif meaning.role is Role.LABEL:
                    labels.add(meaning.name)
                    if text[end : end + 2].lstrip()[:1] in (":", "："):
                        attributes.add(meaning.name)
                elif end - start >= _TELLING_LENGTH and not text[start].isdigit():
                    attributes.add(meaning.name)
        if "places" in concepts:
            attributes.update(self._places)
        for quantity in quantities:
            attributes.update(self._attributes_of(quantity))
        return Marks(
            terms, quantities, found, _whole(text, terms), frozenset(concepts), frozenset(attributes), frozenset(labels)
        )

    def _attributes_of(self, quantity: Quantity) -> list[str]:
        if quantity.sign:
            return self.prices
        if quantity.units:
            return [attribute for attribute, _ in quantity.units]
        return [attribute.name for attribute in self._years if is_year(quantity, attribute)]

    def _quantities(self, text: str) -> list[Quantity]:
        quantities: list[Quantity] = []
        taken = 0
        for number in NUMBER.finditer(text):
            if number.start() < taken:
                continue
            quantity = self._quantity(text, number, taken)
            if quantities and _is_range(text, quantities[-1], quantity):
                quantities[-1] = quantities[-1]._replace(
                    factor=quantity.factor, sign=quantity.sign, units=quantity.units
                )
            quantities.append(quantity)
            taken = quantity.end
        return quantities

    def _quantity(self, text: str, number: re.Match[str], taken: int) -> Quantity:
        start, end = number.span()
        before = sign_before(text, start) if start else None
        if before and (before.start() < taken or (before[1].isalpha() and len(before[1] + number[0]) <= _SHELF_MARK)):
            before = None
        if end == len(text):
            return Quantity(before.start() if before else start, end, number[0], 1, before[1] if before else None)
        factor, reach = multiplier_at(text, end) or (1, end)
        if before:
            return Quantity(before.start(), reach, number[0], factor, before[1])
        after = sign_after(text, reach)
        if after and number[0].isdigit() and after.start(1) == end and (cents := _CENTS.match(text, after.end())):
            return Quantity(start, cents.end(), f"{number[0]},{cents[0]}", 1, after[1])
        if after and not _leads_next_number(text, after):
            return Quantity(start, after.end(), number[0], factor, after[1])
        for scale, position in dict.fromkeys([(1, end), (factor, reach)]):
            units = {f.attribute.name: unit for f in self._with_units if (unit := f.unit_at(text, position))}
            if units:
                names = tuple((attribute, name) for attribute, (name, _) in units.items())
                return Quantity(start, max(stop for _, stop in units.values()), number[0], scale, None, names)
        # "m" is a million only in money; elsewhere it is more often a metre.
        return Quantity(start, reach, number[0], factor) if 1 < factor < 10**6 else Quantity(start, end, number[0])


def _is_range(text: str, low: Quantity, high: Quantity) -> bool:
    """In "60,000-70,000 €" and "2-3 beds" the first number shares the second's sign or unit."""
    if (
        not low.bare
        or high.bare
        or text[low.end : high.start].strip() not in ("-", "–", "~")
        or not text[high.start].isdigit()
    ):
        return False
    like_year = len(low.written) == len("2000") and low.written[:2] in ("19", "20") and text[low.end] == " "
    return not like_year and 1 < high.value() / high.factor / (low.value() / low.factor or 1) <= _WIDEST_RANGE


def _leads_next_number(text: str, sign: re.Match[str]) -> bool:
    """In "2012 $9,500" and "2012 R$ 9.500" the sign belongs to the second number; in "9 € 12 €" it does not."""
    following = NUMBER.match(text, sign.end() + (text[sign.end() : sign.end() + 1] == " "))
    return following is not None and sign_after(text, following.end()) is None


def _whole(text: str, terms: list[Term]) -> tuple[Meaning, ...]:
    for start, end, meanings in terms:
        if start and _ALPHANUMERIC.search(text, 0, start):
            break
        if not _ALPHANUMERIC.search(text, end):
            return meanings
    return ()
