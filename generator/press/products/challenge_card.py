"""A room's card. From the top: number and title, picture, the band with the roll, text, and foot."""

import re
from dataclasses import replace

from ...adventure.model import Room
from ...base.english import counted
from .. import blocks as b
from .. import fonts
from .. import lines as say
from ..fit import elided, sizes
from ..job import Job
from ..layout import Block, Frame, Panel, Picture
from ..lines import Line, words
from ..paper import POINT, Box, Size
from .card_stock import GOOD, LEAST, Stock, Subject
from .tunnels import tunnels

SHARES = (1, 0.86, 0.72, 0.6)  # of its full size, as the picture gives way to the text
SKULLS = Size(17, 11.4)
STAMP = 10.5  # mm that "extra-crazy!" takes from the title
TITLE, SHORT_TITLE = 9.25, 12.0  # pt, on two rows and on one


def challenge_panels(job: Job, stock: Stock, room: Room) -> list[Panel]:
    """Its front, and any continuations."""
    number, unit, box = job.key.numbers[room.id], stock.unit, stock.box
    key = f"room-{number}"
    front = Panel("challenge", box, facts={"number": number, "size": stock.good})
    head = stock.inner.top(6.8 * unit)
    span = box  # of the picture
    if job.card.skulls:
        front.facts["skulls"] = skulls = Box(head.right - SKULLS.width, head.y, *SKULLS)
        head, span = (part._replace(width=skulls.x - 1 - part.x) for part in (head, span))
    whole_title = _head(stock, key, front, room, head.cut(left=head.height + 1.4 * unit))
    band, foot = _band(stock, front, room), _foot(job, stock, front, room)

    tall = min(span.width * b.PICTURE, box.height * (0.3 if stock.cramped else 0.35))

    def art_at(share: float) -> Box:
        width = tall * share / b.PICTURE
        return Box((span.width - width) / 2, head.bottom + 0.2, width, tall * share)

    def body_at(share: float) -> Box:
        above = art_at(share).bottom - stock.inner.y
        return stock.inner.cut(top=above + band + 0.9 * unit, foot=foot)

    aloud = Block([*whole_title, *say.labelled("aloud", "", room.text)], gap=1)
    blocks = [aloud, Block(_stakes(job, room))]
    if stock.roomy and (notes := _notes(room)):
        fuller = [aloud, Block(notes, gap=1), blocks[1]]
        blocks = fuller if stock.holds(key, fuller, body_at(1), stock.good) else blocks
    # The picture gives way a little before the type goes small; on a tiny card, altogether.
    tries = [*((share, max(GOOD, 0.85 * stock.good)) for share in SHARES), (SHARES[-1], LEAST)]
    tries += [(0, LEAST)] * stock.cramped
    fitting = (share for share, size in tries if stock.holds(key, blocks, body_at(share), size))
    share = next(fitting, None)
    if share is None:  # it continues anyway, so the picture is as large as costs no further card
        share = min(SHARES, key=lambda share: len(stock.flowed(key, blocks, body_at(share))))

    art = art_at(share)
    if share and room.image:
        art = Box(stock.inner.x, art.y, head.width, art.height - 0.8)
    elif share:
        front.pictures += tunnels(job, art, art_at(1), -stock.bleed, box.width + stock.bleed)
    if share:
        front.pictures.append(Picture(job.room_picture(room), art, room.title))
    top = art_at(share).bottom + 0.5 * (not share)
    front.facts["band"]["box"] = Box(stock.inner.x, top, stock.inner.width, band)
    subject = Subject(key, f"room {number} ({room.title})", room.id, room.place("text"))
    return stock.filled(subject, front, blocks, body_at(share), 99)


def _stakes(job: Job, room: Room) -> list[Line]:
    """And who is here, for a table without a Keeper. A penalty's number stays with its word."""
    lines = say.stakes(room, job.adventure.danger)
    here = [
        elided(npc.name, 24) + f" ({npc.reaction})" * bool(npc.reaction)
        for npc in job.key.residents(room)
    ]
    here[2:] = [b.phrase("more", count=len(here) - 2)] * (len(here) > 2)
    lines += say.labelled("rule", "here", ", ".join(here))
    return [replace(line, text=re.sub(r" (?=\d+(,|$))", "\u00a0", line.text)) for line in lines]


def _notes(room: Room) -> list[Line]:
    """What a big card has room for."""
    treasures = say.names(room.treasures)
    return say.labelled("note", "miss", room.miss) + say.labelled("note", "treasure", treasures)


def _head(stock: Stock, key: str, front: Panel, room: Room, box: Box) -> list[Line]:
    """Sets the title. One too long for the head is returned, to be given whole above the text."""
    line, stamp = Line("card-title", room.title), STAMP * stock.unit
    frame = None
    if room.cards.extra_crazy and (frame := _title(stock, key, line, box.cut(right=stamp))):
        front.facts["crazy"] = Box(box.right - stamp + 0.6, box.y + 0.3, stamp - 1, box.height)
    frame = frame or _title(stock, key, line, box)
    frame = frame or stock.fitter.caption(f"{key}-title", [line], box, TITLE * stock.unit, LEAST)
    frame.style = "to-middle"
    front.frames.append(frame)
    return [] if frame.blocks[0].lines[0].text == room.title else [Line("who", room.title)]


def _title(stock: Stock, key: str, line: Line, box: Box) -> Frame | None:
    """On one row if it will go, else on two. No word is broken."""
    fitter, most, least = stock.fitter, SHORT_TITLE * stock.unit, TITLE * stock.unit
    if max(map(_width, line.text.split()), default=0) * least > box.width:
        return None
    row = box.top(fitter.line_height(replace(line, text="x"), box.width, most)[0])
    if frame := fitter.squeeze(f"{key}-title", [Block([line])], row, most, least):
        return replace(frame, box=box)
    return fitter.squeeze(f"{key}-title", [Block([line])], box, least, stock.good)


def _width(text: str, face: str = "black", more: float = 0) -> float:
    """In mm for each point of type size. `more` is in em."""
    return (fonts.width(face, text) + fonts.WORD_SPACING * text.count(" ") + more) * POINT


def _one_row(stock: Stock, width: float) -> float | None:
    """The type size at which a row this wide fits across the card."""
    return next((s for s in sizes(stock.good, LEAST) if width * s <= stock.inner.width), None)


def _band(stock: Stock, front: Panel, room: Room) -> float:
    """Returns its height."""
    kind, roll, need = say.challenge(room)
    width = 0.86 * _width(kind.upper()) + _width(roll) + _width(f" {need} ", "regular", 2.9)
    size = _one_row(stock, width)
    height = 5.2 * stock.unit if size else 7.6 * stock.unit
    front.facts["band"] = {
        "kind": kind,
        "roll": roll,
        "need": need,
        "pips": room.need,
        "size": size or stock.good,
        "row": (height - 0.7) / (1 if size else 2),
    }
    return height


def _foot(job: Job, stock: Stock, front: Panel, room: Room) -> float:
    """The source cards, and beside or above them the treasure and the hand. Returns its height."""
    cards = room.cards.all[:4]
    treasure = counted(len(room.treasures), "treasure") if room.treasures else ""
    hand = [words()["cards"]["hand"].format(hand=room.hand)] if room.hand else []
    said = " · ".join(hand + [b.phrase("finale")] * (room is job.rooms[-1]))
    chips = sum(_width(card[:-1], "bold", 1.65) for card in cards)
    size = _one_row(stock, chips + _width(treasure, "bold") + _width(f" · {said}", "regular", 0.3))
    front.facts["foot"] = {
        "cards": cards,
        "treasure": treasure,
        "hand": said,
        "size": size or LEAST,
        "stacked": not size,
    }
    return 4.7 * stock.unit + 3 * (not size)
