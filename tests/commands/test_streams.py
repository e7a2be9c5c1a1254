"""Standard output and error that are full, closed or unread, and what differs between machines."""

import errno
import json
import os
import sys
from types import SimpleNamespace

import pytest

from sim.cli import streams
from sim.language import text
from tests.support import cli, finish, posix_only, python, scenario

FEW = ("--trials", 20, "--jobs", 1)


def saved(folder, *encounters):
    (folder / "fights.yaml").write_text(json.dumps(scenario(*encounters)))
    return folder / "fights.yaml"


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")  # noqa: PTH110
@pytest.mark.parametrize("command", ["rules", "--version", "--help"])
def test_a_full_disk_on_standard_output_is_named(command):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        status, _output, errors = finish(command, stdout=full)
    assert (status, errors) == (2, f"error: standard output cannot be written: {os.strerror(errno.ENOSPC)}\n")


@posix_only
def test_a_full_disk_under_a_workbook_is_named(tmp_path):
    script = "import resource as r, sim.cli; r.setrlimit(r.RLIMIT_FSIZE, (2000, 2000)); sim.cli.main()"
    done = python(
        script, "rules", "--out", tmp_path / "rules.xlsx", env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    )
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "cannot be written" in done.stderr and done.stderr.count("\n") == 1


@posix_only
def test_a_closed_standard_output_is_named():
    status, _output, errors = finish("--version", preexec_fn=lambda: os.close(1))
    assert (status, errors) == (2, f"error: standard output cannot be written: {os.strerror(errno.EBADF)}\n")


@posix_only
def test_with_standard_error_closed_the_json_stays_whole(tmp_path):
    arguments = (
        "run",
        saved(tmp_path, {"system": "v1", "v2": {"mode": "generic"}}),
        *FEW,
        "--format",
        "json",
    )
    assert "warning" in cli(*arguments).stderr
    status, output, _errors = finish(*arguments, "--jobs", 2, preexec_fn=lambda: os.close(2))
    assert (status, len(json.loads(output))) == (0, 1)


@pytest.mark.parametrize(("expected", "status"), [("0..1", 0), ("0..0.01", 1)])
def test_a_reader_that_leaves_does_not_change_the_status(expected, status, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    done = finish("verify", saved(tmp_path, {"expect": {"win_rate": expected}}), *FEW, stdout=writer)
    os.close(writer)
    assert done == (status, None, "")


def test_windows_has_its_own_word_for_a_broken_pipe(tmp_path, monkeypatch):
    def fail(_text):
        raise OSError(errno.EINVAL, "Invalid argument")

    with (tmp_path / "pipe").open("w") as pipe:
        monkeypatch.setattr(sys, "stdout", SimpleNamespace(write=fail, fileno=pipe.fileno))
        streams.say("unread")
        pipe.write("nothing more is sent")
    assert (tmp_path / "pipe").read_text() == ""


@pytest.mark.parametrize(("platform", "quote"), [("linux", "'"), ("win32", '"')])
def test_a_suggested_command_is_quoted_for_this_machine(platform, quote, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(text, "sys", SimpleNamespace(platform=platform))
    assert cli("init", "mon jeu").stdout.endswith(f"sim run {quote}mon jeu{os.sep}scenario.yaml{quote}\n")
    assert text.command_line(["--set", "a=1", "D&D"]) == f"--set a=1 {quote}D&D{quote}"


def test_a_back_end_that_is_not_installed_does_not_stop_a_figure(tmp_path):
    done = finish("odds", "pool", "--plot", tmp_path / "a.png", env=os.environ | {"MPLBACKEND": "elsewhere"})
    assert done[0] == 0
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
