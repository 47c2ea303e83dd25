import pytest

from generator.adventure import file
from generator.adventure.mention_syntax import MENTION
from generator.adventure.mentions import resolved
from generator.base.errors import InputError
from tests.adventure.samples import MINIMAL, read
from tests.support import rolled

PEOPLE = "npcs: [{name: Odo, role: Towel warden, pronouns: she/her}]\nparty: {debt: 10}\n"


def hook(text):
    adventure, problems = resolved(read(f"{MINIMAL}{PEOPLE}story: {{hook: '{text}'}}"))
    return adventure.story.hook, [problem.message for problem in problems]


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("Ask <npc-1.name> the <NPC-1.role>.", "Ask Odo the towel warden."),
        ("<npc-1.they> lost <npc-1.their> hat in <room-2.number>.", "She lost her hat in 2."),
        ("You owe <party.owed>.", "You owe 10 Crowns."),
        ("See <b> and <map.png>.", "See <b> and <map.png>."),
    ],
)
def test_mentions_are_filled_in(text, printed):
    assert hook(text) == (printed, [])


@pytest.mark.parametrize(
    ("text", "printed", "warning"),
    [
        ("Ask <npc-2.name>.", "Ask someone.", "nothing has the id 'npc-2'"),
        ("<npc-1.nam>", "<npc-1.nam>", "Did you mean 'name'"),
        ("So <story.hook>", "So So ", "a loop"),
    ],
)
def test_a_bad_mention_is_a_warning(text, printed, warning):
    got, [message] = hook(text)
    assert got == printed
    assert warning in message


def test_numbers_follow_the_order():
    adventure = read(MINIMAL + "story: {hook: Go to <room-2.number>.}")
    adventure.dungeon.rooms.reverse()
    assert resolved(adventure)[0].story.hook == "Go to 1."


def test_any_room_can_be_deleted():
    text = file.as_yaml(rolled(length="speed"))
    for index in range(len(read(text).dungeon.rooms)):
        adventure = read(text)
        gone = adventure.dungeon.rooms.pop(index)
        result, problems = resolved(adventure)
        printed = file.as_json(result)
        assert any(f"'{gone.id}'" in problem.message and problem.place.line for problem in problems)
        assert not MENTION.search(printed)
        assert f'"{gone.id}"' not in printed
        assert gone.clue not in printed


def test_mentions_cannot_expand_without_limit():
    npcs = "".join(f"- name: {f'<npc-{n + 1}.name>' * 30}\n" for n in range(1, 8))
    with pytest.raises(InputError, match="past the limit"):
        resolved(read(f"{MINIMAL}npcs:\n{npcs}- name: {'x' * 2000}"))
