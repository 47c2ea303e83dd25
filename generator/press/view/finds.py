"""Where the leverage is, and the things that NPCs want."""

from ...adventure.model import Adventure, Leverage, Npc
from ...base.english import capital
from .items import Item, item
from .wording import Wording


def leverage_view(piece: Leverage, adventure: Adventure, wording: Wording) -> Item:
    """With its `label`, and the `number` of its room or of its NPC's."""
    npc = next((npc for npc in adventure.npcs if piece.npc and npc.id == piece.npc), None)
    number = adventure.numbers().get(npc.room if npc and npc.room else piece.room)
    if piece.name:
        label = capital(piece.name)
    elif npc and npc.name:
        label = wording.say(f"finds.leverage.{piece.kind}", npc=npc.name)
    else:
        label = wording.say(f"finds.nobodys.{piece.kind}")
    return item(piece, label=label, number=number, npc_name=npc.name if npc else "")


def wanted_view(npc: Npc, adventure: Adventure, wording: Wording) -> Item | None:
    """With `where` it is, and a line each for the NPC (`answer`) and for whoever has it (`line`)."""
    wanted = npc.wanted
    if not (wanted and wanted.name):
        return None
    numbers = adventure.numbers()
    number = numbers.get(wanted.room)
    carriers = [pc for pc in adventure.party.characters if wanted.carrier in (pc.id, pc.name)]
    carrier = carriers[0] if wanted.carrier and carriers else None
    where = ""
    if number:
        where = wording.say("finds.in_room", number=number)
    elif carrier:
        where = wording.say("finds.carried", name=carrier.name or wording.say("stranger"))
    name, owner = capital(wanted.name), npc.name or wording.say("stranger")
    line = wording.say(
        "finds.wanted_in" if npc.room else "finds.wanted",
        name=name,
        npc=owner,
        number=numbers.get(npc.room),
    )
    return item(
        wanted,
        number=number,
        where=where,
        carrier=carrier.id if carrier else "",
        answer=wording.stopped(wording.joined((name, where))),
        line=wording.stopped(line),
    )
