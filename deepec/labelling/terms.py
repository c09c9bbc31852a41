"""Candidates for values that the knowledge base lists, such as a make, its model, or a colour."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from deepec.extraction.weights import Evidence
from deepec.labelling.candidates import Candidate
from deepec.labelling.cells import Cell, Row
from deepec.labelling.dependents import dependents, imply_parents
from deepec.labelling.hits import Hit, find_hits, longest_hits, spelling_of
from deepec.labelling.pieces import piece_columns
from deepec.labelling.table import NAMING, Table
from deepec.language.terms import Role
from deepec.language.text import key
from deepec.ontology.model import Attribute, Kind

_PART_BREAK = re.compile(r"[,;/|•·:]| [-–—] ")
_EDGES = " -–—*"
_MOST_WORDS = 5
_TELLING_LENGTH = 3


def label_terms(table: Table) -> None:
    knowledge = table.domain.knowledge
    attributes = table.attributes(Kind.TERM)
    if not attributes:
        return
    hits = find_hits(table, {attribute.name for attribute in attributes})
    by_name = {attribute.name.casefold(): attribute for attribute in attributes}
    parents = {a: by_name.get((knowledge.about(a.name).depends_on or "").casefold()) for a in attributes}
    for attribute in sorted(attributes, key=lambda attribute: parents[attribute] is not None):
        children = [child for child, parent in parents.items() if parent is attribute]
        if parent := parents[attribute]:
            candidates = [c for row in table.rows for c in dependents(table, attribute, parent, row, hits)]
        else:
            candidates = [c for row in table.rows for c in _known(table, attribute, children, row, hits)]
        candidates += list(_unknown(table, attribute, candidates))
        table.choose(candidates)
        if attribute.many and attribute.name not in table.settled:
            table.take_the_rest(attribute, candidates)
        if parent:
            imply_parents(table, attribute, parent)


def _known(
    table: Table, attribute: Attribute, children: list[Attribute], row: Row, hits: dict[tuple[Row, str], list[Hit]]
) -> Iterator[Candidate]:
    implied = {
        meaning.parent for child in children for hit in hits.get((row, child.name), ()) for meaning in hit.meanings
    }
    names_object = bool(children) or table.domain.knowledge.about(attribute.name).mandatory
    ordinals: Counter[Cell] = Counter()
    for hit in longest_hits(hits.get((row, attribute.name), [])[:40]):
        cell, span = hit.cell, (hit.start, hit.end)
        first, last = _part_around(table, hit)
        words = cell.text[first:last].split()
        evidence: Evidence = {
            "known": 1,
            "whole": key(cell.text[first:last]) == key(cell.text[hit.start : hit.end]),
            "in_phrase": len(words) > _MOST_WORDS and cell is not row.heading,
            "short": len(cell.text[hit.start : hit.end].encode()) < _TELLING_LENGTH,
            "second": ordinals[cell] > 0 and not attribute.many,
            "names_object": names_object,
            "has_dependent": any(meaning.value in implied for meaning in hit.meanings),
            "excluded": table.domain.frames[attribute.name].is_excluded_by(cell.text[first:last]),
        }
        value = hit.meanings[0].value if children else spelling_of(hit)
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
