"""Reads objects, and merges their templates into them."""

from dataclasses import dataclass
from typing import cast

from game.content.tiled import adapter
from game.content.tiled.element import MapElement
from game.content.tiled.map_files import MapFiles
from game.content.tiled.model.objects import MapObject, ObjectShape, Text
from game.content.tiled.model.tiles import TILE_BITS, Tilesets
from game.content.tiled.model.values import Properties
from game.content.tiled.properties import PropertyReader
from game.content.tiled.tilesets import TilesetReader
from game.geometry.plane import Point

_LINES = ("polygon", "polyline")
_SHAPES = ("ellipse", "capsule", "point", *_LINES, "text")
_ACROSS = {"left": 0, "center": 0.5, "right": 1, "justify": 0}
_DOWN = {"top": 0, "center": 0.5, "bottom": 1}


@dataclass(frozen=True)
class _Template:
    element: MapElement
    properties: Properties
    file: MapElement


class ObjectReader:
    def __init__(self, map_files: MapFiles, properties: PropertyReader) -> None:
        self.map_files, self.properties = map_files, properties
        self.tileset_reader = TilesetReader(map_files, properties, self.read)
        self._templates: dict[str, _Template] = {}
        self._template_tilesets: dict[str, Tilesets] = {}

    def read(
        self, element: MapElement, tilesets: Tilesets | None = None, offset: Point = (0, 0)
    ) -> MapObject:
        """One object. Pass no tilesets for a tile's collision shape, which cannot be a tile itself."""
        properties = self.properties.own(element)
        if element.get("template"):
            template = self._template(element)
            if tilesets is not None and not element.get("gid"):
                tilesets = self._tilesets_of(template)
            element, properties = (
                _merged(template.element, element),
                Properties(template.properties, properties),
            )
        own, outline = adapter.object_header(element), element.first(*_SHAPES)
        size, shape, tile = own.size, outline.tag if outline else "rectangle", None
        position = own.position[0] + offset[0], own.position[1] + offset[1]
        if own.gid & TILE_BITS and tilesets is not None:
            shape, tile = "tile", self.tileset_reader.tile(tilesets, own.gid, element.place, lambda: position)
            size = size[0] or tile.size[0], size[1] or tile.size[1]
            properties = Properties(tile.own_properties, properties)
        if element.class_name:
            properties = self.properties.over_defaults(properties, element.class_name, "object")
        elif tile:
            properties = self.properties.over_defaults(properties, tile.class_name, "tile")
        points = count_points(element) + sum(len(one.vertices) or 4 for one in (tile.shapes if tile else ()))
        self.map_files.spend(points, "points in its shapes", element.place)
        self.map_files.spend(len(properties), "properties on its objects", element.place)
        return MapObject(
            id=own.id,
            name=element.get("name"),
            class_name=element.class_name or (tile.class_name if tile else ""),
            properties=properties,
            place=element.place,
            shape=cast(ObjectShape, shape),
            position=position,
            size=size,
            rotation=own.rotation,
            visible=own.visible,
            opacity=min(max(element.number("opacity", 1), 0), 1),
            vertices=_vertices(element),
            tile=tile,
            flags=own.gid & ~TILE_BITS if tile else 0,
            text=self._text(outline) if outline and shape == "text" else None,
        )

    def _template(self, instance: MapElement) -> _Template:
        path = self.map_files.find(instance, "template", "template")
        name = self.map_files.names[path]
        if name not in self._templates:
            file = self.map_files.document(path, "template")
            element = file.first("object")
            if element is None:
                raise file.error("the template holds no object")
            # Read once here, so that a fault is reported in the template and not in the map.
            adapter.object_header(element)
            self.map_files.check_limit(count_points(element), "points in its shapes", element.place)
            _vertices(element)
            self._templates[name] = _Template(element, self.properties.own(element), file)
        return self._templates[name]

    def _tilesets_of(self, template: _Template) -> Tilesets:
        name = self.map_files.names[template.file.place.path]
        if name not in self._template_tilesets:
            self._template_tilesets[name] = self.tileset_reader.read_all(template.file)
        return self._template_tilesets[name]

    def _text(self, element: MapElement) -> Text:
        if (family := element.get("fontfamily")).lower() not in ("", "sans-serif", "sans serif", "noto sans"):
            self.map_files.warn(
                element.place, f"the font {family[:60]!r} is not used: text is drawn in Noto Sans"
            )
        across = element.choice("halign", _ACROSS)
        if across == "justify":
            self.map_files.warn(element.place, "justified text is drawn aligned to the left")
        return Text(
            words=element.text,
            size=max(element.whole("pixelsize", 16), 1),
            colour=self.map_files.colour(element, "color") or (0, 0, 0, 255),
            align=(_ACROSS[across], _DOWN[element.choice("valign", _DOWN)]),
            **{style: element.flag(style) for style in ("wrap", "bold", "italic", "underline", "strikeout")},
        )


def count_points(item: MapElement) -> int:
    """The number of points in an object's polygon or polyline, found without parsing them."""
    line = item.first(*_LINES)
    return line.get("points").count(",") if line else 0


def _vertices(item: MapElement) -> tuple[Point, ...]:
    line = item.first(*_LINES)
    return adapter.vertices(line) if line else ()


def _merged(template: MapElement, instance: MapElement) -> MapElement:
    """The template's object with the instance's changes; an instance stores only what was changed."""
    changed = {name: value for name, value in instance.attributes.items() if value}
    attributes = {**template.attributes, "id": "", "x": "", "y": "", **changed}
    attributes["class"] = instance.class_name or template.class_name
    return MapElement("object", instance.place, attributes, instance.all(*_SHAPES) or template.all(*_SHAPES))
