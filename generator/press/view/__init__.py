"""The view: an adventure as plain data, and the filters that templates use on it. See docs/view.md."""

import re
from collections.abc import Callable
from functools import cache, partial
from string import Formatter
from typing import Any

from markupsafe import Markup, escape

from ...adventure.model import Adventure
from ...base.english import capital
from ...rulesets.format import LoadedRuleSet
from ...rulesets.loading import rule_set_of
from ...rulesets.money import money_of
from ...rulesets.rulebook import Rulebook
from .booklet import (
    best_spacing,
    clean_breaks,
    fill_booklet,
    into_chapters,
    likely_pages,
    plan_booklet,
)
from .columns import best_split, first_size, likely_height, likely_size
from .items import Item, as_data, item, record_of
from .own_sheets import Frame, filled_area, levelled, page_plan
from .packing import packed
from .people import character_view, npc_view
from .prose import Targets, as_blocks
from .rooms import Doors, hand_lines, room_views, routes_view
from .rules import credit_view, odds_view, rules_view
from .sections import section_view, with_sections
from .story import campaign_view, debt_line, handout_view, story_view
from .wording import Wording

__all__ = ["FILTERS", "Doors", "build_view", "credit_view", "plain", "record_of"]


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


def fill(phrase: str, **facts: object) -> Markup:
    """A phrase with its {braces} filled in. Unlike `format`, it keeps a text's emphasis."""
    parts: list[object] = []
    for text, name, _, _ in Formatter().parse(phrase):
        parts += [text, facts[name] if name else ""]
    return Markup().join(map(escape, parts))


def plain(text: str) -> str:
    """On one line and without emphasis, for an attribute."""
    return " ".join(text.split())


def css_content(phrase: str, **facts: object) -> Markup:
    """A phrase as the value of CSS's `content`, in which {page} and {pages} are counters."""
    parts = []
    for text, name, _, _ in Formatter().parse(phrase):
        parts.append(_css_string(text))
        if name in ("page", "pages"):
            parts.append(f"counter({name})")
        elif name:
            parts.append(_css_string(str(facts[name])))
    return Markup(" ".join(filter(None, parts)) or '""')


def _css_string(text: str) -> str:
    """Each sign is escaped and stands apart, so that no text reads as markup or an address."""
    pieces = re.findall(r"[\w ]+|.", re.sub(r"\s+", " ", text))
    return " ".join(
        f'"{each}"' if re.match(r"[\w ]", each) else f'"\\{ord(each):x} "' for each in pieces
    )


FILTERS: dict[str, Callable[..., Any]] = {
    "best_spacing": best_spacing,
    "best_split": best_split,
    "blocks": as_blocks,
    "capital": capital,
    "clean_breaks": clean_breaks,
    "css_content": css_content,
    "fill": fill,
    "fill_booklet": fill_booklet,
    "filled_area": filled_area,
    "first_size": first_size,
    "frame": Frame._make,
    "into_chapters": into_chapters,
    "levelled": levelled,
    "likely_height": likely_height,
    "likely_pages": likely_pages,
    "likely_size": likely_size,
    "packed": packed,
    "page_plan": page_plan,
    "plain": plain,
    "plan_booklet": plan_booklet,
    "with_sections": with_sections,
}
