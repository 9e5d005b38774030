"""Opening a country of the atlas against a bundled map, and what start-up loads of the atlas."""

import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import process_time

from msgspec.structs import replace
from PySide6.QtCore import QSize

from benchmarks.rig import Rig
from gm_studio.content.house_rules import HouseRules
from gm_studio.content.map import Map
from gm_studio.ui.boards.map_painter import MapPainter
from gm_studio.ui.drawing import theme
from gm_studio.ui.setup.preview import castle_view

_COUNTRIES = "HU", "BR", "IN", "JP", "ID", "CL", "RU", "GB", "FR", "europe"


def _seconds(read: Callable[[], Map]) -> float:
    """To read a map and draw it for a projector."""
    times = []
    for lap in range(5):
        start = process_time()
        map_ = replace(read(), id=str(lap))  # or its outlines would be remembered
        view = castle_view(map_, (), HouseRules())
        MapPainter(map_, QSize(1500, 900), theme.current()).picture(view)
        times.append(process_time() - start)
    return min(times)


def run(folder: Path) -> None:
    maps = Rig(folder, "1080p").navigator.library.maps
    loaded = [name for name in sys.modules if "atlas" in name and name.startswith("gm_studio")]
    print(f"Modules of the atlas loaded by start-up: {len(loaded)} (none)")
    from gm_studio.formats.maps.atlas import atlas_map, country_named

    def opening(code: str) -> float:
        country = country_named(code)
        return _seconds(lambda: atlas_map(country, country.level_for_a_game, "hu"))

    bundled = _seconds(lambda: maps.get("europe"))
    ratios = {code: opening(code) / bundled for code in _COUNTRIES}
    slowest = max(ratios, key=ratios.__getitem__)
    print(
        f"Opening a country against the bundled Europe ({bundled * 1000:.0f} ms): "
        f"{median(ratios.values()):.1f}×, and {ratios[slowest]:.1f}× for {slowest} (at most 2)"
    )
