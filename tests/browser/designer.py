"""What a designer does in the workbench, for the tests that drive it."""

from pathlib import Path

import sim
from sim.language import percent

FILES = Path(__file__).parents[1] / "web" / "files"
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


def expect(locator):
    """Playwright is imported late, since `make test` collects these files without it."""
    from playwright.sync_api import expect

    return expect(locator)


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

    def look_up(self, label, option):
        """By keyboard."""
        self.field(label).fill(option)
        expect(self.page.get_by_role("option").first).to_contain_text(option)
        self.page.keyboard.press("Enter")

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
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def name_it(self, name):
        field = self.page.get_by_role("dialog").get_by_label("Name", exact=True)
        field.fill(name)
        field.press("Enter")

    def rename(self, old, new):
        self.click(f"Rename {old}")
        self.name_it(new)
        expect(self.button(f"Rename {new}")).to_be_visible()

    def text(self):
        """The file as it now stands."""
        self.go("File")
        return self.field("File").input_value()

    def save(self):
        expect(self.page.locator(".file-state")).to_have_text("unsaved")
        self.page.keyboard.press("Control+s")
        expect(self.page.locator(".file-state")).to_be_empty()
        return self.path.read_text(encoding="utf-8")

    def sees(self, overrides=None, **options):
        """The final figures are those of `sim run` on the file."""
        for row in sim.run(self.path, overrides=overrides, jobs=1, **options).itertuples():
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
