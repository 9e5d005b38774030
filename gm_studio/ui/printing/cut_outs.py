"""What is cut out: circles and tokens, letter cards and slips."""

from collections.abc import Iterator, Sequence
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF

from gm_studio.content.kinds import DISTANCE
from gm_studio.content.question import LETTERS
from gm_studio.ui.drawing.pages import MM, NOTE, Pages
from gm_studio.ui.drawing.sprites import round_pen
from gm_studio.ui.drawing.text import CENTRE
from gm_studio.ui.drawing.theme import BOLD
from gm_studio.ui.drawing.typesetting import GREY, Style
from gm_studio.ui.printing.kit_contents import KitContents, Pieces, Side
from gm_studio.ui.printing.tokens import draw_side, draw_token

_GAP = 0.8 * MM
_NAME, _AFTER = 20, 6  # the room above and below a colour's pieces
_LINES_ON_A_SLIP = 5


def draw_pieces(
    pages: Pages, colours: list[Side], pieces: Pieces, side: float, tables: Sequence[str]
) -> None:
    """Tables share a sheet where their whole sets fit on it."""
    pages.new_page()
    pages.title(pieces.title, pieces.note)
    pitch = side + _GAP
    columns = int((pages.box.width() + _GAP) // pitch)
    starts = range(0, len(pieces.shapes), columns)
    for number, table in enumerate(tables):
        if number:
            pages.need(len(colours) * (_NAME + len(starts) * pitch + _AFTER))
        for colour in colours:
            pages.need(_NAME + pitch)
            name = colour._replace(name="  ·  ".join(filter(None, (table, colour.name))))
            draw_side(pages, name, pages.take(_NAME).adjusted(0, 0, 0, -4), 9)
            for start in starts:
                strip = pages.take(pitch)
                for at, shape in enumerate(pieces.shapes[start : start + columns]):
                    centre = strip.topLeft() + QPointF(at * pitch + side / 2, side / 2)
                    draw_token(pages.painter, colour.symbol, centre, side, shape)
            pages.y += _AFTER


def draw_letters(pages: Pages, contents: KitContents) -> None:
    say = contents.say
    letters = max((len(card.question.options) for card in contents.all_cards), default=0) or 4
    cards = [(team, letter) for team in contents.teams for letter in LETTERS[:letters]]
    pages.new_page()
    pages.title(say("Letter cards"), say("Each team holds up its answer when the time is over."))
    boxes = _cards(pages, 4 if letters in (2, 4) else 3, 4)
    for (team, letter), box in zip(cards, boxes, strict=False):
        pages.write(letter, box.adjusted(0, 0, 0, -24), Style(112, BOLD, align=CENTRE))
        draw_side(pages, team, QRectF(box.left(), box.bottom() - 24, box.width(), 24), 9)


def lines_to_write(contents: KitContents) -> int:
    """For each team: one for every answer that is no letter."""
    lacking = contents.needed.get(DISTANCE, 0) - len(contents.cards.get(DISTANCE, ()))
    return sum(not card.kind.is_lettered for card in contents.all_cards) + max(0, lacking)


def draw_slips(pages: Pages, contents: KitContents) -> None:
    say = contents.say
    lines = lines_to_write(contents)
    slips = [team for team in contents.teams for _ in range(ceil(lines / _LINES_ON_A_SLIP))]
    pages.new_page()
    if all(card.kind.is_lettered or card.kind.judging == DISTANCE for card in contents.all_cards):
        pages.title(
            say("Guess slips"), say("Write each guess on a new line, and show it when asked.")
        )
    else:
        pages.title(
            say("Answer slips"), say("Write each answer on a new line, and show it when asked.")
        )
    for at, (team, box) in enumerate(zip(slips, _cards(pages, 4, 5), strict=False)):
        draw_side(pages, team, QRectF(box.left(), box.top(), box.width(), 18), 9)
        step = (box.height() - 20) / _LINES_ON_A_SLIP
        first = at % (len(slips) // len(contents.teams)) * _LINES_ON_A_SLIP
        for line in range(1, _LINES_ON_A_SLIP + 1):
            y = box.top() + 18 + line * step
            pages.write(f"{first + line}.", QRectF(box.left(), y - 12, 22, 12), NOTE)
            pages.line(QLineF(box.left() + 20, y, box.right(), y))


def _cards(pages: Pages, columns: int, rows: int) -> Iterator[QRectF]:
    """The insides of cards that share their cutting lines, for as long as they are asked for."""
    width, height = pages.box.width() / columns, pages.room / rows - 0.01
    dashes = round_pen(GREY, 0.5)
    dashes.setDashPattern([6, 6])
    while True:
        strip = pages.take(height)
        is_top = strip.top() < pages.box.top() + height - 1
        for at in range(columns):
            box = QRectF(strip.left() + at * width, strip.top(), width, height)
            pages.painter.setPen(dashes)
            # No line twice: its dashes would fill each other's gaps.
            edges = [(box.topRight(), box.bottomRight()), (box.bottomLeft(), box.bottomRight())]
            edges += [(box.topLeft(), box.topRight())] * is_top
            edges += [(box.topLeft(), box.bottomLeft())] * (at == 0)
            pages.painter.drawLines([QLineF(*edge) for edge in edges])
            yield box.adjusted(8, 7, -8, -7)
