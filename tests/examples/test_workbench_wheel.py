import os
import subprocess
import sys
import venv

import pytest

from tests.browser.serving import PATIENCE, serving
from tests.support import ROOT

pytestmark = pytest.mark.examples


def test_the_workbench_runs_from_a_wheel_and_asks_for_its_extra(browser, tmp_path):
    venv.create(tmp_path / "env", with_pip=True)
    programs = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    away = {
        "cwd": tmp_path,
        "env": {name: value for name, value in os.environ.items() if name != "PYTHONPATH"},
    }

    def run(program, *arguments):
        command = [programs / program, *arguments]
        return subprocess.run(
            command, capture_output=True, encoding="utf-8", timeout=500, check=False, **away
        )

    def pip(*arguments):
        done = run("python", "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)
        assert done.returncode == 0, done.stderr

    pip("wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    wheel = next(tmp_path.glob("*.whl"))
    pip("install", "--no-compile", wheel)
    refused = run("sim", "web", "--no-browser")
    assert refused.returncode == 2
    assert 'pip install ".[web]"' in refused.stderr

    pip("install", "--no-compile", f"{wheel}[web]")
    (tmp_path / "game").mkdir()
    with serving("game", "--lang", "fr", command=[programs / "sim"], **away) as address:
        page = browser.new_page()
        page.set_default_timeout(1000 * PATIENCE)
        page.goto(address)
        assert "Taux de victoire" in page.locator("[data-state=final] .system.v1").inner_text()
        page.close()
