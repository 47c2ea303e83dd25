"""Articles, plurals, capitals and printers' quotes. For an adventure's words, ask its locale."""

import re

from .located import bundled

_AN = re.compile(
    r"(?!eu|ewe|on[ec]e?\b|u[bcfklrstv][aeiou]|uni(?![dmn])|unanim|uri|ouija)[aeiouà-æè-ïò-öø-ü]"
    r"|hour|honest|hono[u]?r|heir|x-|8|1[18](?:,?\d{3})*(?!\d)",
    re.IGNORECASE,
)
_SPELT_AN = re.compile(r"[AEFHILMNORSX](?:[A-Z]{0,2})\b")
_HEAD_ENDS = re.compile(r" (?:of|in|on|with|that|which|who|from|for|at|to) |-in-|-of-|-at-|,")

_DETERMINER = re.compile(r"(An?|The|Your|Some|One|Two|Three|Half)\b(?![-’'])")

PRONOUN_FORMS = ("they", "them", "their", "theirs", "themself")
PRONOUNS = ("she/her", "he/him", "they/them")  # as a file names them; a locale has their words


def article(phrase: str) -> str:
    """`a` or `an`, by sound."""
    word = phrase.lstrip("\"'“‘(")
    if re.match(r"[A-Z]{1,3}\b", word):  # read letter by letter
        return "an" if _SPELT_AN.match(word) else "a"
    return "an" if _AN.match(word) else "a"


def plural(phrase: str) -> str:
    """`potion of healing` gives `potions of healing`."""
    phrase = re.sub(r"^an? ", "", phrase, flags=re.IGNORECASE)
    cut = found.start() if (found := _HEAD_ENDS.search(phrase)) else len(phrase)
    head, tail = phrase[:cut], phrase[cut:]
    start = max(head.rfind(" "), head.rfind("-")) + 1
    word = head[start:]
    if word.lower().endswith(tuple(bundled("plurals")["unchanged"])):
        return phrase
    if other := bundled("plurals")["irregular"].get(word.lower()):
        return head[:start] + (capital(other) if word[0].isupper() else other) + tail
    for ending, replacement in bundled("plurals")["endings"]:
        if re.search(ending, word):
            return head[:start] + re.sub(ending, replacement, word) + tail
    return f"{head}s{tail}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun if count == 1 else plural(noun)}"


def listed(items: list[str], joiner: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def capital(text: str) -> str:
    start = len(text) - len(text.lstrip("\"'“‘„‚«‹»›¿¡\u00a0\u202f"))
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :]


def mid_sentence(name: str) -> str:
    """`The Night Manager` as it reads after other words; `Medusa` is left alone."""
    return name[0].lower() + name[1:] if _DETERMINER.match(name) else name


def lowered(role: str) -> str:
    """`Towel warden` as it reads after a name; `Heir to the Twelve` is left alone."""
    return role.lower() if role[1:].islower() else role


def typeset(text: str) -> str:
    """Real quotes, dashes and ellipses."""
    if '"' in text:
        text = re.sub(r'(?<![^\s(\[–—])"', "“", text).replace('"', "”")
    if "'" in text:
        text = re.sub(r"(?<![^\s(\[“–—])'(?!(?:em|tis|twas|til)\b)", "‘", text, flags=re.IGNORECASE)
    return text.replace("'", "’").replace(" -- ", " – ").replace(" - ", " – ").replace("...", "…")
