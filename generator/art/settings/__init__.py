"""Every setting that content/pictures.yaml names: how it is drawn, and in what shape of room."""

from . import climbs, crossings, follies, from_props, mires, places, slides, swings, vessels, waters

SETTINGS = {
    name: setting
    for group in (waters, mires, vessels, crossings, swings, slides, climbs, follies, places, from_props)
    for name, setting in group.SETTINGS.items()
}
