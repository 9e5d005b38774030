"""gm-studio atlas, and the atlas's maps for gm-studio map."""

import json
import sys
from argparse import Namespace

from gm_studio.cli.map_merging import Fields
from gm_studio.content.language import base_language
from gm_studio.content.map import Map
from gm_studio.content.problems import InputError
from gm_studio.content.words import fold, listed
from gm_studio.formats.maps.atlas import (
    Country,
    atlas_fields,
    atlas_map,
    countries,
    country_named,
    matching,
)

PREFIX = "atlas:"

_SUGGESTIONS = 3


def run(arguments: Namespace) -> int:
    for country in countries():
        if arguments.json:
            levels = [{"name": level.kind, "lands": level.count} for level in country.levels]
            facts = {"levels": levels, "languages": sorted(country.languages)}
            print(json.dumps({"code": country.code, "name": country.name(), **facts}))
        else:
            counts = ", ".join(f"{level.count} {level.kind}" for level in country.levels)
            print(f"{country.code}  {country.name()}: {counts}")
    return 0


def from_atlas(arguments: Namespace) -> tuple[Map, Fields]:
    source = str(arguments.file)
    wanted = source[len(PREFIX) :]
    country = country_named(wanted) if wanted.strip() else None
    if country is None:
        likely = matching(wanted)[:_SUGGESTIONS] if wanted.strip() else []
        tries = [f"{PREFIX}{it.code} for {it.name()}" for it in likely]
        advice = f"try {listed(tries, 'or')}" if tries else "`gm-studio atlas` lists the codes"
        raise InputError(f"{source}: the atlas has no map of “{wanted}”; {advice}")
    levels = {level.kind: level for level in country.levels}
    level = levels.get(fold(arguments.level)) if arguments.level else country.levels[0]
    if level is None:
        choices = listed(levels, "or")
        raise InputError(f"{source}: there is no level “{arguments.level}”; choose {choices}")
    language = _language(arguments.language, country, source)
    return atlas_map(country, level, language), atlas_fields(country, level, language)


def _language(wanted: str, country: Country, source: str) -> str:
    language, own = base_language(wanted or "en"), next(iter(country.own_languages), "en")
    if language in country.languages or language == "own":
        return own if language == "own" else language
    from babel import localedata

    if not (language.isalpha() and localedata.exists(language)):
        choices = listed([*sorted(country.languages), "own"], "or")
        raise InputError(f"{source}: “{wanted}” is no language's code; choose {choices}")
    used = country.languages[own]
    print(f"{source}: there are no names in “{wanted}”, so they are in {used}", file=sys.stderr)
    return own
