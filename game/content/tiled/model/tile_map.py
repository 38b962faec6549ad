"""A whole map."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from game.content.tiled.model.layers import Layer, ObjectLayer, TileLayer
from game.content.tiled.model.objects import MapObject
from game.content.tiled.model.tiles import Tile, Tilesets
from game.content.tiled.model.values import Properties, Rgba
from game.core.problems import Place, Problem
from game.geometry.layout import Layout
from game.geometry.plane import Box


@dataclass(frozen=True, eq=False)
class TileMap:
    path: Path
    place: Place
    layout: Layout
    bounds: tuple[range, range]
    """Its columns and rows; for an infinite map, those in use."""
    infinite: bool
    render_order: str
    background: Rgba | None
    properties: Properties
    tilesets: Tilesets = field(repr=False)
    layers: tuple[Layer, ...] = field(repr=False)
    """Bottom first. A group comes just before what it holds."""
    warnings: tuple[Problem, ...]
    files: tuple[Path, ...]
    """Every file that was read from disk."""
    entry: str
    sources: Mapping[str, bytes] = field(repr=False)
    """`read_map(Path(entry), sources)` gives the same map. Keys are names, not paths: they may hold `..`."""
    spellings: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Each property's name as the files spell it, by its name in lower case."""
    complete: bool = True
    """False if an image or tileset that it uses is missing."""

    @property
    def extent(self) -> Box:
        return self.layout.extent(*self.bounds)

    @property
    def hexagonal(self) -> bool:
        return self.layout.grid.shape != "square"

    @property
    def tile_layers(self) -> list[TileLayer]:
        return [layer for layer in self.layers if isinstance(layer, TileLayer)]

    def groups_of(self, layer: Layer) -> list[Layer]:
        """The groups that hold a layer, from the outermost in."""
        if layer.group is None:
            return []
        group = self._layers_by_id[layer.group]
        return [*self.groups_of(group), group]

    @cached_property
    def _layers_by_id(self) -> dict[int, Layer]:
        return {layer.id: layer for layer in self.layers}

    def tile(self, gid: int) -> Tile:
        """The tile of a gid that is in one of the layers."""
        tile = self.tilesets.tile(gid)
        assert tile, f"no tileset holds gid {gid}"
        return tile

    @cached_property
    def layer_of_object(self) -> dict[int, ObjectLayer]:
        """Each object's layer, by the object's id."""
        return {item.id: layer for layer, item in self.objects()}

    def objects(self) -> Iterator[tuple[ObjectLayer, MapObject]]:
        """Every object with its layer, hidden or not."""
        for layer in self.layers:
            if isinstance(layer, ObjectLayer):
                yield from ((layer, item) for item in layer.objects)
