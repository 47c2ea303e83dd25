"""What many tests share."""

import os

from click.testing import CliRunner

from generator.adventure.recipe import Recipe
from generator.cli import delvepress
from generator.roll.adventure import roll_adventure

PRODUCTS = (
    "tonight",
    "keeper",
    "party",
    "cards",
    "rules",
    "handouts",
    "one-page",
    "zine",
    "zine-booklet",
    "mini-zine",
)


def sweep(quick, full):
    """How many cases to try. DELVEPRESS_SWEEP=full runs the long sweeps."""
    return full if os.environ.get("DELVEPRESS_SWEEP") == "full" else quick


def rolled(seed="test", **keys):
    return roll_adventure(Recipe(seed=str(seed), **keys))


def print_kit(adventure, folder, printing=None, *how, **named):
    from generator.press.job import Job  # slow to import
    from generator.press.kit import print_job

    return print_job(Job(adventure, folder, printing), *how, **named)


def map_aspect(adventure):
    from generator.art.maps.sites import design_of  # slow to import

    design = design_of(adventure)
    return design.width / design.height


def call(*words):
    """Run the command in this process. A bug is raised, never swallowed."""
    return CliRunner().invoke(delvepress, [str(word) for word in words], catch_exceptions=False)
