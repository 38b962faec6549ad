"""Redraw every tileset and map, or only the maps named. Edits made to them in Tiled are overwritten."""

import sys
from pathlib import Path

from ..paint.sheet import save_sheet
from .catalogue import SOLID, SOLID_VARIANTS, Tile, paint, spares
from .compose import Composer
from .export import write_map, write_tileset
from .plans import PLANS, Plan

ROOT = Path(__file__).resolve().parents[3]
STYLES = ("solid", "cover", "run", "decor")


def build(plan: Plan) -> None:
    layers = Composer(plan).compose()
    # The solid tiles come first, so their ids are the same in every tileset whatever the maps use.
    tiles = [Tile("solid", name, variant) for name in SOLID for variant in range(SOLID_VARIANTS)]
    pieces = spares(plan.grid).union(*(cells.values() for cells in layers.values())).difference(tiles)
    tiles += sorted(pieces, key=lambda tile: (STYLES.index(tile.style), tile))
    stem = ROOT / "sprites" / "tilesets" / plan.grid.name
    size = save_sheet(stem.with_suffix(".png"), [paint(plan.grid, tile).pixels() for tile in tiles])
    write_tileset(stem.with_suffix(".tsx"), plan.grid, tiles, size)
    write_map(ROOT / "maps" / f"{plan.name}.tmx", plan, layers, tiles)
    print(f"{plan.name}: {len(tiles)} tiles")


def main(names: list[str]) -> None:
    known = {plan.name: plan for plan in PLANS}
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"No map is called {unknown[0]}; choose from {', '.join(known)}.")
    for name in names or list(known):
        build(known[name])


if __name__ == "__main__":
    main(sys.argv[1:])
