import json

import pytest


def names_of(result):
    return [land["name"] for land in json.loads(result.out)["territories"]]


def test_the_countries_are_listed_by_code_and_name(run):
    assert "HU  Hungary: 20 counties, 7 regions\n" in run("atlas").out
    listed = {it["code"]: it for it in map(json.loads, run("atlas", "--json").out.splitlines())}
    assert listed["BR"]["name"] == "Brazil"
    assert listed["BR"]["levels"] == [{"name": "states", "lands": 27}]
    assert "pt" in listed["BR"]["languages"]


def test_a_country_is_read_in_a_language_and_at_a_level(run):
    assert "Bavaria" in names_of(run("map", "atlas:DE", "--json"))
    assert "Bajorország" in names_of(run("map", "atlas:de", "--language", "hu-HU", "--json"))
    assert "Bayern" in names_of(run("map", "atlas:Germany", "--language", "own", "--json"))
    assert len(names_of(run("map", "atlas:FR", "--json"))) == 101
    assert len(names_of(run("map", "atlas:FR", "--level", "regions", "--json"))) == 18
    assert len(names_of(run("map", "atlas:RO", "--lands", "12", "--json"))) == 12


def test_a_language_that_it_lacks_gives_way_to_the_country_s_own(run):
    result = run("map", "atlas:AT", "--language", "it", "--json")
    assert "Wien" in names_of(result)
    assert result.err == "atlas:AT: there are no names in “it”, so they are in Deutsch\n"


@pytest.mark.parametrize("code", ["HU", "JP"])
def test_what_is_written_passes_the_check(run, code):
    assert run("map", f"atlas:{code}", "--language", "own", "-o", "out.yaml").status == 0
    assert run("check", "out.yaml").status == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("atlas:ZZ", "no map of “ZZ”; `gm-studio atlas` lists the codes"),
        ("atlas:", "no map of “”"),
        ("atlas:Hunga", "try atlas:HU for Hungary"),
        ("atlas:HU --level states", "no level “states”; choose counties or regions"),
        ("atlas:HU --language magyarul", "“magyarul” is no language's code; choose de, en,"),
    ],
)
def test_what_it_lacks_is_refused_with_the_choices(run, line, cause):
    status, out, err = run("map", *line.split())
    assert (status, out) == (1, "")
    assert cause in err


def test_a_flag_that_does_not_apply_is_pointed_out(run):
    assert "is read without --far" in run("map", "atlas:HU", "--far", "drop").err
    assert "is read without --language" in run("map", "vale.yaml", "--language", "hu").err
