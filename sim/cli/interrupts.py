"""Ctrl-C, remembered: a compiled library that is being imported may swallow it, or turn it into an error."""

import signal
from typing import NoReturn

INTERRUPTED = 130
_pressed = False


def listen() -> None:
    def remember(_signal: int, _frame: object) -> NoReturn:
        global _pressed
        _pressed = True
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # a background job ignores it
        signal.signal(signal.SIGINT, remember)


def was_pressed() -> bool:
    return _pressed
