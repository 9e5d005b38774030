import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter

from gm_studio.cli.arguments import KIT_PARTS, MOST_TABLES
from gm_studio.content import language
from gm_studio.content.house_rules import HouseRules
from gm_studio.content.kinds import RIGHT_OR_WRONG
from gm_studio.content.layout import EscapeRules
from gm_studio.content.map import Land, Map
from gm_studio.content.problems import InputError
from gm_studio.content.question import Pack, Question
from gm_studio.content.session import Selection, Team
from gm_studio.play.conquest.length import circles_needed
from gm_studio.play.layout_view import SYMBOLS
from gm_studio.ui.drawing.pages import Paper
from gm_studio.ui.printing import preview
from gm_studio.ui.printing.board import Board
from gm_studio.ui.printing.headless import start_qt
from gm_studio.ui.printing.kit import PARTS, Order, kit_pdf, parts_of
from gm_studio.ui.printing.tokens import draw_token
from tests.ui.printing.test_paper import page_sizes

EIGHT = tuple(Team(name * 30) for name in "WMOQDGHN")


def only(contents, part, paper=Paper.A4, poster=1):
    return kit_pdf(contents, Order(paper, [part], poster))


def test_the_command_line_knows_every_part():
    assert (KIT_PARTS, MOST_TABLES) == (PARTS, preview.MOST_TABLES)


@pytest.mark.parametrize("map_", ["europe", "world"])
def test_every_land_is_named_in_text_on_a_map_with_no_picture(kit_for, written, map_):
    contents = kit_for(map=map_, teams=EIGHT)
    data = only(contents, "board")
    assert b"/Subtype /Image" not in data
    assert [name for name in contents.plan.map.names if name not in " ".join(written)] == []


def test_a_wall_is_explained_on_paper(library, kit_for, written):
    isle = library.maps.get("isle")
    library.maps.put(replace(isle, id="walled", borders=isle.borders[1:]))
    for map_, has_wall in ("isle", False), ("walled", True):
        only(kit_for(map=map_, teams=EIGHT[:2]), "board")
        assert ("cross a wall" in " ".join(written)) is has_wall


def test_a_crowded_map_has_numbers_and_a_key(library, kit_for):
    lands = tuple(
        Land(f"Plot {x} {y}", (x + 0.5, y + 0.5), (f"{x},{y} {x + 1},{y} {x + 1},{y + 1}",))
        for x in range(25)
        for y in range(25)
    )
    library.maps.put(Map((25, 25), lands, id="plots"))
    contents = kit_for(map="plots", teams=EIGHT[:2])
    key = Board(contents, Paper.A4, 1, lambda _: None).sheet.key
    assert len(key) == 625
    assert key[1].split() == ["2", "=", "Plot", "0", "1"]


def test_a_poster_has_larger_tokens(kit_for):
    contents = kit_for("escape-classic")
    page, poster = (Board(contents, Paper.A4, sheets, lambda _: None) for sheets in (1, 4))
    assert poster.sheet.token > 1.8 * page.sheet.token
    assert len(page_sizes(only(contents, "board", poster=4))) == 4


def test_each_table_has_a_whole_set_and_their_tokens_share_sheets(kit_for, written):
    contents = kit_for("escape-classic")
    assert len(page_sizes(kit_pdf(contents, Order(Paper.A4, tables=6)))) == 2 + 6 * 3
    for number in range(1, 7):
        own = [line.split("  ·  ")[1] for line in written if line.startswith(f"Table {number} ")]
        assert own == ["Yellow", "Blue", *[contents.plan.title] * 3]


def test_a_quiz_has_no_tables(kit_for):
    contents = kit_for("quiz-night")
    assert len(page_sizes(kit_pdf(contents, Order(Paper.A4, ["rules"], tables=3)))) == 1


@pytest.mark.parametrize("symbol", SYMBOLS.values())
def test_a_character_is_much_darker_than_an_obstacle(qapp, symbol):
    def lightness(shape):
        picture = QImage(40, 40, QImage.Format.Format_Grayscale8)
        picture.fill(255)
        with QPainter(picture) as painter:
            draw_token(painter, symbol, QPointF(20, 20), 40, shape)
        return sum(bytes(picture.constBits())) / 1600

    assert lightness("character") < lightness("obstacle") - 40


def test_a_team_has_circles_for_the_whole_map(kit_for):
    plan = kit_for(rules=HouseRules(castle_circles=3)).plan
    assert circles_needed(plan) == len(plan.map.lands) + 2


def test_questions_and_letters_follow_the_pack(library, kit_for, written):
    options = ("a", "b", "c", "d", "e", "<b>{f}</b> & 東京")
    questions = (
        Question("Which? " * 900, options[5], options, id="1", locked=True),
        Question("How far?", "12345.5", id="2", unit="km"),
    )
    library.packs.put(Pack(questions, id="odd"))
    contents = kit_for(packs=("odd",), teams=EIGHT[:2], language="en-DE")
    only(contents, "letters")
    assert written.count("F") == 2
    only(contents, "questions")
    assert "Answer: F, <b>{f}</b> & 東京" in written
    assert "Answer: 12\u202f345,5 km" in written
    assert " ".join(written).count("Which?") == 900
    assert sum(line.startswith("A long game may need") for line in written) == 2


def test_there_are_questions_for_every_duel_and_some_to_spare(kit_for):
    contents = kit_for(teams=EIGHT[:3], rules=HouseRules(expansion_turns=2, war_turns=3))
    assert contents.needed[RIGHT_OR_WRONG] == 2 + 3 * 3
    assert 11 < len(contents.cards[RIGHT_OR_WRONG]) < 20


def test_every_hand_picked_question_is_printed_in_order(library, kit_for):
    ids = [q.id for q in library.packs.get("starter-history").questions if q.options][:30]
    contents = kit_for(
        selection=Selection(tuple(("starter-history", id_) for id_ in ids)),
        rules=HouseRules(war_turns=0),
    )
    assert [card.question.id for card in contents.cards[RIGHT_OR_WRONG]] == ids


def test_only_changed_rules_are_starred(kit_for, written):
    only(kit_for(rules=HouseRules(castles="safe")), "rules")
    assert written.count("★") == 1
    assert written[written.index("★") + 1] == "Castles cannot be attacked."
    assert "Anikó Bokorné Kovács" in " ".join(written)


def test_the_rules_for_the_whole_class_tell_of_marks_and_of_no_guess(kit_for, written):
    only(kit_for("whole-class"), "rules")
    rules = " ".join(written)
    assert "every third mark scores a point" in rules
    assert "closest" not in rules and "closer guess" not in rules


@pytest.mark.parametrize("paper", Paper)
def test_the_rules_and_scores_keep_to_a_page_in_a_wordy_language(
    kit_for, written, monkeypatch, paper
):
    wordy = [lambda _language, text, _count: text + " word" * (len(text) // 10)]
    monkeypatch.setattr(language, "_look_ups", wordy)
    rules = HouseRules(war="together", castles="takes_all", bystanders="answer")
    contents = kit_for(teams=EIGHT, rules=rules)
    assert [len(page_sizes(only(contents, part, paper))) for part in ("rules", "scores")] == [1, 1]


def test_escape_has_questions_only_as_a_quiz(kit_for, written):
    plain = kit_for("escape-classic")
    assert parts_of(plain) == ["board", "tokens", "rules", "scores"]
    with pytest.raises(InputError, match="nothing to print"):
        only(plain, "slips")
    rules = EscapeRules(quiz_gate="turn", turn_limit=5)
    quiz = kit_for("escape-classic", escape_rules=rules, packs=("starter-history",))
    kit_pdf(quiz, Order(Paper.LETTER))
    assert sum(line.startswith("Answer: ") for line in written) >= 10
    assert "Ziye (Ethan) Zhang" in " ".join(written)


@pytest.mark.parametrize(
    ("language", "title"),
    [("hu", "Szökés: játékszabály"), ("de-AT", "Flucht: die Regeln"), ("es", "Fuga: las reglas")],
)
def test_the_kit_is_in_the_sessions_language(kit_for, written, language, title):
    start_qt.__wrapped__()
    only(kit_for("escape-classic", language=language), "rules")
    assert title in written
    assert "the" not in " ".join(written).split()
