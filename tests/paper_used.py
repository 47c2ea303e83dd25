"""Counts the sides, words and ink that tonight's game takes, beside an earlier tree's four files.

    .venv/bin/python -m tests.paper_used EARLIER_TREE OUTPUT_FOLDER [--kits 30]

Ink is the darkness of every page in grey, summed, as a share of one solid black page.
"""

import argparse
import statistics
import subprocess
import sys
from pathlib import Path

import numpy
import pypdfium2

ROOT = Path(__file__).parents[1]
THEMES = ("whale", "tower", "bathhouse", "fair", "cathedral", "brewery")
EARLIER = ("keeper", "party", "cards", "rules")
USED = ("sides", "words", "ink")


def printed(tree, folder, number, paper, products):
    """Return the products' PDFs for a standard game of four. Those already in `folder` are used."""
    paths = [folder / f"{name}.pdf" for name in products]
    if not all(path.exists() for path in paths):
        options = f"--seed {number} --players 4 --theme {THEMES[number % 6]} --paper {paper}"
        command = [sys.executable, "-m", "generator", "kit", *options.split()]
        command += ["--only", ",".join(products), "-o", str(folder)]
        subprocess.run(command, cwd=tree, check=True, stdout=subprocess.DEVNULL)
    return [pypdfium2.PdfDocument(path) for path in paths]


def used(documents):
    """Return their sides, words and ink."""
    pages = [page for document in documents for page in document]
    words = sum(len(page.get_textpage().get_text_range().split()) for page in pages)
    greys = (numpy.asarray(page.render(scale=100 / 72).to_pil().convert("L")) for page in pages)
    return len(pages), words, sum(1 - grey.mean() / 255 for grey in greys)


def summary(values):
    return f"{statistics.mean(values):.5g} ({min(values):.5g} to {max(values):.5g})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("earlier", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--kits", type=int, default=30)
    given = parser.parse_args()
    for paper in ("a4", "letter"):
        rows = []
        for number in range(given.kits):
            before, now = (given.output.resolve() / each / f"{paper}-{number}" for each in "ab")
            then = used(printed(given.earlier, before, number, paper, EARLIER))
            tonight, keeper = printed(ROOT, now, number, paper, ("tonight", "keeper"))
            sides, words, ink = used([tonight])
            rows.append((*then, sides, words, ink, len(keeper), ink / then[2]))
        names = [f"{when} {what}" for when in ("earlier", "tonight") for what in USED]
        columns = zip(*rows, strict=True)
        for name, values in zip([*names, "keeper sides", "ink ratio"], columns, strict=True):
            print(f"{paper:7}{name:15}{summary([round(each, 2) for each in values])}", flush=True)


if __name__ == "__main__":
    main()
