"""The hapless adventurer: about 25 units tall, drawn about the belt."""

from ..adventure.theme_art.model import Pose
from .pen import Pen, arc, trace

# Elbow and hand of each arm, then knee and foot of each leg. The figure faces right.
POSES: dict[Pose, str] = {
    "flail": "-6.5,-6 -8,-11.5 6.5,-6.5 8.5,-12 -4.5,5 -3.5,9.5 4.5,4.5 7,8.5",
    "tumble": "-7,-4 -10.5,-7.5 7,-6.5 11,-5 -5.5,4.5 -8,8.5 5.5,3.5 4.5,8.5",
    "hang": "-5.8,-9 -4,-15.5 5.8,-9 4,-15.5 -3,6 -5.5,9.5 3.5,5.5 2.5,10",
    "dangle": "-7,-4 -10.5,-7 5.6,-9.5 4,-16 -4,5.5 -7,8.5 3,6 2,10",
    "leap": "-6.5,-5 -10,-2.5 6.5,-6 11,-8 -4.5,5.5 -9,5 5.5,3 8,7.5",
    "stand": "-5.5,-2.5 -3,.3 6,-3 8.5,-7 -1.8,6 -2.4,10 2,6 2,10",
    "shout": "-6.5,-5.5 -6.5,-10.5 6.5,-4.5 11.5,-5.5 -2.8,6 -4.5,10 3.4,5.5 3.4,10",
    "slump": "-5,-2 -5.5,2 5.5,-3 3.6,-7 4,1.6 7,4 5,.4 9.5,3",
    "wobble": "-7,-6 -11,-8.5 7,-3.5 11.5,-2.5 -5,4 -9,3 1,6 .5,10",
}
FEET = 11  # below the belt, when standing


def adventurer(pen: Pen, pose: Pose, shamed: bool = False, victim: bool = True) -> None:
    """The victim wears red and is screaming; a bystander wears white and is merely concerned."""
    joints = trace(POSES[pose])
    roots = trace("-2,-4.6 2,-4.6 -1.5,2 1.5,2")
    limbs = [[root, *joints[2 * i : 2 * i + 2]] for i, root in enumerate(roots)]
    pen.strokes(limbs, 3, "paper")  # a halo, to stand clear of whatever is behind
    pen.strokes(limbs, 1.45)
    pen.strokes([[(x, y), (x + 1.9, y + 0.2)] for x, y in (joints[5], joints[7])], 2.2)
    for x, y in (joints[1], joints[3]):
        pen.dot(x, y, 1.5)
        pen.dot(x, y, 0.85, "paper")
    pen.shape(
        trace("-2.5,-6 2.5,-6 3.9,3.2 1.3,2.5 0,3.5 -1.4,2.5 -3.9,3.2"),
        "red" if victim else "paper",
        0.8,
    )
    pen.strokes([trace("-2.8,0 2.8,0")], 0.9, "paper" if victim else "ink")
    with pen.at(0.2, -9.4):
        _head(pen, pose, victim)
        _hat(pen, shamed)


def _head(pen: Pen, pose: Pose, victim: bool) -> None:
    pen.oval(0, 0, 4, 3.9, width=0.85)
    pen.shape(trace("3.3,-.9 5.8,.3 3.6,1"), width=0.7, smooth=True, shake=0)
    pen.dot(-0.5, -0.7, 0.6)
    pen.dot(1.9, -0.7, 0.6)
    if victim and pose != "slump":
        pen.oval(0.7, 1.8, 1.25, 1.15, "ink", 0.3)
    else:
        pen.line(arc(0.7, 2.4, 1.3, 0.9, 190, 350, 4), 0.55, shake=0)


def _hat(pen: Pen, shamed: bool) -> None:
    kind = pen.chance.between(0, 4)
    if shamed:
        pen.shape(trace("-3.6,-2 -3.4,-11 2.6,-3.2"), "red", 0.7)
        pen.strokes([trace("-3,-4.6 .4,-5.2"), trace("-3,-7.2 -1.6,-7.5")], 0.7, "paper")
    elif kind == 0:  # a kettle hat
        pen.shape(arc(-0.2, -2.6, 3.7, 3.2, 180, 360), "ink", 0.6)
        pen.strokes([trace("-5.4,-2.1 5,-2.9")], 1.1)
    elif kind == 1:  # horns
        for horn in ("-3.2,-3 -5.8,-4 -5.6,-7 -4.4,-5 -2.4,-4.6", "3,-3 5.4,-4.2 5,-7 4,-5 2,-4.6"):
            pen.shape(trace(horn), width=0.6, shake=0)
        pen.shape(arc(-0.1, -2.3, 3.7, 3, 180, 360), "ink", 0.6)
    elif kind == 2:  # a feathered cap
        pen.shape(trace("-1.5,-4 -4,-7.2 -6.8,-7.4 -4.6,-4.6"), width=0.6, smooth=True)
        pen.shape(trace("-4.6,-1.4 -1.6,-5.6 5.2,-2.9"), "ink", 0.6)
    elif kind == 3:  # hair on end
        pen.shape(
            trace("-4,0 -6,-3 -3.8,-3 -4,-6 -1.6,-4.4 0,-6.8 1,-4.4 3.6,-5.4 2.8,-2.6 -2,-2.4"),
            "ink",
            0.5,
        )
    else:  # a saucepan
        pen.strokes([trace("-3.6,-3 -8,-2")], 1.2)
        pen.shape(trace("-4,-2 -3.8,-5.4 2.9,-6 3.6,-2.7"), "ink", 0.6)
