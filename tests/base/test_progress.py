import sys

from generator.base.progress import counted_off, progress_shown


def work():
    inner = (sum(counted_off(range(n), n, "Inner")) for n in (2, 3))
    return list(counted_off(inner, 2, "Outer"))


def test_a_terminal_sees_the_outer_count_and_then_a_clean_line(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with progress_shown():
        assert work() == [1, 3]
    lines = capsys.readouterr().err.split("\r")
    assert lines == ["Outer: 0 of 2", "Outer: 1 of 2", "Outer: 2 of 2", " " * 13, ""]


def test_a_pipe_and_a_program_see_nothing(capsys, monkeypatch):
    with progress_shown():
        work()
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    work()
    assert capsys.readouterr().err == ""
