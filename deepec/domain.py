"""Finding and loading a domain: an ontology and a knowledge base of one name."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from deepec.errors import DomainError, PageError
from deepec.knowledge.index import hint_index, term_index
from deepec.knowledge.model import KnowledgeBase
from deepec.knowledge.reading import parse_knowledge
from deepec.language.markup import HintIndex
from deepec.language.terms import TermIndex
from deepec.ontology.frames import FrameMatcher
from deepec.ontology.model import Ontology
from deepec.ontology.osml import parse_ontology
from deepec.page.decoding import decode

_PACKAGE = Path(__file__).parent
# A wheel holds the shipped domains inside the package; a checkout holds them beside it.
_SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent


@dataclass(eq=False)
class Domain:
    """All that deepec knows about one kind of record."""

    name: str
    ontology: Ontology
    knowledge: KnowledgeBase

    @cached_property
    def terms(self) -> TermIndex:
        return term_index(self.ontology, self.knowledge)

    @cached_property
    def hints(self) -> HintIndex:
        return hint_index(self.ontology, self.knowledge)

    @cached_property
    def frames(self) -> dict[str, FrameMatcher]:
        return {attribute.name: FrameMatcher(attribute) for attribute in self.ontology.attributes}

    def __repr__(self) -> str:
        return f"<Domain {self.name}>"


def domain_names() -> list[str]:
    return sorted(_files("ontologies", ".osm"))


def load_domain(name: str) -> Domain:
    """The domain called `name`. Each of its two files is looked for in the current folder, then among the shipped."""
    ontology = _files("ontologies", ".osm").get(name)
    if ontology is None:
        raise DomainError(f"unknown domain {name!r}; the domains are {', '.join(domain_names())}")
    return _load(name, ontology, _files("knowledge_base", ".xml").get(name))


def load_ontology_file(path: str | Path) -> Domain:
    """The domain of one ontology file, with the knowledge base of its name beside it or in ../knowledge_base."""
    path = Path(path)
    places = (path.parent / f"{path.stem}.xml", path.absolute().parent.parent / "knowledge_base" / f"{path.stem}.xml")
    return _load(path.stem, path, next((place for place in places if place.is_file()), None))


def _files(folder: str, suffix: str) -> dict[str, Path]:
    return {path.stem: path for root in (_SHIPPED, Path()) for path in (root / folder).glob(f"[!.]*{suffix}")}


def _load(name: str, ontology_path: Path, knowledge_path: Path | None) -> Domain:
    ontology = parse_ontology(_read(ontology_path), str(ontology_path))
    if knowledge_path is None:
        return Domain(name, ontology, KnowledgeBase())
    names = [attribute.name for attribute in ontology.attributes]
    # A user's ontology may drop attributes of the shipped one whose knowledge base it borrows.
    is_borrowed = _is_shipped(knowledge_path) and not _is_shipped(ontology_path)
    knowledge = parse_knowledge(_read(knowledge_path), name, str(knowledge_path), None if is_borrowed else names)
    return Domain(name, ontology, knowledge)


def _is_shipped(path: Path) -> bool:
    return path.resolve().parent.parent == _SHIPPED.resolve()


def _read(path: Path) -> str:
    """The text of a file as editors save it: UTF-8, UTF-16 or a legacy encoding, with any line ends."""
    try:
        text, _ = decode(path.read_bytes())
    except OSError as error:
        raise DomainError(f"{path}: {error.strerror}") from None
    except PageError:
        raise DomainError(f"{path}: not a text file") from None
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")
