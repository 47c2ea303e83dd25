"""A font that the user's CSS names, and that would not print as they expect."""

import shutil

import pytest

from generator.press.artwork.font_files import font_file
from tests.press.test_safety import one, written


@pytest.mark.parametrize(
    ("faces", "family", "said"),
    [
        ([], "Garamund", "there is no font 'Garamund'"),
        (["serif-regular"], "PT Serif", "the font 'PT Serif' has no bold or italic"),
        (["serif-regular", "serif-italic"], "PT Serif", "has no bold,"),
        (["serif-regular", "serif-italic", "serif-bold"], "PT Serif", None),
    ],
)
def test_a_font_that_is_absent_or_lacks_a_style_is_named(tmp_path, faces, family, said):
    (shared := tmp_path / "shared").mkdir()
    (shared / "theme.css").write_text(
        f'/* --text-font: Old */\n:root {{ --text-font: "{family}" }}'
    )
    for face in faces:
        shutil.copy(font_file(face), shared)
    _, warnings = one(written(), "cards", templates=str(tmp_path))
    assert [said in each and "theme.css:2:" in each for each in warnings] == [True] * bool(said)
