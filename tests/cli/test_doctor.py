import re

from generator.press.templating import fonts
from generator.press.weasy import libraries
from tests.support import call


def test_a_sound_machine_is_described(monkeypatch, tmp_path):
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    monkeypatch.setenv("DELVEPRESS_SETTINGS", str(tmp_path))
    (tmp_path / "settings.yaml").write_text("back_right: 1.5\n")
    result = call("doctor")
    assert result.exit_code == 0 and "Ready to print" in result.stderr
    for finding in (r"Pango +1\.\d+", "WeasyPrint 70", "Alegreya", "Letter", r"1\.5 mm right"):
        assert re.search(finding, result.stdout)


def test_every_fault_is_told_at_once_with_its_fix(monkeypatch, tmp_path):
    monkeypatch.setattr(libraries, "load", lambda library: None)
    monkeypatch.setitem(fonts.FACES, "lost", ("no_such_font_package", "Lost", "Regular"))
    monkeypatch.setenv("DELVEPRESS_SETTINGS", str(tmp_path))
    (tmp_path / "settings.yaml").write_text("back_right: far\n")
    result = call("doctor")
    assert result.exit_code == 1 and "Ready" not in result.stderr
    assert result.stderr.count(libraries.how_to_install()) == 1
    assert "Lost Regular is missing" in result.stderr and "settings.yaml:1" in result.stderr


def test_a_missing_subsetter_is_advice_and_no_failure(monkeypatch):
    load = libraries.load
    monkeypatch.setattr(libraries, "load", lambda each: each != libraries.SUBSETTER and load(each))
    result = call("doctor")
    assert result.exit_code == 0
    assert "subsetter was not found" in result.stderr
    assert libraries.how_to_install() in result.stderr
