"""Times Delvepress, as whole processes, beside the browser's route to the same pages.

    .venv/bin/python -m tests.benchmark [kit shares watch quick rolls convention scale] [--runs 5]

It installs Playwright and Debian's Chromium if they are missing. Run it on an idle machine.
"""

import argparse
import compileall
import os
import platform
import runpy
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DELVEPRESS = [sys.executable, "-m", "generator"]
BROWSER = """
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
        page.pdf(path=path.with_suffix(".pdf"), prefer_css_page_size=True, print_background=True,
                 tagged=path.stem == "zine", outline=path.stem == "zine")
    browser.close()
"""
SHARES = """
import pathlib, sys, time
from generator.adventure import file
from generator.base.errors import Source
from generator.press import kit, pictures

path, spent = pathlib.Path(sys.argv[1]), {"art": 0, "odds": 0}
adventure = file.parse(Source(str(path), path.read_text("utf-8")), path.parent)

def timed(share, work):
    def call(*arguments):
        began = time.perf_counter()
        result = work(*arguments)
        spent[share] += time.perf_counter() - began
        return result
    return call

def odds():
    from generator.odds import forecast
    forecast(adventure)

timed("odds", odds)()
pictures.remembered = timed("art", pictures.remembered)
kit.print_kit(adventure, path.parent)
print(*spent.values())
"""


def install():
    compileall.compile_dir(ROOT / "generator", quiet=1)  # as an install does
    if missing := [name for name in ("playwright", "psutil") if not find_spec(name)]:
        subprocess.run([sys.executable, "-m", "pip", "install", "-q", *missing], check=True)
    if _no_browser():
        runpy.run_path(str(ROOT / "run"))["offer"]("The benchmark needs Chromium.", "chromium")
    if _no_browser():
        sys.exit("The benchmark needs Chromium on PATH.")


def _no_browser():
    return not (shutil.which("chromium") or shutil.which("chromium-browser"))


def start(command, **how):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    return subprocess.Popen(list(map(str, command)), cwd=ROOT, **(quiet | how))


def seconds(*commands):
    began = time.perf_counter()
    for command in commands:
        if start(command).wait():
            sys.exit(f"Failed: {command}")
    return time.perf_counter() - began


def megabytes(command):
    """The peak of all its processes together, counting shared memory once. Not timed: it is slow."""
    import psutil

    process, peak = start(command), 0
    parent = psutil.Process(process.pid)
    while process.poll() is None:
        try:
            sizes = [each.memory_full_info() for each in (parent, *parent.children(recursive=True))]
            peak = max(peak, sum(getattr(size, "pss", size.uss) for size in sizes))
        except psutil.Error:
            continue
        time.sleep(0.05)
    return peak / 1e6


def adventure(folder, name, *options):
    path = folder / name / "adventure.yaml"
    seconds([*DELVEPRESS, "roll", "--seed", name, "--paper", "a4", "-o", path, "--force", *options])
    return path


def render(path, *options):
    return [*DELVEPRESS, "render", path, *options]


def show(what, figure):
    print(f"| {what} | {figure} |", flush=True)


def kit(folder, runs):
    ours, theirs = [], []
    for run in range(runs):
        path = adventure(folder, f"kit-{run}")
        pages = path.parent / "browser"
        ours.append(seconds(render(path)))
        theirs.append(
            seconds(
                render(path, "--format", "html", "-o", pages),
                [sys.executable, "-c", BROWSER, pages],
            )
        )
    ours, theirs = statistics.median(ours), statistics.median(theirs)
    show(
        "A full kit, cold",
        f"{ours:.1f} s; the browser's route {theirs:.1f} s: {ours / theirs:.2f}x",
    )
    show("Its memory", f"{megabytes(render(path)):.0f} MB")
    table = render(path, "--only", "keeper,party,cards,rules")
    taken = statistics.median(seconds(table) for _ in range(runs))
    show("Keeper's pages, party, cards and rules only", f"{taken:.1f} s, {megabytes(table):.0f} MB")


def shares(folder, runs):
    def spent(run):
        command = [sys.executable, "-c", SHARES, adventure(folder, f"kit-{run}")]
        return map(float, subprocess.check_output(command, cwd=ROOT).split())

    art, odds = map(statistics.median, zip(*map(spent, range(runs)), strict=True))
    show("Drawing all its art", f"{art:.2f} s")
    show("Its odds, with loading NumPy", f"{odds:.2f} s")


def watch(folder, runs):
    path = adventure(folder, "watch")
    cold = statistics.median(seconds(render(path)) for _ in range(3))
    process = start(render(path, "--watch"), stderr=subprocess.PIPE, text=True)

    def printed():
        while "Watching" not in (line := process.stderr.readline()):
            if not line:
                sys.exit("The watch stopped.")

    printed()
    times = []
    for run in range(runs):
        head, mark, rooms = path.read_text().partition("- id: room-3\n")
        began = time.perf_counter()
        path.write_text(head + mark + rooms.replace("    text: ", f"    text: Drip {run}. ", 1))
        printed()
        times.append(time.perf_counter() - began)
    process.terminate()
    again = statistics.median(times)
    show(
        "Reprint after editing a room, under `--watch`",
        f"{again:.1f} s: {again / cold:.2f}x the cold time",
    )


def quick(folder, runs):
    for words in (["--help"], ["roll"]):
        taken = statistics.median(seconds([*DELVEPRESS, *words]) for _ in range(3 * runs))
        show(f"`{words[0]}`", f"{taken:.2f} s")


def rolls(folder, runs):
    show("`roll --count 1000`", f"{seconds([*DELVEPRESS, 'roll', '--count', 1000]):.1f} s")


def convention(folder, runs):
    def kits(seed, count):
        return [
            *DELVEPRESS,
            "kit",
            "--seed",
            seed,
            "--count",
            count,
            "-o",
            folder / f"{seed}-{count}",
        ]

    singly = seconds(*(kits(seed, 1) for seed in range(10)))  # half before and half after
    together = seconds(kits("all", 20))
    singly += seconds(*(kits(seed, 1) for seed in range(10, 20)))
    show(
        "`kit --count 20`", f"{together:.0f} s: {together / singly:.2f}x the time of 20 single kits"
    )
    show(
        "Its memory",
        f"{megabytes(kits('few', 10)):.0f} MB for 10 kits, {megabytes(kits('many', 20)):.0f} MB for 20",
    )


def scale(folder, runs):
    few, many = (
        adventure(folder, "scale", "--npcs", n).rename(folder / f"{n}.yaml") for n in (50, 500)
    )
    for what, options in (
        ("NPCs (50 to 500), full kit", ()),
        ("NPCs, cards only", ("--only", "cards")),
    ):
        small, large = seconds(render(few, *options)), seconds(render(many, *options))
        show(f"Ten times the {what}", f"{small:.1f} s to {large:.1f} s: {large / small:.1f}x")


def main():
    parts = {part.__name__: part for part in (kit, shares, watch, quick, rolls, convention, scale)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--runs", type=int, default=5)
    asked = parser.parse_args()
    if unknown := set(asked.parts) - set(parts):
        parser.error(f"no part named {', '.join(sorted(unknown))}")
    install()
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| Work | Measured |\n|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name in asked.parts or parts:
            parts[name](Path(folder), asked.runs)


if __name__ == "__main__":
    main()
