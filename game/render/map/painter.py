"""Puts a map on the screen within a frame's time, or into a picture."""

import math
import time
from collections.abc import Iterable

import pygame

from game.content.tiled import Tile, TileMap
from game.core import limits
from game.core.ground import Ground, Table
from game.core.problems import BadFile
from game.geometry.plane import Box
from game.render.map.animation import showing
from game.render.map.art import Art, Still
from game.render.map.canvas import Kit
from game.render.map.drawing import Drawing
from game.render.map.pieces import Index, Mosaic, Pieces
from game.render.map.pixels import blank
from game.render.map.sheets import Sheets
from game.view.camera import Camera

FRAME_SECONDS = 0.005
"""Spent on new pieces in one frame. The rest wait for the next, behind stand-ins."""
FIRST_FRAME_SECONDS = 0.6
"""A map should open whole, even if that takes a moment."""
_PIXEL_ART_CELL = 48


class MapPainter:
    """Needs no window. With a table as its ground, it also draws the features that have no art."""

    def __init__(self, tile_map: TileMap, ground: Ground | None = None) -> None:
        self.map = tile_map
        self._table = ground if isinstance(ground, Table) else None
        tiled = any(len(layer.gids) for layer in tile_map.tile_layers)
        self.pixel_art = tiled and max(tile_map.layout.size) <= _PIXEL_ART_CELL
        """Its pixels stay square when they are enlarged."""
        self._kit = Kit(Sheets(), smooth=not self.pixel_art)
        self.hidden = frozenset(layer.id for layer in tile_map.layers if not layer.ticked)
        """The ids of the layers and groups that are switched off; at first, those that are so in Tiled."""
        self._fresh = True
        self._settled: Mosaic | None = None
        """The last zoom at which a view was complete."""
        self._animated: set[Tile] = set()
        self._start_afresh()

    @property
    def backdrop(self) -> str | None:
        """The map's background colour as `#rrggbb`. It is the caller's to fill in."""
        colour = self.map.background
        return f"#{bytes(colour[:3]).hex()}" if colour and colour[3] else None

    def set_hidden(self, layer_ids: Iterable[int]) -> None:
        """Replaces `hidden`, so it can also show a layer that is hidden in Tiled."""
        if (hidden := frozenset(layer_ids)) != self.hidden:
            self.hidden = hidden
            self._start_afresh()

    def paint(self, surface: pygame.Surface, camera: Camera, now: float = 0.0) -> bool:
        """Draws over what is there, within the surface's clip. False if another frame would add to it."""
        deadline = time.perf_counter() + (FIRST_FRAME_SECONDS if self._fresh else FRAME_SECONDS)
        whole, (x, y) = surface.get_clip(), camera.offset
        clip, mosaic = self._on_table(whole, camera), Mosaic(camera.zoom, self.pixel_art)
        pieces, stills = self._pieces, self._pieces.stills
        pieces.make_room(clip.width * clip.height)
        indices = mosaic.covering(clip.x - x, clip.y - y, *clip.size) if clip else []
        ready = {index: still for index in indices if (still := stills.get((mosaic, index), now))}
        stand_ins: dict[Index, Still] = {}
        for count, index in enumerate(_middle_first(indices, ready)):
            if count == 0 or time.perf_counter() < deadline:
                ready[index] = stills.put((mosaic, index), now, pieces.draw(mosaic, index, now))
            else:
                stand_ins[index] = stills.latest((mosaic, index)) or pieces.stand_in(
                    mosaic, index, self._settled
                )
        surface.set_clip(clip)
        surface.fblits(
            (still.surface, (x + mosaic.edge(column), y + mosaic.edge(row)))
            for (column, row), still in (ready | stand_ins).items()
            if still.surface
        )
        surface.set_clip(whole)
        self._animated = {tile for still in ready.values() for tile in still.animated}
        self._fresh = False
        if not stand_ins:
            self._settled = mosaic
        return not stand_ins

    def next_change(self, now: float) -> float | None:
        """Seconds until an animation in the last view that was painted shows its next frame."""
        waits = (showing(tile, now)[1] for tile in self._animated)
        return min((wait for wait in waits if wait is not None), default=None)

    def picture(self, box: Box, scale: float = 1, art_only: bool = False) -> pygame.Surface:
        """A part of the map, complete, on a transparent background.

        With `art_only` it is what Tiled would export: no shapes or text, and no smoothing at scale 1.
        """
        width, height = max(round(box.width * scale), 1), max(round(box.height * scale), 1)
        if width * height > limits.EXPORT_PIXELS or max(width, height) > limits.EXPORT_SIDE:
            text = (
                f"a picture of {width:,} by {height:,} pixels is past the limit of {limits.EXPORT_PIXELS:,}"
            )
            raise BadFile.at(self.map.path, f"{text} in all and {limits.EXPORT_SIDE:,} a side")
        left, top = round(box.left * scale), round(box.top * scale)
        surface, mosaic, pieces = blank((width, height)), Mosaic(scale, self.pixel_art), self._pieces
        if art_only:
            kit = Kit(self._kit.sheets, smooth=self._kit.smooth and scale != 1)
            pieces = Pieces(Art(self.map, self._shown(), kit), None)
        else:
            surface.set_clip(self._on_table(surface.get_rect(), Camera((-left, -top), scale)))
        for column, row in mosaic.covering(left, top, width, height):
            if piece := pieces.draw(mosaic, (column, row), 0).surface:
                surface.blit(piece, (mosaic.edge(column) - left, mosaic.edge(row) - top))
        surface.set_clip(None)
        return surface

    def _shown(self) -> set[int]:
        shown: set[int] = set()
        for layer in self.map.layers:
            if layer.id not in self.hidden and (layer.group is None or layer.group in shown):
                shown.add(layer.id)
        return shown

    def _start_afresh(self) -> None:
        shown = self._shown()
        self._pieces = Pieces(Art(self.map, shown, self._kit), Drawing(self.map, shown, self._table))
        self._fresh, self._settled = True, None

    def _on_table(self, clip: pygame.Rect, camera: Camera) -> pygame.Rect:
        """Scenery that overhangs a table's edge is cut off there."""
        if self._table is None:
            return clip
        extent = self.map.extent
        (left, top), (right, bottom) = camera.to_screen(extent[:2]), camera.to_screen(extent[2:])
        left, right = (round(min(max(x, clip.left), clip.right)) for x in (left, right))
        top, bottom = (round(min(max(y, clip.top), clip.bottom)) for y in (top, bottom))
        return pygame.Rect(left, top, right - left, bottom - top)


def _middle_first(indices: list[Index], ready: dict[Index, Still]) -> list[Index]:
    """Those that are not ready, with the ones that are most looked at first."""
    if len(ready) == len(indices):
        return []
    middle = (indices[0][0] + indices[-1][0]) / 2, (indices[0][1] + indices[-1][1]) / 2
    return sorted(
        (index for index in indices if index not in ready), key=lambda index: math.dist(index, middle)
    )
