from pathlib import Path
from threading import Event

import pytest

import sim
from sim import limits
from sim.errors import ScenarioError
from sim.language import speaking
from sim.running.progress import stop_if_cancelled
from sim.web import changes, uploads
from sim.web.draft import Draft
from sim.web.editing import REMOVE, Edit, Name, tree_of
from sim.web.estimates import looks
from sim.web.work import Job, Work
from sim.web.workbench import Workbench
from tests.support import ROOT

GAME = """\
# My game
include: [rats.csv]
encounters:
  - name: cellar
    party: [warrior]
    foes:
      goblin: 2 # green
      rat: 1
    sweep: {foes.rat: 1..2}
"""
RATS = "name,v1.combat,v1.hp,v2.kind,v2.ddm\nrat,1,3,extra,1\n"
FOES = ("encounters", 0, "foes")


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "rats.csv").write_text(RATS, encoding="utf-8")
    (tmp_path / "game" / "game.yaml").write_bytes(GAME.encode())
    return tmp_path / "game" / "game.yaml"


@pytest.fixture
def bench(game):
    return Workbench.starting_on(game)


def link(path, target):
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("this account cannot make links")


def one_more_rat(bench):
    bench.edit(changes.add_to_side(bench.contents, FOES, "rat"))


def test_saving_keeps_comments_includes_sweeps_and_line_endings(game):
    game.write_bytes(GAME.replace("\n", "\r\n").encode())
    bench = Workbench.starting_on(game)
    one_more_rat(bench)
    assert bench.save() == "Saved as game.yaml."
    assert game.read_bytes() == GAME.replace("rat: 1\n", "rat: 2\n").replace("\n", "\r\n").encode()


def test_a_file_that_changed_on_disk_is_saved_as_a_copy(bench, game):
    one_more_rat(bench)
    game.write_text("# theirs", encoding="utf-8")
    game.with_name("game-copy.yaml").write_text("# older", encoding="utf-8")
    assert "changed on disk" in bench.save()
    assert [path.read_text(encoding="utf-8") for path in sorted(game.parent.glob("*.yaml"))] == [
        bench.draft.text,
        "# older",
        "# theirs",
    ]


def test_a_file_that_would_lose_a_comment_is_saved_as_a_copy(bench, game):
    bench.edit([Edit((*FOES, Name("goblin")), REMOVE)])
    assert "# green" in bench.save()
    assert game.read_bytes() == GAME.encode()
    assert bench.draft.path.name == "game-copy.yaml"


def test_the_example_never_replaces_a_file_that_appeared_meanwhile(tmp_path):
    bench = Workbench.starting_on(tmp_path)
    bench.draft.path.write_text("# theirs", encoding="utf-8")
    bench.save()
    assert (tmp_path / "scenario.yaml").read_text(encoding="utf-8") == "# theirs"


@pytest.mark.parametrize("path", sorted((ROOT / "scenarios").glob("*.yaml")), ids=lambda path: path.name)
def test_an_edit_to_a_shipped_scenario_loses_nothing(path):
    bench = Workbench.starting_on(path)
    before, wanted = bench.draft.text, tree_of(bench.draft.text)
    bench.edit([Edit(("encounters", 0, "max_rounds"), "77")])
    wanted["encounters"][0]["max_rounds"] = "77"
    assert tree_of(bench.draft.text) == wanted
    assert bench.draft.text.count("#") == before.count("#")
    assert bench.contents.faults == []


@pytest.mark.parametrize("name", ["../out", "a/b", "a\\b", "C:x", ".hidden", "nul", "a\nb", "x" * 300])
def test_a_name_cannot_lead_elsewhere(bench, tmp_path, name):
    before = set(tmp_path.rglob("*"))
    with pytest.raises(ScenarioError, match="cannot be a file's name"):
        bench.save(name)
    with pytest.raises(ScenarioError, match="cannot be a file's name"):
        uploads.include_sheet(bench, f"{name}.csv", RATS.encode())
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize("way", ["up", "absolute", "absent", "link", "linked folder", "nested"])
def test_nothing_outside_the_folder_is_included(bench, game, tmp_path, way):
    secret = tmp_path / "secret.csv"
    secret.write_text(RATS.replace("rat", "spy"), encoding="utf-8")
    game.with_name("inner.yaml").write_text("include: ../secret.csv", encoding="utf-8")
    if way.startswith("link"):
        link(game.with_name("link.csv"), secret)
        link(game.with_name("door"), tmp_path)
    included = {
        "up": "../secret.csv",
        "absolute": str(secret),
        "absent": "../secrets.csv",
        "link": "link.csv",
        "linked folder": "door/secret.csv",
        "nested": "inner.yaml",
    }
    bench.edit(changes.include(bench.contents, included[way]))
    assert ["outside the folder" in fault.message for fault in bench.contents.faults] == [True]
    assert "spy" not in bench.contents.creature_names()


def test_a_link_that_leads_out_is_not_listed_opened_or_written(bench, game, tmp_path):
    secret = tmp_path / "secret.yaml"
    secret.write_bytes(GAME.encode())
    link(game.with_name("link.yaml"), secret)
    assert bench.folder.entries(Path()) == [game.resolve()]
    with pytest.raises(ScenarioError, match="outside the folder"):
        Draft.open(bench.folder, Path("link.yaml"))
    one_more_rat(bench)
    game.unlink()
    link(game, secret)
    bench.save()
    assert secret.read_bytes() == GAME.encode()


@pytest.mark.parametrize(
    ("data", "cause"),
    [(RATS.replace("rat,1", "bat,x").encode(), "'x'"), (b"x" * (limits.FILE_BYTES + 1), "MB")],
    ids=["faulty", "large"],
)
def test_a_refused_sheet_leaves_no_trace(bench, game, data, cause):
    with pytest.raises(ScenarioError, match=cause):
        uploads.include_sheet(bench, "new.csv", data)
    assert bench.draft.text == GAME
    assert not game.with_name("new.csv").exists()


def test_what_an_upload_does_to_the_existing_fights_is_told(bench):
    brought = "v1: {min_damage: 1}\ncreatures: {gobelin: {v1: {combat: 9, hp: 9}}, imp: {like: rat}}"
    assert uploads.include_sheet(bench, "more.yaml", brought.encode())[1:] == [
        "New creatures: imp.",
        "It replaces Goblin throughout the scenario.",
        "It also sets v1.min_damage=1 for every encounter: see Rules.",
    ]


@pytest.mark.parametrize("name", ["rat", "goblin"])
def test_a_creature_from_elsewhere_changes_in_this_file_only(bench, game, name):
    combat = bench.contents.block(name, "v1")["combat"]
    bench.edit(changes.set_in_creature(bench.contents, name, ("v1", "hp"), "40"))
    fighter = next(each.creature for each in bench.encounters[0].foes if each.name == name)
    assert (fighter.hp, fighter.combat) == (40, int(combat))
    assert game.with_name("rats.csv").read_text(encoding="utf-8") == RATS


def test_a_fault_stays_with_the_field_that_brought_it_until_it_is_mended(bench):
    bench.edit([Edit(("v1", "heavy_fire"), "many")], ("fire",))
    bench.edit([Edit(("v1", "critical"), "double")], ("critical",))
    assert (len(bench.faults_of(("fire",))), bench.faults_of(("critical",)), bench.encounters) == (1, [], [])
    bench.undo()
    bench.undo()
    assert (bench.faults_of(("fire",)), bench.draft.text) == ([], GAME)


def test_removing_a_fight_leaves_no_rest_first_or_last(bench):
    bench.edit([Edit(("encounters", 0, "sweep"), REMOVE)])
    bench.edit(changes.add_fight(bench.contents, ("encounters", 0)))
    fights = ("encounters", 0, "fights")
    bench.edit([Edit((*fights, 1), {"rest": "0.5"}, insert=True)])
    assert len(bench.encounters[0].steps) == 3
    bench.edit(changes.remove_step(bench.contents, fights, 0))
    assert len(bench.encounters[0].steps) == 1


def test_both_examples_are_the_same_fights(tmp_path):
    def setups(lang):
        with speaking(lang):
            contents = Workbench.starting_on(tmp_path).contents
        assert contents.faults == contents.warnings == []
        encounters = [each for place in (0, 1) for each in contents.encounters(place)]
        return [[(member.copies, member.creature) for member in each.members] for each in encounters]

    assert setups("en") == setups("fr") != []


def test_the_last_look_has_the_figures_of_run_and_compare(bench, game):
    bench.edit([Edit(("encounters", 0, "sweep"), REMOVE)])
    bench.save()
    pinned = bench.encounters
    one_more_rat(bench)
    first, *_between, last = looks(bench.encounters, pinned)
    assert first.trials < last.trials
    for row in sim.run(game, overrides={"foes.rat": 2}, jobs=1).to_dict("records"):
        assert last.systems[row["system"]].row.items() <= row.items()
    for row in sim.compare(game, vs={"foes.rat": 2}, jobs=1).to_dict("records"):
        wanted = (row["difference"], row["low"], row["high"])
        assert last.systems[row["system"]].changes[row["metric"]] == pytest.approx(wanted)


def test_a_newer_job_cancels_the_older():
    work, older, newer, released, ended = Work(), Job(), Job(), Event(), []
    work.start("lane", older, lambda: (released.wait(60), stop_if_cancelled(), ended.append("older")))
    work.start("lane", newer, lambda: ended.append("newer"))
    released.set()
    assert older.done.wait(60) and newer.done.wait(60)
    assert (ended, older.faults) == (["newer"], [])
