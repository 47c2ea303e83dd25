"""Things to swing on."""

from functools import partial

from ..pen import arc
from .fixtures import put
from .stage import Setting, Stage

# Each hangs from the origin, and ends about 30 below it, where it is held.
ROPE = "=2.4 line 0,0 0,25 -5,38 -12,43 -15,49; dots 1.3 0,12 0,19"
CHANDELIER = """
    =2 line 0,0 0,26; line poly -15,21 0,12 15,21; =3.6 line -16,21 -8,26 0,24 8,26 16,21; dots 2 0,28
    paper box -17.4,14 -14.6,21 | -9.4,18 -6.6,25 | 6.6,18 9.4,25 | 14.6,14 17.4,21
    red -16,8.6! -14.6,12 -16,13.4 -17.4,12 | 16,8.6! 17.4,12 16,13.4 14.6,12
"""
BELL = """
    bold 0,0 0,8; =2 line 0,24 0,34 -5,41 -11,45; dots 2.4 0,25.4
    paper -13,23! -9,18 -7,9 0,5.6 7,9 9,18 13,23!; ink poly -13,23 13,23 11,20.4 -11,20.4
    fine -7.4,11 7.4,11; hatch 1.8 4,11 7,11 10,20 5,20; blood 16,15 19,13 | 17,20 21,20 | -16,17 -19,16
"""
PENDULUM = """
    =2.6 line 0,0 0,44; paper oval 0,47 8.4; red oval 0,47 5; paper oval 0,6 7
    line poly 0,1.4 0,6 3,8; dots .5 -5,6 5,6 0,11
"""
VINE = """
    =2 line 0,0 1.4,9 -1,18 0,27 -5,38 -12,43 -15,49
    ink 1,6! 5,3 9,5! 5,8 | 0,11! -4,8 -8,10! -4,13 | 0,17! 4,14 8,16! 4,19 | -10,42! -14,38 -18,39! -15,43
"""
SEAT = "line -6,0 -8,43 | 6,0 8,43; bold -7,0 7,0; ink box -11,42 11,44.6"


def swing(plate: str, grip: float, stage: Stage) -> None:
    pen, x = stage.pen, -10 + stage.vary(3)
    stage.gloom()
    top = stage.ceiling(x)
    pen.dot(x, top + 1, 1.8)
    with pen.at(x, top + 4, turn=-24 - stage.vary(3)):
        put(pen, plate, 0, -1)
        stage.victim(-2, grip, "dangle", -12, size=0.9)
    for radius in (36, 42, 48):
        pen.line(arc(x, top, radius, radius, 88, 98 + radius * 0.35, 4), 0.55, smooth=True)


SETTINGS = {
    name: Setting(partial(swing, plate, grip), ("dome", "gable"), "cavern")
    for name, plate, grip in (
        ("swing", ROPE, 37),
        ("chandelier", CHANDELIER, 42),
        ("bell", BELL, 43),
        ("pendulum", PENDULUM, 31),
        ("vine", VINE, 37),
        ("trapeze", SEAT, 38),
    )
}
