"""The system's Firefox, driven by WebDriver BiDi, since Playwright drives only a build of its own."""

import json
import re
import shutil
import time
from contextlib import contextmanager
from itertools import count
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread

from tests.browser.serving import PATIENCE, stop

CONTROL, END, ENTER = "\ue009", "\ue010", "\ue007"


class Firefox:
    def __init__(self, socket):
        self._socket, self._numbers, self.complaints = socket, count(), []
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._context = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        self._socket.send(
            json.dumps({"id": (number := next(self._numbers)), "method": method, "params": params})
        )
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            self.complaints.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def visit(self, address):
        self._send("browsingContext.navigate", context=self._context, url=address, wait="complete")

    def until(self, expression):
        """Its value, once that is neither false nor an error."""
        limit = time.monotonic() + PATIENCE
        while time.monotonic() < limit:
            target = {"context": self._context}
            told = self._send("script.evaluate", expression=expression, target=target, awaitPromise=True)
            if told.get("result", {}).get("value"):
                return told["result"]
            time.sleep(0.05)
        raise AssertionError(expression)

    def find(self, selector, text="", then=""):
        among = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.until(
            f"{among}.find(each => (each.value || each.textContent).includes({json.dumps(text)})){then}"
        )

    def _act(self, kind, actions):
        self._send(
            "input.performActions",
            context=self._context,
            actions=[{"type": kind, "id": kind, "actions": actions}],
        )

    def click(self, selector, text=""):
        origin = {"type": "element", "element": {"sharedId": self.find(selector, text)["sharedId"]}}
        self.until("document.getAnimations().every(each => each.playState != 'running')")
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}, *presses])

    def type(self, keys, holding=""):
        events = [(kind, key) for key in keys for kind in ("keyDown", "keyUp")]
        events = [*(("keyDown", key) for key in holding), *events, *(("keyUp", key) for key in holding)]
        self._act("key", [{"type": kind, "value": key} for kind, key in events])


@contextmanager
def firefox(profile):
    from websockets.sync.client import connect

    program = next(filter(None, map(shutil.which, ("firefox", "firefox-esr"))), None)
    assert program, "install Firefox, or put it on the PATH"
    # Offline, it reaches this machine alone.
    options = ["--headless", "--offline", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with Popen([program, *options], stdout=DEVNULL, stderr=PIPE, text=True) as process:
        try:
            address = next(filter(None, (re.search(r"ws://\S+", line) for line in process.stderr)))[0]
            Thread(target=process.stderr.read, daemon=True).start()  # a full pipe would stop it
            with connect(f"{address}/session", open_timeout=PATIENCE, max_size=None) as socket:
                yield Firefox(socket)
        finally:
            stop(process)
