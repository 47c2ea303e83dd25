import gc
import shutil
from itertools import count

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Look for garbage as seldom as the command does, and never among the tests' own modules."""
    gc.set_threshold(200_000)
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def own_settings(tmp_path_factory):
    """Tests neither read the user's settings nor depend on their locale's paper."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DELVEPRESS_SETTINGS", str(tmp_path_factory.mktemp("settings")))
        patch.setenv("DELVEPRESS_WORKERS", "1")  # forking a process that has used Pango is unsafe
        patch.setenv("DELVEPRESS_BROWSER", "none")  # so that hiding Pango leaves no way to a PDF
        patch.setenv("LC_ALL", "C.UTF-8")
        yield


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "These tests need Chromium on PATH. `./run test` offers to install it."
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(autouse=True)
def seeded(request, monkeypatch):
    """A roll or reroll that names no seed, as the studio's do, still repeats from run to run."""
    draws = (f"{request.node.nodeid} {number}" for number in count())
    monkeypatch.setattr("generator.roll.resolved_recipe.entropy", draws.__next__)
