"""The docs' examples, the notebooks, and the installed package, run as a user would."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.examples
BLOCK = re.compile(
    r"^(?:.*`(?P<name>[^`]+\.(?:csv|txt))`:\n+)?```(?P<language>\w+)\n(?P<body>(?s:.*?))^```$", re.MULTILINE
)
RUNNABLE = re.compile(r"^```python$|^```sh\n[^`]*^sim ", re.MULTILINE)
DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PAGES = [page for page in DOCS if RUNNABLE.search(page.read_text(encoding="utf-8"))]


def run(command, folder):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment["PYTHONUTF8"] = "1"
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", env=environment, timeout=500
    )
    assert done.returncode == 0, f"{shlex.join(map(str, command))}\n{done.stdout}\n{done.stderr}"
    return done.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_of_the_docs(page, tmp_path):
    """Files are saved from the blocks that name one, then `sim` lines and Python blocks run in order."""
    shutil.copytree(ROOT / "scenarios", tmp_path / "scenarios")
    commands = []
    for block in BLOCK.finditer(page.read_text(encoding="utf-8")):
        named = re.match(r"# (\S+\.yaml)\n", block["body"])
        if name := block["name"] or (named and named[1]):
            (tmp_path / name).write_text(block["body"], encoding="utf-8")
        elif block["language"] == "python":
            commands.append([sys.executable, "-c", block["body"]])
        elif block["language"] == "sh":
            lines = [line for line in block["body"].splitlines() if line.startswith("sim ")]
            commands += [[sys.executable, "-m", *shlex.split(line, comments=True)] for line in lines]
    assert commands
    for command in commands:
        run(command, tmp_path)


def test_the_docs_link_to_files_that_exist():
    pages = [*DOCS, ROOT / "reports" / "report.md"]
    links = [
        (page, link)
        for page in pages
        for link in re.findall(r"(?<!\\)\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8"))
    ]
    assert len(links) > 20
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("path", sorted((ROOT / "notebooks").glob("*.ipynb")), ids=lambda path: path.name)
def test_a_notebook(path):
    import nbclient
    import nbformat

    notebook = nbformat.read(path, as_version=4)
    nbclient.execute(notebook, cwd=path.parent, timeout=300)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("image/png" in output.get("data", {}) for output in outputs)
    # An error inside a widget's callback is only shown, not raised.
    assert "'output_type': 'error'" not in str(notebook.metadata.get("widgets"))
    assert not any(re.search(r"\b(from sim\b|import sim\.)", cell.source) for cell in notebook.cells)


def test_installed_from_a_wheel_and_from_git(tmp_path):
    venv.create(tmp_path / "env", with_pip=True)
    programs = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [programs / "python", "-m", "pip", "--quiet", "--disable-pip-version-check"]
    run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT], tmp_path)
    sources = {
        "wheel": [next(tmp_path.glob("*.whl"))],
        "git": ["--force-reinstall", "--no-deps", f"git+{ROOT.as_uri()}"],
    }
    for name, source in sources.items():
        run([*pip, "install", "--no-compile", *source], tmp_path)
        run([programs / "sim", "init", name], tmp_path)
        assert "back alley" in run([programs / "sim", "run", name], tmp_path)
        sections = "encounters,sweeps,ca"
        run(
            [
                programs / "sim",
                "report",
                name,
                "--out",
                f"{name}-report",
                "--trials",
                "100",
                "--sections",
                sections,
                "--lang",
                "fr",
            ],
            tmp_path,
        )
        assert "Rapport" in Path(tmp_path, f"{name}-report", "index.html").read_text(encoding="utf-8")
