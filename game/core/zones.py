"""Deployment zones as shapes on a board or a table."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress, product
from typing import TYPE_CHECKING

import numpy as np

from game.core.ground import Board, Ground
from game.core.schema import DeploymentArea, Setup
from game.geometry.plane import Box, Point

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

_ENTRY_RADIUS = 30
"""A unit enters within so many cells or centimetres of the part of a zone that is nearest to its `at`."""


@dataclass(frozen=True)
class Zone:
    """Where a side sets up. A unit is in it if the centre of its cell, or of its base, is."""

    side: str
    outline: tuple[Point, ...]
    """In the map's pixels."""
    margin: float = 1e-6
    """How far outside the outline a pixel still counts as inside."""

    @cached_property
    def _shape(self) -> "BaseGeometry":
        import shapely  # noqa: PLC0415 - Few boards need this large library.

        # The edge is added, since a zone that is one row of cells encloses no area.
        ring = [*self.outline, *self.outline[:1] * 3]
        edge = shapely.LineString(ring).buffer(self.margin)
        return shapely.make_valid(shapely.Polygon(ring)).union(edge)

    @cached_property
    def box(self) -> Box:
        return Box.around(self.outline).grown(self.margin)

    def inside(self, ground: Ground, places: Sequence[Point]) -> list[Point]:
        """Those of some places, each written as a unit's `at`, that are in the zone."""
        import shapely  # noqa: PLC0415 - As above.

        pixels = np.array([ground.pixel(at) for at in places]).reshape(-1, 2)
        return list(compress(places, shapely.intersects_xy(self._shape, *pixels.T)))

    def nearest_pixel(self, pixel: Point) -> Point:
        import shapely  # noqa: PLC0415 - As above.

        x, y = shapely.shortest_line(self._shape, shapely.Point(pixel)).coords[0]
        return x, y


def zones(setup: Setup, ground: Ground) -> tuple[Zone, ...]:
    """The scenario's zones, or else those that are drawn on its map."""
    return _zones(ground, None if setup.deployment is None else tuple(setup.deployment))


def zones_of(setup: Setup, ground: Ground, side: str) -> list[Zone]:
    return [zone for zone in zones(setup, ground) if zone.side.casefold() == side.casefold()]


def entry_places(own: Sequence[Zone], ground: Ground, wanted: Point) -> list[Point]:
    """Places in some zones, nearest to `wanted` first. With no zones, the places all round it."""
    pixel = ground.pixel(wanted)
    places = [] if own else [wanted, *_places_round(wanted)]
    for zone in own:
        nearest = ground.locate(zone.nearest_pixel(pixel))
        places += zone.inside(ground, [wanted, *_places_round(nearest)])
    return sorted(dict.fromkeys(places), key=lambda at: round(math.dist(ground.pixel(at), pixel), 6))


def _places_round(at: Point) -> list[Point]:
    steps = range(-_ENTRY_RADIUS, _ENTRY_RADIUS + 1)
    return [(round(at[0]) + dx, round(at[1]) + dy) for dy, dx in product(steps, steps)]


@lru_cache(maxsize=8)
def _zones(ground: Ground, written: tuple[DeploymentArea, ...] | None) -> tuple[Zone, ...]:
    if written is None:
        return tuple(Zone(side, outline) for side, outline in ground.deployment)
    return tuple(_written_zone(ground, one) for one in written)


def _written_zone(ground: Ground, written: DeploymentArea) -> Zone:
    corners = list(written.area)
    if len(corners) == 2:
        box = Box.around(corners)
        corners = _border(ground, box)
    outline = tuple(map(ground.pixel, corners))
    if isinstance(ground, Board):
        return Zone(written.side, outline, min(ground.layout.size) / 5)
    return Zone(written.side, outline)


def _border(ground: Ground, box: Box) -> list[Point]:
    """The way round a box. On a board it visits every cell, since rows or columns of hexes zigzag."""
    left, top, right, bottom = box
    if not isinstance(ground, Board):
        return list(box.corners)

    def span(low: float, high: float, bounds: range) -> range:
        first, last = (min(max(round(end), bounds.start - 1), bounds.stop) for end in (low, high))
        return range(first, last + 1)

    columns, rows = span(left, right, ground.bounds[0]), span(top, bottom, ground.bounds[1])
    return [
        *((column, rows[0]) for column in columns),
        *((columns[-1], row) for row in rows),
        *((column, rows[-1]) for column in reversed(columns)),
        *((columns[0], row) for row in reversed(rows)),
    ]
