import pytest
from msgspec.structs import replace

from gm_studio.content.map import map_problems
from gm_studio.content.map_languages import in_language, land_called
from gm_studio.content.session import Session, Team, seated, session_problems
from gm_studio.geometry.editing.lands import renamed
from tests.content.maps import grid


def named(*names):
    plain = grid(len(names))
    lands = (replace(land, names=each) for land, each in zip(plain.lands, names, strict=True))
    return replace(plain, lands=tuple(lands))


@pytest.mark.parametrize(
    ("language", "names"),
    [("de", ["Eins", "Zwei", "c0"]), ("de-CH", ["Eis", "Zwei", "c0"]), ("fr", ["a0", "b0", "c0"])],
)
def test_borders_follow_the_names(language, names):
    shown = in_language(named({"de": "Eins", "de-CH": "Eis"}, {"de": "Zwei"}, {}), language)
    assert shown.borders == (tuple(names[:2]), tuple(names[1:]))
    assert shown.names == names and not any(map_problems(shown))


def test_no_two_lands_get_one_name():
    map_ = named({"de": "Eins"}, {"de": "Eins"}, {"de": "a0"}, {"de": " "})
    assert in_language(map_, "de").names == ["Eins", "b0", "c0", "d0"]


def test_a_name_of_two_lands_means_that_of_the_rooms_language():
    map_ = named({"de": "Gift"}, {"fr": "Gift"})
    assert [land_called(map_, "Gift", each) for each in ("de", "fr", "hu")] == ["a0", "b0", "Gift"]


def test_a_castle_may_go_by_a_former_name():
    plain = grid(3)
    map_ = replace(plain, lands=(replace(plain.lands[0], former_names=("Old",)), *plain.lands[1:]))
    teams = Team("Owls", castle="Old"), Team("Bees")
    assert not any(session_problems(Session(teams=teams), map_))
    assert seated(teams, map_)[0].castle == "a0"
    assert any(session_problems(Session(teams=(teams[0], Team("Bees", castle="a0"))), map_))


def test_a_renamed_land_has_its_new_name_in_every_language():
    map_ = renamed(named({"de": "Eins"}, {"de": "Zwei"}), 0, "Home")
    assert in_language(map_, "de").names == ["Home", "Zwei"]
