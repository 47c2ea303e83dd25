"""What the browser tests do on a page."""


def tile(page, item):
    return page.locator(f'[data-id="{item}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, item, label):
    # In one step, since a tile that was just added opens by itself.
    tile(page, item).evaluate("(tile) => tile.querySelector('[aria-expanded=false]')?.click()")
    found = tile(page, item).get_by_label(label, exact=True)
    found.evaluate("(input) => input.closest('details')?.setAttribute('open', '')")
    return found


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
