"""Times Delvepress, as whole processes, beside the last release and beside Chromium.

    .venv/bin/python -m tests.benchmark [PART...] [--quick | --full] [--cpu]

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

from tests import measuring
from tests.measuring import ROOT, delvepress, install, measured, megabytes, seconds, start, unpacked

RELEASE = "dccdc61"
EIGHT_FILES = "keeper,party,cards,rules,one-page,zine,zine-booklet,mini-zine"
TONIGHT = "--only", "tonight", "--paper", "a4"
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
    Sizes(1, 3, 3, 2, 30, 1),
    Sizes(4, 10, 8, 10, 200, 1),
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


def from_python(call):
    return [sys.executable, "-c", f"import delvepress; delvepress.{call}"]


def kit(folder, sizes):
    """Runs each way of printing in turn, on one seed after another."""
    release, rounds = unpacked(RELEASE, folder / "release"), []
    for tree in (release, ROOT):  # each compiles its templates once
        seconds(delvepress("render", rolled(folder, 0, tree=tree), "--format", "html"), tree)
    for seed in range(1, sizes.runs + 1):
        path, old = rolled(folder, seed), rolled(folder, seed, tree=release)
        home = path.parent
        eight = "render", path, "--only", EIGHT_FILES
        seconds(delvepress(*eight, "--format", "html", "-o", home / "ready"))
        commands = {
            "kit": delvepress("render", path),
            "eight": delvepress(*eight, "-o", home / "eight"),
            "chromium": [sys.executable, "-c", CHROMIUM, home / "ready"],
            "tonight": delvepress("kit", "--seed", seed, *TONIGHT, "-o", home / "new"),
            "--format html": delvepress("render", path, "--format", "html", "-o", home / "html"),
            "--format png": delvepress("render", path, "--format", "png", "-o", home / "png"),
            "export itch": delvepress("export", path, "itch"),
            "delvepress.render": from_python(f"render({str(path)!r}, {str(home / 'api')!r})"),
        }
        times = {"release": seconds(delvepress("render", old), release)}
        rounds.append(times | {name: seconds(command) for name, command in commands.items()})
    taken = {name: statistics.median(times[name] for times in rounds) for name in rounds[0]}

    def against(name, other):
        return f"{taken[name] / taken[other]:.2f}x its {taken[other]:.1f} s"

    show("A whole kit", f"{taken['kit']:.1f} s, {measured(commands['kit'])[1]:.0f} MB")
    show("The eight files, against Chromium alone", against("eight", "chromium"))
    show(f"The same, against {RELEASE}", against("eight", "release"))
    show(f"`kit --only tonight`, against {RELEASE}'s kit", against("tonight", "release"))
    for name in ("--format html", "--format png", "export itch", "delvepress.render"):
        show(f"`{name}`", f"{taken[name]:.1f} s: {taken[name] / taken['kit']:.2f}x a kit")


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


def reroll(folder, sizes):
    from tests.studio import timing  # it needs Playwright, which `install` brings

    for length, action, taken in timing.timings(["standard"], ["Reroll unlocked"], sizes.reprints):
        show(f"The studio: {action}, {length}", f"{statistics.median(taken) / 1000:.2f} s")


def reprints(where, path, process, reprint, sizes):
    """Edits one room again and again. `reprint` returns when the process has printed the file."""
    head, mark, rooms = path.read_text("utf-8").partition("- id: room-3\n")
    (unedited := path.with_name("unedited.yaml")).write_text(head + mark + rooms, "utf-8")
    render = delvepress("render", unedited, "-o", path.parent / "cold")
    cold, times, memory = [], [], []
    try:
        reprint()
        for number in range(sizes.reprints):
            if number % 5 == 0:  # in turn, as the machine's speed drifts
                cold.append(seconds(render))
            edited = re.sub(r"\n    text: ['\"]?", rf"\g<0>Drip {number}. ", rooms, count=1)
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
    show(f"One room edited, {where}", f"{again:.1f} s: {ratio:.2f}x a kit")
    early, late = max(memory[fifth : 2 * fifth]), max(memory[-fifth:])
    show(
        f"Memory over {sizes.reprints} such reprints",
        f"{early:.0f} MB in the second fifth, {late:.0f} MB in the last",
    )


def commands(folder, sizes):
    path = rolled(folder, 1)
    rooms = (
        f"## {n}. Cellar {n}\n\n> {'Water drips on the **old** barrels. ' * 4}\n\n"
        f"{'Something has been at the cheese. ' * 6}\n\nExits: {n % 100 + 1}\n"
        for n in range(1, 101)
    )
    (notes := folder / "notes.md").write_text("\n".join(["# A Hundred Cellars\n", *rooms]), "utf-8")
    timed = {
        "--help": delvepress("--help"),
        "roll": delvepress("roll"),
        "odds": delvepress("odds", path),
        "check": delvepress("check", path),
        "import": delvepress("import", notes, "-o", folder / "imported", "--force"),
        "delvepress.roll": from_python("roll()"),
        "delvepress.odds": from_python(f"odds({str(path)!r})"),
    }
    # In turn and often, as one slow spell of the machine outlasts several of these.
    rounds = [list(map(seconds, timed.values())) for _ in range(2 * sizes.runs)]
    for name, times in zip(timed, zip(*rounds, strict=True), strict=True):
        spread = f"{min(times):.2f} to {max(times):.2f}"
        show(f"`{name}`", f"{statistics.median(times):.2f} s ({spread})")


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
    plain = {"title": "Many rooms", "print": {"paper": "a4"}}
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
    usual = [kit, watch, studio, reroll, commands, scale]
    parts = {part.__name__: part for part in (*usual, joined, many)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--quick", action="store_true", help="few runs, and small sizes")
    parser.add_argument("--full", action="store_true", help="every part, at the stated limits")
    parser.add_argument(
        "--cpu",
        action="store_true",
        help="count processor time, for a busy machine; not for Chromium, watch, studio or reroll",
    )
    asked = parser.parse_args()
    if asked.cpu:
        measuring.clock = measuring.processor_seconds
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
