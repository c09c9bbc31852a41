"""Telling a webhook how a run went."""

from __future__ import annotations

from urllib.parse import urlsplit

import requests

from deepec.runner.report import Report
from deepec.spiders.options import CrawlOptions
from deepec.spiders.variables import with_variables

_TIMEOUT_SECONDS = 15
_TRIES = 2


def tell_webhook(options: CrawlOptions, report: Report) -> str | None:
    """Gives what went wrong. That names only the host, since the rest of a webhook's address is its secret."""
    if not options.webhook or (report.is_good and options.webhook_when == "trouble"):
        return None
    url, summary, trouble = with_variables(options.webhook), report.as_json(), None
    for _ in range(_TRIES):
        try:
            with requests.post(
                url, json=summary, timeout=_TIMEOUT_SECONDS, allow_redirects=False, stream=True
            ) as answer:
                status = answer.status_code
        except (requests.RequestException, ValueError) as error:
            trouble = "gave no answer in time" if isinstance(error, requests.Timeout) else "could not be reached"
        else:
            if status < 300:
                return None
            trouble = f"answered {status}"
    return f"the webhook at {urlsplit(url).hostname} {trouble}"
