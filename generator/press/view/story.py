"""The story: the job with its rumours, handouts and endings, the debt, and the campaign so far."""

from typing import Any

from ...adventure.handouts import Handout
from ...adventure.model import Adventure, Campaign, Rumour
from ...base.english import capital
from ...base.locales import Locale
from ...rules.people import OFFER_COST
from ...rulesets.accounts import is_in_debt, terms_of
from ...rulesets.phrases import Said
from ...rulesets.rulebook import Rulebook
from .items import Item, item
from .rooms import room_named, short_key
from .wording import Wording


def story_view(adventure: Adventure, book: Rulebook, debt: str, wording: Wording) -> Item:
    """The story, with the rule set's lines, and `notes`: the patron, the prize and the debt."""
    story, rules = adventure.story, book.story()
    patron = wording.stopped(wording.with_role(story.patron.name, story.patron.role))
    notes = [
        *wording.note("patron", patron, story.patron.look, rules.pay),
        *wording.note("prize", _prize_line(adventure, wording)),
        *wording.note("debt", debt),
    ]
    rumours = [_rumour_view(rumour, adventure, wording) for rumour in story.rumours]
    # They are rolled for, unless the rule set says how to share them out.
    die = "" if book.captions()["rumours"] else wording.die(len(rumours))
    says_goal = any(story.goal in line.text for line in rules.job)
    return item(
        story,
        notes=notes,
        rumours=rumours,
        rumours_heading=wording.with_die(wording.say("headings.rumours"), die),
        content_notes=_content_notes(adventure, debt, wording),
        pay=rules.pay,
        job_rules=([] if says_goal else wording.note("goal", story.goal)) + rules.job,
        brief_job_rules=rules.brief_job,
        tracks=rules.tracks,
        leverage_lines=rules.leverage,
        brief_leverage_lines=rules.brief_leverage,
        wanted_lines=rules.wanted,
        endings=rules.endings,
        links=rules.links,
    )


def debt_line(adventure: Adventure, rules: Said, wording: Wording) -> str:
    """As much of the sum, the creditor and the terms as is written."""
    party, owed = adventure.party, ""
    if adventure.has_debt and not party.debt:
        paid_to: str = wording.words["campaign"]["paid_to"]
        return paid_to.format(creditor=creditor_of(adventure, wording.locale))
    if adventure.has_debt:
        owed = rules.debt
    elif party.creditor:
        owed = wording.say("job.owed_to", creditor=wording.locale.mid_sentence(party.creditor))
    return wording.sentences(owed, "" if party.terms.strip() in owed else party.terms)


def creditor_of(adventure: Adventure, locale: Locale) -> str:
    """Return the creditor's name as it reads after other words, or else some words for them."""
    named = locale.mid_sentence(adventure.party.creditor)
    return named or locale.words["campaign"]["some_creditor"]


def _prize_line(adventure: Adventure, wording: Wording) -> str:
    """The prize and its room."""
    lines = [
        wording.say("job.prize", name=treasure.name, number=short_key(room, number))
        for number, room in enumerate(adventure.dungeon.rooms, 1)
        for treasure in room.treasures
        if treasure.id == "prize"
    ]
    return wording.sentences(*lines)


def _rumour_view(rumour: Rumour, adventure: Adventure, wording: Wording) -> Item:
    """With its room's `number`, and a `verdict` such as `True, room 3.`"""
    number = adventure.numbers().get(rumour.room)
    verdict = wording.joined(
        (
            "" if rumour.truth is None else wording.say(f"job.truth.{str(rumour.truth).lower()}"),
            room_named(adventure, number, wording),
        )
    )
    return item(rumour, number=number, verdict=wording.stopped(capital(verdict)))


def _content_notes(adventure: Adventure, debt: str, wording: Wording) -> list[Item]:
    """What may come up, and the safety talk."""
    tags = {tag for thing in adventure.things() for tag in thing.tags}.union(adventure.story.tags)
    tags = tags.union(*(link.tags for link in adventure.dungeon.links))
    rooms = adventure.dungeon.rooms
    scenes = [scene for room in rooms for scene in (room.approach, room.getaway) if scene]
    hazards = {room.our_hazard for room in rooms} - {"none"}
    hazards |= {scene.hazard for scene in scenes if scene.hazard}
    perils = [*sorted(hazards), *(("injury", "death") if hazards else ())]
    perils += ["debt"] if debt else []
    topics = [wording.say(f"job.perils.{peril}") for peril in perils]
    topics += [wording.words["tags"].get(tag, tag) for tag in sorted(tags - {"borrowed"})]
    content = wording.note("notes", wording.stopped(capital(wording.locale.listed(topics))))
    return content + wording.note("safety", wording.say("job.safety")) if content else []


def handout_view(handout: Handout) -> Item:
    """Return a handout with `rows`: each line as its one or two columns."""
    rows = [[cell.strip() for cell in line.split(" | ", 1)] for line in handout.lines]
    if handout.form in ("log", "board"):  # where the second column is a sentence
        rows = [list(map(capital, row)) for row in rows]
    return item(handout, rows=rows)


def campaign_view(adventure: Adventure, has_party: bool, wording: Wording) -> dict[str, Any]:
    """Return what opens a campaign's later game. A first game has it too, with nothing yet in it."""
    campaign, words = adventure.campaign or Campaign(), wording.words["campaign"]
    terms, crowns = terms_of(adventure), wording.locale.crowns
    settled = [account.game for account in campaign.ledger if account.ending]
    ledger = [account for account in campaign.ledger if account.game > max(settled, default=0)]
    deadline = words["opening"]["last_chance" if campaign.game + 1 >= terms.due else "terms"]
    return {
        "game": campaign.game,
        "ending": campaign.ending,
        "has_opening": has_party and bool(campaign.ledger or campaign.village),
        "has_debt": is_in_debt(adventure),
        "creditor": creditor_of(adventure, wording.locale),
        "letter": campaign.letter,
        "village": campaign.village,
        "fallen": [grave for grave in campaign.graves if grave.game == campaign.game - 1],
        "ledger": ledger,
        "terms": deadline.format(last=terms.due - 1, ruin_at=crowns(terms.ruin_at)),
        "offer_cost": crowns(OFFER_COST),
    }
