import pytest

import sim
from tests.browser.designer import expect
from tests.support import scenario

pytestmark = pytest.mark.browser


@pytest.mark.parametrize(("lang", "width"), [("en", 1280), ("fr", 390)])
def test_the_page_sorts_and_filters_offline(browser, tmp_path, lang, width):
    names = [f"Mêlée {size} <img src=x onerror=alert(1)>" for size in range(1, 41)]
    fights = scenario(*({"name": name, "foes": {"thug": size}} for size, name in enumerate(names, 1)))
    address = sim.report(fights, out=tmp_path, lang=lang, sections="encounters", trials=100).as_uri()
    page, complaints, requests = browser.new_page(viewport={"width": width, "height": 800}), [], []
    for event in ("console", "pageerror", "dialog"):
        page.on(event, lambda complaint: complaints.append(complaint))
    page.on("request", lambda request: requests.append(request.url))
    page.goto(address)
    table = page.locator("#encounters .table").last

    def column(place):
        return table.locator(f"tbody td:nth-child({place})")

    def last_figures():
        cells = table.locator("tbody td:last-child")
        return list(map(float, cells.evaluate_all("cells => cells.map(cell => cell.dataset.v)")))

    assert column(1).count() == 25
    table.locator(".tools button").click()
    unsorted = last_figures()
    assert len(unsorted) == 40 and unsorted != sorted(unsorted, reverse=True)
    table.locator("th button").last.click()
    assert last_figures() == sorted(unsorted)
    table.locator("th button").last.click()
    assert last_figures() == sorted(unsorted, reverse=True)

    table.locator("input").fill("melee 27")
    assert names[26] in column(1).all_text_contents() and column(1).count() < 25
    table.locator("input").fill("")
    table.locator("th button").first.click()
    assert column(1).all_text_contents() == names

    page.locator("#encounters a", has_text="thug").first.click()
    assert page.locator("#creatures :target").inner_text() == "thug"
    expect(page.locator("#creatures :target")).to_be_in_viewport()

    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert complaints == []
    assert [url for url in requests if not url.startswith("data:")] == [address]
