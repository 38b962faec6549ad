"""The files of a map as a guest may have them: with no unit in them, and no path on this machine."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from xml.etree import ElementTree

from game.content.map_copy import flat_names
from game.content.scenery import is_kit_tileset
from game.content.tiled import TileMap, project
from game.content.tiled.element import MapElement
from game.content.tiled.map_files import MapFiles, MissingFileError
from game.core.schema import keyword

_XML_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_.-]*")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_COUNTERS = ("nextobjectid", "nextlayerid")
"""They tell how many objects and layers were cut."""
_UNIT_TYPES = ("unit", "unit_type")
"""The entries of a Tiled project that list the types of unit."""


def public_files(tile_map: TileMap) -> tuple[str, Mapping[str, bytes]]:
    """The `entry` and `sources` of the map without its `unit` objects.

    Art that the rest of the map does not show is left out, since it may be a unit's picture. Every document
    is written afresh as XML, so that the bytes do not tell whether anything was cut.
    """
    copier = _Copier(tile_map)
    entry = copier.copy(Path(tile_map.entry), "map")
    projects = (data for name, data in tile_map.sources.items() if name.casefold().endswith(project.SUFFIX))
    for number, data in enumerate(projects):
        types = json.loads(data)["propertyTypes"]
        kept = [one for one in types if isinstance(one, dict) and keyword(one.get("name")) not in _UNIT_TYPES]
        copier.files[f"{number}{project.SUFFIX}"] = json.dumps({"propertyTypes": kept}).encode()
    return entry, copier.files


class _Copier:
    """Copies a document and whatever it refers to, under new names in one flat folder."""

    def __init__(self, tile_map: TileMap) -> None:
        self.files: dict[str, bytes] = {}
        self._map = tile_map
        self._reader = MapFiles(Path(tile_map.entry), tile_map.sources)
        self._new_names: dict[str, str] = {}
        objects = [item for _, item in tile_map.objects()]
        units = {item for item in objects if keyword(item.class_name) == "unit"}
        self._unit_places = {(item.place.line, item.place.column, item.id) for item in units}
        tiles = [tile_map.tile(int(gid)) for layer in tile_map.tile_layers for gid in layer.gids]
        tiles += [item.tile for item in objects if item.tile and item not in units]
        self._shown_tilesets = {tile.tileset for tile in tiles}
        self._shown_tiles = {
            (tile.tileset.name, tile_id)
            for tile in tiles
            for tile_id in (tile.id, *(frame.tile_id for frame in tile.frames))
        }

    def copy(self, path: Path, tag: str) -> str:
        """Returns the copy's name. `tag` is that of the document's root, or `image`."""
        name = self._reader.names[path]
        if name not in self._new_names:
            new_name = self._new_names[name] = f"{len(self._new_names)}-{flat_names([name])[name]}"
            if tag == "image":
                self.files[new_name] = self._map.sources[name]
            else:
                root = self._element(self._reader.document(path, tag))
                self.files[new_name] = ElementTree.tostring(root, encoding="utf-8")
        return self._new_names[name]

    def _element(self, element: MapElement) -> ElementTree.Element:
        attributes = {
            name: _NOT_XML.sub(" ", value)
            for name, value in element.attributes.items()
            if _XML_NAME.fullmatch(name) and name not in _COUNTERS
        }
        attributes.pop("image", None)  # JSON's name for what is now an `image` element.
        if element.tag in ("property", "item") and element.get("type") == "file":
            attributes["value"] = ""
        for attribute, tag in (("source", element.tag), ("template", "template")):
            if tag in ("image", "tileset", "template") and element.get(attribute).strip():
                attributes[attribute] = self._referred_to(element, attribute, tag)
        copy = ElementTree.Element(element.tag, attributes)
        if element.text.strip():
            copy.text = _NOT_XML.sub(" ", element.text)
        copy.extend(self._element(child) for child in element.children if self._is_public(child, element))
        return copy

    def _referred_to(self, element: MapElement, attribute: str, tag: str) -> str:
        try:
            return self.copy(self._reader.find(element, attribute, tag), tag)
        except MissingFileError:
            return ""

    def _is_public(self, element: MapElement, parent: MapElement) -> bool:
        match element.tag, parent.tag:
            case ("editorsettings", _):
                return False
            case ("object", "objectgroup"):
                place = element.place.line, element.place.column, element.whole("id")
                return element.place.path != Path(self._map.entry) or place not in self._unit_places
            case ("objectgroup", "map" | "group"):
                return any(self._is_public(item, element) for item in element.all("object"))
            case ("tileset", "map"):
                tileset = self._map.tilesets[element.whole("firstgid", 1)]
                # A kit's tileset asks for scenery, even if none of its tiles is used.
                return tileset in self._shown_tilesets or is_kit_tileset(tileset.name)
            case ("tile", "tileset") if element.first("image") or keyword(element.class_name) == "unit":
                return (parent.get("name"), element.whole("id")) in self._shown_tiles
        return True
