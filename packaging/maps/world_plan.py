"""The map of the world: groups of countries, with the widest countries cut along meridians."""

from atlas_plans import Group, Plan

_USA = "United States of America"
_RUSSIA_TO_THE_URALS = (15, 40, 60, 90)

_AMERICAS = [
    Group("ALK", "Alaska", _USA, (-168.5, 50, -129, 75)),
    Group("ARC", "Canadian Arctic", "Canada", (-145, 60, -50, 90)),
    Group("WCA", "Western Canada", "Canada", (-145, 40, -95.15, 60)),
    Group("ECA", "Eastern Canada", "Canada"),
    Group("GRL", "Greenland"),
    Group("WUS", "Western United States", _USA, (-130, 15, -100, 50)),
    Group("EUS", "Eastern United States", _USA, (-100, 15, -60, 50)),
    Group("MEX", "Mexico"),
    Group(
        "CAM",
        "Central America & Caribbean",
        "Guatemala|Belize|Honduras|El Salvador|Nicaragua|Costa Rica|Panama|Cuba|Jamaica|Haiti"
        "|Dominican Rep.|Puerto Rico|Bahamas",
    ),
    Group(
        "NSA",
        "Northern South America",
        "Colombia|Venezuela|Guyana|Suriname|France|Trinidad and Tobago",
        (-80, -5, -50, 13),
    ),
    Group("CAND", "Central Andes", "Ecuador|Peru|Bolivia"),
    Group("BRA", "Brazil"),
    Group("CONE", "Southern Cone", "Chile|Argentina|Uruguay|Paraguay"),
]
_EUROPE = [
    Group(
        "NEU",
        "Northern Europe",
        "Iceland|Norway|Sweden|Finland|Denmark|Åland|Estonia|Latvia|Lithuania",
    ),
    Group(
        "WEU",
        "Western Europe",
        "Ireland|United Kingdom|France|Spain|Portugal|Andorra|Belgium|Netherlands|Luxembourg",
        (-12, 35, 12, 62),
    ),
    Group(
        "CEU",
        "Central Europe",
        "Germany|Poland|Czechia|Slovakia|Austria|Hungary|Switzerland|Liechtenstein",
    ),
    Group(
        "SEU",
        "Southern Europe",
        "Italy|San Marino|Slovenia|Croatia|Bosnia and Herz.|Serbia|Montenegro|Kosovo|Albania"
        "|Macedonia|Greece|Bulgaria",
    ),
    Group("EEU", "Eastern Europe", "Belarus|Ukraine|Moldova|Romania"),
    Group("WRU", "Western Russia", "Russia", _RUSSIA_TO_THE_URALS),
]
_AFRICA = [
    Group("NWA", "Northwest Africa", "Morocco|W. Sahara|Mauritania|Algeria|Tunisia|Libya"),
    Group("NILE", "Nile Valley", "Egypt|Sudan|S. Sudan"),
    Group(
        "WAF",
        "West Africa",
        "Senegal|Gambia|Guinea-Bissau|Guinea|Sierra Leone|Liberia|Côte d'Ivoire|Ghana|Togo|Benin"
        "|Nigeria|Niger|Burkina Faso|Mali",
    ),
    Group(
        "CEAF",
        "Central Africa",
        "Chad|Cameroon|Central African Rep.|Eq. Guinea|Gabon|Congo|Dem. Rep. Congo|Angola",
    ),
    Group(
        "EAF",
        "East Africa",
        "Eritrea|Djibouti|Ethiopia|Somalia|Somaliland|Kenya|Uganda|Rwanda|Burundi|Tanzania",
    ),
    Group(
        "SAF",
        "Southern Africa",
        "Zambia|Malawi|Mozambique|Zimbabwe|Botswana|Namibia|South Africa|Lesotho|eSwatini",
    ),
    Group("MDG", "Madagascar"),
]
_ASIA_AND_OCEANIA = [
    Group("WSI", "Western Siberia", "Russia", (60, 40, 90, 90)),
    Group("CSI", "Central Siberia", "Russia", (90, 40, 125, 90)),
    Group("ESI", "Eastern Siberia", "Russia"),
    Group(
        "WAS",
        "Western Asia",
        "Turkey|Georgia|Armenia|Azerbaijan|Cyprus|N. Cyprus|Syria|Lebanon|Israel|Palestine|Jordan"
        "|Iraq|Iran",
    ),
    Group("ARA", "Arabia", "Saudi Arabia|Yemen|Oman|United Arab Emirates|Qatar|Kuwait"),
    Group(
        "CAS",
        "Central Asia",
        "Kazakhstan|Uzbekistan|Turkmenistan|Kyrgyzstan|Tajikistan|Afghanistan",
    ),
    Group("SAS", "South Asia", "Pakistan|India|Nepal|Bhutan|Bangladesh|Sri Lanka|Siachen Glacier"),
    Group("MNG", "Mongolia"),
    Group("EAS", "East Asia", "China|Hong Kong|Macao|Taiwan"),
    Group("KP", "Korean Peninsula", "North Korea|South Korea"),
    Group("JPN", "Japan"),
    Group("SEA", "Mainland Southeast Asia", "Myanmar|Thailand|Laos|Cambodia|Vietnam"),
    Group(
        "MEL",
        "Melanesia",
        "Papua New Guinea|Solomon Is.|Vanuatu|New Caledonia|Fiji",
        (130, -25, 180, 1),
    ),
    Group("MSEA", "Maritime Southeast Asia", "Indonesia|Malaysia|Brunei|Timor-Leste|Philippines"),
    Group("WAU", "Western Australia", "Australia", (110, -45, 129, -10)),
    Group("EAU", "Eastern Australia", "Australia"),
    Group("NZL", "New Zealand"),
]

WORLD = Plan(
    "world",
    "The World",
    "The world in 43 lands. They are regions, not states: small countries play together, and the"
    " widest are cut along meridians and parallels. The smallest islands and Antarctica are left"
    " out. Alaska is linked to Eastern Siberia, whose tip shows at the left edge.",
    [*_AMERICAS, *_EUROPE, *_AFRICA, *_ASIA_AND_OCEANIA],
    castles="WUS BRA CEU SAF EAS EAU",
    links="BRA-WAF ECA-GRL EUS-CAM NEU-WEU WEU-NWA SEU-NWA ARA-EAF MSEA-WAU MSEA-EAS",
    window=(-180, -57, 180, 90),
    strait="ESI-ALK",
    former_names={"Melanesia": ("New Guinea & Melanesia",)},
)
