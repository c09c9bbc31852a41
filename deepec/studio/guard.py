"""What keeps other sites' pages from using the studio through the user's browser."""

from __future__ import annotations

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from deepec.limits import LARGEST_PAGE, MEGABYTE, too_large

LOOPBACK = "127.0.0.1"
LARGEST_REQUEST = LARGEST_PAGE + MEGABYTE
_READING = ("GET", "HEAD")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def _refusal(scope: Scope) -> PlainTextResponse | None:
    headers, port = Headers(scope=scope), scope["server"][1]
    hosts = headers.getlist("host")
    # A name of somebody else's may have been pointed at 127.0.0.1.
    if len(hosts) != 1 or hosts[0].lower().removesuffix(f":{port}") not in (LOOPBACK, "localhost"):
        return PlainTextResponse(f"The studio answers only at http://{LOOPBACK}:{port}/", 400)
    own = f"http://{hosts[0].lower()}"
    is_foreign = (
        headers.get("origin", own) != own
        or headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
        or not headers.get("referer", f"{own}/").startswith(f"{own}/")
    )
    if is_foreign and scope["method"] not in _READING:
        return PlainTextResponse("The studio takes changes only from its own pages.", 403)
    return None


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > LARGEST_REQUEST:
                while message.get("more_body"):  # or a browser shows a broken connection, and not the answer
                    message = await receive()
                raise HTTPException(413, f"The upload {too_large(LARGEST_PAGE)}.")
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        await (_refusal(scope) or self._app)(scope, receive_within_limit, send_with_headers)
