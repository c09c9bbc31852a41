"""Handing crawls to the least busy of some Scrapyd nodes."""

from __future__ import annotations

import json
import time
from collections.abc import Sequence
from contextlib import suppress
from threading import Lock
from typing import Any
from urllib.parse import urlsplit

import requests

from deepec.errors import DeepecError, OptionError
from deepec.schedule.egg import Egg, build_egg
from deepec.schedule.workers import Crawl, Exit, Job, last_complaint
from deepec.spiders.variables import with_variables

PROJECT = "deepec"
_ASKING_SECONDS = 10
_DEPLOYING_SECONDS = 180  # a node starts Scrapy to list the spiders
_SECONDS_BETWEEN_QUESTIONS = 1
_LAST_BYTES = 20_000


class NodeError(DeepecError):
    """A node cannot be reached, or refuses."""


class Node:
    """`name` has no password."""

    def __init__(self, address: str) -> None:
        self._url = with_variables(address).rstrip("/")
        try:
            parts = urlsplit(self._url)
            is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_sound = False
        if not is_sound:
            raise OptionError("a Scrapyd node's address looks like http://host:6800")
        self.name = parts.netloc.rpartition("@")[2]

    def call(self, service: str, seconds: float = _ASKING_SECONDS, **options: Any) -> dict[str, Any]:
        try:
            answer = requests.request(
                "POST" if "data" in options else "GET", f"{self._url}/{service}.json", timeout=seconds, **options
            )
        except requests.RequestException:
            raise NodeError(f"the node {self.name} does not answer") from None
        try:
            told: dict[str, Any] = dict(answer.json())
        except (ValueError, TypeError):
            why = "wants a user and a password in its address" if answer.status_code == 401 else "is no Scrapyd"
            raise NodeError(f"the node {self.name} {why}") from None
        if told.get("status") != "ok":
            raise NodeError(f"the node {self.name} refused: {last_complaint(str(told.get('message')))}")
        return told

    def load(self) -> int:
        told = self.call("daemonstatus")
        return int(told["running"] + told["pending"])

    def deploy(self, egg: Egg) -> bool:
        """Gives whether the node lacked it."""
        if egg.version in self.call("listversions", params={"project": PROJECT})["versions"]:
            return False
        self.call(
            "addversion",
            _DEPLOYING_SECONDS,
            data={"project": PROJECT, "version": egg.version},
            files={"egg": egg.content},
        )
        return True

    def log_end(self, domain: str, job: str) -> str:
        with suppress(requests.RequestException):
            answer = requests.get(f"{self._url}/logs/{PROJECT}/{domain}/{job}.log", timeout=_ASKING_SECONDS)
            return answer.text[-_LAST_BYTES:] if answer.ok else ""
        return ""


class ScrapydWorkers:
    def __init__(self, addresses: Sequence[str]) -> None:
        self._nodes = [Node(address) for address in addresses]
        self._choosing = Lock()  # or the sites that are due together would all see one node as the least busy

    def start(self, job: Job) -> Crawl:
        with self._choosing:
            egg, loads, troubles = build_egg(), {}, []
            for node in self._nodes:
                try:
                    loads[node] = node.load()
                except NodeError as error:
                    troubles.append(str(error))
            for node in sorted(loads, key=loads.__getitem__):
                try:
                    node.deploy(egg)
                    return _Scheduled(node, job, egg.version)
                except NodeError as error:
                    troubles.append(str(error))
        raise NodeError("; ".join(troubles))


class _Scheduled:
    def __init__(self, node: Node, job: Job, version: str) -> None:
        settings = [
            f"{name}={json.dumps(value) if isinstance(value, dict | list) else value}"
            for name, value in job.settings.items()
        ]
        data = {"project": PROJECT, "_version": version, "spider": job.domain, "setting": settings, **job.arguments}
        self._id = node.call("schedule", _DEPLOYING_SECONDS, data=data)["jobid"]
        self._node, self._domain = node, job.domain
        self.place: str | None = node.name
        self._asked, self._state = time.monotonic(), "pending"

    @property
    def is_queued(self) -> bool:
        return self._state == "pending"

    def has_ended(self) -> bool:
        if time.monotonic() - self._asked >= _SECONDS_BETWEEN_QUESTIONS:
            try:
                self._state = self._node.call("status", params={"job": self._id})["currstate"] or "lost"
            except NodeError:
                self._state = "lost"
            self._asked = time.monotonic()
        return self._state not in ("pending", "running")

    def stop(self, *, by_force: bool) -> None:
        with suppress(NodeError):
            self._node.call(
                "cancel", data={"project": PROJECT, "job": self._id, "signal": "KILL" if by_force else "TERM"}
            )

    def leave(self) -> bool:
        return True

    def end(self) -> Exit:
        if self._state != "finished":
            return Exit(f"the node {self.place} has lost its job", was_killed=True)
        log = self._node.log_end(self._domain, self._id)
        return Exit(
            last_complaint(log) if "deepec: " in log else f"its process died on {self.place}",
            was_killed="deepec: " not in log,
        )
