"""Tile layers: tile by tile from near, and a colour for each cell from far."""

import math
from functools import cached_property, reduce

import numpy as np
import pygame
from numpy.typing import NDArray

from game.content.tiled import Tile, TileLayer, TileMap
from game.content.tiled.affine import Affine
from game.content.tiled.cells import Lookup
from game.content.tiled.model import TILE_BITS
from game.geometry.plane import Box
from game.geometry.raster import PAGE, Numbers, Raster
from game.render.map import warp
from game.render.map.animation import looks, showing
from game.render.map.canvas import LARGE, Canvas, Kit
from game.render.map.pixels import OVER, blank, packed, surface_of

Integers = NDArray[np.int64]


class TileLayerArt:
    def __init__(self, tile_map: TileMap, layer: TileLayer, kit: Kit) -> None:
        self.map, self.layout, self.layer, self.kit = tile_map, tile_map.layout, layer, kit
        self.shade = layer.tint, layer.opacity
        self.shift = math.floor(layer.offset[0]), math.floor(layer.offset[1])
        self.tiles = {gid: tile_map.tile(gid) for gid in layer.gids.tolist()}
        # Tiles that are alike in all but their pixels reach equally far.
        kinds = {
            (look.tileset, tile.size, look.size, gid & ~TILE_BITS): (gid, look)
            for gid, tile in self.tiles.items()
            for look in looks(tile)
        }
        boxes = [self._placed(gid, look).box(*look.size) for gid, look in kinds.values()]
        self.reach = reduce(Box.joined, boxes).grown(1)
        """What a tile may cover, from the bottom left of its cell."""
        self.large = any(max(box.width, box.height) > LARGE for box in boxes)
        cells = self.layout.extent(*layer.bounds).grown(max(map(abs, self.reach)) + max(self.layout.size))
        x, y = self.shift
        self.box = Box(cells.left + x, cells.top + y, cells.right + x, cells.bottom + y)

    def draw(self, canvas: Canvas) -> None:
        if canvas.far:
            self._draw_colours(canvas)
            return
        gids, xs, ys = self._cells(canvas.window.box)
        if self.large:
            for gid, x, y in zip(gids.tolist(), xs.tolist(), ys.tolist(), strict=True):
                look = canvas.look_of(self.tiles[gid])
                canvas.draw(look, self.shade, self._placed(gid, look).moved(x, y), (self.layer, gid, x, y))
        elif len(gids):
            self._draw_stamps(canvas, gids, xs, ys)

    def _placed(self, gid: int, look: Tile) -> Affine:
        """From a tile's pixels to the map's, about the bottom left of its cell."""
        tile = self.tiles[gid]
        size = (self.layout.tile_width, self.layout.tile_height) if tile.tileset.fits_grid else tile.size
        (x, y), (whole_x, whole_y) = self.layer.offset, self.shift
        return look.fitted(size, gid, self.map.hexagonal).moved(x - whole_x, y - whole_y)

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
        columns, rows = (
            range(max(span.start, bound.start), min(span.stop, bound.stop))
            for span, bound in zip(layout.cells_meeting(near), self.layer.bounds, strict=True)
        )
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

    def _draw_stamps(self, canvas: Canvas, gids: Numbers, xs: Integers, ys: Integers) -> None:
        left, top, _, step = canvas.window
        keys = (xs % step * step + ys % step) << 32 | gids
        kinds, which = np.unique(keys, return_inverse=True)
        stamps = [self._stamp(canvas, key & 0xFFFFFFFF, *divmod(key >> 32, step)) for key in kinds.tolist()]
        surfaces, shifts_x, shifts_y = zip(*stamps, strict=True)
        xs, ys = xs // step - left + np.array(shifts_x)[which], ys // step - top + np.array(shifts_y)[which]
        spots = zip(xs.tolist(), ys.tolist(), strict=True)
        canvas.surface.fblits(zip(map(surfaces.__getitem__, which.tolist()), spots, strict=True), OVER)

    def _stamp(self, canvas: Canvas, gid: int, phase_x: int, phase_y: int) -> warp.Stamp:
        """The phase is how far into one of the canvas's pixels the cell starts."""
        look, step, stamps = canvas.look_of(self.tiles[gid]), canvas.window.step, self.kit.stamps
        key = self.layer, gid, look, step, phase_x, phase_y
        if stamp := stamps.get(key):
            return stamp
        stamp = self._full_size(gid, look, step)
        if step > 1:
            x, y = stamp.x + phase_x - step // 2, stamp.y + phase_y - step // 2
            taken = packed(stamp.surface)[-y % step :: step, -x % step :: step]
            stamp = warp.Stamp(
                surface_of(taken) if taken.size else blank((1, 1)), -(-x // step), -(-y // step)
            )
        return stamps.put(key, stamp, stamp.surface)

    def _full_size(self, gid: int, look: Tile, step: int) -> warp.Stamp:
        key = self.layer, gid, look, step
        if stamp := self.kit.stamps.get(key):
            return stamp
        source, placed = self.kit.sheets.tile(look, self.shade), self._placed(gid, look)
        stretched = self.kit.smooth and abs(abs(placed.determinant) - 1) > 1e-6
        stamp = (warp.smooth if stretched else warp.nearest)(source, placed).trimmed()
        if not all(stamp.surface.size):
            stamp = warp.Stamp(blank((1, 1)), 0, 0)
        if step == 1:
            return stamp
        stamp = stamp._replace(surface=warp.softened(stamp.surface, step))
        return self.kit.stamps.put(key, stamp, stamp.surface)

    def _draw_colours(self, canvas: Canvas) -> None:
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
        return self._colours(_sampled(self.layer.cells, columns, rows)).take(across, 1).take(down, 0)

    @cached_property
    def _colours(self) -> Lookup:
        """What each tile would look like with its paint spread evenly over one cell."""
        colours: dict[Tile, int] = {}
        for gid, tile in self.tiles.items():
            if tile not in colours:
                look = showing(tile, 0)[0]
                red, green, blue, alpha = pygame.transform.average_color(
                    self.kit.sheets.sample(look, self.shade)
                )
                area = math.prod(look.size) * abs(self._placed(gid, look).determinant)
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


def _sampled(cells: Raster, columns: Integers, rows: Integers) -> Numbers:
    """The gids where these columns and rows cross. Both must be in order."""
    gids = np.zeros((len(rows), len(columns)), np.uint32)
    across, down = _by_page(columns), _by_page(rows)
    few = len(across) * len(down) < len(cells.pages)
    for x, y in [(x, y) for x in across for y in down] if few else cells.pages:
        if x in across and y in down and (page := cells.pages.get((x, y))) is not None:
            gids[down[y][0], across[x][0]] = page.take(down[y][1], 0).take(across[x][1], 1)
    return gids


def _by_page(indices: Integers) -> dict[int, tuple[slice, Integers]]:
    """For each page, which of the indices fall in it, and where in it."""
    pages, starts, counts = (
        part.tolist() for part in np.unique(indices // PAGE, return_index=True, return_counts=True)
    )
    spans = (slice(start, start + count) for start, count in zip(starts, counts, strict=True))
    return {page: (span, indices[span] % PAGE) for page, span in zip(pages, spans, strict=True)}
