"""Covers: a script of strokes, into which an adventure's own boss, prize and rooms are put."""

from ...adventure.model import Adventure
from ...adventure.theme_art.folders import shared_cover
from ...adventure.theme_art.model import Cover, TitlePlace
from ...adventure.theme_art.strokes import CAST, step_texts
from ...base.chance import Chance
from ...base.locales import ENGLISH, Locale
from ..drawing import Drawing
from ..inking import InkStyle, ink
from ..looks import art_of
from ..maps.sites import our_site_name
from ..pen import Pen, trace
from ..plates import GLINT, plates
from ..props import PROPS
from ..sketch import Sketch
from ..stroke_shapes import steps
from .cast import SCALE, Cast


def cover(adventure: Adventure, locale: Locale = ENGLISH) -> Drawing:
    """Draw the cover, which has no title on it."""
    plan, art, chance = _plan(adventure), art_of(adventure), Chance(adventure.seed, "cover")
    width, height = (SCALE * side for side in trace(plan.size)[0])
    parts = PROPS | {"glint": GLINT} | art.drawings | plan.parts
    pen, style = Pen(chance, width, height), InkStyle(chance, parts=parts, weight=0.55)
    cast = Cast(pen, adventure, locale)
    # A room's signs cannot be mirrored.
    flip = chance.happens(0.5) and all(step.part != "room" for step in steps(plan.strokes))
    with pen.at(width * flip, 0, SCALE, flip):
        if plan.ground:
            Sketch(pen).draw(plates("grounds")[plan.ground])
        for text in step_texts(plan.strokes):
            (step,) = steps(text)
            if step.part not in CAST:
                ink(pen, text, style)
            elif not step.maybe or chance.happens(0.5):
                for (x, y, _), *_ in step.runs:
                    cast.put(step.part, x, y, *step.numbers)
    return pen.drawing


def cover_layout(adventure: Adventure) -> TitlePlace:
    """Return where the cover leaves room for the title. One that goes `over` can fill the page."""
    return _plan(adventure).title


def _plan(adventure: Adventure) -> Cover:
    """Return the theme's own cover if it suits the job, or else a shared one."""
    own, job = art_of(adventure).cover, adventure.story.job or "fetch"
    if own and (job in own.jobs or not own.jobs):
        return own
    return shared_cover(job if own or our_site_name(adventure) else "outline")
