"""Writes Tiled's XML formats. Classes go in `type`, which every version of Tiled reads."""

import xml.etree.ElementTree as ET
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from .paint.fields import Point

Value = str | float
_PROPERTY_TYPES = {bool: "bool", int: "int", float: "float"}


def new_tileset(name: str, tile_size: tuple[int, int], count: int, columns: int) -> ET.Element:
    """A tileset with no tiles yet. One with no columns is a collection of images."""
    width, height = tile_size
    root = ET.Element("tileset", version="1.8")
    update(root, name=name, tilewidth=width, tileheight=height, tilecount=count, columns=columns)
    return root


def new_map(size: tuple[int, int], tile_size: tuple[int, int], stagger_axis: str = "") -> ET.Element:
    """An empty map of so many columns and rows. With a stagger axis, it is of hexes."""
    orientation = "hexagonal" if stagger_axis else "orthogonal"
    root = ET.Element("map", version="1.8", orientation=orientation, renderorder="right-down")
    update(root, width=size[0], height=size[1], tilewidth=tile_size[0], tileheight=tile_size[1], infinite=0)
    if stagger_axis:
        update(root, hexsidelength=max(tile_size) // 2, staggeraxis=stagger_axis, staggerindex="odd")
    update(root, nextlayerid=1, nextobjectid=1)
    return root


def add_tile_layer(root: ET.Element, name: str, gids: Iterable[Iterable[int]]) -> ET.Element:
    """Adds a layer to a map, from its rows of gids."""
    size = {side: root.attrib[side] for side in ("width", "height")}
    layer = add(root, "layer", id=_next_id(root, "nextlayerid"), name=name, **size)
    rows = ",\n".join(",".join(map(str, row)) for row in gids)
    add(layer, "data", encoding="csv").text = f"\n{rows}\n"
    return layer


def add_object_layer(root: ET.Element, name: str, **attributes: Value) -> ET.Element:
    return add(root, "objectgroup", id=_next_id(root, "nextlayerid"), name=name, **attributes)


def add_object(root: ET.Element, layer: ET.Element, **attributes: Value) -> ET.Element:
    """Adds an object, with the map's next id, to one of its layers."""
    return add(layer, "object", id=_next_id(root, "nextobjectid"), **attributes)


def add_outline(item: ET.Element, shape: str, points: Sequence[Point]) -> None:
    """Makes an object a `polygon` or a `polyline`. The points are relative to its position."""
    add(item, shape, points=" ".join(f"{_text(x)},{_text(y)}" for x, y in points))


def add_properties(element: ET.Element, values: Mapping[str, Value]) -> None:
    """Adds custom properties, each with the Tiled type that matches its value's."""
    if values:
        properties = add(element, "properties")
        for name, value in values.items():
            typed = {} if isinstance(value, str) else {"type": _PROPERTY_TYPES[type(value)]}
            add(properties, "property", name=name, **typed, value=value)


def add(parent: ET.Element, tag: str, /, **attributes: Value) -> ET.Element:
    child = ET.SubElement(parent, tag)
    update(child, **attributes)
    return child


def update(element: ET.Element, /, **attributes: Value) -> None:
    element.attrib.update({name: _text(value) for name, value in attributes.items()})


def save(root: ET.Element, path: Path) -> None:
    ET.indent(root, " ")
    text = ET.tostring(root, encoding="unicode")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8", newline="\n")


def _next_id(root: ET.Element, counter: str) -> int:
    number = int(root.attrib[counter])
    root.set(counter, str(number + 1))
    return number


def _text(value: Value) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    return value if isinstance(value, str) else f"{round(value, 2) + 0:g}"
