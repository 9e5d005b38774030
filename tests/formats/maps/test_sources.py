"""Zipped shapefiles, KML, KMZ and compressed SVG."""

import gzip
import io
from contextlib import suppress

import pytest
import shapefile
from hypothesis import given, settings
from hypothesis import strategies as st
from pyproj import CRS, Transformer

from gm_studio.content.problems import InputError
from gm_studio.formats import archive
from gm_studio.formats.archive import zip_bytes
from gm_studio.formats.maps import recognise
from gm_studio.formats.maps.building import build_map
from gm_studio.formats.maps.geo import features
from gm_studio.formats.maps.reading import Settings
from gm_studio.formats.maps.recognise import looks_like_map, read_regions
from tests.formats.maps.geo.geo_files import collection, feature, names, square

NAMES = ["Győr", "Fejér", "Nógrád"]
RINGS = [square(17 + at, 47) for at in range(3)]


def shapefile_parts(stem="counties", titles=NAMES, shapes=None, encoding="utf-8"):
    files = {suffix: io.BytesIO() for suffix in ("shp", "shx", "dbf")}
    with shapefile.Writer(**files, encoding=encoding) as writer:
        writer.field("NAME", "C", 20)
        for title, rings in zip(titles, shapes or [[ring[::-1]] for ring in RINGS], strict=False):
            writer.poly(rings)
            writer.record(title)
    return {f"{stem}.{suffix}": file.getvalue() for suffix, file in files.items()}


def ring_of(points, separator=","):
    text = " ".join(f"{x}{separator}{y}{separator}0" for x, y in points)
    return f"<LinearRing><coordinates>{text}</coordinates></LinearRing>"


def placemark(name, ring, more="", hole="", separator=","):
    outer = f"<outerBoundaryIs>{ring_of(ring, separator)}</outerBoundaryIs>"
    inner = hole and f"<innerBoundaryIs>{ring_of(hole)}</innerBoundaryIs>"
    return f"<Placemark><name>{name}</name>{more}<Polygon>{inner}{outer}</Polygon></Placemark>"


MARKS = "".join(map(placemark, NAMES, RINGS))


def kml(body=MARKS, encoding="utf-8"):
    head = (
        f'<?xml version="1.0" encoding="{encoding}"?><kml xmlns="http://www.opengis.net/kml/2.2">'
    )
    return f'{head}<Document xsi:schemaLocation="undeclared">{body}</Document></kml>'.encode(
        encoding
    )


def svg():
    paths = (f'<path d="M{at} 0h1v1h-1Z" id="{name}"/>' for at, name in enumerate(NAMES))
    return f"<svg>{''.join(paths)}</svg>".encode()


def read(data, **chosen):
    packed = zip_bytes(data) if isinstance(data, dict) else data
    return read_regions(packed, "my.file", Settings(**chosen))


SOURCES = {
    "shapefile": zip_bytes(shapefile_parts()),
    "from a Mac": zip_bytes(
        {f"maps/{name.upper()}": data for name, data in shapefile_parts().items()}
        | {"__MACOSX/maps/._COUNTIES.SHP": b"\0\5"}
    ),
    "KML": kml(),
    "KML in UTF-16": kml(encoding="utf-16"),
    "KML in a code page": kml(encoding="iso-8859-2"),
    "KML with spaces": kml("".join(map(placemark, NAMES, RINGS, *[[""] * 3] * 2, [" , "] * 3))),
    "KML 2.0": kml(MARKS.replace("Placemark", "S_county")),
    "KML of closed paths": kml(MARKS.replace("Polygon", "LineString")),
    "KMZ": zip_bytes({"doc.kml": kml("<NetworkLink/>"), "files/counties.kml": kml()}),
    "SVGZ": gzip.compress(svg()),
    "GeoJSON with foreign members": collection(
        *(feature(*it) | {"objects": 3} for it in zip(NAMES, RINGS, strict=True)),
        transform=[1, 0],
        objects={"a": 1},
    ).encode(),
}


@pytest.mark.parametrize("source", SOURCES)
def test_each_source_gives_the_same_map(source):
    assert looks_like_map(SOURCES[source])
    reading = read(SOURCES[source])
    assert build_map(reading, "Three").borders == (("Győr", "Fejér"), ("Fejér", "Nógrád"))
    assert reading.left_out == []


@pytest.mark.parametrize(
    "data",
    [
        zip_bytes({"imsmanifest.xml": b"", "attached.kml": kml()}),
        gzip.compress(b"Question,Answer"),
        b"<quiz><question>What is a <Placemark>?</question></quiz>",
    ],
    ids=["zip", "gzip", "xml"],  # gzip holds the time, and every worker must find the same tests
)
def test_other_files_are_not_taken_for_maps(data):
    assert not looks_like_map(data)


@pytest.mark.parametrize(
    ("encoding", "cpg"),
    [("cp1250", b"ANSI 1250"), ("iso8859-2", b"88592\r\n"), ("cp852", b"852"), ("utf-8", b"65001")],
)
def test_names_are_read_as_the_cpg_says(encoding, cpg):
    assert names(read(shapefile_parts(encoding=encoding) | {"counties.cpg": cpg})) == NAMES


@pytest.mark.parametrize("cpg", [b"", b"UTF-8", b"zlib"])
def test_an_encoding_that_is_not_truly_stated_is_guessed(cpg):
    titles = ["Московская", "Тверская", "Калужская"]
    parts = shapefile_parts(titles=titles, encoding="cp1251")
    assert names(read(parts | {"counties.cpg": cpg})) == titles


def test_the_prj_brings_a_survey_back_to_the_globe():
    system = CRS.from_epsg(23700)
    project = Transformer.from_crs(system.geodetic_crs, system, always_xy=True).transform
    parts = shapefile_parts(shapes=[[[project(*at) for at in ring[::-1]]] for ring in RINGS])
    first = read(parts | {"counties.prj": system.to_wkt("WKT1_ESRI").encode()}).regions[0]
    assert first.degrees.bounds == pytest.approx((17, 47, 18, 48), abs=0.01)
    unplaced = read(parts | {"counties.prj": b"nonsense"})
    assert (names(unplaced), unplaced.skipped[0][0]) == (NAMES, "counties.prj")


def test_holes_stay_holes():
    outer, hole = square(0, 0, 3), square(1, 1)
    parts = shapefile_parts(shapes=[[hole, outer[::-1]]])
    for data in parts, kml(placemark("Ring", outer, hole=hole)):
        assert read(data).regions[0].degrees.area == 8


def test_the_finest_shapefile_is_the_layer():
    parts = shapefile_parts("country", ["Hungary"]) | shapefile_parts()
    assert (read(parts).layers, names(read(parts))) == (("counties", "country"), NAMES)
    assert names(read(parts, layer="country")) == ["Hungary"]


def test_a_table_of_another_length_names_no_land():
    reading = read(shapefile_parts() | {"counties.dbf": shapefile_parts("a", NAMES[1:])["a.dbf"]})
    assert (names(reading), reading.skipped[0][0]) == ([""] * 3, "counties.dbf")


def test_a_deleted_row_takes_its_own_shape_with_it():
    parts = shapefile_parts()
    parts["counties.dbf"] = parts["counties.dbf"].replace(b" Fej", b"*Fej")
    found = [(it.name, it.degrees.bounds[0]) for it in read(parts).regions]
    assert found == [("Győr", 17), ("Nógrád", 19)]


@pytest.mark.parametrize(
    "more",
    [
        '<ExtendedData><Data name="county"><value>{}</value></Data></ExtendedData>',
        '<ExtendedData><SimpleData name="county">{}</SimpleData></ExtendedData>',
        "<description><![CDATA[<tr><td>county</td> <td>{}</td></tr>]]></description>",
    ],
)
def test_kml_is_named_by_its_data_where_its_names_only_count(more):
    marks = (placemark(f"kml_{at}", RINGS[at], more.format(NAMES[at])) for at in range(3))
    assert names(read(kml("".join(marks)))) == NAMES


def test_kml_folders_are_layers_and_the_rest_is_listed():
    others = placemark("Far", square(30, 47)) + placemark("Torn", [("x", 1)] * 4)
    others += "<Placemark><Point><coordinates>1,2</coordinates></Point></Placemark>"
    others += "<NetworkLink><name>Live</name><Link><href>more.kml</href></Link></NetworkLink>"
    data = kml(f"<Folder><name>West</name>{MARKS}</Folder>{others}")
    assert names(read(data)) == [*NAMES, "Far"]
    assert [name for name, _ in read(data).left_out] == ["Live", "Torn", "1 shape"]
    assert names(read(data, layer="West")) == NAMES


REFUSED = {
    "only one part of a shapefile": shapefile_parts()["counties.shp"],
    "“a.shp” is damaged": {"a.shp": b"words"},
    "holds no shapefile": {"a.txt": b"words"},
    "not copied to its end": SOURCES["shapefile"][:-30],
    "not fetched": kml("<NetworkLink><Link><href>more.kml</href></Link></NetworkLink>"),
    "no areas": kml(""),
    "line 1: the XML is broken": kml()[:-9],
    "refers to something": b'<!DOCTYPE kml [<!ENTITY a SYSTEM "a.txt">]><kml>&a;</kml>',
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(cause):
    with pytest.raises(InputError, match=f"^my.file: .*{cause}"):
        read(REFUSED[cause])


@pytest.mark.parametrize(
    ("module", "limit", "source"),
    [
        (features, "MAX_POINTS", "shapefile"),
        (features, "MAX_POINTS", "KML"),
        (features, "MAX_REGIONS", "shapefile"),
        (features, "MAX_REGIONS", "KML"),
        (archive, "MAX_UNPACKED", "shapefile"),
        (recognise, "MAX_BYTES", "KMZ"),
    ],
)
def test_a_file_past_a_limit_is_refused(monkeypatch, module, limit, source):
    monkeypatch.setattr(module, limit, 2)
    with pytest.raises(InputError, match="limit"):
        read(SOURCES[source])


def spoilt(data):
    def edited(at, length, put):
        return data[:at] + put + data[at + length :]

    length = st.integers(0, 4)
    return st.just(data) | length.flatmap(
        lambda n: st.builds(
            edited, st.integers(0, len(data)), st.just(n), st.binary(max_size=n + 1)
        )
    )


PARTS = shapefile_parts() | {
    "counties.cpg": b"1250",
    "counties.prj": CRS.from_epsg(3857).to_wkt("WKT1_ESRI").encode(),
}


@settings(max_examples=150)
@given(
    st.binary()
    | st.sampled_from(list(SOURCES.values())).flatmap(spoilt)
    | spoilt(svg()).map(gzip.compress)
    | st.sampled_from(list(PARTS)).flatmap(
        lambda name: spoilt(PARTS[name]).map(lambda part: zip_bytes(PARTS | {name: part}))
    )
)
def test_any_bytes_give_valid_regions_or_a_refusal(data):
    with suppress(InputError):
        regions = read(data).regions
        assert regions
        assert all(region.shape.is_valid and region.shape.area for region in regions)
