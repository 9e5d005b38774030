"""Merging the US counties down to 40 lands, against shapely's union of the same groups.

The counties are those of benchmarks.borders.
"""

import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from time import process_time

import shapely

from benchmarks.borders import atlas
from gm_studio.content.map import Map
from gm_studio.formats.maps.building import build_map
from gm_studio.formats.maps.reading import MapReading, Settings
from gm_studio.formats.maps.recognise import read_regions
from gm_studio.geometry.editing.merging import merged_down
from gm_studio.geometry.grouping import even_groups
from gm_studio.geometry.shapes import shapes_of

LANDS = 40
RUNS = 3  # the quickest counts


def timed(work: Callable[[], object]) -> float:
    seconds = []
    for _ in range(RUNS):
        start = process_time()
        work()
        seconds.append(process_time() - start)
    return min(seconds)


def middle_tenth(reading: MapReading) -> Map:
    middle = shapely.MultiPoint([it.shape.centroid for it in reading.regions]).centroid
    regions = sorted(reading.regions, key=lambda region: middle.distance(region.shape))
    return build_map(MapReading(reading.format, regions[: len(regions) // 10]), "Some counties")


def run(folder: Path) -> None:
    try:
        reading = read_regions(json.dumps(atlas(folder)).encode(), "counties", Settings("counties"))
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"Merging: not measured ({error}).\n{__doc__}", file=sys.stderr)
        return
    whole, tenth = build_map(reading, "Counties"), middle_tenth(reading)
    shapes = shapes_of(whole)
    groups = [[shapes[at] for at in group] for group in even_groups(whole, LANDS)]
    union = timed(lambda: [shapely.union_all(group) for group in groups])
    ours = timed(lambda: merged_down(whole, LANDS))
    print(f"Merging {len(shapes)} counties to {LANDS}: grouping, outlines, names and borders")
    print(f"  GM Studio: {ours * 1000:.0f} ms; shapely's union alone: {union * 1000:.0f} ms")
    print(f"  ratio: {ours / union:.1f} (at most 5)")
    for count in LANDS, LANDS // 10:
        small = timed(lambda count=count: merged_down(tenth, count))
        figures = f"{small * 1000:.0f} ms; ten times the lands take {ours / small:.1f} times that"
        print(f"  {len(tenth.lands)} counties to {count}: {figures} (at most 15)")
