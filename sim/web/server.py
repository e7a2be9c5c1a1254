"""Serving the workbench on this machine alone."""

import os
import secrets
import socket
import webbrowser
from collections.abc import Callable
from contextlib import chdir
from importlib.resources import files
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from nicegui import app, ui
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from sim.errors import ScenarioError
from sim.language import _, rewording, speaking
from sim.web.advice import WITHOUT_COMMANDS
from sim.web.guard import HOST, Guard
from sim.web.screens.window import Window
from sim.web.workbench import Workbench

_SECONDS_TO_STOP = 2
_SECONDS_TO_RECONNECT = 60


def serve(path: Path, *, port: int, browser: bool, announce: Callable[[str], None]) -> None:
    """Run until Ctrl-C. Port 0 picks a free one."""
    bench = Workbench.starting_on(path)
    with _listen(port) as listener, chdir(bench.folder.path):
        port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
        address = f"http://{HOST}:{port}/?token={token}"
        config = uvicorn.Config(
            _application(bench, port, token),
            log_level="warning",
            proxy_headers=False,
            timeout_graceful_shutdown=_SECONDS_TO_STOP,
        )
        told = _("The workbench is at {address}\nPress Ctrl-C here to stop it.", address=address)
        app.on_startup(lambda: announce(told))
        if browser:
            app.on_startup(lambda: bench.work.in_background(lambda: webbrowser.open(address)))
        app.on_shutdown(bench.work.cancel_all)
        uvicorn.Server(config).run([listener])


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        message = _("port {port} cannot be used ({cause}): leave out --port", port=port, cause=cause)
        raise ScenarioError(message) from None


def _not_found(_request: Request, _error: Exception) -> Response:
    return PlainTextResponse(_("There is nothing at this address. The workbench is still open."), 404)


def _application(bench: Workbench, port: int, token: str) -> ASGIApp:
    assets = files("sim.web") / "assets"
    ui.add_css((assets / "workbench.css").read_text(encoding="utf-8"), shared=True)
    ui.add_head_html(f"<script>{(assets / 'workbench.js').read_text(encoding='utf-8')}</script>", shared=True)
    ui.page("/")(Window(bench).open)
    app.exception_handler(404)(_not_found)
    site = FastAPI(openapi_url=None)
    ui.run_with(
        site,
        title="Escarmouche",
        favicon=(assets / "icon.svg").read_text(encoding="utf-8"),
        language="fr" if bench.lang == "fr" else "en-US",  # of the library's own few messages
        tailwind=False,
        binding_refresh_interval=None,
        reconnect_timeout=_SECONDS_TO_RECONNECT,
        gzip_middleware_factory=None,
        show_welcome_message=False,
    )
    guarded = Guard(site, port=port, token=token)

    async def in_the_users_language(scope: Scope, receive: Receive, send: Send) -> None:
        # A page's handlers descend from its websocket, and changing language opens a new one.
        with speaking(bench.lang), rewording(WITHOUT_COMMANDS):
            await guarded(scope, receive, send)

    return in_the_users_language
