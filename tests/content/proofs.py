"""A proofreader for adventures. It shares no English with the engine, so it can catch it out."""

import re
from collections import Counter

from generator.adventure.mentions import resolved
from tests.content.shelf import prose

FEWEST_WORDS, MOST_WORDS = 20, 45

# Words whose first letter misleads about their first sound.
SOUNDS_LIKE_A_VOWEL = ("heir", "honest", "honour", "hour")
SOUNDS_LIKE_A_CONSONANT = (
    "ewe",
    "eu",
    "once",
    "one",
    "unic",
    "unif",
    "unio",
    "unit",
    "univ",
    "use",
)
MEANT_TWICE = {"mm", "had", "clack"}
SENTENCES = {
    *("text", "short", "miss", "rumour", "lie", "hook", "success", "failure", "lore", "helps"),
    *("look", "want", "tie", "secret", "hostile", "wary", "friendly", "helpful", "blurb"),
    *("contact", "plan", "terms", "entrance", "way_out", "costly"),
}
SLIPS = {
    "leftover placeholder": r"[<>|{}]",
    "straight quote": r"['\"]",
    "stray space": r"\s\s|^\s|\s$|\s[,.;:!?]",
    "doubled stop": r"[.,;:!?][.,;:]|[.!?]”[.,]",
    "doubled article": r"(?i)\b(?:an?|the) (?:an?|the|this|your|my|someone’s)\b(?!-)",
    "lower-case start": r"^[“‘]?[a-z]|[.!?] [“‘]?[a-z]|\.” [a-z]",
    "capital mid-sentence": r"[a-z,] (?:An|The) [a-z]",
    "agreement": r"(?i)\b(?:he|she) (?:are|were|have|do|don’t)\b|\b1 Crowns|\b[2-9] Crown\b"
    r"|\bthey (?!always|sometimes)(?:[a-z]*[a-rt-z]s|doesn’t|isn’t|wasn’t|hasn’t)\b",
}


def wrong_articles(text):
    # A capital A in mid-sentence is a letter: "Group A went".
    for found in re.finditer(r"(?:\ba|(?:^|[.!?] |“)A)(n?) [“‘]?([A-Za-z]+)", text):
        word = found[2].lower()
        vowel = word[0] in "aeiou" and not word.startswith(SOUNDS_LIKE_A_CONSONANT)
        if len(word) == 1:  # a letter, said by its name
            vowel = word in "aefhilmnorsx"
        if bool(found[1]) != (vowel or word.startswith(SOUNDS_LIKE_A_VOWEL)):
            yield found[0]


def slips(text, key="text"):
    """What is wrong with one printed text."""
    text = f"It is: {text}" if key == "phrase" else text
    text = (
        re.sub(r"\.? \| ", ": ", text, count=1) if key == "lines" else text
    )  # a handout's two columns
    found = [name for name, pattern in SLIPS.items() if re.search(pattern, text)]
    twice = re.findall(r"(?i)(?<![\w’-])(\w+) \1(?![\w’-])", text)
    if {word.lower() for word in twice} - MEANT_TWICE:
        found.append("doubled word")
    if any(wrong_articles(text)):
        found.append("wrong article")
    if text.count("“") != text.count("”"):
        found.append("open quote")
    if key in SENTENCES and not text.rstrip("”’").endswith(tuple(".!?…")):
        found.append("unfinished")
    return found


def dangling(adventure):
    """Whatever a resolved adventure speaks of and does not hold."""
    *_, finale = rooms = adventure.dungeon.rooms
    story = adventure.story
    people = [npc.name for npc in adventure.npcs] + [story.patron.name]
    prizes = [treasure.name.lower() for treasure in finale.treasures]
    if not any(prize in story.hook.lower() for prize in prizes):
        yield "the hook's prize is not in the last room"
    if story.patron.name not in story.hook:
        yield "the hook lacks its patron"
    strange = {rumour.room for rumour in story.rumours} - {"", *(room.id for room in rooms)}
    if len(story.rumours) != max(6, adventure.players) or strange:
        yield "the rumours are too few, or not about real rooms"
    for npc in adventure.npcs:
        is_tied = npc.wanted.link or any(name in npc.tie for name in people if name != npc.name)
        if not (npc.room and is_tied):
            yield f"{npc.id} has no room, or is tied to nobody"
    for character in adventure.party.characters:
        if not any(name in character.contact for name in people):
            yield f"{character.id} knows nobody"


def faults(adventure):
    """Everything wrong with an adventure as it prints."""
    printed, problems = resolved(adventure)
    found = [f"dangling: {fault}" for fault in (*problems, *dangling(printed))]
    found += [f"{slip}: {text}" for key, text in prose(printed) for slip in slips(text, key)]
    for room in printed.dungeon.rooms:
        if not FEWEST_WORDS <= len(room.text.split()) <= MOST_WORDS:
            found.append(f"length: {room.text}")
    return found


def twice(values):
    return [value for value, count in Counter(values).items() if count > 1]


def repeats(adventure):
    """Scenes, treasures and NPC roles that come more than once."""
    rooms = adventure.dungeon.rooms
    return (
        twice(room.scene for room in rooms)
        + twice(treasure.name for room in rooms for treasure in room.treasures)
        + twice(npc.role for npc in adventure.npcs)
    )


def freshness(adventures):
    """The share of rooms whose scene had not been seen before."""
    scenes = [room.scene for adventure in adventures for room in adventure.dungeon.rooms]
    return len(set(scenes)) / len(scenes)
