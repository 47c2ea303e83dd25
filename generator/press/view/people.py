"""The characters and the NPCs."""

from ...adventure.model import Adventure, Character, Npc
from ...rulesets.rulebook import Rulebook
from .items import Item, item
from .rooms import room_named
from .wording import Wording


def npc_view(npc: Npc, anchor: str, adventure: Adventure, book: Rulebook, wording: Wording) -> Item:
    """An NPC, with the `number` of their room and the rule set's words for them."""
    rules, number = book.npc(npc), adventure.numbers().get(npc.room)
    name = npc.name or wording.say("stranger")
    where = room_named(adventure, number, wording)
    who, pronouns = wording.with_role(name, npc.role), wording.locale.pronouns(npc.pronouns)
    here = wording.with_aside(who, rules.mood)
    wants = _wants(npc, adventure, book, wording)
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
        summary=wording.sentences(wording.stopped(who), wants).removeprefix(name),
        notes=[note for note in notes if note["text"] not in said] + rules.lines,
        reaction_lines=rules.reactions,
    )


def _wants(npc: Npc, adventure: Adventure, book: Rulebook, wording: Wording) -> str:
    """Say for a cast list what thing is wanted and where it is, or else what the want is."""
    want = npc.want
    if book.has.wanted and npc.wanted and npc.wanted.name:
        number = adventure.numbers().get(npc.wanted.room)
        carriers = [pc.name for pc in adventure.party.characters if _carries(pc, npc)]
        places = [room_named(adventure, number, wording)] if number else []
        places += [wording.say("carried_by", name=name) for name in carriers]
        want = wording.with_aside(
            wording.locale.mid_sentence(npc.wanted.name), wording.joined(places)
        )
    return wording.say("wants", want=wording.stopped(want)) if want else ""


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
        fields=rules.fields,
        knack_lines=rules.knacks,
        gear_lines=rules.gear,
        edge_lines=rules.edges,
        spare_rule=rules.spare,
        treasures=carried,
        notes=[
            *wording.note("scars", wording.names_line(character.scars)),
            *wording.note("carries", wording.names_line(things)),
            *wording.note("contact", character.contact),
        ],
    )
