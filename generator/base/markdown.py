"""Reads Markdown as people write it. HTML is text, but for comments and `<br>`."""

import re
from functools import cache, lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode

Node = SyntaxTreeNode

# Laying out a paragraph takes time and memory by the square of its length.
MOST_IN_PARAGRAPH = 20_000  # letters: about 3,500 words

_COMMENT = re.compile(r"(?s)(?<!\\)<!--.*?(-->|\Z)")
_PAGE_COMMAND = re.compile(r"(?m)^\\(?:page|column|newpage|pagebreak|columnbreak) *$")
_ONE_LINE_BLOCK = re.compile(r"(?:>|#{2,6}|[-*]|\[\^\w+\]:) \S")
_TABLE = re.compile(r"(?m)^[ >]*\|.*\n[ >]*\| *:?-[-:| ]*$(?:\n[ >]*\|.*)*")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
# The asterisk of 2d6*10, (d4+1)*HD, level*d6 or 2d6 *10.
_TIMES = re.compile(
    r"(?<=[\d)%'′])\*(?=[\w(])|(?<=[^\W_])\*(?=[\d(]|[dD]\d)|(?:(?<=d\d )|(?<=d\d\d ))\*(?=\d)"
)
# Brackets that are opened this deep hold no link, and would take minutes to search for one.
_UNCLOSED = re.compile(r"\[(?:[^][]*\[){5}")
# Without this, the line `[Trap]: Deadly` would define a link, and vanish.
_ADDRESS = re.compile(r"^(?:https?:|mailto:|data:image/|#|\.*/)|\.\w{2,4}(?:[?#].*)?$")
_LINE_LABEL = re.compile(r"\d+(?:[-–]\d+)?[.):] |[A-Z]\w*(?: \w+){0,2}: ")


def without_comments(text: str) -> str:
    """Return the text without comments, or the commands that break pages in other tools."""
    text = _COMMENT.sub(lambda found: "" if found[1] else found[0], text)
    return _PAGE_COMMAND.sub("", text)


def as_typed(text: str) -> str:
    """Return Markdown that prints one line exactly as it is."""
    return re.sub(r"[\\*_`\[~<]", r"\\\g<0>", " ".join(text.split()))


def block_tree(text: str) -> Node:
    """Parse a document."""
    return Node(_parser().parse(_TABLE.sub(_widened, text)))


def _widened(table: re.Match[str]) -> str:
    """Give a table's head as many cells as its longest row, whose last cells would be dropped."""
    lines = table[0].split("\n")
    bare = [line.rstrip().removesuffix("|") for line in lines]
    counts = [len(re.findall(r"(?<!\\)\|", line)) for line in bare]
    for index, cell in enumerate(("|  ", "| - ")):
        lines[index] = bare[index] + cell * (max(counts) - counts[index]) + "|"
    return "\n".join(lines)


@lru_cache(maxsize=1024)
def text_tree(text: str) -> Node:
    """Parse one text of an adventure. One line is seldom a block: "1066. A Bad Year" is a title."""
    text = without_comments(text).strip()
    if "\n" in text or _ONE_LINE_BLOCK.match(text):
        return block_tree(text)
    return Node(_parser().parseInline(text))


def descendants(node: Node, kind: str) -> list[Node]:
    """Return the nodes of one type in a tree, in order."""
    return [each for each in node.walk() if each.type == kind]


def item_numbers(numbered_list: Node) -> list[int]:
    """Return the numbers as typed. Where all are alike they count up, as Markdown promises."""
    typed = [int(each.info) for each in numbered_list.children]
    return list(range(typed[0], typed[0] + len(typed))) if len(set(typed)) == 1 else typed


def _plain_sign(state: StateInline, silent: bool) -> bool:
    if not (_TIMES.match(state.src, state.pos) or _UNCLOSED.match(state.src, state.pos)):
        return False
    state.pending += "" if silent else state.src[state.pos]
    state.pos += 1
    return True


def _line_break(state: StateInline, silent: bool) -> bool:
    """Break at `<br>`, and before a line that opens with a label, as the lines of a stat block do."""
    if found := _BREAK.match(state.src, state.pos):
        end = found.end()
    elif state.src[state.pos] == "\n" and _opens_with_label(state.src, state.pos):
        end = state.pos + 1
    else:
        return False
    if not silent:
        state.push("hardbreak", "br", 0)
    state.pos = end
    return True


def _opens_with_label(text: str, newline: int) -> bool:
    """Tell a new line from one that was only wrapped before a bold word or a number."""
    below = text[newline + 1 : newline + 80].lstrip(" ")
    if not ((below.startswith("**") and not below[2:3].islower()) or _LINE_LABEL.match(below)):
        return False
    above = text[text.rfind("\n", 0, newline) + 1 : newline].strip()
    is_labelled = above.startswith("*") or _LINE_LABEL.match(above)
    return bool(is_labelled) or above.endswith((".", ":", "!", "?", "*"))


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(_ADDRESS.search(url))


@cache
def _parser() -> MarkdownIt:
    from mdit_py_plugins.footnote import footnote_plugin

    # Past its deepest nesting the parser drops text, so that is set out of anyone's reach.
    parser = _Parser("commonmark", {"html": False, "maxNesting": 100})
    parser.enable(["table", "strikethrough"])
    parser.disable(["code", "entity"])  # an indent is seldom meant as code
    parser.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    parser.inline.ruler.before("emphasis", "plain_sign", _plain_sign)
    parser.inline.ruler.before("newline", "line_break", _line_break)
    return parser
