"""Whatever a designer does, nothing is lost."""

import re

import pytest
import yaml

import sim
from sim import limits
from tests.browser.designer import FILES, GAME, OGRE, expect
from tests.browser.serving import serving

pytestmark = pytest.mark.browser


def opening(name):
    return pytest.mark.opening((FILES / f"{name}.yaml").read_text("utf-8"))


def without(text, name):
    return re.sub(rf"  {name}:.*\n(    .*\n)+", "", text)


@opening("comments")
def test_removing_creatures_keeps_the_comments_of_the_others(designer):
    before = designer.path.read_text("utf-8")
    designer.go("Creatures")
    for name in ("Vieux chien", "Mannequin"):
        designer.look_up("Creature", name)
        expect(designer.page.get_by_role("heading", name=name)).to_be_visible()
        designer.click("Remove from the scenario")
        expect(designer.page.get_by_role("heading", name=name)).to_have_count(0)
    designer.look_up("Creature", "Spectre")
    expect(designer.field("CA")).to_have_value("4")
    designer.field("CA").fill("")
    assert designer.save() == without(without(before, "Vieux chien"), "Mannequin").replace(
        "      CA: 4\n", ""
    )


@opening("anchors")
def test_removing_a_creature_keeps_what_its_anchors_gave(designer):
    before = sim.bestiary(designer.path).set_index("name").loc[["Garde 2", "Vétéran"]]
    designer.go("Creatures")
    designer.look_up("Creature", "Garde")
    expect(designer.page.get_by_role("heading", name="Garde")).to_be_visible()
    designer.click("Remove from the scenario")
    saved = designer.save()
    assert "<<: *base" in saved and saved.count("#") == 7
    assert sim.bestiary(designer.path).set_index("name").loc[before.index].equals(before)


@opening("plus-sign")
def test_an_edit_keeps_odd_spellings(designer):
    before = designer.path.read_text("utf-8")
    designer.click("Garde")
    designer.field("HP").fill("13")
    assert designer.save() == before.replace("12", "13")


def test_an_address_that_does_not_exist_leaves_the_page_open(designer):
    for path in ("apple-touch-icon.png", ""):
        assert designer.page.request.get(designer.page.url + path).status == (404 if path else 200)
    designer.click("One more thug")
    expect(designer.field("Number of thug")).to_have_value("5")


def test_unsaved_work_outlives_a_reload_another_tab_and_the_server(designer, browser):
    page = designer.page
    designer.click("One more thug")
    expect(designer.field("Number of thug")).to_have_value("5")
    with page.context.new_page() as newer:
        newer.goto(page.url)
        expect(newer.get_by_label("Number of thug")).to_have_value("5")
    designer.click("Continue here")
    designer.sees({"foes.thug": 5})
    with serving(designer.path) as address, browser.new_page() as later:
        later.goto(address)
        expect(later.get_by_label("Number of thug")).to_have_value("5")
        expect(later.locator(".notice")).to_contain_text("is back")
    assert designer.path.read_text("utf-8") == GAME


@pytest.mark.parametrize(
    ("typed", "refusal", "way_back"),
    [
        (GAME.replace("{thug: 4}", "{thug: 4"), ".yaml:12", "Undo"),
        (GAME + f"# {'é' * 550_000}", ".yaml:13: here", "Go back to the text as it was"),
    ],
    ids=["invalid", "long"],
)
def test_a_text_that_cannot_be_saved_is_refused(designer, typed, refusal, way_back):
    designer.go("File")
    designer.field("File").evaluate("(area, text) => { area.value = text }", typed)
    designer.field("File").dispatch_event("change")
    designer.click("Save")
    expect(designer.page.locator(".q-notification.bg-negative").last).to_contain_text(refusal)
    expect(designer.page.locator(".file-state")).to_have_text("unsaved")
    expect(designer.button("Fight")).to_be_disabled()
    assert designer.path.read_text("utf-8") == GAME
    designer.click(way_back)
    expect(designer.field("File")).to_have_value(GAME)


def test_a_reworded_comment_is_saved_and_another_file_is_replaced_only_if_asked(designer):
    reworded, other = GAME.replace("our hero", "the hero"), designer.path.with_name("other.yaml")
    designer.go("File")
    designer.field("File").fill(reworded)
    assert designer.save() == reworded
    other.write_text("# theirs", "utf-8")
    designer.click("Save under another name")
    designer.name_it("other")
    designer.click("Cancel")
    assert other.read_text("utf-8") == "# theirs"
    designer.click("OK")
    expect(designer.button("Cancel")).to_be_focused()
    designer.click("Replace")
    expect(designer.page.locator(".file-name")).to_have_text("other.yaml")
    assert other.read_text("utf-8") == reworded


def test_a_creature_can_have_any_name(designer):
    designer.click("thug")
    for name in ("?x", ":x"):
        designer.click("New creature")
        designer.name_it(name)
        expect(designer.page.get_by_role("heading", name=name)).to_be_visible()
    assert list(yaml.safe_load(designer.save())["creatures"])[2:] == ["?x", ":x"]


def test_a_creatures_stats_come_back_with_its_kind(designer):
    designer.click("knight")
    designer.pick("V2")
    designer.choose("Kind", "extra")
    expect(designer.field("Attribute")).to_have_count(0)
    designer.choose("Kind", "hero")
    expect(designer.field("Damage")).to_have_value("1d8")
    designer.sees()


def test_importing_asks_about_a_name_takes_a_text_once_and_replaces_a_sheet(designer, tmp_path):
    told, sheet = designer.page.locator(".told"), tmp_path / "bêtes.csv"
    designer.go("Creatures")
    designer.click("Import")
    designer.upload("Upload a sheet", tmp_path / "huge.csv", bytes(limits.FILE_BYTES + 1))
    expect(told).to_contain_text("past the limit")
    designer.upload("Upload a sheet", sheet, "Nom;Combat;PV;CA\nRat géant;1;4;2\n".encode("cp1252"))
    expect(told).to_contain_text("New creatures: Rat géant.")
    designer.upload("Upload a sheet", sheet, b"Nom;Combat;PV;CA\nBlaireau;1;4;2\n")
    expect(told).to_contain_text("New creatures: Blaireau.")
    designer.field("Paste them here").fill(OGRE)
    designer.button("Import them").dblclick()
    expect(told).to_contain_text("imported.yaml")
    designer.upload(
        "Upload a published file", tmp_path / "more.txt", OGRE.replace("Cave Brute", "Thug").encode()
    )
    designer.click("Replace")
    expect(told).to_contain_text("It replaces thug")
    designer.click("Close")
    expect(designer.field("HP")).to_have_value("29")
    assert yaml.safe_load(designer.save())["include"] == ["bêtes.csv", "imported.yaml", "more.yaml"]
    assert set(sim.bestiary(designer.path)["name"]) & {"Rat géant", "Blaireau"} == {"Blaireau"}


def test_a_file_that_changes_on_disk_is_offered_and_not_replaced_unasked(designer):
    theirs = GAME.replace("thug: 4", "thug: 9")
    designer.click("One more thug")
    expect(designer.field("Number of thug")).to_have_value("5")
    designer.path.write_text(theirs, "utf-8")
    designer.click("Save")
    designer.click("Cancel")
    assert designer.path.read_text("utf-8") == theirs
    designer.click("Reload it")
    expect(designer.field("Number of thug")).to_have_value("9")
    designer.click("Undo")
    expect(designer.field("Number of thug")).to_have_value("5")
