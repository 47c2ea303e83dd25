"""Every setting that content/pictures.yaml names: how it is drawn, and in what shape of room."""

from . import (
    climbs,
    crossings,
    figurative,
    from_props,
    mires,
    places,
    slides,
    swings,
    vessels,
    waters,
)

SETTINGS = {
    name: setting
    for group in (
        waters,
        mires,
        vessels,
        crossings,
        swings,
        slides,
        climbs,
        figurative,
        places,
        from_props,
    )
    for name, setting in group.SETTINGS.items()
}
