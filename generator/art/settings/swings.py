"""Things to swing on."""

from functools import partial

from ..pen import arc
from .fixtures import PLATES, put
from .stage import Setting, Stage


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
        ("swing", PLATES["rope"], 37),
        ("chandelier", PLATES["chandelier"], 42),
        ("bell", PLATES["bell"], 43),
        ("pendulum", PLATES["pendulum"], 31),
        ("vine", PLATES["vine"], 37),
        ("trapeze", PLATES["seat"], 38),
    )
}
