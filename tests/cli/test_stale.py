from tests.support import call


def kit(folder, seed, only):
    return call("kit", "--seed", seed, "-o", folder, "--only", only, "--format", "html", "--force")


def test_pages_of_an_earlier_adventure_are_named(tmp_path):
    kit(tmp_path, 1, "keeper")
    (tmp_path / "my-notes.pdf").touch()
    assert "earlier printing" not in kit(tmp_path, 1, "rules").stderr
    warning = kit(tmp_path, 2, "rules").stderr.splitlines()[-1]
    assert (
        warning
        == f"warning: {tmp_path / 'keeper.html'} is from an earlier printing, and out of date."
    )


def test_a_page_past_the_new_last_one_is_named(tmp_path):
    call("roll", "--seed", 1, "-o", f"{tmp_path}/")
    (tmp_path / "rules-9.png").touch()
    assert (
        "rules-9.png is from"
        in call("render", tmp_path, "--only", "rules", "--format", "png").stderr
    )
