"""Read OSM-L into the ontology model."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import regex
from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from deepec.errors import DomainError
from deepec.ontology.checks import CHECKS
from deepec.ontology.model import Attribute, Constant, DataFrame, Kind, Ontology, Participation, Unit

Clause = Tree[Token]


class _MistakeError(Exception):
    def __init__(self, place: Clause, problem: str) -> None:
        super().__init__(f"line {place.meta.line}, column {place.meta.column}: {problem}")


@cache
def _parser() -> Lark:
    return Lark(Path(__file__).with_name("osml.lark").read_text("utf-8"), parser="lalr", propagate_positions=True)


def parse_ontology(text: str, source: str) -> Ontology:
    """The ontology that `text` describes. `source` names it in error messages."""
    try:
        statements = _parts(_parser().parse(text))
        if not any(statement.data == "object" for statement in statements):
            raise DomainError(f"{source}, line 1: no object is declared; start with a line such as Book [-> object];")
        return _ontology(statements)
    except UnexpectedInput as error:
        raise DomainError(f"{source}, line {error.line}, column {error.column}: {_explain(error)}") from None
    except _MistakeError as error:
        raise DomainError(f"{source}, {error}") from None


def _explain(error: UnexpectedInput) -> str:
    if isinstance(error, UnexpectedCharacters):
        return "this string is not closed on its line" if error.char == '"' else f"unexpected {error.char!r}"
    if not isinstance(error, UnexpectedToken) or error.token.type == "$END":
        return "the file ends too early; is an 'end;' missing?"
    patterns = {name: _parser().get_terminal(name).pattern for name in error.expected if name != "$END"}
    wanted = sorted(repr(p.value) if p.type == "str" else f"a {name.lower()}" for name, p in patterns.items())
    return f"unexpected {str(error.token)!r}; expected {', '.join(wanted)}"


def _parts(clause: Clause, name: str | None = None) -> list[Clause]:
    return [part for part in clause.children if isinstance(part, Tree) and name in (None, part.data)]


def _words(clause: Clause) -> list[str]:
    return [str(part) for part in clause.children if isinstance(part, Token)]


def _ontology(statements: list[Clause]) -> Ontology:
    declaration, *others = (statement for statement in statements if statement.data == "object")
    name = _words(declaration)[0]
    if others:
        raise _MistakeError(others[0], f"an ontology has one object, and {name} is declared already")
    attributes: dict[str, Attribute] = {}
    for statement in statements:
        if statement.data == "relationship":
            attribute = _relationship(statement, name)
            if attributes.setdefault(attribute.name.casefold(), attribute) is not attribute:
                raise _MistakeError(statement, f"{name} has {attribute.name} already")
    if not attributes:
        raise _MistakeError(declaration, f"{name} has no attributes; add one, as in {name} [0:1] has title [1:*];")
    framed = set()
    for statement in (statement for statement in statements if statement.data == "frame"):
        owner = _words(statement)[0]
        if (found := owner.casefold()) not in attributes:
            raise _MistakeError(statement, f"{owner} is not an attribute; add {name} [0:1] has {owner} [1:*];")
        if found in framed:
            raise _MistakeError(statement, f"{owner} has a data frame already")
        framed.add(found)
        attributes[found] = replace(attributes[found], frame=_frame(statement))
    return Ontology(name, tuple(attributes.values()))


def _relationship(statement: Clause, object_name: str) -> Attribute:
    owner, name = _words(statement)
    if owner.casefold() != object_name.casefold():
        raise _MistakeError(statement, f"{owner} is not the ontology's object, which is {object_name}")
    per_object, per_value = map(_participation, _parts(statement))
    return Attribute(name, per_object, per_value)


def _participation(clause: Clause) -> Participation:
    words = _words(clause)
    minimum, maximum = int(float(words[0])), None if words[-1] == "*" else int(float(words[-1]))
    if maximum is not None and maximum < max(minimum, 1):
        raise _MistakeError(clause, "the maximum must be at least 1, and no less than the minimum")
    return Participation(minimum, maximum)


def _frame(statement: Clause) -> DataFrame:
    settings: dict[str, Any] = {}
    for clause in _parts(statement):
        name, value = _setting(clause)
        settings[name] = (*settings.get(name, ()), *value) if isinstance(value, list) else value
    return DataFrame(**settings)


def _setting(clause: Clause) -> tuple[str, object]:
    """The field of DataFrame that a clause sets. A list adds to what earlier clauses gave."""
    name, words = str(clause.data), _words(clause)
    match name:
        case "length":
            return "max_length", int(float(words[0]))
        case "case":
            return "ignore_case", words[0].lower() == "insensitive"
        case "constants":
            return name, [_constant(part) for part in _parts(clause)]
        case "keywords" | "exclusions":
            return name, [_pattern(part) for part in _parts(clause)]
        case "units":
            return name, [Unit(_words(part)[0][1:-1], _pattern(_parts(part)[0])) for part in _parts(clause)]
        case "kind":
            return name, Kind(_one_of(clause, tuple(Kind)))
        case "check":
            return name, _one_of(clause, CHECKS)
        case "bounds" | "usual":
            if float(words[0]) > float(words[1]):
                raise _MistakeError(clause, "the smaller number comes first")
            return name, (float(words[0]), float(words[1]))
    return name, True


def _one_of(clause: Clause, known: tuple[str, ...]) -> str:
    word = _words(clause)[0].lower()
    if word not in known:
        raise _MistakeError(clause, f"unknown {clause.data} {word!r}; use one of {', '.join(known)}")
    return word


def _constant(clause: Clause) -> Constant:
    extracts, contexts = (
        [_pattern(_parts(part)[0]) for part in _parts(clause, name)] for name in ("extract", "context")
    )
    if len(extracts) != 1 or len(contexts) > 1:
        raise _MistakeError(clause, "a constant takes one extract, and one context at most")
    substitutions = tuple(map(_substitution, _parts(clause, "substitute")))
    return Constant(extracts[0], contexts[0] if contexts else None, substitutions)


def _substitution(clause: Clause) -> tuple[str, str]:
    old, new = (word[1:-1] for word in _words(clause))
    return _checked(old, clause), new.replace('\\"', '"')


def _pattern(clause: Clause) -> str:
    return _checked("".join(word[1:-1] for word in _words(clause)), clause)


def _checked(pattern: str, clause: Clause) -> str:
    try:
        regex.compile(pattern)
    except regex.error as error:
        raise _MistakeError(clause, f"bad pattern: {error}") from None
    return pattern
