"""Find each record's heading."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from deepec.extraction.block import link_around
from deepec.extraction.weights import Evidence
from deepec.labelling.candidates import Candidate, Table
from deepec.labelling.cells import Cell, Row
from deepec.labelling.citations import title_span
from deepec.language.terms import Role
from deepec.language.text import key
from deepec.ontology.model import Attribute, Kind
from deepec.page.outline import BOLD, HEADING, LINK

_CUT_SHORT = re.compile(r"\s*(\.\.\.?|…)\s*$")
_NUMBERING = re.compile(r"\d{1,4}[.)] +")
_LETTER = re.compile(r"[^\W\d_]")
_ADDRESS = re.compile(r"(https?://|www\.)\S+$|[\w.-]+\.\w{2,4}/\S*$")
_SHORT, _LONG = 12, 150
_EARLY_CELLS = 4


def label_headings(table: Table) -> None:
    for attribute in table.attributes(Kind.HEADING):
        numbered = sum(any(_NUMBERING.match(cell.text) for cell in row.cells[:2]) for row in table.rows) == len(table.rows)
        varying = _varying_columns(table)
        candidates = [c for row in table.rows for c in _candidates(table, attribute, row, varying, numbered=numbered)]
        _split_citations(table, candidates)
        table.choose(candidates, claim=False)
        for row in table.rows:
            for chosen in table.chosen[row].get(attribute.name, ()):
                row.heading, row.heading_span = chosen.cell, (chosen.start, chosen.end)
                chosen.values = [_in_full(str(chosen.values[0]), chosen.cell)]


def _varying_columns(table: Table) -> set[object]:
    texts = Counter(column for column, _ in {(cell.column, cell.text) for cell in table.cells})
    return {column for column, count in texts.items() if count > 1 or len(table.rows) < 3}


def _candidates(table: Table, attribute: Attribute, row: Row, varying: set[object], *, numbered: bool) -> Iterator[Candidate]:
    captions = {key(text) for asset in row.block.assets for name in ("alt", "title", "aria-label") if asset.tag == "img" and (text := asset.element.get(name))}
    picture_links = {link.element.get("href") for picture in row.block.pictures if (link := link_around(picture))}
    targets = Counter(row.block.links)
    earlier = 0
    for cell in row.cells:
        if not cell.is_data or (table.labels.as_whole(cell) and not cell.style & (LINK | HEADING)):
            continue
        start, end = _span(table, attribute, cell, numbered=numbered)
        text = cell.text[start:end].strip()
        stands_out = cell.style & (LINK | HEADING | BOLD) or "heading" in cell.hints
        if not text or not (stands_out or earlier < _EARLY_CELLS or cell in table.headers or table.labels.before(cell, start)):
            continue
        evidence = _wording(table, cell, text) | {
            "heading_tag": bool(cell.style & HEADING),
            "link": bool(cell.style & LINK),
            "bold": bool(cell.style & BOLD),
            "main_link": bool(cell.style & LINK) and (cell.href in picture_links or targets[cell.href] > 1) and cell.href != "#",
            "caption": _is_caption(text, captions),
            "late": min(earlier, _EARLY_CELLS) / _EARLY_CELLS,
            "first": earlier == 0,
            "side_hint": not cell.hints.isdisjoint(("subheading", "snippet", "badge", "control", "money")),
        }
        yield table.propose(attribute, cell, (start, end), [text], evidence)
        if cell.column in varying and not (evidence["number"] or evidence["badge"] or cell.hidden) and len(text) > 3:
            earlier += 1


def _span(table: Table, attribute: Attribute, cell: Cell, *, numbered: bool) -> tuple[int, int]:
    """The whole cell, less a number or a label before the heading and any labelled values after it."""
    number = _NUMBERING.match(cell.text) if numbered and cell.index < 2 else None
    start, end = number.end() if number else 0, len(cell.text)
    for label in table.labels.inside(cell):
        if attribute.name in label.attributes and label.start <= start and cell.text[: label.end].rstrip()[-1] in ":：":
            start = label.end
        elif not cell.style & (LINK | HEADING) and label.start > start and ":" in cell.text[label.start : label.end]:
            return start, label.start
    return start, end


def _wording(table: Table, cell: Cell, text: str) -> Evidence:
    marks = cell.marks
    numbers = sum(quantity.end - quantity.start for quantity in marks.quantities)
    roles = {(meaning.role, meaning.name) for term in marks.terms for meaning in term.meanings}
    inside = [a for a in table.attributes(Kind.TERM) if a.frame.in_heading and table.domain.knowledge.about(a.name).mandatory]
    headings = [attribute.name for attribute in table.attributes(Kind.HEADING)]
    return {
        "number": 2 * numbers >= len(text) or not _LETTER.search(text),
        "price": any(quantity.sign and 4 * (quantity.end - quantity.start) >= len(text) for quantity in marks.quantities),
        "short": max(0, 1 - len(text.encode()) / _SHORT),
        "long": min(1, max(0, len(text) / _LONG - 1)),
        "badge": marks.is_phrase("badges", "furniture", "recommendations"),
        "web_address": bool(_ADDRESS.match(text)),
        "other_value": any(m.name not in headings and (m.role is Role.VALUE or m.name == "places") for m in marks.whole),
        "names_object": any((Role.VALUE, a.name) in roles for a in inside) or any((Role.WORD, name) in roles for name in headings),
    }


def _is_caption(text: str, captions: set[str]) -> bool:
    spelling = key(text)
    return len(spelling) > 3 and any(spelling in caption and 3 * len(spelling) > len(caption) for caption in captions)


def _split_citations(table: Table, candidates: list[Candidate]) -> None:
    """Narrow the cells of a column of citations to their titles."""
    if not table.attributes(Kind.PERSON):
        return
    spans = {c: title_span(c.cell.text, c.start, c.end) for c in candidates if len(c.cell.text) > _SHORT}
    citations = Counter(candidate.column for candidate, span in spans.items() if span)
    sizes = Counter(candidate.column for candidate in candidates)
    for candidate, span in spans.items():
        if span and 2 * citations[candidate.column] > sizes[candidate.column]:
            candidate.start, candidate.end = span
            candidate.values = [candidate.cell.text[span[0] : span[1]]]
            candidate.evidence |= {"long": 0, "prose": 0, "citation": 1}


def _in_full(text: str, cell: Cell) -> str:
    """The whole of a heading that the page cut short, when an attribute holds it."""
    cut = _CUT_SHORT.search(text)
    if not cut:
        return text
    beginning = key(text[: cut.start()])
    holders = [*cell.wrappers, *filter(None, [link_around(cell.node)]), *cell.row.block.assets]
    for holder in holders:
        for name in ("title", "aria-label", "alt", "data-title"):
            whole = " ".join(holder.element.get(name, "").split())
            if key(whole).startswith(beginning) and len(key(whole)) > len(beginning):
                return whole
    return text
