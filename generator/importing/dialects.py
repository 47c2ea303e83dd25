"""Rewrites other tools' Markdown (Obsidian, Homebrewery, blogs, HTML) as the kind that we print.

What is found, and what stands for it, is listed in content/markdown-dialects.yaml.
"""

import html
import re
from collections.abc import Callable
from statistics import median_high
from urllib.parse import quote

from ..base.located import bundled
from ..base.markdown import block_tree, descendants, without_comments

_LONG_LINE = 150  # letters
_FENCE = re.compile(r"(?ms)^( *(```+|~~~+).*?^ *\2)")
_STYLE_FENCE = re.compile(r"(?ms)^```(?:css|metadata)$.*?^```$")
_PAGE_NUMBERED_LINK = re.compile(r"(?m)^\[.*\t\d+\**\]\(#.*\) *$")  # Google Docs' contents
_MAP_FENCE = re.compile(r"(?m)^```leaflet\n[^`]*?^image: *(\[\[.+\]\])[^`]*^```$")
_DEFINITION = re.compile(
    r"""(?m)^ {0,3}\[([^]^\n]+)\]: *<?([^\s>]*[/.#][^\s>]*)>?(?: +["'(].*)? *$"""
)
_REFERENCE = re.compile(r"(?<!\[)\[([^][\n]*)\](?:\[([^][\n]*)\])?(?![(:\]])")
_ROW = re.compile(r"(?is)<tr\b(?:(?!<tr\b|</table).)*")
_CELL = re.compile(r"(?is)<t[hd]\b[^>]*>((?:(?!</?t[hdr]\b).)*)")
_WIKI_ADDRESS = re.compile(r"^.*\||^.*[#/](?!\^)|#\^.*")  # all but an alias, or the last name


def _attribute(tag: str, name: str) -> str:
    found = re.search(rf"""(?i)\b{name} *= *(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", tag)
    return found[found.lastindex or 0] if found else ""


def _html_picture(tag: re.Match[str]) -> str:
    return f"![{_attribute(tag[0], 'alt')}]({quote(_attribute(tag[0], 'src'), ':/%;,+=')})"


def _html_table(table: re.Match[str]) -> str:
    rows = [
        [" ".join(cell.split()) for cell in _CELL.findall(row)] for row in _ROW.findall(table[0])
    ]
    width = max(map(len, rows), default=1)
    if "<th" not in table[0].replace("<thead", ""):
        rows.insert(0, [])
    rows.insert(1, ["---"] * width)
    lines = (f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in rows)
    caption = re.search(r"(?s)<caption[^>]*>(.*?)</caption>", table[0])
    return f"\n\n{caption[1] if caption else ''}\n\n" + "\n".join(lines) + "\n\n"


def _quoted(found: re.Match[str]) -> str:
    lines = found["words"].strip().split("\n")
    return "\n\n" + "\n".join(f"> {line.strip()}" for line in lines) + "\n\n"


def _sidebar(found: re.Match[str]) -> str:
    """Set it off as a quotation, unless that would open a room and so be read aloud."""
    line_above = found.string[: found.start()].rstrip().rpartition("\n")[2]
    is_taken_for_aloud = line_above.startswith("#") and not found["words"].strip().startswith("#")
    return f"\n\n{found['words']}\n\n" if is_taken_for_aloud else _quoted(found)


def _callout(found: re.Match[str]) -> str:
    """A callout's kind is its title unless it has another. The title marks it as not read aloud."""
    marks, kind, title = found.groups()
    aloud = bundled("markdown-dialects")["parts"]["READ_ALOUD"]
    if re.fullmatch(aloud, kind.lower()) or re.match(r"(?i)read.aloud", title):
        return f"{marks} **{title}**\n{marks}" if title else marks
    return f"{marks} ##### {title or kind.capitalize()}"


_WRITERS: dict[str, Callable[[re.Match[str]], str]] = {
    "callout": _callout,
    "heading": lambda found: f"\n{'#' * int(found[1])} {found[2]}\n",
    "html-picture": _html_picture,
    "letter": lambda found: re.sub(r"[<*_|\[]", r"\\\g<0>", html.unescape(found[0])),
    "picture": lambda found: f"{found[1]}({quote(found[2].strip(), ':/%')})",
    "quotation": _quoted,
    "sidebar": _sidebar,
    "table": _html_table,
    "wiki-name": lambda found: _WIKI_ADDRESS.sub("", found[1]),
    "wiki-picture": lambda found: f"![]({quote(found[1])})",
}


def in_our_markdown(text: str) -> str:
    """Return the same words without comments, HTML or other tools' marks. Code is left alone."""
    text = _PAGE_NUMBERED_LINK.sub("", text)
    text = _STYLE_FENCE.sub("", without_comments(text.expandtabs(4).replace("\xa0", " ")))
    text = _MAP_FENCE.sub(r"!\1", text)
    addresses = {name.lower(): address for name, address in _DEFINITION.findall(text)}

    def with_address(found: re.Match[str]) -> str:
        address = addresses.get((found[2] or found[1]).lower())
        return f"[{found[1]}]({address})" if address else found[0]

    plan = bundled("markdown-dialects")
    parts = _FENCE.split(text)  # words, a fence and its marks, in turn
    parts[::3] = (_REFERENCE.sub(with_address, _DEFINITION.sub("", part)) for part in parts[::3])
    for rule in plan["rewrites"]:
        pattern = re.sub("|".join(plan["parts"]), lambda name: plan["parts"][name[0]], rule["find"])
        replacement = _WRITERS[rule["as"]] if "as" in rule else rule.get("put", "")
        parts[::3] = (re.sub(pattern, replacement, part) for part in parts[::3])
    del parts[2::3]
    return re.sub(r"\n{3,}", "\n\n", _with_line_breaks("".join(parts)))


def _with_line_breaks(text: str) -> str:
    """Mark with a backslash each line break that is meant, and take the spaces off lines' ends.

    An author who leaves long lines unwrapped means every break. Others end a line with two spaces,
    or well short of where they wrap. A line that steps back to the margin starts a paragraph.
    """
    lines = text.split("\n")
    paragraphs = descendants(block_tree(text), "paragraph")
    spans = [(each.level, *each.map) for each in paragraphs if each.map]
    lengths = [len(line) for _, start, end in spans for line in lines[start:end]]
    is_unwrapped = sum(length > _LONG_LINE for length in lengths) > 1
    breaks = [(level, start, n) for level, start, end in spans for n in range(start, end - 1)]
    wrapped = {n: len(lines[n]) for *_, n in breaks if lines[n + 1].lstrip("> *_")[:1].islower()}
    width = median_high(wrapped.values()) if wrapped else max(lengths, default=0)
    for level, start, index in breaks:
        line, below = lines[index : index + 2]
        is_short = (
            index not in wrapped and len(line) + len(below.strip().partition(" ")[0]) < 0.8 * width
        )
        if not level and index > start and line[0] == " " and below[0] != " ":
            lines[index] = line.rstrip().removesuffix("\\") + "\n"
        elif (is_unwrapped or is_short or line.endswith("  ")) and not line.endswith("\\"):
            lines[index] = line.rstrip() + "\\"
    return "\n".join(line.rstrip(" ") for line in lines)
