"""Draws image layers, and the tile objects of object layers."""

import math
from functools import reduce

import numpy as np

from game.content.tiled import ImageLayer, ObjectLayer
from game.content.tiled.images import Picture
from game.geometry.box_index import BoxIndex
from game.geometry.plane import Box
from game.render.map.animation import frame_tiles
from game.render.map.canvas import ChunkCanvas
from game.render.map.pixels import OVER, packed, surface_of, tinted


class ObjectLayerDrawer:
    def __init__(self, layer: ObjectLayer, hexagonal: bool) -> None:
        self.layer, self.hexagonal = layer, hexagonal
        self.objects = [(item, item.tile) for item in layer.drawing_order if item.tile and item.visible]
        self.frames = [
            {shown: item.tile_frame(hexagonal, shown) for shown in frame_tiles(tile)}
            for item, tile in self.objects
        ]
        boxes = ([frame.box(*shown.size) for shown, frame in frames.items()] for frames in self.frames)
        self.boxes = BoxIndex([reduce(Box.joined, some) for some in boxes])
        self.box = self.boxes.whole.grown(2)

    def draw(self, canvas: ChunkCanvas) -> None:
        step = canvas.window.step
        for index in self.boxes.meeting(canvas.window.box.grown(2 * step), step / 2):
            item, tile = self.objects[index]
            shown = canvas.current_frame(tile)
            canvas.draw(
                shown,
                (self.layer.tint, self.layer.opacity * item.opacity),
                self.frames[index][shown],
                item,
            )


class ImageLayerDrawer:
    def __init__(self, layer: ImageLayer, picture: Picture) -> None:
        self.layer, self.picture = layer, picture
        self.corner = [math.floor(part + 0.5) for part in layer.offset]
        (left, right), (top, bottom) = (
            (-math.inf, math.inf) if repeat else (start, start + length)
            for repeat, start, length in zip(layer.repeat, self.corner, picture.size, strict=True)
        )
        self.box = Box(left, top, right, bottom)

    def draw(self, canvas: ChunkCanvas) -> None:
        step, starts, indices = canvas.window.step, [], []
        for axis, length in enumerate(self.picture.size):
            spots = canvas.window.samples(axis) - self.corner[axis]
            if self.layer.repeat[axis]:
                spots %= length
            inside = np.flatnonzero((spots >= 0) & (spots < length))
            if not len(inside):
                return
            starts.append(int(inside[0]))
            indices.append(spots[inside] // step)
        columns, rows = indices
        left, top = int(columns.min()), int(rows.min())
        part = canvas.resources.images.cut(
            self.picture, (left, top, int(columns.max()) + 1, int(rows.max()) + 1), step
        )
        surface = surface_of(packed(part).take(rows - top, 0).take(columns - left, 1))
        canvas.surface.blit(tinted(surface, self.layer.tint, self.layer.opacity), starts, special_flags=OVER)
