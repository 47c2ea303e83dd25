"""The ten knacks, and the kinds of job, leverage and link: words that packs and adventures share."""

from typing import Literal, get_args

Knack = Literal[
    "float", "climb", "heave", "dodge", "dig-in", "tinker", "know", "charm", "beasts", "nerve"
]
JobKind = Literal["fetch", "escort", "deliver", "race", "escape"]
LeverageKind = Literal["secret", "object", "favour"]
LinkKind = Literal["sluice", "lure", "drop", "shortcut"]

KNACKS: tuple[Knack, ...] = get_args(Knack)
JOB_KINDS: tuple[JobKind, ...] = get_args(JobKind)
LEVERAGE_KINDS: tuple[LeverageKind, ...] = get_args(LeverageKind)
LINK_KINDS: tuple[LinkKind, ...] = get_args(LinkKind)
