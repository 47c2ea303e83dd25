"""Runs commands for the benchmark, and measures their time and memory."""

import compileall
import os
import runpy
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
clock = time.perf_counter  # or `processor_seconds`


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


def unpacked(commit, folder):
    """That commit's tree, ready to run with this Python."""
    archive = folder.with_suffix(".zip")
    subprocess.run(["git", "archive", "-o", archive, commit], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, folder)
    compileall.compile_dir(folder / "generator", quiet=1)
    return folder


def delvepress(*words):
    return [sys.executable, "-m", "generator", *map(str, words)]


def start(command, tree=ROOT, **how):
    usual = {"cwd": tree, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    environment = os.environ | {"PYTHONPATH": str(tree)}
    return subprocess.Popen(command, env=environment, **(usual | how))


def seconds(command, tree=ROOT):
    began = clock()
    if start(command, tree).wait():
        sys.exit(f"Failed: {command}")
    return clock() - began


def processor_seconds():
    """What all the commands that have ended, and their workers, have used."""
    times = os.times()
    return times.children_user + times.children_system


def megabytes(process):
    """What it and its children hold, counting shared memory once."""
    import psutil

    with suppress(psutil.Error):  # one of them has just ended
        parent = psutil.Process(process.pid)
        sizes = [each.memory_full_info() for each in (parent, *parent.children(recursive=True))]
        return sum(getattr(size, "pss", size.uss) for size in sizes) / 1e6
    return 0


def measured(command):
    """Its seconds and its peak megabytes. Looking at the memory slows it a little."""
    began, process, peak = clock(), start(command), 0
    while process.poll() is None:
        peak = max(peak, megabytes(process))
        time.sleep(0.1)
    if process.returncode:
        sys.exit(f"Failed: {command}")
    return clock() - began, peak
