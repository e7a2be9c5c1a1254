"""The time from an edit in the workbench to its first figure, and to its last, as Chromium sees them.

Needs the extra `dev`, and Chromium on the PATH. The fight is the example's: 4 against 6, in both systems.
"""

import re
import shutil
import statistics
import subprocess
import sys
import tempfile

from playwright.sync_api import Page, sync_playwright

EDITS = 20
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# From the key or click, through `stale`, to the frames that show the first and the final figures.
STOPWATCH = """() => {
    const panel = document.querySelector(".figures");
    window.timed = new Promise(resolve => {
        let start, wasStale, first;
        for (const event of ["click", "input"])
            addEventListener(event, () => start ??= performance.now(), {capture: true, once: true});
        const watcher = new MutationObserver(() => {
            const state = panel.dataset.state;
            wasStale ||= state === "stale";
            if (!wasStale || state === "stale") return;
            requestAnimationFrame(() => {
                first ??= performance.now() - start;
                if (state === "final") resolve([first, performance.now() - start]);
            });
            if (state === "final") watcher.disconnect();
        });
        watcher.observe(panel, {attributeFilter: ["data-state"]});
    });
}"""


def measure(page: Page, name: str, edit) -> None:
    times = []
    for turn in range(EDITS):
        page.wait_for_selector(".figures[data-state=final]")
        page.evaluate(STOPWATCH)
        edit(turn % 2)
        times.append(page.evaluate("timed"))
    first, final = ([milliseconds / 1000 for milliseconds in each] for each in zip(*times, strict=True))
    print(
        f"{name}: first figure in {statistics.median(first):.2f} s (median of {EDITS}; "
        f"at worst {max(first):.2f} s), final in {statistics.median(final):.2f} s"
    )


def main() -> None:
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        command = [sys.executable, "-m", "sim", "web", folder, "--no-browser", "--lang", "en"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                page = playwright.chromium.launch(executable_path=chromium, args=QUIET).new_page()
                page.set_default_timeout(120_000)
                page.goto(re.search(r"http\S+", server.stdout.readline())[0])
                buttons = [
                    page.get_by_label(name, exact=True) for name in ("One more Raider", "One Raider fewer")
                ]
                measure(page, "a click on a count", lambda back: buttons[back].click())
                page.get_by_role("button", name="Aldric", exact=True).click()
                hit_points = page.get_by_label("HP", exact=True)
                hit_points.wait_for()
                measure(page, "a stat typed", lambda back: hit_points.fill(str(23 - back)))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
