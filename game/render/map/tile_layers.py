"""Draws tile layers: tile by tile when near, and as one colour for each cell when far."""

import math
from functools import cached_property, reduce

import numpy as np
import pygame
from numpy.typing import NDArray

from game.content.tiled import Tile, TileLayer, TileMap
from game.content.tiled.affine import Affine
from game.content.tiled.cells import Lookup
from game.content.tiled.model.tiles import TILE_BITS
from game.geometry.plane import Box
from game.geometry.raster import PAGE, Numbers, Raster
from game.render.map import warp
from game.render.map.animation import current_frame, frame_tiles
from game.render.map.canvas import LARGE, ChunkCanvas, DrawResources
from game.render.map.pixels import OVER, blank, packed, surface_of

Integers = NDArray[np.int64]


class TileLayerDrawer:
    def __init__(self, tile_map: TileMap, layer: TileLayer, resources: DrawResources) -> None:
        self.map, self.layout, self.layer, self.resources = tile_map, tile_map.layout, layer, resources
        self.tint = layer.tint, layer.opacity
        self.shift = math.floor(layer.offset[0]), math.floor(layer.offset[1])
        self.tiles = {gid: tile_map.tile(gid) for gid in layer.gids.tolist()}
        # Tiles that are alike in all but their pixels reach equally far.
        kinds = {
            (shown.tileset, tile.size, shown.size, gid & ~TILE_BITS): (gid, shown)
            for gid, tile in self.tiles.items()
            for shown in frame_tiles(tile)
        }
        boxes = [self._placed(gid, shown).box(*shown.size) for gid, shown in kinds.values()]
        self.reach = reduce(Box.joined, boxes).grown(1)
        """What a tile may cover, from the bottom left of its cell."""
        self.large = any(max(box.width, box.height) > LARGE for box in boxes)
        cells = self.layout.extent(*layer.bounds).grown(max(map(abs, self.reach)) + max(self.layout.size))
        x, y = self.shift
        self.box = Box(cells.left + x, cells.top + y, cells.right + x, cells.bottom + y)

    def draw(self, canvas: ChunkCanvas) -> None:
        if canvas.far:
            self._draw_colours(canvas)
            return
        gids, xs, ys = self._cells(canvas.window.box)
        if self.large:
            for gid, x, y in zip(gids.tolist(), xs.tolist(), ys.tolist(), strict=True):
                shown = canvas.current_frame(self.tiles[gid])
                canvas.draw(shown, self.tint, self._placed(gid, shown).moved(x, y), (self.layer, gid, x, y))
        elif len(gids):
            self._draw_sprites(canvas, gids, xs, ys)

    def _placed(self, gid: int, shown: Tile) -> Affine:
        """The transform from a tile's pixels to the map's, relative to the bottom left of its cell."""
        tile = self.tiles[gid]
        size = (self.layout.tile_width, self.layout.tile_height) if tile.tileset.fits_grid else tile.size
        (x, y), (whole_x, whole_y) = self.layer.offset, self.shift
        return shown.fitted(size, gid, self.map.hexagonal).moved(x - whole_x, y - whole_y)

    def _cells(self, box: Box) -> tuple[Numbers, Integers, Integers]:
        """The gids that may show in a part of the map, with their cells' bottom left, in drawing order."""
        layout, reach, (x, y) = self.layout, self.reach, self.shift
        y += layout.size[1]
        near = Box(
            box.left - reach.right - x,
            box.top - reach.bottom - y,
            box.right - reach.left - x,
            box.bottom - reach.top - y,
        )
        columns, rows = layout.cells_meeting(near, self.layer.bounds)
        gids, column, row = _occupied(self.layer.cells, columns, rows)
        shifted = ((row if layout.grid.shape == "pointy" else column) & 1) ^ layout.grid.even
        xs = column * layout.pitch[0] + shifted * layout.shift[0]
        ys = row * layout.pitch[1] + shifted * layout.shift[1]
        across, down = ("right", "down") if self.map.hexagonal else self.map.render_order.split("-")
        order = np.lexsort((xs if across == "right" else -xs, ys if down == "down" else -ys))
        order = order[
            ((xs >= near.left) & (xs <= near.right) & (ys >= near.top) & (ys <= near.bottom))[order]
        ]
        return gids[order], xs[order] + x, ys[order] + y

    def _draw_sprites(self, canvas: ChunkCanvas, gids: Numbers, xs: Integers, ys: Integers) -> None:
        left, top, _, step = canvas.window
        keys = (xs % step * step + ys % step) << 32 | gids
        kinds, which = np.unique(keys, return_inverse=True)
        sprites = [self._sprite(canvas, key & 0xFFFFFFFF, *divmod(key >> 32, step)) for key in kinds.tolist()]
        surfaces, shifts_x, shifts_y = zip(*sprites, strict=True)
        xs, ys = xs // step - left + np.array(shifts_x)[which], ys // step - top + np.array(shifts_y)[which]
        spots = zip(xs.tolist(), ys.tolist(), strict=True)
        canvas.surface.fblits(zip(map(surfaces.__getitem__, which.tolist()), spots, strict=True), OVER)

    def _sprite(self, canvas: ChunkCanvas, gid: int, phase_x: int, phase_y: int) -> warp.Sprite:
        """A tile as the canvas shows it. The phase is how far into a canvas pixel its cell starts."""
        shown, step, sprites = (
            canvas.current_frame(self.tiles[gid]),
            canvas.window.step,
            self.resources.sprites,
        )
        key = self.layer, gid, shown, step, phase_x, phase_y
        if sprite := sprites.get(key):
            return sprite
        sprite = self._full_size(gid, shown, step)
        if step > 1:
            x, y = sprite.x + phase_x - step // 2, sprite.y + phase_y - step // 2
            taken = packed(sprite.surface)[-y % step :: step, -x % step :: step]
            sprite = warp.Sprite(
                surface_of(taken) if taken.size else blank((1, 1)), -(-x // step), -(-y // step)
            )
        return sprites.put(key, sprite, sprite.surface)

    def _full_size(self, gid: int, shown: Tile, step: int) -> warp.Sprite:
        key = self.layer, gid, shown, step
        if sprite := self.resources.sprites.get(key):
            return sprite
        source, placed = self.resources.images.tile(shown, self.tint), self._placed(gid, shown)
        stretched = self.resources.smooth and abs(abs(placed.determinant) - 1) > 1e-6
        sprite = (warp.smooth if stretched else warp.nearest)(source, placed).trimmed()
        if not all(sprite.surface.size):
            sprite = warp.Sprite(blank((1, 1)), 0, 0)
        if step == 1:
            return sprite
        sprite = sprite._replace(surface=warp.softened(sprite.surface, step))
        return self.resources.sprites.put(key, sprite, sprite.surface)

    def _draw_colours(self, canvas: ChunkCanvas) -> None:
        layout = self.layout
        # Each hex is taken as the brick that it would be with its points cut off and its notches filled.
        xs, ys = (
            canvas.window.samples(axis) - self.shift[axis] - (layout.size[axis] - layout.pitch[axis]) // 2
            for axis in (0, 1)
        )
        columns, rows = xs // layout.pitch[0], ys // layout.pitch[1]
        pixels = self._colours_at(columns, rows)
        if layout.grid.shape == "flat":
            shifted = (columns & 1) != layout.grid.even
            pixels[:, shifted] = self._colours_at(columns[shifted], (ys - layout.shift[1]) // layout.pitch[1])
        elif layout.grid.shape == "pointy":
            shifted = (rows & 1) != layout.grid.even
            pixels[shifted] = self._colours_at((xs - layout.shift[0]) // layout.pitch[0], rows[shifted])
        canvas.surface.blit(surface_of(pixels), special_flags=OVER)

    def _colours_at(self, columns: Integers, rows: Integers) -> Numbers:
        (columns, across), (rows, down) = (np.unique(part, return_inverse=True) for part in (columns, rows))
        return self._colours(self.layer.cells.crossings(columns, rows)).take(across, 1).take(down, 0)

    @cached_property
    def _colours(self) -> Lookup:
        """The colour of each tile if its paint were spread evenly over one cell."""
        colours: dict[Tile, int] = {}
        for gid, tile in self.tiles.items():
            if tile not in colours:
                shown = current_frame(tile, 0)[0]
                red, green, blue, alpha = pygame.transform.average_color(
                    self.resources.images.sample(shown, self.tint)
                )
                area = math.prod(shown.size) * abs(self._placed(gid, shown).determinant)
                spread, most = area / math.prod(self.layout.pitch), self.layer.opacity * self.layer.tint[3]
                if alpha * spread > 0.85 * most:
                    spread = most / alpha
                paint = bytes(min(round(part * spread), 255) for part in (blue, green, red, alpha))
                colours[tile] = int.from_bytes(paint, "little")
        return Lookup(self.layer.gids, np.array([colours[tile] for tile in self.tiles.values()], np.uint32))


def _occupied(cells: Raster, columns: range, rows: range) -> tuple[Numbers, Integers, Integers]:
    """The gid, column and row of each tile in a window, and perhaps of others."""
    if len(columns) * len(rows) <= len(cells.pages) * PAGE**2:
        blocks = [((columns.start, rows.start), cells.window(columns, rows))]
    else:
        blocks = list(cells.blocks())
    found = []
    for (x, y), block in blocks:
        row, column = np.nonzero(block)
        found.append((block[row, column], column + x, row + y))
    gids, column, row = map(np.concatenate, zip(*found, strict=True))
    return gids, column, row
