"""Reads the lands of an SVG drawing."""

from collections import Counter
from collections.abc import Sequence
from xml.etree.ElementTree import Element

import numpy as np
import shapely
from shapely import Polygon
from shapely.errors import GEOSException

from gm_studio.content.language import tr
from gm_studio.content.problems import Unreadable
from gm_studio.content.progress import Progress, part_of, unwatched
from gm_studio.formats.maps.reading import MapReading, Region, Role, Settings
from gm_studio.formats.maps.svg.dividing import divided
from gm_studio.formats.maps.svg.document import credits_of, parse_svg
from gm_studio.formats.maps.svg.drawing import Drawing, Label
from gm_studio.formats.maps.svg.names import ranked_fields
from gm_studio.formats.maps.svg.overlaps import cut_overlaps, refuse_heaps
from gm_studio.formats.maps.svg.pieces import Piece, group_name, pieces_of
from gm_studio.formats.maps.svg.roles import assign_roles
from gm_studio.geometry.shapes import areas_of

_GUESSED = Settings()


def read_svg(
    data: bytes, settings: Settings = _GUESSED, progress: Progress = unwatched
) -> MapReading:
    root = parse_svg(data, part_of(progress, 0, 0.05))
    # Numbers that overflow are caught in the shapes that they make.
    with np.errstate(all="ignore"):
        try:
            return _read(root, settings, progress)
        except GEOSException:
            raise Unreadable(tr("its shapes are too tangled to be told apart")) from None


def _read(root: Element, settings: Settings, progress: Progress) -> MapReading:
    drawing = Drawing(root, part_of(progress, 0.05, 0.6))
    if not drawing.marks:
        raise Unreadable(_why_empty(root, drawing))
    pieces = pieces_of(drawing.marks, part_of(progress, 0.6, 0.68))
    refuse_heaps(pieces, part_of(progress, 0.68, 0.7))
    layers = _layers(pieces)
    layer = _chosen(settings.layer, list(layers))
    for piece in pieces:
        if layers[layer] not in piece.lineage:
            piece.role = Role.DROPPED
    _crop(_lands(pieces), drawing.page)
    assign_roles(pieces, drawing.page, part_of(progress, 0.7, 0.85))
    strokes = [stroke for stroke in drawing.strokes if layers[layer] in stroke.lineage]
    parts = divided(_lands(pieces), strokes, part_of(progress, 0.85, 0.9))
    if not parts and all(mark.is_line for mark in drawing.marks):
        raise Unreadable(_why_empty(root, drawing))
    pieces += parts
    cut_overlaps(_lands(pieces), part_of(progress, 0.9, 1))
    for piece in [piece for piece in pieces if piece.shape.is_empty or not piece.shape.is_valid]:
        pieces.remove(piece)
        drawing.skipped.append(
            (piece.name or tr("a shape with no name"), tr("it cannot be repaired"))
        )
    if not pieces:
        raise Unreadable(_why_empty(root, drawing))
    _read_labels(_lands(pieces), drawing.labels)
    fields = ranked_fields([land.fields for land in _lands(pieces)])
    field = _chosen(settings.names, fields)
    title, authors, licence = credits_of(root)
    return MapReading(
        tr("SVG drawing"),
        [_region(piece, field) for piece in pieces],
        drawing.skipped,
        layers=tuple(layers) if len(layers) > 1 else (),
        layer=layer if len(layers) > 1 else "",
        name_fields=tuple(fields),
        name_field=field,
        title=title,
        authors=authors,
        licence=licence,
    )


def _why_empty(root: Element, drawing: Drawing) -> str:
    if drawing.skipped:
        name, fault = drawing.skipped[0]
        return tr("none of its shapes can be used ({name}: {fault})", name=name, fault=fault)
    if next(root.iter("image"), None) is not None:
        return tr("it only holds a picture; open the picture itself, as PNG or JPEG")
    return tr("it has no areas, only lines or text")


def _lands(pieces: Sequence[Piece]) -> list[Piece]:
    return [piece for piece in pieces if piece.role is Role.LAND]


def _chosen(wanted: str, offered: Sequence[str]) -> str:
    """A choice made for another layer or file may not be on offer, and is then guessed anew."""
    return wanted if wanted in offered else next(iter(offered), "")


def _layers(pieces: Sequence[Piece]) -> dict[str, Element]:
    """The outermost groups that divide the drawing, and that hold enough to be a map."""
    layers = {tr("Whole drawing"): pieces[0].lineage[0]}
    for depth in range(1, max(len(piece.lineage) for piece in pieces) - 1):
        groups = Counter(piece.lineage[depth] for piece in pieces if len(piece.lineage) > depth + 1)
        for group, held in groups.items():
            if 2 <= held < len(pieces):
                name = group_name(group)
                layers[
                    name
                    if name and name not in layers
                    else tr("Group {number}", number=len(layers))
                ] = group
        if len(layers) > 2:
            break
    return layers


def _crop(lands: Sequence[Piece], page: Polygon | None) -> None:
    """Keeps what the page shows, unless it shows no map."""
    if page is None or sum(page.intersects(land.shape) for land in lands) < 2:
        return
    for land in lands:
        if not page.contains(land.shape.envelope):
            shown = areas_of(land.shape & page)
            if shown.is_empty:
                land.role, land.why = Role.DROPPED, tr("it lies off the page")
            elif shown.area < 0.98 * land.shape.area:
                land.shape = shown


def _read_labels(lands: Sequence[Piece], labels: Sequence[Label]) -> None:
    """A land takes the words nearest to its middle, of those that stand on it."""
    tree = shapely.STRtree([label.place for label in labels])
    for land in lands:
        on_it = [labels[at] for at in tree.query(land.shape, "contains")]
        if worded := [label for label in on_it if not label.words.isdigit()] or on_it:
            middle = land.shape.centroid
            nearest = min(worded, key=lambda label: middle.distance(label.place))
            land.fields[tr("text on the map")] = nearest.words


def _region(piece: Piece, field: str) -> Region:
    looks = {"class": piece.classes, "fill": piece.main.fill, "group": [*piece.groups, ""][0]}
    properties = piece.fields | {key: value for key, value in looks.items() if value}
    name = piece.fields.get(field) or piece.name
    return Region(piece.shape, name, piece.role, properties, why=piece.why)
