"""The characters and the NPCs."""

from ...adventure.model import Adventure, Character, Npc
from ...base.english import capital
from ...rulesets.rulebook import Rulebook
from .items import Item, item, plain
from .room_keys import room_named
from .wording import Wording


def npc_view(npc: Npc, anchor: str, adventure: Adventure, book: Rulebook, wording: Wording) -> Item:
    """An NPC, with the `number` of their room and the rule set's words for them."""
    rules, number = book.npc(npc), adventure.numbers().get(npc.room)
    name = npc.name or wording.say("stranger")
    where = room_named(adventure, number, wording)
    who, pronouns = wording.with_role(name, npc.role), wording.locale.pronouns(npc.pronouns)
    here = wording.with_aside(who, rules.mood)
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
        pronouns=pronouns,
        who=wording.joined((npc.role, pronouns), "dot"),
        stats=rules.stats,
        brief=rules.brief,
        mood=rules.mood,
        effect=rules.effect,
        here=wording.sentences(wording.stopped(here), rules.effect),
        summary=_summary(npc, adventure, book, wording),
        notes=[note for note in notes if note["text"] not in said] + plain(rules.lines),
        reaction_lines=plain(rules.reactions),
    )


def _summary(npc: Npc, adventure: Adventure, book: Rulebook, wording: Wording) -> str:
    """What follows the name in a cast list: the role, and the thing wanted, or else the want."""
    want = npc.want
    if book.has.wanted and npc.wanted and npc.wanted.name:
        number = adventure.numbers().get(npc.wanted.room)
        carriers = [pc.name for pc in adventure.party.characters if _carries(pc, npc)]
        places = [room_named(adventure, number, wording)] if number else []
        places += [wording.say("carried_by", name=name) for name in carriers]
        want = wording.with_aside(
            wording.locale.mid_sentence(npc.wanted.name), wording.joined(places)
        )
    who = wording.stopped(wording.with_role(npc.name or wording.say("stranger"), npc.role))
    wants = wording.say("wants", want=wording.stopped(want)) if want else ""
    return wording.sentences(who, wants).removeprefix(npc.name or wording.say("stranger"))


def _carries(character: Character, npc: Npc) -> bool:
    """Whether the character has the thing that the NPC wants."""
    carrier = npc.wanted.carrier if npc.wanted else ""
    return bool(carrier) and carrier in (character.id, character.name)


def character_view(
    character: Character, anchor: str, adventure: Adventure, book: Rulebook, wording: Wording
) -> Item:
    """A character, with what the rule set puts on their sheet."""
    rules = book.character(character)
    name = character.name or wording.say("stranger")
    pronouns = wording.locale.pronouns(character.pronouns)
    carried = [
        item(each, alt=each.alt or each.name, holder=name, number=None, is_prize=False)
        for each in character.treasures
    ]
    wanted = [npc.wanted for npc in adventure.npcs if book.has.wanted and _carries(character, npc)]
    things = [each.name for each in (*character.treasures, *wanted) if each]
    return item(
        character,
        anchor=anchor,
        name=name,
        alt=character.alt or name,
        pronouns=pronouns,
        who=wording.joined((character.background, pronouns), "dot"),
        seat=wording.say("player", player=character.player) if character.player else "",
        stats=rules.stats,
        fields=plain(rules.fields),
        knack_lines=plain(rules.knacks),
        gear_lines=plain(rules.gear),
        edge_lines=plain(rules.edges),
        spare_rule=rules.spare,
        treasures=carried,
        notes=[
            *wording.note("scars", names_line(character.scars, wording)),
            *wording.note("carries", names_line(things, wording)),
            *wording.note("contact", character.contact),
        ],
    )


def names_line(names: list[str], wording: Wording) -> str:
    """`A bell; the key to a city.`"""
    return wording.stopped(
        capital(wording.joined(map(wording.locale.mid_sentence, names), "semicolon"))
    )
