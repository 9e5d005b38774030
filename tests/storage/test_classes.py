import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from gm_studio.content.school_class import SchoolClass
from gm_studio.content.session import Session, Team
from gm_studio.play import journal as j
from gm_studio.play.opening import resume_game, start_game
from gm_studio.storage import forgetting
from gm_studio.storage.erasing import erase
from gm_studio.storage.library import Library
from gm_studio.storage.restoring import restore
from tests.play.report.played import STILL

FIXTURES = Path(__file__).parents[1] / "fixtures"
PUPILS = "Zsófia-Q", "Xerxes, W", "Yolanda-K"


def old_library(home, sessions=()):
    home.mkdir()
    shutil.copy(FIXTURES / "version_2" / "library.sqlite", home)
    with closing(sqlite3.connect(home / "library.sqlite")) as old, old:
        old.execute("UPDATE plans SET document = '{}' WHERE game_id = 3")
        for at, (group, *teams) in enumerate(sessions):
            named = [{"name": f"T{n}", "members": list(team)} for n, team in enumerate(teams)]
            document = json.dumps({"group": group, "teams": named})
            old.execute("INSERT INTO sessions VALUES (?, '', ?)", (f"s{at}", document))
    return Library(home)


def found(home, *names):
    files = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    return {name for name in names if name.encode() in files}


def test_an_update_makes_classes_from_the_sessions(home):
    sessions = [
        ("9b", "ab", "cd"),
        ("9B", "ab", "ce"),  # d was absent, and e was back
        ("9C", "wx", "yz"),
        ("9C", "ab", "cd"),  # changed from 9B
        ("9D", "", ""),
        ("", "pq", "rs"),
    ]
    with old_library(home, sessions) as library:
        classes = {each.title: "".join(each.pupils) for each in library.classes.all()}
    assert classes == {"7b": "ÁgiBo", "9B": "abcde", "9C": "wxyz", "9D": ""}


@pytest.mark.parametrize("file", ["library.sqlite", "everything.gmbackup"])
def test_the_classes_of_version_3_open(home, file):
    restore(home, FIXTURES / "version_3" / file)
    with Library(home) as library:
        kept = library.classes.get("7b")
    assert kept.teams == (("Ági", "Ahmed, Aisha"), ("Bo", "Bo"))
    assert (kept.away("2027-01-15"), kept.away("2027-01-16")) == (("Bo",), ())


@pytest.fixture
def played(home):
    """A class with a session, its earlier version, three games and a backup."""
    with Library(home) as library:
        teams = Team("Foxes", members=PUPILS[:2]), Team("Owls", members=PUPILS[2:])
        session = Session(game="quiz", id="s", group="Year-9B", packs=("starter-arts",))
        library.classes.put(SchoolClass("Year-9B", (PUPILS[:2], PUPILS[2:]), PUPILS[:1], "x"))
        library.classes.put(SchoolClass("9C", (("Keeper",),)))
        for title in "Old", "New":
            library.sessions.put(replace(session, teams=teams, title=title))
        for each in teams, tuple(map(Team, PUPILS)), teams:
            game = start_game(library, replace(session, teams=each), STILL, Random(1))
        game.do(j.Rename("Foxes", PUPILS[0]))
        library.database.backups.make("restore")
        yield library


def test_a_forgotten_pupil_is_in_no_file_and_the_teams_games_stay(played, home):
    erase(played.database, forgetting.of_pupil("year-9b", PUPILS[0]), "")
    assert found(home, *PUPILS) == set(PUPILS[1:])
    (id_,) = played.games.of_class("Year-9B")
    assert resume_game(played, id_, STILL).plan.session.teams[0].members == PUPILS[1:2]
    assert played.classes.get("year-9b").pupils == list(PUPILS[1:])


def test_a_forgotten_class_is_in_no_file_and_its_session_stays(played, home):
    erase(played.database, forgetting.of_class("Year-9B"), "")
    assert found(home, *PUPILS, "Year-9B", "year-9b", "Keeper") == {"Keeper"}
    assert played.sessions.get("s").teams == (Team("Foxes"), Team("Owls"))


def test_the_backup_from_before_the_update_forgets_too(home):
    with old_library(home) as library:
        assert library.database.backups.all()
        erase(library.database, forgetting.of_class("7b"), "")
        assert not found(home, "Ági")


def test_a_renamed_class_takes_its_games_and_backups_along(played, home):
    games = played.games.of_class("Year-9B")
    erase(played.database, forgetting.of_class_name("Year-9B", "Tenth"), "")
    assert not found(home, "Year-9B", "year-9b")
    assert (played.games.of_class("tenth"), played.sessions.get("s").group) == (games, "Tenth")
    erase(played.database, forgetting.of_class("Tenth"), "")
    assert not found(home, *PUPILS)
