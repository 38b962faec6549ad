"""Every kind of tile, and the painters that make it."""

from random import Random
from typing import NamedTuple

from ..paint.canvas import Canvas
from ..paint.colour import rgb
from ..paint.fields import fade
from . import edges, garden, ground, plants, stones
from .grid import SIZE, Grid, TileJob
from .ground import Painter, glaze, litter, plain

# The colour of the floor under each kind of cover, and how fully it hides the turf.
FLOORS = {
    "meadow": ("#a4c064", 0.4),
    "sand": ("#d4c08c", 1.0),
    "mud": ("#706040", 1.0),
    "tall_grass": ("#809044", 0.85),
    "heather": ("#747058", 0.75),
    "woods": ("#3c6038", 0.8),
    "scree": ("#949080", 0.92),
    "brambles": ("#4c5434", 0.8),
    "marsh": ("#4c7450", 0.95),
    "rock": ("#74746c", 0.8),
    "hedge": ("#284830", 0.8),
}

# Terrain that can be laid over other ground, with the painters of what stands on its floor.
COVER: dict[str, tuple[Painter, ...]] = {
    "meadow": (plants.meadow,),
    "sand": (ground.sand,),
    "bridge": (garden.bridge,),
    "burrow": (stones.burrow,),
    "tall_grass": (plants.tall_grass,),
    "heather": (plants.heather,),
    "woods": (plants.woods,),
    "scree": (stones.scree,),
    "ford": (ground.stepping_stones,),
    "brambles": (plants.brambles,),
    "mud": (ground.mud,),
    "marsh": (ground.bog, plants.reeds),
    "rock": (stones.rock,),
    "hedge": (plants.hedge,),
}


def _floored(terrain: str) -> tuple[Painter, ...]:
    return plain(FLOORS[terrain][0]), *COVER[terrain]


# Tiles that fill their cell and need nothing under them, in the order of the sheet.
SOLID: dict[str, tuple[Painter, ...]] = {
    "grass": (ground.grass,),
    "meadow": _floored("meadow"),
    "path": (ground.path,),
    "sand": _floored("sand"),
    "soil": (ground.soil,),
    "bridge": (ground.water, garden.bridge),
    "burrow": (ground.grass, stones.burrow),
    "tall_grass": _floored("tall_grass"),
    "crops": (ground.soil, garden.crops),
    "heather": _floored("heather"),
    "woods": _floored("woods"),
    "scree": _floored("scree"),
    "ford": (ground.water, ground.shallows, ground.stepping_stones),
    "brambles": _floored("brambles"),
    "mud": _floored("mud"),
    "marsh": _floored("marsh"),
    "water": (ground.water,),
    "rock": _floored("rock"),
    "hedge": _floored("hedge"),
    "wall": (garden.masonry,),
}
SOLID_VARIANTS = 3

RUNS: dict[str, Painter] = {"path": edges.track, "wall": garden.wall_run, "hedge": garden.hedge_run}

DECOR: dict[str, Painter] = {
    "sun": glaze(ground.SUN, 0.055),
    "shade": glaze(ground.SHADE, 0.055),
    "deep": glaze(rgb("#20508c"), 0.2),
    "bank": edges.bank,
    "verge": edges.verge,
    "shallows": ground.shallows,
    "ruts": edges.ruts,
    "border": garden.border,
    "tussocks": plants.tussocks,
    "edging": garden.edging,
    "posy": plants.posy,
    "pebbles": stones.pebbles,
    "lilies": plants.lilies,
    **{f"under {terrain}": litter(*floor) for terrain, floor in FLOORS.items()},
    "under marsh": litter(*FLOORS["marsh"], spill=25),  # Short of the waterline, which must stay clear.
}


class Tile(NamedTuple):
    style: str  # solid, cover, run or decor
    name: str
    variant: int = 0
    mask: int = 0

    @property
    def terrain(self) -> str | None:
        return None if self.style == "decor" else self.name


def spares(grid: Grid) -> set[Tile]:
    """Pieces that someone editing a map will want, whether or not the bundled map uses them."""
    tiles = {Tile("cover", name) for name in COVER}
    tiles |= {
        Tile("cover", name, axis) for name in ("bridge", "ford") for axis in range(len(grid.sides) // 2)
    }
    if not grid.stagger:
        tiles |= {Tile("run", name, 0, mask) for name in ("wall", "hedge") for mask in range(16)}
        return tiles | {Tile("decor", "edging", 0, mask) for mask in range(15)}
    tiles |= {Tile("run", "path", 0, mask) for mask in range(1, 64) if mask.bit_count() <= 2}
    arcs = [((1 << length) - 1) << start for length in range(6) for start in range(6)]
    return tiles | {Tile("decor", "bank", 0, (arc | arc >> 6) & 63) for arc in arcs}


def paint(grid: Grid, tile: Tile) -> Canvas:
    # Each tile has its own seed, so adding one does not change the rest.
    rng = Random(f"{grid.name} {tile.style} {tile.name} {tile.variant} {tile.mask}")
    job, canvas = TileJob(grid, rng, tile.variant, tile.mask, loose=tile.style != "solid"), Canvas(SIZE, SIZE)
    if tile.style in ("solid", "cover"):
        for painter in (COVER if job.loose else SOLID)[tile.name]:
            painter(canvas, job)
    else:
        (RUNS if tile.style == "run" else DECOR)[tile.name](canvas, job)
    if not job.loose:
        canvas.clip(fade(grid.depth, -2, -0.8))  # The overlap leaves no gap at any zoom.
    return canvas
