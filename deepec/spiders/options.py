"""The options of a crawl, each declared once."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator
from scrapy.settings import BaseSettings
from w3lib.url import safe_url_string

from deepec.catalog.links import Link
from deepec.catalog.runs import Origin
from deepec.domain import Domain
from deepec.errors import DeepecError
from deepec.surfacing.login import Credentials
from deepec.surfacing.session import Task

WEB_SCHEMES = ("http", "https")
_FOR_THE_STAGES = "db table_prefix max_requests records select where keep into dry_run learn".split()
_HOST = re.compile(r"[\w.-]+|[0-9a-f]*:[0-9a-f.]*:[0-9a-f:.]*")


class OptionError(DeepecError):
    """An option of a crawl is missing, unknown or has a bad value."""


class CrawlOptions(BaseModel):
    """An option left at None keeps the value of the setting that it stands for."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    url: str
    query: list[str] = []
    queries_from: str | None = None
    queries_sql: str | None = None
    field: dict[str, str] = {}
    max_requests: int | None = Field(None, ge=1)
    browser: Literal["auto", "always", "never"] = "auto"
    login: str | None = Field(None, min_length=1)
    details: bool = False
    allow_host: list[str] = []
    delay: float | None = Field(None, ge=0, allow_inf_nan=False)
    db: str | None = Field(None, min_length=1)
    table_prefix: str | None = None
    where: list[str] | str | None = None
    keep: list[str] | str | None = None
    into: str | None = Field(None, min_length=1)
    dry_run: bool | None = None
    learn: bool | None = None
    records: str | None = None
    select: dict[str, str] | list[str] | str | None = None

    @classmethod
    def gather(cls, arguments: Mapping[str, Any], settings: BaseSettings) -> Self:
        """Take each option from the spider's arguments, else from the setting DEEPEC_<OPTION>."""
        from_settings = {name: settings[f"DEEPEC_{name.upper()}"] for name in cls.model_fields}
        # Scrapyd passes arguments of its own, such as _job.
        given = [*from_settings.items(), *((name, value) for name, value in arguments.items() if name[:1] != "_")]
        try:
            return cls(**{name: value for name, value in given if value is not None})
        except ValidationError as error:
            raise OptionError(cls._describe(error)) from None

    def apply_to(self, settings: BaseSettings) -> None:
        values = {f"DEEPEC_{name.upper()}": getattr(self, name) for name in _FOR_THE_STAGES}
        values["DOWNLOAD_DELAY"] = self.delay
        settings.update({name: value for name, value in values.items() if value is not None}, priority="cmdline")

    def task(self, domain: Domain) -> Task:
        password = os.environ.get("DEEPEC_PASSWORD")
        if self.login and not password:
            raise OptionError("--login needs its password in the environment variable DEEPEC_PASSWORD")
        if self.queries_sql and not self.queries_from:
            raise OptionError("--queries-sql needs its database as --queries-from")
        if self.dry_run and not self.into:
            raise OptionError("--dry-run shows the plan of --into, and needs it")
        queries = list(self.query)
        if self.queries_from:
            from deepec.spiders.queries import read_queries

            queries += read_queries(self.queries_from, self.queries_sql)
        credentials = Credentials(self.login, password) if self.login and password else None
        return Task(self.url, domain, queries, self.field, credentials, self.browser, self.details)

    def origin(self, task: Task) -> Origin:
        link, queries = Link.parse(self.url), sorted(set(task.queries) or {""})
        asked = (
            link.path.rstrip("/"),
            link.parameters,
            link.fragment,
            queries,
            sorted(self.field.items()),
            self.login,
            self.records,
        )
        parts = urlsplit(self.url)
        return Origin(link.host, parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl(), (json.dumps(asked),))

    @classmethod
    def _describe(cls, error: ValidationError) -> str:
        errors = error.errors()
        first = next((each for each in errors if each["type"] == "extra_forbidden"), errors[0])
        name = first["loc"][0]
        if first["type"] == "extra_forbidden":
            return f"unknown argument {name!r}; the arguments are {', '.join(cls.model_fields)}"
        if first["type"] == "missing":
            return f"the argument {name} is missing; give it as -a {name}=..."
        reason = first["msg"].removeprefix("Value error, ").removeprefix("Input ")
        return f"{str(name).replace('_', ' ')} {first['input']!r}: {reason}"

    @field_validator("url")
    @classmethod
    def _is_web_address(cls, url: str) -> str:
        url = safe_url_string(url.strip())
        parts = urlsplit(url)
        if parts.scheme not in WEB_SCHEMES or not _HOST.fullmatch(parts.hostname or "") or parts.port == 0:
            raise ValueError("should be a web address that starts with http:// or https://")
        return url

    @field_validator("query", mode="before")
    @classmethod
    def _one_query_a_line(cls, value: Any) -> Any:
        return ([line for line in value.splitlines() if line.strip()] or [""]) if isinstance(value, str) else value

    @field_validator("field", mode="before")
    @classmethod
    def _names_and_values(cls, value: Any) -> Any:
        if not isinstance(value, str | list):
            return value
        parts = [str(line).partition("=") for line in (value.splitlines() if isinstance(value, str) else value) if line]
        if not all(name.strip() and equals for name, equals, _ in parts):
            raise ValueError("should be NAME=VALUE, such as make=Ford")
        return {name.strip(): text for name, _, text in parts}

    @field_validator("allow_host", mode="before")
    @classmethod
    def _hosts_apart(cls, value: Any) -> Any:
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("allow_host")
    @classmethod
    def _are_host_names(cls, hosts: list[str]) -> list[str]:
        if not all(_HOST.fullmatch(host.lower()) for host in hosts):
            raise ValueError("should be host names with no scheme, port or path, such as shop.example.org")
        return [host.lower().encode("idna").decode() for host in hosts]

    @field_validator("table_prefix")
    @classmethod
    def _is_plain_name(cls, prefix: str) -> str:
        if not re.fullmatch(r"([^\W\d]\w*)?", prefix):
            raise ValueError("should be letters, digits and underscores, such as deepec_")
        return prefix
