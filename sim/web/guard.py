"""Lets in only the browser that was given the address."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from sim import limits
from sim.fields.tree import too_large
from sim.language import _

HOST = "127.0.0.1"
_FORM_OVERHEAD = 10_000
_HEADERS = {
    # Vue compiles its templates in the page, which takes `unsafe-eval`.
    "content-security-policy": (
        "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'none'"
    ),
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


class Guard:
    """ASGI middleware. The token in the address is traded for a cookie, which later requests bring."""

    def __init__(self, app: ASGIApp, *, port: int, token: str) -> None:
        self._app, self._token = app, token
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")}
        # Cookies ignore ports, so two workbenches would otherwise replace each other's.
        self._cookie = f"escarmouche-{port}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        request = HTTPConnection(scope)
        has_token = self._is_token(request.query_params.get("token"))

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if has_token:
                    cookie = f"{self._cookie}={self._token}; Path=/; HttpOnly; SameSite=Strict"
                    headers.append("set-cookie", cookie)
            await send(message)

        if not (self._is_local(request) and (has_token or self._has_cookie(request))):
            await _forbidden(scope)(scope, receive, send)
        elif _is_too_large(request):
            await PlainTextResponse(too_large(), 413)(scope, receive, send)
        else:
            await self._app(scope, receive, send_with_headers)

    def _is_token(self, given: str | None) -> bool:
        return secrets.compare_digest((given or "").encode(errors="replace"), self._token.encode())

    def _is_local(self, request: HTTPConnection) -> bool:
        host = request.headers.get("host")
        return host in self._hosts and request.headers.get("origin") in (None, f"http://{host}")

    def _has_cookie(self, request: HTTPConnection) -> bool:
        # A page on another port of this machine is sent the cookie too, and its images have no Origin.
        is_ours = request.headers.get("sec-fetch-site") in (None, "none", "same-origin")
        return is_ours and self._is_token(request.cookies.get(self._cookie))


def _forbidden(scope: Scope) -> ASGIApp:
    if scope["type"] == "websocket":
        return WebSocketClose()  # before the handshake, this is a 403
    return PlainTextResponse(_("Open the whole address that sim web printed, with its token."), 403)


def _is_too_large(request: HTTPConnection) -> bool:
    """A body that does not state its length could have any."""
    length = int(request.headers.get("content-length", 0))
    return length > limits.FILE_BYTES + _FORM_OVERHEAD or "transfer-encoding" in request.headers
