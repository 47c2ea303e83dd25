"""Imports run one way, and quick commands load nothing slow."""

import ast
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# Each stage may import these, and whatever they may.
STANDS_ON = {
    "base": [],
    "rules": ["base"],
    "adventure": ["rules"],
    "packs": ["rulesets"],
    "rulesets": ["adventure"],
    "odds": ["rulesets"],
    "art": ["adventure"],
    "importing": ["adventure"],
    "press": ["odds", "art"],
    "roll": ["packs", "rulesets"],
    "studio": ["api"],
    "api": ["press", "roll", "importing"],
    "cli": ["studio", "api"],
}
STAGES = sorted(
    path.stem
    for path in (ROOT / "generator").iterdir()
    if not path.name.startswith((".", "_", "py."))
)


def allowed(stage):
    return {stage}.union(*map(allowed, STANDS_ON[stage]))


def stages_imported(path):
    """Also those imported inside functions."""
    package = ".".join(path.relative_to(ROOT).parent.parts)
    names = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names += [f"{module}.{alias.name}" for alias in node.names]
    return {name.split(".")[1] for name in names if name.startswith("generator.")} & set(STAGES)


@pytest.mark.parametrize("stage", STAGES)
def test_imports_run_one_way(stage):
    files = [*ROOT.glob(f"generator/{stage}/**/*.py"), *ROOT.glob(f"generator/{stage}.py")]
    found = {str(path.relative_to(ROOT)): stages_imported(path) for path in files}
    assert found
    assert {name: wrong for name in found if (wrong := found[name] - allowed(stage))} == {}


def loaded_by(*words):
    code = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr));"
        "from generator.cli import main; main()"
    )
    command = [sys.executable, "-c", code, *words]
    return set(
        subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stderr.decode().split()
    )


@pytest.mark.parametrize(
    ("command", "needs"), [("--help", set()), ("roll", set()), ("party", {"jinja2"})]
)
def test_quick_commands_load_nothing_slow(command, needs):
    slow = {"weasyprint", "jinja2", "shapely", "PIL", "pikepdf", "flask", "generator.art"}
    assert loaded_by(command) & slow == needs


def test_the_library_check_needs_nothing_installed():
    code = "import generator.press.weasy.libraries"
    subprocess.run([sys.executable, "-S", "-E", "-c", code], cwd=ROOT, check=True)
