"""The package, installed from a wheel and from git, with nothing beside it but what it declares."""

import os
import subprocess
import sys
import sysconfig
import venv
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.browser.serving import PATIENCE, serving
from tests.support import ROOT, link

pytestmark = pytest.mark.examples


def requirements(distribution, extras):
    """All the way down, as this environment has them."""
    for each in map(Requirement, distribution.requires or ()):
        if not each.marker or any(each.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            yield (needed := metadata.distribution(each.name))
            yield from requirements(needed, each.extras)


class Installed:
    """An empty environment with the package in it. Its dependencies are linked, which saves a minute."""

    def __init__(self, source, folder):
        venv.create(home := folder / "env", symlinks=os.name != "nt")
        paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
        self.sim, self._packages = Path(paths["scripts"], "sim"), Path(paths["purelib"])
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        self.away = {"cwd": folder, "env": environment | {"PYTHONUTF8": "1"}}
        pip = [sys.executable, "-m", "pip", "--python", home, "--disable-pip-version-check"]
        subprocess.run([*pip, "install", "--quiet", "--no-deps", source], check=True, **self.away)
        self.add_dependencies()

    def add_dependencies(self, *extras):
        [ours] = metadata.distributions(name="escarmouche", path=[str(self._packages)])
        for needed in {each.name: each for each in requirements(ours, extras)}.values():
            for name in {path.parts[0] for path in needed.files}:
                if not (self._packages / name).exists():
                    link(self._packages / name, needed.locate_file(name))

    def run(self, *arguments, status=0):
        done = subprocess.run(
            [self.sim, *arguments], capture_output=True, encoding="utf-8", timeout=PATIENCE, **self.away
        )
        assert done.returncode == status, done.stderr
        return done


def test_installed_from_git(tmp_path):
    installed = Installed(f"git+{ROOT.as_uri()}", tmp_path)
    installed.run("init", "game")
    installed.run("report", "game", "--trials", "50", "--sections", "encounters,sweeps", "--lang", "fr")
    page = (tmp_path / "report" / "index.html").read_text(encoding="utf-8")
    assert "Rapport" in page
    assert "back alley" in page


def test_installed_from_a_wheel_whose_workbench_asks_for_its_extra(browser, tmp_path):
    subprocess.run([sys.executable, "-m", "pip", "wheel", "--no-deps", "-qw", tmp_path, ROOT], check=True)
    installed = Installed(next(tmp_path.glob("*.whl")), tmp_path)
    assert 'pip install ".[web]"' in installed.run("web", "--no-browser", status=2).stderr
    installed.run("budget", "--foes", "goblin,orc", "--system", "v2", "--trials", "20", "--out", "screen.pdf")
    assert (tmp_path / "screen.pdf").read_bytes().startswith(b"%PDF")

    installed.add_dependencies("web")
    (tmp_path / "game").mkdir()
    with serving("game", "--lang", "fr", command=[installed.sim], **installed.away) as address:
        page = browser.new_page()
        page.set_default_timeout(1000 * PATIENCE)
        page.goto(address)
        assert "Taux de victoire" in page.locator("[data-state=final] .system.v1").inner_text()
        page.close()
