"""Puts a map on the screen within a frame's time, or into a picture."""

import math
import time
from collections.abc import Iterable, Iterator, Sequence

import pygame

from game.content.tiled import Tile, TileMap
from game.core import limits, progress
from game.core.colours import as_hex
from game.core.ground import Board, Ground, Table
from game.core.painting import FIRST_ID
from game.core.problems import BadCall
from game.geometry.plane import Box
from game.render.map.animation import current_frame
from game.render.map.canvas import DrawResources
from game.render.map.chunks import ChunkRenderer, Rendering
from game.render.map.drawers import drawer_stack
from game.render.map.pieces import Index, PieceGrid, PieceRenderer
from game.render.map.pixels import blank
from game.render.map.placeholders import Blit, FinishedView, draw_placeholders
from game.render.map.shapes import ShapeRenderer
from game.render.map.tile_images import TileImages
from game.view.camera import Camera

MOVING_SECONDS, RESTING_SECONDS = 0.0006, 0.012
"""A frame's time for new pieces, as the camera moves or rests. The others wait behind placeholders."""
OPENING_SECONDS = 1.0
"""A small map should open whole, even if that takes a moment. A large one gets a fifth of this."""
_CLOTH = "#6b8c4c"
_LARGEST_SCALE = 1024
_PIXEL_ART_CELL = 48


class MapPainter:
    """Draws a map on any surface, with no window. A table's features that have no art are drawn too."""

    def __init__(self, tile_map: TileMap, ground: Ground | None = None) -> None:
        self.map = tile_map
        self.ground = ground
        self._table = ground if isinstance(ground, Table) else None
        self._tiled = any(len(layer.gids) for layer in tile_map.tile_layers)
        self.pixel_art = self._tiled and max(tile_map.layout.size) <= _PIXEL_ART_CELL
        """Whether the map's pixels stay square when they are enlarged."""
        self._resources = DrawResources(TileImages(), smooth=not self.pixel_art)
        self.hidden = frozenset(layer.id for layer in tile_map.layers if not layer.ticked)
        """The ids of the layers and groups that are switched off; at first, those that are so in Tiled."""
        self._camera: Camera | None = None
        self._now = 0.0
        self._last_finished: FinishedView | None = None
        self._animated: set[Tile] = set()
        self._blits: list[Blit] = []
        self._gaps: list[pygame.Rect] = []
        self._waiting: list[Index] = []
        self.rough: list[pygame.Rect] = []
        """The parts of the last view that show a placeholder or a stale animation frame."""
        self.version = 0
        """Rises whenever the map must be drawn anew."""
        self._reset()

    @property
    def backdrop(self) -> str | None:
        """The map's background colour as `#rrggbb`, which the caller must fill in."""
        colour = self.map.background
        return as_hex(colour) if colour and colour[3] else None

    def set_hidden(self, layer_ids: Iterable[int]) -> None:
        """Hides exactly these layers, so a layer that is hidden in Tiled can be shown."""
        if (hidden := frozenset(layer_ids)) != self.hidden:
            self.hidden = hidden
            self._reset()

    def set_ground(self, ground: Ground) -> None:
        """Draws the same map with other paint on it. The last view stays up until its pieces are redrawn."""
        before, self.ground = self.ground, ground
        if ground is before or _same_art(before, ground):
            return
        self._table = ground if isinstance(ground, Table) else None
        camera, finished = self._camera, self._last_finished
        self._reset()
        self._camera, self._last_finished = camera, finished
        if finished:
            finished.outdated = True

    def paint(self, surface: pygame.Surface, camera: Camera, now: float = 0.0) -> bool:
        """Draws over the surface within its clip.

        Returns False while any of the view is a placeholder: clear the surface and paint again in the next
        frame.
        """
        self.advance(surface.get_clip(), camera, now)
        self.blit(surface, camera, [surface.get_clip()])
        return not self.rough

    def advance(self, clip: pygame.Rect, camera: Camera, now: float) -> list[pygame.Rect]:
        """Draws the missing pieces of a view for one frame's time. Returns those that were rough till now."""
        deadline = time.perf_counter() + self._time_budget(camera)
        grid, area = PieceGrid(camera.zoom, self.pixel_art), self._clip_to_table(clip, camera)
        self._pieces.make_room(area.width * area.height)
        cache, rects = self._pieces.renderings, grid.rects(area, camera.offset)
        shown = {index: piece for index in rects if (piece := cache.get((camera.zoom, index), now))}
        waiting = sorted(
            rects.keys() - shown.keys(), key=lambda index: -math.dist(rects[index].center, area.center)
        )
        for index, piece in self._draw_pieces(grid, waiting, now, deadline):  # From the middle outwards.
            shown[index] = piece
            progress.report(len(shown) / len(rects))
        finished = [rects[index].clip(area) for index in self._waiting if index in shown]
        # An animation that is a frame behind looks better than a placeholder.
        shown |= {index: piece for index in waiting if (piece := cache.latest((camera.zoom, index)))}
        self._blits = [
            (piece.surface, rects[index].topleft) for index, piece in shown.items() if piece.surface
        ]
        self._gaps = [rects[index] for index in waiting if index not in shown]
        if area and not self._gaps:
            self._last_finished = FinishedView(camera, area, self._blits)
        self._waiting, self.rough = waiting, [rects[index].clip(area) for index in waiting]
        self._animated = {tile for piece in shown.values() for tile in piece.animated}
        self._camera, self._now = camera, now
        return finished

    def work_ahead(self, seconds: float) -> None:
        """Draws pieces that the last view lacked, in the time between two frames."""
        if self._camera:
            grid, cache = PieceGrid(self._camera.zoom, self.pixel_art), self._pieces.renderings
            missing = [index for index in self._waiting if not cache.get((grid.zoom, index), self._now)]
            list(self._draw_pieces(grid, missing, self._now, time.perf_counter() + seconds))

    def _draw_pieces(
        self, grid: PieceGrid, waiting: list[Index], now: float, deadline: float
    ) -> Iterator[tuple[Index, Rendering]]:
        """Takes pieces from the end of `waiting`, and draws and caches them until the deadline."""
        pieces = self._pieces
        while waiting and pieces.prepare(grid, waiting[-1], now, deadline):
            index = waiting.pop()
            yield index, pieces.renderings.put((grid.zoom, index), now, pieces.draw(grid, index, now))
            if time.perf_counter() > deadline:
                break

    def blit(self, surface: pygame.Surface, camera: Camera, parts: Sequence[pygame.Rect]) -> None:
        """Puts some parts of the view that was last advanced on the surface."""
        clip, level = surface.get_clip(), PieceGrid(camera.zoom, self.pixel_art).level
        for part in filter(None, map(self._clip_to_table(clip, camera).clip, parts)):
            surface.set_clip(part)
            self._fill_bare_table(surface)
            surface.fblits(self._blits)
            missing = [gap.clip(part) for gap in part.collideobjectsall(self._gaps)]
            draw_placeholders(surface, camera, missing, self._last_finished, self._pieces.chunks, level)
        surface.set_clip(clip)

    def next_change(self, now: float) -> float | None:
        """Seconds until an animation in the last view that was painted shows its next frame."""
        waits = (current_frame(tile, now)[1] for tile in self._animated)
        return min((wait for wait in waits if wait is not None), default=None)

    def picture(self, box: Box, scale: float = 1, art_only: bool = False) -> pygame.Surface:
        """A part of the map, complete, on a transparent background.

        With `art_only` it is what Tiled would export: no scenery, shapes, text or smoothing at scale 1.
        """
        if not 0 < scale <= _LARGEST_SCALE:
            raise BadCall(f"the scale must be above 0 and at most {_LARGEST_SCALE}")
        width, height = max(round(box.width * scale), 1), max(round(box.height * scale), 1)
        check_size(width, height)
        left, top = round(box.left * scale), round(box.top * scale)
        surface, grid, pieces = blank((width, height)), PieceGrid(scale, self.pixel_art), self._pieces
        if art_only:
            resources = DrawResources(self._resources.images, smooth=self._resources.smooth and scale != 1)
            stack = drawer_stack(self.map, self._shown(), resources, None)
            pieces = PieceRenderer(ChunkRenderer(self.map, stack, resources), None)
        else:
            surface.set_clip(self._clip_to_table(surface.get_rect(), Camera((-left, -top), scale)))
            self._fill_bare_table(surface)
        for index, rect in grid.rects(surface.get_clip(), (-left, -top)).items():
            if piece := pieces.draw(grid, index, 0).surface:
                surface.blit(piece, rect)
        surface.set_clip(None)
        return surface

    def _time_budget(self, camera: Camera) -> float:
        if self._camera is None:
            return OPENING_SECONDS / (5 if self._pieces.chunks.many_cells else 1)
        return RESTING_SECONDS if camera == self._camera else MOVING_SECONDS

    def _fill_bare_table(self, surface: pygame.Surface) -> None:
        """Fills a table that has no tiles with a plain colour."""
        if self._table and not self._tiled:
            surface.fill(self.backdrop or _CLOTH)

    def _shown(self) -> set[int]:
        shown: set[int] = set()
        for layer in self.map.layers:
            if layer.id not in self.hidden and (layer.group is None or layer.group in shown):
                shown.add(layer.id)
        return shown

    def _reset(self) -> None:
        self.version += 1
        shown = self._shown()
        stack = drawer_stack(self.map, shown, self._resources, self.ground)
        shapes = ShapeRenderer(self.map, shown, self.ground, stack.replaced)
        self._pieces = PieceRenderer(ChunkRenderer(self.map, stack, self._resources), shapes)
        self._camera = self._last_finished = None

    def _clip_to_table(self, clip: pygame.Rect, camera: Camera) -> pygame.Rect:
        """The part of `clip` that lies on the table, so that overhanging scenery is cut off."""
        if self._table is None:
            return clip
        extent = self.map.extent
        (left, top), (right, bottom) = camera.to_screen(extent[:2]), camera.to_screen(extent[2:])
        left, right = (round(min(max(x, clip.left), clip.right)) for x in (left, right))
        top, bottom = (round(min(max(y, clip.top), clip.bottom)) for y in (top, bottom))
        return pygame.Rect(left, top, right - left, bottom - top)


def check_size(width: float, height: float) -> None:
    """Raises `BadCall` if a picture of this size is empty or past the limits."""
    if width < 1 or height < 1:
        raise BadCall("the picture must be at least one pixel wide and high")
    if width * height > limits.EXPORT_PIXELS or max(width, height) > limits.EXPORT_SIDE:
        raise BadCall(
            f"a picture of {width:,.0f} by {height:,.0f} passes the limit of {limits.EXPORT_PIXELS:,} pixels "
            f"in all and {limits.EXPORT_SIDE:,} a side; choose a smaller --scale or --region"
        )


def _same_art(one: Ground | None, other: Ground) -> bool:
    """Whether a map looks the same with both grounds. Overlays show the paint of a board with no scenery."""
    if not (isinstance(one, Board) and isinstance(other, Board)):
        return False
    return not other.scenery and _unpainted_lines(one) == _unpainted_lines(other)


def _unpainted_lines(board: Board) -> set[int]:
    return {line.id for line in board.lines if line.id < FIRST_ID}
