"""Rewrites other tools' Markdown (Obsidian, Homebrewery, blogs, HTML) as the kind that we print."""

import html
import re
from collections.abc import Callable
from statistics import median_high
from urllib.parse import quote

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
_PICTURE_NAME = r"(?:[^][()|\n]|\([^][()|\n]*\))+?\.(?:png|jpe?g|webp|svg|gif)"
_WRAPPERS = "div|p|center|section|figure|figcaption|details|summary|aside|article|ul|ol|hr"
_ICON = r"[\U0001f300-\U0001faff\u200d\ufe0f]|[\u2600-\u27bf]\ufe0f|<img [^<>]*/icons/[^<>]*>"
_SIDEBAR = "note|monster|sidebar"
_READ_ALOUD = "quote|read|aloud|readaloud|read-aloud|boxed|descriptive"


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
    if re.fullmatch(_READ_ALOUD, kind.lower()) or re.match(r"(?i)read.aloud", title):
        return f"{marks} **{title}**\n{marks}" if title else marks
    return f"{marks} ##### {title or kind.capitalize()}"


def _entity(found: re.Match[str]) -> str:
    return re.sub(r"[<*_|\[]", r"\\\g<0>", html.unescape(found[0]))


# In order: what to find, and what stands for it.
_REWRITES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    # Furniture: an icon that opens a heading or a box, and another layout's contents and folios
    (rf"(?m)(^#+ \**|<aside>\s*)(?:{_ICON})+ *(?=\S)", r"\1"),
    (r"(?ms)^\{\{toc\b.{0,20000}?^\}\}", ""),
    (r"""<div class=["'](?:pageNumber[ \w]*|footnote)["']>[^<\n]*</div>""", ""),
    # HTML
    (r"(?is)<(style|script)\b.{0,50000}?</\1>", ""),
    (r"(?i)<img\b[^<>]*>", _html_picture),
    (r"(?is)<table\b(?:(?!<table).)*?</table>", _html_table),
    (rf"""(?is)<div class=["']?(?:{_READ_ALOUD})\b[^>]*>(?P<words>.{{0,5000}}?)</div>""", _quoted),
    (r"(?is)<blockquote\b[^>]*>(?P<words>.{0,5000}?)</blockquote>", _quoted),
    (
        r"(?i)<h([1-6])\b[^<>]*>(.{0,500}?)</h\1>",
        lambda found: f"\n{'#' * int(found[1])} {found[2]}\n",
    ),
    (r"(?is)<aside\b[^>]*>(?P<words>.{0,5000}?)</aside>", _sidebar),
    (r"(?i)<(b|strong)>( ?)(.{0,500}?)( ?)</\1>", r"\2**\3**\4"),
    (r"(?i)<(i|em)>( ?)(.{0,500}?)( ?)</\1>", r"\2*\3*\4"),
    (r"(?i)\n? {0,20}<li\b[^<>]*>", "\n- "),
    (r"(?i)</?(?:a|picture|source|iframe|span|font|u|sup|sub|small|big|mark|li)(?:\s[^<>]*)?>", ""),
    (rf"(?i)</?(?:{_WRAPPERS})(?:\s[^<>]*)?/?>", "\n\n"),
    (r"&(?:\w+|#\w+);", _entity),
    # Obsidian and wikis
    (r"(?s)%%.*?%%", ""),
    (r"(?m)(?:^| )\^[\w-]{4,} *$|^(?:#[a-z][\w/-]* *)+$", ""),  # a block's id, or a line of tags
    (r"(?<=\S) ?\^\[([^][\n]+)\](?!\()", r" (\1)"),
    (rf"(?i)!\[\[({_PICTURE_NAME})(?:\\?\|[^]\n]*)?\]\]", lambda found: f"![]({quote(found[1])})"),
    (r"!?\[\[(?!/)([^][\n]+)\]\]", lambda found: _WIKI_ADDRESS.sub("", found[1])),
    (r"(?m)^( *(?:>[>* -]*)?>) ?\[!([\w-]+)[^]\n]*\][-+]? *(.*)$", _callout),
    (r"==([^\s=](?:[^=\n]*[^\s=])?)==", r"**\1**"),
    # Homebrewery, Pandoc and Jekyll
    (rf"(?ms)^\{{\{{(?:{_READ_ALOUD})\S* *$(?P<words>.{{0,5000}}?)^\}}\}}", _quoted),
    (rf"(?ms)^::: *\{{?\.?(?:{_READ_ALOUD})\b[^\n]*$(?P<words>.{{0,5000}}?)^:::", _quoted),
    (rf"(?ms)^\{{\{{(?:{_SIDEBAR})\S* *$(?P<words>.{{0,9000}}?)^\}}\}}", _sidebar),
    (r"\{\{(?:pageNumber|footnote|logo)\b[^{}\n]*\}\}", ""),
    (r"\{\{ *site\.\w+ *\}\}|\{%\n?[^{}\n]*\n?%\}", ""),
    (r"\{\{[\w,:#%.-]+ *([^{}\n]*)\}\}", r"\1"),
    (r"(?m)^(> )?(?:\{\{\S*|\}\}|:+|:::.*|\[TOC\]) *$", r"\1"),
    (r"(?m)^(?:1\.|[-*]) TOC\n\{:toc\}|\{[:#.][^{}\n]*\}|(?<=\)) ?\{[a-z-]+[:=][^{}\n]*\}", ""),
    (r"(?<=\*) *:: *", " "),
    (r"\A% *(.+)\n% *(.+)", r"# \1\n\nby \2\n"),  # Pandoc's title and author
    # Slips that other readers forgive
    (r"(?m)^(\d{1,3}\.)(?=[A-Z][a-z])", r"\1 "),
    (r"(?m)^(#{2,6})(?=[^\s#])", r"\1 "),
    (r"(?m)^(?:#{1,6}|[-*]) *$\n?", ""),
    (r"(?<!\S)\*\*(\w[^*\n]{0,60}:) \*\*", r"**\1** "),
    (r"(?m)^(\|.*[^|\s])\n(?=[^|\n]+\|)", r"\1<br>"),  # Notion breaks a row inside a cell
    (r"(?im)^(?:#+ )?[*_]*(read.aloud(?: text)?:?)[*_:]* *\n+(?=>)", r"> **\1**\n>\n"),
    (
        rf"""(?i)(!\[[^]\n]*\])\(({_PICTURE_NAME})(?: +"[^"\n]*")?\)""",
        lambda found: f"{found[1]}({quote(found[2].strip(), ':/%')})",
    ),
    (r"(?m)^(!\[[^]\n]*\]\([^)\n]*\)) *$", r"\n\1\n"),
)


def in_our_markdown(text: str) -> str:
    """Return the same words without comments, HTML or other tools' marks. Code is left alone."""
    text = _PAGE_NUMBERED_LINK.sub("", text)
    text = _STYLE_FENCE.sub("", without_comments(text.expandtabs(4).replace("\xa0", " ")))
    text = _MAP_FENCE.sub(r"!\1", text)
    addresses = {name.lower(): address for name, address in _DEFINITION.findall(text)}

    def with_address(found: re.Match[str]) -> str:
        address = addresses.get((found[2] or found[1]).lower())
        return f"[{found[1]}]({address})" if address else found[0]

    parts = _FENCE.split(text)  # words, a fence and its marks, in turn
    for index in range(0, len(parts), 3):
        parts[index] = _REFERENCE.sub(with_address, _DEFINITION.sub("", parts[index]))
        for pattern, replacement in _REWRITES:
            parts[index] = re.sub(pattern, replacement, parts[index])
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
