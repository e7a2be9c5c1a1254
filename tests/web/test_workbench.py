import io
import re
from base64 import b64decode
from functools import partial
from pathlib import Path
from threading import Event

import pandas as pd
import pytest
import yaml

import sim
from sim import limits
from sim.abilities.schema import TRIGGERS
from sim.errors import ScenarioError
from sim.language import rewording, speaking
from sim.output.answer import Answer
from sim.questions.ca.ask import calibrate_ca
from sim.questions.convert.ask import convert
from sim.running.progress import stop_if_cancelled, tracking
from sim.scenario import block_shape
from sim.systems.registry import SYSTEMS
from sim.web import abilities, changes, playtest_log, renaming, uploads
from sim.web.advice import WITHOUT_COMMANDS
from sim.web.analyses import ANALYSES
from sim.web.bindings import Binding
from sim.web.draft import Draft
from sim.web.estimates import looks
from sim.web.work import Job, Work
from sim.web.workbench import Unconfirmed, Workbench
from tests.commands.test_french import marked_texts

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
    bench.edit(lambda contents: changes.add_to_side(contents, FOES, "rat"))


def put(bench, route, value, field=None):
    bench.edit(lambda contents: contents.written.put(route, value), field)


def write(bench, bound, value):
    bench.edit(lambda contents: bound.write(contents, value))


def opened(tmp_path, text):
    (tmp_path / "other.yaml").write_text(text, encoding="utf-8")
    return Workbench.starting_on(tmp_path / "other.yaml")


def answered(bench, name):
    bench.ask(name, ANALYSES[name])
    assert bench.inquiries.jobs[name].done.wait(120) and bench.inquiries.refusals(name) == []
    return bench.inquiries.outcomes[name]


def test_saving_keeps_every_other_byte_and_leaves_no_other_file(game):
    game.write_bytes(GAME.replace("\n", "\r\n").encode("utf-16"))
    bench = Workbench.starting_on(game)
    one_more_rat(bench)
    bench.save()
    assert game.read_bytes() == GAME.replace("rat: 1\n", "rat: 2\n").replace("\n", "\r\n").encode("utf-16")
    assert sorted(each.name for each in game.parent.iterdir()) == ["game.yaml", "rats.csv"]


def test_unsaved_work_and_uploads_are_found_again_from_the_file_or_its_folder(bench, game):
    uploads.include_sheet(bench, "bats.csv", RATS.replace("rat", "bat").encode())
    for start in (game, game.parent, game.parent.parent):
        later = Workbench.starting_on(start)
        assert later.draft.text == bench.draft.text != GAME and later.contents.find("bat")


def test_an_unsaved_example_can_be_opened_again(tmp_path):
    bench = Workbench.starting_on(tmp_path)
    put(bench, ("encounters", 0, "name"), "mine")
    bench.start(Draft.example(bench.folder))
    bench.open(*bench.folder.entries(Path()))
    assert bench.encounter_name == "mine"


def test_the_example_does_not_replace_a_file_that_appeared_meanwhile(tmp_path):
    bench = Workbench.starting_on(tmp_path)
    bench.draft.path.write_text("# theirs", encoding="utf-8")
    with pytest.raises(Unconfirmed):
        bench.save()
    assert (tmp_path / "scenario.yaml").read_text(encoding="utf-8") == "# theirs"


def test_an_emptied_text_does_not_replace_the_file(bench, game):
    bench.edit(lambda contents: contents.draft.with_text("# oops"))
    with pytest.raises(ScenarioError):
        bench.save()
    assert game.read_text("utf-8") == GAME


def test_a_sheet_uploaded_again_is_replaced_on_saving_and_undo_brings_it_back(bench, game):
    sheet, newer = game.with_name("rats.csv"), RATS.replace("1,3", "1,9")
    uploads.include_sheet(bench, "rats.csv", newer.encode())
    assert (bench.draft.text, sheet.read_text("utf-8")) == (GAME, RATS)
    bench.save()
    assert sheet.read_text("utf-8") == newer
    bench.undo()
    bench.save()
    assert sheet.read_text("utf-8") == RATS


def test_starting_from_a_workbook_of_the_folder_follows_it_and_never_writes_it(bench, game):
    sheet, newer = game.with_name("rats.csv"), RATS.replace("1,3", "1,44")
    uploads.start_from_sheet(bench, "rats.csv", sheet.read_bytes())
    sheet.write_text(newer, "utf-8")
    with speaking("fr"):
        bench.speak()
    bench.follow_the_disk()
    bench.save()
    assert (sheet.read_text("utf-8"), bench.contents.creature("rat")["v1"]["hp"]) == (newer, "44")


@pytest.mark.parametrize("name", [None, "copy"])
def test_an_upload_does_not_replace_unasked_a_sheet_that_has_changed_since(bench, game, name):
    uploads.include_sheet(bench, "rats.csv", RATS.replace("1,3", "1,9").encode())
    one_more_rat(bench)
    game.with_name("rats.csv").write_text(RATS.replace("1,3", "1,44"), "utf-8")
    later = Workbench.starting_on(game)
    with pytest.raises(Unconfirmed, match=r"rats\.csv"):
        later.save(name)
    later.reload()
    later.save(name)
    assert (later.contents.creature("rat")["v1"]["hp"], later.draft.text) == ("44", bench.draft.text)


def test_an_upload_never_replaces_a_file_that_is_not_included(bench, game):
    game.with_name("bats.csv").write_text("theirs", "utf-8")
    for hit_points in ("3", "9"):
        uploads.include_sheet(bench, "bats.csv", RATS.replace("rat,1,3", f"bat,1,{hit_points}").encode())
    bench.save()
    assert bench.contents.at("include") == ["rats.csv", "bats-2.csv"]
    assert (game.with_name("bats.csv").read_text("utf-8"), bench.contents.creature("bat")["v1"]["hp"]) == (
        "theirs",
        "9",
    )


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
    put(bench, ("include", 1), included[way])
    assert ["outside the folder" in fault.message for fault in bench.contents.faults] == [True]
    assert "spy" not in bench.contents.creature_names()


def test_a_link_that_leads_out_is_not_listed_opened_or_written(bench, game, tmp_path):
    secret = tmp_path / "secret.yaml"
    secret.write_bytes(GAME.encode())
    link(game.with_name("link.yaml"), secret)
    assert bench.folder.entries(Path()) == [game.resolve(), game.resolve().with_name("rats.csv")]
    with pytest.raises(ScenarioError, match="outside the folder"):
        Draft.open(bench.folder, Path("link.yaml"))
    one_more_rat(bench)
    game.unlink()
    link(game, secret)
    with pytest.raises(ScenarioError, match="outside the folder"):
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
    with pytest.raises(Unconfirmed, match="Goblin") as asked:
        uploads.include_sheet(bench, "more.yaml", brought.encode())
    assert bench.draft.text == GAME
    assert asked.value.go_on()[1:4] == [
        "New creatures: imp.",
        "It replaces Goblin throughout the scenario.",
        "It also sets v1.min_damage=1 for every encounter: see Rules.",
    ]


@pytest.mark.parametrize("name", ["rat", "goblin"])
def test_a_creature_from_elsewhere_changes_in_this_file_only(bench, game, name):
    combat = bench.contents.creature(name)["v1"]["combat"]
    write(bench, Binding.creature(bench.contents, name).inner("v1", "hp"), "40")
    fighter = next(each.creature for each in bench.encounters[0].foes if each.name == name)
    assert (fighter.hp, fighter.combat) == (40, int(combat))
    assert game.with_name("rats.csv").read_text(encoding="utf-8") == RATS


def test_a_fault_stays_with_the_field_that_brought_it_until_it_is_mended(bench):
    put(bench, ("v1", "heavy_fire"), "many", ("fire",))
    put(bench, ("v1", "critical"), "double", ("critical",))
    assert (len(bench.faults_of(("fire",))), bench.faults_of(("critical",)), bench.encounters) == (1, [], [])
    bench.undo()
    bench.undo()
    assert (bench.faults_of(("fire",)), bench.draft.text) == ([], GAME)


def test_both_examples_are_the_same_fights(tmp_path):
    def setups(lang):
        with speaking(lang):
            contents = Workbench.starting_on(tmp_path).contents
        assert contents.faults == contents.warnings == []
        encounters = contents.all_encounters
        return [[(member.copies, member.creature) for member in each.members] for each in encounters]

    assert setups("en") == setups("fr") != []


def test_the_last_look_has_the_figures_of_run_and_compare(bench, game):
    bench.edit(lambda contents: contents.written.remove(("encounters", 0, "sweep")))
    bench.save()
    pinned = bench.encounters
    one_more_rat(bench)
    first, *_between, last = looks(bench.encounters, pinned)
    assert first.trials < last.trials
    for row in sim.run(game, overrides={"foes.rat": 2}, jobs=1).to_dict("records"):
        assert last.systems[row["system"]].row.items() <= row.items()
    for row in sim.compare(game, vs={"foes.rat": 2}, jobs=1).to_dict("records"):
        change = last.systems[row["system"]].changes[row["metric"]]
        assert all(change[column] == row[column] for column in ("difference", "low", "high"))


def test_a_newer_job_cancels_the_older():
    work, older, newer, released, ended = Work(), Job(), Job(), Event(), []
    work.start("lane", older, lambda: (released.wait(60), stop_if_cancelled(), ended.append("older")))
    work.start("lane", newer, lambda: ended.append("newer"))
    released.set()
    assert older.done.wait(60) and newer.done.wait(60)
    assert (ended, older.faults) == (["newer"], [])


def test_removing_a_fight_leaves_no_rest_first_or_last(tmp_path):
    bench, fights = (
        opened(tmp_path, "encounters: {name: a, party: mage, foes: orc}"),
        ("encounters", 0, "fights"),
    )
    bench.edit(lambda contents: changes.add_fight(contents, fights[:2]))
    bench.edit(lambda contents: changes.add_rest(contents, (*fights, 1)))
    assert len(bench.encounters[0].steps) == 3
    bench.edit(lambda contents: changes.remove_step(contents, fights, 0))
    assert len(bench.encounters[0].steps) == 1


@pytest.mark.parametrize("lang", ["encounters", "rencontres"])
def test_a_copy_of_any_creature_and_any_of_its_kinds_is_sound(tmp_path, lang):
    bench = opened(tmp_path, f"{lang}: []")
    for name in bench.contents.creature_names():
        copied = bench.tried(lambda contents, name=name: changes.add_creature(contents, "copy", name))
        assert copied.faults == []
    put(bench, ("creatures", "x", "v1"), {"combat": 1, "hp": 1})
    write(
        bench,
        Binding.creature(bench.contents, "x").inner("v2"),
        changes.first_block(bench.contents, "x", "v2"),
    )
    for name in ("x", "mage"):
        for kind in (*block_shape("v2").models, "hero"):
            bench.edit_if_sound(partial(changes.change_kind, name=name, system="v2", kind=kind))
            assert bench.contents.model(name, "v2") is SYSTEMS["v2"].creatures[kind]


def test_a_first_v2_block_is_the_one_that_a_conversion_assumes(tmp_path):
    bench = opened(tmp_path, (Path(__file__).parent / "files" / "other-party.yaml").read_text("utf-8"))
    proposal = yaml.safe_load(
        convert(bench.draft.path, encounter="Temple", trials=20, jobs=1).facts["proposal"]
    )
    for name in ("Knight", "Cultist"):
        write(
            bench,
            Binding.creature(bench.contents, name).inner("v2"),
            changes.first_block(bench.contents, name, "v2"),
        )
    assert [each.system for each in bench.encounters] == ["v1", "v2"]
    assumed = sim.bestiary(proposal).set_index("name").loc["Knight"].dropna()
    knight = next(each.creature for each in bench.encounters[1].party if each.name == "Knight")
    assert (assumed["v2.skill"], assumed["v2.hp"]) == (knight.skill, knight.hp)


def test_a_blank_undoes_what_is_inherited_and_a_reset_brings_it_back(bench):
    armor = Binding.creature(bench.contents, "warrior").inner("v1", "armor")
    write(bench, armor, None)
    assert (bench.encounters[0].party[0].creature.armor, armor.is_override(bench.contents)) == (None, True)
    bench.edit(armor.reverted)
    assert bench.encounters[0].party[0].creature.armor == "chainmail"


def test_one_entry_of_a_list_changes_alone_be_it_inherited(tmp_path):
    bench = opened(tmp_path, "creatures: {a: {v1: {combat: 1, hp: 1, attacks: [1d6, 1d4]}}, b: {like: a}}")
    for name in "ab":
        write(
            bench,
            Binding.creature(bench.contents, name).inner("v1", "attacks", 1, "damage"),
            f"2d{ord(name)}",
        )
    assert bench.contents.at("creatures", "a", "v1", "attacks") == ["1d6", "2d97"]
    assert [each["damage"] for each in bench.contents.creature("b")["v1"]["attacks"]] == ["1d6", "2d98"]


NAMED = """\
creatures:
  Rat.1: {v1: {combat: 1, hp: 2}} # small
  big: {like: rat.1}
encounters:
  - {name: a, party: mage, foes: [Rat.1, orc], sweep: {foes.Rat.1: 1..2, Rat.1.v1.hp: [1, 2]}}
  - {name: b, party: mage, allies: Rat.1, fights: [{foes: {orc: 1, Rat.1: 2}}]}
  - {name: c, party: mage, foes: orc, sweep: {foes: [orc, {Rat.1: 3}]}}
"""


def test_renaming_a_creature_follows_it_everywhere(tmp_path):
    bench = opened(tmp_path, NAMED)
    bench.edit_if_sound(lambda contents: renaming.rename_creature(contents, "Rat.1", "Mouse"))
    assert bench.draft.text == NAMED.replace("Rat.1", "Mouse").replace("rat.1", "Mouse")


def test_a_removed_creature_leaves_its_fights_unless_that_breaks_the_file(tmp_path):
    remove = partial(renaming.remove_creature, name="Rat.1")
    with pytest.raises(ScenarioError, match=r"(?i)rat\.1"):
        opened(tmp_path, NAMED).edit_if_sound(remove)
    bench = opened(tmp_path, re.sub(r".*(big|sweep).*\n", "", NAMED))
    bench.edit_if_sound(remove)
    assert [each.name for each in bench.encounters[0].members] == ["mage", "orc"]


def test_progress_only_goes_forward():
    job, seen = Job(), []

    def steps():
        for label in ("first", "first", "second"):
            with tracking(label, 2) as advance:
                for _half in range(2):
                    advance(1)
                    seen.append(job.progress)

    job.run(steps)
    assert seen == sorted(seen) and seen[-1] < 1


def test_a_conversion_is_refused_once_its_sheet_has_changed_and_leaves_the_sheet_in_force(
    bench, game, monkeypatch
):
    monkeypatch.setattr("sim.web.analyses.one_encounter.convert", partial(convert, trials=20))
    sheet = game.with_name("rats.csv")
    sheet.write_text("name,v1.combat,v1.hp,v2.kind,v2.ddm,v2.wound_score\nrat,1,3,demi_boss,4,9\n", "utf-8")
    outcome = answered(bench, "convert")
    before = sheet.read_text("utf-8")
    sheet.write_text(before.replace("rat,1,3", "rat,1,44"), "utf-8")
    with pytest.raises(ScenarioError, match="has changed"):
        bench.adopt(outcome, list(outcome.proposals))
    sheet.write_text(before, "utf-8")
    for proposal in outcome.proposals:
        bench.adopt(outcome, [proposal])
    assert outcome.left_in(bench.contents) == []
    proposed = (
        sim.bestiary(yaml.safe_load(outcome.answer.facts["proposal"])).set_index("name").loc["rat"].dropna()
    )
    bench.save()
    assert sim.bestiary(game).set_index("name").loc["rat"].dropna().to_dict() == proposed.to_dict()
    sheet.write_text(before.replace("rat,1,3", "rat,1,44"), "utf-8")
    bench.follow_the_disk()
    assert bench.contents.creature("rat")["v1"]["hp"] == "44"


def test_adopted_armour_values_are_those_proposed(bench, monkeypatch):
    monkeypatch.setattr("sim.web.analyses.one_encounter.calibrate_ca", partial(calibrate_ca, trials=100))
    bench.choices |= {"Armour table row": "armors.leather", "Armour table rate": "20%"}
    outcome = answered(bench, "armour")
    bench.adopt(outcome, list(outcome.proposals))
    proposed = outcome.answer.frame["proposed"].dropna().item()
    assert bench.encounters[0].settings.armors["leather"].bonus == proposed != 2


GIFTED = """\
creatures:
  a: {like: orc, abilities: [{like: venom, save: 0.1}, rage]}
  b: {like: a}
  c: {like: orc, abilities: "rage, grab"}
"""


@pytest.mark.parametrize("name", "abc")
def test_giving_and_taking_an_ability_leaves_the_others(tmp_path, name):
    bench = opened(tmp_path, GIFTED)
    bound = Binding.creature(bench.contents, name).inner("abilities")
    before = abilities.listed(bench.contents, bound)
    bench.edit_if_sound(partial(abilities.give, bound=bound, name="bleed"))
    assert abilities.listed(bench.contents, bound) == [*before, "bleed"]
    for each in ("rage", "bleed"):
        bench.edit_if_sound(partial(abilities.take_away, bound=bound, name=each))
    assert abilities.listed(bench.contents, bound) == [each for each in before if each != "rage"]
    assert bench.contents.ability("venom (a)")["save"] == "0.1"


FEATS = 'name,v1.combat,v1.hp,abilities\nrat,1,3,"Dodge (left, right), rage, Spit"\n'


def test_what_a_sheet_lists_and_nothing_defines_stays_through_gifts_and_copies(bench):
    def unplayed():
        return {each.unplayed for each in bench.encounters[0].foes if each.name != "goblin"}

    uploads.include_sheet(bench, "rats.csv", FEATS.encode())
    bound = Binding.creature(bench.contents, "rat").inner("abilities")
    bench.edit_if_sound(partial(abilities.give, bound=bound, name="bleed"))
    bench.edit_if_sound(partial(changes.add_creature, typed="mouse", model="rat"))
    bench.edit_if_sound(partial(changes.add_to_side, side=FOES, creature="mouse"))
    assert unplayed() == {("Dodge (left, right)", "Spit")}
    bench.edit_if_sound(partial(abilities.invent, typed="Spit", model="blessed"))
    assert unplayed() == {("Dodge (left, right)",)}
    with pytest.raises(ScenarioError, match="Dodgy"):
        bench.edit_if_sound(partial(abilities.give, bound=bound, name="Dodgy"))


SPITTING = """\
abilities:
  Spit: {when: hit, to: other, damage: 1, unless: {against: Spit}} # mine
  gift: {when: start, give: [rage, Spit]}
  more: {like: Spit, damage: 2}
house_rules: {foes: Spit}
creatures:
  a: {like: orc, abilities: "rage, Spit", v1: {abilities: [{when: start, give: Spit}]}}
encounters:
  - {name: e, party: mage, foes: a, house_rules: {party: [Spit]}, sweep: {abilities.Spit.damage: 1..2}}
"""


def test_renaming_an_ability_follows_it_everywhere_and_no_further(tmp_path):
    namesake = "  - {name: Spit, party: mage, foes: orc}\n"
    bench = opened(tmp_path, SPITTING + namesake)
    bench.edit_if_sound(partial(renaming.rename_ability, old="Spit", new="Acid"))
    assert bench.draft.text == SPITTING.replace("Spit", "Acid") + namesake


def test_an_ability_that_a_sheet_lists_keeps_its_name(bench):
    uploads.include_sheet(bench, "rats.csv", FEATS.encode())
    bench.edit_if_sound(partial(abilities.invent, typed="Spit", model="blessed"))
    with pytest.raises(ScenarioError, match="for rat"):
        bench.edit_if_sound(partial(renaming.rename_ability, old="Spit", new="Acid"))


def test_a_removed_ability_leaves_those_who_had_it(tmp_path):
    bench = opened(tmp_path, f"abilities: {{x: {{attack: 1}}}}\n{GIFTED.replace('rage', 'x')}")
    bench.edit_if_sound(partial(renaming.remove_ability, name="x"))
    assert [bench.contents.creature(name)["abilities"] for name in "bc"] == [["venom (a)"], "grab"]


def test_no_message_of_the_loader_sends_a_designer_to_a_terminal(tmp_path):
    loader = (text for part in ("reading", "validating") for text in marked_texts(f"sim/scenario/{part}"))
    commands = {text for text in loader if re.search(r"[:,] .*\bsim [a-z]+|see sim|sim web| --[a-z]", text)}
    assert commands <= WITHOUT_COMMANDS.keys() <= set(marked_texts())
    with speaking("fr"), rewording(WITHOUT_COMMANDS):
        (fault,) = opened(tmp_path, "encounters: {name: a, party: mage, foes: xqzzy}").contents.faults
    assert "Créatures" in fault.message


@pytest.mark.parametrize("lang", ["encounters", "rencontres"])
def test_a_copy_of_any_ability_is_sound_under_any_trigger(tmp_path, lang):
    bench = opened(tmp_path, f"{lang}: []")
    for name in bench.contents.ability_labels():
        assert bench.tried(partial(abilities.invent, typed="copy", model=name)).faults == []
    for name in ("breath", "sneak_attack"):
        for when in (*TRIGGERS, None):
            bench.edit_if_sound(partial(abilities.change_trigger, name=name, when=when))
            assert bench.contents.outfitter.ability(bench.contents.abilities.find(name)).when == when


def test_a_playtest_log_keeps_the_columns_that_a_spreadsheet_added(bench, game):
    log = game.with_name("game-playtests.csv")
    log.write_bytes("Notes;Issue;Rencontre;Système\nétrange;victoire;cellar;V1\n".encode("cp1252"))
    fight = {"encounter": "cellar", "system": "V2", "outcome": "Loss", "rounds": "3"}
    bench.edit(partial(playtest_log.with_fight, fight=fight))
    assert playtest_log.rows_of(bench.draft) == [
        ["Notes", "Issue", "Rencontre", "Système", "Rounds"],
        ["étrange", "victoire", "cellar", "V1", ""],
        ["", "Loss", "cellar", "V2", "3"],
    ]


def test_playtests_follow_their_encounter_and_their_file_to_a_new_name(bench, game):
    bench.edit(
        partial(playtest_log.with_fight, fight={"encounter": "cellar", "system": "V2", "outcome": "Loss"})
    )
    bench.save()
    bench.edit(partial(renaming.rename_encounter, index=0, new="vault"))
    bench.save("copy")
    logs = (playtest_log.rows_of(Draft.open(bench.folder, Path(each))) for each in (game.name, "copy.yaml"))
    assert [rows[1][:3] for rows in logs] == [["cellar", "V2", "Loss"], ["vault", "V2", "Loss"]]


def test_the_workbench_the_command_and_the_report_give_the_same_figures(bench, game):
    command = sim.run(game, jobs=1)
    assert answered(bench, "run").answer.frame["life_lost"].tolist() == command["life_lost"].tolist()
    bench.choices["Report extent"] = "quick"
    page = answered(bench, "report").downloads[0].data().decode()
    data = re.search(r'download="sweeps.csv" href="data:text/csv;base64,([^"]*)', page)[1]
    assert pd.read_csv(io.BytesIO(b64decode(data)))["life_lost"].tolist() == pytest.approx(
        command["life_lost"].tolist()
    )


def test_a_fight_whose_foes_come_from_its_sweep_can_be_read(tmp_path):
    bench = opened(tmp_path, "encounters: {name: a, party: mage, sweep: {foes: [{wolf: 2, orc: 1}, ogre]}}")
    assert any("2 × wolf" in line for line in answered(bench, "replay").answer.lines)


def test_an_analysis_goes_on_through_another_and_a_change_of_language(bench):
    released, answer = Event(), Answer(pd.DataFrame(), "slow")
    bench.ask("slow", ANALYSES["run"]._replace(ask=lambda _subject: released.wait(60) and answer))
    answered(bench, "replay")
    with speaking("fr"):
        bench.speak()
    released.set()
    assert bench.inquiries.jobs["slow"].done.wait(60)
    assert list(bench.inquiries.outcomes) == ["replay", "slow"]
