"""Where two lands come nearest, if their outlines have few points in common, or none."""

from itertools import accumulate, repeat
from math import dist

from gm_studio.content.map import Point
from gm_studio.ui.boards.map_rings import Edge, Ring, edges_of

_SAMPLES = 120


def halfway(one: Point, other: Point) -> Point:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2


def middle_of_border(one: list[Ring], other: list[Ring]) -> Point:
    """Walks round the shorter outline, and takes the middle of the part nearest to the other."""
    short, long = sorted((edges_of(one), edges_of(other)), key=_length)
    step = max(_length(short) / _SAMPLES, 0.01)
    ours = _sampled(short, step)
    theirs = _sampled(_beside(long, ours), step / 2)
    gaps = [min(map(dist, repeat(point), theirs)) for point in ours]
    near = min(gaps) * 1.3 + step / 2
    border = [point for point, gap in zip(ours, gaps, strict=True) if gap <= near]
    xs, ys = zip(*border, strict=True)
    mean = sum(xs) / len(xs), sum(ys) / len(ys)
    middle = min(border, key=lambda point: dist(point, mean))
    return halfway(middle, min(theirs, key=lambda point: dist(point, middle)))


def shortest_way(one: list[Ring], other: list[Ring]) -> Edge:
    """From one shore to the other, to within a small share of their lengths."""
    ours, theirs = (_sampled(edges_of(rings), 0.01) for rings in (one, other))
    start = min(ours, key=lambda point: min(map(dist, repeat(point), theirs)))
    return start, min(theirs, key=lambda point: dist(point, start))


def _length(edges: list[Edge]) -> float:
    return sum(dist(*edge) for edge in edges)


def _beside(edges: list[Edge], points: Ring) -> list[Edge]:
    """The edges that come near the points' box, or all if none does."""
    xs, ys = zip(*points, strict=True)
    margin = (max(xs) - min(xs) + max(ys) - min(ys)) / 8 + 2
    left, top, right, bottom = (
        min(xs) - margin,
        min(ys) - margin,
        max(xs) + margin,
        max(ys) + margin,
    )
    return [
        ((ax, ay), (bx, by))
        for (ax, ay), (bx, by) in edges
        if max(ax, bx) >= left
        and min(ax, bx) <= right
        and max(ay, by) >= top
        and min(ay, by) <= bottom
    ] or edges


def _sampled(edges: list[Edge], step: float) -> Ring:
    """Evenly spaced points, and fewer where the edges are very long."""
    step = max(step, _length(edges) / (3 * _SAMPLES))
    points = [edges[0][0]]
    for (start, end), walked in zip(edges, accumulate(dist(*edge) for edge in edges), strict=True):
        while (back := walked - len(points) * step) > 0:
            share = back / dist(start, end)
            points.append(
                (end[0] + (start[0] - end[0]) * share, end[1] + (start[1] - end[1]) * share)
            )
    return points
