"""Turns a plan into layers of tiles, choosing the pieces that fit each cell's neighbours."""

import math
from collections.abc import Collection
from random import Random

from .catalogue import FLOORS, Tile
from .grid import Cell
from .plans import CROPS, LEGEND, Plan

LAYERS = ("Ground", "Light and shade", "Undergrowth", "Banks and edges", "Paths", "Details", "Cover")
GROUND, LIGHT, UNDERGROWTH, EDGES, PATHS, DETAILS, COVER = LAYERS
Layers = dict[str, dict[Cell, Tile]]

WET = ("water", "ford", "bridge")
TRODDEN = ("path", "ford", "bridge")
BEDS = ("soil", "crops")
VARIANTS = {
    "grass": 8,
    "water": 4,
    "heather": 5,
    "woods": 5,
    "rock": 4,
    "meadow": 4,
    "marsh": 5,
    "scree": 4,
    "tussocks": 5,
    "border": 5,
    "lilies": 4,
}


class Composer:
    def __init__(self, plan: Plan) -> None:
        self.grid = plan.grid
        self.rng = Random(plan.name)
        self.letters = {(c, r): letter for r, row in enumerate(plan.rows) for c, letter in enumerate(row)}
        self.cell_at = {self.grid.centre(*cell): cell for cell in self.letters}
        self.layers: Layers = {name: {} for name in LAYERS}

    def compose(self) -> Layers:
        for cell, letter in self.letters.items():
            terrain = LEGEND[letter]
            self._ground(cell, terrain)
            self._cover(cell, terrain)
            self._details(cell, terrain)
        return {name: tiles for name, tiles in self.layers.items() if tiles}

    def _around(self, cell: Cell) -> list[Cell | None]:
        x, y = self.grid.centre(*cell)
        return [self.cell_at.get((x + dx, y + dy)) for dx, dy in self.grid.ring]

    def _mask(self, cell: Cell, terrains: Collection[str], off_board: bool = False) -> int:
        around = self._around(cell)
        matches = [
            off_board if other is None else LEGEND[self.letters[other]] in terrains for other in around
        ]
        return sum(match << bit for bit, match in enumerate(matches))

    def _vary(self, layer: str, cell: Cell, style: str, name: str, mask: int = 0, count: int = 0) -> None:
        """Place the variant that the fewest neighbours have."""
        near = [self.layers[layer].get(other) for other in self._around(cell) if other]
        tiles = [Tile(style, name, variant, mask) for variant in range(count or VARIANTS.get(name, 3))]
        self.layers[layer][cell] = min(tiles, key=lambda tile: near.count(tile) + self.rng.random())

    def _ground(self, cell: Cell, terrain: str) -> None:
        edges = self.layers[EDGES]
        if terrain in WET:
            self._vary(GROUND, cell, "solid", "water")
            if (mask := self._mask(cell, WET, off_board=True)) != self.grid.whole:
                edges[cell] = Tile("decor", "bank", 0, mask)
            if terrain == "ford":
                self.layers[LIGHT][cell] = Tile("decor", "shallows")
            elif (depth := self._mask(cell, WET).bit_count()) >= 4:
                self.layers[LIGHT][cell] = Tile("decor", "deep", int(depth >= 6))
        elif terrain in BEDS:
            if terrain == "crops":
                variant = CROPS.index(self.letters[cell]) + len(CROPS) * (sum(cell) % 2)
                self.layers[GROUND][cell] = Tile("solid", terrain, variant)
            else:
                self._vary(GROUND, cell, "solid", terrain)
            if (mask := self._mask(cell, BEDS) & 15) != 15:
                edges[cell] = Tile("decor", "edging", 0, mask)
        elif terrain == "path" and not self.grid.stagger:
            self._vary(GROUND, cell, "solid", terrain)
            if (mask := self._mask(cell, TRODDEN, off_board=True)) != self.grid.whole:
                edges[cell] = Tile("decor", "verge", sum(cell) % 2, mask)
        else:
            self._vary(GROUND, cell, "solid", "grass")
            self._light(cell)

    def _light(self, cell: Cell) -> None:
        """Broad drifts of sun and shade, which no repeating tile could carry."""
        if None in self._around(cell):
            return  # A glaze here would spill off the board.
        if not self.grid.stagger and self._mask(cell, WET + TRODDEN):
            return  # It would show up the straight edge of the plain turf on banks and verges.
        x, y = self.grid.centre(*cell)
        drift = math.sin(x / 210 + 1.7 * math.sin(y / 260)) + math.sin(y / 170 + 1.3 * math.cos(x / 310))
        beside_rim = any(other and None in self._around(other) for other in self._around(cell))
        level = max(-2, min(4, round(drift * 1.4 + 1.2)))
        if level:
            strength = min(abs(level), 2 if beside_rim or not self.grid.stagger else 4) - 1
            self.layers[LIGHT][cell] = Tile("decor", "sun" if level > 0 else "shade", strength)

    def _track(self, cell: Cell) -> int:
        """The sides that a track leaves by; one that ends on the rim runs on off the board."""
        mask, around = self._mask(cell, TRODDEN), self._around(cell)
        if mask.bit_count() == 1:
            for turn in (3, 2, 4):
                if around[side := (mask.bit_length() - 1 + turn) % 6] is None:
                    return mask | 1 << side
        return mask

    def _cover(self, cell: Cell, terrain: str) -> None:
        if terrain == "path":
            if self.grid.stagger:
                mask = self._track(cell)
                self._vary(
                    PATHS, cell, "run", terrain, mask, count=3 if mask % 9 == 0 else 1
                )  # 3 if straight.
        elif terrain in ("wall", "hedge") and not self.grid.stagger:
            mask = self._mask(cell, (terrain,)) & 15
            self._vary(COVER, cell, "run", terrain, mask, count=7 if mask in (5, 10) else 1)
        elif terrain in ("bridge", "ford"):
            side = self._mask(cell, ("path",)).bit_length() - 1
            self.layers[COVER][cell] = Tile("cover", terrain, side % (len(self.grid.sides) // 2))
        elif terrain not in ("grass", "water", *BEDS):
            self._vary(COVER, cell, "cover", terrain)
            if terrain in FLOORS:
                rim = self._mask(cell, (), off_board=True)
                # Marsh and sand lie over the bank, to meet the water without a strip of turf.
                layer = DETAILS if terrain in ("marsh", "sand") else UNDERGROWTH
                self._vary(layer, cell, "decor", f"under {terrain}", rim, count=1 if rim else 3)

    def _ruts(self, cell: Cell) -> None:
        """One wheel's track in each half of a straight path two cells wide."""
        lanes = {0b1110: 2, 0b1011: 0, 0b0111: 3, 0b1101: 1}
        if (lane := lanes.get(self._mask(cell, TRODDEN, off_board=True) & 15)) is not None:
            self.layers[DETAILS][cell] = Tile("decor", "ruts", lane + 4 * (sum(cell) % 2))

    def _details(self, cell: Cell, terrain: str) -> None:
        details, roll = self.layers[DETAILS], self.rng.random()
        if terrain == "water" and roll < 0.45 and self._mask(cell, WET).bit_count() >= 3:
            self._vary(DETAILS, cell, "decor", "lilies")
        elif terrain == "path" and not self.grid.stagger:
            self._ruts(cell)
        elif terrain != "grass":
            return
        elif self._mask(cell, ("wall",)) & 1 and cell[1] == 1:
            self._vary(DETAILS, cell, "decor", "border")
        elif self._mask(cell, ("woods", "brambles")) and roll < 0.5 and not self._mask(cell, BEDS):
            details[cell] = Tile("decor", "posy", self.rng.choice((3, 4, 7)))
        elif roll < (0.5 if self._mask(cell, ("rock", "scree")) else 0.04):
            self._vary(DETAILS, cell, "decor", "pebbles")
        elif roll > 0.86:
            details[cell] = Tile("decor", "posy", self.rng.choice((0, 1, 2, 5, 6)))
        elif roll > 0.62:
            self._vary(DETAILS, cell, "decor", "tussocks")
