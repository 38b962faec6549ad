"""Objects, with their templates merged in."""

from typing import NamedTuple, cast

from game.content.tiled.element import MapElement, as_number
from game.content.tiled.map_files import MapFiles
from game.content.tiled.model import TILE_BITS, MapObject, ObjectShape, Properties, Text, Tilesets
from game.content.tiled.properties import read_properties
from game.content.tiled.tilesets import TilesetReader
from game.core import limits
from game.geometry.plane import Point

_SHAPES = ("ellipse", "capsule", "point", "polygon", "polyline", "text")
_ACROSS = {"left": 0, "center": 0.5, "right": 1, "justify": 0}
_DOWN = {"top": 0, "center": 0.5, "bottom": 1}


class _Template(NamedTuple):
    node: MapElement
    properties: Properties
    file: MapElement


class _Attributes(NamedTuple):
    id: int
    gid: int
    at: Point
    size: Point
    rotation: float
    visible: bool
    vertices: tuple[Point, ...]


class ObjectReader:
    def __init__(self, map_files: MapFiles) -> None:
        self.map_files = map_files
        self.tileset_reader = TilesetReader(map_files, self.read)
        self._templates: dict[str, _Template] = {}
        self._template_tilesets: dict[str, Tilesets] = {}

    def read(self, node: MapElement, tilesets: Tilesets | None = None, offset: Point = (0, 0)) -> MapObject:
        """Without tilesets it is a tile's collision shape, and cannot be a tile itself."""
        properties = read_properties(node)
        if node.get("template"):
            template = self._template(node)
            if tilesets is not None and not node.get("gid"):
                tilesets = self._tilesets_of(template)
            node, properties = _merged(template.node, node), Properties(template.properties, properties)
        own, outline = _attributes(node), node.first(*_SHAPES)
        size, shape, tile = own.size, outline.tag if outline else "rectangle", None
        position = own.at[0] + offset[0], own.at[1] + offset[1]
        if own.gid & TILE_BITS and tilesets is not None:
            shape, tile = "tile", self.tileset_reader.tile(tilesets, own.gid, node.place, lambda: position)
            size = size[0] or tile.size[0], size[1] or tile.size[1]
            properties = Properties(tile.properties, properties)
        points = len(own.vertices) + sum(len(one.vertices) or 4 for one in (tile.shapes if tile else ()))
        self.map_files.spend(points, "points in its shapes", node.place)
        self.map_files.spend(len(properties), "properties on its objects", node.place)
        return MapObject(
            id=own.id,
            name=node.get("name"),
            class_name=node.class_name or (tile.class_name if tile else ""),
            properties=properties,
            place=node.place,
            shape=cast(ObjectShape, shape),
            position=position,
            size=size,
            rotation=own.rotation,
            visible=own.visible,
            opacity=min(max(node.number("opacity", 1), 0), 1),
            vertices=own.vertices,
            tile=tile,
            flags=own.gid & ~TILE_BITS if tile else 0,
            text=self._text(outline) if outline and shape == "text" else None,
        )

    def _template(self, instance: MapElement) -> _Template:
        path = self.map_files.find(instance, "template", "template")
        name = self.map_files.names[path]
        if name not in self._templates:
            file = self.map_files.document(path, "template")
            node = file.first("object")
            if node is None:
                raise file.error("the template holds no object")
            _attributes(node)  # So that a fault in it is reported at its own place.
            self._templates[name] = _Template(node, read_properties(node), file)
        return self._templates[name]

    def _tilesets_of(self, template: _Template) -> Tilesets:
        name = self.map_files.names[template.file.place.path]
        if name not in self._template_tilesets:
            self._template_tilesets[name] = self.tileset_reader.read_all(template.file)
        return self._template_tilesets[name]

    def _text(self, node: MapElement) -> Text:
        if (family := node.get("fontfamily")).lower() not in ("", "sans-serif", "sans serif", "noto sans"):
            self.map_files.warn(
                node.place, f"the font {family[:60]!r} is not used: text is drawn in Noto Sans"
            )
        across = node.choice("halign", _ACROSS)
        if across == "justify":
            self.map_files.warn(node.place, "justified text is drawn aligned to the left")
        return Text(
            words=node.text,
            size=max(node.whole("pixelsize", 16), 1),
            colour=self.map_files.colour(node, "color") or (0, 0, 0, 255),
            align=(_ACROSS[across], _DOWN[node.choice("valign", _DOWN)]),
            **{style: node.flag(style) for style in ("wrap", "bold", "italic", "underline", "strikeout")},
        )


def _attributes(node: MapElement) -> _Attributes:
    line = node.first("polygon", "polyline")
    return _Attributes(
        node.whole("id", 0, 0, 2**31 - 1),
        node.whole("gid", 0, -(2**31), 2**32 - 1) % 2**32,
        (node.number("x"), node.number("y")),
        (node.number("width"), node.number("height")),
        node.number("rotation"),
        node.flag("visible", True),
        tuple(_vertex(line, pair) for pair in line.get("points").split() or ["0,0"]) if line else (),
    )


def _vertex(line: MapElement, pair: str) -> Point:
    match [as_number(part) for part in pair.split(",")]:
        case [float(x), float(y)] if max(abs(x), abs(y)) <= limits.MAP_DISTANCE:
            return x, y
    raise line.error(f"the {line.tag}'s points must be pairs such as 10,20, not {pair[:40]!r}")


def _merged(template: MapElement, instance: MapElement) -> MapElement:
    """An instance holds only what was changed."""
    changed = {name: value for name, value in instance.attributes.items() if value}
    attributes = {**template.attributes, "id": "", "x": "", "y": "", **changed}
    attributes["class"] = instance.class_name or template.class_name
    return MapElement("object", instance.place, attributes, instance.all(*_SHAPES) or template.all(*_SHAPES))
