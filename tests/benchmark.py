"""Times Delvepress, as whole processes, beside its first release and beside Chromium.

    .venv/bin/python -m tests.benchmark [PART...] [--quick | --full]

It installs Playwright and Debian's Chromium if they are missing. Run it on an idle machine.
"""

import argparse
import copy
import json
import os
import platform
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple
from urllib.request import Request, urlopen

import yaml

from tests.measuring import ROOT, delvepress, install, measured, megabytes, seconds, start, unpacked

FIRST_RELEASE = "df98d74"
CHROMIUM = """
import pathlib, shutil, sys
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    browser = playwright.chromium.launch(
        executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
        args=["--disable-background-networking"],
    )
    page = browser.new_page()
    for path in sorted(pathlib.Path(sys.argv[1]).glob("*.html")):
        page.goto(path.as_uri())
        if page.query_selector("script"):
            page.wait_for_selector("html[data-fitted]", state="attached")
        page.pdf(path=path.with_suffix(".pdf"), prefer_css_page_size=True, print_background=True,
                 tagged=path.stem == "zine", outline=path.stem == "zine")
    browser.close()
"""


class Sizes(NamedTuple):
    """How much to do. The last four are the smaller of the two sizes that `scale` compares."""

    runs: int
    reprints: int
    rooms: int
    npcs: int
    rows: int
    games: int


QUICK, USUAL, FULL = (
    Sizes(1, 3, 3, 3, 30, 0),
    Sizes(5, 25, 8, 10, 200, 1),
    Sizes(9, 100, 20, 50, 1000, 2),
)


def show(what, figure):
    print(f"| {what} | {figure} |", flush=True)


def rolled(folder, seed, *options, tree=ROOT):
    path = folder / f"{tree.name}-{seed}" / "adventure.yaml"
    seconds(
        delvepress("roll", "--seed", seed, "--paper", "a4", "-o", path, "--force", *options), tree
    )
    return path


def kit(folder, sizes):
    release, times = unpacked(FIRST_RELEASE, folder / "release"), []
    for seed in range(1, sizes.runs + 1):
        path, pages = rolled(folder, seed), folder / f"html-{seed}"
        old = rolled(folder, seed, tree=release)
        seconds(delvepress("render", path, "--format", "html", "-o", pages))
        times.append(
            (
                seconds(delvepress("render", path)),
                seconds(delvepress("render", old), release),
                seconds(delvepress("render", old, "-o", folder / f"again-{seed}")),
                seconds([sys.executable, "-c", CHROMIUM, pages]),
            )
        )
    ours, released, again, chromium = map(statistics.median, zip(*times, strict=True))
    show("A cold kit", f"{ours:.1f} s")
    show("Against the first release", f"{ours / released:.2f}x its {released:.1f} s")
    show("The same, both printing that release's adventure", f"{again / released:.2f}x")
    show("Against Chromium alone", f"{ours / chromium:.2f}x its {chromium:.1f} s")
    show("A cold kit's memory", f"{measured(delvepress('render', path))[1]:.0f} MB")


def watch(folder, sizes):
    path = rolled(folder, 1)
    with start(delvepress("render", path, "--watch"), stderr=subprocess.PIPE, text=True) as process:

        def reprint():
            while "Watching" not in (line := process.stderr.readline()):
                if not line:
                    sys.exit("The watch stopped.")

        reprints("under `--watch`", path, process, reprint, sizes)


def studio(folder, sizes):
    path = rolled(folder / "output", 1)
    command = delvepress("studio", "--port", 0, "--no-browser")
    with start(command, cwd=folder, stderr=subprocess.PIPE, text=True) as process:
        address = re.search(r"http://[\d.:]+", process.stderr.readline())[0]

        def ask(route, data=None):
            request = Request(f"{address}/api/{route}", data, {"Content-Type": "application/json"})
            with urlopen(request) as answer:
                return json.load(answer)

        def reprint():
            run = ask(f"adventures/{path.parent.name}/print", b"{}")
            while run["running"]:
                time.sleep(0.1)  # as its page does
                run = ask(f"prints/{run['id']}")
            if not all(product["done"] for product in run["products"]):
                sys.exit("The studio left a product out.")

        reprints("in the studio's Print", path, process, reprint, sizes)


def reprints(where, path, process, reprint, sizes):
    """Edits one room again and again. `reprint` returns when the process has printed the file."""
    head, mark, rooms = path.read_text("utf-8").partition("- id: room-3\n")
    (unedited := path.with_name("unedited.yaml")).write_text(head + mark + rooms, "utf-8")
    render = delvepress("render", unedited, "-o", path.parent / "cold")
    cold, times, memory = [], [], []
    try:
        reprint()
        for number in range(sizes.reprints):
            if number % 10 == 0:  # in turn, as the machine's speed drifts
                cold.append(seconds(render))
            edited = rooms.replace("    text: ", f"    text: Drip {number}. ", 1)
            began = time.perf_counter()
            path.write_text(head + mark + edited, "utf-8")
            reprint()
            times.append(time.perf_counter() - began)
            time.sleep(0.5)  # nobody saves again sooner, and the workers tidy up meanwhile
            memory.append(megabytes(process))
    finally:
        process.terminate()
    again, fifth = statistics.median(times), max(1, sizes.reprints // 5)
    ratio = again / statistics.median(cold)
    show(f"One room edited, {where}", f"{again:.1f} s: {ratio:.2f}x a cold kit")
    early, late = max(memory[fifth : 2 * fifth]), max(memory[-fifth:])
    show(
        f"Memory over {sizes.reprints} such reprints",
        f"{early:.0f} MB in the second fifth, {late:.0f} MB in the last",
    )


def commands(folder, sizes):
    path = rolled(folder, 1)
    timed = (["--help"], ["roll"], ["odds", path], ["check", path])
    # In turn and often, as one slow spell of the machine outlasts several of these.
    rounds = [[seconds(delvepress(*words)) for words in timed] for _ in range(3 * sizes.runs)]
    for words, times in zip(timed, zip(*rounds, strict=True), strict=True):
        spread = f"{min(times):.2f} to {max(times):.2f}"
        show(f"`{words[0]}`", f"{statistics.median(times):.2f} s ({spread})")


def with_rooms(folder, count, joined=False):
    """A kit whose rooms are copies of a rolled one's, each leading to the next or to all the rest."""
    adventure = yaml.safe_load(rolled(folder, 1).read_text("utf-8"))
    *models, finale = adventure["dungeon"]["rooms"]
    rooms = [copy.deepcopy(models[number % len(models)]) for number in range(count - 1)] + [finale]
    for number, room in enumerate(rooms):
        others = range(count) if joined else [number + 1]
        room["id"], room["title"] = f"room-{number + 1}", f"{room['title']} {number}"
        room.pop("cards", None)  # a deck has too few
        room["exits"] = [{"to": f"room-{each + 1}"} for each in others if number != each < count]
    plain = {"delvepress": 2, "title": "Many rooms", "print": {"paper": "a4"}}
    path = folder / f"rooms-{count}-{joined}" / "adventure.yaml"
    path.parent.mkdir()
    path.write_text(yaml.safe_dump(plain | {"dungeon": {"rooms": rooms}}), "utf-8")
    return delvepress("render", path)


def with_npcs(folder, count):
    return delvepress("render", rolled(folder, f"npcs-{count}", "--npcs", count))


def with_rows(folder, count):
    path = folder / f"rows-{count}.txt"
    rows = (
        f"A damp ledger, number {number}, with {'many ' * (number % 7)}blots"
        for number in range(count)
    )
    path.write_text("\n".join(rows), "utf-8")
    return delvepress("tables", path, "--paper", "a4", "-o", path.with_suffix(".pdf"))


def with_games(folder, count):
    games = []
    for number in range(count):
        after = ["--after", games[-1]] if games else []
        games.append(rolled(folder, f"game-{count}-{number}", *after))
        seconds(delvepress("record", games[-1], "--outcome", "won", "--earned", 1))
    return delvepress("book", *games, "-o", folder / f"book-{count}")


def scale(folder, sizes):
    for what, command, count in (
        ("rooms", with_rooms, sizes.rooms),
        ("NPCs", with_npcs, sizes.npcs),
        ("table rows", with_rows, sizes.rows),
        ("games in a book", with_games, sizes.games),
    ):
        if count:
            small, large = (measured(command(folder, each)) for each in (count, 10 * count))
            times, memory = (f"{more / less:.1f}x" for less, more in zip(small, large, strict=True))
            figure = f"{times} the time ({large[0]:.0f} s), {memory} the memory ({large[1]:.0f} MB)"
            show(f"Ten times the {what}, {count} to {10 * count}", figure)


def joined(folder, sizes):
    taken, memory = measured(with_rooms(folder, 45, joined=True))  # just under the limit
    show("45 rooms, each with an exit to every other", f"{taken:.0f} s, {memory:.0f} MB")


def many(folder, sizes):
    show("`roll --count 1000`", f"{seconds(delvepress('roll', '--count', 1000)):.1f} s")
    taken, memory = measured(delvepress("kit", "--seed", 1, "--count", 20, "-o", folder / "kits"))
    show("`kit --count 20`", f"{taken:.0f} s, {memory:.0f} MB")


def main():
    usual = [kit, watch, studio, commands, scale]
    parts = {part.__name__: part for part in (*usual, joined, many)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--quick", action="store_true", help="one run of each, and small sizes")
    parser.add_argument("--full", action="store_true", help="every part, at the stated limits")
    asked = parser.parse_args()
    if unknown := set(asked.parts) - set(parts):
        parser.error(f"no part named {', '.join(sorted(unknown))}")
    install()
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| Work | Measured |\n|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for part in [parts[name] for name in asked.parts] or (
            parts.values() if asked.full else usual
        ):
            part(Path(folder), FULL if asked.full else QUICK if asked.quick else USUAL)


if __name__ == "__main__":
    main()
