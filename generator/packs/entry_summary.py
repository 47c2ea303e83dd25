"""What a printed table shows of an entry, with cross-references in place of placeholders."""

from collections.abc import Mapping
from typing import NamedTuple

from ..adventure.model import FinaleScene, Way
from ..base.english import article, capital
from ..base.locales import Locale
from ..base.located import bundled
from ..rulesets.by_hand import ByHand
from .entries import (
    Background,
    Entry,
    Gear,
    MonsterEntry,
    NpcEntry,
    Premise,
    Scene,
    TextEntry,
    label,
)
from .placeholders import Agreement, Placeholder, parts

Texts = list[tuple[str, str]]  # each after its label


class Piece(NamedTuple):
    text: str
    table: str = ""  # the table that these words send the reader to


def shown_keys(entry: Entry, how: str) -> list[str]:
    """Return the keys that are `printed`, or `rolled`, or given in its `note`."""
    return list(bundled("entry-texts")["shown"][type(entry).__name__].get(how, ()))


def entry_summary(entry: Entry) -> Texts:
    """Its texts, each after its key. The key `lead` marks the entry's name."""
    if isinstance(entry, TextEntry):
        return [("text", entry.text)]
    texts = [(key, getattr(entry, key)) for key in shown_keys(entry, "printed")]
    return [("lead", label(entry)), *((key, text) for key, text in texts if text)]


def stand_ins(locale: Locale) -> dict[str, str]:
    """What is said, away from an adventure, for the things that only an adventure can name."""
    return {**locale.words["tables"]["stand_ins"], **locale.pronoun_words("")}


def pieces(
    text: str, tables: Mapping[str, str], locale: Locale, drawn: dict[str, str] | None = None
) -> list[Piece]:
    """`tables` says what each is called; `drawn`, which the entry's earlier texts have cited."""
    drawn = {} if drawn is None else drawn
    found: list[Piece] = []
    many = False
    for part in parts(locale.typeset(text)):
        if isinstance(part, str):
            found.append(Piece(part))
        elif isinstance(part, Agreement):
            found.append(Piece(part.many if many else part.one))
        else:
            said = _said(part, tables, locale, drawn)
            if part.capital or (found and locale.starts_sentence(found[-1].text)):
                said[0] = said[0]._replace(text=capital(said[0].text))
            found += said
            many = part.plural or bool(part.dice) or part.name == "they"
    return found


def _said(
    part: Placeholder, tables: Mapping[str, str], locale: Locale, drawn: dict[str, str]
) -> list[Piece]:
    say, words = locale.words["tables"], tables.get(part.name, "")
    count = [Piece(f"{part.dice} ")] if part.dice else []
    if not part.name:
        drawn[part.alias] = say["number"]
        return [Piece(str(part.dice))]
    if part.name in drawn and not part.another:
        return [*count, Piece(say["of_same" if count else "same"].format(name=drawn[part.name]))]
    if part.name in tables:
        is_second = part.another and part.name in drawn
        drawn[part.name] = drawn[part.alias] = words
        words = locale.plural(words) if (part.plural or count) and words[-1] != "s" else words
        before = article(words) if part.article and locale.is_english else ""
        before = say["more" if count else "another"] if is_second else before
        return [*count, *[Piece(f"{before} ")] * bool(before), Piece(words, part.name)]
    if words := stand_ins(locale).get(part.name, ""):
        return [*count, Piece(locale.with_article(words) if part.article else words)]
    return [Piece(part.written)]


def game_texts(entry: Entry, game: ByHand) -> Texts:
    """Ways, knacks and wanted things; for a premise, all that its job needs."""
    say = game.locale.words["tables"]["parts"]
    texts: Texts = []
    match entry:
        case Scene():
            texts = _ways(entry.ways, game)
        case Background():
            knacks = ", ".join(game.knacks[each] for each in entry.knacks if each in game.knacks)
            texts = [(say["knacks"], knacks and f"{knacks}.")]
            texts += [(say["gear"], gear_line(entry.variants[0].gear, game))] * bool(knacks)
        case MonsterEntry() if entry.habitats:
            places = game.locale.listed([say["habitats"][each] for each in entry.habitats])
            texts = [(say["only_in"], f"{places}.")]
        case NpcEntry() if game.has.wanted and entry.wanted:
            texts = [(say["wanted"], f"{entry.wanted}.")]
        case Premise():
            texts = _premise(entry, game)
    colon = game.locale.grammar["colon"]
    return [(lead and colon.format(label=lead), text) for lead, text in texts if text]


def gear_line(gear: list[Gear], game: ByHand) -> str:
    """Each piece, with its knack if the game has knacks."""
    knacks = [game.knacks.get(piece.knack or "") for piece in gear]
    items = [f"{g.text} [{k}]" if k else g.text for g, k in zip(gear, knacks, strict=True)]
    return f"{'; '.join(items)}." if items else ""


def _ways(ways: list[Way], game: ByHand) -> Texts:
    return [(game.way_labels[way.knack or ""], way.text) for way in ways if game.has.ways]


def _premise(premise: Premise, game: ByHand) -> Texts:
    say, finale = game.locale.words["tables"]["parts"], premise.finale
    texts = [
        (say["patron"], f"{premise.patron.role}."),
        (say["prize"], f"{premise.prize.name}."),
        (say["boss"], f"{premise.boss.name}."),
    ]
    if game.steps["jobs"]:
        texts.append((say["jobs"][premise.job], f"{premise.subject or premise.prize.name}."))
    texts.append((say["entrance"], premise.entrance))
    if game.has.leverage:
        held, thing = premise.leverage, premise.leverage.object
        secret = held.secret or "".join(premise.secrets[:1])
        holds = [secret, held.favour, f"{capital(thing.name)}. {thing.text}" if thing else ""]
        texts.append((game.labels["leverage"], " • ".join(filter(None, holds))))
    middle = FinaleScene(hazard=finale.hazard, text=finale.text.at("difficult"), ways=finale.ways)
    scenes = {"finale": middle}
    if game.has.finale_scenes and premise.approach and premise.getaway:
        scenes = {"approach": premise.approach, "face": middle, "getaway": premise.getaway}
    for key, scene in scenes.items():
        hazard = game.locale.words["facts"]["hazard"][scene.hazard or finale.hazard]
        texts += [(say[key].format(hazard=hazard), scene.text), *_ways(scene.ways, game)]
    endings = [key for key in ("success", "costly", "failure") if game.labels[key]]
    return texts + [(game.labels[key], getattr(premise, key)) for key in endings]
