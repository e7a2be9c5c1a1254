"""The docs' examples and links, and the notebooks."""

import re
import shlex
import shutil

import pytest

from tests.support import ROOT, cli

pytestmark = pytest.mark.examples
BLOCK = re.compile(
    r"^(?:.*`(?P<name>[^`]+\.(?:csv|txt))`\s?:\n+)?```(?P<language>\w+)\n(?P<body>(?s:.*?))^```$",
    re.MULTILINE,
)
RUNNABLE = re.compile(r"^```python$|^```sh\n[^`]*^sim ", re.MULTILINE)
README, REPORT = ROOT / "README.md", ROOT / "reports" / "report.md"
DOCS = [README, *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def unfolded(text):
    return " ".join(text.split())


@pytest.fixture(autouse=True)
def _one_core(monkeypatch):
    """Starting workers would cost more than these few fights."""
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")


@pytest.mark.parametrize(
    "page", [page for page in DOCS if RUNNABLE.search(text_of(page))], ids=lambda page: page.name
)
def test_a_page_of_the_docs(page, tmp_path, monkeypatch):
    """In order: a block that names a file is saved, `sim` lines and Python blocks are run, and each line of
    an `output` block is in what the last block of commands printed."""
    shutil.copytree(ROOT / "scenarios", tmp_path / "scenarios")
    monkeypatch.chdir(tmp_path)
    printed, ran = "", 0
    for block in BLOCK.finditer(text_of(page)):
        language, body = block["language"], block["body"]
        named = re.match(r"# (\S+\.yaml)\n", body)
        if name := block["name"] or (named and named[1]):
            (tmp_path / name).write_text(body, encoding="utf-8")
        elif language == "python":
            exec(compile(body, page.name, "exec"), {"__name__": "__main__"})
            ran += 1
        elif language == "sh":
            printed = ""
            for line in re.findall(r"^sim (.*)", body, re.MULTILINE):
                done = cli(*shlex.split(line, comments=True))
                assert done.exit_code == 0, f"sim {line}\n{done.output}"
                printed, ran = printed + done.output, ran + 1
        elif language == "output":
            assert [line for line in body.splitlines() if unfolded(line) not in unfolded(printed)] == [], (
                printed
            )
    assert ran


def anchors(page):
    """As GitHub makes them of the headings."""
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", text_of(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_docs_link_to_files_and_headings_that_exist():
    links = [
        (page, page.parent / path if path else page, anchor)
        for page in (*DOCS, REPORT)
        for path, anchor in re.findall(r"(?<!\\)\]\(([^)#:]*)(?:#([^)]+))?\)", text_of(page))
    ]
    assert len(links) > 20
    broken = [
        (page.name, target.name, anchor)
        for page, target, anchor in links
        if not target.exists() or (anchor and page != REPORT and anchor not in anchors(target))
    ]
    assert broken == []


def test_what_the_readme_quotes_is_in_the_report():
    quotes = re.findall(r"(?:^> .*\n)+", text_of(README), re.MULTILINE)
    assert quotes
    for quote in quotes:
        assert unfolded(re.sub(r"(?m)^> ", "", quote)) in unfolded(text_of(REPORT))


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
