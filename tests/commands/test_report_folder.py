"""A report replaces or deletes only what a report wrote."""

import shutil
from pathlib import Path

import pytest

import sim
from sim.running.progress import following
from tests.support import DUEL

RELEASED = Path(__file__).parent / "released" / "report"


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def put(folder, name, text):
    (folder / name).parent.mkdir(exist_ok=True)
    with (folder / name).open("a", encoding="utf-8") as file:
        file.write(text)


def report(folder, source=DUEL, sections="encounters"):
    return sim.report(source, out=folder, sections=sections, trials=10, jobs=1)


def assert_refused_before_the_run(folder, cause, source=DUEL):
    before = contents(folder)
    with following(cancelled=lambda: True), pytest.raises(sim.ScenarioError, match=cause):
        report(folder, source)
    assert contents(folder) == before


@pytest.fixture(scope="module")
def latest(tmp_path_factory):
    return report(tmp_path_factory.mktemp("latest")).parent


@pytest.fixture
def earlier(latest, tmp_path):
    return shutil.copytree(latest, tmp_path / "report")


@pytest.mark.parametrize(
    "name",
    [
        "index.html",
        "report.md",
        "tables/encounters.csv",
        "tables/expectations.csv",
        "figures/encounters-1.png",
    ],
)
def test_a_file_of_the_users_is_never_replaced(name, tmp_path):
    put(tmp_path, name, "# Balance report\n[mine](tables/encounters.csv)\n")
    assert_refused_before_the_run(tmp_path, Path(name).name)


def test_an_earlier_report_goes_and_the_users_files_stay(earlier):
    mine = {"tables/monsters.csv": b"mine", "figures/map-1.png": b"mine", "notes.md": b"mine"}
    for name in mine:
        put(earlier, name, "mine")
    report(earlier, sections="method")
    after = contents(earlier)
    assert after.items() >= mine.items()
    assert after.keys() - mine.keys() == {"index.html", "report.md", ".report-checksums"}


def test_notes_added_to_a_report_are_kept(earlier):
    put(earlier, "report.md", "\nSee [my monsters](tables/monsters.csv).\n")
    assert_refused_before_the_run(earlier, "report.md")


def test_a_folder_without_checksums_is_replaced_only_by_force(tmp_path):
    folder = shutil.copytree(RELEASED, tmp_path / "report")
    assert_refused_before_the_run(folder, "report.md")
    sim.report(DUEL, out=folder, sections="method", trials=10, jobs=1, force=True)
    assert contents(folder)["report.md"] != contents(RELEASED)["report.md"]


def test_a_table_that_was_edited_is_not_deleted(latest, tmp_path):
    folder = shutil.copytree(latest, tmp_path / "report")
    put(folder, "tables/encounters.csv", "my total")
    report(folder, sections="method")
    assert contents(folder)["tables/encounters.csv"].endswith(b"my total")


def test_a_file_that_the_run_reads_is_never_replaced(earlier):
    assert_refused_before_the_run(earlier, "both read and", [DUEL, earlier / "tables" / "encounters.csv"])


def test_a_table_that_is_open_elsewhere_is_found_before_the_run(earlier, monkeypatch):
    def open_unless_locked(path, mode="r", *arguments, real=Path.open, **options):
        if path.suffix == ".csv" and "r" not in mode:
            raise PermissionError(13, "Permission denied")
        return real(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", open_unless_locked)
    assert_refused_before_the_run(earlier, r"encounters(-sides)?\.csv: this cannot be written")
