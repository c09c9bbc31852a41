"""What the user has chosen so far, and the domain that comes of it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path

from deepec.databases import DatabaseAddress, is_url
from deepec.domain import Domain
from deepec.generation import files
from deepec.generation.errors import SourceError
from deepec.generation.generate import Generated, generate
from deepec.generation.request import Request
from deepec.generation.source import open_source
from deepec.studio.editing import Edit, edited


def with_password(address: str, password: str) -> str:
    if not is_url(address):
        return str(Path(address).expanduser())
    url = DatabaseAddress(address, SourceError).url
    return url.set(password=password).render_as_string(hide_password=False) if password else address


def without_password(address: str) -> str:
    """An address that cannot be read may have one anywhere."""
    if not is_url(address):
        return "" if "@" in address and not Path(address).exists() else address
    try:
        url = DatabaseAddress(address, SourceError).url
    except SourceError:
        return ""
    return "" if "@" in (url.host or "") else url._replace(password=None).set(query={}).render_as_string()


@dataclass
class Wizard:
    """`address` may hold a password, which so stays in memory only."""

    address: str = field(repr=False)
    request: Request | None = None
    _generated: Generated | None = None
    edit: Edit | None = None

    @property
    def source_name(self) -> str:
        return without_password(self.address)

    def choose(self, request: Request) -> None:
        """A choice that changes anything discards the ontology, and what was edited in it."""
        if request != self.request:
            self.request, self._generated, self.edit = request, None, None

    def try_out(self, request: Request) -> None:
        """Choose it only if it can be generated."""
        if request != self.request or self._generated is None:
            with open_source(self.address) as source:
                generated = generate(source, request)
            self.choose(request)
            self._generated = generated

    def generated(self) -> Generated:
        assert self.request
        self.try_out(self.request)
        assert self._generated
        return self._generated

    @property
    def is_edited(self) -> bool:
        return bool(self.edit and self._generated and self.edit.text != files.ontology_text(self._generated))

    def revise(self, text: str | None = None) -> Edit:
        """With no `text`, the last one."""
        generated = self.generated()
        if text is not None or self.edit is None:
            domain = Domain(generated.name, generated.ontology, generated.knowledge, generated.lexicons)
            text = files.ontology_text(generated) if text is None else text
            self.edit = edited(text, domain, files.ontology_path(generated.name))
        return self.edit

    def save(self, *, force: bool) -> list[Path]:
        generated, edit = self.generated(), self.revise()
        assert edit.domain
        lexicons = {name: lines for name, lines in generated.lexicons.items() if name in edit.domain.lexicons}
        kept = replace(generated, knowledge=edit.domain.knowledge, lexicons=lexicons)
        return files.save_domain(kept, force=force, edited=edit.text)
