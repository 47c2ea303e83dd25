"""Every setting that content/pictures.yaml names: how it is drawn, and in what shape of room."""

from . import climbs, crossings, follies, vessels, waters

SETTINGS = (
    waters.SETTINGS | vessels.SETTINGS | crossings.SETTINGS | climbs.SETTINGS | follies.SETTINGS
)
