"""Where bases can get to over many turns. Other units are ignored, and every obstacle test passes."""

import copy
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import cast

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.core.cancellation import check_cancelled
from game.geometry.plane import Point, length
from game.movement.table.features import ShapeIndex, TableFeatures
from game.movement.table.judge import PathJudge
from game.movement.table.planner import RoutePlanner
from game.movement.table.shapes import TOLERANCE, Shape, buffered, polygons_of
from game.movement.table.shortest_paths import ShortestPaths

_MOST_STEPS = 100
"""The most steps in which one move's area is grown."""
_RIM_CM = 1e6
"""What lies beyond the table's edge is a barrier this wide, so that no move surrounds it."""


@dataclass(frozen=True)
class FreeSpace:
    """Where the centre of a base can pass and can stand, on a table with no other unit."""

    features: TableFeatures
    barriers: tuple[Shape, ...]
    """The shapes that the base may never enter."""
    obstacles: tuple[Shape, ...]
    """The shapes that the base may cross but not stop on."""
    radius: float
    error: float
    """How far the outlines may stray from the true ones, in centimetres."""

    @cached_property
    def passable(self) -> BaseGeometry:
        room = shapely.box(*self.features.room(self.radius))
        return polygons_of(room - _overlapping(self.barriers, self.radius, self.error))

    @cached_property
    def standing(self) -> BaseGeometry:
        return polygons_of(
            self.passable - buffered(self.obstacles, self.radius - 0.6 * TOLERANCE, self.error)
        )

    @cached_property
    def _no_passing(self) -> np.ndarray:
        return self._areas_outside(self.passable)

    @cached_property
    def _no_standing(self) -> np.ndarray:
        return self._areas_outside(self.standing)

    def _areas_outside(self, area: BaseGeometry) -> np.ndarray:
        """The separate areas that make up the rest of the table. One of them is a rim round it."""
        return shapely.get_parts(shapely.box(*self.features.room(self.radius).grown(_RIM_CM)) - area)

    def next_starts(self, swept: BaseGeometry) -> BaseGeometry:
        """An area from which a move gets as far as it does from where the base can stand in `swept`."""
        return polygons_of(_trimmed(swept, self._no_standing))

    def swept(self, starts: BaseGeometry, distance: float, longest_step: float) -> BaseGeometry:
        """All that one move from `starts` can pass over, and the barriers that the move has surrounded.

        The area is grown in steps that are too short to jump a barrier or to gain much by cutting a corner.
        """
        # Preparing changes a geometry, so it is done to none that another thread may be reading.
        reached, left = copy.copy(starts), distance
        segments = min(math.ceil(math.pi / 4 * math.sqrt(distance / 2 / self.error)), 12)
        while left > TOLERANCE and not reached.is_empty:
            check_cancelled()
            shapely.prepare(reached)
            longest = max(min(self._clearance(reached), left) + longest_step, distance / _MOST_STEPS)
            step = left / math.ceil(left / longest)
            grown = reached.buffer(step, quad_segs=segments).simplify(self.error / 2, preserve_topology=False)
            grown = _trimmed(grown, self._no_passing)
            if shapely.get_num_geometries(grown) > 1:
                parts = shapely.get_parts(grown)
                grown = shapely.MultiPolygon(list(parts[shapely.dwithin(reached, parts, self.error)]))
            reached, left = grown, left - step
        return reached

    def _clearance(self, area: BaseGeometry) -> float:
        """How far an area can grow before it meets a barrier."""
        blocked = _overlapping(self.barriers, self.radius, self.error)
        if blocked.is_empty:
            return math.inf
        # Most areas touch a barrier, and that test is far quicker than the distance.
        return 0 if area.dwithin(blocked, self.error) else area.distance(blocked)


def _trimmed(area: BaseGeometry, others: np.ndarray) -> BaseGeometry:
    """An area without those of some others that cross its outline.

    Those that it surrounds are left in. It grows no differently for them, and their outlines would slow it.
    """
    shapely.prepare(outline := area.boundary)
    met = others[shapely.intersects(outline, others)]
    return area - cast(BaseGeometry, shapely.multipolygons(met)) if len(met) else area


@lru_cache(32)
def _overlapping(barriers: tuple[Shape, ...], radius: float, error: float) -> BaseGeometry:
    """Where a base would overlap a barrier."""
    # Simplifying keeps the topology, so a gap that is open stays open and one that is shut stays shut.
    return buffered(barriers, radius - 0.6 * TOLERANCE).simplify(error)


def free_space(judge: PathJudge, error: float) -> FreeSpace:
    """The free space of a judge's base and mode. Shapes that the base starts on do not count."""

    def not_started_on(shapes: ShapeIndex) -> tuple[Shape, ...]:
        started_on = shapes.overlapped(judge.at, judge.radius)
        return tuple(shape for shape in shapes.all if shape not in started_on)

    closed, obstacles = not_started_on(judge.closed_ground), not_started_on(judge.obstacles)
    if not judge.limits.crosses_obstacles:
        closed, obstacles = closed + obstacles, ()
    return _shared(FreeSpace(judge.features, closed, obstacles, judge.radius, error))


@lru_cache(32)
def _shared(space: FreeSpace) -> FreeSpace:
    """The first of the equal spaces that were made, so that its areas are worked out only once."""
    return space


class ReachAnalysis:
    """The reach of one base in one mode, alone on the table."""

    _ERROR = 0.004

    def __init__(self, judge: PathJudge) -> None:
        self._judge, self._space = judge, free_space(judge, self._ERROR)
        self._distance = judge.limits.distance_cm
        self._bands: Sequence[BaseGeometry] = ()
        """The bands worked out so far, so that asking for one more turn costs only that turn."""

    def bands(self, turns: int) -> list[BaseGeometry]:
        """Where the base can be after one turn, after two, and so on. Each band contains the one before."""
        bands, space = list(self._bands), self._space
        if not bands:
            clear, tested = RoutePlanner(self._judge).regions()
            bands = [polygons_of((clear | tested.buffer(0.06, quad_segs=2)) & space.standing)]
        while len(bands) < turns:
            if bands[-1].is_empty or (len(bands) > 1 and bands[-1].area - bands[-2].area < 0.01):
                bands.append(bands[-1])
            else:
                swept = space.swept(bands[-1], self._distance, longest_step=space.radius)
                bands.append(polygons_of((swept & space.standing) | bands[-1]))
        self._bands = bands
        return bands[: max(turns, 0)]

    def reachable(self) -> BaseGeometry:
        """Where the base can stand in the end. An obstacle that is wider than one move is never crossed."""
        if not self._distance:
            return shapely.Polygon()
        here, space = shapely.Point(self._judge.at), self._space
        around = [part for part in shapely.get_parts(space.passable) if part.dwithin(here, TOLERANCE)]
        plots = shapely.get_parts(polygons_of(space.standing & shapely.MultiPolygon(around)))
        tree, reached, fresh = shapely.STRtree(plots), set[int](), [here]
        while fresh:
            found = set(tree.query(fresh, "dwithin", self._distance)[1].tolist()) - reached
            reached |= found
            fresh = [plots[index] for index in found]
        return polygons_of(shapely.MultiPolygon([plots[index] for index in sorted(reached)]))

    def cut_off(self) -> BaseGeometry:
        """Where the base would fit, but can never get to."""
        return polygons_of(self._space.standing - self.reachable())

    def distance_to(self, goal: Point) -> float | None:
        """The length of the shortest way to a goal, however many turns it takes; None if there is none."""
        if not self.reachable().dwithin(shapely.Point(goal), TOLERANCE):
            return None
        judge, barriers = self._judge, ShapeIndex(self._space.barriers)
        round_every_edge = sum(
            2 * math.dist(*edge) + math.tau * judge.radius for shape in barriers.all for edge in shape.edges
        )
        # A tight limit keeps the search small, and most ways are not much longer than the straight line.
        limit = 1.1 * math.dist(judge.at, goal) + judge.radius
        while not (path := ShortestPaths([barriers], judge.at, judge.radius, judge.room, limit).to(goal)):
            if limit > judge.room.width + judge.room.height + round_every_edge:
                return None
            limit *= 2
        return length(path)
