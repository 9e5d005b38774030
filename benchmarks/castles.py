"""Placing eight castles on 5,000 lands, against 500."""

from pathlib import Path
from time import process_time
from timeit import repeat

from gm_studio.content.castles import place_castles
from gm_studio.content.map import Land, Map


def _grid(columns: int, rows: int) -> Map:
    cells = [(x, y) for y in range(rows) for x in range(columns)]
    lands = tuple(Land(f"{x},{y}", (x, y), ()) for x, y in cells)
    across = [(f"{x - 1},{y}", f"{x},{y}") for x, y in cells if x]
    down = [(f"{x},{y - 1}", f"{x},{y}") for x, y in cells if y]
    return Map((columns, rows), lands, (*across, *down))


def _seconds(map_: Map) -> float:
    return min(repeat(lambda: place_castles(map_, [""] * 8), timer=process_time, number=1))


def run(_folder: Path) -> None:
    few, many = _seconds(_grid(25, 20)), _seconds(_grid(100, 50))
    print(f"Castles on ten times the lands: {many / few:.1f}× (at most 15), {many * 1000:.0f} ms")
