"""A library of the first release is given what has been bundled or corrected since, once."""

import shutil
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from gm_studio.content.map_languages import land_called
from gm_studio.content.question import Pack, Question
from gm_studio.content.session import Selection
from gm_studio.formats.bundled import joined, read_bundle
from gm_studio.formats.content import Content
from gm_studio.play.opening import resume_game, start_game
from gm_studio.storage.bundled_updates import give
from gm_studio.storage.edits import Edit, Placed
from gm_studio.storage.library import Library
from gm_studio.storage.versions import shelf_of
from tests.play.report.played import STILL

FIRST_RELEASE = Path(__file__).parents[1] / "fixtures" / "version_1"


@pytest.fixture(scope="module")
def bundle():
    return read_bundle()


@pytest.fixture
def old(tmp_path, bundle, monkeypatch):
    """Its owner has deleted all that it came with."""
    monkeypatch.setattr("gm_studio.storage.library.read_bundle", lambda names: bundle)  # for speed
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


@pytest.fixture(scope="module")
def first_bundle(tmp_path_factory):
    """Europe, Classic, their sessions and the packs, as the first release had them."""
    folder = tmp_path_factory.mktemp("first_bundle")
    shutil.unpack_archive(Path(__file__).with_name("first_bundle.zip"), folder)
    return joined(read_bundle(folder).values())


@pytest.fixture(scope="module")
def today(bundle):
    content = joined(bundle.values())
    return {(shelf_of(item), item.id): item for item in (*content.documents, *content.packs)}


@pytest.fixture
def kept(old, first_bundle):
    """Its owner has kept what it came with."""
    old.add(first_bundle)
    return old


def test_what_was_left_as_it_came_is_corrected_and_kept_as_a_version(kept, first_bundle, today):
    kept.add_new_bundled()
    for key in ("maps", "asia"), *((shelf_of(it), it.id) for it in first_bundle.documents):
        assert kept.item(*key) == today[key]
    for pack in first_bundle.packs:
        assert set(kept.packs.get(pack.id).questions) == set(today["packs", pack.id].questions)
    (version,) = kept.versions.of("maps", "europe")
    kept.maps.put(earlier := kept.versions.open(version))
    kept.add_new_bundled()
    assert kept.maps.get("europe") == earlier == first_bundle.maps[0]


def test_an_edited_map_stays_with_the_sessions_that_need_its_lands(kept):
    kept.maps.put(mine := replace(kept.maps.get("europe"), title="Our Europe"))
    session = kept.sessions.get("europe")
    kept.add_new_bundled()
    assert (kept.maps.get("europe"), kept.sessions.get("europe")) == (mine, session)
    assert kept.sessions.get("whole-class")


def test_a_session_on_the_old_lands_plays_and_a_game_under_way_is_untouched(kept):
    kept.sessions.put(mine := replace(kept.sessions.get("europe"), title="7b", language="hu"))
    under_way = start_game(kept, mine, STILL, Random(1))
    kept.add_new_bundled()
    assert kept.sessions.get("europe") == mine
    assert resume_game(kept, under_way.saver.id, STILL).plan == under_way.plan
    games = under_way, start_game(kept, mine, STILL, Random(1))
    castles = [game.plan.session.teams[1].castle for game in games]
    assert castles == ["Romania & Moldova", "Románia"]


def test_a_pack_is_corrected_around_its_owners_edits(kept, today):
    bundled = today["packs", "starter-arts"].questions
    pack = kept.packs.get("starter-arts")
    edited, deleted, *outdated = (q for q in pack.questions if q not in bundled)
    mine = replace(edited, note="Mine"), Question("When?", "1", id="own")
    rows = {(pack.id, q.id): Placed(900 + at, q) for at, q in enumerate(mine)}
    kept.packs.apply(Edit(rows | {(pack.id, deleted.id): None}))
    kept.add_new_bundled()
    others = (q for q in bundled if q.id not in (edited.id, deleted.id))
    assert outdated and set(kept.packs.get(pack.id).questions) == {*mine, *others}


def test_a_pack_gains_and_loses_questions_but_none_that_a_session_picks(kept):
    pack = kept.packs.get("starter-arts")
    _dropped, picked, *others = pack.questions
    session = replace(kept.sessions.get("europe"), selection=Selection(((pack.id, picked.id),)))
    kept.sessions.put(session)
    later = replace(pack, title="Arts", questions=(*others, Question("When?", "1", id="new")))

    def after_giving():
        with kept.database.writing() as connection:
            give(connection, Content(), Content([later]), 0)
        return kept.packs.get(pack.id)

    assert after_giving() == replace(later, questions=(picked, *later.questions))
    kept.packs.apply(Edit({(pack.id, "new"): None}))
    assert after_giving().questions == (picked, *others)


def test_every_land_of_the_first_europe_can_still_be_a_castle(first_bundle, today):
    europe, names = today["maps", "europe"], first_bundle.maps[0].names
    assert len({land_called(europe, name) for name in names} & set(europe.names)) == len(names)
