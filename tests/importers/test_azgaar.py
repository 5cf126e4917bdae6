import gzip
import json
import math

import numpy as np
import pytest

from caravan_planner.model import limits
from caravan_planner.model.atlas import SEA, WAYS
from caravan_planner.model.fields import TERRAINS
from caravan_planner.model.refusal import Refusal
from caravan_planner.storage.importers.azgaar.grid import ground_from_grid
from caravan_planner.storage.importers.azgaar.read import looks_like_azgaar, read_azgaar
from tests.support.azgaar import Island

FORMS = {
    "save": Island.save,
    "recent save": lambda island: island.save(recent=True),
    "without CRs": lambda island: island.save().replace(b"\r", b""),
    "CRs everywhere": lambda island: island.save().replace(b"\r", b"").replace(b"\n", b"\r\n"),
    "byte-order mark": lambda island: b"\xef\xbb\xbf" + island.save() + b"\n",
    "gzip": lambda island: gzip.compress(island.save()),
    "full": Island.export,
    "sorted keys": lambda island: json.dumps(json.loads(island.export()), sort_keys=True, indent=2).encode(),
    "minimal": lambda island: island.export(full=False),
}


def settled(**options):
    island = Island(**options)
    for name, square in {"Ash": (2, 2), "Birch": (4, 4), "Cove": (9, 2), "Lone": (8, 8)}.items():
        island.town(name, square)
    island.town("Ruin", (3, 2), removed=True)
    island.route("roads", (2, 2), (3, 2), (4, 2), (5, 2))
    island.route("trails", (4, 2), (4, 3), (4, 4))
    island.route("searoutes", (2, 2), (2, 1), (9, 1), (9, 2))
    return island


def miles(atlas, start, end, by_sea=False):
    network = atlas.network
    nodes = {town.name: town.node for town in network.towns}
    best = {nodes[start]: 0}
    for _ in range(network.nodes):
        for one, other, length, way in zip(network.starts, network.ends, network.miles, network.ways, strict=True):
            for here, there in ((one, other), (other, one)):
                if here in best and (by_sea or way != SEA):
                    best[there] = min(best.get(there, math.inf), best[here] + length)
    return best.get(nodes[end])


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_towns_and_distances(form):
    content = FORMS[form](settled())
    atlas = read_azgaar(content)
    assert looks_like_azgaar(content)
    assert (atlas.name, atlas.size, atlas.miles_per_pixel) == ("Łódź & Isle", (120, 120), 2)
    assert [town.name for town in atlas.network.towns] == ["Ash", "Birch", "Cove", "Lone"]
    assert atlas.network.towns[-1].node is None
    assert miles(atlas, "Ash", "Birch") == 80
    assert miles(atlas, "Ash", "Cove") is None
    assert miles(atlas, "Ash", "Cove", by_sea=True) == 180
    assert ("no terrain" in atlas.caveat) == (atlas.land is None) == (form == "minimal")


def test_routes_meet_by_cell_and_not_by_position():
    island = settled()
    island.routes[1]["points"][0][1] += 3
    assert miles(read_azgaar(island.save()), "Ash", "Birch") == 74
    island.routes[1]["points"][0] = [45, 25, island.cells[6, 6]]
    assert miles(read_azgaar(island.save()), "Ash", "Birch") is None


def test_bends_inside_one_cell_are_measured():
    island = settled()
    island.routes[1]["points"].insert(2, [49, 42, island.cells[4, 3]])
    assert miles(read_azgaar(island.save()), "Ash", "Birch") == pytest.approx(2 * (30 + math.hypot(4, 7) + 5))


@pytest.mark.parametrize("form", ["save", "full"])
@pytest.mark.parametrize(
    ("biome", "height", "terrain"),
    [
        (4, 49, "plains"),
        (4, 50, "hills"),
        (6, 60, "forest"),
        (6, 71, "mountains"),
        (7, 30, "jungle"),
        (8, 30, "forest"),
        (2, 30, "desert"),
        (13, 30, "marsh"),
    ],
)
def test_terrain_comes_from_biome_and_height(form, biome, height, terrain):
    island = settled()
    for square in ((4, 3), (4, 4)):
        island.biomes[square], island.heights[square] = biome, height
    terrains = read_azgaar(FORMS[form](island)).network.terrains
    assert (TERRAINS[terrains[0]], TERRAINS[terrains[4]]) == ("plains", terrain)


@pytest.mark.parametrize(
    ("group", "row", "way"),
    [
        ("roads", 5, "paved"),
        ("trails", 5, "track"),
        ("searoutes", 5, "sea"),
        ("route-kings-highway", 5, "paved"),
        ("route-river-road", 5, "paved"),
        ("route-rivers", 5, "sea"),
        ("route-seasonal", 5, "track"),
        ("route-smugglers", 1, "sea"),
    ],
)
def test_the_road_type_comes_from_the_group(group, row, way):
    island = Island()
    island.route(group, (4, row), (5, row))
    assert WAYS[read_azgaar(island.save()).network.ways[0]] == way


@pytest.mark.parametrize(
    ("unit", "kilometres"),
    [("km", 1), ("Miles", 1.609344), ("lg", 4.828032), ("vr", 1.0668), ("nmi", 1.852), ("nlg", 5.556)],
)
def test_units(unit, kilometres):
    assert miles(read_azgaar(settled(unit=unit).save()), "Ash", "Birch") == pytest.approx(80 * kilometres / 1.609344)


def test_namesakes_in_one_state_are_told_apart():
    island = settled()
    island.town("Ford", (4, 6))
    island.town("Ford", (5, 4))
    assert [town.detail for town in read_azgaar(island.save()).network.towns[-3:]] == [
        "Marches",
        "Marches, 40 mi south of Birch",
        "Marches, 20 mi east of Birch",
    ]


def test_the_picture_has_blue_sea_and_green_land():
    land = read_azgaar(settled().save()).land
    assert land.dtype == np.uint8
    assert (land[0, 0].argmax(), land[len(land) // 2, len(land) // 2].argmax()) == (2, 1)


def test_a_cell_is_added_between_distant_neighbours_on_a_coast():
    boundary = [[x, y] for x in (-40, 60) for y in (-40, 60)]
    points = [[0, 10], [20, 10], [10, -15], [10, 35], [-15, 10], [35, 10]]
    grid = {"spacing": 12, "points": points, "boundary": boundary, "features": []}
    on_shore = np.array([1, 1, 0, 0, 0, 0])
    ground = ground_from_grid(grid, on_shore * 30, on_shore, on_shore, np.array([4, 5, 6]), [])
    assert ground.centres.tolist() == [[0, 10], [10, 10], [20, 10]]


def test_old_roads_are_measured_along_their_curves():
    quarter_circle = '<g id="trails"/><g id="roads"><path d="M25,25C36.046,25,45,33.954,45,45"/></g>'
    atlas = read_azgaar(settled().save(quarter_circle))
    assert miles(atlas, "Ash", "Birch") == pytest.approx(2 * math.pi * 10, rel=1e-3)
    assert {WAYS[way] for way in atlas.network.ways} == {"paved"}


def test_an_old_trail_joins_a_road_between_its_points():
    drawn = '<g id="roads"><path d="M25,25L65,25"/></g><g id="trails"><path d="M45,25L45,45"/></g>'
    assert miles(read_azgaar(settled().save(drawn)), "Ash", "Birch") == pytest.approx(80)


def test_scripts_and_entities_in_the_picture_are_passed_over():
    drawn = '<!ENTITY a SYSTEM "absent"><script>&a;</script><g id="roads"><path onload="a()" d="M25,25L45,45"/></g>'
    assert miles(read_azgaar(settled().save(drawn)), "Ash", "Birch") == pytest.approx(40 * math.sqrt(2))


def without_routes():
    island = settled()
    island.routes = []
    return island.export()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (without_routes, r"4 towns and no roads.*\.map save"),
        (settled(unit="paces").save, "paces.*not known.*Units editor"),
        (settled(unit="m").save, "not known"),
        (settled(scale=0).save, "scale is 0"),
        (settled(scale="NaN").save, "scale is nan"),
        (lambda: settled().save('<g id="roads"><path d="M25,25a5,5,0,0,0,9,9"/></g>'), "drawn in a way"),
        (lambda: settled().save('<g id="roads"><path d="M25,25L1e999,2"/></g>'), "damaged"),
        (lambda: gzip.compress(b"a,b\n1,2"), "not a map from Azgaar"),
        (lambda: b'{"info": {"description": "Azgaar"}, "cells": {}}', "only cells.*Full JSON"),
    ],
)
def test_refusals_name_the_cause(content, message):
    with pytest.raises(Refusal, match=message):
        read_azgaar(content())


def test_a_gzip_that_swells_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAP_BYTES", 1_000_000)
    with pytest.raises(Refusal, match="limit of 1 MB"):
        read_azgaar(gzip.compress(settled().save() + bytes(2_000_000)))


@pytest.mark.parametrize("form", ["save", "gzip", "full"])
def test_a_file_cut_short_is_refused(form):
    content = FORMS[form](settled())
    for length in range(0, len(content), 37):
        with pytest.raises(Refusal):
            read_azgaar(content[:length])


@pytest.mark.parametrize(
    "content", [b"", b"from,to,miles", b"<gpx/>", b'{"items": []}', b"1.5|Ash|Birch\n2.5|Cove|Ash"]
)
def test_other_files_do_not_look_like_a_map(content):
    assert not looks_like_azgaar(content)
