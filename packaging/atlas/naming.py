"""The names of countries and of their lands, in the room's languages and their own."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import yaml
from babel import Locale, localedata
from babel.languages import get_official_languages
from continents import CONTINENTS
from source import Unit

from gm_studio.content.language import ROOM_LANGUAGES
from gm_studio.content.words import as_seen, fold
from gm_studio.formats.maps.atlas import SHORT, Names

# Besides the room's, the data has these.
_IN_THE_DATA = {
    *("ar", "bn", "el", "fa", "he", "hi", "id", "it", "ja", "ko"),
    *("nl", "pl", "pt", "ru", "sv", "tr", "uk", "ur", "vi", "zh"),
}
# Here the data's plain name is the country's own.
_NATIVE = {
    **{"AL": "sq", "AZ": "az", "CZ": "cs", "DK": "da", "EE": "et", "HR": "hr", "IS": "is"},
    **{"LT": "lt", "LV": "lv", "MD": "ro", "MT": "mt", "MY": "ms", "NO": "nb", "RO": "ro"},
    **{"SI": "sl", "SK": "sk", "FI": "fi"},
}
# The words for a kind of region: those before a name, and those after it.
_KIND_WORDS = {
    "en": (
        "(Autonomous )?(Republic|Emirate|Canton|Community|County|Province|Region|Department"
        "|Municipality|District|Governorate|Parish|(Royal )?Borough|Principality) of( the)?|of"
        "|County|Canton",
        "(Autonomous )?(Prefecture|Voivodeship|Krai|Okrug|Republic|Province|Region|County|Oblast)"
        "|Departament|Department|Governorate|Municipality|Parish|Canton|Atoll|Quarter|Zone"
        "|(?<!Federal )(?<!Capital )District|State|(Regional |Borough )?Corporation|Emirate"
        "|Community Development Council",
    ),
    "hu": ("", "megye|vármegye|község|járás|prefektúra|kerület|régió|kanton|ajmag|állam|tartomány"),
    "de": (
        "Bezirk|Département|Departamento|Opština|Gemeinde|Gouvernement|Kreis|Landkreis|Präfektur"
        "|Kanton|Rajon|Rayon|Okrug|Gespanschaft|Komitat|Woiwodschaft|Qark|Gebiet|Oblast|Provinz"
        "|Region|Distrikt|Bundesstaat|Wobla[sz]+t?|Wilaya|Emirat|County|(Autonome )?Republik",
        "Rajon|Rayon|welaýaty|Okrug|District|Parish|Province|Region|County",
    ),
    "es": (
        "((Ciudad )?Municipalidad|Parroquia|Municipio|Atolón|Estado|Voivodato|Ayuntamiento"
        "|División|Krai"
        "|Provincia|Departamento|Condado|Cantón|Prefectura|Óblast|Gobernación|Emirato|República"
        "|Raión|Región|Distrito(?! (Federal|Capital|Nacional)))( del?)?",
        "",
    ),
    "fr": (
        "(canton|voïvodie|Municipalité|Préfecture|Paroisse|république|raion|Commune|État|comté"
        "|province|oblast|kraï|district|département|gouvernorat|émirat|comitat|région"
        "|borough londonien) (de la|de l['’]|des?|du|d['’])"
        "|Département|Municipalité|Commune|Paroisse",
        "novads",
    ),
    "ar": ("محافظة|ولاية|منطقة", ""),
    "fa": ("استان", ""),
    "it": ("(provincia|città metropolitana|libero consorzio comunale)( autonoma)? di", ""),
    "pl": ("województwo", ""),
    "pt": ("(distrito|província|região) d[eoa]", ""),
    "tr": ("", "ili"),
}
# What the data's own shortening has left of “oblast d'Omsk” and the like.
_STRAY_WORDS = re.compile(
    r"^((londonien|cité|voblast|metropolitano|autónoma) )?"
    r"(de la |de[ls]? |du |(de )?[dl]['’]|l[ao]s? )"
)
# What tells a city from the region of the same name.
_CITY = {"en": "{} City", "hu": "{} (város)", "de": "{} (Stadt)", "es": "{} (ciudad)"}
_CITY |= {"fr": "{} (ville)", "pt": "{} (cidade)", "ru": "{} (город)", "uk": "{} (місто)"}
_CORRECTIONS = yaml.safe_load(Path(__file__).with_name("names.yaml").read_text("utf-8"))


@cache
def own_languages(code: str) -> dict[str, str]:
    """The official ones that there are names in, the most spoken first."""
    official = [it.partition("_")[0] for it in get_official_languages(code, de_facto=True)]
    known = [it for it in official if it in _IN_THE_DATA or it in ROOM_LANGUAGES]
    codes = [_NATIVE[code], *known] if code in _NATIVE else known
    return {it: _capitalised(Locale(it).get_language_name()) for it in codes}


def country_names(code: str) -> Names:
    area = CONTINENTS[code].area if code in CONTINENTS else code
    languages = {**ROOM_LANGUAGES, **own_languages(code)}
    names = {language: _locale(language).territories[area] for language in languages}
    names["en"] = names["en"].replace("&", "and")
    return names | _corrections("countries", code)


def country_aliases(code: str, facts: dict[str, str]) -> list[str]:
    """What else it may be typed as."""
    official = get_official_languages(code, de_facto=True)
    spoken = [_locale(it).territories.get(code, "") for it in official if _locale(it)]
    keys = "NAME_LONG", "ISO_A3_EH", *(f"NAME_{it.upper()}" for it in ROOM_LANGUAGES)
    found = [*spoken, *(facts.get(key, "") for key in keys), *_CORRECTIONS["aliases"].get(code, ())]
    taken = {"", "-99", *map(fold, country_names(code).values())}
    return list({fold(it): it for it in found if fold(it) not in taken}.values())


def land_names(code: str, units: Sequence[Unit]) -> list[Names]:
    if code in CONTINENTS:
        rows = [country_names(unit.key) for unit in units]
        rows = [{language: row[language] for language in ROOM_LANGUAGES} for row in rows]
    else:
        languages = list({**ROOM_LANGUAGES, **own_languages(code)})
        columns = [_names_in(language, code, units) for language in languages]
        rows = [dict(zip(languages, row, strict=True)) for row in zip(*columns, strict=True)]
    return [
        {key: name for key, name in row.items() if key == "en" or name != row["en"]}
        | ({SHORT: short} if short else {})
        for row, short in zip(rows, _short_names(units), strict=True)
    ]


def _names_in(language: str, code: str, units: Sequence[Unit]) -> list[str]:
    english = Counter(unit.fields.get("name_en") for unit in units)

    def name_of(unit: Unit) -> str:
        fixed = _corrections(code, unit.key) or _corrections(code, unit.name)
        if language in fixed or "*" in fixed:
            return fixed.get(language) or fixed["*"]
        # A label that several lands share is of a wrong entry, or of a city and its region.
        is_labelled = english[unit.fields.get("name_en")] == 1
        if language == _NATIVE.get(code) or not (is_labelled or _is_like_its_label(unit)):
            return _with_accents(unit)
        return _label(unit, language) or _label(unit, "en") or _with_accents(unit)

    names = [as_seen(name_of(unit)) for unit in units]
    counts = Counter(map(fold, names))
    for at in sorted(range(len(units)), key=lambda at: units[at].shape.area):
        if counts[fold(names[at])] > 1:
            counts[fold(names[at])] -= 1
            twins = [it for it, name in zip(units, names, strict=True) if name == names[at]]
            if len({_label(it, "en") for it in twins}) > 1:
                names[at] = _label(units[at], "en")  # only this language confuses them
            else:
                names[at] = _CITY.get(language, _CITY["en"]).format(names[at])
    return names


def _label(unit: Unit, language: str) -> str:
    column = "name_zht" if language == "zh" and unit.country in ("HK", "TW") else f"name_{language}"
    whole = re.sub(r"\s*\(.*|,.*|\u200e|-$", "", unit.fields.get(column, ""))
    is_english = unit.fields.get(column) == unit.fields.get("name_en")
    if is_english and language not in ("en", *own_languages(unit.country)):
        return _label(unit, "en")  # nobody has translated it
    before, after = _KIND_WORDS.get(language, ("", ""))
    bare = re.sub(rf"^({before})(\s+|(?<=['’]))", "", whole, flags=re.I) if before else whole
    bare = re.sub(rf"\s+({after})$", "", bare, flags=re.I) if after else bare
    bare = _STRAY_WORDS.sub("", bare)
    if language == "hu":
        # “Pozsonyi kerület” has an adjective, which cannot stand alone.
        english = _label(unit, "en")
        if bare != whole and bare.endswith("i") and not fold(english).endswith(("i", "y")):
            bare = bare[:-1] if fold(bare[:-1]) == fold(english) else whole
    if language == "de" and whole.endswith((" kraj", " län", " Landschaftsverband")):
        return _label(unit, "en")
    if language == "en" and bare.isascii():
        own = [it for it in own_languages(unit.country) if it != "en"]
        spellings = unit.name, *(_label(unit, it) for it in own if it in ("es", "fr", "pt"))
        bare = next((it for it in spellings if not it.isascii() and fold(it) == fold(bare)), bare)
    return _capitalised(bare)


def _is_like_its_label(unit: Unit) -> bool:
    return fold(unit.name)[:4] == fold(_label(unit, "en"))[:4]


def _with_accents(unit: Unit) -> str:
    """The plain name has often lost accents that a label has."""
    name = re.sub(r" \(.*| Economic Region", "", unit.name)
    labels = [_label(unit, language) for language in (*ROOM_LANGUAGES, "it", "nl", "pl", "sv")]
    alike = [it for it in (name, *labels) if fold(it) == fold(name)]
    return max(alike, key=lambda it: (min(1, alike.count(it) - 1) + 1) * (not it.isascii()))


def _short_names(units: Sequence[Unit]) -> list[str]:
    """ISO's letters if they tell the lands apart, or else the post's."""
    for key in "iso_3166_2", "postal":
        codes = [unit.fields.get(key, "").rpartition("-")[2] for unit in units]
        counts = Counter(codes)
        codes = [it if it.isalpha() and it.isupper() and counts[it] == 1 else "" for it in codes]
        if sum(map(bool, codes)) >= 0.8 * len(units):
            return codes
    return [""] * len(units)


def _corrections(section: str, key: str) -> Names:
    """Written as one name for all languages, five for the room's, or some by their codes."""
    fixed = _CORRECTIONS.get(section, {}).get(key, {})
    if isinstance(fixed, str):
        return {"*": fixed}
    if isinstance(fixed, list):
        own = own_languages(section).keys() - ROOM_LANGUAGES.keys()
        named = dict(zip(ROOM_LANGUAGES, fixed, strict=False))
        return named | dict.fromkeys(own, fixed[5]) if len(fixed) > 5 else named
    return fixed


@cache
def _locale(code: str) -> Locale | None:
    return Locale.parse(code) if localedata.exists(code) else None


def _capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]
