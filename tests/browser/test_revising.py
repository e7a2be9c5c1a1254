"""Abilities, and the questions of a game that is being revised."""

import io

import pandas as pd
import pytest
import yaml

import sim
from sim.language import percent
from tests.browser.designer import GAME, expect

pytestmark = pytest.mark.browser


def test_a_creature_gets_an_ability_from_the_library(designer):
    designer.click("thug")
    designer.look_up("Give an ability", "Venom")
    expect(designer.page.locator(".ability")).to_contain_text("poisoned")
    expect(designer.field("Give an ability")).to_have_value("")
    assert designer.save() == GAME.replace("ddm: 2}\n", "ddm: 2}\n    abilities: [venom]\n")
    designer.sees()
    fired = sim.run(designer.path, show="abilities", jobs=1).query("ability == 'venom'")["fired"]
    expect(designer.page.locator(".v1 .firings")).to_contain_text(f"{fired.iloc[0]:.2f}")
    answer = designer.analyse("Abilities at work")
    designer.click("Run")
    expect(answer).to_contain_text(f"{fired.iloc[1]:.2f}")
    designer.go("Creatures")
    designer.click("Remove Venom")
    assert designer.save() == GAME


def test_an_invented_ability_is_read_back_in_words(designer):
    sentence = designer.page.locator(".sentence").first
    designer.go("Abilities")
    designer.click("New ability")
    designer.name_it("Spit")
    expect(designer.page.get_by_role("heading", name="Spit")).to_be_visible()
    designer.choose("When", "Always")
    designer.field("Attack").fill("3")
    expect(sentence).to_contain_text("+3")
    designer.choose("When", "In place of attacking")
    designer.field("Count").fill("17")
    expect(sentence).to_contain_text("17")
    designer.field("Damage").fill("9d4")
    sentence.click()
    expect(sentence).to_contain_text("9d4")
    designer.rename("Spit", "Acid")
    spit = yaml.safe_load(designer.save())["abilities"]["Acid"]
    assert (spit["when"], spit["count"], "attack" in spit) == ("action", 17, False)


def test_a_feat_that_a_sheet_lists_is_said_to_be_unplayed_until_it_is_defined(designer):
    designer.path.with_name("feats.csv").write_text(
        "name,v1.combat,v1.hp,abilities\nrat,1,3,Dodge\n", "utf-8"
    )
    designer.go("File")
    designer.field("File").fill(GAME.replace("{thug: 4}", "{rat: 4}") + "include: feats.csv\n")
    designer.go("Fight")
    designer.click("rat")
    designer.look_up("Give an ability", "Rage")
    expect(designer.page.locator(".ability .name")).to_have_text(["Dodge", "Rage"])
    expect(doubts := designer.page.locator("[data-state=final] .doubts")).to_contain_text("Dodge")
    designer.click("Dodge")
    designer.click("OK")
    expect(designer.page.get_by_role("heading", name="Dodge", exact=True)).to_be_visible()
    expect(doubts).to_be_empty()


def test_a_house_rule_is_tried_on_the_whole_file_and_kept(designer):
    designer.go("Abilities")
    designer.look_up("Ability", "Power attack")
    expect(designer.page.get_by_role("heading", name="Power attack")).to_be_visible()
    designer.click("Try it as a house rule")
    designer.click("Run")
    tried = sim.compare(designer.path, vs={"house_rules.party": ["power_attack"]}, jobs=1)
    gap = tried[tried["metric"] == "life_lost"]["difference"].iloc[0]
    expect(designer.page.locator(".answer table").first).to_contain_text(f"{abs(100 * gap):.1f}")
    designer.click("Adopt: Power attack")
    assert yaml.safe_load(designer.save())["house_rules"] == {"party": ["power_attack"]}
    designer.go("Rules")
    designer.click("Remove Power attack")
    assert designer.save() == GAME


def test_the_spread_is_the_commands(designer):
    spread = sim.run(designer.path, show="spread", jobs=1)
    shares = (f"{row.grade}\u00a0{percent(row.share, 0)}" for row in spread[:5].itertuples())
    expect(designer.page.locator("[data-state=final] .v1 .grades")).to_have_attribute(
        "aria-label", ", ".join(shares)
    )
    answer = designer.analyse("The spread")
    designer.click("Run")
    expect(answer.locator(".findings li")).to_have_text(spread.attrs["findings"])


def test_what_changed_since_the_last_save_is_the_commands_answer(designer, tmp_path):
    (old := tmp_path / designer.path.name).write_text(GAME, "utf-8")
    designer.field("Number of thug").fill("9")
    designer.click("thug")
    designer.field("HP").fill("9")
    answer = designer.analyse("Since the last save")
    designer.click("Run")
    expect(answer).to_be_visible()
    told = answer.locator(".findings").first.locator("li").all_inner_texts()
    designer.save()
    expect(answer).to_have_count(0)
    assert told == sim.diff(old, designer.path, jobs=1).attrs["findings"][: len(told)] and told[1:]


ONE_SYSTEM = """\
encounters:
  - {name: few, party: {warrior: 2}, foes: {orc: 1}, system: v1, expect: {win_rate: 0..0.95}}
  - {name: many, party: {warrior: 2}, foes: {wolf: 1}, system: v1} # too easy
"""


@pytest.mark.opening(ONE_SYSTEM)
def test_the_changes_of_a_tuning_are_adopted_one_by_one(designer):
    designer.choose("Encounter", "many")
    expect(designer.button("Rename many")).to_be_visible()
    designer.choose("Grade wanted", "easy")
    answer = designer.analyse("Tune the book")
    designer.click("Run")
    adopt = answer.locator(".proposal button")
    expect(adopt.nth(1)).to_be_visible()
    for left in reversed(range(adopt.count())):
        adopt.first.click()
        expect(adopt).to_have_count(left)
    assert "# too easy" in designer.save()
    assert list(sim.verify(designer.path, jobs=1)["status"]) == ["pass", "pass"]
    designer.click("Undo")
    expect(adopt).to_have_count(1)


def test_playtests_are_typed_in_and_saved_beside_the_scenario(designer):
    answer, rows = designer.analyse("Playtests"), designer.page.locator(".log tr:has(td)")
    designer.field("Heroes down").fill("9")
    designer.click("Add this fight")
    expect(designer.page.locator(".q-notification.bg-negative").last).to_contain_text("9 heroes")
    for count, down in enumerate("010", 1):
        designer.field("Heroes down").fill(down)
        designer.click("Add this fight")
        expect(rows).to_have_count(count)
    designer.click("Remove Fight 2")
    expect(rows).to_have_count(2)
    designer.click("Run")
    designer.save()
    log = designer.path.with_name(f"{designer.path.stem}-playtests.csv")
    judged = sim.playtests(designer.path, log=log, jobs=1)
    expect(answer.locator(".findings").first.locator("li")).to_have_text(judged.attrs["findings"])
    assert judged.set_index("metric").loc["down", ["played", "observed"]].tolist() == [2, 0]


def test_a_french_designer_goes_from_a_workbook_with_levels_to_the_chapter(designer, tmp_path):
    page, workbook = designer.page, io.BytesIO()
    titles = ["Nom", "Niveau", "Type", "Attribut", "v2.compétence", "v2.pv", "DdM"]
    rows = [["Aubin", 1, "héros", 2, 3, 14, None], ["Aubin le Grand", 4, "héros", 3, 5, 30, None]]
    rows += [[name, None, "figurant", None, None, None, ddm] for name, ddm in (("Rat", 1), ("Reître", 3))]
    pd.DataFrame(rows, columns=titles).to_excel(workbook, index=False)
    designer.click("Français")
    designer.click("Ouvrir un scénario")
    designer.upload("Partir d’un classeur", tmp_path / "marches.xlsx", workbook.getvalue())
    expect(page.get_by_role("heading", name="Chapitre du livre")).to_be_visible()
    designer.click("Lancer")
    assert "Aubin le Grand" in designer.download("Télécharger le chapitre (HTML)").decode()
    assert designer.download("Télécharger le chapitre (PDF)").startswith(b"%PDF")
    designer.click("Enregistrer")
    expect(page.locator(".file-state")).to_be_empty()
    assert "Reître" in list(sim.bestiary(designer.path.with_name("marches.yaml"))["name"])
