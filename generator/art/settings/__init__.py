"""Every setting that content/pictures.yaml names: how it is drawn, and in what shape of room."""

from .stage import Setting, Stage


def pool(stage: Stage) -> None:
    stage.water()
    stage.swimmer(0, 4)


def chasm(stage: Stage) -> None:
    stage.gloom()
    stage.faller(0, 0)


SETTINGS = {"pool": Setting(pool, ("dome",), "bath"), "chasm": Setting(chasm, ("cave",), "gorge")}
