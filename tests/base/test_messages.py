"""A message is looked up only when something has gone wrong, so a slip could hide for long."""

import ast
from pathlib import Path
from string import Formatter

import generator
from generator.base.files import CONTENT
from generator.base.located import load
from generator.base.messages import messages


def calls():
    """Yield the name and facts of each message that the code asks for outright."""
    for path in Path(generator.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            is_call = isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
            asks = is_call and node.func.id in ("problem", "refusal")
            if asks and isinstance(node.args[0], ast.Constant):
                yield node.args[0].value, {each.arg for each in node.keywords}


def test_each_message_exists_and_is_given_its_facts():
    found = list(calls())
    assert len(found) > 80
    for name, given in found:
        parts = Formatter().parse(" ".join(messages()[name].values()))
        needed = {field.partition(".")[0] for _, field, _, _ in parts if field}
        assert None in given or needed == given, name  # None stands for **facts


def test_no_two_messages_share_a_name():
    files = (CONTENT / "messages").glob("*.yaml")
    assert sum(len(load(path).value) for path in files) == len(messages())
