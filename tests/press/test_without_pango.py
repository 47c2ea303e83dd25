"""PDFs through an installed browser, with Pango hidden."""

import os
import shutil
import subprocess
import sys
from collections import Counter

import pytest

from generator.base.errors import InputError, Note
from generator.press.browser import installed_browser
from generator.press.render import load_renderer
from generator.press.weasy import libraries
from tests.absent import program, without
from tests.press.test_products import mine
from tests.press.test_tagging import xmp_of
from tests.reading import pages_of
from tests.support import call

pytestmark = pytest.mark.xdist_group("without-pango")
scripted = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")

ONLY = "keeper,cards,zine,zine-booklet,pamphlet"


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """The folder of both kits, and what the browser's said."""
    folder = tmp_path_factory.mktemp("kits")
    words = ["kit", "speed", "--seed", "heron", "--paper", "letter", "--only", ONLY, "-o"]
    env = without("pango", folder, libraries.is_root())
    env["DELVEPRESS_BROWSER"] = ""
    env["TMPDIR"] = str(tmp_path_factory.mktemp("t"))  # short, as a socket's path must be
    command = [sys.executable, "-m", "generator", *words, folder / "browser"]
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as child:
        assert call(*words, str(folder / "weasyprint")).exit_code == 0
        said = child.communicate()[1]
    assert child.returncode == 0, said
    assert not [name for name in os.listdir(env["TMPDIR"]) if name.startswith("delvepress")]
    return folder, said


def both(printed, name):
    return [
        pages_of((printed[0] / maker / f"{name}.pdf").read_bytes())
        for maker in ("browser", "weasyprint")
    ]


def share_found(ours, theirs):
    """Of their words. A browser places each letter alone, and PDFium then misses some spaces."""
    found = "".join(word.text for page in ours for word in page.words).lower()
    wanted = {word for page in theirs for word in page.text.lower().split() if word.isalpha()}
    return sum(word in found for word in wanted) / len(wanted)


def test_one_line_says_so(printed):
    assert printed[1].count("Pango") == printed[1].count("Printing through") == 1


@pytest.mark.parametrize("name", ONLY.split(","))
def test_the_page_sizes_and_words_are_weasyprints(printed, name):
    ours, theirs = both(printed, name)
    for page in ours:
        assert (page.width, page.height) == pytest.approx(
            (theirs[0].width, theirs[0].height), abs=0.4
        )
    # The two may choose other spare pages for the zine, and other steps for the pamphlet.
    assert share_found(ours, theirs) > (0.99 if name in ("keeper", "cards") else 0.8)


def test_a_turned_map_does_not_shrink_the_keepers_pages(printed):
    sizes = Counter(word.size for page in both(printed, "keeper")[0] for word in page.words)
    assert sizes.most_common(1)[0][0] == pytest.approx(9.5, abs=0.05)


def test_the_keepers_first_page_and_the_zines_back_cover_hold_what_weasyprints_do(printed):
    for name, index in ("keeper", 0), ("zine", -1):
        ours, theirs = both(printed, name)
        assert share_found([ours[index]], [theirs[index]]) > 0.99


def test_the_subject_is_weasyprints_and_pdf_ua_is_not_declared(printed):
    ours, theirs = (
        xmp_of((printed[0] / maker / "zine.pdf").read_bytes())
        for maker in ("browser", "weasyprint")
    )
    assert ours[1] and ours[1:] == [theirs[1], None]


def test_each_card_is_in_the_same_place(printed):
    for ours, theirs in zip(*both(printed, "cards"), strict=True):
        names = Counter(word.text for word in ours.words + theirs.words)
        places = {word.text: word for word in ours.words if names[word.text] == 2}
        pairs = [(places[word.text], word) for word in theirs.words if word.text in places]
        assert pairs
        assert all(abs(one.x - other.x) < 63 and abs(one.y - other.y) < 30 for one, other in pairs)


def test_the_zine_folds_and_its_contents_have_the_pages_numbers(printed):
    zine = both(printed, "zine")[0]
    assert len(zine) % 4 == 0 and len(both(printed, "zine-booklet")[0]) == len(zine) // 2
    title = next(word for word in zine[1].words if word.text == "job")
    line = [word.text for word in zine[1].words if abs(word.y - title.y) < 1]
    assert "3" in line and "job" in zine[2].text


@pytest.fixture
def no_pango(monkeypatch):
    monkeypatch.setattr(libraries, "load", lambda library: None)
    monkeypatch.delenv("DELVEPRESS_BROWSER")


def test_doctor_passes_and_print_services_ask_for_pango(no_pango):
    result = call("doctor")
    assert result.exit_code == 0 and f"made by {installed_browser.stand_in()}" in result.stdout
    assert libraries.how_to_install() not in result.stderr
    with pytest.raises(InputError, match=r"print services.*need Pango"):
        load_renderer()


def test_one_wide_picture_shrinks_no_page(no_pango, tmp_path):
    page = '<p>Words</p><p style="position: absolute; top: 5cm; right: -2cm">Wide wide wide</p>'
    pdf, _ = mine(tmp_path, "title: Wide", page, "p { font-size: 12pt }")
    assert pages_of(pdf)[0].words[0].size == pytest.approx(12, abs=0.05)


def test_a_card_that_runs_on_stops_strict(no_pango, tmp_path):
    room = f"{{title: A, hazard: falling, difficulty: easy, text: {'Drip and drip. ' * 200}}}"
    (tmp_path / "adventure.yaml").write_text(f"dungeon: {{rooms: [{room}]}}")
    result = call("render", tmp_path, "--only", "cards", "--strict")
    assert result.exit_code == 1 and "in cards, some text does not fit" in result.stderr


def test_a_book_is_numbered_and_folds(printed, no_pango, tmp_path):
    game = shutil.copytree(printed[0] / "browser", tmp_path / "game")
    assert call("record", game, "--outcome", "won", "--earned", "1").exit_code == 0
    result = call("book", game, "-o", tmp_path)
    assert result.exit_code == 0, result.output
    book, booklet = (
        pages_of((tmp_path / f"{name}.pdf").read_bytes()) for name in ("book", "book-booklet")
    )
    assert len(book) % 4 == 0 and len(booklet) == len(book) // 2
    for number, page in enumerate(book[1:-1], 2):
        foot = [word.text for word in page.words if word.y > page.height - 16]
        assert "".join(foot).startswith(str(number))


def test_an_export_writes_what_it_can(printed, no_pango, tmp_path):
    result = call("export", printed[0] / "browser", "-o", tmp_path)
    assert result.exit_code == 0 and result.output.count(libraries.how_to_install()) == 1
    assert sorted(path.name for path in tmp_path.glob("[!.]*")) == ["foundry", "map", "markdown"]
    assert call("export", printed[0] / "browser", "lulu", "-o", tmp_path).exit_code != 0


@scripted
@pytest.mark.parametrize(
    ("system", "name"),
    [
        ("win32", "Microsoft/Edge/Application/msedge.exe"),
        ("darwin", "Applications/Google Chrome.app/Contents/MacOS/Google Chrome"),
    ],
)
def test_the_usual_places_are_searched(no_pango, monkeypatch, tmp_path, system, name):
    program(tmp_path / name, "")
    monkeypatch.setattr(libraries, "system", lambda: system)
    for variable in ("PROGRAMFILES(X86)", "HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert installed_browser.stand_in() == str(tmp_path / name)


def test_a_wrong_setting_is_named(no_pango, monkeypatch, tmp_path):
    monkeypatch.setenv("DELVEPRESS_BROWSER", str(tmp_path / "nothing"))
    with pytest.raises(InputError, match="DELVEPRESS_BROWSER names"):
        installed_browser.stand_in()


@scripted
@pytest.mark.parametrize("root", [True, False])
def test_it_has_no_network_and_keeps_its_sandbox_unless_root(monkeypatch, tmp_path, root):
    program(tmp_path / "browser", f'echo "$@" >"{tmp_path}/words"; echo broken >&2; exit 1')
    monkeypatch.setattr(libraries, "is_root", lambda: root)
    monkeypatch.setenv("DELVEPRESS_BROWSER", str(tmp_path / "browser"))
    with pytest.raises(InputError, match="made no PDF: broken"):
        installed_browser.print_html("")
    words = (tmp_path / "words").read_text()
    assert "MAP * ~NOTFOUND" in words and "--disable-background-networking" in words
    assert "--edge-skip-compat-layer-relaunch" in words and "--do-not-de-elevate" in words
    assert ("--no-sandbox" in words) == root


FIND_FILE = "for word; do case $word in --print-to-pdf=*) pdf=${word#*=};; esac; done\n"
WRITE_SLOWLY = """printf '%%PDF half' >"$pdf"; /bin/sleep 0.2; printf ' whole %%%%EOF' >>"$pdf" """


@pytest.fixture
def browsers(no_pango, monkeypatch, tmp_path):
    """Puts stand-ins with these scripts on PATH, in the order in which they are tried."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(installed_browser, "_usual_places", list)
    monkeypatch.setattr(installed_browser, "_failed", set())

    def install(*scripts):
        for name, script in zip(("google-chrome", "chromium"), scripts, strict=False):
            program(tmp_path / name, FIND_FILE + script)

    return install


@scripted
def test_a_browser_that_never_ends_is_stopped_once_its_file_is_whole(browsers, tmp_path):
    browsers(f'echo $$ >"{tmp_path}/id"; {WRITE_SLOWLY}; exec /bin/sleep 600')
    assert installed_browser.print_html("") == b"%PDF half whole %%EOF"
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "id").read_text()), 0)


@scripted
def test_a_browser_that_starts_itself_again_is_waited_for(browsers):
    browsers(f"(/bin/sleep 0.2; {WRITE_SLOWLY}) & exit 0")
    assert installed_browser.print_html("") == b"%PDF half whole %%EOF"


@scripted
@pytest.mark.parametrize("fault", ["exit 3", "exit 0", 'echo %PDF half >"$pdf"'])
def test_the_next_browser_is_tried_and_then_comes_first(browsers, monkeypatch, tmp_path, fault):
    monkeypatch.setattr(installed_browser, "RELAUNCH_SECONDS", 0.1)
    browsers(fault, WRITE_SLOWLY)
    with pytest.warns(Note, match="google-chrome made no PDF.*Trying .*chromium"):
        assert installed_browser.print_html("").endswith(b"%%EOF")
    assert installed_browser.stand_in() == str(tmp_path / "chromium")
