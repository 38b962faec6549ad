"""Redraws the table tilesets and both tables, overwriting any edits made to them in Tiled."""

from pathlib import Path

from ..paint.fields import seeded
from . import export
from .bocage import bocage
from .catalogue import scenery
from .farm import farm
from .ground import ground_sheet

ROOT = Path(__file__).resolve().parents[3]


def main() -> None:
    """Write the pictures, then the tilesets and maps that refer to them."""
    tilesets, maps = ROOT / "sprites" / "tilesets", ROOT / "maps"
    (tilesets / "table").mkdir(parents=True, exist_ok=True)
    maps.mkdir(exist_ok=True)
    ground_sheet().save(tilesets / "table_ground.png", optimize=True)
    export.write_ground(tilesets / "table_ground.tsx")

    tables = [bocage(), farm()]
    pieces = [*scenery(), *(piece for table in tables for piece in table.fields)]
    sizes = {}
    for piece in pieces:
        image = piece.draw(seeded(piece.name))
        image.save(tilesets / "table" / f"{piece.name}.png", optimize=True)
        sizes[piece.name] = image.size
    export.write_scenery(tilesets / "table_scenery.tsx", pieces, sizes)
    for table in tables:
        export.write_map(maps / f"{table.name}.tmx", table, sizes)


if __name__ == "__main__":
    main()
