"""Times the studio, from a click to the frame that shows it: python -m tests.studio.timing"""

import re
import shutil
import subprocess
import sys
import tempfile
from statistics import median

from playwright.sync_api import sync_playwright

from tests.measuring import delvepress, start

TIMES = 12
# Until a frame shows the change, with the pictures of the new cards in view.
TIMED = """async (act) => {
  const old = new Set(document.querySelectorAll(".card"));
  const shown = new Promise((done) =>
    new MutationObserver(done).observe(document.querySelector("#status"), {childList: true}));
  const start = performance.now();
  if (act.matches("textarea")) act.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter"}));
  else act.click();
  await shown;
  const inView = (box) => box.bottom > 0 && box.top < innerHeight;
  const fresh = [...document.querySelectorAll(".card")]
    .filter((card) => !old.has(card) && inView(card.getBoundingClientRect()));
  const images = fresh.flatMap((card) => [...card.shadowRoot.querySelectorAll("img")]);
  await Promise.all(images.map((image) => image.decode()));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""
EDIT = "Edit a room's text"
BUTTONS = ("Reroll room 3", "Undo", "Lock room 2", "Move room 3 later", "Reroll unlocked")


def milliseconds(page, action, number):
    assert page.locator("#faults").is_hidden(), page.inner_text("#faults")
    page.wait_for_selector('#overview[aria-busy="false"]', timeout=120_000)
    if action == EDIT:
        (control := page.get_by_label("Read aloud", exact=True)).fill(f"Eel {number}.")
    else:
        control = page.get_by_role("button", name=action, exact=True)
        control.scroll_into_view_if_needed()
    return control.evaluate(TIMED)


def timings(lengths, actions, times):
    """Yields each length of game and action, with the milliseconds that each try took."""
    command = delvepress("studio", "--port", 0, "--no-browser")
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        studio = start(command, cwd=home, stderr=subprocess.PIPE, text=True)
        try:
            address = re.search(r"http://[\d.:]+", studio.stderr.readline())[0]
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            for length in lengths:
                page = browser.new_page(viewport={"width": 1440, "height": 900})
                recipe = {"seed": "a", "length": length}
                made = page.request.post(f"{address}/api/adventures", data=recipe)
                page.goto(address + made.json()["address"])
                page.get_by_label("Edit room 1", exact=True).click()
                for action in actions:
                    yield length, action, [milliseconds(page, action, n) for n in range(times)]
        finally:
            studio.terminate()
            studio.wait()


if __name__ == "__main__":
    for length, action, taken in timings(
        sys.argv[1:] or ["standard", "epic"], [EDIT, *BUTTONS], TIMES
    ):
        print(f"{length:<9}{action:<20}median {median(taken):4.0f} ms, worst {max(taken):4.0f} ms")
