"""A locale as a translator meets it: the starter that `new` writes, and what `check` says of it."""

import json
import os
from functools import cache
from pathlib import Path

from ..adventure.language import COPY
from ..art.lettering import MOST_LETTERS, can_letter
from ..base import locales, phrases
from ..base.errors import Problem
from ..base.files import CONTENT
from ..base.locales import RULES, TABLES, Locale
from ..base.located import bundled, load
from ..base.messages import problem
from ..packs.audit import Findings
from ..packs.library import CAMPAIGN, CORE, audit_locale, origin, our_pack, tables_of
from ..packs.pack import Pack
from ..rules.names import DEFAULT_RULES, built_in_names
from ..rulesets.loading import built_in
from ..rulesets.translating import Pair, glossary_of, translated, wordings

# The tables whose lines go into an adventure whatever its pack.
_TABLE_FILES = [CONTENT / CORE / "clauses.yaml", *sorted((CONTENT / CAMPAIGN).glob("*.yaml"))]


@cache
def _rule_wordings() -> dict[str, list[str]]:
    """By the file that a starter has them in. None comes twice."""
    names = sorted(built_in_names(), key=lambda name: name != DEFAULT_RULES)
    groups = {name: wordings(built_in(name)) for name in names}
    backgrounds = bundled("core/backgrounds")["backgrounds"]  # on the back of the rules sheet
    groups["backgrounds"] = [each[key] for each in backgrounds for key in ("name", "summary")]
    homes = {text: name for name, texts in reversed(groups.items()) for text in texts}
    return {
        f"{name}.yaml": [text for text in dict.fromkeys(texts) if homes[text] == name]
        for name, texts in groups.items()
    }


def starter(folder: Path, over_rules: str) -> dict[Path, bytes]:
    """Return all that there is to translate, in English. `over_rules` heads each file of rules."""
    files = {folder / file.name: file.read_bytes() for file in locales.files_in(phrases.FOLDER)}
    for name, texts in _rule_wordings().items():
        pairs = (f'\n- en: {json.dumps(text, ensure_ascii=False)}\n  to: ""\n' for text in texts)
        files[folder / RULES / name] = "".join([over_rules, *pairs]).encode()
    return files | {folder / TABLES / file.name: file.read_bytes() for file in _TABLE_FILES}


def locale_at(path: Path) -> Locale | None:
    """The locale whose folder this is, or which this file is a part of."""
    if not os.path.exists(path):
        return None
    whole = Path(os.path.abspath(path))
    for up, folder in enumerate([whole, *whole.parents][: 1 if os.path.isdir(path) else 3]):
        if folder.parent.name in (locales.FOLDER, COPY) and locales.is_tag(folder.name):
            named = Path(os.path.normpath(path.joinpath(*[".."] * up)))
            locale = locales.locale_in(locales.tag_named(folder.name), [named])
            return locale if locale.folder else None
    return None


def check_locale(locale: Locale, found: Findings, packs: tuple[Pack, ...] = ()) -> None:
    """What could not be used is an error. What is missing or left over is a warning."""
    if not locale.folder:
        return
    found.errors += locale.translation.faults + _unlettered(locale, locale.folder)
    for name in built_in_names():
        found.errors += translated(built_in(name), locale)[1]
    found.errors += audit_locale(locale, packs).errors
    found.warnings += _stray_tables(locale)
    found.warnings += [
        each for pair in glossary_of(locale).pairs.values() for each in _doubts(pair)
    ]
    gaps = locale.translation.gaps + _missing_rules(locale, locale.folder)
    # An English locale changes only what it cares to.
    found.warnings += [] if locale.is_english else gaps + _missing_tables(locale, locale.folder)


def _unlettered(locale: Locale, folder: Path) -> list[Problem]:
    names = [name for name, text in locale.words["signs"].items() if not can_letter(text)]
    message = f"this is drawn as '!'. Use up to {MOST_LETTERS} Latin letters, digits, ! ? and -."
    nodes = (load(folder / "signs.yaml").get(name) for name in names)
    return [Problem(message, node.place) for node in nodes if node]


def _missing_rules(locale: Locale, folder: Path) -> list[Problem]:
    pairs, problems = glossary_of(locale).pairs, []
    for name, texts in _rule_wordings().items():
        missing = [f"'{text[:30]}'" for text in texts if text not in pairs]
        problems += phrases.missing_from(folder / RULES / name, missing)
    return problems


def _doubts(pair: Pair) -> list[Problem]:
    if not any(pair.en in texts for texts in _rule_wordings().values()):
        message = "no built-in rule set says this. Compare it with a fresh `delvepress new locale`."
        return [Problem(message, pair.place("en"))]
    # Cases may spell out what a name stood for.
    lost = phrases.names_in(pair.en.lower()) - phrases.names_in(pair.to[0].text.lower())
    return [] if pair.to[0].when else phrases.left_out(lost, pair.place("to"))


def _our_tables() -> list[tuple[str, str]]:
    return [origin(table) for name in (CORE, CAMPAIGN) for table in our_pack(CONTENT / name).tables]


def _missing_tables(locale: Locale, folder: Path) -> list[Problem]:
    given, problems = set(map(origin, tables_of(locale))), []
    missing = [each for each in _our_tables() if each not in given]
    for file in _TABLE_FILES:
        names = [name for home, name in missing if home == file.name]
        problems += phrases.missing_from(folder / TABLES / file.name, names)
    return problems


def _stray_tables(locale: Locale) -> list[Problem]:
    ours = _our_tables()
    return [
        problem("stray-table", table.place, file=origin(table)[0], name=table.name)
        for table in tables_of(locale)
        if origin(table) not in ours
    ]
