"""Adding to a domain's knowledge base, and starting a domain from a sheet or a form."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from deepec.domain import Domain, DomainFiles, is_shipped, read_text
from deepec.generation import files
from deepec.generation.errors import SourceError, listed
from deepec.generation.generate import generate
from deepec.generation.harvest import Harvest, harvest_forms, harvest_sheet, search_forms_in
from deepec.generation.request import Request, WantedColumn, identifier
from deepec.generation.source import is_database, open_source
from deepec.generation.spreadsheet import Sheet, distinct_names, read_sheet
from deepec.knowledge.model import KnowledgeBase
from deepec.knowledge.reading import is_in_own_layout, parse_knowledge
from deepec.knowledge.writing import write_knowledge
from deepec.language.notions import readings_of
from deepec.language.text import key
from deepec.ontology.model import Attribute, DataFrame, Kind, Ontology
from deepec.ontology.writing import write_ontology
from deepec.page.plain_text import starts_with_markup
from deepec.surfacing.forms import Form
from deepec.surfacing.questions import Question, questions_of

Material = Sheet | list[Form]


def read_material(source: str, query: str | None) -> Material:
    """The rows of a query or a CSV file, or the search forms of a saved page."""
    if source.startswith(("http://", "https://")):
        raise SourceError(f"{source}: is an address; save the page, and give its file")
    if query:
        with open_source(source) as database:
            sheet = database.sheet(query)
        return sheet._replace(header=distinct_names(sheet.header))
    if is_database(source):
        raise SourceError('a database needs a query, as in --query "SELECT make, model FROM cars"')
    path = Path(source)
    is_page = path.suffix.lower() in (".html", ".htm") or (
        path.suffix.lower() != ".csv" and starts_with_markup(path.read_bytes())
    )
    return search_forms_in(path) if is_page else read_sheet(path)


def gather(material: Material, source: str, domain: Domain, renamed: Mapping[str, str]) -> Harvest:
    names = [attribute.name for attribute in domain.ontology.attributes]
    for name in (name for name in renamed.values() if name.casefold() not in map(str.casefold, names)):
        raise SourceError(f"{domain.name} has no attribute {name!r}; it has {listed(names)}")
    harvest = Harvest(domain, {key(column): attribute for column, attribute in renamed.items()})
    if isinstance(material, Sheet):
        harvest_sheet(material, harvest)
    else:
        harvest_forms(material, source, harvest)
    return harvest


def extend(
    domain: Domain, found_in: DomainFiles, additions: KnowledgeBase, *, dry_run: bool
) -> tuple[Path, KnowledgeBase]:
    """Write the domain's knowledge base with `additions`, and give its path and what it now says.

    A shipped file is copied to the current folder first, and one in Gomes's layout is kept beside the new one.
    """
    old, texts = found_in.knowledge, dict[Path, str]()
    is_in_folder = found_in.ontology.absolute().parent.name == "ontologies"
    beside = (
        found_in.ontology.parent.parent / files.knowledge_path(domain.name)
        if is_in_folder
        else found_in.ontology.with_suffix(".xml")
    )
    path = (
        old
        if old and not is_shipped(old)
        else files.knowledge_path(domain.name)
        if is_shipped(found_in.ontology)
        else beside
    )
    if is_shipped(path):
        raise SourceError(f"{path} is shipped with deepec; run this in a folder of your own")
    existing = read_text(old) if old else None
    is_borrowed = old is not None and is_shipped(old) and not is_shipped(found_in.ontology)
    if existing and (is_borrowed or not is_in_own_layout(existing)):
        texts |= {} if is_borrowed else {path.with_suffix(".xml.bak"): existing}
        own = {a.name.casefold(): domain.knowledge.about(a.name) for a in domain.ontology.attributes}
        existing = write_knowledge(KnowledgeBase(own))
    texts[path] = write_knowledge(additions, existing)
    knowledge = parse_knowledge(texts[path], domain.name, str(path))
    if not dry_run:
        files.save(texts)
    return path, knowledge


def start_domain(name: str, material: Material, renamed: Mapping[str, str]) -> list[Path]:
    """A domain with an attribute for each column or control."""
    request = Request(name)
    files.refuse_to_replace(name)
    wanted = {key(column): attribute for column, attribute in renamed.items()}
    if isinstance(material, Sheet):
        columns = tuple(WantedColumn((column,), wanted.get(key(column))) for column in material.header)
        with open_source(material._replace(name=name)) as source:
            return files.save_domain(generate(source, Request(request.name, columns=columns)), force=False)
    attributes = {
        attribute.name.casefold(): attribute
        for form in material
        for question in questions_of(form)
        if (attribute := _attribute_for(question, wanted))
    }
    if not attributes:
        raise SourceError("the form has no labelled control that could be an attribute")
    if all(attribute.kind is not Kind.HEADING for attribute in attributes.values()):
        attributes = {"title": Attribute("title", frame=DataFrame(Kind.HEADING))} | attributes
    ontology = Ontology("Result" if "result" not in attributes else "Result_row", tuple(attributes.values()))
    files.save({files.ontology_path(name): write_ontology(ontology)})
    return [files.ontology_path(name)]


def _attribute_for(question: Question, wanted: Mapping[str, str]) -> Attribute | None:
    """ "Price from" and "Price to" both ask for the price."""
    names = (question.label, question.control.name)
    given = next(filter(None, (wanted.get(key(name)) for name in names)), None)
    reading = next((reading for name in filter(None, (given, *names)) for reading in readings_of(name)), None)
    has_terms = any(not option.text[0].isdigit() for option in question.choices) and not question.is_furniture
    if reading and Kind(reading.notion.kind) not in (Kind.TERM, Kind.CODE, Kind.SNIPPET) and not question.is_furniture:
        plain = identifier(question.label.lower()) if question.label and reading.is_whole else reading.notion.name
        return Attribute(given or plain, frame=DataFrame(Kind(reading.notion.kind)))
    if given or has_terms or (reading and reading.notion.kind == Kind.TERM):
        return Attribute(
            given or identifier((question.label or question.control.name).lower()),
            frame=DataFrame(Kind.TERM, in_heading=True),
        )
    return None
