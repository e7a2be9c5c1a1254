import shutil
from urllib.parse import urlsplit

import pytest

from tests.browser.designer import GAME, Designer
from tests.browser.serving import PATIENCE, serving

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
DESKTOP = {"width": 1200, "height": 800}


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=1000 * PATIENCE)
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    assert program, "install Chromium, or put it on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("games")


@pytest.fixture(scope="session")
def served(folder):
    """The address of the one server that the tests share."""
    with serving(folder) as address:
        yield address


@pytest.fixture(scope="session")
def watched(browser, served):
    """One page for all, since it is slow to load, and a list of its complaints and outside requests."""
    context, complaints = browser.new_context(reduced_motion="reduce"), []
    context.set_default_timeout(1000 * PATIENCE)
    for event in ("console", "weberror", "dialog"):
        context.on(event, lambda complaint: complaints.append(str(complaint)))
    ours = (f"http://{urlsplit(served).netloc}/", "data:", "blob:")
    context.on("request", lambda request: request.url.startswith(ours) or complaints.append(request.url))
    with context:
        page = context.new_page()
        page.goto(served)
        yield page, complaints


@pytest.fixture
def designer(watched, folder, request):
    """With GAME open, or the text that the test is marked `opening`, in English."""
    page, complaints = watched
    designer = Designer(
        page, folder / f"{request.node.originalname[5:45]}-{len(list(folder.iterdir()))}.yaml"
    )
    page.set_viewport_size(DESKTOP)
    if page.get_by_role("dialog").count() or not page.locator(".top").count():
        page.reload()
    page.locator(".top").wait_for()
    if designer.button("English").count():
        designer.click("English")
    mark = request.node.get_closest_marker("opening")
    designer.open(mark.args[0] if mark else GAME)
    yield designer
    assert [complaints.pop() for _each in list(complaints)] == []
