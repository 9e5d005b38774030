"""Colours and type, for everything that is painted."""

import os
from dataclasses import dataclass
from functools import cache, lru_cache

from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication

from gm_studio.places import RESOURCES

MEDIUM, BOLD, HEAVY = QFont.Weight.Medium, QFont.Weight.Bold, QFont.Weight.ExtraBold

# From this many pixels Qt traces each letter anew every time, which is slow, and its own limit of
# 64 takes in nearly all text at 4K. It reads the variable once, as the first text is painted.
LARGEST_CACHED_GLYPH = 160
os.environ["QT_MAX_CACHED_GLYPH_SIZE"] = str(LARGEST_CACHED_GLYPH)

# Switched off, or 3x2 would be drawn as 3×2, and -> as an arrow.
_AS_TYPED = QFont.Tag("calt"), QFont.Tag("liga")

# Light enough for INK to be read on each, and far apart under all three colour blindnesses.
# None is near white, which is for the lands that may be chosen.
TEAM_COLOURS = {
    "triangle": "#FF8B1C",
    "square": "#5CA8E6",
    "diamond": "#DB9BBC",
    "star": "#1FD07F",
    "cross": "#FDEF3C",
    "heart": "#F84744",
    "moon": "#F750CF",
    "ring": "#8E70F5",
}
NO_COLOUR = "#8794AB"  # of a player before the dice are rolled
INK = "#0E1624"
PAPER = "#FFFFFF"
ALERT = "#FFC94D"
LIT_LAND = "#FFF3D6"


@dataclass(frozen=True)
class Theme:
    name: str
    background: str
    panel: str
    raised: str
    tile: str  # stands out on the background, as `raised` does on a panel
    edge: str
    text: str
    dim: str
    right: str
    wrong: str
    warning: str
    accent: str  # behind PAPER text
    focus: str
    sea: str
    scenery: str  # land that is not in the game
    free_land: str
    border: str


DARK = Theme(
    name="dark",
    background="#0E1624",
    panel="#172236",
    raised="#22304A",
    tile="#22304A",
    edge="#3A4B6B",
    text="#F4F7FB",
    dim="#A3B2C8",
    right="#3DDC97",
    wrong="#FF8F8A",
    warning="#FFC94D",
    accent="#2B62D9",
    focus="#7FB0FF",
    sea="#13213B",
    scenery="#1F2D47",
    free_land="#465878",
    border="#0E1624",
)
LIGHT = Theme(
    name="light",
    background="#E9EEF5",
    panel="#FFFFFF",
    raised="#E1E8F2",
    tile="#FFFFFF",
    edge="#B4C0D3",
    text="#111B2C",
    dim="#4C5B73",
    right="#086B42",
    wrong="#B3201C",
    warning="#855400",
    accent="#2458CC",
    focus="#2458CC",
    # The map stays in mid tones, because every team's colour is light.
    sea="#3B5782",
    scenery="#4C658D",
    free_land="#76849B",
    border="#16233A",
)


def current() -> Theme:
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


def team_colour(symbol: str) -> str:
    """Teams that go by number share the colours in turn."""
    if symbol.isdecimal():
        return list(TEAM_COLOURS.values())[(int(symbol) - 1) % len(TEAM_COLOURS)]
    return TEAM_COLOURS.get(symbol, NO_COLOUR)


def team_line(symbol: str, theme: Theme) -> str:
    """A team's colour for a thin line on a panel."""
    colour = team_colour(symbol)
    return colour if theme is DARK else mixed(colour, INK, 0.3)


@lru_cache(maxsize=256)
def mixed(base: str, other: str, share: float) -> str:
    one, two = QColor(base), QColor(other)
    pairs = (one.red(), two.red()), (one.green(), two.green()), (one.blue(), two.blue())
    return "#" + "".join(f"{round(a + (b - a) * share):02X}" for a, b in pairs)


def font(pixels: float, weight: QFont.Weight = MEDIUM) -> QFont:
    made = QFont(_face(weight))
    made.setPixelSize(max(1, round(pixels)))
    return made


@cache
def _face(weight: QFont.Weight) -> QFont:
    made = QFont(_family())
    made.setWeight(weight)
    # Unhinted text scales evenly, so what fits one screen fits them all.
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    for feature in _AS_TYPED:
        made.setFeature(feature, 0)
    return made


@cache
def _family() -> str:
    for file in sorted((RESOURCES / "fonts").glob("*.otf")):
        QFontDatabase.addApplicationFont(str(file))
    return "Inter"
