"""Tells what happened in a game, from its record alone, and what became of everyone."""

from ...adventure.campaign import Account, Grave
from ...adventure.model import Adventure, Character, Room
from ...base.chance import Chance
from ...base.english import capital
from ...packs.entries import label
from ...packs.roller import TableRoller
from ...rulesets.accounts import account_of, is_in_debt
from ...rulesets.loading import rule_set_of
from ...rulesets.money import money_of
from ..sources import CAMPAIGN_TABLES, source_of
from .marks import as_played, foes_at_large, side_of

DEATHS_TOLD = 3  # in full; the rest are only named
MOURNERS = 4  # at most, so that an ending is not all funeral


class Narrator:
    """Has the `game` as its file does, and the `past` as it printed.

    Every line may name that game's <place> and <creditor>.
    """

    def __init__(self, roller: TableRoller, game: Adventure, chance: Chance) -> None:
        self.roller, self.chance, self.locale = roller, chance, roller.locale
        self.game, self.past = game, as_played(game)
        named, words = self.locale.mid_sentence, self.locale.words
        self.known = {
            "place": named(self.past.dungeon.name) or words["common"]["the_dungeon"],
            "creditor": named(self.past.party.creditor) or words["campaign"]["some_creditor"],
        }
        for table in () if is_in_debt(game) else roller.library.tables:
            if table.startswith(CAMPAIGN_TABLES):
                roller.stale.update(e for e in roller.entries(table) if "<creditor>" in label(e))

    def line(self, table: str, **facts: str) -> str:
        """Write a sentence from `campaign-TABLE`. It stays the same when other marks change."""
        expander = self.roller.expander(self.chance.at(table, *facts.values()), self.known | facts)
        return capital(expander.table(CAMPAIGN_TABLES + table))

    def job_facts(self) -> dict[str, str]:
        """Return the names of the game's patron, boss and prize, if it has all three."""
        names = {thing.id: getattr(thing, "name", "") for thing in self.past.things()}
        facts = {key: self.locale.mid_sentence(names.get(key, "")) for key in ("boss", "prize")}
        facts["patron"] = self.past.story.patron.name
        return facts if all(facts.values()) else {}

    def quoted(self, title: str) -> str:
        """Return a title as it stands inside a sentence."""
        opening, closing, *_ = self.locale.grammar["quotes"]
        return f"{opening}{title.rstrip('.')}{closing}"

    def called(self, name: str) -> str:
        """Return something to call a person who may have been given no name."""
        return name or str(self.locale.words["missing"]["pc"])


def what_happened(narrator: Narrator) -> str:
    """Tell of the job, the dead, the scarred, who will remember the party, and the money."""
    past, locale = narrator.past, narrator.locale
    slain = [npc.name for npc in past.npcs if npc.dead]
    slain += [locale.mid_sentence(foe.name) for foe in past.all_monsters() if foe.dead]
    lines = [_job(narrator), *_deaths(narrator)]
    has_party = past.party.characters and rule_set_of(past)[0].words.has.party
    if has_party and len(lines) == 1 and not slain:
        lines.append(narrator.line("no-deaths"))
    sides = [(npc.name, side_of(past, npc)) for npc in past.npcs]
    groups = {
        "scarred": [pc.name for pc in past.party.characters if pc.new_scars and not pc.dead],
        "others-dead": slain,
        "befriended": [name for name, side in sides if side == "friend"],
        "wronged": [name for name, side in sides if side == "enemy"],
        "got-away": [name for name, side in sides if side == "runaway"],
        "at-large": [locale.mid_sentence(foe.name) for foe in foes_at_large(past)],
    }
    lines += [
        narrator.line(table, who=locale.listed([narrator.called(name) for name in names]))
        for table, names in groups.items()
        if names
    ]
    account = account_of(past)
    if is_in_debt(past) and not account.ending:
        lines.append(_money(narrator, account))
    return " ".join(lines)


def _job(narrator: Narrator) -> str:
    past = narrator.past
    if facts := narrator.job_facts():
        return narrator.line(past.story.outcome or "played", **facts)
    title = narrator.quoted(past.title or narrator.known["place"])
    return narrator.line(f"own-{past.story.outcome or 'game'}", title=title)


def _deathbed(past: Adventure, pc: Character) -> Room | None:
    return next((room for room in past.dungeon.rooms if room.id == pc.died_in.lower()), None)


def _manner(room: Room | None) -> str:
    """`drowned` or `fell`, where the room leaves no doubt."""
    if not room or room.figurative or room.approach or room.getaway:
        return ""
    return {"drowning": "drowned", "falling": "fell"}.get(room.hazard, "")


def _deaths(narrator: Narrator) -> list[str]:
    past = narrator.past
    dead = [pc for pc in past.party.characters if pc.dead]
    told = dead if len(dead) <= DEATHS_TOLD else dead[: DEATHS_TOLD - 1]
    lines = []
    for pc in told:
        facts = narrator.locale.pronoun_words(pc.pronouns) | {"name": narrator.called(pc.name)}
        if room := _deathbed(past, pc):
            lines.append(
                narrator.line(_manner(room) or "died-in", room=narrator.quoted(room.title), **facts)
            )
        else:
            lines.append(narrator.line("died", **facts))
    if others := [narrator.called(pc.name) for pc in dead[len(told) :]]:
        lines.append(narrator.line("also-dead", who=narrator.locale.listed(others)))
    return lines


def _money(narrator: Narrator, account: Account) -> str:
    before, debt = account.opening, account.closing
    table = "debt-fell" if debt < before else "debt-rose" if debt > before else "debt-stood"
    worded = money_of(narrator.past).worded
    sums = {"before": worded(before), "debt": worded(debt)}
    return narrator.line(table if debt else "debt-paid", **sums)


def graves_of(narrator: Narrator) -> list[Grave]:
    """One for each character who died in the game, with the Keeper's epitaph or else ours."""
    past, graves = narrator.past, []
    for pc in (pc for pc in past.party.characters if pc.dead):
        room = _deathbed(past, pc)
        table = f"epitaph-{_manner(room)}".rstrip("-")
        epitaph = pc.epitaph or narrator.line(table, **narrator.locale.pronoun_words(pc.pronouns))
        graves.append(
            Grave(pc.name or pc.id, pc.background, past.game, room.title if room else "", epitaph)
        )
    return graves


def write_epilogues(roller: TableRoller, game: Adventure) -> None:
    """In a last game, say what becomes of each character who has no epilogue, should they live."""
    if not (game.campaign and game.ending):
        return
    narrator = Narrator(roller, game, chance := Chance(game.seed, "epilogues"))
    by_trade = {entry.id: entry for entry in roller.entries("campaign-epilogue-by-trade")}
    unmourned = chance.shuffled(game.campaign.graves)[:MOURNERS]
    for pc in (pc for pc in game.party.characters if not pc.epilogue):
        facts = narrator.locale.pronoun_words(pc.pronouns) | {"name": f"<{pc.id}.name>"}
        background = source_of(roller.library, pc)
        if background and (own := by_trade.pop(background.id, None)):
            roller.drawn["campaign-epilogue-by-trade"].add(own)
            pc.epilogue = roller.expander(chance, narrator.known | facts).key(own, "text")
        else:
            pc.epilogue = narrator.line("epilogue", **facts)
        if unmourned and pc.origin and not pc.spare:  # a veteran, who will have heard the stories
            pc.epilogue += " " + narrator.line("mourning", dead=unmourned.pop().name, **facts)
