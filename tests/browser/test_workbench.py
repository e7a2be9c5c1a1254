"""Building fights, creatures and rules, against the real server."""

import re

import pytest
import yaml

import sim
from sim.language import percent
from sim.output.words import gap_in_words
from tests.browser.designer import GAME, expect

pytestmark = pytest.mark.browser


def test_the_example_plays_at_once_in_both_languages_on_a_phone(designer):
    page = designer.page
    page.set_viewport_size({"width": 390, "height": 800})
    designer.click("Open a scenario")
    designer.click("Start from the example")
    expect(page.locator(".file-name")).to_have_text("scenario.yaml")
    expect(page.locator("[data-state=final] .heading .grade")).to_have_count(2)
    english = page.locator(".life_lost .value").all_inner_texts()
    designer.click("Français")
    expect(page.locator("[data-state=final] .status")).to_contain_text("combats")
    french = page.locator(".life_lost .value").all_inner_texts()
    assert [re.sub(r"\s", "", each).replace(",", ".") for each in french] == english
    for screen in ("Aptitudes", "Règles", "Analyses", "Fichier", "Combat", "Créatures"):
        designer.go(screen)
        if screen == "Règles":
            page.get_by_text("Armes de tir", exact=True).click()
            expect(designer.field("Fronde Dommages")).to_be_visible()
            assert page.locator(".scroll").bounding_box()["width"] < 390
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
    designer.field("PV").fill("beaucoup")
    expect(page.locator("[data-key=hp]").get_by_role("alert")).to_contain_text("nombre entier")


def test_building_sides_by_keyboard_and_saving(designer):
    page = designer.page
    designer.sees()
    for label, name in (("Add to the party", "Mage"), ("Add a foe", "Wolf")):
        designer.field(label).focus()
        page.keyboard.type(name)
        expect(page.get_by_role("option")).to_have_count(1)
        page.keyboard.press("Enter")
        expect(designer.field(f"Number of {name}")).to_have_value("1")
    designer.field("Number of Wolf").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(designer.field("Number of Wolf")).to_have_value("2")
    assert designer.save() == GAME.replace("knight: 2", "knight: 2, mage: 1").replace("4}", "4, wolf: 2}")
    designer.sees()
    expect(page.locator(".system.v1 .members .name")).to_have_text(["knight 1", "knight 2", "Mage"])
    designer.button("Rules").press("Enter")
    expect(page.locator(".tabs [aria-current=true]:focus")).to_have_text("Rules")


def test_figures_narrow_and_never_look_current_when_they_are_not(designer):
    page = designer.page
    designer.sees()
    page.evaluate(
        """() => {
            const panel = document.querySelector(".figures");
            window.states = [];
            new MutationObserver(() => states.push(panel.dataset.state))
                .observe(panel, {attributeFilter: ["data-state"]});
        }"""
    )
    designer.field("Number of knight").fill("250")
    designer.field("Number of thug").fill("500")
    expect(page.locator("[data-state=narrowing] .members .name").first).to_be_visible()
    designer.field("Number of knight").fill("3")
    designer.field("Number of thug").fill("five")
    expect(page.locator(".member").get_by_role("alert")).to_contain_text("'five'")
    expect(page.locator(".figures")).to_have_attribute("data-state", "stale")
    expect(page.locator(".systems")).to_have_css("opacity", "0.35")
    states = page.evaluate("states")
    assert states[0] == "stale" and "final" not in states
    designer.field("Number of thug").fill("5")
    designer.sees({"party.knight": 3, "foes.thug": 5})


def test_editing_and_creating_creatures(designer):
    page = designer.page
    designer.click("thug")
    expect(page.locator("[data-key=hp]")).to_contain_text("Hit points")
    designer.field("HP").fill("8")
    designer.choose("Weapon", "greataxe")
    designer.sees({"thug.v1.hp": 8, "thug.v1.weapon": "greataxe"})
    designer.click("New creature")
    designer.name_it("knight")
    expect(page.get_by_role("dialog")).to_contain_text("is taken")
    designer.name_it("brute")
    designer.pick("V2")
    designer.choose("Kind", "boss")
    designer.click("Add Specials")
    designer.field("Cost").fill("2")
    designer.field("Magic").fill("4")
    designer.go("File")
    expect(designer.field("File")).to_have_value(re.compile("cost: 2"))
    brute = yaml.safe_load(designer.save())["creatures"]["brute"]
    assert (brute["v1"]["hp"], brute["v2"]["kind"], brute["v2"]["specials"][0]["cost"]) == (8, "boss", 2)
    designer.sees()


def test_a_pin_shows_paired_differences(designer):
    changes = {}

    def sees_the_difference(path, value):
        changes[path] = value
        frame = sim.compare(designer.path, vs=changes, system="v1", jobs=1)
        row = next(frame[frame["metric"] == "life_lost"].itertuples())
        wanted = gap_in_words(row.metric, row.difference, row.low, row.high)
        expect(designer.page.locator("[data-state=final] .v1 .life_lost .change")).to_have_text(wanted)

    designer.click("Pin")
    designer.click("knight")
    designer.field("Combat").fill("7")
    sees_the_difference("knight.v1.combat", 7)
    designer.go("Rules")
    designer.choose("Critical", "double")
    sees_the_difference("v1.critical", "double")
    designer.choose("Foes pick", "weakest")
    sees_the_difference("v1.foes_pick", "weakest")
    designer.page.get_by_text("Armors", exact=True).click()
    designer.field("Chain shirt Bonus").fill("1")
    sees_the_difference("v1.armors.chain_shirt.bonus", 1)
    designer.click("Pin again")
    designer.page.get_by_text("Ranged weapons", exact=True).click()
    designer.field("Sling Damage").fill("2d6")
    expect(designer.page.locator(".figures")).to_contain_text("can alter nothing")
    designer.click("Unpin")
    expect(designer.page.locator(".change")).to_have_count(0)


def test_a_dungeon_wears_the_party_down(designer):
    designer.click("Chain another fight")
    designer.click("Rest here")
    designer.field("HP").fill("25%")
    designer.go("File")
    expect(designer.field("File")).to_have_value(re.compile("25%"))
    designer.save()
    designer.sees()
    fights = sim.run(designer.path, show="fights", jobs=1)
    wear = designer.page.locator(".v1 .wear")
    expect(wear.locator(".value")).to_have_text([percent(each, 0) for each in fights["life_lost"][:2]])
    expect(wear.locator(".pause")).to_have_text("Rest")
    expect(designer.page.locator(".figures .findings li").first).to_have_text(fights.attrs["findings"][0])


def test_names_stay_text_and_includes_stay_inside(designer):
    page, name = designer.page, '<img src=x onerror=alert(1)> {{7*7}} "${x}`'
    designer.go("File")
    designer.field("File").fill(re.sub("knight|alley", f"'{name}'", GAME))
    expect(page.locator(".v1 .members .name").first).to_have_text(f"{name} 1")
    designer.go("Fight")
    page.reload()
    designer.click(name)
    expect(page.get_by_role("heading", name=name)).to_be_visible()
    answer = designer.analyse("Read one fight")
    designer.click("Run")
    expect(answer).to_contain_text(name)
    expect(page.locator("img")).to_have_count(0)
    (designer.path.parent.parent / "outside.yaml").write_text("v1: {critical: none}", encoding="utf-8")
    designer.go("File")
    designer.field("File").fill(f"{GAME}include: ../outside.yaml\n")
    expect(page.locator(".notes.bad")).to_contain_text("outside the folder")


@pytest.mark.opening(GAME.replace("hp: 5", "hp: x").replace("combat: 2", "combat: y") + "    allies: qzx\n")
def test_errors_come_one_a_line_and_name_no_command(designer):
    expect(designer.page.locator(".figures .notes.bad li")).to_have_text(
        [re.compile("'y'"), re.compile("'x'"), re.compile("'qzx'.* under Creatures$")]
    )


def test_undo_goes_one_edit_at_a_time_and_redo_comes_back(designer):
    count = designer.field("Number of thug")
    for typed in ("6", "7"):
        count.fill(typed)
        designer.sees({"foes.thug": typed})
    designer.click("Undo")
    expect(count).to_have_value("6")
    designer.page.keyboard.press("Control+z")
    expect(count).to_have_value("4")
    designer.click("Redo")
    expect(count).to_have_value("6")


def test_the_focus_and_what_was_typed_outlast_a_reload(designer):
    designer.analyse("Solve for a target")
    designer.field("Aim for").fill("33%")
    designer.go("Report", ".menu")
    designer.go("Solve for a target", ".menu")
    designer.field("Aim for").focus()
    designer.page.reload()
    expect(designer.field("Aim for")).to_have_value("33%")
    expect(designer.field("Aim for")).to_be_focused()


@pytest.mark.opening(GAME + "v1: {heavy_fire: 3}\n")
def test_an_encounters_rules_show_what_is_in_force_and_mark_what_it_overrides(designer):
    before, page = designer.path.read_text("utf-8"), designer.page
    designer.go("Rules")
    designer.pick("This encounter only")
    fire, marks = designer.field("Heavy fire"), page.locator(".override button")
    expect(fire).to_have_value("3")
    expect(marks).to_have_count(0)
    fire.fill("5")
    expect(marks).to_have_count(1)
    fire.fill("")
    expect(marks).to_have_count(0)
    fire.blur()
    expect(fire).to_have_value("3")
    page.get_by_text("Armors", exact=True).click()
    designer.field("Leather Bonus").fill("9")
    expect(marks).to_have_count(1)
    assert yaml.safe_load(designer.text())["encounters"][0]["v1"] == {"armors": {"leather": {"bonus": 9}}}
    designer.go("Rules")
    marks.click()
    expect(designer.field("Leather Bonus")).to_have_value("2")
    assert designer.text() == before


@pytest.mark.opening(GAME.replace("club", "cosh") + "v1: {weapons: {cosh: 1d4, spare: 1d6}}\n")
def test_creatures_encounters_and_rows_are_renamed_and_removed(designer):
    before = designer.path.read_text("utf-8")
    designer.rename("alley", "lane")
    designer.click("thug")
    designer.rename("thug", "brute")
    designer.go("Rules")
    designer.page.get_by_text("Weapons", exact=True).click()
    designer.rename("cosh", "sap")
    designer.click("Remove spare")
    expect(designer.button("Remove spare")).to_have_count(0)
    for old, new in (("thug", "brute"), ("alley", "lane"), ("cosh", "sap"), (", spare: 1d6", "")):
        before = before.replace(old, new)
    assert designer.save() == before


@pytest.mark.opening(GAME.replace("knight: 2", "knight: 14"))
def test_who_falls_keeps_members_past_the_twelfth(designer):
    expect(designer.page.locator(".v1 .members .name")).to_have_text([f"knight {n}" for n in range(1, 15)])


@pytest.mark.opening(GAME.replace("combat: 5,", "combat: 5, str_bonus: 16, dex_bonus: 0,"))
def test_the_terminals_warnings_show(designer):
    with pytest.warns(sim.ScenarioWarning) as given:
        sim.check(designer.path)
    warning, doubts = str(given[0].message).split(": ", 1)[1], designer.page.locator(".notes.doubt")
    expect(doubts).to_contain_text(warning)
    designer.go("Analyses")
    expect(doubts).to_contain_text(warning)
