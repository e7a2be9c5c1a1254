"""What a designer does in the workbench, against the real server."""

import re
from urllib.parse import urlsplit

import pytest
import yaml
from playwright.sync_api import expect

import sim
from sim import limits
from sim.language import percent
from sim.output.words import gap_in_words
from tests.browser.serving import PATIENCE, serving

pytestmark = pytest.mark.browser
expect.set_options(timeout=1000 * PATIENCE)
DESKTOP = {"width": 1200, "height": 800}
GAME = """\
# My game
creatures:
  knight: # our hero
    v1: {combat: 5, hp: 12, weapon: longsword, armor: chain_shirt}
    v2: {attribute: 2, skill: 3, hp: 14, armor: 1, damage: 1d8}
  thug:
    v1: {combat: 2, hp: 5, weapon: club, ca: 2}
    v2: {kind: extra, ddm: 2}
encounters:
  - name: alley
    party: {knight: 2}
    foes: {thug: 4}
"""
OGRE = """\
Cave Brute
Large Giant
Hit Dice: 4d8+11 (29 hp)
Initiative: -1
Armor Class: 16 (-1 size, -1 Dex, +5 natural, +3 hide armor), touch 8, flat-footed 16
Base Attack/Grapple: +3/+12
Attack: Greatclub +8 melee (2d8+7)
Full Attack: Greatclub +8 melee (2d8+7)
Abilities: Str 21, Dex 8, Con 15, Int 6, Wis 10, Cha 7
Challenge Rating: 3
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("games")


@pytest.fixture(scope="module")
def address(folder):
    with serving(folder) as served:
        yield served


class Designer:
    def __init__(self, page, path):
        self.page, self.path = page, path

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, name):
        self.button(name).click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True).and_(self.page.locator("input, textarea"))

    def choose(self, label, option):
        self.field(label).press("ArrowDown")
        self.page.get_by_role("option", name=option, exact=True).click()
        expect(self.page.get_by_role("listbox")).to_have_count(0)

    def go(self, name, within=".tabs"):
        tab = self.page.locator(within).get_by_role("button", name=name, exact=True)
        tab.click()
        expect(tab).to_have_attribute("aria-current", "true")

    def pick(self, name):
        self.click(name)
        expect(self.button(name)).to_have_attribute("aria-pressed", "true")

    def open(self, text):
        self.path.write_bytes(text.encode())
        self.click("Open a scenario")
        self.click(self.path.name)
        expect(self.page.locator(".file-name")).to_have_text(self.path.name)

    def save(self):
        expect(self.page.locator(".file-state")).to_have_text("unsaved")
        self.page.keyboard.press("Control+s")
        expect(self.page.locator(".file-state")).to_be_empty()
        return self.path.read_text(encoding="utf-8")

    def sees(self, overrides=None):
        """The final figures are those of `sim run` on the file."""
        for row in sim.run(self.path, overrides=overrides, jobs=1).itertuples():
            card = self.page.locator(f"[data-state=final] .system.{row.system}")
            for metric in ("win_rate", "any_down_rate", "life_lost"):
                expect(card.locator(f".{metric} .value")).to_have_text(percent(getattr(row, metric)))
            expect(card.locator(".heading .grade")).to_have_text(row.grade)

    def analyse(self, title, **choices):
        self.go("Analyses")
        self.go(title, ".menu")
        for label, option in choices.items():
            self.choose(label.replace("_", " "), option)
        return self.page.locator(".answer[data-state=final]")

    def download(self, label):
        with self.page.expect_download() as started:
            self.click(label)
        return started.value.path().read_bytes()

    def upload(self, label, path, data):
        path.write_bytes(data)
        with self.page.expect_file_chooser() as chooser:
            self.click(label)
        chooser.value.set_files(path)


@pytest.fixture(scope="module")
def watched(browser, address):
    """One page for all, since it is slow to load, and a list of its complaints and outside requests."""
    context, complaints = (
        browser.new_context(reduced_motion="reduce"),
        [],
    )
    context.set_default_timeout(1000 * PATIENCE)
    for event in ("console", "weberror", "dialog"):
        context.on(event, lambda complaint: complaints.append(str(complaint)))
    ours = (f"http://{urlsplit(address).netloc}/", "data:", "blob:")
    context.on("request", lambda request: request.url.startswith(ours) or complaints.append(request.url))
    with context:
        page = context.new_page()
        page.goto(address)
        yield page, complaints


@pytest.fixture
def designer(watched, folder, request):
    """With GAME open, in English."""
    page, complaints = watched
    designer = Designer(page, folder / f"{request.node.name[5:45]}.yaml")
    page.set_viewport_size(DESKTOP)
    if page.get_by_role("dialog").count():
        page.reload()
    if designer.button("English").count():
        designer.click("English")
    designer.open(GAME)
    yield designer
    assert [complaints.pop() for _each in list(complaints)] == []


def test_the_example_plays_at_once_in_both_languages_at_tablet_width(designer):
    page = designer.page
    page.set_viewport_size({"width": 768, "height": 1024})
    designer.click("Open a scenario")
    designer.click("Start from the example")
    expect(page.locator(".file-name")).to_have_text("scenario.yaml")
    expect(page.locator("[data-state=final] .heading .grade")).to_have_count(2)
    english = page.locator(".life_lost .value").all_inner_texts()
    designer.click("Français")
    expect(page.locator("[data-state=final] .status")).to_contain_text("combats")
    french = page.locator(".life_lost .value").all_inner_texts()
    assert [re.sub(r"\s", "", each).replace(",", ".") for each in french] == english
    for screen in ("Règles", "Analyses", "Fichier", "Combat", "Créatures"):
        designer.go(screen)
        assert page.evaluate("document.documentElement.scrollWidth") <= 768
    designer.field("PV").fill("beaucoup")
    expect(page.locator("[data-key=hp]").get_by_role("alert")).to_contain_text("nombre entier")


def test_building_sides_by_keyboard_and_saving(designer):
    page = designer.page
    designer.sees()
    for label, name in (("Add to the party", "Mage"), ("Add a foe", "Wolf")):
        designer.field(label).focus()
        page.keyboard.type(name)
        expect(page.get_by_role("option")).to_have_count(1)
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
        expect(designer.field(f"Number of {name}")).to_have_value("1")
    designer.field("Number of Wolf").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(designer.field("Number of Wolf")).to_have_value("2")
    assert designer.save() == GAME.replace("knight: 2", "knight: 2, mage: 1").replace("4}", "4, wolf: 2}")
    designer.sees()
    expect(page.locator(".system.v1 .members .name")).to_have_text(["knight 1", "knight 2", "Mage"])
    expect(page.locator(".notes.doubt")).to_contain_text("Order matters")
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
    designer.field("Name").fill("knight")
    designer.click("OK")
    expect(page.get_by_role("dialog")).to_contain_text("already a creature")
    designer.field("Name").fill("brute")
    designer.click("OK")
    designer.pick("V2")
    designer.choose("Kind", "boss")
    designer.click("Add Specials")
    designer.field("Cost").fill("2")
    designer.go("File")
    expect(designer.field("File")).to_have_value(re.compile("cost: 2"))
    brute = yaml.safe_load(designer.save())["creatures"]["brute"]
    assert (brute["v1"]["hp"], brute["v2"]["kind"], brute["v2"]["specials"][0]["cost"]) == (8, "boss", 2)
    designer.sees()


def test_uploading_a_sheet_and_pasting_stat_blocks(designer, tmp_path):
    told = designer.page.locator(".told")
    designer.go("Creatures")
    designer.click("Import")
    designer.upload("Upload a sheet", tmp_path / "huge.csv", bytes(limits.FILE_BYTES + 1))
    expect(told).to_contain_text("past the limit")
    designer.upload(
        "Upload a sheet", tmp_path / "bêtes.csv", "Nom;Combat;PV;CA\nRat géant;1;4;2\n".encode("cp1252")
    )
    expect(told).to_contain_text("New creatures: Rat géant.")
    designer.field("Paste them here").fill(OGRE)
    designer.click("Import them")
    expect(told).to_contain_text("New creatures: Cave Brute.")
    designer.upload("Upload a published file", tmp_path / "more.txt", OGRE.replace("Cave", "Hill").encode())
    expect(told).to_contain_text("New creatures: Hill Brute.")
    designer.click("Close")
    expect(designer.field("HP")).to_have_value("29")
    designer.save()
    assert {"Rat géant", "Cave Brute", "Hill Brute"} < set(sim.bestiary(designer.path)["name"])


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
    expect(designer.page.locator(".system.v1")).to_contain_text("can alter nothing")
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
    fights = sim.run(designer.path, show="fights", system="v1", jobs=1)
    wear = designer.page.locator(".v1 .wear")
    expect(wear.locator(".value")).to_have_text([percent(each, 0) for each in fights["life_lost"]])
    expect(wear.locator(".pause")).to_have_text("Rest")


def test_long_work_shows_progress_and_can_be_cancelled(designer):
    working = designer.page.locator(".working")
    designer.click("Get the threat points")
    expect(working).to_contain_text("Threat points ·")
    designer.click("One more thug")
    expect(designer.field("Number of thug")).to_have_value("5")
    designer.click("Cancel")
    expect(working).to_be_hidden()
    designer.sees({"foes.thug": 5})
    expect(designer.button("Get the threat points")).to_be_visible()


def test_threat_points_add_up_and_print(designer):
    answer = designer.analyse("Threat points", Foes="The file's")
    designer.click("Run")
    expect(answer).to_contain_text("thug")
    assert b"thug" in designer.download("Download the screen (HTML)")
    assert designer.download("Download the screen (PDF)").startswith(b"%PDF")
    designer.go("Fight")
    points = int(designer.page.locator(".points").inner_text().split()[1])
    total = designer.page.locator(".total.v1 .value")
    expect(total).to_have_text(f"{4 * points} threat points")
    designer.click("One more thug")
    expect(total).to_have_text(f"{5 * points} threat points")
    designer.click("One more knight")
    expect(total).to_have_count(0)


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


def test_adding_an_encounter_and_asking_about_all(designer):
    designer.click("New encounter")
    expect(designer.field("Name")).to_have_value("New encounter")
    answer = designer.analyse("All encounters")
    designer.click("Run")
    expect(answer.locator("td:first-child")).to_have_text(["alley"] * 2 + ["New encounter"] * 2)
    designer.go("Fight")
    designer.click("Delete this encounter")
    expect(designer.field("Name")).to_have_value("alley")
    designer.click("Undo")
    expect(designer.button("Delete this encounter")).to_be_visible()
    designer.choose("Encounter", "New encounter")
    expect(designer.field("Name")).to_have_value("New encounter")


def test_converting_the_bestiary(designer):
    designer.analyse("Convert to V2")
    designer.click("Run")
    proposed = yaml.safe_load(designer.download("Download the proposal"))["creatures"]["thug"]["v2"]
    designer.click("Adopt the proposal")
    assert yaml.safe_load(designer.save())["creatures"]["thug"]["v2"] == proposed


def test_tuning_the_armour_table(designer):
    answer = designer.analyse("Armour table", What_to_tune="Armors · Leather")
    designer.field("Win rate to aim for").fill("90%")
    designer.click("Run")
    expect(answer.locator("img")).to_be_visible()
    proposed = yaml.safe_load(designer.download("Download the proposal"))["v1"]
    designer.click("Adopt the proposal")
    assert yaml.safe_load(designer.save())["v1"] == proposed


def test_the_report_is_of_unsaved_work_and_leaves_no_file(designer):
    before = set(designer.path.parent.iterdir())
    designer.field("Name").fill("renamed alley")
    designer.analyse("Report", Sections="The encounters only")
    designer.click("Run")
    assert b"renamed alley" in designer.download("Download the report")
    assert set(designer.path.parent.iterdir()) == before


def test_a_reload_keeps_unsaved_work_and_a_changed_file_is_not_replaced(designer):
    page = designer.page
    designer.click("One more thug")
    expect(designer.field("Number of thug")).to_have_value("5")
    newer = page.context.new_page()
    newer.goto(page.url)
    expect(newer.get_by_label("Number of thug")).to_have_value("5")
    newer.close()
    designer.click("Continue here")
    designer.sees({"foes.thug": 5})
    designer.path.write_text("# edited elsewhere", encoding="utf-8")
    assert designer.save() == "# edited elsewhere"
    expect(page.get_by_text("has changed on disk")).to_be_visible()
    copy = designer.path.with_stem(f"{designer.path.stem}-copy")
    assert copy.read_text(encoding="utf-8") == GAME.replace("thug: 4", "thug: 5")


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
