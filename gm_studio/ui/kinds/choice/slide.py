"""A choice on the board: a tile for each option."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from gm_studio.content.question import LETTERS
from gm_studio.play.view import QuestionView, RevealView
from gm_studio.ui.drawing import photos
from gm_studio.ui.drawing.boxes import GAP, grid, in_shape, inset, split_across, split_down, square
from gm_studio.ui.drawing.canvas import Canvas
from gm_studio.ui.drawing.landing import Landing
from gm_studio.ui.drawing.text import CENTRE, fit
from gm_studio.ui.drawing.theme import BOLD, HEAVY, mixed
from gm_studio.ui.kinds.slide_media import text_height, visual_of
from gm_studio.ui.kinds.slides import Slide, question_panel, words_height

_READABLE = 44
_LARGEST_BADGE = 64
_Parts = tuple[QRectF, QRectF, QRectF]


class _Options(NamedTuple):
    tiles: list[_Parts]  # each with its disc and the place of its words
    size: int
    perches: list[QRectF]  # for the badges of the teams that chose each


def _draw(canvas: Canvas, box: QRectF, question: QuestionView, reveal: RevealView | None) -> None:
    options = question.options
    if any(question.option_pictures):
        _draw_pictures(canvas, box, question, reveal)
        return
    are_crowded = max(map(len, options)) > 45 or len(options) > 4
    below = box.height() * (0.63 if are_crowded else 0.53) - GAP
    tiles = question_panel(canvas, box, question, reveal, 84, below, partial(_height, options))
    columns, gap = 1 if len(options) == 3 else 2, GAP if tiles.width() == box.width() else 12
    if visual_of(question, reveal):
        columns = _columns(options, tiles.width())
    laid = _laid_out(options, grid(tiles, len(options), columns, gap))
    if columns > 1 and laid.size < _READABLE:  # as with a wide formula, which cannot be wrapped
        stacked = _laid_out(options, grid(tiles, len(options), 1, 12))
        laid = stacked if stacked.size > laid.size * 1.1 else laid
    if reveal:
        boxes, teams = [tile for tile, *_ in laid.tiles], len(reveal.verdicts)
        ways = (_laid_out(options, boxes, partial(cut, teams=teams)) for cut in (_beside, _under))
        laid = max(ways, key=lambda way: way.size * min(1, way.perches[0].height() / 44))
    for letter, option, (tile, disc, place) in zip(LETTERS, options, laid.tiles, strict=False):
        canvas.text(place, option, laid.size, _tile(canvas, tile, disc, letter, reveal))
    if reveal:
        _perch(canvas, laid.perches, reveal)


def _laid_out(
    options: Sequence[str],
    boxes: Sequence[QRectF],
    cut: Callable[[QRectF], tuple[QRectF, QRectF]] = lambda words: (words, QRectF()),
) -> _Options:
    """All in one size, so that none stands out."""
    disc_side = min(92, max(boxes[0].height() - 36, boxes[0].height() * 0.6))
    margin = min(12, boxes[0].height() / 14)
    parts = [split_across(inset(tile, 26, margin), disc_side, 24) for tile in boxes]
    cuts = [cut(words) for _disc, words in parts]
    parts = [(disc, words) for (disc, _), (words, _) in zip(parts, cuts, strict=True)]
    size = min(fit(option, parts[0][1], 60, BOLD).size for option in options)
    # A little smaller on one line reads better than a word to each line.
    line = QRectF(0, 0, parts[0][1].width(), 76)
    unbroken = min(fit(option, line, size, BOLD).size for option in options)
    size = unbroken if unbroken >= size * 0.75 else size
    tiles = [(tile, *part) for tile, part in zip(boxes, parts, strict=True)]
    return _Options(tiles, size, [perch for _words, perch in cuts])


def _beside(box: QRectF, teams: int) -> tuple[QRectF, QRectF]:
    """The places of an option's words and of its badges."""
    return split_across(box, -min(box.width() * 0.34, teams * _LARGEST_BADGE), 12)


def _under(box: QRectF, teams: int) -> tuple[QRectF, QRectF]:
    return split_down(box, -min(box.height() * 0.38, _LARGEST_BADGE if teams <= 8 else 96), 2)


def _perch(canvas: Canvas, perches: Sequence[QRectF], reveal: RevealView) -> None:
    """Each team's badge on the option that it chose, all as large as the fullest allows."""
    crowds = [[v for v in reveal.verdicts if v.answer == at] for at in LETTERS[: len(perches)]]
    most, room = max(1, *map(len, crowds)), perches[0]
    pitch, across = max(
        (min(_LARGEST_BADGE, room.width() / across, room.height() / -(-most // across)), across)
        for across in range(1, most + 1)
    )
    for crowd, perch in zip(crowds, perches, strict=True):
        top = perch.center().y() - pitch * -(-len(crowd) // across) / 2
        for at, verdict in enumerate(crowd):
            row, column = divmod(at, across)
            centre = QPointF(perch.left() + (column + 0.5) * pitch, top + (row + 0.5) * pitch)
            reach = square(centre, pitch)
            canvas.landings.append(Landing(verdict.team.symbol, centre, pitch * 0.92, reach))
    if not reveal.is_withheld:
        canvas.land(canvas.landings)


def _columns(options: Sequence[str], width: float) -> int:
    """Beside a picture: as many as leave each option one line."""
    widest = 150 + 24 * max(map(len, options))
    counts = (len(options), 3 if len(options) > 4 else 0, 2 if len(options) > 3 else 0)
    return next((n for n in counts if n and widest * n <= width), 2 if width > 1200 else 1)


def _height(options: Sequence[str], width: float, scale: float) -> float:
    columns = _columns(options, width)
    tallest = max(text_height(option, width / columns - 140, 44 * scale) for option in options)
    return -(-len(options) // columns) * (tallest + 44 * scale)


def _draw_pictures(
    canvas: Canvas, box: QRectF, question: QuestionView, reveal: RevealView | None
) -> None:
    count, pictures = len(question.options), question.option_pictures
    above = min(box.height() * 0.4, words_height(question, reveal, box.width(), 1))
    below, least = box.height() - above - GAP, box.height() * 0.45
    tiles = question_panel(canvas, box, question, reveal, 64, below, lambda _width, _scale: least)
    shapes = [shape for shape in map(photos.shape_of, pictures) if shape] or [1]

    def shown(tile: QRectF, cut: Callable[[QRectF], _Parts]) -> float:
        """How large the pictures are. Words that would be tiny count against it."""
        place, _disc, words = cut(tile)
        size = min(fit(option, words, 32, BOLD).size for option in question.options)
        # A near tie would rearrange the tiles at the reveal, which has a little less room.
        worth = size * (0.88 if cut is _label_beside else 1)
        return worth * sum(in_shape(place, (shape, 1)).width() for shape in shapes)

    grids = (grid(tiles, count, columns, 16) for columns in range(1, count + 1))
    ways = ((boxes, cut) for boxes in grids for cut in (_label_below, _label_beside))
    boxes, cut = max(ways, key=lambda way: shown(way[0][0], way[1]))
    for letter, option, data, tile in zip(LETTERS, question.options, pictures, boxes, strict=False):
        place, disc, words = cut(tile)
        ink = _tile(canvas, tile, disc, letter, reveal)
        if photos.shape_of(data):
            canvas.picture(place, data)
            canvas.text(words, option, 40, ink)
        else:
            canvas.text(place, option, 60, ink, align=CENTRE)
        if reveal and letter in reveal.key:  # again, over the picture
            canvas.tick(tile.topRight() + QPointF(-14, 14), 44)
    if reveal:
        places = (cut(tile)[0] for tile in boxes)
        feet = [split_down(place, -min(96, place.height() / 3), 0)[1] for place in places]
        _perch(canvas, feet, reveal)


def _label_below(tile: QRectF) -> _Parts:
    """The places of an option's picture, its disc and its words."""
    place, label = split_down(inset(tile, 14, 12), -min(64, tile.height() / 4), 8)
    return place, *split_across(label, label.height(), 14)


def _label_beside(tile: QRectF) -> _Parts:
    label, place = split_across(inset(tile, 14, 8), tile.width() * 0.24, 8)
    top, words = split_down(inset(label, 0, 6), min(64, label.width(), label.height() / 2), 6)
    words.setHeight(min(words.height(), 104))
    return place, split_across(top, top.height(), 0)[0], words


def _tile(
    canvas: Canvas, tile: QRectF, disc: QRectF, letter: str, reveal: RevealView | None
) -> str:
    """Draws it with its letter, and returns the colour for its words."""
    theme = canvas.theme
    if reveal is None or reveal.is_withheld:
        fill, rim, ink, letter_fill = theme.tile, "", theme.text, theme.text
    elif letter in reveal.key:
        fill, rim = mixed(theme.panel, theme.right, 0.2), theme.right
        ink, letter_fill = theme.text, theme.right
        canvas.pulses.append(tile)
    else:
        fill, rim, ink, letter_fill = theme.panel, "", theme.dim, theme.dim
    canvas.panel(tile, fill, rim)
    disc = canvas.disc(disc.center(), disc.width(), letter_fill)
    canvas.text(disc, letter, disc.width() * 0.58, theme.panel, HEAVY, CENTRE)
    if rim:
        canvas.tick(tile.topRight() + QPointF(-14, 14), 44)
    return ink


SLIDE = Slide(_draw)
