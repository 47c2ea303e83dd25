"""The job, its rumours and endings, and what a table should hear before it starts."""

from collections.abc import Mapping

from ...adventure.model import Adventure, Rumour
from ...base.english import capital
from .items import Item, item, was_written
from .wording import Wording

Notes = list[Mapping[str, str]]


def has_debt(adventure: Adventure) -> bool:
    """Whether the adventure itself names a sum."""
    return was_written(adventure, "party") and was_written(adventure.party, "debt")


def debt_line(adventure: Adventure, wording: Wording) -> str:
    """As much of the sum, the creditor and the terms as is given."""
    party, owed = adventure.party, ""
    creditor = wording.mid_sentence(party.creditor)
    if has_debt(adventure):
        owed = wording.say("job.debt_to" if creditor else "job.debt", debt=party.debt, creditor=creditor)
    elif creditor:
        owed = wording.say("job.owed_to", creditor=creditor)
    return wording.sentences(owed, party.terms)


def patron_line(adventure: Adventure, wording: Wording) -> str:
    """Who sends the party, how they look and what they pay."""
    patron, reward = adventure.story.patron, adventure.story.reward
    return wording.sentences(
        wording.stopped(wording.with_role(patron.name, patron.role)),
        patron.look,
        wording.say("job.pays", reward=reward) if reward else "",
    )


def prize_line(adventure: Adventure, wording: Wording) -> str:
    """The prize and its room."""
    lines = [
        wording.say("job.prize", name=treasure.name, number=number)
        for number, room in enumerate(adventure.dungeon.rooms, 1)
        for treasure in room.treasures
        if treasure.id == "prize"
    ]
    return wording.sentences(*lines)


def endings(adventure: Adventure, wording: Wording) -> Notes:
    """Those of the three that are written, best first."""
    names = ("success", "costly", "failure")
    return [line for name in names for line in wording.note(name, getattr(adventure.story, name))]


def rumour_view(rumour: Rumour, adventure: Adventure, wording: Wording) -> Item:
    """With its room's `number`, and a `verdict` such as `True, room 3.`"""
    number = adventure.numbers().get(rumour.room)
    truth = wording.say(f"job.truth.{str(rumour.truth).lower()}")
    verdict = wording.joined(
        (
            truth if was_written(rumour, "truth") else "",
            wording.say("room", number=number) if number else "",
        )
    )
    return item(rumour, number=number, verdict=wording.stopped(capital(verdict)))


def content_notes(adventure: Adventure, wording: Wording) -> Notes:
    """What may come up, and the safety talk."""
    tags = {tag for thing in adventure.things() for tag in thing.tags}.union(adventure.story.tags)
    hazards = {room.hazard for room in adventure.dungeon.rooms} - {"none"}
    perils = [*sorted(hazards), *(("injury", "death") if hazards else ())]
    perils += ["debt"] if debt_line(adventure, wording) else []
    topics = [wording.say(f"job.perils.{peril}") for peril in perils]
    topics += [wording.words["tags"].get(tag, tag) for tag in sorted(tags - {"borrowed"})]
    content = wording.note(
        "notes",
        wording.stopped(capital(wording.listed(topics))),
        wording.say("job.borrowed") if "borrowed" in tags else "",
    )
    return content + wording.note("safety", wording.say("job.safety")) if content else []
