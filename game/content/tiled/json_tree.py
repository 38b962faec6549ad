"""Turns Tiled's JSON formats into the elements that the same file would give as XML."""

import re
from pathlib import Path

from game.content.tiled.element import MapElement
from game.content.tiled.json_values import JsonObject, NumberList, parse_values
from game.core.problems import BadFile, Place, unknown

_LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_TYPES = {bool: "bool", int: "int", float: "float", JsonObject: "class", list: "list"}
_GEOMETRY = ("x", "y", "width", "height", "rotation", "offsetx", "offsety")


def parse_json(text: str, path: Path) -> MapElement:
    root = parse_values(text, path)
    if isinstance(root, JsonObject):
        if "layers" in root or root.get("type") == "map":
            return _map(root)
        if "object" in root:
            tilesets = [_tileset(_record(root, "tileset"))] if "tileset" in root else []
            return MapElement("template", root.place, children=[*tilesets, _object(_record(root, "object"))])
        if "tilewidth" in root:
            return _tileset(root)
    raise BadFile.at(Place(path, 1), "this JSON is not a Tiled map, tileset or template")


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    # An escape can spell half of a surrogate pair, which nothing can print.
    return "" if value is None else re.sub("[\ud800-\udfff]", "\ufffd", str(value))


def _element(tag: str, record: JsonObject, *children: MapElement) -> MapElement:
    attributes = {name: _text(value) for name, value in record.items() if name not in _NESTED}
    # JavaScript writes NaN as null. As empty text, it would be read as 0 without a word.
    attributes |= {name: "null" for name in _GEOMETRY if record.get(name, 0) is None}
    return MapElement(tag, record.place, attributes, [*_properties(record), *children])


_NESTED = {
    *("layers", "tilesets", "tiles", "objects", "object", "objectgroup", "properties", "data", "chunks"),
    *("polygon", "polyline", "text", "animation", "wangsets", "terrains", "tileproperties"),
}


def _record(parent: JsonObject, name: str) -> JsonObject:
    if not isinstance(value := parent[name], JsonObject):
        raise BadFile.at(parent.place, f'"{name}" must be an object in braces')
    return value


def _records(parent: JsonObject, name: str) -> list[JsonObject]:
    items = parent.get(name) or []
    if not isinstance(items, list) or not all(isinstance(item, JsonObject) for item in items):
        raise BadFile.at(parent.place, f'"{name}" must be a list of objects')
    return items


def _map(record: JsonObject) -> MapElement:
    return _element("map", record, *map(_tileset, _records(record, "tilesets")), *_layers(record))


def _layers(parent: JsonObject) -> list[MapElement]:
    layers = []
    for record in _records(parent, "layers"):
        kind = _text(record.pop("type", ""))
        if kind not in _LAYER_TAGS:
            raise BadFile.at(record.place, unknown("layer type", kind, _LAYER_TAGS))
        inside = [*_layers(record), *map(_object, _records(record, "objects")), *_image(record)]
        if kind == "tilelayer":
            inside.append(_data(record))
        layers.append(_element(_LAYER_TAGS[kind], record, *inside))
    return layers


def _data(layer: JsonObject) -> MapElement:
    def cells(record: JsonObject) -> str:
        data = record.get("data")
        return (
            ",".join(_text(gid).removesuffix(".0") for gid in data) if isinstance(data, list) else _text(data)
        )

    encoding = {name: _text(layer.get(name)) for name in ("encoding", "compression")}
    chunks = [_element("chunk", chunk) for chunk in _records(layer, "chunks")]
    for element, chunk in zip(chunks, _records(layer, "chunks"), strict=True):
        element.text = cells(chunk)
    return MapElement("data", layer.place, encoding, chunks, cells(layer))


def _image(record: JsonObject) -> list[MapElement]:
    attributes = {"source": _text(record.get("image")), "trans": _text(record.get("transparentcolor"))}
    return [MapElement("image", record.place, attributes)] if attributes["source"] else []


def _tileset(record: JsonObject) -> MapElement:
    offset = [_element("tileoffset", _record(record, "tileoffset"))] if "tileoffset" in record else []
    tiles, sets = map(_tile, _tiles(record)), _terrain_sets(record)
    return _element("tileset", record, *offset, *_image(record), *tiles, *sets)


def _terrain_sets(tileset: JsonObject) -> list[MapElement]:
    sets = [
        _element(
            "wangset",
            record,
            *(_element("wangcolor", colour) for colour in _objects_in(record, "colors")),
            *(_element("wangtile", tile) for tile in _objects_in(record, "wangtiles")),
        )
        for record in _objects_in(tileset, "wangsets")
    ]
    older = [_element("terrain", record) for record in _objects_in(tileset, "terrains")]
    return [
        MapElement("wangsets", tileset.place, {}, sets),
        MapElement("terraintypes", tileset.place, {}, older),
    ]


def _objects_in(parent: JsonObject, name: str) -> list[JsonObject]:
    """The objects in a list that the map can be read without, so that whatever else is there is skipped."""
    items = parent.get(name)
    return [item for item in items if isinstance(item, JsonObject)] if isinstance(items, list) else []


def class_members(custom_class: JsonObject, with_classes: bool) -> MapElement:
    """A class of a Tiled project, as an element whose properties are the class's members."""
    members = [_entry("property", member) for member in _objects_in(custom_class, "members")]
    if not with_classes:
        members = [member for member in members if member.get("type").lower() not in ("class", "list")]
    return MapElement(
        "class", custom_class.place, {}, [MapElement("properties", custom_class.place, {}, members)]
    )


def _tiles(tileset: JsonObject) -> list[JsonObject]:
    if not isinstance(tileset.get("tiles"), JsonObject) and "tileproperties" not in tileset:
        return _records(tileset, "tiles")
    # Before Tiled 1.2, tiles and their properties were two objects keyed by id.
    tiles: dict[str, JsonObject] = {}
    for name in ("tiles", "tileproperties"):
        for key in _record(tileset, name) if name in tileset else ():
            entry = _record(tileset[name], key)
            tile = tiles.setdefault(key, JsonObject(id=key))
            tile.update(entry if name == "tiles" else {"properties": entry})
            tile.place = entry.place
    return list(tiles.values())


def _tile(record: JsonObject) -> MapElement:
    element = _element("tile", record, *_image(record))
    if frames := _records(record, "animation"):
        element.children.append(
            MapElement("animation", record.place, {}, [_element("frame", frame) for frame in frames])
        )
    if record.get("objectgroup"):
        group = _record(record, "objectgroup")
        element.children.append(_element("objectgroup", group, *map(_object, _records(group, "objects"))))
    return element


def _object(record: JsonObject) -> MapElement:
    element = _element("object", record)
    element.children += [
        MapElement(tag, record.place) for tag in ("ellipse", "capsule", "point") if record.get(tag)
    ]
    for tag in ("polygon", "polyline"):
        if tag in record:
            points = " ".join(f"{point.get('x', 0)},{point.get('y', 0)}" for point in _records(record, tag))
            element.children.append(MapElement(tag, record.place, {"points": points}))
    if "text" in record:
        element.children.append(_element("text", _record(record, "text")))
        element.children[-1].text = _text(record["text"].get("text"))
    return element


def _properties(owner: JsonObject) -> list[MapElement]:
    # Before Tiled 1.2 they were one object, as the members of a class still are.
    if isinstance(members := owner.get("properties"), JsonObject):
        return [_members(members)]
    records = _records(owner, "properties")
    return (
        [MapElement("properties", owner.place, {}, [_entry("property", item) for item in records])]
        if records
        else []
    )


def _members(record: JsonObject) -> MapElement:
    members = [_value("property", record.place, value, name) for name, value in record.items()]
    return MapElement("properties", record.place, {}, members)


def _entry(tag: str, record: JsonObject) -> MapElement:
    name, kind = _text(record.get("name")), _text(record.get("type"))
    element = _value(tag, record.place, record.get("value"), name, kind)
    # Maps spell this key in lower case, and projects do not.
    element.attributes["propertytype"] = _text(record.get("propertytype") or record.get("propertyType"))
    return element


def _value(tag: str, place: Place, value: object, name: str = "", kind: str = "") -> MapElement:
    if isinstance(value, NumberList):
        items = [MapElement("item", place, {"type": "int", "value": item}) for item in value.split(",")]
        return MapElement(tag, place, {"name": _text(name), "type": "list"}, items)
    element = MapElement(tag, place, {"name": _text(name), "type": kind or _TYPES.get(type(value), "string")})
    if isinstance(value, JsonObject):
        element.children.append(_members(value))
    elif isinstance(value, list):
        for item in value:
            typed = isinstance(item, JsonObject) and "value" in item
            element.children.append(_entry("item", item) if typed else _value("item", place, item))
    else:
        element.attributes["value"] = _text(value)
    return element
