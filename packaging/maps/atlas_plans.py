"""The maps of the United States and three continents, and how any such map is planned."""

from collections.abc import Mapping
from typing import NamedTuple

# West, south, east and north, in degrees.
Window = tuple[float, float, float, float]
GLOBE: Window = (-180, -90, 180, 90)


class Group(NamedTuple):
    """A land. It takes what earlier lands have left of its members, within its window."""

    short: str
    name: str
    members: str = ""  # as the source names them, between bars; just `name` if empty
    window: Window = GLOBE
    moved: tuple[float, float] = (0, 0)  # in the units of a source that is already flat


class Plan(NamedTuple):
    id: str
    title: str
    description: str
    lands: list[Group]
    castles: str  # short names
    links: str = ""  # more than the shapes suggest, as pairs of short names: "ABC-DEF GHI-JKL"
    no_links: str = ""  # that the shapes suggest, but that would cross scenery
    window: Window = GLOBE  # what lies outside it belongs to no land
    strait: str = ""  # two lands that face each other at the left edge of a map of the world
    former_names: Mapping[str, tuple[str, ...]] = {}


def _each(text: str) -> list[Group]:
    return [Group(*item.strip().split(" ", 1)) for item in text.split(",")]


UNITED_STATES = Plan(
    "united-states",
    "United States",
    "The United States in 46 lands. The smallest states play together: Massachusetts, Connecticut"
    " and Rhode Island as Southern New England, Vermont with New Hampshire, and Delaware and"
    " Washington, D.C. with Maryland. Alaska and Hawaii are insets, and not to scale.",
    [
        *_each(
            "WA Washington, OR Oregon, CA California, NV Nevada, ID Idaho, MT Montana, WY Wyoming,"
            "UT Utah, AZ Arizona, CO Colorado, NM New Mexico, ND North Dakota, SD South Dakota,"
            "NE Nebraska, KS Kansas, OK Oklahoma, TX Texas, MN Minnesota, IA Iowa, MO Missouri,"
            "AR Arkansas, LA Louisiana, WI Wisconsin, IL Illinois, MI Michigan, IN Indiana,"
            "OH Ohio, KY Kentucky, TN Tennessee, MS Mississippi, AL Alabama, GA Georgia,"
            "FL Florida, SC South Carolina, NC North Carolina, VA Virginia, WV West Virginia,"
            "PA Pennsylvania, NJ New Jersey, NY New York, ME Maine"
        ),
        Group("AK", "Alaska", moved=(-185, -530)),
        Group("HI", "Hawaii", moved=(-370, -220)),
        Group("MD", "Maryland & Delaware", "Maryland|Delaware|District of Columbia"),
        Group("SNE", "Southern New England", "Massachusetts|Connecticut|Rhode Island"),
        Group("V&N", "Vermont & New Hampshire", "Vermont|New Hampshire"),
    ],
    castles="OR TX MN GA PA",
)

AFRICA = Plan(
    "africa",
    "Africa",
    "Africa in 45 lands. The Gambia plays with Senegal, and Rwanda with Burundi. Djibouti,"
    " Equatorial Guinea, Eswatini and the small island states have no room for a circle, and are"
    " not played on.",
    [
        # Natural Earth draws who holds a place; the United Nations draws this parallel.
        Group("ESH", "Western Sahara", "W. Sahara|Morocco", (-20, 20, 0, 27.667)),
        *_each(
            "MAR Morocco, DZA Algeria, TUN Tunisia, LBY Libya, EGY Egypt, MRT Mauritania, MLI Mali,"
            "NER Niger, TCD Chad, SDN Sudan, BFA Burkina Faso, SLE Sierra Leone, LBR Liberia,"
            "CIV Côte d'Ivoire, GHA Ghana, NGA Nigeria, CMR Cameroon, ETH Ethiopia, COG Congo,"
            "UGA Uganda, KEN Kenya, TZA Tanzania, AGO Angola, ZMB Zambia, MWI Malawi,"
            "MOZ Mozambique, NAM Namibia, BWA Botswana, ZWE Zimbabwe, MDG Madagascar,"
            "GIN Guinea, GNB Guinea-Bissau, TGO Togo, BEN Benin, ERI Eritrea, GAB Gabon,"
            "ZAF South Africa, LSO Lesotho"
        ),
        Group("S&G", "Senegal & The Gambia", "Senegal|Gambia"),
        Group("CAF", "Central African Republic", "Central African Rep."),
        Group("SSD", "South Sudan", "S. Sudan"),
        Group("SOM", "Somalia", "Somalia|Somaliland"),
        Group("COD", "DR Congo", "Dem. Rep. Congo"),
        Group("R&B", "Rwanda & Burundi", "Rwanda|Burundi"),
    ],
    castles="MRT EGY CMR KEN BWA",
    window=(-20, -36, 52, 38),
    former_names={
        "Guinea": ("Guinea & Guinea-Bissau",),
        "Benin": ("Togo & Benin",),
        "Eritrea": ("Eritrea & Djibouti",),
        "Gabon": ("Gabon & Equatorial Guinea",),
        "South Africa": ("South Africa, Lesotho & Eswatini",),
    },
)

SOUTH_AMERICA = Plan(
    "south-america",
    "South America",
    "South America in 13 lands, for a short game: its twelve countries and French Guiana.",
    [
        *_each(
            "COL Colombia, VEN Venezuela, GUY Guyana, SUR Suriname, ECU Ecuador, PER Peru,"
            "BRA Brazil, BOL Bolivia, PRY Paraguay, CHL Chile, ARG Argentina, URY Uruguay"
        ),
        Group("GUF", "French Guiana", "France", (-56, 0, -50, 7)),
    ],
    castles="ECU SUR CHL URY",
    window=(-82, -57, -34, 13),
)

ASIA = Plan(
    "asia",
    "Asia",
    "Asia in 35 lands, without Russia, which the United Nations lists under Europe. The South"
    " Caucasus is Armenia, Azerbaijan and Georgia. The Levant is Israel, Jordan, Lebanon, Palestine"
    " and Syria. The smallest states are not played on. Kashmir is drawn along its lines of"
    " control, and no line or name here takes a side.",
    [
        Group("TUR", "Türkiye", "Turkey"),
        Group("CAU", "South Caucasus", "Armenia|Azerbaijan|Georgia"),
        Group("LEV", "Levant", "Israel|Jordan|Lebanon|Palestine|Syria"),
        Group("CHN", "China", "China|Hong Kong|Macao"),
        *_each(
            "IRQ Iraq, IRN Iran, SAU Saudi Arabia, YEM Yemen, OMN Oman, ARE United Arab Emirates,"
            "KAZ Kazakhstan, UZB Uzbekistan, TKM Turkmenistan, KGZ Kyrgyzstan, TJK Tajikistan,"
            "AFG Afghanistan, PAK Pakistan, IND India, NPL Nepal, BTN Bhutan, BGD Bangladesh,"
            "LKA Sri Lanka, MNG Mongolia, PRK North Korea, KOR South Korea, JPN Japan, TWN Taiwan,"
            "MMR Myanmar, THA Thailand, LAO Laos, KHM Cambodia, VNM Vietnam, MYS Malaysia,"
            "IDN Indonesia, PHL Philippines"
        ),
    ],
    castles="SAU KAZ IND KOR MYS",
    links="OMN-PAK JPN-TWN VNM-PHL LKA-IDN",
    no_links="CHN-JPN",
    window=(25, -12, 147, 56),
)
