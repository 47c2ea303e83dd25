"""The text face is served with wider spaces."""

import io

import pytest
from fontTools.ttLib import TTFont

from generator.press.templating.fonts import bundled_faces
from generator.press.templating.templates import Templates


@pytest.mark.parametrize("face", bundled_faces(), ids=lambda face: face.url)
def test_only_the_text_faces_spaces_are_widened(face):
    original, served = TTFont(face.path), TTFont(io.BytesIO(Templates().fetch(face.url)[1]))
    changes = {
        name: (served["hmtx"][name][0] - advance, served["hmtx"][name][1] - bearing)
        for name, (advance, bearing) in original["hmtx"].metrics.items()
        if served["hmtx"][name] != (advance, bearing)
    }
    spaces = [original.getBestCmap()[ord(space)] for space in " \u00a0" if face.family == "Delve"]
    assert changes == dict.fromkeys(spaces, (40, 0))
