"""The workbench: a local page in front of the same questions as the command line."""

from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from sim.errors import ScenarioError
from sim.language import _

_LAST_PORT = 65_535


def start(path: str, *, port: str | None, browser: bool, announce: Callable[[str], None]) -> None:
    if not find_spec("nicegui"):
        install = 'python -m pip install ".[web]"'
        message = _(
            "the workbench needs the extra 'web': in Escarmouche's folder, run {install}", install=install
        )
        raise ScenarioError(message)
    from sim.asking.options import option
    from sim.fields import values
    from sim.web.server import serve

    serve(
        Path(path),
        port=option("port", values.whole, port or 0, 0, _LAST_PORT),
        browser=browser,
        announce=announce,
    )
