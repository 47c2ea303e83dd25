"""What a table's entry shows in the booklet besides its summary, if the game has a use for it."""

from ..adventure.model import FinaleScene, Way
from ..base.english import capital
from ..rulesets.by_hand import ByHand
from .entries import Background, Entry, Gear, MonsterEntry, NpcEntry, Premise, Scene

Texts = list[tuple[str, str]]  # each after its label


def game_texts(entry: Entry, game: ByHand) -> Texts:
    """Ways, knacks and wanted things; for a premise, all that its job needs."""
    say = game.locale.words["tables"]["parts"]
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
        case _:
            texts = []
    colon = game.locale.grammar["colon"]
    return [(label and colon.format(label=label), text) for label, text in texts if text]


def gear_line(gear: list[Gear], game: ByHand) -> str:
    """Each piece, with its knack if the game has knacks."""
    knacks = [game.knacks.get(piece.knack or "") for piece in gear]
    pieces = [f"{g.text} [{k}]" if k else g.text for g, k in zip(gear, knacks, strict=True)]
    return f"{'; '.join(pieces)}." if pieces else ""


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
        pieces = [secret, held.favour, f"{capital(thing.name)}. {thing.text}" if thing else ""]
        label = game.labels["leverage"]
        texts.append((label, " • ".join(filter(None, pieces))))
    middle = FinaleScene(hazard=finale.hazard, text=finale.text.at("difficult"), ways=finale.ways)
    scenes = {"finale": middle}
    if game.has.finale_scenes and premise.approach and premise.getaway:
        scenes = {"approach": premise.approach, "face": middle, "getaway": premise.getaway}
    for key, scene in scenes.items():
        hazard = game.locale.words["facts"]["hazard"][scene.hazard or finale.hazard]
        label = say[key].format(hazard=hazard)
        texts += [(label, scene.text), *_ways(scene.ways, game)]
    endings = ("success", "costly", "failure")
    return texts + [
        (game.labels[key], getattr(premise, key)) for key in endings if game.labels[key]
    ]
