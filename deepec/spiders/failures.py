"""A failed request, in the user's words."""

from __future__ import annotations

from contextlib import suppress
from http.client import responses

from scrapy import exceptions
from scrapy.spidermiddlewares.httperror import HttpError

from deepec.browser.errors import NoBrowserError
from deepec.errors import PageError
from deepec.pipelines.run import Run
from deepec.spiders.manners import BudgetSpentError, retry_after
from deepec.surfacing.moves import Ended, Ending, Refusal

_ENDINGS = {401: Ending.NEEDS_LOGIN, 403: Ending.BLOCKED, 429: Ending.BLOCKED}
_REASONS = {
    exceptions.DownloadConnectionRefusedError: "the connection was refused",
    exceptions.CannotResolveHostError: "no such host",
    exceptions.DownloadTimeoutError: "no answer in time",
    exceptions.DownloadCancelledError: "the answer is larger than DOWNLOAD_MAXSIZE",
    exceptions.ResponseDataLossError: "the answer was cut off",
}


def setback(url: str, error: BaseException | None, run: Run) -> Ended | Refusal:
    """What a failed request means to the exploration."""
    if isinstance(error, BudgetSpentError):
        return Ended(Ending.BUDGET, "the budget of requests was spent; the site may hold more")
    if isinstance(error, NoBrowserError):
        return Ended(Ending.NEEDS_BROWSER, f"{url}: needs a browser, and {error}")
    if not isinstance(error, HttpError):
        is_barred = isinstance(error, exceptions.IgnoreRequest)
        # Scrapy has no class for this, only its message.
        is_forbidden = is_barred and "robots.txt" in str(error)
        return Refusal(
            f"{url}: {_reason(error)}", is_barred=is_barred, ending=Ending.FORBIDDEN if is_forbidden else Ending.FAILED
        )
    status, wait = error.response.status, retry_after(error.response)
    answer = f"the site answered {status} {responses.get(status, '')}".strip()
    answer += f", and asks to wait {wait:,.0f} s" if wait else ""
    if ending := _ENDINGS.get(status, Ending.BLOCKED if wait else None):
        return Ended(ending, f"{url}: {'blocked' if ending is Ending.BLOCKED else 'needs log-in'}: {answer}")
    with suppress(PageError):
        return Refusal(f"{url}: {answer}", status=status, page=run.read(error.response))
    return Refusal(f"{url}: {answer}", status=status)


def _reason(error: BaseException | None) -> str:
    text = " ".join(str(error).split())
    if isinstance(error, exceptions.IgnoreRequest):
        return text[:1].lower() + text[1:]
    if "certificate" in text.lower() or "VerificationError" in text:
        return "the site's certificate could not be verified"
    if "SSL" in text:
        return "no secure connection could be made"
    if isinstance(error, exceptions.DownloadFailedError):
        return text if "net::" in text or "Timeout" in text else "the connection was lost"
    return next((reason for kind, reason in _REASONS.items() if isinstance(error, kind)), text or repr(error))
