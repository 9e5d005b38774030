"""A way to every screen of the app, for the tests that go through them all."""

import json

from gm_studio.content.layout import EscapeRules
from gm_studio.content.question import Pack, Question
from gm_studio.content.school_class import SchoolClass
from gm_studio.content.session import Session, Team
from gm_studio.engines.escape.fairness import Effort
from gm_studio.play.journal import FinishBy
from gm_studio.play.runner import Source, Submission
from gm_studio.play.table import Stage
from gm_studio.storage.edits import Edit
from gm_studio.ui.shell.places import Place
from tests.clips import at_media

SHEET = """Question,A,B,C,Answer
Largest planet?,Mars,Jupiter,Venus,B
Legs of a spider?,,,,8
The red planet?,,,,Mars
"""
PACK = "format: gm-studio/pack\nid: starter-maths\nquestions:\n  - {text: Twice 4, answer: 8}\n"
SMETANA = Question("Who wrote Vltava?", "Smetana", id="1", declared_kind="text")
TABLES = Team("Foxes"), Team("Whales"), Team("Owls")


def files(folder):
    ring = [[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]]
    features = [
        {
            "type": "Feature",
            "properties": {"name": f"Field {x}{y}", "region": "NS"[y]},
            "geometry": {"type": "Polygon", "coordinates": [[[x + a, y + b] for a, b in ring]]},
        }
        for x in range(3)
        for y in range(2)
    ]
    shapes = json.dumps({"type": "FeatureCollection", "features": features})
    for name, text in {"space.csv": SHEET, "maths.yaml": PACK, "fields.geojson": shapes}.items():
        (folder / name).write_text(text, encoding="utf-8")
    (folder / "test.txt").write_text(
        "1. Red?\na) Mars\nb) Io\nAnswer: a\n\n2. Hot?\na) Sun\nb) Io\n"
    )
    return {path.suffix: path for path in folder.iterdir() if path.is_file()}


def _go(place):
    return lambda room, _: room.window.go(place)


def _set_up(id_, control=None):
    def visit(room, _):
        room.window.navigator.set_up(room.library.sessions.get(id_))
        room.settle()
        if control:
            control(room.page).click()

    return visit


def _share_session(room, _):
    teams = Team("Romans", members=("Ann", "Bo")), Team("Gauls", members=("Cy",))
    room.window.navigator.set_up(Session("isle", teams=teams, group="7b"))
    room.settle()
    room.page.share_button.click()


def _escape(room, _):
    teams = Team("Ann"), Team("Bo"), Team("Robot", computer="easy")
    rules = EscapeRules(quiz_gate="obstacle")
    session = Session(
        game="escape", layout="classic", teams=teams, escape_rules=rules, packs=("starter-arts",)
    )
    room.window.navigator.start(session)
    room.settle()
    room.until(Stage.PICKING)


def _put_pack_of(room, kind):
    question = Question("How many legs has a spider?", "8", id="1", declared_kind=kind)
    room.library.packs.put(Pack((question,), "kinds", "Spiders"))


def _quiz(kind, stage, teams=3):
    def visit(room, _):
        _put_pack_of(room, kind)
        named = tuple(Team(f"Table {at + 1}") for at in range(teams))
        room.window.navigator.start(Session(game="quiz", packs=("kinds",), teams=named))
        room.settle()
        room.until(stage)

    return visit


def _quiz_report(room, _):
    _quiz("text", Stage.FINAL)(room, _)
    room.window.navigator.past.show_report(room.game.saver.id)


def _played(room):
    room.at_choice().until(Stage.REVEALED)
    id_ = room.game.saver.id
    room.window.navigator.past.show_report(id_)
    room.finish_work()


def _replay(room, _):
    _played(room)
    room.page.replay_button.click()


def _class(room, _):
    room.library.classes.put(SchoolClass("9B", (("Ann", "Bo"), ("Ahmed, Aisha",))))
    room.at_choice(group="9B").until(Stage.REVEALED)
    room.window.navigator.past.show_class("9B", "Home", room.window.navigator.go_home)
    room.finish_work()


def _edit(kind):
    def visit(room, _):
        _put_pack_of(room, kind)
        room.window.navigator.edit_questions("kinds")

    return visit


def _series(room, _):
    room.window.go(Place.SERIES)
    room.settle()
    room.press("Ctrl+N")
    room.field("Names").setPlainText("Ann\nBo\nCy\nDee")
    room.form.confirm.click()


def _find_and_replace(room, _):
    room.window.navigator.edit_questions("starter-science")
    room.settle()
    room.press("Ctrl+H")


def _in_preview(room, files, key):
    room.drop(files[".txt"])
    room.form.table.setFocus()
    room.form.table.point_at(0)
    room.press(key)


def _fewer_lands(room, files):
    visit(room, "map editor", files)
    room.page.fewer_button.click()


def _versions(room, _):
    first = room.library.packs.get("starter-maths").questions[0]
    room.library.packs.apply(Edit({("starter-maths", first.id): None}))
    room.window.navigator.versions.browse(("packs", "starter-maths"))


def _in_map_editor(room, key):
    room.window.navigator.maps.edit(room.library.maps.get("isle"))
    room.finish_work()
    room.press(key)


def _grid(room, _):
    _in_map_editor(room, "G")
    room.page.bench.view.tool.act((0, 0, 200, 200))


def _make_it_fair(room, files):
    visit(room, "layout editor", files)
    room.page.playtest.effort = Effort(1, ((2, 1),), 2)
    room.click(room.page.playtest.fair_button)


def _asked_in_a_game(key, stage=Stage.TIMED):
    def visit(room, _):
        room.at_choice().until(stage).press(key)
        assert room.form

    return visit


def _shorten(room, _):
    room.at_choice().console.driver.runner.do(FinishBy(room.wall + 600))
    room.press("Ctrl+Shift+S")
    assert room.form


def _phones(room, _):
    room.start()
    room.console.phones.turn_on()


def _phones_panel(room, _):
    _phones(room, _)
    room.press("Ctrl+Shift+J")


def _near_misses(room, _):
    room.library.packs.put(Pack((SMETANA,), "kinds", "Composers"))
    room.window.navigator.start(Session(game="quiz", packs=("kinds",), teams=TABLES))
    room.settle()
    runner = room.until(Stage.TIMED).console.driver.runner
    runner.phone_teams = {team.name for team in TABLES}
    for team, words in zip(TABLES, ("Smetena", "Smetanna", "Smetena"), strict=True):
        runner.submit(Submission(runner.question, team.name, words, Source.PHONE))
    room.press("PgDown")


SCREENS = {
    "home": _go(Place.HOME),
    "library": _go(Place.LIBRARY),
    "maps": _go(Place.MAPS),
    "atlas": _go(Place.ATLAS),
    "layouts": _go(Place.LAYOUTS),
    "series list": _go(Place.SERIES),
    "past games": lambda room, _: (_played(room), room.window.go(Place.PAST)),
    "report": lambda room, _: _played(room),
    "replay": _replay,
    "class": _class,
    "class, its pupils": lambda room, _: (_class(room, _), room.page.pupils_button.click()),
    "class, renaming": lambda room, _: (_class(room, _), room.page.rename_button.click()),
    "class, forgetting": lambda room, _: (_class(room, _), room.page.forget_button.click()),
    "series": _series,
    "questions": lambda room, _: room.window.navigator.edit_questions("starter-science"),
    "find and replace": _find_and_replace,
    "import": lambda room, files: room.drop(files[".csv"]),
    "import of a document": lambda room, files: room.drop(files[".txt"]),
    "import, editing a card": lambda room, files: _in_preview(room, files, "F2"),
    "import, the answer key": lambda room, files: _in_preview(room, files, "Ctrl+V"),
    "update": lambda room, files: room.drop(files[".yaml"]),
    "earlier versions": _versions,
    "bin": lambda room, _: (room.library.maps.delete("world"), room.window.go(Place.BIN)),
    "map import": lambda room, files: room.drop(files[".geojson"]),
    "map editor": lambda room, _: room.window.navigator.maps.edit(room.library.maps.get("isle")),
    "fewer lands": _fewer_lands,
    "map editor, a grid": _grid,
    "map editor, its details": lambda room, _: _in_map_editor(room, "F2"),
    "layout editor": lambda room, _: room.window.navigator.layouts.edit(
        room.library.layouts.get("classic")
    ),
    "make it fair": _make_it_fair,
    "conquest set-up": _set_up("isle"),
    "escape set-up": _set_up("escape-classic"),
    "quiz set-up": _set_up("quiz-night"),
    "hand-picking": _set_up("isle", lambda page: page.questions.pick_button),
    "class list": _set_up("isle", lambda page: page.teams.class_list),
    "share a session": _share_session,
    "paper kit": _set_up("isle", lambda page: page.kit_button),
    "manual": lambda room, _: room.window.menus.manual.trigger(),
    "conquest": lambda room, _: room.at_choice(),
    "withdraw a team": lambda room, _: room.start("whole-class").press("Ctrl+D"),
    "edit a team": _asked_in_a_game("Ctrl+E"),
    "hand over a land": _asked_in_a_game("Ctrl+G"),
    "what counts as right": _asked_in_a_game("Ctrl+K", Stage.REVEALED),
    "finish by": _asked_in_a_game("Ctrl+Shift+F"),
    "shorten": _shorten,
    "conquest guess": lambda room, _: room.at_guess(),
    "escape": _escape,
    "quiz number": _quiz("number", Stage.TIMED),
    "quiz text, 30 teams": _quiz("text", Stage.TIMED, teams=30),
    "quiz standings": _quiz("number", Stage.FINAL),
    "quiz report": _quiz_report,
    "quiz paper kit": _set_up("quiz-night", lambda page: page.kit_button),
    "number form": _edit("number"),
    "text form": _edit("text"),
    "join code": _phones,
    "phones": _phones_panel,
    "test a phone": _set_up("isle", lambda page: page.trial_button),
    "near misses": _near_misses,
    "clip": lambda room, _: at_media(room, sound="tone.ogg", picture="colours.gif"),
}


def visit(room, name, files):
    SCREENS[name](room, files)
    room.finish_work()
