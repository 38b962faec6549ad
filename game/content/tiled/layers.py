"""Layers of every kind, with groups flattened."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

import numpy as np

from game.content.tiled import adapter
from game.content.tiled.cells import read_cells, spot_of
from game.content.tiled.element import MapElement
from game.content.tiled.map_files import MapFiles
from game.content.tiled.model import (
    WHITE,
    GroupLayer,
    ImageLayer,
    Layer,
    ObjectLayer,
    TileLayer,
)
from game.content.tiled.objects import ObjectReader
from game.content.tiled.properties import read_properties
from game.core import limits
from game.geometry.layout import Layout

BLEND_MODES = (
    *("normal", "add", "multiply", "screen", "overlay", "darken", "lighten"),
    *("color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion"),
)
_TAGS = ("layer", "objectgroup", "imagelayer", "group")


class _Ids:
    """Old files have no ids, and files that were merged by hand repeat them."""

    def __init__(self, root: MapElement, *tags: str) -> None:
        written = [node.get("id") for node in _descendants(root) if node.tag in tags]
        highest = max((int(text) for text in written if text.isdecimal() and len(text) <= 10), default=0)
        self.spare, self.taken = count(highest + 1), {0}

    def claim(self, wanted: int) -> int:
        while wanted in self.taken:
            wanted = next(self.spare)
        self.taken.add(wanted)
        return wanted


def _descendants(parent: MapElement) -> Iterator[MapElement]:
    for node in parent.all(*_TAGS, "object"):
        yield node
        yield from _descendants(node) if node.children else ()


class LayerReader:
    def __init__(self, root: MapElement, layout: Layout, size: tuple[int, int], map_files: MapFiles) -> None:
        self.layout, self.size, self.infinite, self.map_files = layout, size, root.flag("infinite"), map_files
        self.object_reader = ObjectReader(map_files)
        self.tilesets = self.object_reader.tileset_reader.read_all(root)
        self.layer_ids, self.object_ids = _Ids(root, *_TAGS), _Ids(root, "object")

    def read(self, parent: MapElement, group: GroupLayer | None = None) -> list[Layer]:
        layers: list[Layer] = []
        for node in parent.all(*_TAGS):
            self.map_files.spend(1, "layers", node.place)
            with self.map_files.collecting_errors():
                common = self._common(node, group)
                if node.tag == "group":
                    inner = GroupLayer(**common)
                    layers += [inner, *self.read(node, inner)]
                elif node.tag == "layer":
                    layers.append(self._tiles(node, common))
                elif node.tag == "objectgroup":
                    layers.append(self._objects(node, common))
                else:
                    repeat = node.flag("repeatx"), node.flag("repeaty")
                    picture = self.map_files.picture(node.first("image"))
                    layers.append(ImageLayer(**common, picture=picture, repeat=repeat))
        return layers

    def _common(self, node: MapElement, group: GroupLayer | None) -> dict[str, Any]:
        parsed = adapter.layer(node)
        x, y = node.number("offsetx"), node.number("offsety")
        if node.tag == "imagelayer" and not (node.get("offsetx") or node.get("offsety")):
            x, y = node.number("x"), node.number("y")  # As it was before Tiled 0.15.
        opacity, tint = min(max(parsed.opacity, 0), 1), self.map_files.colour(node, "tintcolor") or WHITE
        if group:
            x, y, opacity = x + group.offset[0], y + group.offset[1], opacity * group.opacity
            red, green, blue, alpha = (
                round(own * outer / 255) for own, outer in zip(tint, group.tint, strict=True)
            )
            tint = red, green, blue, alpha
        if node.number("parallaxx", 1) != 1 or node.number("parallaxy", 1) != 1:
            self.map_files.warn(
                node.place, f"layer {parsed.name!r} has parallax, which is ignored: it moves with the map"
            )
        return {
            "id": self.layer_ids.claim(parsed.id),
            "name": parsed.name,
            "class_name": node.get("class"),
            "place": node.place,
            "properties": read_properties(node),
            "group": group.id if group else None,
            "depth": group.depth + 1 if group else 0,
            "visible": parsed.visible and (group is None or group.visible),
            "ticked": parsed.visible,
            "offset": (x, y),
            "opacity": opacity,
            "tint": tint,
            "blend": self._blend(node),
        }

    def _blend(self, node: MapElement) -> str:
        mode = node.get("mode").lower() or "normal"
        if mode not in BLEND_MODES or (mode != "normal" and node.tag == "group"):
            where = " on a group" * (node.tag == "group")
            self.map_files.warn(
                node.place, f"the blend mode {mode[:40]!r}{where} is not supported; it is drawn as normal"
            )
            return "normal"
        return mode

    def _tiles(self, node: MapElement, common: dict[str, Any]) -> TileLayer:
        cells, counts = read_cells(node, self.size, self.infinite, self.map_files)
        cell, areas = math.prod(self.layout.pitch), {}
        for gid in counts:
            spot = partial(spot_of, cells, gid, self.layout)
            tile = self.object_reader.tileset_reader.tile(self.tilesets, gid, node.place, spot)
            areas[gid] = cell if tile.tileset.fits_grid else math.prod(tile.size)
        paint = sum(counts[gid] * area for gid, area in areas.items())
        bounds = cells.bounds()
        if paint > limits.MAP_OVERLAP * (
            cell * len(bounds[0]) * len(bounds[1]) + max(areas.values(), default=0)
        ):
            raise node.error(
                f"the layer's tiles lie on each other deeper than the limit of {limits.MAP_OVERLAP}"
            )
        return TileLayer(**common, cells=cells, gids=np.array(list(counts), np.uint32), bounds=bounds)

    def _objects(self, node: MapElement, common: dict[str, Any]) -> ObjectLayer:
        objects = []
        for entry in node.all("object"):
            with self.map_files.collecting_errors():
                item = self.object_reader.read(entry, self.tilesets, common["offset"])
                unique = self.object_ids.claim(item.id)
                objects.append(item if unique == item.id else replace(item, id=unique))
        top_down = node.choice("draworder", ("topdown", "index")) == "topdown"
        return ObjectLayer(
            **common, objects=tuple(objects), top_down=top_down, colour=self.map_files.colour(node, "color")
        )
