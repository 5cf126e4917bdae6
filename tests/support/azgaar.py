"""A small island in the shapes that Azgaar's generator saves.

Its cells are 10 pixels apart. The two outer rings are sea, and the land is grassland unless a test says otherwise.
"""

import json

BIOMES = ["Marine", "Hot desert", "Cold desert", "Savanna", "Grassland", "Tropical seasonal forest"]
BIOMES += ["Temperate deciduous forest", "Tropical rainforest", "Temperate rainforest", "Taiga", "Tundra", "Glacier"]
BIOMES += ["Wetland", "Black swamp"]


class Island:
    def __init__(self, side=12, unit="mi", scale=2):
        self.side, self.unit, self.scale = side, unit, scale
        self.squares = [(column, row) for row in range(side) for column in range(side)]
        self.heights = {square: 30 if self._ring(square) > 1 else 5 for square in self.squares}
        self.biomes = {square: 4 if self._ring(square) > 1 else 0 for square in self.squares}
        kept = [square for square in self.squares if self._ring(square) > 0]
        self.cells = {square: number for number, square in enumerate(kept)}
        self.burgs, self.routes = [0], []

    def _ring(self, square):
        return min(*square, *(self.side - 1 - place for place in square))

    def _point(self, square):
        return [10 * place + 5 for place in square]

    def town(self, name, square, **more):
        x, y = self._point(square)
        burg = {"i": len(self.burgs), "name": name, "cell": self.cells[square], "x": x, "y": y, "state": 1}
        self.burgs.append(burg | more)

    def route(self, group, *squares):
        points = [[*self._point(square), self.cells[square]] for square in squares]
        self.routes.append({"i": len(self.routes), "group": group, "points": points})

    def _grid(self):
        edge = range(-15, 10 * self.side + 16, 10)
        boundary = [[x, y] for x in edge for y in edge if {x, y} & {edge[0], edge[-1]}]
        points = [self._point(square) for square in self.squares]
        # A spacing wider than any diagonal keeps coasts from being given further cells.
        return {"spacing": 15, "boundary": boundary, "points": points, "features": [0, {"type": "ocean"}]}

    def _biome_records(self):
        return [{"name": name, "color": "#40a040"} for name in BIOMES]

    def save(self, drawn=None, recent=False):
        """With `drawn`, the SVG of its routes, it is a save from before routes were listed."""
        sections = [""] * 36
        sections[0] = f"1.99.0|From Azgaar|2020-1-1|1|{10 * self.side}|{10 * self.side}|1"
        sections[1] = f"{self.unit}|{self.scale}" + "|" * 19 + "Łódź & Isle"
        sections[3] = f"{','.join(['#40a040'] * len(BIOMES))}|0|{','.join(BIOMES)}"
        if recent:
            distance = {"unit": self.unit, "scale": self.scale}
            sections[1] = json.dumps({"units": {"distance": distance}, "lore": {"name": "Łódź & Isle"}})
            sections[3] = json.dumps(self._biome_records())
        routes = drawn or '<g id="roads"><path id="route0" d="M0,0L9,9"/></g>'
        sections[5] = f'<svg>\n<svg>\n</svg>\n<g id="routes">{routes}</g><g><path d="M0,0L99,99"/></g></svg>'
        sections[6] = json.dumps(self._grid())
        sections[7] = ",".join(map(str, self.heights.values()))
        sections[9] = ",".join("1" for _ in self.squares)
        sections[10] = ",".join(str({0: 0, 1: -1, 2: 1}.get(self._ring(square), 2)) for square in self.squares)
        sections[14] = json.dumps([{"i": 0, "name": "Neutrals"}, {"i": 1, "name": "Marches"}])
        sections[15] = json.dumps(self.burgs)
        sections[16] = ",".join(str(self.biomes[square]) for square in self.cells)
        sections[35] = "[]"
        return "\r\n".join(sections if drawn else [*sections, "{}", json.dumps(self.routes)]).encode()

    def export(self, full=True):
        pack = {"burgs": self.burgs, "routes": self.routes, "biomes": self._biome_records()}
        if full:
            pack["cells"] = [
                {"p": self._point(at), "h": self.heights[at], "biome": self.biomes[at]} for at in self.cells
            ]
        size = 10 * self.side
        info = {"description": "Azgaar's output", "mapName": "Łódź & Isle", "width": size, "height": size}
        settings = {"distanceUnit": self.unit, "distanceScale": str(self.scale)}
        return json.dumps({"info": info, "settings": settings, "pack": pack, "grid": self._grid()}).encode()
