import jinja2

from generator.base.files import TEMPLATES
from generator.press.templating.compiled import CompiledTemplates


def rendered(folder, source, path=TEMPLATES / "a.html"):
    """What a new process prints, and whether it had to compile."""
    loader = jinja2.FunctionLoader(lambda name: (source, str(path), lambda: True))
    jinja, compiled = (
        jinja2.Environment(loader=loader, bytecode_cache=CompiledTemplates(folder)),
        [],
    )
    compile_it = jinja.compile
    jinja.compile = lambda *given: compiled.append(1) or compile_it(*given)
    return jinja.get_template("a").render(), bool(compiled)


def test_ours_are_compiled_once_and_again_when_changed(tmp_path):
    assert rendered(tmp_path, "{{ 1 }}") == ("1", True)
    assert rendered(tmp_path, "{{ 1 }}") == ("1", False)
    assert rendered(tmp_path, "{{ 2 }}") == ("2", True)


def test_the_users_own_are_not_written(tmp_path):
    assert rendered(tmp_path, "{{ 1 }}", tmp_path / "a.html") == ("1", True)
    assert list(tmp_path.iterdir()) == []


def test_a_damaged_or_unwritable_cache_changes_nothing(tmp_path):
    rendered(tmp_path, "{{ 1 }}")
    (kept,) = tmp_path.iterdir()
    for length in (60, 30, 0):
        kept.write_bytes(kept.read_bytes()[:length])
        assert rendered(tmp_path, "{{ 1 }}") == ("1", True)
    assert rendered(kept / "under-a-file", "{{ 1 }}") == ("1", True)
