"""A library of the first release is given what has been bundled since, once."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from gm_studio.content.question import Pack, Question
from gm_studio.storage.library import Library

FIRST_RELEASE = Path(__file__).parents[1] / "fixtures" / "version_1"


@pytest.fixture
def old(tmp_path):
    """Its owner has deleted all that it came with."""
    shutil.copyfile(FIRST_RELEASE / "library.sqlite", tmp_path / "library.sqlite")
    with Library(tmp_path) as library:
        yield library


def test_it_gets_the_new_pack_with_its_clips_but_not_while_it_opens(old):
    assert not old.packs.has("showcase")
    old.add_new_bundled()
    names = {name for question in old.packs.get("showcase").questions for name in question.media}
    assert len(names) > 20 and old.packs.pictures(names).keys() == names
    assert old.sessions.get("look-and-listen").packs == ("showcase",)


def test_it_gets_the_layout_for_three(old):
    assert old.layouts.get("trio") is None
    old.add_new_bundled()
    assert old.layouts.get("trio").title == "Trio"


def test_edits_stay_and_nothing_deleted_comes_back(old):
    old.sessions.put(replace(old.sessions.get("quiz"), title="Mine"))
    old.add_new_bundled()
    old.sessions.delete("look-and-listen")
    with old.database.writing() as connection:
        connection.exec_driver_sql("DELETE FROM versions")  # as when the bin is emptied
    old.add_new_bundled()
    assert old.sessions.get("quiz").title == "Mine"
    assert (old.maps.get("isle"), old.sessions.get("look-and-listen")) == (None, None)


def test_the_owners_pack_of_the_same_id_is_kept(old):
    old.packs.put(own := Pack((Question("When?", "1", id="q"),), "showcase", title="Mine"))
    old.add_new_bundled()
    assert old.packs.get("showcase") == own


def test_a_session_whose_pack_was_deleted_is_left_out(old):
    old.add_new_bundled()
    assert (old.sessions.get("quiz-night"), old.packs.has("starter-science")) == (None, False)


def test_a_library_from_before_the_whole_class_session_gets_it(library):
    library.sessions.delete("whole-class")
    with library.database.writing() as connection:
        connection.exec_driver_sql("DELETE FROM versions")
        connection.exec_driver_sql("DELETE FROM bundled_given WHERE file LIKE '%whole-class%'")
    library.add_new_bundled()
    session = library.sessions.get("whole-class")
    assert (len(session.teams), session.minutes, session.rules.bystanders) == (7, 35, "answer")


def test_a_new_library_has_had_everything(library):
    library.sessions.delete("quiz-night")
    with library.database.writing() as connection:
        connection.exec_driver_sql("DELETE FROM versions")
    library.add_new_bundled()
    assert library.sessions.get("quiz-night") is None
