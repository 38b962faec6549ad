"""Units and objectives that are placed in Tiled, as objects of the class `unit` or `objective`."""

from dataclasses import replace

from game.content.ground import is_table, read_ground
from game.content.tiled import MapObject, ObjectLayer, TileMap
from game.content.yaml_tree import YamlNode
from game.core.problems import Problem
from game.core.schema import keyword
from game.geometry.plane import Point


def with_map_units(root: YamlNode, tile_map: TileMap, problems: list[Problem]) -> YamlNode:
    """The scenario with the map's units if it has no `units` of its own, and likewise its objectives."""
    units, objectives = (
        _objects(tile_map, kind) if root.get(f"{kind}s").value is None else []
        for kind in ("unit", "objective")
    )
    for item in units:
        # Other games' maps have objects of this class too, and must still open.
        if not _has_type_and_side(item):
            text = "this 'unit' object is left out, because it needs the properties 'type' and 'side'"
            problems.append(Problem(item.place, text, "warning", item.centre))
    units = list(filter(_has_type_and_side, units))
    if not (units or objectives):
        return root
    locate = read_ground(tile_map, {}, found=[]).locate if is_table(tile_map) else tile_map.layout.cell_at
    found = {
        "units": [_unit(item, locate(item.centre)) for item in units],
        "objectives": [_at(item, locate(item.centre)) for item in objectives],
    }
    placed = {field: YamlNode(nodes, tile_map.place) for field, nodes in found.items() if nodes}
    return root.without(*placed).with_entries(**placed)


def has_objectives(tile_map: TileMap) -> bool:
    return bool(_objects(tile_map, "objective"))


def marker_layers(tile_map: TileMap) -> set[int]:
    """The ids of the layers that hold only the shapes of units and objectives, which tokens stand for."""
    placed = {*filter(_has_type_and_side, _objects(tile_map, "unit")), *_objects(tile_map, "objective")}
    holding = {(layer.id, item in placed and item.tile is None) for layer, item in tile_map.objects()}
    return {layer for layer, _ in holding if (layer, False) not in holding}


def without_units(layer: ObjectLayer) -> ObjectLayer:
    """The layer less the objects that place units. Drawn as art, one would show where a hidden unit is."""
    kept = tuple(
        it for it in layer.objects if not (keyword(it.class_name) == "unit" and _has_type_and_side(it))
    )
    return layer if len(kept) == len(layer.objects) else replace(layer, objects=kept)


def _objects(tile_map: TileMap, kind: str) -> list[MapObject]:
    return [item for _, item in tile_map.objects() if keyword(item.class_name) == kind]


def _has_type_and_side(item: MapObject) -> bool:
    return bool(item.properties.get("type") and item.properties.get("side"))


def _unit(item: MapObject, at: Point) -> YamlNode:
    """A unit's fields: the object's name is its id, and the object's properties are the rest."""
    name = item.name.strip()
    fields = YamlNode.of(
        {"id": "-".join(name.split()) or f"unit{item.id}", "name": name if " " in name else ""}, item.place
    )
    # Tiled gives a class's unset members as empty text.
    given = {field: value for field, value in item.properties.items() if value != ""}
    own = {
        field: YamlNode.of(value, item.properties.places.get(field, item.place))
        for field, value in given.items()
    }
    return fields.with_value(fields.entries | own | {"at": _at(item, at)})


def _at(item: MapObject, at: Point) -> YamlNode:
    return YamlNode.of([round(value, 2) for value in at], item.place)
