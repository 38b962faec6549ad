"""Where a base can get to over many turns. Other units are ignored, and every obstacle test passes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.geometry.plane import Point, length
from game.movement.table.features import ShapeIndex, TableFeatures
from game.movement.table.judge import PathJudge
from game.movement.table.planner import RoutePlanner
from game.movement.table.shapes import SLACK, TOLERANCE, Shape, buffered, polygons_of
from game.movement.table.shortest_paths import ShortestPaths


@dataclass(frozen=True)
class Gap:
    start: Point
    end: Point
    width: float


class ReachAnalysis:
    """The reach of one base in one mode, alone on the table."""

    def __init__(self, judge: PathJudge) -> None:
        self.judge = replace(judge, enemies=(), friends=())
        features, reach = judge.features, judge.radius - 0.6 * TOLERANCE
        obstacles = [shape for shape in judge.obstacles.all if not shape.overlaps(judge.at, judge.radius)]
        self._barriers = [*judge.closed_ground.all, *(() if judge.limits.crosses_obstacles else obstacles)]
        self._passable = polygons_of(
            shapely.box(*features.room(judge.radius)) - buffered(self._barriers, reach)
        )
        self._standing = polygons_of(self._passable - buffered(obstacles, reach))
        self._bands: tuple[BaseGeometry, ...] = ()
        """Those worked out so far, so that asking for one more turn costs one turn."""

    def bands(self, turns: int) -> list[BaseGeometry]:
        """Where it can be after one turn, after two and so on; each holds the one before."""
        if turns < 1:
            return []
        bands = list(self._bands)
        if not bands:
            clear, tested = RoutePlanner(self.judge).regions()
            bands = [polygons_of((clear | tested.buffer(0.04, quad_segs=2)) & self._standing)]
        while len(bands) < turns:
            settled = bands[-1].is_empty or (len(bands) > 1 and bands[-1].area - bands[-2].area < 0.01)
            bands.append(bands[-1] if settled else self._after_a_move(bands[-1]))
        self._bands = tuple(bands)
        return bands[:turns]

    def _after_a_move(self, starts: BaseGeometry) -> BaseGeometry:
        """Grown in steps too short to jump a wall or to gain much by cutting a corner."""
        distance = self.judge.limits.distance_cm
        steps = min(math.ceil(distance / self.judge.radius), 100)
        reached = starts
        for _ in range(steps):
            grown = reached.buffer(distance / steps, quad_segs=12).simplify(0.004) & self._passable
            parts = shapely.get_parts(polygons_of(grown))
            reached = shapely.MultiPolygon(list(parts[shapely.intersects(reached, parts)]))
        return polygons_of((reached & self._standing) | starts)

    def reachable(self) -> BaseGeometry:
        """Where it can stand in the end. An obstacle that is wider than one move is never crossed."""
        here = shapely.Point(self.judge.at)
        if not self.judge.limits.distance_cm:
            return shapely.Polygon()
        around = [part for part in shapely.get_parts(self._passable) if part.dwithin(here, TOLERANCE)]
        plots = shapely.get_parts(polygons_of(self._standing & shapely.MultiPolygon(around)))
        tree, reached, fresh = shapely.STRtree(plots), set[int](), [here]
        while fresh:
            found = set(tree.query(fresh, "dwithin", self.judge.limits.distance_cm)[1].tolist()) - reached
            reached |= found
            fresh = [plots[index] for index in found]
        return polygons_of(shapely.MultiPolygon([plots[index] for index in sorted(reached)]))

    def cut_off(self) -> BaseGeometry:
        """Where a base could stand, but this one can never get to."""
        judge = self.judge
        return polygons_of(self._standing - self.reachable()) if judge.limits.distance_cm else self._standing

    def distance_to(self, goal: Point) -> float | None:
        """The length of the shortest way, however many turns it takes."""
        judge = self.judge
        if not self.reachable().dwithin(shapely.Point(goal), TOLERANCE):
            return None
        room = judge.features.room(judge.radius)
        longest = (
            room.width
            + room.height
            + sum(
                2 * math.dist(*edge) + math.tau * judge.radius
                for shape in self._barriers
                for edge in shape.edges
            )
        )
        # A tight limit keeps the search small, and most ways are not much longer than the straight line.
        limit = 1.1 * math.dist(judge.at, goal) + judge.radius
        while not (
            path := ShortestPaths([ShapeIndex(self._barriers)], judge.at, judge.radius, room, limit).to(goal)
        ):
            if limit > longest:
                return None
            limit *= 2
        return length(path)


def narrow_gaps(features: TableFeatures, shapes: Sequence[Shape], base_cm: float) -> list[Gap]:
    """The openings between shapes, or at the table's edge, that a base does not fit through."""
    if not shapes:
        return []
    table = shapely.box(0, 0, features.table.width, features.table.height)
    rim = shapely.get_coordinates(table)
    edges = np.array(
        [part for shape in shapes for part in shape.parts[: len(shape.edges)]]
        + [shapely.LineString(rim[n : n + 2]) for n in range(4)]
    )
    first, second = shapely.STRtree(edges).query(edges, "dwithin", max(base_cm - 2 * SLACK, 0))
    lines = shapely.shortest_line(edges[first[first < second]], edges[second[first < second]])
    lines = lines[shapely.length(lines) > 2 * TOLERANCE]
    widths, middles = shapely.length(lines), shapely.centroid(lines)
    # It is an opening only if nothing else is nearer to its middle than its own two ends are.
    everything = shapely.STRtree([*edges, *(area for shape in shapes for area in shape.areas)])
    is_open = shapely.intersects(table, middles)
    is_open[everything.query(middles, "dwithin", widths / 2 * (1 - 1e-6))[0]] = False

    gaps: dict[Point, Gap] = {}
    for index in sorted(is_open.nonzero()[0].tolist(), key=lambda index: widths[index]):
        start, end = lines[index].coords
        middle = middles[index].x, middles[index].y
        if all(math.dist(middle, other) > widths[index] for other in gaps):
            gaps[middle] = Gap(start, end, float(widths[index]))
    return list(gaps.values())
