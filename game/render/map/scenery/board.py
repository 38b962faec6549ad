"""The finished look of a board: its plain tiles, hills, edges and roads."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import groupby, pairwise
from random import Random

import numpy as np
import pygame
import shapely

from game.content.tiled import TileLayer, TileMap
from game.core.ground import Board
from game.geometry.box_index import BoxIndex
from game.geometry.layout import Layout
from game.geometry.plane import Point, bearing, between, towards
from game.render.map.canvas import ChunkCanvas
from game.render.map.figures import Figure
from game.render.map.pixels import OVER, blank
from game.render.map.scenery import terrain
from game.render.map.scenery.brush import Brush, Prop
from game.render.map.scenery.cell_props import crossing_prop, stand_cell_props, stand_low_cover
from game.render.map.scenery.cells import BoardLooks, Cells
from game.render.map.scenery.lattice import Field, Lattice
from game.render.map.scenery.light import paint_slopes, paint_terraces
from game.render.map.scenery.looks import LOOKS
from game.render.map.scenery.runs import PropGroup, paced, paths_within, rounded, run
from game.render.map.tile_layers import TileLayerDrawer
from game.render.svg_shapes import SvgShapes, polygon

_SMALLEST_CELL = 6
"""Pixels of a chunk across a cell, below which the plain tiles' colours are drawn instead."""
_ROADS, _RIVERS = {"road": 26, "path": 16}, {"river": 30, "stream": 19}
"""The width of each kind, in pixels of the art."""
_CORNERS = {"road": 48, "path": 48, "river": 30, "stream": 30}
_RUN_FAMILIES = {"wall": "masonry"}
_BRIDGE_SIZE, _BRIDGE_SPAN = 0.56, 62


class BoardScenery:
    """Draws in place of the plain tiles of some layers, and draws the lines that are not `hidden`."""

    def __init__(
        self,
        tile_map: TileMap,
        board: Board,
        scale: float,
        plain: Sequence[TileLayerDrawer],
        hidden: Collection[int],
    ) -> None:
        self.board, self.scale, self._plain = board, scale, plain
        self.box = tile_map.extent.grown(100 * scale)
        layers: list[TileLayer] = [drawer.layer for drawer in plain]
        self._looks = BoardLooks(tile_map, board, layers)
        self._lines = [line for line in board.lines if line.scenery and line.id not in hidden]

    def passes(self, canvas: ChunkCanvas) -> Iterator[None]:
        """Draws on the canvas, and yields after each pass so that the work can be spread over frames."""
        pitch, step = self.board.layout.pitch, canvas.window.step
        if canvas.far or min(pitch) < _SMALLEST_CELL * step:
            for drawer in self._plain:
                drawer.draw(replace(canvas, far=True))
            return
        samples = next((count for count in (16, 8, 4) if min(pitch) >= 2.9 * count * step), 2)
        lattice = Lattice(canvas.window, (pitch[0] / samples, pitch[1] / samples), self.scale)
        cells, sprites = Cells(self._looks, lattice), canvas.resources.sprites
        roads, rivers = self._mask(lattice, _ROADS), self._mask(lattice, _RIVERS)
        ragged = not cells.looks.all()
        # Ground is cut to the shape of its cells, so at the board's rim it needs a surface of its own.
        brush = Brush(
            blank(canvas.surface.size) if ragged and cells.present else canvas.surface, lattice, sprites
        )
        yield from self._paint_surfaces(brush, cells, roads, rivers)
        if brush.surface is not canvas.surface:
            brush.surface.blit(_cell_mask(cells, canvas.surface.size), special_flags=pygame.BLEND_RGBA_MULT)
            canvas.surface.blit(brush.surface, special_flags=OVER)
            brush.surface = canvas.surface
        yield
        masks = [mask for mask in (roads, rivers) if mask is not None]
        stand_cell_props(brush, cells, np.maximum.reduce(masks) if masks else None)
        groups, boxes = self._groups
        box = canvas.window.box
        brush.stand(prop for index in boxes.meeting(box) for prop in groups[index].meeting(box))

    def _paint_surfaces(
        self, brush: Brush, cells: Cells, roads: Field | None, rivers: Field | None
    ) -> Iterator[None]:
        within = None if cells.looks.all() or not cells.present else cells.meandering(cells.looks != 0)
        levels = self.board.elevation_window(cells.columns, cells.rows)
        elevations = cells.meandering(levels).astype(np.float32) if levels.any() else None
        if cells.present:
            yield from terrain.paint_ground(brush, cells)
        if elevations is not None:
            paint_terraces(brush, elevations, within)
            yield
        stand_low_cover(brush, cells)
        yield
        terrain.paint_paths(brush, cells, roads)
        yield
        if elevations is not None:
            paint_slopes(brush, elevations, within)
            yield
        yield from terrain.paint_water(brush, cells, rivers, within)
        terrain.paint_solids(brush, cells, None if within is None else cells.sampled(cells.looks != 0))

    def _mask(self, lattice: Lattice, widths: dict[str, int]) -> Field | None:
        """The mask of the roads or of the rivers, or None if there are none near."""
        stretches, boxes = self._stretches
        least = 2.2 * min(lattice.spacing)  # From far away, a thinner line would be lost in the blur.
        near = (stretches[index] for index in boxes.meeting(lattice.box))
        figures = [
            Figure(points, "#ffffff", width=max(widths[kind] * self.scale, least))
            for kind, points in near
            if kind in widths
        ]
        return lattice.drawn(figures) if figures else None

    @cached_property
    def _paths(self) -> list[tuple[str, list[Point]]]:
        """The kind of scenery and the points of each part of a line that is on the board."""
        area = self.board.line_area
        return [(line.scenery, path) for line in self._lines for path in paths_within(line.points, area)]

    @cached_property
    def _stretches(self) -> tuple[list[tuple[str, list[Point]]], BoxIndex]:
        """The roads and rivers, rounded, in short stretches that can be found by place."""
        stretches = []
        for kind, points in self._paths:
            if kind in _CORNERS:
                curve = rounded(points, _CORNERS[kind] * self.scale)
                stretches += [(kind, curve[start : start + 21]) for start in range(0, len(curve) - 1, 20)]
        return stretches, BoxIndex([Figure(points, "", width=40 * self.scale).box for _, points in stretches])

    @cached_property
    def _groups(self) -> tuple[list[PropGroup], BoxIndex]:
        groups = [
            PropGroup(ends, self.scale, partial(run, _RUN_FAMILIES.get(kind, kind), *ends, self.scale))
            for kind, points in self._paths
            if kind not in _CORNERS
            for ends in pairwise(points)
        ]
        roads = (points for kind, points in self._stretches[0] if kind in _ROADS)
        groups += [PropGroup(points, self.scale, partial(self._bridges, points)) for points in roads]
        return groups, BoxIndex([group.box for group in groups])

    def _bridges(self, road: Sequence[Point], _: Random) -> Iterator[Prop]:
        """The bridges that carry a stretch of road over rivers and over cells of water."""
        (stretches, boxes), spans = self._stretches, list[list[Point]]()
        near = (stretches[index] for index in boxes.meeting(Figure(road, "").box))
        rivers = shapely.MultiLineString([points for kind, points in near if kind in _RIVERS])
        line, half = shapely.LineString(road), _BRIDGE_SPAN * self.scale / 2
        for x, y in shapely.get_coordinates(line.intersection(rivers)).tolist():
            along = line.project(shapely.Point(x, y))
            before, after = (line.interpolate(max(along + side, 0)).coords[0] for side in (-half, half))
            heading = bearing((before[0], before[1]), (after[0], after[1]))
            spans.append([towards((x, y), heading, side) for side in (-half, half)])
        for wet, spots in groupby(paced(road, 10 * self.scale), self._needs_bridge):
            if wet and len(span := list(spots)) > 2:
                spans.append(span)
        for span in spans:
            for start, end in pairwise(paced(span, 1.6 * half)):
                degrees = math.degrees(bearing(start, end))
                yield crossing_prop("bridge", between(start, end, 0.5), degrees, _BRIDGE_SIZE)

    def _needs_bridge(self, point: Point) -> bool:
        x, y = self.board.locate(point)
        number = self._looks.window(range(x, x + 1), range(y, y + 1)).item()
        return (
            number > 0
            and LOOKS[number - 1].surface in ("water", "sea", "pit")
            and not LOOKS[number - 1].crossing
        )


def _cell_mask(cells: Cells, size: tuple[int, int]) -> pygame.Surface:
    """White where the chunk shows a cell that has a look, and clear elsewhere."""
    left, top, _, step = cells.lattice.window
    mask, shape, filled = blank(size), _cell_shape(cells.layout, step), cells.looks != 0
    xs = np.floor(cells.xs[filled] / step + 0.5).astype(np.intp) - left - shape.width // 2
    ys = np.floor(cells.ys[filled] / step + 0.5).astype(np.intp) - top - shape.height // 2
    mask.fblits(((shape, spot) for spot in zip(xs.tolist(), ys.tolist(), strict=True)), pygame.BLEND_RGBA_ADD)
    return mask


@lru_cache(maxsize=8)
def _cell_shape(layout: Layout, step: int) -> pygame.Surface:
    """A white cell, a little too large so that neighbours leave no gap."""
    outline = polygon((x / step, y / step) for x, y in layout.outline)
    svg = SvgShapes.centred(max(layout.size) / step / 2 + 3)
    return svg.fill(outline, "#ffffff").stroke(outline, "#ffffff", 2).surface().premul_alpha()
