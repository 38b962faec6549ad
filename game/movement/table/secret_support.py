"""Sight on a table, as hidden units, fog and shroud need it."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache, reduce
from itertools import pairwise
from operator import or_

import numpy as np
import shapely

from game.core.area import Mask, Patch
from game.core.ground import Table
from game.core.secrets.support import PathPoint, S, SecretSupport
from game.core.state import Piece
from game.geometry.plane import Point, cut, length
from game.movement.table.contact import contacts
from game.movement.table.explored import points_between, square_cm
from game.movement.table.features import ShapeIndex
from game.movement.table.judge import Base, PathJudge, Route
from game.movement.table.shapes import EPSILON, Shape
from game.movement.table.sight import TableSight
from game.movement.table.sight_memory import SightMemory
from game.movement.table.visibility import SquareBearings

CLOSE_CM = 5
"""A hidden unit is found by an enemy that sees it from this near, edge to edge."""
_BACK_OFF_CM = 0.05
_EYES_KEPT = 256


class TableSecretSupport(SecretSupport[S], ABC):
    def __init__(self, table: Table, sight: TableSight) -> None:
        self._table, self._sight, self._square = table, sight, square_cm(table)
        self._memory = SightMemory(sight)
        self._squares_seen = lru_cache(_EYES_KEPT)(self._find_squares_seen)

    @abstractmethod
    def radius(self, unit: Piece) -> float: ...

    @abstractmethod
    def sight_cm(self, unit: Piece) -> float | None:
        """How far the unit sees from its centre, or None for no limit."""

    def sees(self, state: S, lookers: Sequence[Piece], targets: Sequence[Piece]) -> list[bool]:
        if not lookers or not targets:
            return [False for _ in targets]
        eyes, points = (np.array([complex(*unit.at) for unit in units]) for units in (lookers, targets))
        limits = np.array([math.inf if (cm := self.sight_cm(unit)) is None else cm for unit in lookers])
        in_range = abs(points - eyes[:, None]) <= limits[:, None] + EPSILON
        return list((self._memory.clear_lines(eyes, points) & in_range).any(axis=0).tolist())

    def is_close(self, state: S, one: Piece, other: Piece) -> bool:
        return math.dist(one.at, other.at) - self.radius(one) - self.radius(other) <= CLOSE_CM + EPSILON

    def path_points(self, path: Sequence[Point], facings: Sequence[int] = ()) -> list[PathPoint]:
        points = [PathPoint(path[0])]
        for start, end in pairwise(path):
            points += [PathPoint(at, is_waypoint=False) for at in points_between(start, end)]
            points.append(PathPoint(end))
        return points

    # Ground

    def ground_seen(self, state: S, lookers: Sequence[Piece]) -> list[Patch]:
        if not lookers:
            return []
        seen = reduce(or_, (self._squares_seen(unit.at, self.sight_cm(unit)) for unit in lookers))
        # Widened, so that a square that is seen in part counts.
        return [Patch(range(len(seen[0]) + 1), range(len(seen) + 1), _widened(seen))]

    def _find_squares_seen(self, eye: Point, limit: float | None) -> np.ndarray:
        return self._sight.sees_squares(eye, self._bearings, limit)

    @cached_property
    def _bearings(self) -> SquareBearings:
        return SquareBearings(self._table.width, self._table.height, self._square)

    def ground_near(self, at: Point, radius: float) -> list[Patch]:
        return [self._squares_in(shapely.Point(at).buffer(max(radius, self._square)))]

    def _squares_in(self, region: shapely.Geometry) -> Patch:
        left, top, right, bottom = (math.floor(edge / self._square) for edge in shapely.bounds(region))
        columns, rows = range(left - 1, right + 2), range(top - 1, bottom + 2)
        xs, ys = ((np.array(span) + 0.5) * self._square for span in (columns, rows))
        return Patch(columns, rows, shapely.contains_xy(region, xs[None, :], ys[:, None]))

    def spread_of_points(self, across: int = 6) -> list[Point]:
        """The centres of a coarse grid over the table."""
        shares = [(index + 0.5) / across for index in range(across)]
        return [(x * self._table.width, y * self._table.height) for x in shares for y in shares]


def stopped_short(
    judge: PathJudge, path: Sequence[Point], enemies: Iterable[Base], others: Iterable[Base]
) -> tuple[Route, str] | None:
    """The legal beginning of a path on which unknown bases stand, and the label of the one in its way.

    `judge` knows none of the bases. The `others` only keep the mover from stopping on them.
    """
    blocking, passable = ([Shape.base(*base) for base in bases] for bases in (enemies, others))
    if contact := next(contacts(path, judge.radius, ShapeIndex(blocking)), None):
        culprit, distance = contact.shape, contact.touch_point(judge.radius)[1]
    elif under := [shape for shape in passable if shape.overlaps(path[-1], judge.radius)]:
        culprit, distance = under[0], length(path)
    else:
        return None
    while distance > 0:
        route = judge.check(beginning := cut(path, distance))
        if isinstance(route, Route) and not any(it.overlaps(beginning[-1], judge.radius) for it in passable):
            return route, culprit.label
        distance -= _BACK_OFF_CM
    return Route((path[0], path[0]), 0, ()), culprit.label


def _widened(mask: Mask) -> Mask:
    """The mask with each square's eight neighbours. It gains a last row and column, for the table's rim."""
    padded = np.zeros((len(mask) + 3, len(mask[0]) + 3), bool)
    padded[1:-2, 1:-2] = mask
    rows = padded[:-2] | padded[1:-1] | padded[2:]
    return rows[:, :-2] | rows[:, 1:-1] | rows[:, 2:]
