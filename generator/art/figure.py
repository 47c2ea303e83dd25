"""The hapless adventurer: about 25 units tall, drawn about the belt."""

from ..adventure.theme_art.model import Pose
from .inking import InkStyle, ink
from .pen import Pen, trace
from .plates import plates

FIGURE = plates("figure")
FEET = 11  # below the belt, when standing


def adventurer(pen: Pen, pose: Pose, shamed: bool = False, victim: bool = True) -> None:
    """Draw a victim, who wears red and is screaming, or a bystander, who is merely concerned."""
    joints, style = trace(FIGURE["poses"][pose]), InkStyle(pen.chance)
    limbs = [[root, *joints[2 * i : 2 * i + 2]] for i, root in enumerate(trace(FIGURE["roots"]))]
    pen.strokes(limbs, 3, "paper")  # a halo, to stand clear of whatever is behind
    pen.strokes(limbs, 1.45)
    pen.strokes([[(x, y), (x + 1.9, y + 0.2)] for x, y in (joints[5], joints[7])], 2.2)
    for x, y in (joints[1], joints[3]):
        pen.dot(x, y, 1.5)
        pen.dot(x, y, 0.85, "paper")
    ink(pen, FIGURE["tunics"]["victim" if victim else "bystander"], style)
    mouth = FIGURE["scream" if victim and pose != "slump" else "frown"]
    hat = FIGURE["dunce"] if shamed else pen.chance.pick(list(FIGURE["hats"].values()))
    with pen.at(0.2, -9.4):
        for plate in (FIGURE["head"], mouth, hat):
            ink(pen, plate, style)
