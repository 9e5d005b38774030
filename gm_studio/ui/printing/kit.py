"""The paper kit: all that a table needs to play a session without a screen."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from gm_studio.content.kinds import RIGHT_OR_WRONG
from gm_studio.content.language import tr
from gm_studio.content.problems import InputError
from gm_studio.content.progress import Progress, unwatched
from gm_studio.ui.drawing.pages import Pages, Paper, pdf_bytes
from gm_studio.ui.printing.board import Board
from gm_studio.ui.printing.cut_outs import draw_letters, draw_slips, lines_to_write
from gm_studio.ui.printing.kit_contents import BoardGameKit, KitContents
from gm_studio.ui.printing.picture_sheet import draw_pictures, has_pictures
from gm_studio.ui.printing.question_sheet import draw_questions

PARTS = ("board", "tokens", "letters", "slips", "rules", "pictures", "questions", "scores")


class Order(NamedTuple):
    paper: Paper
    parts: Collection[str] = PARTS
    poster: int = 1  # the most sheets that the board may take
    tables: int = 1  # that play a board game side by side, each with a set of its own


def parts_of(contents: KitContents) -> list[str]:
    """Those that this session has a use for."""
    game = contents.game
    has_board = isinstance(game, BoardGameKit)
    used = {
        "board": has_board,
        "tokens": has_board,
        "letters": RIGHT_OR_WRONG in contents.needed,
        "slips": game.has_own_answer_sheets or lines_to_write(contents) > 0,
        "pictures": any(has_pictures(card.question) for card in contents.all_cards),
        "questions": bool(contents.cards),
    }
    return [part for part in PARTS if used.get(part, True)]


def draw_kit(
    pages: Pages, contents: KitContents, order: Order, progress: Progress = unwatched
) -> Board | None:
    parts = [part for part in parts_of(contents) if part in order.parts]
    if not parts:
        raise InputError(tr("There is nothing to print: this session uses none of those parts."))
    game, board, tables = contents.game, None, [""]
    drawers: dict[str, Callable[[Pages, KitContents], None]] = {
        "letters": draw_letters,
        "slips": game.draw_answer_sheets if game.has_own_answer_sheets else draw_slips,
        "rules": game.draw_rules,
        "pictures": draw_pictures,
        "questions": draw_questions,
        "scores": game.draw_scores,
    }
    if isinstance(game, BoardGameKit):
        board = Board(contents, order.paper, order.poster, progress)
        drawers["board"] = lambda pages, _: board.draw(pages)
        drawers["tokens"] = lambda pages, _: board.draw_pieces(pages, tables)
        if order.tables > 1:
            say = contents.say
            tables = [say("Table {number}", number=at + 1) for at in range(order.tables)]
    if len(tables) > 1 and "tokens" in parts:  # first and together, since they need scissors
        parts.remove("tokens")
        drawers["tokens"](pages, contents)
    for table in tables:
        pages.owner = table
        for part in parts:
            drawers[part](pages, contents)
    return board


def kit_pdf(contents: KitContents, order: Order, progress: Progress = unwatched) -> bytes:
    return pdf_bytes(
        lambda pages: draw_kit(pages, contents, order, progress),
        order.paper,
        contents.plan.title,
        progress,
    )
