"""The studio as a Keeper uses it: the real command, in Chromium."""

import zipfile

import pypdfium2
import pytest
from playwright.sync_api import expect

from generator.adventure import file
from tests.absent import without
from tests.support import PRODUCTS


@pytest.fixture(scope="module")
def studio(start, tmp_path_factory):
    with start(tmp_path_factory.mktemp("home")) as running:
        yield running


@pytest.fixture
def opened(studio, page, sample, request):
    """The sample's file, open on the page."""
    path = studio.output / request.node.name / file.NAME
    path.parent.mkdir(parents=True)
    path.write_text(sample, "utf-8")
    page.goto(f"{studio.url}adventures/{path.parent.name}")
    expect(tile(page, "room-1")).to_be_visible()
    return path


def tile(page, item):
    return page.locator(f'[data-id="{item}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, item, label):
    if not tile(page, item).locator(".fields").count():
        tile(page, item).locator("[aria-expanded]").click()
    return tile(page, item).get_by_label(label, exact=True)


def saving(page, action):
    """Does something that changes the file, and waits for the answer."""
    with page.expect_response(lambda response: response.request.method == "POST"):
        action()


def write(page, item, label, text):
    field(page, item, label).fill(text)
    saving(page, lambda: page.keyboard.press("Enter"))


def edit_elsewhere(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    (draft := path.with_suffix(".swap")).write_text(text.replace(old, new, 1), "utf-8")
    draft.replace(path)


def download(page, link):
    with page.expect_download() as started:
        link.click()
    return started.value.path()


def test_from_the_first_roll_to_the_pdf(studio, page):
    page.goto(studio.url)
    for choice in "The Dead Whale", "2", "Speed", "Gentle", "Letter":
        page.get_by_role("radio", name=choice, exact=True).check()
    page.get_by_label("Seed").fill("eel")
    button(page, "Roll").click()
    expect(page.get_by_alt_text("A cutaway map")).to_be_visible()
    expect(page.locator("#odds")).to_contain_text("finish the job")
    path = studio.output / page.url.rpartition("/")[2] / file.NAME
    rolled = file.load(path)
    assert (rolled.theme, rolled.players, rolled.danger) == ("whale", 2, "gentle")
    first = rolled.dungeon.rooms[0]

    button(page, "Lock room 1").click()
    expect(button(page, "Reroll room 1")).to_be_disabled()
    saving(page, button(page, "Reroll unlocked").click)
    rerolled = file.load(path)
    assert rerolled.dungeon.rooms[0] == first
    assert rerolled.npcs[0].name != rolled.npcs[0].name
    expect(tile(page, "npc-1")).to_contain_text(rerolled.npcs[0].name)

    tile(page, "room-1").get_by_text(first.title).first.click()
    expect(field(page, "room-1", "Title")).to_be_focused()
    write(page, "room-1", "Title", "Eel Parlour")
    write(page, "room-1", "Title", "A Mistake")
    expect(tile(page, "room-1").locator(".card")).to_contain_text("A Mistake")
    saving(page, button(page, "Undo").click)
    expect(field(page, "room-1", "Title")).to_have_value("Eel Parlour")

    page.get_by_role("link", name="Shelf", exact=True).click()
    page.get_by_role("link", name=rerolled.title).first.click()
    page.reload()
    expect(tile(page, "room-1").locator(".card")).to_contain_text("Eel Parlour")
    expect(button(page, "Lock room 1")).to_have_attribute("aria-pressed", "true")

    page.get_by_role("link", name="Print", exact=True).click()
    cards = download(page, page.get_by_label("Download PDF: Cards"))
    with pypdfium2.PdfDocument(cards) as pdf:
        assert "Eel Parlour" in "".join(leaf.get_textpage().get_text_range() for leaf in pdf)
        assert sorted(map(round, pdf[0].get_size())) == [612, 792]
    button(page, "Preview Cards").click()
    expect(page.get_by_role("dialog")).to_contain_text("cut from cross to cross")
    expect(page.get_by_alt_text("Page 1", exact=True)).not_to_have_js_property("naturalWidth", 0)
    page.keyboard.press("Escape")
    with zipfile.ZipFile(download(page, page.locator("#zip[href]"))) as kit:
        held = {name.partition("/")[2]: kit.read(name) for name in kit.namelist()}
    assert set(held) == {file.NAME, "how-to-print.txt", *(f"{each}.pdf" for each in PRODUCTS)}
    assert (held[file.NAME], held["cards.pdf"]) == (path.read_bytes(), cards.read_bytes())


def test_a_reroll_redraws_only_its_own_card(opened, page):
    page.evaluate("document.querySelectorAll('.card').forEach((card) => card.dataset.old = '')")
    saving(page, button(page, "Reroll room 1").click)
    expect(tile(page, "room-1")).to_contain_text(file.load(opened).dungeon.rooms[0].title)
    expect(tile(page, "room-1").locator("[data-old]")).to_have_count(0)
    expect(tile(page, "room-2").locator("[data-old]")).to_have_count(1)


def test_rooms_move_by_keyboard_and_by_dragging(opened, page):
    def order():
        return [room.id for room in file.load(opened).dungeon.rooms[:3]]

    button(page, "Move room 1 later").focus()
    for number in 2, 3:
        page.keyboard.press("Enter")
        expect(button(page, f"Move room {number} later")).to_be_focused()
    assert order() == ["room-2", "room-3", "room-1"]
    faces = [tile(page, room).locator(".face") for room in ("room-3", "room-2")]
    saving(page, lambda: faces[0].drag_to(faces[1]))
    assert order() == ["room-3", "room-2", "room-1"]
    saving(page, lambda: page.keyboard.press("Control+z"))
    assert order() == ["room-2", "room-3", "room-1"]


def test_mentions_stay_mentions_and_markup_stays_text(opened, page):
    markup = '<img src="x" style="a" onerror="document.title=1"><b>Odo'
    write(page, "npc-1", "Name", markup)
    write(page, "story", "The job", "Ask <npc-1.name>.")
    expect(tile(page, "story").locator(".face")).to_contain_text(f"Ask {markup}.")
    expect(tile(page, "npc-1").locator(".card").first).to_contain_text(markup)
    expect(field(page, "story", "The job")).to_have_value("Ask <npc-1.name>.")
    assert file.load(opened).story.hook == "Ask <npc-1.name>."
    write(page, "story", "Title", markup)
    page.get_by_role("link", name="Shelf", exact=True).click()
    expect(page.get_by_text(markup)).to_be_visible()


def test_warnings_and_errors_sit_on_their_item(opened, page):
    write(page, "pc-1", "Armour", "9")
    expect(tile(page, "pc-1").locator(".warnings")).to_contain_text("breaks a rule")
    write(page, "room-2", "Read aloud", "It goes on and on. " * 120)
    expect(tile(page, "room-2").locator(".warnings")).to_contain_text("does not fit")
    expect(tile(page, "room-1").locator(".warnings")).to_be_empty()
    write(page, "pc-1", "HP", "lots")
    expect(tile(page, "pc-1").get_by_role("alert")).to_contain_text("Not saved")
    expect(field(page, "pc-1", "HP")).to_have_value("lots")


def test_typed_text_and_an_editors_change_both_survive(opened, page):
    title = file.load(opened).dungeon.rooms[0].title
    field(page, "room-1", "Title").fill("Typed Here")
    edit_elsewhere(opened, title, "From the Editor")
    page.keyboard.press("Enter")
    expect(page.locator("#notices")).to_contain_text("changed elsewhere")
    page.reload()
    expect(tile(page, "room-1").get_by_role("alert")).to_contain_text("From the Editor")
    expect(field(page, "room-1", "Title")).to_have_value("Typed Here")
    assert file.load(opened).dungeon.rooms[0].title == "From the Editor"
    saving(page, button(page, "Save mine").click)
    assert file.load(opened).dungeon.rooms[0].title == "Typed Here"


def test_two_tabs_keep_each_others_changes(opened, page):
    field(page, "room-1", "Title").fill("First Tab")
    other = page.context.new_page()
    other.goto(page.url)
    write(other, "room-2", "Title", "Second Tab")
    field(page, "room-1", "Title").press("Enter")
    for tab in page, other:
        expect(tile(tab, "room-1").locator(".card")).to_contain_text("First Tab")
        expect(tile(tab, "room-2").locator(".card")).to_contain_text("Second Tab")


def test_a_broken_file_shows_its_fault_until_it_is_mended(opened, page):
    field(page, "room-1", "Title").fill("Half typed")
    edit_elsewhere(opened, "  debt:", "  dbet:")
    expect(page.locator("#faults")).to_contain_text("Did you mean 'debt'?")
    expect(page.locator("#notices")).to_contain_text("Half typed")
    edit_elsewhere(opened, "  dbet:", "  debt:")
    expect(page.locator("#editor")).to_be_visible()
    expect(field(page, "room-1", "Title")).to_have_value("Half typed")


def test_at_tablet_width_all_fits_and_has_a_name(opened, page):
    page.set_viewport_size({"width": 768, "height": 1024})
    for item in "story", "room-1", "npc-1":
        tile(page, item).locator("[aria-expanded]").click()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    nameless = """(all) => all.filter((each) => each.checkVisibility()
        && !(each.ariaLabel || each.labels?.[0]?.innerText || each.matches("a, button") && each.innerText)
    ).map((each) => each.outerHTML)"""
    assert page.locator("a, button, input, select, textarea").evaluate_all(nameless) == []


def test_without_pango_it_says_so_and_offers_html(start, page, tmp_path, sample):
    (tmp_path / "mine.yaml").write_text(sample, "utf-8")
    with start(tmp_path, "mine.yaml", env=without("pango", tmp_path)) as studio:
        page.goto(f"{studio.url}#print")
        expect(page.locator("#press-notices")).to_contain_text("needs Pango")
        saved = download(page, page.get_by_label("Download HTML: Keeper’s pages"))
        assert file.load(tmp_path / "mine.yaml").title in saved.read_text("utf-8")
        # An option changed in the middle of a run starts another, and no old page is offered.
        saving(page, lambda: page.get_by_label("Paper", exact=True).select_option("letter"))
        expect(page.get_by_role("button", name="Undo")).to_be_enabled()
        again = download(page, page.get_by_label("Download HTML: Keeper’s pages"))
        assert [b"size: 215.9mm" in each.read_bytes() for each in (saved, again)] == [False, True]
        with page.expect_popup() as tab:
            page.get_by_label("Open Keeper’s pages").click()
        expect(tab.value.locator(".sheet-of-paper").first).to_be_visible()
        page.goto("about:blank")
    assert not studio.output.exists()
