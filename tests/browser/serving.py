"""A real `sim web`, for the tests that talk to one."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from subprocess import PIPE, Popen
from tempfile import TemporaryFile

import psutil

PATIENCE = 120  # seconds


def stop(process):
    """With all that it started."""
    if process.poll() is None:
        for each in (*psutil.Process(process.pid).children(recursive=True), process):
            with suppress(psutil.NoSuchProcess):
                each.kill()


@contextmanager
def serving(path, *options, command=(sys.executable, "-m", "sim"), **how):
    """Gives its address. It must have written nothing on standard error."""
    arguments = [*command, "web", path, "--no-browser", *options]
    with TemporaryFile() as errors, ThreadPoolExecutor(1) as reader:
        with Popen(arguments, stdout=PIPE, stderr=errors, encoding="utf-8", **how) as server:
            try:
                address = re.search(r"http\S+", reader.submit(server.stdout.readline).result(PATIENCE))
                assert address, errors.seek(0) or errors.read()
                yield address[0]
            finally:
                stop(server)
        errors.seek(0)
        assert not (complaints := errors.read().decode()), complaints
