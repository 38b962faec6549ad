"""A heat map of where units moved and where they fell, over many games."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import pygame

from game.content.scenario import Scenario
from game.core.colours import mixed
from game.core.ground import Board
from game.geometry.grid import Cell, Grid
from game.geometry.layout import Layout
from game.geometry.plane import Box, Point, between
from game.render import text
from game.render.map_export import MapExport
from game.render.svg_shapes import SvgShapes, polygon
from game.render.tags import pill, put
from game.view import palette

_RAMP = ("#3b1a6b", "#8a226a", "#d6453f", "#f98c0a", "#f6d746", "#fcffd0")
"""Each is lighter than the last, so that the order survives in greyscale."""
_LONGEST_SIDE = 1600
_LEGEND = 48
_TABLE_HEX_CM = 2.5


class HeatMap:
    """Counts visits and losses by cell. A table is divided into small hexes for the purpose."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario, ground = scenario, scenario.ground
        if isinstance(ground, Board):
            self._layout = ground.layout
        else:
            size = max(round(_TABLE_HEX_CM * ground.pixels_per_cm / 4), 1) * 4
            self._layout = Layout(Grid("flat"), size, round(size * 0.87), size // 2)
        self.visits: Counter[Cell] = Counter()
        self.falls: Counter[Cell] = Counter()

    def add(self, paths: Iterable[Sequence[Point]], fallen: Iterable[Point]) -> None:
        """Counts one game's moves, and the places where its units fell."""
        for path in paths:
            self.visits.update({self._cell(at) for at in self._along(path)} - {self._cell(path[0])})
        self.falls.update(map(self._cell, fallen))

    def picture(self) -> pygame.Surface:
        box = self._box()
        scale = min(_LONGEST_SIDE / max(box.width, box.height), 4)
        ground = MapExport(self._scenario, box).picture(scale)
        surface = pygame.Surface((max(ground.width, 760), ground.height + _LEGEND))
        surface.fill(palette.INK)
        ground = pygame.transform.grayscale(ground)
        ground.fill((170, 170, 170, 255), special_flags=pygame.BLEND_RGBA_MULT)
        surface.blit(ground, (0, 0))
        origin = (-box.left * scale, -box.top * scale)
        svg, most = SvgShapes(ground.size, origin), max(self.visits.values(), default=1)
        for cell, visits in self.visits.items():
            heat = math.sqrt(visits / most)
            svg.fill(polygon(self._layout.corners(cell)), _colour(heat), 0.45 + 0.4 * heat)
        surface.blit(svg.surface(scale), (0, 0))
        for cell, falls in sorted(self.falls.items(), key=lambda entry: entry[1]):
            x, y = self._layout.centre(cell)
            put(surface, _fall_mark(str(falls)), (origin[0] + x * scale, origin[1] + y * scale))
        _legend(surface, most)
        return surface

    def _cell(self, at: Point) -> Cell:
        return self._layout.cell_at(self._scenario.ground.pixel(at))

    def _along(self, path: Sequence[Point]) -> Iterator[Point]:
        for start, end in pairwise(path):
            on_board = isinstance(self._scenario.ground, Board)
            steps = 1 if on_board else math.ceil(2 * math.dist(start, end) / _TABLE_HEX_CM)
            yield from (between(start, end, (step + 1) / steps) for step in range(steps))

    def _box(self) -> Box:
        """The whole map, or on a huge one the part where anything happened."""
        whole, cells = self._scenario.map.extent, [*self.visits, *self.falls]
        if not cells:
            return whole
        used = Box.around(map(self._layout.centre, cells)).grown(20 * max(self._layout.size))
        return used.within(whole)


def _colour(heat: float) -> str:
    index = min(int(position := heat * (len(_RAMP) - 1)), len(_RAMP) - 2)
    return mixed(_RAMP[index], _RAMP[index + 1], position - index)


def _fall_mark(count: str) -> pygame.Surface:
    return pill(f"×{count}", "", palette.WHITE, 13)


def _legend(surface: pygame.Surface, most: int) -> None:
    words = (
        text.label(part, 16, palette.TEXT)
        for part in ("Moves through: 1", f"{most:,}", "Units that fell there")
    )
    ramp = pygame.Surface((240, 14))
    for x in range(ramp.width):
        ramp.fill(_colour(x / (ramp.width - 1)), (x, 0, 1, ramp.height))
    left = 16
    for part, gap in ((next(words), 8), (ramp, 8), (next(words), 40), (_fall_mark("n"), 8), (next(words), 0)):
        surface.blit(part, part.get_rect(midleft=(left, surface.height - _LEGEND // 2)))
        left += part.width + gap
