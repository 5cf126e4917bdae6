"""Rows of from, to and distance as a network, and the table that names their ids."""

import unicodedata
from collections.abc import Iterable, Mapping

import numpy as np

from ...model.atlas import WAYS, Network, Town
from ...model.exact import Fraction
from ...model.fields import TERRAINS
from ...model.phrases import counted
from ...model.refusal import Refusal
from ...model.spelling import quoted
from .header import Headed
from .route_table_columns import columns_of, length_column
from .route_table_rows import Stretch

Names = Mapping[str, Town]
"""By the `place_key` of each id. A junction's name is empty."""
_JUNCTIONS = ("", "x", "-", "?")


def place_key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def names_in(tables: Iterable[Headed]) -> Names:
    """From the first table that has ids and names."""
    for table in tables:
        columns = columns_of(table)
        name = columns.get("name", columns.get("place"))
        if "id" not in columns or name is None or length_column(columns) is not None:
            continue
        names: dict[str, Town] = {}
        for row in table.body:
            key, text, size = row.cell(columns["id"]), row.cell(name), row.cell(columns.get("size"))
            rank = float(size[:12]) if size.isdecimal() else 0
            town = Town("" if text in _JUNCTIONS else text, None, size=rank, detail=key)
            if row.problem:
                raise Refusal(f"in row {row.number:,} of the table of names, {row.problem}")
            if key and names.setdefault(place_key(key), town).name != town.name:
                raise Refusal(f"row {row.number:,} of the table of names gives {quoted(key)} a second name")
        return names
    return {}


def network_of(stretches: list[Stretch], names: Names, lengths: Mapping[str, Fraction], remarks: list[str]) -> Network:
    nodes: dict[str, Town] = {}

    def node(typed: str) -> int:
        key = place_key(typed)
        if key not in nodes:
            nodes[key] = names.get(key, Town(typed, None))._replace(node=len(nodes))
        return nodes[key].node or 0

    edges: dict[tuple[int, int, int, int], float] = {}
    uneven = set()
    for stretch in stretches:
        assert stretch.distance
        first, last = sorted((node(stretch.start), node(stretch.to)))
        edge = first, last, TERRAINS.index(stretch.terrain or "plains"), WAYS.index(stretch.way or "none")
        miles = float(stretch.distance.amount * lengths[stretch.distance.unit])
        if edges.setdefault(edge, miles) != miles:
            edges[edge] = min(edges[edge], miles)
            uneven.add(edge)
    remarks.append("Each row can be travelled both ways.")
    if uneven:
        remarks.append(f"The shorter distance is used for {counted(len(uneven), 'link')} with more than one.")
    if any(stretch.notes or stretch.gm_notes for stretch in stretches):
        remarks.append("The notes of a network do not go into the legs.")
    if junctions := sum(not town.name for town in nodes.values()):
        remarks.append(f"Taken as junctions: {counted(junctions, 'place')} with no name, or only `x`.")
    towns = [town for town in (dict(names) | nodes).values() if town.name]
    starts, ends, terrains, ways = np.array(list(edges), dtype=np.intp).T
    return Network(len(nodes), starts, ends, np.array(list(edges.values())), terrains, ways, tuple(towns))
