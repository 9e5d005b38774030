"""The lands' names in the room's languages. Countries' are CLDR's, the others model-written."""

from collections.abc import Mapping

from babel import Locale
from babel.core import get_global
from msgspec.structs import replace

from gm_studio.content.map import Land, Map

LANGUAGES = ("hu", "de", "es", "fr")
# English, then the languages. A blank is as in English.
_TABLE = """
Western Balkans|Nyugat-Balkán|Westbalkan|Balcanes Occidentales|Balkans occidentaux
Congo|Kongó|Kongo||
DR Congo|Kongói DK|DR Kongo|RD del Congo|RD Congo
Côte d'Ivoire|Elefántcsontpart||Costa de Marfil|
Senegal & The Gambia|Szenegál és Gambia|Senegal und Gambia|Senegal y Gambia|Sénégal et Gambie
Rwanda & Burundi|Ruanda és Burundi|Ruanda und Burundi|Ruanda y Burundi|Rwanda et Burundi
Myanmar|Mianmar|||
Levant|Levante|Levante|Levante|
South Caucasus|Dél-Kaukázus|Südkaukasus|Cáucaso Sur|Caucase du Sud
Alaska|Alaszka|||
Canadian Arctic|Észak-Kanada|Kanadische Arktis|Ártico canadiense|Arctique canadien
Western Canada|Nyugat-Kanada|Westkanada|Canadá occidental|Ouest du Canada
Eastern Canada|Kelet-Kanada|Ostkanada|Canadá oriental|Est du Canada
Western United States|Az USA nyugati része|Westen der USA|Oeste de EE. UU.|Ouest des États-Unis
Eastern United States|Az USA keleti része|Osten der USA|Este de EE. UU.|Est des États-Unis
Central America & Caribbean|Közép-Amerika és a Karib-térség|Mittelamerika und Karibik\
|Centroamérica y el Caribe|Amérique centrale et Caraïbes
Northern South America|Dél-Amerika északi része|Nördliches Südamerika|Norte de Sudamérica\
|Nord de l'Amérique du Sud
Central Andes|Középső-Andok|Zentralanden|Andes centrales|Andes centrales
Southern Cone|Dél-Amerika déli része|Südkegel|Cono Sur|Cône Sud
Northern Europe|Észak-Európa|Nordeuropa|Europa del Norte|Europe du Nord
Western Europe|Nyugat-Európa|Westeuropa|Europa occidental|Europe de l'Ouest
Central Europe|Közép-Európa|Mitteleuropa|Europa central|Europe centrale
Southern Europe|Dél-Európa|Südeuropa|Europa del Sur|Europe du Sud
Eastern Europe|Kelet-Európa|Osteuropa|Europa oriental|Europe de l'Est
Western Russia|Nyugat-Oroszország|Westrussland|Rusia occidental|Russie occidentale
Northwest Africa|Északnyugat-Afrika|Nordwestafrika|Noroeste de África|Afrique du Nord-Ouest
Nile Valley|Nílus-völgy|Niltal|Valle del Nilo|Vallée du Nil
West Africa|Nyugat-Afrika|Westafrika|África occidental|Afrique de l'Ouest
Central Africa|Közép-Afrika|Zentralafrika|África central|Afrique centrale
East Africa|Kelet-Afrika|Ostafrika|África oriental|Afrique de l'Est
Southern Africa|Afrika déli része|Südliches Afrika|África austral|Afrique australe
Western Siberia|Nyugat-Szibéria|Westsibirien|Siberia occidental|Sibérie occidentale
Central Siberia|Közép-Szibéria|Mittelsibirien|Siberia central|Sibérie centrale
Eastern Siberia|Kelet-Szibéria|Ostsibirien|Siberia oriental|Sibérie orientale
Western Asia|Nyugat-Ázsia|Westasien|Asia occidental|Asie de l'Ouest
Arabia|Arábia|Arabien||Arabie
Central Asia|Közép-Ázsia|Zentralasien|Asia central|Asie centrale
South Asia|Dél-Ázsia|Südasien|Asia del Sur|Asie du Sud
East Asia|Kelet-Ázsia|Ostasien|Asia oriental|Asie de l'Est
Korean Peninsula|Koreai-félsziget|Koreanische Halbinsel|Península de Corea|Péninsule coréenne
Mainland Southeast Asia|Indokínai-félsziget|Festland-Südostasien|Sudeste Asiático continental\
|Asie du Sud-Est continentale
Maritime Southeast Asia|Maláj-szigetvilág|Insel-Südostasien|Sudeste Asiático insular\
|Asie du Sud-Est insulaire
Melanesia|Melanézia|Melanesien||Mélanésie
Western Australia|Nyugat-Ausztrália|Westaustralien|Australia Occidental|Australie-Occidentale
Eastern Australia|Kelet-Ausztrália|Ostaustralien|Australia oriental|Australie orientale
California|Kalifornia|Kalifornien||Californie
Oregon|||Oregón|
New Mexico|Új-Mexikó||Nuevo México|Nouveau-Mexique
North Dakota|Észak-Dakota||Dakota del Norte|Dakota du Nord
South Dakota|Dél-Dakota||Dakota del Sur|Dakota du Sud
Missouri|||Misuri|
Louisiana|||Luisiana|Louisiane
Michigan|||Míchigan|
Mississippi|||Misisipi|
Georgia||||Géorgie
Florida||||Floride
South Carolina|Dél-Karolina||Carolina del Sur|Caroline du Sud
North Carolina|Észak-Karolina||Carolina del Norte|Caroline du Nord
Virginia||||Virginie
West Virginia|Nyugat-Virginia||Virginia Occidental|Virginie-Occidentale
Pennsylvania|||Pensilvania|Pennsylvanie
New Jersey|||Nueva Jersey|
New York|||Nueva York|
Hawaii|||Hawái|Hawaï
Maryland & Delaware|Maryland és Delaware|Maryland und Delaware|Maryland y Delaware\
|Maryland et Delaware
Southern New England|Dél-Új-Anglia|Südliches Neuengland|Sur de Nueva Inglaterra\
|Sud de la Nouvelle-Angleterre
Vermont & New Hampshire|Vermont és New Hampshire|Vermont und New Hampshire\
|Vermont y Nuevo Hampshire|Vermont et New Hampshire
Puffin Rock|Lundaszikla|Lundenfels|Peña Frailecillo|Roc aux Macareux
Foxwood|Rókaerdő|Fuchswald|Bosque del Zorro|Bois du Renard
Snowcap|Hósipka|Schneekuppe|Pico Nevado|Mont des Neiges
Windmill|Szélmalom|Windmühle|Molino|Moulin
Lantern|Lámpás|Laterne|Farol|Lanterne
Bramble|Szedres|Brombeerhag|Zarzal|Ronceraie
Kingshill|Királydomb|Königshügel|Cerro del Rey|Mont du Roi
Acorn|Makkos|Eichenhain|Bellota|Chênaie
Driftwood|Uszadékpart|Treibholz|Playa del Tronco|Bois Flotté
Meadow|Rét|Wiese|Pradera|Prairie
Honeydale|Mézvölgy|Honigtal|Valle de Miel|Val de Miel
Turtle Key|Teknőssziget|Schildkröteninsel|Cayo Tortuga|Île aux Tortues
"""
_WRITTEN = {row[0]: row[1:] for row in (line.split("|") for line in _TABLE.strip().splitlines())}


def with_names(map_: Map, former: Mapping[str, tuple[str, ...]]) -> Map:
    """`former` has the names of earlier releases' lands, under the land that takes their castle."""
    lands = (
        replace(land, names=_names(land), former_names=former.get(land.name, ()))
        for land in map_.lands
    )
    return replace(map_, lands=tuple(lands))


def _names(land: Land) -> dict[str, str]:
    """A country is known by its short name, its ISO 3166 code: Georgia is also a US state."""
    code = get_global("territory_aliases").get(land.short, [""])[0]
    english = Locale("en").territories.get(code)
    if code and (english == land.name or land.name not in _WRITTEN):
        names = [Locale(language).territories[code] for language in LANGUAGES]
    else:
        names = _WRITTEN.get(land.name, [])
    pairs = zip(LANGUAGES, names, strict=False)
    return {language: name for language, name in pairs if name not in ("", land.name)}
