"""Reads the hexagonal and orthogonal maps that Tiled saves into a model of our own.

A file, XML or JSON, becomes a tree of `MapElement`s that know their lines. Tilesets and templates are
followed and groups are flattened. `adapter` has pytmx read each element, and `cells` unpacks tile layers.
"""

from game.content.tiled.model.layers import GroupLayer, ImageLayer, Layer, ObjectLayer, TileLayer
from game.content.tiled.model.objects import MapObject
from game.content.tiled.model.tile_map import TileMap
from game.content.tiled.model.tiles import Tile, Tileset
from game.content.tiled.model.values import Properties
from game.content.tiled.reader import IncompleteMapError, read_map

__all__ = [
    "GroupLayer",
    "ImageLayer",
    "IncompleteMapError",
    "Layer",
    "MapObject",
    "ObjectLayer",
    "Properties",
    "Tile",
    "TileLayer",
    "TileMap",
    "Tileset",
    "read_map",
]
