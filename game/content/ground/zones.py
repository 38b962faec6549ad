"""Deployment zones that are drawn in Tiled, as closed shapes of the class `deployment`."""

from game.content.tiled import TileMap
from game.core.ground import MapZones
from game.core.problems import Problem
from game.core.schema import keyword


def read_zones(tile_map: TileMap, problems: list[Problem]) -> MapZones:
    """The side and the outline of each zone. A shape that cannot be one is left out, with a warning."""
    found = []
    for _, item in tile_map.objects():
        if keyword(item.class_name) != "deployment":
            continue
        side = str(item.properties.get("side") or "").strip()
        if side and item.closed and len(set(item.points)) > 2:
            found.append((side, item.points))
        else:
            need = "to be a closed shape" if side else "the property 'side'"
            text = f"this 'deployment' object is left out, because it needs {need}"
            problems.append(Problem(item.place, text, "warning", item.centre))
    return tuple(found)
