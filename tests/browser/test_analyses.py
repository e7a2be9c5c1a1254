"""The longer questions: their answers are the commands', and hold only while they are true."""

import re
from base64 import b64decode

import pytest
import yaml

import sim
from tests.browser.designer import FILES, GAME, expect

pytestmark = pytest.mark.browser


def test_solving_and_reading_a_fight(designer):
    answer = designer.analyse("Solve for a target")
    designer.field("Aim for").fill("lots")
    designer.click("Run")
    expect(designer.page.locator(".notes.bad")).to_contain_text("'lots'")
    designer.field("Values").fill("2..5")
    designer.field("Aim for").fill("70%")
    designer.click("Run")
    solved = sim.solve(designer.path, vary="foes.thug=2..5", target="win_rate=70%", jobs=1)
    expect(answer.locator(".findings li")).to_have_text(solved.attrs["findings"])
    assert designer.download("Download the table").startswith(b"PK")
    designer.analyse("Read one fight", System="V2", Which_fight="Loss")
    designer.click("Run")
    expect(answer).to_contain_text("The party loses")
    for line in sim.replay(designer.path, system="v2", find="loss")["text"][:3]:
        expect(answer).to_contain_text(line)
    designer.go("Fight")
    designer.click("One more thug")
    designer.go("Analyses")
    expect(designer.page.locator(".answer")).to_have_attribute("data-state", "stale")


@pytest.mark.opening(
    GAME.replace("knight: 2", "knight: 1").replace("thug: 4", "thug: 1") + "    system: v1\n"
)
def test_what_matters_and_the_armour_table(designer):
    answer = designer.analyse("What matters")
    designer.click("Run")
    expect(answer).to_contain_text(
        sim.sensitivity(designer.path, metric="win_rate", jobs=1).attrs["findings"][0]
    )
    designer.analyse("Armour table", What_to_tune="Armors · Chain shirt")
    designer.click("Run")
    designer.click("Adopt: Armors · Chain shirt")
    shown = answer.locator("ins").inner_text()
    assert yaml.safe_load(designer.save())["v1"] == yaml.safe_load(shown)["v1"]


def test_adding_an_encounter_and_asking_about_all(designer):
    designer.click("New encounter")
    expect(designer.button("Rename New encounter")).to_be_visible()
    answer = designer.analyse("All encounters")
    designer.click("Run")
    expect(answer.locator("td:first-child:visible")).to_have_text(["alley"] * 2 + ["New encounter"] * 2)
    designer.go("Fight")
    designer.click("Delete this encounter")
    expect(designer.button("Rename alley")).to_be_visible()
    designer.click("Undo")
    expect(designer.button("Redo")).to_be_enabled()
    designer.choose("Encounter", "New encounter")
    expect(designer.button("Rename New encounter")).to_be_visible()


@pytest.mark.opening((FILES / "surprise.yaml").read_text("utf-8") + "creatures: {ogre: {like: dragon}}\n")
def test_threat_points_add_up_print_and_say_when_they_are_out(designer):
    page = designer.page
    answer = designer.analyse("Threat points", Foes="The file's")
    designer.click("Run")
    expect(answer).to_contain_text("orc")
    assert b"orc" in designer.download("Download the screen (HTML)")
    designer.go("Fight")
    points, total = int(page.locator(".points").inner_text().split()[1]), page.locator(".total.v1")
    expect(total.locator(".value")).to_have_text(f"{8 * points} threat points")
    expect(total.locator(".limits")).to_contain_text("hard\u00a0≤")
    expect(total).to_contain_text("leave out the surprise")
    designer.choose("Encounter", "escorted")
    expect(total).to_contain_text("leave out the allies")
    designer.sees(encounter="escorted")
    expect(total).to_contain_text(f"simulation says {page.locator('.v1 .heading .grade').inner_text()}")
    designer.look_up("Add a foe", "Ogre")
    expect(page.locator(".points").last).to_contain_text("deadly alone")
    designer.click("One more Warrior")
    expect(total).to_have_count(0)


def test_a_conversion_is_adopted_for_foes_alone_and_only_while_it_holds(designer):
    page, sheet, rat = designer.page, designer.path.with_name("cult.csv"), "name,v1.combat,v1.hp\nRat,1,3\n"
    sheet.write_text(rat, "utf-8")
    designer.go("File")
    designer.field("File").fill(
        before := (FILES / "other-party.yaml").read_text("utf-8") + "include: cult.csv\n"
    )
    answer = designer.analyse("Convert to V2")
    designer.click("Run")
    expect(answer.locator(".proposal .name")).to_have_count(2)
    expect(answer).not_to_contain_text("--")
    shown = "\n".join(answer.locator("ins").all_inner_texts()).splitlines()
    sheet.write_text(rat.replace("3", "30"), "utf-8")
    page.reload()
    expect(page.locator(".answer")).to_have_attribute("data-state", "stale")
    expect(designer.button("Adopt them all")).to_have_count(0)
    sheet.write_text(rat, "utf-8")
    designer.click("Adopt them all")
    saved = designer.save()
    added = (line for line in saved.splitlines() if line not in before.splitlines())
    assert sorted(map(str.strip, added)) == sorted(map(str.strip, shown))
    creatures = yaml.safe_load(saved)["creatures"]
    assert [name for name in creatures if "v2" in creatures[name]] == ["Cultist", "Rat"]
    assert list(creatures["Rat"]) == ["like", "v2"] and "# stays like the knight" in saved


def test_an_answer_is_stale_only_once_something_that_it_read_has_changed(designer):
    sheet = designer.path.with_name("rats.csv")
    sheet.write_text("name,v1.combat,v1.hp\nrat,1,3\nbat,1,3\n", "utf-8")
    designer.go("File")
    designer.field("File").fill(GAME.replace("{thug: 4}", "{rat: 4}") + "include: rats.csv\n")
    answer = designer.analyse("Read one fight")
    designer.click("Run")
    expect(answer).to_be_visible()
    designer.go("File")
    designer.field("File").fill(designer.field("File").input_value().replace("ca: 2", "ca: 3") + "# a note")
    designer.go("Analyses")
    expect(answer).to_be_visible()
    sheet.write_text("name,v1.combat,v1.hp\nrat,1,30\nbat,1,3\n", "utf-8")
    expect(designer.page.locator(".answer")).to_have_attribute("data-state", "stale")


def test_a_cancelled_run_leaves_the_earlier_answer(designer):
    answer = designer.analyse("Solve for a target")
    designer.field("Values").fill("3..4")
    designer.click("Run")
    expect(answer).to_be_visible()
    earlier = answer.inner_text()
    designer.field("Values").fill("1..500")
    designer.click("Run")
    designer.click("Cancel")
    expect(designer.page.locator(".working")).to_have_count(0)
    assert answer.inner_text() == earlier


@pytest.mark.opening(GAME + "    sweep: {foes.thug: 1..25}\n")
def test_a_report_goes_on_through_all_else_and_is_whole(designer):
    page, before = designer.page, set(designer.path.parent.glob("[!.]*"))
    designer.rename("alley", "renamed alley")
    designer.analyse("Report", Sections="The encounters only")
    designer.click("Run")
    answer = designer.analyse("Read one fight")
    designer.click("Run")
    designer.click("Français")
    designer.click("English")
    expect(answer).to_contain_text("renamed alley")
    designer.analyse("Report")
    report = designer.download("Download the report").decode()
    links = re.findall(r'href="([^#][^"]*)"', report)
    assert all(link.startswith("data:") for link in links)
    assert any(b"renamed alley" in b64decode(link.partition(",")[2]) for link in links)
    assert re.search(r"--out report\b", report) and set(designer.path.parent.glob("[!.]*")) == before
    expect(page.locator(".working")).to_have_count(0)
