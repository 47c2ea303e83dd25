import pytest

from generator.adventure.model import Character, Npc, Patron
from generator.art.portraits import COSTUMES, costume, portrait
from generator.art.subjects import words_of
from generator.base.chance import Chance
from generator.base.located import bundled
from tests.art.content import our_entries

ROLLED = bundled("core/backgrounds")["backgrounds"]


def whole(drawing):
    left, top, right, bottom = drawing.extent()
    return left >= 0 and top >= 0 and right <= 72 and bottom <= 80


def test_a_background_is_known_by_its_name_or_its_roll():
    assert [entry["name"] for entry in ROLLED] == list(COSTUMES["backgrounds"])
    for entry in ROLLED:
        by_name = Character(background=entry["name"].upper(), d66=11)
        by_roll = Character(background="Renamed", d66=int(entry["d66"]))
        assert costume(by_name, Chance(1)) == costume(by_roll, Chance(1))


def test_no_two_backgrounds_dress_alike():
    worn = [costume(Character(background=name), Chance(1)) for name in COSTUMES["backgrounds"]]
    assert len({(each["hat"], each["prop"], each["extra"]) for each in worn}) == 36


@pytest.mark.parametrize("background", COSTUMES["backgrounds"])
def test_no_character_is_cut_off(background):
    for seed in range(12):
        assert whole(portrait(Character(background=background), str(seed))), seed


def test_every_described_part_can_be_drawn_whole():
    for words in COSTUMES["words"]:
        for seed in "abc":
            assert whole(portrait(Patron(look=words.split()[0]), seed)), words


def test_only_dwarves_among_women_have_beards():
    for background in COSTUMES["backgrounds"]:
        for seed in range(20):
            worn = costume(Character(background=background, pronouns="She/Her"), Chance(seed))
            assert bool(worn["beard"]) == (background == "Mohawk Dwarf")


def test_an_npc_wears_the_look_before_the_role_and_shows_the_reaction():
    npc = Npc(role="bishop", look="Bowler hat, and a cudgel.", reaction="hostile")
    worn = costume(npc, Chance(1))
    assert (worn["hat"], worn["prop"], worn["attitude"]) == ("bowler", "club", "fierce")


def test_a_portrait_follows_the_person_and_not_their_fortunes():
    odo = portrait(Character(id="pc-1", name="Odo", d66=21), "seed")
    assert odo == portrait(Character(id="pc-1", name="Odo", d66=21, hp=9, player=3), "seed")
    assert odo != portrait(Character(id="pc-2", name="Odo", d66=21), "seed")


def test_a_roll_that_is_no_d66_still_gets_a_face():
    assert whole(portrait(Character(d66=19), ""))


def test_a_look_gets_no_hat_or_wound_that_it_leaves_out():
    for seed in range(30):
        worn = costume(Npc(look="Two black eyes."), Chance(seed))
        assert (worn["hat"], worn["extra"]) == ("", "blackeye")
        assert costume(Npc(look="Tall."), Chance(seed))["extra"] not in ("patch", "scar")


def our_npcs():
    entries = our_entries("npcs")
    return [Npc(role=entry.role, look=entry.look) for entry in entries]


def test_each_of_our_npcs_has_a_costume_of_their_own_and_is_drawn_whole():
    worn = [tuple(costume(npc, Chance(1)).items()) for npc in our_npcs()]
    assert len(set(worn)) == len(worn) > 90
    assert all(whole(portrait(npc, "seed")) for npc in our_npcs())


def test_no_likeness_waits_for_a_look_that_nobody_has():
    looks = [" ".join(words_of(f"{npc.look} {npc.role}")) for npc in our_npcs()]
    assert not [
        phrase for phrase in COSTUMES["likenesses"] if not any(phrase in look for look in looks)
    ]


def test_a_scarecrow_is_a_scarecrow_and_an_edited_look_is_followed():
    assert costume(Npc(role="scarecrow"), Chance(1))["face"] == "turnip"
    assert costume(Npc(role="snail racer"), Chance(1))["prop"] == "snail"
    assert costume(Npc(role="lifeguard", look="A mitre."), Chance(1))["hat"] == "mitre"
