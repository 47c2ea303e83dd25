"""Several runs at once, and runs that are killed."""

import subprocess
import sys
from pathlib import Path

import pytest

from generator.adventure import file
from generator.base.files import write_files
from tests.support import call

ROOT = Path(__file__).parents[2]
# Each waits between comparing the file and replacing it, which is where a change was lost.
SLOW_REROLL = """
import sys, time
from generator.adventure import saving
from generator.cli import main
backup_for = saving.backup_for
saving.backup_for = lambda *given: time.sleep(1) or backup_for(*given)
main()
"""
SIGNALLED_WRITE = """
import os, sys
from generator.cli import main
number = int(sys.argv.pop())
replace = os.replace
def signalled(source, target):
    if str(source).endswith(".new"):
        os.kill(os.getpid(), number)
    replace(source, target)
os.replace = signalled
main()
"""


def started(code, *words):
    command = [sys.executable, "-c", code, *map(str, words)]
    return subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE)


def test_two_rerolls_at_once_lose_nothing(tmp_path):
    path = tmp_path / file.NAME
    call("roll", "--seed", "1", "-o", path)
    before = file.load(path).npcs
    runs = [started(SLOW_REROLL, "reroll", path, f"npc-{n}.name", "--seed", n) for n in (1, 2)]
    succeeded = [run.wait() == 0 for run in runs]
    after = file.load(path).npcs
    assert any(succeeded)
    assert [after[n].name != before[n].name for n in (0, 1)] == succeeded


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals")
@pytest.mark.parametrize(("number", "littered"), [(15, False), (9, True)], ids=["TERM", "KILL"])
def test_a_killed_run_leaves_nothing_after_the_next(number, littered, tmp_path):
    path = tmp_path / file.NAME
    path.write_text("earlier")
    assert started(SIGNALLED_WRITE, "roll", "--seed", 1, "-o", path, "--force", number).wait()
    assert path.read_text() == "earlier"
    assert (len(list(tmp_path.iterdir())) > 1) == littered
    write_files({tmp_path / "next": b""})
    assert sorted(each.name for each in tmp_path.iterdir()) == [file.NAME, "next"]


def test_ctrl_c_while_importing_prints_no_traceback():
    code = (
        "import sys\n"
        "class Interrupt:\n"
        "    def find_spec(self, name, *rest):\n"
        "        if name == 'click': raise KeyboardInterrupt\n"
        "sys.meta_path.insert(0, Interrupt())\n"
        "from generator.__main__ import main; main()"
    )
    run = started(code, "roll")
    assert (run.communicate()[1], run.returncode) == (b"", 130)


def test_ctrl_c_that_a_library_turns_into_an_import_error_prints_no_traceback():
    code = (
        "import signal, sys\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "class Interrupt:\n"
        "    def find_spec(self, name, *rest):\n"
        "        try: name == 'yaml' and signal.raise_signal(signal.SIGINT)\n"
        "        except KeyboardInterrupt: raise ImportError(name) from None\n"
        "sys.meta_path.insert(0, Interrupt())\n"
        "from generator.__main__ import main; main()"
    )
    run = started(code, "roll")
    assert (run.communicate()[1], run.returncode) == (b"", 1)
