"""The lands and sea links of the Europe map."""

# Name, short name and Natural Earth's countries, in rows from north-west to south-east.
LANDS: list[tuple[str, str, list[str]]] = [
    ("Norway", "NOR", ["Norway"]),
    ("Sweden", "SWE", ["Sweden"]),
    ("Finland", "FIN", ["Finland", "Åland"]),
    ("Estonia", "EST", ["Estonia"]),
    ("Russia", "RUS", ["Russia"]),
    ("Ireland", "IRL", ["Ireland"]),
    ("United Kingdom", "UK", ["United Kingdom", "Isle of Man"]),
    ("Denmark", "DNK", ["Denmark", "Faeroe Is."]),
    ("Latvia", "LVA", ["Latvia"]),
    ("Lithuania", "LTU", ["Lithuania"]),
    ("Benelux", "BNL", ["Belgium", "Netherlands", "Luxembourg"]),
    ("Germany", "DEU", ["Germany"]),
    ("Poland", "POL", ["Poland"]),
    ("Belarus", "BLR", ["Belarus"]),
    ("Czechia", "CZE", ["Czechia"]),
    ("Slovakia", "SVK", ["Slovakia"]),
    ("Ukraine", "UKR", ["Ukraine"]),
    ("France", "FRA", ["France", "Monaco"]),
    ("Switzerland", "CHE", ["Switzerland", "Liechtenstein"]),
    ("Austria", "AUT", ["Austria"]),
    ("Hungary", "HUN", ["Hungary"]),
    ("Romania", "ROU", ["Romania"]),
    ("Portugal", "PRT", ["Portugal"]),
    ("Spain", "ESP", ["Spain", "Andorra"]),
    ("Italy", "ITA", ["Italy", "San Marino", "Malta"]),
    ("Croatia", "HRV", ["Croatia"]),
    (
        "Western Balkans",
        "WB",
        ["Albania", "Bosnia and Herz.", "Kosovo", "Macedonia", "Montenegro", "Serbia"],
    ),
    ("Bulgaria", "BGR", ["Bulgaria"]),
    ("Greece", "GRC", ["Greece"]),
    ("Türkiye", "TUR", ["Turkey"]),
    # Added later, and last, so that the others keep the numbers that are typed for them.
    ("Iceland", "ISL", ["Iceland"]),
    ("Slovenia", "SVN", ["Slovenia"]),
    ("Moldova", "MDA", ["Moldova"]),
    ("Cyprus", "CYP", ["Cyprus", "N. Cyprus", "Cyprus U.N. Buffer Zone", "Akrotiri", "Dhekelia"]),
]
CASTLES = {"Spain", "Romania", "Czechia", "Finland"}
FORMER_NAMES = {
    "Romania": ("Romania & Moldova",),
    "Croatia": ("Slovenia & Croatia",),
    "Greece": ("Greece & Cyprus",),
}

# Ports as longitude and latitude. They avoid the narrowest crossing, too short to see.
SEA_LINKS: list[dict[str, tuple[float, float]]] = [
    {"Iceland": (-12.5, 64.7), "Norway": (6.5, 62.7)},
    {"Iceland": (-18.3, 63.1), "United Kingdom": (-7.2, 58.15)},
    {"Norway": (5.5, 58.75), "United Kingdom": (-1.7, 57.5)},
    {"Norway": (7.5, 57.95), "Denmark": (8.55, 57.15)},
    {"Sweden": (11.9, 57.4), "Denmark": (10.35, 56.8)},
    {"Sweden": (17.8, 61.65), "Finland": (21.3, 61.65)},
    {"Sweden": (18.95, 57.4), "Latvia": (21.4, 57.25)},
    {"Sweden": (14.25, 55.35), "Poland": (15.0, 54.15)},
    {"Finland": (25.7, 60.2), "Estonia": (26.6, 59.6)},
    {"Ireland": (-8.0, 51.8), "France": (-4.8, 48.55)},
    {"Ireland": (-9.4, 51.45), "Spain": (-7.9, 43.8)},
    {"United Kingdom": (-1.3, 50.55), "France": (-0.4, 49.35)},
    {"United Kingdom": (1.8, 52.55), "Benelux": (4.55, 52.5)},
    {"Spain": (4.35, 39.87), "Italy": (8.35, 39.9)},
    {"Italy": (16.9, 41.15), "Western Balkans": (19.05, 42.1)},
    {"Italy": (17.2, 39.0), "Greece": (20.6, 39.1)},
    {"Ukraine": (33.9, 44.35), "Türkiye": (33.4, 42.05)},
    {"Greece": (26.3, 35.1), "Cyprus": (32.3, 34.9)},
    {"Türkiye": (31.5, 36.7), "Cyprus": (32.3, 35.1)},
]

DESCRIPTION = (
    "Europe in 34 lands. Benelux is Belgium, the Netherlands and Luxembourg. Western Balkans is"
    " the region from Bosnia and Herzegovina and Serbia to Albania and North Macedonia. Andorra"
    " plays with Spain, Monaco with France, Liechtenstein with Switzerland, and Malta, San Marino"
    " and Vatican City with Italy."
)
