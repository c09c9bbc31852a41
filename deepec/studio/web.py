"""What every page of the studio needs: its request, its template, and things kept between requests."""

from __future__ import annotations

import secrets
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar
from urllib.parse import quote, urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from deepec.studio import wording
from deepec.studio.guard import LARGEST_REQUEST

T = TypeVar("T")

_MOST_KEPT = 12
_MOST_FIELDS = 20_000
_LONGEST_NUMBER = 9
_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= wording.FILTERS


@dataclass
class Asked:
    """A request, with its form read."""

    request: Request
    form: FormData = field(default_factory=FormData)

    @property
    def is_post(self) -> bool:
        return self.request.method == "POST"

    @property
    def state(self) -> Any:
        return self.request.app.state

    def part(self, name: str) -> str:
        """Of the path."""
        return str(self.request.path_params[name])

    def text(self, name: str) -> str:
        """A field of the form, or of the address."""
        value = self.form.get(name, self.request.query_params.get(name, ""))
        return value.replace("\r\n", "\n") if isinstance(value, str) else ""

    def texts(self, name: str) -> list[str]:
        return [value for value in self.form.getlist(name) if isinstance(value, str)]

    def number(self, name: str, default: int = 0) -> int:
        return as_number(self.text(name), default)

    def link(self, suffix: str = "", **changes: object) -> str:
        """This page's address, with some of its fields changed."""
        fields = {name: value for name, value in (dict(self.request.query_params) | changes).items() if value}
        return f"{quote(self.request.url.path)}{suffix}?{urlencode(fields)}".rstrip("?")


def as_number(text: str, default: int = 0) -> int:
    return int(text) if text.isdecimal() and len(text) <= _LONGEST_NUMBER else default


def route(path: str, answer: Callable[[Asked], Response], *methods: str) -> Route:
    """`answer` runs in a thread, since it may wait for a database."""

    async def endpoint(request: Request) -> Response:
        async with request.form(max_part_size=LARGEST_REQUEST, max_fields=_MOST_FIELDS, max_files=1) as form:
            return await run_in_threadpool(answer, Asked(request, form))

    return Route(path, endpoint, methods=methods or ("GET",))


def show(asked: Asked, template: str, status: int = 200, /, **values: Any) -> Response:
    """A page with an `error` has the status 422."""
    page = _TEMPLATES.get_template(f"{template}.html").render({"asked": asked, "error": None} | values)
    return Response(page.encode(errors="replace"), 422 if values.get("error") else status, media_type="text/html")


def go_to(address: str) -> Response:
    return RedirectResponse(address, 303)


class Shelf(Generic[T]):
    """The last few things in use, in memory only, under keys that cannot be guessed."""

    def __init__(self) -> None:
        self.things: OrderedDict[str, T] = OrderedDict()

    def put(self, thing: T) -> str:
        self.things[key := secrets.token_hex(12)] = thing
        for oldest in list(self.things)[:-_MOST_KEPT]:
            self.things.pop(oldest, None)
        return key

    def get(self, key: str) -> T:
        if (thing := self.things.get(key)) is None:
            raise HTTPException(404, "The studio has been restarted since, or has made room for newer work.")
        self.things.move_to_end(key)
        return thing
