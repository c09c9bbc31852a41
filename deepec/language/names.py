"""Read a list of people's names, in either order, without role words and life dates."""

from __future__ import annotations

import re
from functools import cache, lru_cache

from deepec.language.text import HAS_UNSPACED, any_of, fold
from deepec.language.vocabulary import concepts_in, concepts_of, phrases

_LIFE_DATES = re.compile(r",? ?\(?(?:[a-z]{1,2}\. ?)?\d{3,4}\??(?: ?[-–] ?(?:\d{2,4}|\.+)?\??)?\)?\.?")
_BRACKETS = re.compile(r" ?[(\[（〔]([^)\]）〕]*)[)\]）〕]?")
_INITIAL = re.compile(r"(?:[^\W\d]\.?-?){1,3}")
_NAME_WORD = re.compile(r"[^\W\d][\w'’.-]*")
_FULL_STOP = re.compile(r"(?<!Prof)(?<=\w{4})\. ")
_MOST_WORDS = 5
_MOST_IDEOGRAPHS = 14


@cache
def _particles() -> frozenset[str]:
    return frozenset(word.rstrip(".") for phrase in phrases("name_particles") for word in fold(phrase).split())


def _any_of(*concepts: str) -> str:
    return any_of(phrase for concept in concepts for phrase in phrases(concept))


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    roles = _any_of("author_roles", "other_roles")
    return (
        re.compile(rf"\s*[;|&、，•]\s*| · |\s*/\s*|(?<=[\w.)]{{2}}),? (?:{_any_of('and')}) (?=\S+ \S|\w+$)"),
        re.compile(rf"[ ,\[(]+(?:{_any_of('others')})\.?[\])]?(?!\w)|\.\.\.|…", re.IGNORECASE),
        re.compile(rf"(?P<role>{roles}|{_any_of('by')})(?:\. ?|:? )(?:(?:{_any_of('by')}) )?", re.IGNORECASE),
        re.compile(rf"(?:[ ／]|(?<=[^\x00-\u2fff]))(?P<role>{roles}|(?<=／)\w{{1,3}})\.?$"),
    )


@lru_cache(maxsize=4096)
def name_likeness(name: str) -> float:
    """1 for what looks like a full name, less for a single word or lower case, 0 for what cannot be a name."""
    if HAS_UNSPACED.search(name):
        return float(len(name) <= _MOST_IDEOGRAPHS and not any(map(str.isdigit, name))) * 0.7
    words = [word for word in re.split(r"[ ,]+", name) if word and fold(word).rstrip(".") not in _particles()]
    if not 0 < len(words) <= _MOST_WORDS or _FULL_STOP.search(name) or not all(map(_NAME_WORD.fullmatch, words)):
        return 0.0
    capitals = sum(not word.islower() for word in words) / len(words)
    return (1.0 if 1 < len(words) < _MOST_WORDS else 0.5) * (1.0 if capitals == 1 else 0.4 * capitals)


@lru_cache(maxsize=4096)
def is_inverted(text: str) -> bool:
    """Whether `text` starts as "Surname, Given" does."""
    if "," not in text:
        return False
    parts = _BRACKETS.sub("", re.split("[;/]", text)[0]).split(",")
    return len(parts) > 1 and bool(parts[1].strip()) and not (_is_full(parts[0]) and _is_full(parts[1]))


def parse_names(text: str, *, inverted: bool = False) -> tuple[list[str], list[str]]:
    """The authors in `text`, and its other contributors. `inverted` says that its column writes "Surname, Given"."""
    authors, contributors = _parse(text, inverted=inverted)
    return list(authors), list(contributors)


@lru_cache(maxsize=4096)
def _parse(text: str, *, inverted: bool) -> tuple[list[str], list[str]]:
    separators, others, _, _ = _patterns()
    authors: list[str] = []
    contributors: list[str] = []
    text = others.sub("", text)
    if any(map(str.isdigit, text)):
        text = _LIFE_DATES.sub("", text)
    text = _BRACKETS.sub(lambda match: re.sub("[,;/&]", " ", match[0]), text)
    lead_role = False
    for chunk in separators.split(text):
        for person in _people(chunk, inverted=inverted):
            name, role = _without_role(person)
            lead_role = role == "leading" or (lead_role and role != "author")
            if name:
                (contributors if lead_role or role == "other" else authors).append(name)
    return authors, contributors


def _is_full(part: str) -> bool:
    words = [word for word in _BRACKETS.sub("", part).split() if fold(word).rstrip(".") not in _particles()]
    if HAS_UNSPACED.search(part):
        return len(part.strip()) > 2
    return len(words) > 1 and not (
        _INITIAL.fullmatch(words[-1]) and words[-1].isupper() and ("." in words[-1] or len(words[-1]) == 1)
    )


def _people(chunk: str, *, inverted: bool) -> list[str]:
    """Split at the commas that part people, and keep those inside "Surname, Given" and before "Jr." or a role."""
    people: list[str] = []
    open_surname = False
    for part in filter(None, map(str.strip, chunk.split(","))):
        if people and (fold(part).rstrip(".") in _particles() or concepts_of(part) & {"author_roles", "other_roles"}):
            people[-1] += f", {part}" if fold(part).rstrip(".") in _particles() else f" ({part})"
        elif open_surname and (inverted or not _is_full(part) or (not _is_full(people[-1]) and chunk.count(",") == 1)):
            people[-1] += f", {part}"
            open_surname = False
        else:
            people.append(part)
            open_surname = not part.endswith(")")
    return people


@lru_cache(maxsize=4096)
def _without_role(person: str) -> tuple[str, str | None]:
    _, _, leading, trailing = _patterns()
    said = " ".join(_BRACKETS.findall(person))
    name = _BRACKETS.sub("", person).strip(" :-–")
    role = None
    match = leading.match(name)
    if (
        match
        and fold(match["role"]) not in _particles()
        and (match["role"].islower() or len(match["role"]) > 3 or match["role"] == "By")
    ):
        name, role = name[match.end() :], "leading" if "other_roles" in concepts_of(match["role"]) else "author"
    elif match := trailing.search(name):
        name, said = name[: match.start()], match["role"]
    if concepts_of(name) & {"author_roles", "other_roles"}:
        return "", None
    concepts = concepts_in(said) if said else frozenset()
    if "other_roles" in concepts and "author_roles" not in concepts:
        role = "other"
    if fold(name) in _particles():
        return "", None
    return re.sub(r"(?<=\w\w\w)\.$", "", name.strip(" ／")), role
