"""The room's language: the look-up, and whole games and kits in each language."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from io import BytesIO
from itertools import combinations
from random import Random

import openpyxl
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QLocale

from gm_studio.content import language
from gm_studio.content.dates import day_of
from gm_studio.content.kinds.base import with_unit
from gm_studio.content.land_names import is_unnamed, unique_names
from gm_studio.content.language import ROOM_LANGUAGES, Voice, bundled_words, tr
from gm_studio.content.layout import EscapeRules
from gm_studio.content.problems import InputError
from gm_studio.content.question import Question
from gm_studio.formats.files import read_bytes
from gm_studio.formats.questions.tables.writing import blank_xlsx
from gm_studio.play import journal as j
from gm_studio.play.audience import audience_view
from gm_studio.play.escape import series
from gm_studio.play.next_step import next_step
from gm_studio.play.question_preview import question_preview
from gm_studio.play.report.summary import report_of
from gm_studio.play.table import Stage
from gm_studio.play.view import Scene
from gm_studio.storage.library import Library
from gm_studio.ui.console import guidance
from gm_studio.ui.editors.questions.pack_list import PackList
from gm_studio.ui.projector.board import Board
from gm_studio.ui.runtime import translations
from gm_studio.ui.setup.cover import cover_of
from gm_studio.ui.setup.preview import empty_view
from gm_studio.ui.widgets.parts import FitLabel
from tests.formats.questions.test_workbooks import read, saved
from tests.play import corrections
from tests.play.report.played import begin, play_until, step

FOREIGN = [code for code in ROOM_LANGUAGES if code != "en"]
NAMES = "Ada", "Béla", "Cem"
_TRANSLATED = re.compile("⟦[^⟦⟧]*⟧")


@pytest.fixture(autouse=True)
def translated(qapp, monkeypatch):
    monkeypatch.setattr(language, "_look_ups", [])
    translations.install_translations("en")
    yield
    translations.install_translations("en")


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    with Library(tmp_path_factory.mktemp("library")) as opened:
        yield opened


def views_of_play(library, code):
    """Conquest, Escape with questions, and a series; with corrections."""
    escape = next(each.id for each in library.sessions.all() if each.game == "escape")
    rules = EscapeRules(obstacles=13, row_limit=2, turn_limit=3, quiz_gate="obstacle")
    conquest = begin(library, NAMES, language=code)
    race = begin(
        library, NAMES, escape, language=code, escape_rules=rules, packs=conquest.plan.session.packs
    )
    for game in conquest, race:
        chance = Random(2)
        for entry in j.Adjourn(), j.Reconvene(), j.Rename("Ada", "Adél"), j.Undo(), j.FinishBy(0):
            game.do(entry)
            yield audience_view(game)
        while game.table.stage is not Stage.FINAL:
            step(game, chance)
            yield (view := audience_view(game))
            if game.table.round == "Expansion" and view.reveal:
                for entry in corrections.adjust("Cem", -1), j.Undo():
                    game.do(entry)
                    yield audience_view(game)
    club = series.new_series("Ada", NAMES, race.plan.layout, 2)
    club = series.with_points(replace(club, language=code), 0, 2, "", 0)
    yield series.room_view(club)
    for at in club.waiting:
        yield series.room_view(club := series.with_result(club, at, at - 1, 0))


def kind_of(view):
    shape = re.sub(r"\d+|Ada|Béla|Cem", "", view.headline)[:12]
    is_guess = bool(view.question and not view.question.options)
    return view.scene, view.round, view.how_to, is_guess, shape


def board_of(qtbot):
    board = Board(lambda: 0)
    qtbot.addWidget(board)
    board.resize(1024, 768)
    return board


def test_the_board_writes_no_word_that_is_not_translated_or_the_users_own(library, qtbot):
    language.use_translations(lambda code, text, _: f"⟦{text}⟧" if code == "xx" else "")
    board, scenes = board_of(qtbot), set()
    for view in views_of_play(library, "xx"):
        own = [*NAMES, "Adél", view.headline * (view.scene is Scene.TITLE)]
        if view.question:
            own += [view.question.text, view.question.unit, *view.question.options]
        own += [view.reveal.note] if view.reveal else []
        own += view.board.map.names if hasattr(view.board, "map") else []
        board.show_view(view)
        scenes.add(view.scene)
        for text in (each.text for each in board.written):
            while _TRANSLATED.search(text):
                text = _TRANSLATED.sub("", text)
            words = set(re.findall(r"[^\W\d]{2,}", text))
            assert words <= set(re.findall(r"[^\W\d]{2,}", " ".join(own)))
    assert scenes == set(Scene) - {Scene.BLANK, Scene.UP_NEXT, Scene.JOIN}  # of Quiz, and of phones


@pytest.mark.parametrize("code", FOREIGN)
def test_nothing_is_cut_off_on_a_small_projector(library, qtbot, code):
    board = board_of(qtbot)
    for view in {kind_of(view): view for view in views_of_play(library, code)}.values():
        board.show_view(view)
        for text, bounds, box, size in board.written:
            assert box.adjusted(-1, -1, 1, 1).contains(bounds) and size >= 14, text
        for one, other in combinations(board.written, 2):
            assert not one.bounds.adjusted(1, 1, -1, -1).intersects(other.bounds), (one, other)


def test_the_game_master_keeps_the_windows_language(library):
    game = play_until(begin(library, language="hu"), Stage.HOW_TO)
    assert audience_view(game).how_to.title == "Terjeszkedés"
    assert next_step(game)[1] == "Begin Expansion"
    assert guidance.heading(game, "", is_masked=False) == "The board explains Expansion."
    assert guidance.whereabouts(game) == "Expansion, turn 1 of 2"
    step(game, Random(1))
    game.pick(land := game.prompt.options[0])
    assert game.history.undo_label == f"Foxes claim {land}"
    game.do(j.Undo())
    assert game.history.redo_label == f"Foxes claim {land}"
    assert audience_view(game).last == f"Visszavonva: Foxes választása: {land}."
    [status] = [each.status for each in library.games.summaries() if each.id == game.saver.id]
    assert status == "Expansion, turn 1 of 2"
    assert report_of(library, play_until(game).saver.id).outcome.endswith(" win")


def test_a_series_hands_its_language_to_its_games(library):
    club = series.new_series("Klub", NAMES, library.layouts.get("classic"), 2)
    session = series.session_of(replace(club, language="hu"), club.matches[0])
    assert (session.language, session.title) == ("hu", "Klub, 1. forduló")


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("hu", ["0 szabad terület", "1 szabad terület", "2 szabad terület"]),
        ("de-AT", ["0 freie Gebiete", "1 freies Gebiet", "2 freie Gebiete"]),
        ("es_MX", ["0 territorios libres", "1 territorio libre", "2 territorios libres"]),
        ("FR", ["0 territoire libre", "1 territoire libre", "2 territoires libres"]),
        *(
            (code, ["0 free lands", "1 free land", "2 free lands"])
            for code in ("en-DE", "it", "../\0")
        ),
    ],
)
def test_a_language_is_found_by_its_code_and_has_its_own_plurals(code, said):
    def lands(count):
        return Voice(code).n(count % 3, "{n} free land", "{n} free lands")

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lands, range(60))) == said * 20


def test_lists_and_percentages():
    assert Voice("hu").listed(NAMES) == "Ada, Béla és Cem"
    spanish = [Voice("es").listed(["Ana", last]) for last in ("Inés", "Hilda", "Hienas")]
    assert spanish == ["Ana e Inés", "Ana e Hilda", "Ana y Hienas"]
    shares = [with_unit("45", "%", Voice(code)) for code in ("en", "hu", "fr")]
    assert shares == ["45 %", "45%", "45\N{NO-BREAK SPACE}%"]


@pytest.mark.parametrize(
    ("system", "chosen", "war", "cancel", "day"),
    [
        ("de_AT", "", "Krieg", "Abbrechen", "5. Jänner 2026"),
        ("de_AT", "hu", "Háború", "Mégse", "2026. január 5."),
        ("de_AT", "en", "War", "Cancel", "5 January 2026"),
        ("en_US", "", "War", "Cancel", "January 5, 2026"),
        ("it_IT", "xx", "War", "Cancel", "5 January 2026"),
    ],
)
def test_the_window_follows_the_setting_or_else_the_system(
    qapp, monkeypatch, system, chosen, war, cancel, day
):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    translations.install_translations(chosen)
    assert (tr("War"), day_of(date(2026, 1, 5))) == (war, day)
    assert qapp.translate("QPlatformTheme", "Cancel").startswith(cancel)
    assert tr("No file has this text.", context="none") == "No file has this text."


def test_choosing_a_language_is_remembered_and_offers_a_restart(room):
    room.window.menus.languages["fr"].trigger()
    room.click(room.form.confirm)
    assert (room.window.preferences.language, room.window.is_restarting) == ("fr", True)


@pytest.mark.parametrize("code", FOREIGN)
def test_the_blank_sheet_of_each_language_reads_back(code):
    translations.install_translations(code)
    book = openpyxl.load_workbook(BytesIO(blank_xlsx()))
    assert book.active["B4"].value == tr("Right answer") != "Right answer"
    for level in book.active.data_validations.dataValidation[0].formula1.strip('"').split(","):
        book.active.append([f"1 + 1, {level}?", "2", *"13456", None, "Sum", "maths", level, "Ada"])
    book.active.append(["Po?", "652", *[None] * 5, "km"])
    reading = read(saved(book))
    *sums, river = reading.questions
    assert [each.difficulty for each in sums] == ["easy", "medium", "hard"]
    assert {(q.answer, q.options, q.note, q.tags, q.source) for q in sums} == {
        ("2", tuple("213456"), "Sum", ("maths",), "Ada")
    }
    assert (river.answer, river.options, river.unit, reading.skipped) == ("652", (), "km", [])


@pytest.mark.parametrize("code", FOREIGN)
def test_a_new_land_is_named_in_ones_language_and_known_as_unnamed_in_any(code):
    translations.install_translations(code)
    names = unique_names(["", "Hill", ""])
    translations.install_translations("en")
    assert list(map(is_unnamed, names)) == [True, False, True] and "Land 1" not in names


def test_paper_credits_a_bundled_board_in_the_rooms_language():
    assert bundled_words("Europe", Voice("hu")) == "Európa" != bundled_words("Europe")


def test_the_systems_common_complaints_are_translated(tmp_path):
    language.use_translations(lambda _code, text, _count: f"⟦{text}⟧")
    with pytest.raises(InputError, match="⟦No such file"):
        read_bytes(tmp_path / "gone.docx")


def test_previews_outside_a_game_are_in_the_windows_language(library, qtbot):
    translations.install_translations("hu")
    assert "Magyarország" in empty_view(library.maps.get("europe")).map.names
    picture, draw = cover_of(library.sessions.get("quiz-night"), lambda: None)
    qtbot.addWidget(picture)
    draw(library)
    assert picture.findChildren(FitLabel)[0].text().split() == ["1", "Földrajz"]
    (packs := PackList(library.packs)).load("")
    qtbot.addWidget(packs)
    assert {pack.id for pack in packs.summaries[-6:]} >= {"starter-geography", "showcase"}
    question = Question("Po?", "652")
    view = question_preview(
        question, lambda _: b"", translations.writing_language(), None, revealed=True
    )
    assert "Rókák" in repr(view) and "Foxes" not in repr(view)


def test_the_window_names_escapes_phase_as_the_board_does():
    translations.install_translations("de")
    assert tr("Move") == Voice("de")("Move") == "Ziehen"
