"""One small, good file of each kind that the planner imports."""

import io
import json

from openpyxl import Workbook

from tests.support.azgaar import Island

CARGO = "Item,Qty,Weight (lb),Price,Carrier,Notes\nRope,2,10,1 gp,Mule,long\nFood,30,1.5,5 sp,,\nTotal,,65,,,\n"
LEGS = "To,Miles,Terrain,Road\nFord,12,plains,paved\nPass,20.5,hills,track\nKeep,8,forest,none\n"
_ITEM = {"quantity": 2, "weight": {"value": 1.5, "units": "tn"}, "price": {"value": 3, "denomination": "gp"}}
_ACTOR = {"system": {"currency": {"gp": 5}}, "items": [{"_id": "a", "name": "Rope", "system": _ITEM}]}
_GPX = """<?xml version="1.0"?><gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">
<wpt lat="50.1" lon="8.1"><name>Ford</name></wpt><trk><name>Way</name><trkseg>
<trkpt lat="50" lon="8"><ele>100</ele><time>2020-01-01T00:00:00Z</time></trkpt>
<trkpt lat="50.1" lon="8.1"><ele>300</ele></trkpt><trkpt lat="50.3" lon="8.2"/></trkseg></trk></gpx>"""
_GPX_ROUTE = '<gpx><rte><rtept lat="1" lon="2"><name>A</name></rtept><rtept lat="1.2" lon="2"/></rte></gpx>'
_DRAWN = '<g id="roads"><path d="M25,25C35,25 45,25 55,25L75,25"/></g><g id="trails"><path d="M75,25L75,65"/></g>'


def workbook(text):
    book, content = Workbook(), io.BytesIO()
    for line in text.splitlines():
        book.active.append([int(cell) if cell.isascii() and cell.isdigit() else cell for cell in line.split(",")])
    book.save(content)
    return content.getvalue()


def _island():
    island = Island()
    for name, square in (("Altdorf", (2, 2)), ("Mule", (7, 2)), ("Łódź", (7, 6))):
        island.town(name, square)
    island.route("roads", *((x, 2) for x in range(2, 8)))
    island.route("trails", *((7, y) for y in range(2, 7)))
    return island


SAMPLES = {
    "cargo.csv": CARGO.encode(),
    "cargo.tsv": "Name\tCount\tTotal weight\tUnit\nSalt\t3\t1.200,5\tkg\nTent\t1\t2½\tst\n".encode(),
    "cargo.txt": b"- 3 x Rope, 10 lb each, 2 gp\nTent (20 lb)\n12 torches 1 lb\nSalt x4: 2 st total\n",
    "cargo.xlsx": workbook(CARGO),
    "actor.json": json.dumps(_ACTOR).encode(),
    "legs.csv": LEGS.encode(),
    "legs.xlsx": workbook(LEGS),
    "network.csv": b"From;To;km;Type\nAltdorf;Mule;12,5;road\nMule;Ox;30;sea\nAltdorf;Ox;50;trail\n",
    "track.gpx": _GPX.encode(),
    "route.gpx": _GPX_ROUTE.encode(),
    "island.map": _island().save(),
    "recent.map": _island().save(recent=True),
    "drawn.map": _island().save(drawn=_DRAWN),
    "island.json": _island().export(),
}
