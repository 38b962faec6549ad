"""Chooses what draws each of a map's layers, and where its scenery comes among them."""

from collections.abc import Collection
from dataclasses import dataclass

from game.content.map_units import without_units
from game.content.scenery import art_scale
from game.content.tiled import ImageLayer, Layer, ObjectLayer, TileLayer, TileMap
from game.core.ground import Ground, Table
from game.render.map.canvas import DrawResources
from game.render.map.other_layers import ImageLayerDrawer, ObjectLayerDrawer
from game.render.map.scenery import BoardScenery, TableCloth, TableScenery, without_plain_tiles
from game.render.map.tile_layers import TileLayerDrawer

Drawer = TileLayerDrawer | ObjectLayerDrawer | ImageLayerDrawer | BoardScenery | TableCloth | TableScenery


@dataclass(frozen=True)
class DrawerStack:
    drawers: list[tuple[Drawer, str]]
    """From the bottom up, each with its blend mode."""
    scenery: bool = False
    replaced: Collection[int] = ()
    """The ids of the shapes that the scenery stands for."""


def drawer_stack(
    tile_map: TileMap, shown: Collection[int], resources: DrawResources, ground: Ground | None
) -> DrawerStack:
    """The drawers of the shown layers. With no `ground`, there is no scenery, and units are art."""
    layers = [layer for layer in tile_map.layers if layer.id in shown and layer.opacity]
    if ground is not None:
        layers = [without_units(layer) if isinstance(layer, ObjectLayer) else layer for layer in layers]

    def drawers_of(layers: list[Layer]) -> list[tuple[Drawer, str]]:
        return [(drawer, layer.blend) for layer in layers if (drawer := _drawer(tile_map, layer, resources))]

    scale = art_scale(tile_map, ground.pixels_per_cm if isinstance(ground, Table) else 0)
    if ground is None or scale is None:
        return DrawerStack(drawers_of(layers))
    # Scenery lies on the tiles and pictures, and under any tile objects that are placed above those.
    depth = max(
        (n for n, layer in enumerate(layers, 1) if isinstance(layer, TileLayer | ImageLayer)), default=0
    )
    if isinstance(ground, Table):
        table = TableScenery(tile_map, ground, scale, shown)
        below, above = drawers_of(layers[:depth]), drawers_of(layers[depth:])
        return DrawerStack(
            [(TableCloth(tile_map, scale), "normal"), *below, (table, "normal"), *above], True, table.drawn
        )
    rest = [
        without_plain_tiles(tile_map, layer) if isinstance(layer, TileLayer) else layer for layer in layers
    ]
    plain = [
        layer
        for layer, kept in zip(layers, rest, strict=True)
        if isinstance(layer, TileLayer) and kept is not layer
    ]
    if plain:
        depth = layers.index(plain[0])
    hidden = {item.id for layer, item in tile_map.objects() if layer.id not in shown}
    board = BoardScenery(
        tile_map, ground, scale, [TileLayerDrawer(tile_map, layer, resources) for layer in plain], hidden
    )
    return DrawerStack([*drawers_of(rest[:depth]), (board, "normal"), *drawers_of(rest[depth:])], True)


def _drawer(tile_map: TileMap, layer: Layer, resources: DrawResources) -> Drawer | None:
    if isinstance(layer, TileLayer) and len(layer.gids):
        return TileLayerDrawer(tile_map, layer, resources)
    if isinstance(layer, ObjectLayer) and any(item.tile and item.visible for item in layer.objects):
        return ObjectLayerDrawer(layer, tile_map.hexagonal)
    if isinstance(layer, ImageLayer) and layer.picture:
        return ImageLayerDrawer(layer, layer.picture)
    return None
