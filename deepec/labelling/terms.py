"""Candidates for values that the knowledge base lists, such as a make, its model, or a colour."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from deepec.extraction.weights import Evidence
from deepec.labelling.candidates import Candidate
from deepec.labelling.cells import Cell, Row
from deepec.labelling.pieces import piece_columns
from deepec.labelling.table import NAMING, Table
from deepec.language.terms import Meaning, Role
from deepec.language.text import HAS_UNSPACED, key
from deepec.ontology.model import Attribute, Kind

_NEXT_WORD = re.compile(r"[ _-]+([^\W_][\w+-]*)(?![.,]\d)")
_YEAR = re.compile(r"(19|20)\d\d")
_PART_BREAK = re.compile(r"[,;/|•·:]| [-–—] ")
_EDGES = " -–—*"
_MOST_WORDS = 5
_TELLING_LENGTH = 3


class Hit(NamedTuple):
    cell: Cell
    start: int
    end: int
    meanings: list[Meaning]


def label_terms(table: Table) -> None:
    knowledge = table.domain.knowledge
    attributes = table.attributes(Kind.TERM)
    if not attributes:
        return
    hits = _hits(table, {attribute.name for attribute in attributes})
    by_name = {attribute.name.casefold(): attribute for attribute in attributes}
    parents = {a: by_name.get((knowledge.about(a.name).depends_on or "").casefold()) for a in attributes}
    for attribute in sorted(attributes, key=lambda attribute: parents[attribute] is not None):
        children = [child for child, parent in parents.items() if parent is attribute]
        if parent := parents[attribute]:
            candidates = [c for row in table.rows for c in _dependents(table, attribute, parent, row, hits)]
        else:
            candidates = [c for row in table.rows for c in _known(table, attribute, children, row, hits)]
        table.choose(candidates + list(_unknown(table, attribute, candidates)))
        if parent:
            _imply_parents(table, attribute, parent)


def _hits(table: Table, names: set[str]) -> dict[tuple[Row, str], list[Hit]]:
    hits = defaultdict(list)
    by_text: dict[str, list[tuple[str, int, int, list[Meaning]]]] = {}
    for cell in table.cells:
        if not cell.marks.terms or table.is_prose(cell):
            continue
        if cell.text not in by_text:
            by_text[cell.text] = [
                (
                    name,
                    start,
                    end,
                    [meaning for meaning in meanings if meaning.role is Role.VALUE and meaning.name == name],
                )
                for start, end, meanings in cell.marks.terms
                for name in {meaning.name for meaning in meanings if meaning.role is Role.VALUE} & names
                if _stands_alone(cell.text, start, end)
            ]
        for name, start, end, own in by_text[cell.text]:
            hits[cell.row, name].append(Hit(cell, start, end, own))
    return hits


def _stands_alone(text: str, start: int, end: int) -> bool:
    """False for the "3" of "1.3", "3.0" and "X3"."""
    if start and text[start - 1].isalnum() and not HAS_UNSPACED.search(text[start - 1 : start + 1]):
        return text[start].isdigit() and text[start - 1].isalpha() and text[max(0, start - 4) : start].isalpha()
    if text[start].isdigit() and re.search(r"\d[.,]$", text[:start]):
        return False
    return not (text[end - 1].isdigit() and re.match(r"[.,]\d", text[end:]))


def _longest(hits: list[Hit]) -> list[Hit]:
    return [
        hit
        for hit in hits
        if hit.cell.is_free(hit.start, hit.end)
        and not any(o.cell is hit.cell and o.start <= hit.start and hit.end <= o.end and o is not hit for o in hits)
    ]


def _spelling(hit: Hit) -> str:
    """The page's word, as the knowledge base spells it."""
    shown = hit.cell.text[hit.start : hit.end]
    return next((meaning.value for meaning in hit.meanings if key(meaning.value) == key(shown)), shown)


def _known(
    table: Table, attribute: Attribute, children: list[Attribute], row: Row, hits: dict[tuple[Row, str], list[Hit]]
) -> Iterator[Candidate]:
    implied = {
        meaning.parent for child in children for hit in hits.get((row, child.name), ()) for meaning in hit.meanings
    }
    names_object = bool(children) or table.domain.knowledge.about(attribute.name).mandatory
    ordinals: Counter[Cell] = Counter()
    for hit in _longest(hits.get((row, attribute.name), [])[:40]):
        cell, span = hit.cell, (hit.start, hit.end)
        first, last = _part_around(table, hit)
        words = cell.text[first:last].split()
        evidence: Evidence = {
            "known": 1,
            "whole": key(cell.text[first:last]) == key(cell.text[hit.start : hit.end]),
            "in_phrase": len(words) > _MOST_WORDS and cell is not row.heading,
            "short": len(cell.text[hit.start : hit.end].encode()) < _TELLING_LENGTH,
            "second": ordinals[cell] > 0,
            "names_object": names_object,
            "has_dependent": any(meaning.value in implied for meaning in hit.meanings),
            "excluded": table.domain.frames[attribute.name].is_excluded_by(cell.text[first:last]),
        }
        value = hit.meanings[0].value if children else _spelling(hit)
        if (
            not names_object
            and cell is not row.heading
            and len(words) <= _MOST_WORDS
            and _is_one_value(hit, first, last, attribute)
        ):
            span, value = (first, last), cell.text[first:last]
        yield table.propose(attribute, cell, span, [value], evidence, 1)
        ordinals[cell] += 1


def _part_around(table: Table, hit: Hit) -> tuple[int, int]:
    text = hit.cell.text
    breaks = [match.span() for match in _PART_BREAK.finditer(text)] + hit.cell.claimed
    breaks += [(label.start, label.end) for label in table.labels.inside(hit.cell)]
    first = max((end for _, end in breaks if end <= hit.start), default=0)
    last = min((start for start, _ in breaks if start >= hit.end), default=len(text))
    part = text[first:last]
    return first + len(part) - len(part.lstrip(_EDGES)), first + len(part.rstrip(_EDGES))


def _is_one_value(hit: Hit, first: int, last: int, attribute: Attribute) -> bool:
    """Whether the words around a term only qualify it, as in "Jet Black Metallic"."""
    inside = (
        m
        for term in hit.cell.marks.terms
        if first <= term.start < last and not (hit.start <= term.start < hit.end)
        for m in term.meanings
    )
    mixed = any(m.role in (Role.VALUE, Role.LABEL) and m.name != attribute.name and m.parent is None for m in inside)
    return not mixed and not any(map(str.isdigit, hit.cell.text[first:last]))


def _dependents(
    table: Table, attribute: Attribute, parent: Attribute, row: Row, hits: dict[tuple[Row, str], list[Hit]]
) -> Iterator[Candidate]:
    """A model is looked for among its make's, or else right after the make."""
    owner = next(iter(table.chosen[row].get(parent.name, ())), None)
    found = hits.get((row, attribute.name), [])[:60]
    mentions = [
        hit
        for hit in hits.get((row, parent.name), ())
        if owner and any(m.value == owner.values[0] for m in hit.meanings)
    ]
    if owner:
        found = [
            hit._replace(meanings=own)
            for hit in found
            if (own := [m for m in hit.meanings if m.parent == owner.values[0]])
        ]
        # A model's name may begin with its make's: "DS 4".
        found = [
            hit._replace(start=owner.end + 1)
            if hit.cell is owner.cell and hit.start <= owner.start and owner.end + 1 < hit.end
            else hit
            for hit in found
        ]
    ordinals: Counter[Cell] = Counter()
    for hit in _longest(found):
        shown = hit.cell.text[hit.start : hit.end]
        evidence: Evidence = {
            "known": 1,
            "names_object": 1,
            "fits_parent": owner is not None,
            "follows_parent": any(m.cell is hit.cell and 0 <= hit.start - m.end <= 3 for m in mentions),
            "orphan": owner is None,
            "whole": len(shown) == len(hit.cell.text),
            "short": (len(shown) < _TELLING_LENGTH or shown.isdigit()) and (owner is None or hit.start > 0),
            "second": ordinals[hit.cell] > 0,
            "like_year": bool(_YEAR.fullmatch(shown)),
        }
        ordinals[hit.cell] += 1
        yield table.propose(attribute, hit.cell, (hit.start, hit.end), [_spelling(hit)], evidence, "known")
    word = _NEXT_WORD.match(owner.cell.text, owner.end) if owner else None
    if owner and word and not _YEAR.fullmatch(word[1]) and table.page.marks(word[1]).attributes <= {attribute.name}:
        yield table.propose(attribute, owner.cell, word.span(1), [word[1]], {"after_parent": 1}, "unknown")


def _imply_parents(table: Table, attribute: Attribute, parent: Attribute) -> None:
    """A model that only one make has gives that make."""
    for chosen in table.chosen.values():
        if attribute.name in chosen and parent.name not in chosen:
            child = chosen[attribute.name][0]
            meanings = table.domain.terms.meanings(str(child.values[0]))
            owners = {meaning.parent for meaning in meanings if meaning.name == attribute.name and meaning.parent}
            if len(owners) == 1:
                implied = Candidate(
                    parent, child.cell, child.start, child.end, [owners.pop()], child.column, {"implied": 1}
                )
                table.accept(implied, claim=False)


def _unknown(table: Table, attribute: Attribute, known: list[Candidate]) -> Iterator[Candidate]:
    """Values that the knowledge base lacks, where a label or the rest of their column says what they are."""
    whole = Counter(c.column for c in known if c.evidence.get("whole") or (c.end - c.start) == len(c.cell.text))
    taken = {(c.cell, c.start) for c in known}
    known_cells = {c.cell for c in known if c.evidence.get("whole")}
    promising = (
        cells
        for cells in table.columns
        if 3 * len(known_cells.intersection(cells)) >= len(cells) or table.is_named(attribute, cells[0])
    )
    for pieces in piece_columns(table, attribute, [cell for cells in promising for cell in cells]):
        first = pieces[0]
        column = (first.cell.path, first.label.text, 1) if first.label else (first.cell.column, 1)
        share = whole[column] / len(pieces)
        if first.partial or not (
            share >= 1 / 3
            or any(name in table.naming(attribute, first.cell, first.label) for name in NAMING - {"outer_hint"})
        ):
            continue
        for piece in pieces:
            value = piece.text.split(", ")[0]
            has_known = any(
                cell is piece.cell and piece.start <= start < piece.start + len(value) for cell, start in taken
            )
            if (
                not has_known
                and (piece.label or len(value) == len(piece.cell.text) or piece.cell in table.headers)
                and len(value.split()) <= _MOST_WORDS
                and len(value) > 1
            ):
                evidence: Evidence = {"whole": piece.part == 1, "among_known": share}
                yield table.propose(
                    attribute, piece.cell, (piece.start, piece.start + len(value)), [value], evidence, piece.part
                )
