"""The studio as a Keeper uses it: the real command, in Chromium."""

import re
import signal
from urllib.parse import urlsplit

import pypdfium2
from PIL import Image
from playwright.sync_api import expect

from generator.adventure import file
from tests.absent import without
from tests.studio.browsing import button, download, edit_elsewhere, field, saving, tile, write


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
    expect(tile(page, "room-1").locator(".face")).to_contain_text("A Mistake")
    saving(page, button(page, "Undo").click)
    expect(field(page, "room-1", "Title")).to_have_value("Eel Parlour")

    page.get_by_role("link", name="Shelf", exact=True).click()
    page.get_by_role("link", name=rerolled.title).first.click()
    page.reload()
    expect(tile(page, "room-1").locator(".face")).to_contain_text("Eel Parlour")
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


def test_a_reroll_redraws_only_its_own_card(opened, page):
    page.evaluate("document.querySelectorAll('.card').forEach((card) => card.dataset.old = '')")
    saving(page, button(page, "Reroll room 1").click)
    expect(tile(page, "room-1")).to_contain_text(file.load(opened).dungeon.rooms[0].title)
    expect(tile(page, "room-1").locator("[data-old]")).to_have_count(0)
    expect(tile(page, "room-2").locator(".card:not([data-old])")).to_have_count(0)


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
    expect(field(page, "story", "The job")).to_have_value(f"Ask [{markup}].")
    assert file.load(opened).story.hook == "Ask <npc-1.name>."
    write(page, "story", "Title", markup)
    page.get_by_role("link", name="Shelf", exact=True).click()
    expect(page.get_by_text(markup)).to_be_visible()


def test_warnings_and_errors_sit_on_their_item(opened, page):
    write(page, "pc-1", "Armour", "9")
    expect(tile(page, "pc-1").locator(".warnings")).to_contain_text("breaks a rule")
    page.context.unroute("**/misfits")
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
        expect(tile(tab, "room-1").locator(".face")).to_contain_text("First Tab")
        expect(tile(tab, "room-2").locator(".face")).to_contain_text("Second Tab")
    saving(other, button(other, "Undo").click)
    titles = [room.title for room in file.load(opened).dungeon.rooms]
    assert ("First Tab" in titles, "Second Tab" in titles) == (True, False)
    expect(button(other, "Undo")).to_be_disabled()


def test_a_broken_file_shows_its_fault_until_it_is_mended(opened, page):
    field(page, "room-1", "Title").fill("Half typed")
    edit_elsewhere(opened, "  debt:", "  dbet:")
    expect(page.locator("#faults")).to_contain_text("Did you mean 'debt'?")
    expect(page.locator("#notices")).to_contain_text("Half typed")
    edit_elsewhere(opened, "  dbet:", "  debt:")
    expect(page.locator("#editor")).to_be_visible()
    expect(tile(page, "room-1").locator(".face")).to_contain_text("Half typed")


def test_on_a_tablet_and_a_phone_all_fits_and_has_its_own_name(opened, page):
    finale = file.load(opened).dungeon.rooms[-1].id
    for item in "story", finale, "npc-1", "pc-1", "~book", "dungeon":
        tile(page, item).locator("[aria-expanded]").click()
    page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
    nameless = """(all) => all.filter((each) => each.checkVisibility() && each.getRootNode() === document
        && !(each.ariaLabel || each.labels?.[0]?.innerText || each.matches("a, button") && each.innerText)
    ).map((each) => each.outerHTML)"""
    assert page.locator("a, button, input, select, textarea").evaluate_all(nameless) == []
    broken_words = """(all) => all.flatMap((label) => [...label.lastChild.data.matchAll(/\\w+/g)]
    .filter((word) => {
        const range = new Range();
        range.setStart(label.lastChild, word.index);
        range.setEnd(label.lastChild, word.index + word[0].length);
        return range.getClientRects().length > 1;
    }).map(String))"""
    for width in 768, 375:
        page.set_viewport_size({"width": width, "height": 1024})
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert page.locator(".tile label").evaluate_all(broken_words) == []
    typed = page.locator("textarea").evaluate_all("(all) => all.map((each) => each.value)")
    assert not re.search(
        r"(room|npc|pc)-\d|\w_\w|\.name", " ".join([page.inner_text("main"), *typed])
    )


def test_the_toolbar_is_one_key_away(opened, page):
    page.get_by_role("link", name="Cast", exact=True).click()
    page.keyboard.press("Tab")
    page.evaluate("dispatchEvent(new Event('hashchange'))")  # on a busy machine it comes this late
    expect(page.locator("#cast .skip")).to_be_focused()
    tile(page, "npc-2").locator("[aria-expanded]").focus()
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="Print", exact=True)).to_be_focused()


def test_things_are_added_pictured_and_removed(opened, page, tmp_path):
    number = len(file.load(opened).dungeon.rooms)  # the finale's, which stays last
    new = f"room-{number + 1}"
    saving(page, button(page, "Add a room").click)
    expect(field(page, new, "Title")).to_be_focused()
    write(page, new, "Title", "Pantry")
    field(page, new, "Setting").click()
    saving(page, button(page, "Teapot").click)
    tile(page, new).locator("summary", has_text="Monsters").click()
    saving(page, button(page, f"Add a monster to monsters of room {number}").click)
    expect(field(page, new, "Monster 1: Name")).to_be_focused()
    field(page, new, "Monster 1: Body").click()
    saving(page, button(page, "Crab").click)
    saving(page, lambda: field(page, new, "Content notes").select_option("gore"))
    Image.new("RGB", (40, 20), "teal").save(mine := tmp_path / "My Pantry.png")
    saving(page, lambda: field(page, new, "Your own picture").set_input_files(mine))
    room = file.load(opened).dungeon.rooms[-2]
    assert (room.title, room.setting, room.monsters[0].body) == ("Pantry", "teapot", "crab")
    assert (room.tags, (opened.parent / room.image).read_bytes()) == (["gore"], mine.read_bytes())
    expect(button(page, f"Move room {number} later")).to_be_disabled()
    saving(page, button(page, f"Remove room {number}").click)
    expect(tile(page, new)).to_have_count(0)
    assert new not in opened.read_text("utf-8")


def test_an_edit_carries_through_or_is_warned_of(opened, page):
    write(page, "room-1", "Read aloud", "A kitten sits in a teacup. That is all.")
    expect(field(page, "room-1", "In brief")).to_have_value("")
    expect(tile(page, "room-1").locator(".warnings")).to_contain_text(
        "old scene is still in its ways"
    )
    saving(page, tile(page, "room-1").get_by_role("button", name="Accept").click)
    expect(tile(page, "room-1").locator(".warnings")).to_be_empty()
    finale = file.load(opened).dungeon.rooms[-1].id
    write(page, finale, "Monster 1: Name", "A sleepy kitten")
    expect(tile(page, finale).locator(".face")).to_contain_text("sleepy kitten")
    expect(field(page, finale, "Monster 1: Body")).to_have_text("Cat")


def test_the_shelf_remembers_choices_and_takes_back_a_removal(studio, page, tmp_path):
    (pack := tmp_path / "Our Names.yaml").write_text("names:\n" + "- Zebedee\n", "utf-8")
    page.goto(studio.url)
    page.get_by_role("radio", name="Speed").check()
    expect(page.locator("#roll")).to_contain_text("Three cards each")
    page.get_by_text("More choices").click()
    page.get_by_label("Rule set").select_option("neutral")
    page.get_by_label("Author").fill("Mole")
    page.get_by_role("textbox", name="Title").fill("Twins")
    page.get_by_label("Spiders").check()
    page.get_by_label("Cards dealt at the table").fill("KS QH 7S\n2c 3c 9h")
    page.get_by_label("Add a file of tables").set_input_files(pack)
    expect(page.get_by_label("our-names.yaml")).to_be_checked()
    button(page, "Roll").click()
    page.get_by_role("link", name="Shelf", exact=True).click()
    made = file.load(studio.output / "twins")
    assert (made.rules, made.author, made.recipe.avoid) == ("neutral", "Mole", ["spiders"])
    assert made.dungeon.hands == [["KS", "QH", "7S"], ["2C", "3C", "9H"]]
    assert made.recipe.pack == [str(studio.output.parent / "packs" / "our-names.yaml")]
    expect(page.locator("#chosen")).to_have_text("Any game · Mole · no spiders · our-names.yaml")
    button(page, "Duplicate Twins").click()
    expect(page.get_by_text("in twins-copy")).to_be_visible()
    page.wait_for_load_state()  # the buttons work once the reloaded page has run its script
    button(page, "Remove Twins").first.click()
    expect(button(page, "Remove Twins")).to_have_count(1)
    page.wait_for_load_state()
    button(page, "Put back Twins").click()
    expect(button(page, "Remove Twins")).to_have_count(2)


def test_a_game_is_recorded_continued_and_corrected(studio, opened, page):
    first = file.load(opened)
    victim = first.party.characters[0].name
    page.get_by_role("link", name="Record", exact=True).click()
    marks = page.locator("#recording")
    saving(page, lambda: marks.get_by_label("Outcome", exact=True).select_option("won"))
    row = marks.get_by_role("group", name=victim, exact=True)
    saving(page, row.get_by_label("Dead", exact=True).check)
    saving(page, lambda: row.get_by_label("Died in", exact=True).select_option("room-2"))
    marks.get_by_label("Their name").fill("Latecomer")
    marks.get_by_label("Their d66 roll").fill("11")
    saving(page, button(page, "Add the replacement").click)
    expect(page.locator("#sums")).to_contain_text(
        f"1 for spares + 0 spent - {first.story.reward} earned"
    )
    button(page, "Roll the next game").click()
    page.wait_for_url(lambda url: "#record" not in url)
    second = file.load(studio.output / page.url.rpartition("/")[2])
    assert (second.campaign.game, second.party.debt) == (2, 10 + 1 - first.story.reward)
    expect(tile(page, "story")).to_contain_text(victim)
    page.get_by_role("link", name="Print", exact=True).click()
    expect(button(page, "Download: The campaign’s book")).to_be_visible()
    page.get_by_role("link", name="Shelf", exact=True).click()
    expect(page.locator(".campaign .game")).to_have_text(["Game 1", "Game 2"])

    page.goto(f"{studio.url}adventures/{opened.parent.name}#record")
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Record game 1: {first.title}")
    saving(page, row.get_by_label("Dead", exact=True).uncheck)
    expect(page.locator("#following")).to_contain_text("is now stale")
    expect(button(page, "Fork: roll a second next game")).to_be_visible()
    page.get_by_role("link", name="Open game 2").click()
    saving(page, button(page, "Bring it up to date").click)
    expect(page.locator("#standing")).to_be_empty()
    expect(page.locator("#party")).to_contain_text(victim)


def test_an_outside_save_loses_nothing_typed(opened, page, sample):
    write(page, "room-1", "On a miss", "You are eaten by eels.")
    opened.write_text(f"{sample}# from the editor\n", "utf-8")
    expect(page.locator("#notices")).to_contain_text("You are eaten by eels.")
    saving(page, button(page, "Put mine back too").click)
    assert file.load(opened).dungeon.rooms[0].miss == "You are eaten by eels."
    assert opened.read_text("utf-8").endswith("# from the editor\n")
    opened.write_text("title: [", "utf-8")
    expect(page.locator("#faults")).to_be_visible()
    button(page, "History").click()
    saving(page, page.get_by_role("button", name="Go to after").first.click)
    expect(field(page, "room-1", "On a miss")).to_have_value("You are eaten by eels.")


def test_rerolling_everything_keeps_what_was_typed_until_told(opened, page):
    write(page, "npc-1", "Name", "Aunt Dot")
    saving(page, button(page, "Reroll unlocked").click)
    expect(page.locator("#notices")).to_contain_text("name of Aunt Dot")
    assert file.load(opened).npcs[0].name == "Aunt Dot"
    saving(page, button(page, "Reroll those too").click)
    assert file.load(opened).npcs[0].name != "Aunt Dot"


def test_a_cards_die_offers_typed_words_back_however_often_it_is_pressed(opened, page):
    write(page, "room-1", "Read aloud", "A walrus.")
    typed = opened.read_bytes()
    for _ in range(2):
        saving(page, button(page, "Reroll room 1").click)
    expect(page.locator("#notices")).to_contain_text("were rerolled: read aloud of room 1.")
    button(page, "Undo, and have them back").click()
    expect(field(page, "room-1", "Read aloud")).to_have_value("A walrus.")
    expect(page.locator("#notices")).not_to_contain_text("were rerolled")
    assert opened.read_bytes() == typed


def test_a_restart_loses_neither_text_nor_undo_nor_printing(start, page, path, tmp_path):
    with start(tmp_path, stop=signal.SIGTERM) as first:
        page.goto(f"{first.url}adventures/kit")
        write(page, "room-1", "Title", "Before")
        write(page, "room-2", "Title", "A Mistake")
        page.get_by_role("link", name="Print", exact=True).click()
        expect(page.locator("#progress")).to_contain_text("Printing 1 of 1")
        expect(button(page, "Reroll unlocked")).to_be_hidden()
    expect(page.locator("#progress")).to_contain_text("not answering")
    port = "--port", str(urlsplit(first.url).port)
    with start(tmp_path, *port):
        expect(button(page, "Preview The rules")).to_be_visible()
        expect(page.locator("main")).not_to_contain_text("not answering")
    with start(tmp_path, *port):  # which has forgotten that printing
        assert (
            download(page, page.get_by_label("Download PDF: The rules")).read_bytes()[:4] == b"%PDF"
        )
        page.set_viewport_size({"width": 375, "height": 667})
        button(page, "Preview The rules").click()
        assert page.locator("#preview[open] .top").bounding_box()["height"] < 80
        page.go_back()
        expect(page.locator("#preview")).to_be_hidden()
        page.get_by_role("link", name="Back to the cards").click()
        saving(page, button(page, "Undo").click)
        expect(field(page, "room-2", "Title")).not_to_have_value("A Mistake")
    field(page, "room-1", "Title").fill("While Stopped")
    page.get_by_role("link", name="Print", exact=True).click()
    expect(page.locator("#notices")).to_contain_text("so not printed, for title of room 1")
    page.goto("about:blank")
    with start(tmp_path, *port):
        page.goto(f"{first.url}adventures/kit")
        expect(tile(page, "room-1").locator(".face")).to_contain_text("While Stopped")
        page.goto("about:blank")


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
        expect(tab.value.get_by_role("heading", name="The job")).to_be_visible()
        page.goto("about:blank")
    assert not studio.output.exists()


def test_text_follows_its_section_when_another_tab_removes_the_one_before(opened, page):
    for _ in range(3):
        saving(page, button(page, "Add a section").click)
    field(page, "sections.2", "Text").fill("For the second.")
    other = page.context.new_page()
    other.goto(page.url)
    saving(other, lambda: tile(other, "sections.1").locator("[data-icon=bin]").dblclick(delay=100))
    expect(tile(page, "sections.3")).to_have_count(0)
    saving(page, lambda: field(page, "sections.1", "Text").press("Enter"))
    assert [each.text for each in file.load(opened).sections] == ["For the second.", ""]


def test_arrowing_through_a_menu_saves_only_the_last_choice(opened, page):
    before = opened.read_text("utf-8")
    menu = field(page, "room-1", "Exit 1: Leads to")
    for key in "ArrowDown", "ArrowDown", "ArrowUp", "ArrowUp", "Enter":
        menu.press(key)
    write(page, "~book", "Author", "Mole")
    assert opened.read_text("utf-8").replace("author: Mole\n", "") == before


def test_the_first_download_after_typing_comes_and_two_sided_pages_preview(opened, page):
    page.get_by_role("link", name="Print", exact=True).click()
    saving(page, lambda: page.get_by_label("Manual duplex", exact=True).select_option("same"))
    button(page, "Preview The rules").click()
    expect(page.get_by_alt_text("Page 1", exact=True)).not_to_have_js_property("naturalWidth", 0)
    page.keyboard.press("Escape")
    page.get_by_label("Blank cards", exact=True).fill("1")
    with page.expect_download():
        page.get_by_label("Download PDF: The rules").click(delay=500)
    assert file.load(opened).print.blanks == 1


def test_the_roll_form_outlasts_the_shelfs_buttons_and_names_a_refused_field(studio, opened, page):
    page.goto(studio.url)
    page.get_by_label("Seed").fill("kept")
    page.get_by_label("Or minutes to play").fill("lots")
    copies = page.get_by_text(f"in {opened.parent.name[:40].replace('_', '-')}")
    page.locator(f"[data-post$='{opened.parent.name}/duplicate']").dblclick()
    expect(copies).to_have_count(1)
    expect(page.get_by_label("Seed")).to_have_value("kept")
    button(page, "Roll").click()
    expect(page.locator("#refusal")).to_contain_text("Minutes to play: 'lots' is not")
    assert len(list(studio.output.glob("test-the-roll-form-*"))) == 1


def test_no_page_overflows_with_large_text(opened, page):
    large = "document.querySelectorAll('body *').forEach((each) => each.style.fontSize = '28px')"
    for link in "Story", "Record", "Print", "Shelf":
        page.get_by_role("link", name=link, exact=True).click()
        page.wait_for_load_state()
        page.evaluate(large)
        for width in 1280, 768, 375:
            page.set_viewport_size({"width": width, "height": 900})
            assert page.evaluate("document.documentElement.scrollWidth") <= width, link


def test_an_authors_own_dungeon_is_imported_or_begun_blank(studio, page, tmp_path):
    text = "# Crypt\n\n![Map](map.png)\n\n## C1. Porch\n\n> It drips.\n\nA key.\n\n## C2. Pit\n\nDeep.\n"
    text += "\n![Eel](eel.png)\n"
    (tmp_path / "crypt.md").write_text(text, "utf-8")
    Image.new("RGB", (40, 20), "teal").save(tmp_path / "map.png")
    page.goto(studio.url)
    page.get_by_label("Import Markdown").set_input_files(sorted(tmp_path.glob("*.*")))
    expect(field(page, "room-1", "Keeper’s notes")).to_have_value("A key.")
    expect(page.locator("#notices")).to_contain_text("eel.png. Import it again, together with")
    write(page, "room-1", "Label", "D7")
    room = file.load(studio.output / "crypt").dungeon.rooms[0]
    assert (room.key, room.text) == ("D7", "It drips.")
    assert list((studio.output / "crypt").rglob("map.png"))
    page.goto(studio.url)
    button(page, "Start with a blank page").click()
    tile(page, "room-1").wait_for()
    saving(page, button(page, "Add a room").click)
    made = file.load(studio.output / "a-new-adventure")
    assert (made.is_own, len(made.dungeon.rooms)) == (True, 2)
