"""Reads layers of every kind, and flattens their groups."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from typing import TypedDict

import numpy as np

from game.content.tiled import adapter
from game.content.tiled.cells import read_cells, spot_of
from game.content.tiled.element import MapElement
from game.content.tiled.map_files import MapFiles
from game.content.tiled.model.layers import GroupLayer, ImageLayer, Layer, ObjectLayer, TileLayer
from game.content.tiled.model.values import WHITE, Properties, Rgba
from game.content.tiled.objects import ObjectReader, count_points
from game.content.tiled.properties import PropertyReader
from game.core import limits, progress
from game.core.problems import Place
from game.geometry.layout import Layout
from game.geometry.plane import Point

BLEND_MODES = (
    *("normal", "add", "multiply", "screen", "overlay", "darken", "lighten"),
    *("color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion"),
)
_TAGS = ("layer", "objectgroup", "imagelayer", "group")


class _LayerFields(TypedDict):
    """The fields of `AnyLayer`."""

    id: int
    name: str
    class_name: str
    place: Place
    properties: Properties
    group: int | None
    depth: int
    visible: bool
    ticked: bool
    offset: Point
    opacity: float
    tint: Rgba
    blend: str


class _Ids:
    """Hands out unique ids. Old files have none, and files that were merged by hand repeat them."""

    def __init__(self, root: MapElement, *tags: str) -> None:
        written = [element.get("id") for element in _descendants(root) if element.tag in tags]
        highest = max((int(text) for text in written if text.isdecimal() and len(text) <= 10), default=0)
        self.spare, self.taken = count(highest + 1), {0}

    def claim(self, wanted: int) -> int:
        while wanted in self.taken:
            wanted = next(self.spare)
        self.taken.add(wanted)
        return wanted


def _descendants(parent: MapElement) -> Iterator[MapElement]:
    for element in parent.all(*_TAGS, "object"):
        yield element
        yield from _descendants(element) if element.children else ()


class LayerReader:
    def __init__(
        self,
        root: MapElement,
        layout: Layout,
        size: tuple[int, int],
        map_files: MapFiles,
        properties: PropertyReader,
    ) -> None:
        self.layout, self.size, self.infinite, self.map_files = layout, size, root.flag("infinite"), map_files
        map_files.check_limit(sum(map(count_points, _descendants(root))), "points in its shapes", root.place)
        self.object_reader = ObjectReader(map_files, properties)
        self.properties = properties
        self.tilesets = self.object_reader.tileset_reader.read_all(root)
        self.layer_ids, self.object_ids = _Ids(root, *_TAGS), _Ids(root, "object")

    def read(self, parent: MapElement, group: GroupLayer | None = None) -> list[Layer]:
        layers: list[Layer] = []
        elements = parent.all(*_TAGS)
        for number, element in enumerate(elements):
            self.map_files.spend(1, "layers", element.place)
            share = number / len(elements), (number + 1) / len(elements)
            with self.map_files.collecting_errors(), progress.stage("", *share):
                common = self._common(element, group)
                if element.tag == "group":
                    inner = GroupLayer(**common)
                    layers += [inner, *self.read(element, inner)]
                elif element.tag == "layer":
                    layers.append(self._tiles(element, common))
                elif element.tag == "objectgroup":
                    layers.append(self._objects(element, common))
                else:
                    repeat = element.flag("repeatx"), element.flag("repeaty")
                    picture = self.map_files.picture(element.first("image"), self.map_files.missing)
                    layers.append(ImageLayer(**common, picture=picture, repeat=repeat))
        return layers

    def _common(self, element: MapElement, group: GroupLayer | None) -> _LayerFields:
        parsed = adapter.layer_header(element)
        x, y = element.number("offsetx"), element.number("offsety")
        if element.tag == "imagelayer" and not (element.get("offsetx") or element.get("offsety")):
            x, y = element.number("x"), element.number("y")  # As it was before Tiled 0.15.
        opacity, tint = parsed.opacity, self.map_files.colour(element, "tintcolor") or WHITE
        if group:
            x, y, opacity = x + group.offset[0], y + group.offset[1], opacity * group.opacity
            red, green, blue, alpha = (
                round(own * outer / 255) for own, outer in zip(tint, group.tint, strict=True)
            )
            tint = red, green, blue, alpha
        if element.number("parallaxx", 1) != 1 or element.number("parallaxy", 1) != 1:
            self.map_files.warn(
                element.place, f"layer {parsed.name!r} has parallax, which is ignored: it moves with the map"
            )
        return {
            "id": self.layer_ids.claim(parsed.id),
            "name": parsed.name,
            "class_name": element.get("class"),
            "place": element.place,
            "properties": self.properties.read(element, "layer"),
            "group": group.id if group else None,
            "depth": group.depth + 1 if group else 0,
            "visible": parsed.visible and (group is None or group.visible),
            "ticked": parsed.visible,
            "offset": (x, y),
            "opacity": opacity,
            "tint": tint,
            "blend": self._blend(element),
        }

    def _blend(self, element: MapElement) -> str:
        mode = element.get("mode").lower() or "normal"
        if mode not in BLEND_MODES or (mode != "normal" and element.tag == "group"):
            where = " on a group" if element.tag == "group" else ""
            self.map_files.warn(
                element.place, f"the blend mode {mode[:40]!r}{where} is not supported; it is drawn as normal"
            )
            return "normal"
        return mode

    def _tiles(self, element: MapElement, common: _LayerFields) -> TileLayer:
        cells, counts = read_cells(element, self.size, self.infinite, self.map_files)
        cell, areas = math.prod(self.layout.pitch), {}
        for gid in counts:
            spot = partial(spot_of, cells, gid, self.layout)
            tile = self.object_reader.tileset_reader.tile(self.tilesets, gid, element.place, spot)
            areas[gid] = cell if tile.tileset.fits_grid else math.prod(tile.size)
        paint = sum(counts[gid] * area for gid, area in areas.items())
        bounds = cells.bounds()
        if paint > limits.MAP_OVERLAP * (
            cell * len(bounds[0]) * len(bounds[1]) + max(areas.values(), default=0)
        ):
            raise element.error(
                f"the layer's tiles lie on each other deeper than the limit of {limits.MAP_OVERLAP}"
            )
        return TileLayer(**common, cells=cells, gids=np.array(list(counts), np.uint32), bounds=bounds)

    def _objects(self, element: MapElement, common: _LayerFields) -> ObjectLayer:
        objects = []
        for entry in progress.counted(element.all("object")):
            with self.map_files.collecting_errors():
                item = self.object_reader.read(entry, self.tilesets, common["offset"])
                unique = self.object_ids.claim(item.id)
                objects.append(item if unique == item.id else replace(item, id=unique))
        top_down = element.choice("draworder", ("topdown", "index")) == "topdown"
        return ObjectLayer(
            **common,
            objects=tuple(objects),
            top_down=top_down,
            colour=self.map_files.colour(element, "color"),
        )
