"""The characters and the NPCs."""

from ...adventure.model import Adventure, Character, Npc
from ...base.english import capital
from ...rulesets.rulebook import Rulebook
from .items import Item, item, plain
from .wording import Wording


def npc_view(npc: Npc, anchor: str, adventure: Adventure, book: Rulebook, wording: Wording) -> Item:
    """An NPC, with the `number` of their room and the rule set's words for them."""
    rules, number = book.npc(npc), adventure.numbers().get(npc.room)
    name = npc.name or wording.say("stranger")
    where = wording.say("room", number=number) if number else ""
    who = wording.with_role(name, npc.role)
    here = wording.say("mood", who=who, mood=rules.mood) if rules.mood else who
    notes = [
        *wording.note("want", wording.stopped(npc.want), npc.tie),
        *wording.note("secret", npc.secret),
    ]
    # A piece of leverage is often the secret itself, which need not be said twice.
    said = {line.text for line in rules.lines}
    return item(
        npc,
        anchor=anchor,
        name=name,
        alt=npc.alt or name,
        number=number,
        where=where,
        who=wording.joined((npc.role, npc.pronouns), "dot"),
        stats=rules.stats,
        brief=rules.brief,
        mood=rules.mood,
        effect=rules.effect,
        here=wording.sentences(wording.stopped(here), rules.effect),
        notes=[note for note in notes if note["text"] not in said] + plain(rules.lines),
        reaction_lines=plain(rules.reactions),
    )


def character_view(character: Character, anchor: str, book: Rulebook, wording: Wording) -> Item:
    """A character, with what the rule set puts on their sheet."""
    rules = book.character(character)
    name = character.name or wording.say("stranger")
    carried = [item(each, alt=each.alt or each.name) for each in character.treasures]
    return item(
        character,
        anchor=anchor,
        name=name,
        alt=character.alt or name,
        who=wording.joined((character.background, character.pronouns), "dot"),
        seat=wording.say("player", player=character.player) if character.player else "",
        stats=rules.stats,
        fields=plain(rules.fields),
        knack_lines=plain(rules.knacks),
        gear_lines=plain(rules.gear),
        edge_lines=plain(rules.edges),
        spare_rule=rules.spare,
        treasures=carried,
        notes=[
            *wording.note("carries", treasure_names(carried, wording)),
            *wording.note("contact", character.contact),
        ],
    )


def treasure_names(treasures: list[Item], wording: Wording) -> str:
    """`A bell; the key to a city.`"""
    names = (wording.mid_sentence(treasure["name"]) for treasure in treasures)
    return wording.stopped(capital(wording.joined(names, "semicolon")))
