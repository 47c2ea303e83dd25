"""The view: an adventure as plain data for templates. docs/view.md lists what it holds."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from ...adventure.model import Adventure
from ...rulesets.format import LoadedRuleSet
from ...rulesets.loading import rule_set_of
from ...rulesets.money import money_of
from ...rulesets.rulebook import Rulebook
from .filters import FILTERS
from .items import Item, as_data, item, record_of
from .people import character_view, npc_view
from .prose import Targets
from .rooms import Doors, hand_lines, room_views, routes_view
from .rules import credit_view, odds_view, rules_view
from .sections import section_view
from .story import campaign_view, debt_line, handout_view, story_view
from .wording import Wording

__all__ = ["FILTERS", "build_view", "record_of"]


def build_view(
    adventure: Adventure,
    *,
    doors: Doors | None = None,
    rule_set: LoadedRuleSet | None = None,
    product: str = "",
    picture: Callable[[str], str] = lambda name: "",
) -> dict[str, Any]:
    """The names that every template can use. The adventure's mentions are already resolved.

    `doors` are the map's lettered doors. The credits name the games that `product` draws on.
    `picture` gives the address of a picture that a text names.
    """
    rule_set = rule_set or rule_set_of(adventure)[0]
    book, wording = Rulebook(rule_set, adventure), Wording(rule_set.locale)
    doors = {} if adventure.dungeon.image else doors or {}  # the user's own map has no letters
    whole = _adventure_view(adventure, book, wording, doors)
    targets = Targets({room["key"]: room["anchor"] for room in whole["rooms"]}, picture)
    return {
        "adventure": as_data(whole, targets),
        "campaign": as_data(campaign_view(adventure, book.has.party, wording), targets),
        "rules": as_data(rules_view(book, wording)),
        "credit": credit_view(adventure, rule_set, product),
        "words": wording.words,
        "odds": cache(partial(odds_view, adventure, book, wording)),
        "listed": wording.locale.listed,
        "mid_sentence": wording.locale.mid_sentence,
        "plural": wording.locale.form,
        "in_english": wording.locale.is_english,
    }


def _adventure_view(adventure: Adventure, book: Rulebook, wording: Wording, doors: Doors) -> Item:
    debt = debt_line(adventure, book.story(), wording) if book.has.debt else ""
    npcs = [
        npc_view(npc, f"npc-{number}", adventure, book, wording)
        for number, npc in enumerate(adventure.npcs, 1)
    ]
    characters = [
        character_view(character, f"character-{number}", adventure, book, wording)
        for number, character in enumerate(adventure.party.characters, 1)
    ]
    sections = [
        section_view(section, number, wording)
        for number, section in enumerate(adventure.sections, 1)
    ]
    rooms = room_views(adventure, book, wording, doors, npcs)
    for room in rooms:
        for side in "before", "after":
            room[side] = [each for each in sections if room["id"] and each[side] == room["id"]]
    title = adventure.title or wording.say("untitled")
    place = wording.locale.mid_sentence(adventure.dungeon.name) or wording.say("the_dungeon")
    map_alt = adventure.dungeon.alt or wording.say("map_alt", name=place)
    return item(
        adventure,
        title=title,
        alt=adventure.alt or (title if adventure.image else wording.say("cover_alt", name=place)),
        is_own=adventure.is_own,
        has_our_rules=adventure.has_our_rules,
        facts=_facts(adventure, wording),
        story=story_view(adventure, book, debt, wording),
        party=item(
            adventure.party,
            characters=characters,
            has_debt=adventure.has_debt and book.has.debt,
            debt_line=debt,
            owed=money_of(adventure).worded(adventure.party.debt or 0),
        ),
        dungeon=item(adventure.dungeon, rooms=rooms, alt=map_alt),
        npcs=npcs,
        sections=sections,
        rooms=rooms,
        handouts=[handout_view(each) for each in adventure.handouts],
        routes=routes_view(adventure, rooms),
        hands=hand_lines(adventure, wording) if book.has.hands else [],
        cast=npcs,
        characters=[each for each in characters if not each["spare"]],
        spares=[each for each in characters if each["spare"]],
        monsters=[monster for room in rooms for monster in room["monsters"]],
        treasures=[treasure for room in rooms for treasure in room["treasures"]],
        carried=[treasure for each in characters for treasure in each["treasures"]],
    )


def _facts(adventure: Adventure, wording: Wording) -> list[str]:
    """`13 rooms`, `4 players`, `standard danger`."""
    facts = [wording.counted("rooms", len(adventure.dungeon.rooms))]
    if adventure.players:
        facts.append(wording.counted("players", adventure.players))
    if adventure.danger:
        facts.append(wording.say(f"danger.{adventure.danger}"))
    return facts
