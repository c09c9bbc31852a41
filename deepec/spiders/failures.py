"""A failed request, in the user's words."""

from __future__ import annotations

from http.client import responses

from scrapy import exceptions
from scrapy.http import Response
from scrapy.spidermiddlewares.httperror import HttpError

BLOCKING_STATUSES = (401, 403, 429)
CHALLENGE = "blocked: the site answered with a challenge or a refusal meant for robots"
BROKEN_PROMISE = "the pager led here, but the page has no records, and no word that there are none"
_REASONS = {
    exceptions.DownloadConnectionRefusedError: "the connection was refused",
    exceptions.CannotResolveHostError: "no such host",
    exceptions.DownloadTimeoutError: "no answer in time",
    exceptions.DownloadCancelledError: "the answer is larger than DOWNLOAD_MAXSIZE",
    exceptions.ResponseDataLossError: "the answer was cut off",
}


def response_of(error: BaseException | None) -> Response | None:
    return error.response if isinstance(error, HttpError) else None


def is_block(error: BaseException | None) -> bool:
    response = response_of(error)
    return response is not None and response.status in BLOCKING_STATUSES


def describe(url: str, error: BaseException | None) -> str:
    return f"{url}: {_reason(error)}"


def _reason(error: BaseException | None) -> str:
    if response := response_of(error):
        answer = f"the site answered {response.status} {responses.get(response.status, '')}".strip()
        return f"blocked: {answer}" if is_block(error) else answer
    text = " ".join(str(error).split())
    if isinstance(error, exceptions.IgnoreRequest):
        return text[:1].lower() + text[1:]
    if "certificate" in text.lower() or "VerificationError" in text:
        return "the site's certificate could not be verified"
    if "SSL" in text:
        return "no secure connection could be made"
    if isinstance(error, exceptions.DownloadFailedError):
        return "the connection was lost"
    return next((reason for kind, reason in _REASONS.items() if isinstance(error, kind)), text or repr(error))
