"""Our own packs, laid out for the tests that read them."""

from dataclasses import fields, is_dataclass
from functools import cache

from generator.adventure.creature import Creature
from generator.adventure.handouts import Handout
from generator.adventure.model import Change, Monster, Story, Wanted, Way
from generator.packs.entries import Background
from generator.packs.library import CORE, library, our_themes

THEMES = list(our_themes())
PACKS = [CORE, *THEMES]

# Keys that hold ids and choices. Whatever else is text gets printed.
NOT_PROSE = {
    *("id", "tags", "needs", "sets", "hazard", "difficulty", "tier", "figurative", "setting"),
    *("body", "shape", "seed", "theme", "danger", "recipe", "print", "cards", "hands", "scene"),
    *("premise", "landmark", "to", "by", "room", "reaction", "pronouns", "places"),
    *("entry", "knack", "knacks", "job", "kind", "npc", "carrier", "rules", "site", "image"),
    *("liquid", "props", "habitat", "habitats", "language", "checksums"),
    *("size", "hide", "pace", "moves", "mettle", "effect", "worth"),
    *("identity", "link", "form"),
}


# Words that are printed inside a line, and so have no capital and no stop.
PHRASES = {(Way, "short"), (Wanted, "name"), (Story, "subject"), (Monster, "business")}
PHRASES |= {(Monster, "wants"), (Creature, "attack"), (Handout, "text")}
PHRASES |= {(Change, "monster"), (Change, "leverage")}


@cache
def shelf(pack):
    return library(None if pack == CORE else pack)


def own(pack, table):
    """The entries that this pack itself adds to a table."""
    return [entry for entry in shelf(pack).tables[table].entries if entry.pack == pack]


def own_tables(pack):
    return [name for name in shelf(pack).tables if own(pack, name)]


def everywhere(table):
    return [entry for pack in PACKS for entry in own(pack, table)]


def stagings(pack):
    """Scenes and finales."""
    return own(pack, "scenes") + [premise.finale for premise in own(pack, "premises")]


def creatures(pack):
    """Monsters and bosses."""
    return own(pack, "monsters") + [premise.boss for premise in own(pack, "premises")]


def trinkets(pack):
    """Treasures and prizes."""
    return own(pack, "treasures") + [premise.prize for premise in own(pack, "premises")]


def prose(value, key=""):
    """Every printed text in an entry or an adventure, each with its key."""
    if isinstance(value, str):
        if value:
            yield key, value
    elif isinstance(value, list):
        for item in value:
            yield from prose(item, key)
    elif is_dataclass(value):
        for field in fields(value):
            if field.name not in NOT_PROSE:
                is_phrase = (type(value), field.name) in PHRASES
                yield from prose(getattr(value, field.name), "phrase" if is_phrase else field.name)


def tagged_texts(pack):
    """What is kept or avoided as one piece: a name for it, its tags and its words."""
    for table in own_tables(pack):
        for entry in own(pack, table):
            name = f"{pack} {table} {entry.id}"
            if not isinstance(entry, Background):
                yield name, set(entry.tags), " ".join(text for _, text in prose(entry))
                continue
            yield name, set(entry.tags), f"{entry.name} {entry.summary} {entry.quirk}"
            for number, variant in enumerate(entry.variants, 1):
                words = " ".join(text for _, text in prose(variant))
                yield f"{name} {number}", {*entry.tags, *variant.tags}, words
