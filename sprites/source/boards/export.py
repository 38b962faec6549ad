"""Writes a board's tileset and map."""

from collections.abc import Sequence
from pathlib import Path

from .. import tmx
from ..paint.sheet import COLUMNS
from .catalogue import Tile
from .compose import Layers
from .grid import SIZE, Grid
from .plans import Plan


def write_tileset(path: Path, grid: Grid, tiles: Sequence[Tile], image_size: tuple[int, int]) -> None:
    width, height = image_size
    root = tmx.new_tileset(grid.name, (SIZE, SIZE), height // SIZE * COLUMNS, COLUMNS)
    # Tiled puts a tile's bottom left on its cell's; this moves it centre to centre.
    tmx.add(root, "tileoffset", x=(grid.width - SIZE) // 2, y=(SIZE - grid.height) // 2)
    tmx.add(root, "image", source=f"{grid.name}.png", width=width, height=height)
    for index, tile in enumerate(tiles):
        if tile.terrain:
            tmx.add_properties(tmx.add(root, "tile", id=index), {"terrain": tile.terrain})
    tmx.save(root, path)


def write_map(path: Path, plan: Plan, layers: Layers, tiles: Sequence[Tile]) -> None:
    grid, width, height = plan.grid, len(plan.rows[0]), len(plan.rows)
    root = tmx.new_map((width, height), (grid.width, grid.height), grid.stagger)
    tmx.add(root, "tileset", firstgid=1, source=f"../sprites/tilesets/{grid.name}.tsx")
    gids = {tile: index + 1 for index, tile in enumerate(tiles)}
    for name, cells in layers.items():
        placed = {cell: gids[tile] for cell, tile in cells.items()}
        tmx.add_tile_layer(root, name, ([placed.get((x, y), 0) for x in range(width)] for y in range(height)))
    tmx.save(root, path)
