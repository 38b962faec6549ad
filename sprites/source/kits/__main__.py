"""Writes the kits' tilesets and maps again."""

from collections.abc import Sequence
from pathlib import Path

from game.core.bundled import CONFIG
from game.geometry.plane import Point

from .. import tmx
from ..paint.fields import seeded
from ..tables.export import FIRST_SCENERY_GID
from ..tables.ground import TILE, VARIANTS
from ..tables.table import PIXELS_PER_CM
from . import plans
from .boards import Marker, add_markers, add_shape, tileset_source, write_board
from .tilesets import TABLE_TILESET, write_plain_tileset, write_table_tileset

_COLUMNS, _ROWS = 10, 7


def _pixels(points: Sequence[Point]) -> list[Point]:
    return [(x * PIXELS_PER_CM, y * PIXELS_PER_CM) for x, y in points]


def _write_table(path: Path) -> None:
    root = tmx.new_map((_COLUMNS, _ROWS), (TILE, TILE))
    tmx.update(root, backgroundcolor="#657f3d")
    tmx.add_properties(root, {"scenery": True, "width_cm": _COLUMNS * TILE / PIXELS_PER_CM})
    tmx.add(root, "tileset", firstgid=1, source=tileset_source(path, "table_ground"))
    tmx.add(root, "tileset", firstgid=FIRST_SCENERY_GID, source=tileset_source(path, TABLE_TILESET))
    ground = tmx.add_tile_layer(root, "Ground", seeded("kit").integers(1, 1 + VARIANTS, (_ROWS, _COLUMNS)))
    ground.set("locked", "1")  # A tree or a house belongs in an object layer, where it has rules.
    layer = tmx.add_object_layer(root, "Scenery")
    for shape, shapes in (("polygon", plans.TABLE_AREAS), ("polyline", plans.TABLE_LINES)):
        for kind, name, points in shapes:
            tmx.update(add_shape(root, layer, _pixels(points), shape), name=name, type=kind)
    units = [
        Marker("unit", name, _pixels([at]), {"side": side, "type": kind})
        for name, side, kind, at in plans.TABLE_UNITS
    ]
    add_markers(root, [*units, Marker("objective", "The green", _pixels([(40, 28)]))])
    tmx.save(root, path)


def main() -> None:
    for kit, plan in (("hex", plans.HEX), ("pointy", plans.POINTY), ("square", plans.SQUARE)):
        write_plain_tileset(plan.shape)
        write_board(CONFIG / "kits" / kit / "map.tmx", plan, classes=True)
    write_table_tileset()
    _write_table(CONFIG / "kits" / "table" / "map.tmx")


if __name__ == "__main__":
    main()
