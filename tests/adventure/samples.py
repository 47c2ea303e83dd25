"""Adventures as people write them."""

from difflib import ndiff
from pathlib import Path

from generator.adventure import file
from generator.base.errors import Source

MINIMAL = """\
title: The Cellar
dungeon:
  rooms:
    - title: The Puddle
      hazard: drowning
      difficulty: easy
      text: It is deeper than it looks.
    - title: The Stairs
      hazard: falling
      difficulty: difficult
      text: There are fewer than you think.
"""

UNTIDY = """\
# My game, for Tuesday
Title: 'Café Déluge'   # working title
x-cook: &cook {role: Cook, hp: 2}
NPCs:
    -   Name: Odo   # after the cat
        Want: >
            A quiet life,
            and soup.

        HP: "5"
    -   {name: Pike, role: Warden}
    -
        name: Nan
        secret: |-  # do not read out
            She is # the cat
party:
  characters:
  - name: Tansy
    armor: 1
    gear: Rope
dungeon:
  rooms:
    # the warm-up
    - title: The Puddle
      hazard: Drowning
      difficulty: easy
      monsters: [A blob]
      text: A blob guards it. Mind the blob.
      image: puddle.png
      x-note: bring a towel
        # really
    - {title: The Stairs, hazard: falling, difficulty: easy}  # short

    # the end
    - title: The Sea
      hazard: drowning
      difficulty: awesome
      treasures:
        - A cork   # from game one
      rumor: It is wet."""


def source(text):
    return Source("adventure.yaml", text)


def read(text):
    return file.parse(source(text), Path())


def changes(old, new):
    """The lines taken out, and the lines put in."""
    lines = list(ndiff(old.split("\n"), new.split("\n")))
    return tuple([line[2:] for line in lines if line[0] == sign] for sign in "-+")
