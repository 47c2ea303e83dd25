"""Times the studio, from a click to the frame that shows it: python -m tests.studio.timing"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from statistics import median

from playwright.sync_api import sync_playwright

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
BUTTONS = ("Reroll room 3", "Undo", "Lock room 2", "Move room 3 later", "Reroll unlocked")


def measure(page, address, length):
    made = page.request.post(f"{address}/api/adventures", data={"seed": "a", "length": length})
    page.goto(address + made.json()["address"])
    page.get_by_label("Edit room 1", exact=True).click()
    for name in "Edit a room's text", *BUTTONS:
        taken = []
        for number in range(TIMES):
            assert page.locator("#faults").is_hidden(), page.inner_text("#faults")
            page.wait_for_selector('#overview[aria-busy="false"]', timeout=120_000)
            if name in BUTTONS:
                control = page.get_by_role("button", name=name, exact=True)
                control.scroll_into_view_if_needed()
            else:
                (control := page.get_by_label("Read aloud", exact=True)).fill(f"Eel {number}.")
            taken.append(control.evaluate(TIMED))
        print(f"{length:<9}{name:<20}median {median(taken):4.0f} ms, worst {max(taken):4.0f} ms")


if __name__ == "__main__":
    command = [sys.executable, "-m", "generator", "studio", "--port", "0", "--no-browser"]
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        studio = subprocess.Popen(command, cwd=home, stderr=subprocess.PIPE, text=True)
        try:
            print("load average", *(f"{load:.1f}" for load in os.getloadavg()))
            address = re.search(r"http://[\d.:]+", studio.stderr.readline())[0]
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            for length in sys.argv[1:] or ("standard", "epic"):
                measure(browser.new_page(viewport={"width": 1440, "height": 900}), address, length)
        finally:
            studio.terminate()
            studio.wait()
