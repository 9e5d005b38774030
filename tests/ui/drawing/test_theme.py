"""P7: contrast, and team colours under colour blindness."""

from itertools import combinations
from math import dist

import pytest

from gm_studio.content.session import SYMBOLS
from gm_studio.ui.drawing.sprites import badge
from gm_studio.ui.drawing.theme import ALERT, DARK, INK, LIGHT, LIT_LAND, PAPER, TEAM_COLOURS, mixed

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))


def linear(colour):
    parts = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]


def times(matrix, vector):
    return [min(1, max(0, sum(a * b for a, b in zip(r, vector, strict=True)))) for r in matrix]


def contrast(one, other):
    dark, light = sorted(times(TO_XYZ, linear(colour))[1] for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


def lab(colour, vision):
    x, y, z = (max(part, 0.009) ** (1 / 3) for part in times(TO_XYZ, times(vision, linear(colour))))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("theme", [DARK, LIGHT], ids=lambda theme: theme.name)
def test_text_contrast(theme):
    inks = theme.text, theme.dim, theme.right, theme.wrong, theme.warning
    pairs = [(ink, fill) for ink in inks for fill in (theme.background, theme.panel, theme.raised)]
    pairs += [(INK, fill) for fill in (*TEAM_COLOURS.values(), ALERT)]
    pairs += [(PAPER, theme.accent), (theme.text, mixed(theme.panel, theme.right, 0.2))]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("vision", VISIONS.values(), ids=VISIONS)
def test_team_colours_stay_apart(vision):
    colours = [lab(colour, vision) for colour in TEAM_COLOURS.values()]
    assert min(dist(*pair) for pair in combinations(colours, 2)) >= 15


def test_no_team_looks_like_a_lit_land():
    lit, *teams = (lab(colour, VISIONS["usual"]) for colour in (LIT_LAND, *TEAM_COLOURS.values()))
    assert min(dist(lit, team) for team in teams) >= 35


def test_every_team_has_a_shape_of_its_own(qapp):
    def shape(symbol):
        image = badge(symbol, 24)
        return tuple(image.pixelColor(x, y).value() < 90 for x in range(24) for y in range(24))

    for one, other in combinations(map(shape, SYMBOLS), 2):
        assert sum(a != b for a, b in zip(one, other, strict=True)) >= 20
