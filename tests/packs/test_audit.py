import pytest

from generator.adventure.mentions import resolved
from generator.base.errors import InputError
from generator.packs.entries import SCENE_PROSE, Scene
from generator.packs.library import audit_packs, load_pack
from generator.packs.placeholders import placeholders_named, texts_of
from tests.support import rolled

SCENE = "scenes:\n- title: T\n  hazard: falling\n  difficulty: easy\n  text: A pit.\n"
PREMISE = (
    "premises:\n- title: T\n  patron: a\n  prize: b\n  boss: c\n  hook: Go.\n"
    "  finale: {title: F, hazard: falling, text: A pit.}\n"
)


def pack_of(folder, text, name="t.yaml"):
    (folder / name).write_text(text, encoding="utf-8")
    return str(folder)


ERRORS = [
    (
        SCENE + "  short: The mosnter <mosnters>",
        "t.yaml:6:23: no table named 'mosnters'. Did you mean 'monsters'?",
    ),
    (SCENE + "  short: <A monster> waits", "<monster> is not known in this entry's 'short'"),
    (SCENE + "  short: <x>\nx: [<they>]", "t.yaml:7:6: <they> is not known"),
    (SCENE + "  damage: <names as who>\n  short: <who>", "no table named 'who'"),
    (SCENE + "  short: <whale-ship>", "no table named 'whale-ship'"),
    (SCENE + "  ways: [{knack: clmb, text: A}]", "Did you mean 'climb'?"),
    (SCENE + "  ways: [{knack: climb, text: <boss>}]", "<boss> is not known in this entry's"),
    (PREMISE + "  getaway: <patron> waves.", "<patron> is not known in this entry's 'text'"),
    (PREMISE + "  leverage: {object: {name: <nmes>}}", "Did you mean 'names'?"),
    (SCENE + "  short: <2000d6>", "1,000 dice"),
    (
        SCENE + "  setting: vta",
        "t.yaml:6:12: no picture for the setting 'vta'. Did you mean 'vat'?",
    ),
    (SCENE.replace("easy", "awesome") + "  alcohol: yes", "can never be drawn"),
    (
        SCENE + "  short: <x>\nx: [{text: a, needs: [wett]}, {text: b, sets: [wet]}]",
        "Did you mean 'wet'?",
    ),
    (
        SCENE + "  short: <x>\nx: [{text: a, needs: [wet]}]\ntreasures: [{name: b, sets: [wet]}]",
        "Add `sets: [wet]`",
    ),
    ("monsters: [{name: a, body: skeletl}]", "Did you mean 'skeletal'?"),
    ("treasures: [{name: a, shape: spon}]", "Did you mean 'spoon'?"),
    ("monstres: [a goose]", "Did you mean 'monsters'?"),
    ("a: [<b>]\nb: [x <a>, {text: y, weight: 0}]", "a loop with no way out: a > b > a"),
    ("".join(f"t{n}: [<t{n + 1}>]\n" for n in range(60)) + "t60: [x]", "50 deep"),
    ("".join(f"t{n}: ['{f'<another t{n + 1}>' * 9}']\n" for n in range(9)) + "t9: [x]", "5,000"),
    ("monsters: {replace: true, entries: [a goose]}", "no entry with `tier: difficult`"),
    (
        "scenes: {replace: true, entries: [{title: T, hazard: falling, difficulty: easy, text: x}]}",
        "`difficulty: difficult`",
    ),
    ("any-trait: {replace: true, entries: []}", "'any-trait' has nothing to draw"),
    ("smells: {replace: true, entries: [a]}", "no table 'smells' to replace"),
]


@pytest.mark.parametrize(("text", "expected"), ERRORS, ids=[each[1] for each in ERRORS])
def test_a_faulty_pack_is_refused_whatever_the_seed(tmp_path, text, expected):
    pack = pack_of(tmp_path, text)
    for seed, theme in enumerate(["whale", None]):
        with pytest.raises(InputError) as caught:
            rolled(seed, pack=[pack], theme=theme)
        assert expected in str(caught.value)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (SCENE + "  weight: 0", "with weight 0 this can never be drawn"),
        (SCENE + "  tags: [spider]", "Did you mean 'spiders'?"),
        (SCENE + "  setting: vat", "shows drowning"),
        (SCENE + "  monster: It waits", "never names the monster"),
        (SCENE + "smells: [leek]", "no adventure draws from 'smells'"),
        (
            SCENE + f"  insults: [a, <x>]\nx: [a, {'word ' * 12}]",
            "leaves 9. Cut 3",
        ),
        ("monsters: [{id: a, name: b}, {id: a, name: c}]", "the id 'a' is also at"),
        ("monsters: [a very long name for a goose]", "leaves 5"),
        (SCENE + "  ways: [{knack: climb, text: A}]", "a scene has two ways, and this has 1"),
        (SCENE + "  ways: [{knack: climb, text: A}, B]", "this way has no knack"),
        (SCENE + "  ways: [{knack: know}, {knack: know}]", "both ways are for 'know'"),
        (SCENE + "  ways: [{knack: know, short: a b c d e}, {knack: heave}]", "leaves 4. Cut 1"),
        (SCENE + "  second_monster: It waits", "never names the monster"),
        ("backgrounds: [{name: a, knacks: [know], variants: [{}]}]", "two different knacks"),
        (PREMISE + "  job: race", "Add a `subject`"),
        (PREMISE + "  job: escape\n  subject: soup", "Add an `entrance`"),
        (PREMISE + "  approach: A door.", "Add `getaway`"),
        (PREMISE + "  secrets: [a]\n  leverage: {secret: b}", "these are never used"),
        (PREMISE + f"  leverage: {{favour: {'word ' * 20}}}", "leaves 18. Cut 2"),
    ],
)
def test_doubts_are_warnings(tmp_path, text, expected):
    pack_of(tmp_path, text)
    found = audit_packs([load_pack(tmp_path)], thorough=True)
    assert found.errors == []
    assert [expected in str(warning) for warning in found.warnings] == [True]


def test_a_loop_with_a_way_out_is_fine(tmp_path):
    pack_of(tmp_path, "a: [<b>]\nb: [x <a>, y]")
    assert audit_packs([load_pack(tmp_path)]).errors == []


def test_outside_yaml_brackets_are_text_unless_nearly_a_table(tmp_path):
    pack = pack_of(tmp_path, "a <b>bold</b> <insert item>\n", "treasures.txt")
    pack_of(tmp_path, "treasures: {replace: true, entries: []}", "z.yaml")
    pack_of(tmp_path, "Not a <nmes> table.", "README.md")
    names = {
        t.name for room in rolled(pack=[pack]).dungeon.rooms for t in room.treasures if not t.id
    }
    assert names == {"A bold <insert item>"}
    pack_of(tmp_path, "a bust of <nmes>\n", "treasures.txt")
    with pytest.raises(InputError, match="Did you mean 'names'"):
        rolled(pack=[pack])


def test_our_own_placeholders_are_never_taken_for_text(tmp_path):
    with pytest.raises(InputError, match="<they> is not known"):
        rolled(pack=[pack_of(tmp_path, "a hat that <they> lost", "treasures.txt")])


def test_rolling_knows_every_placeholder_that_the_audit_allows(tmp_path):
    def using(names):
        return " ".join(f"<{name}>" for name in sorted(placeholders_named(names)))

    story, npc, own = using("STORY"), using("NPC"), using("PRONOUNS")
    finale, character = using("FINALE"), using("CHARACTER")
    pack = pack_of(
        tmp_path,
        f"""
premises:
  replace: true
  entries:
  - {{titles: {story}, hook: {story}, success: {story}, secrets: {story}, lies: {story},
      patron: {{role: {story}, look: {story}}}, prize: a, boss: {{name: b, business: <monster>}},
      finale: {{title: {finale}, hazard: falling, text: {finale}, monster: <monster> {finale}}}}}
npcs:
  replace: true
  entries:
  - {{role: {npc}, secret: {npc},
      reactions: {{hostile: {own}, wary: {own}, friendly: {own}, helpful: {own}}}}}
backgrounds:
  replace: true
  entries:
  - {{name: {character}, quirk: {character}, variants: [{{gear: {character}, blurb: {character}}}]}}
""",
    )
    adventure = rolled(pack=[pack])
    assert "<party.owed>" in adventure.story.hook
    printed = resolved(adventure)[0]
    assert "<" not in printed.dungeon.rooms[-1].text + printed.npcs[0].reactions.wary


def test_every_text_that_a_scene_gives_its_room_is_audited():
    scene = Scene(hazard="falling", difficulty="easy", text="x", **dict.fromkeys(SCENE_PROSE, "x"))
    assert {each.key for each in texts_of(scene)} == {"text", *SCENE_PROSE}
