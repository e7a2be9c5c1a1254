"""A short visit in Firefox, through what leans on the browser: keys, the text box and the cookie."""

import pytest

import sim
from sim.language import percent
from tests.browser.designer import GAME
from tests.browser.firefox import CONTROL, END, ENTER, firefox

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def visitor(served, tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("profile")) as browser:
        browser.visit(served)
        yield browser
        assert browser.complaints == []


@pytest.fixture
def path(visitor, folder, request):
    """Of GAME, which is open."""
    (path := folder / f"0-{request.node.name[5:30]}.yaml").write_text(GAME, "utf-8")
    visitor.click(".file button:has(i)", "folder_open")
    # A pointer would miss it as its dialog moves in.
    visitor.find(".files button", path.name, then=".click() ?? true")
    visitor.find(".file-name", path.name)
    visitor.until("!document.querySelector('.dialog')")
    return path


def save(visitor):
    visitor.until("document.querySelector('.file-state').textContent")
    visitor.type("s", holding=CONTROL)
    visitor.until("!document.querySelector('.file-state').textContent")


def test_a_fight_is_built_by_keyboard_and_has_the_commands_figures(visitor, path):
    visitor.click(".picker input")
    visitor.type("mag")
    visitor.until("document.querySelectorAll('[role=option]').length == 1")
    visitor.type(ENTER)
    save(visitor)
    assert path.read_text("utf-8") == GAME.replace("knight: 2", "knight: 2, mage: 1")
    for row in sim.run(path, jobs=1).itertuples():
        visitor.find(f"[data-state=final] .{row.system} .life_lost .value", percent(row.life_lost))


def test_typed_text_outlasts_a_reload_and_is_saved(visitor, path, served):
    visitor.click(".tabs button", "File")
    visitor.click(".source")
    visitor.type(END, holding=CONTROL)
    visitor.type("# é")
    visitor.until("document.querySelector('.file-state').textContent")
    visitor.click(".tabs button", "Fight")
    visitor.find(".member")
    visitor.visit(served.partition("?")[0])
    save(visitor)
    assert path.read_text("utf-8") == GAME + "# é"


def test_an_analysis_answers(visitor, path):
    visitor.click(".tabs button", "Analyses")
    visitor.click(".menu button", "Read one fight")
    visitor.find("h2", "Read one fight")
    visitor.click(".toolbar button", "Run")
    visitor.find(".answer[data-state=final]", sim.replay(path, system="v1")["text"][0])
