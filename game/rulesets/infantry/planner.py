"""Routes and regions for one move. It proposes paths, and `Mover.check` has the last word on each."""

import math
from collections.abc import Sequence
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from game.core.events import Refusal
from game.geometry.plane import Point, length
from game.rulesets.infantry.contact import entries
from game.rulesets.infantry.movement import DISTANCE, Mover, Route
from game.rulesets.infantry.regions import SEAM, areas_of, covered
from game.rulesets.infantry.scenery import Shapes
from game.rulesets.infantry.shapes import SLACK, TOLERANCE, zone
from game.rulesets.infantry.ways import Ways
from game.rulesets.infantry.words import cm


class Planner:
    """Plans the rest of a move that goes through some waypoints first. Threads may share it."""

    def __init__(self, mover: Mover, waypoints: Sequence[Point] = (), refusal: Refusal | None = None) -> None:
        self.mover = mover
        self.refusal = refusal
        """Why there is no move at all."""
        self.budget = 0.0 if refusal else mover.mode.distance_cm
        self.so_far = Route((mover.at,), 0.0, ())
        """The way to the last waypoint."""
        self._searched: dict[bool, Ways] = {}
        for waypoint in waypoints:
            if route := self._shortest(waypoint, finished=False):
                self.so_far, self._searched = route, {}
            else:
                self.refusal = self._why_no_way(waypoint, finished=False)

    @property
    def left(self) -> float:
        """The distance that remains after the waypoints."""
        return self.budget - self.so_far.length

    def routes(self, goal: Point) -> list[Route]:
        """The shortest route and, if that needs a test, the shortest that needs none."""
        shortest = self.shortest(goal)
        if shortest and len(shortest.tests) > len(self.so_far.tests):
            return [shortest, *filter(None, [self._round(goal, untested=True)])]
        return [shortest] if shortest else []

    def shortest(self, goal: Point) -> Route | None:
        return self._shortest(goal, finished=True)

    def nearest(self, goal: Point) -> Route | None:
        """The shortest route to the goal, or else one that stops at the limit or short of what blocks it."""
        if self.refusal:
            return None
        room = self.mover.scenery.room(self.mover.radius, slack=0)
        goal = _tidy((min(max(goal[0], room.left), room.right), min(max(goal[1], room.top), room.bottom)))
        if route := self.shortest(goal):
            return route
        ways = self._ways(untested=not self.mover.mode.crosses_obstacles)
        path = self._backed_off([*self.so_far.path[:-1], *ways.towards(goal)])
        if length(path) < TOLERANCE:
            return None
        tidy = self.mover.check([*path[:-1], _tidy(path[-1])])
        return tidy if isinstance(tidy, Route) else self._checked(path)

    def why_not(self, goal: Point) -> Refusal:
        """Why there is no route to a goal that has none."""
        return self._why_no_way(goal, finished=True)

    def regions(self) -> tuple[BaseGeometry, BaseGeometry]:
        """Where the move can end with no test, and where it can end only with tests."""
        return self._regions

    @cached_property
    def _regions(self) -> tuple[BaseGeometry, BaseGeometry]:
        nothing = shapely.Polygon()
        if self.refusal or self.left <= 0:
            return nothing, nothing
        mover = self.mover
        barred = zone(mover.no_stopping.all, mover.radius - TOLERANCE)
        clear = nothing if self.so_far.tests else areas_of(covered(self._ways(untested=True)) - barred)
        if not (mover.mode.crosses_obstacles and mover.near_obstacles.all):
            return clear, nothing
        # The margin swallows the slivers between two drawings of the same outline.
        anyhow = covered(self._ways(untested=False)) - barred
        return clear, areas_of(anyhow - clear.buffer(1.5 * SEAM, quad_segs=2))

    def _shortest(self, goal: Point, finished: bool) -> Route | None:
        if self.refusal or math.dist(self.so_far.path[-1], goal) > self.left + SLACK:
            return None
        if finished and self.mover.why_not_stop(goal):
            return None
        straight = self._checked([*self.so_far.path, goal])
        return straight or self._round(goal, untested=not self.mover.mode.crosses_obstacles)

    def _round(self, goal: Point, untested: bool) -> Route | None:
        path = self._ways(untested).to(goal)
        return self._checked([*self.so_far.path[:-1], *path]) if path else None

    def _checked(self, path: Sequence[Point]) -> Route | None:
        """Its callers have seen to it that the move may end where the path does."""
        route = self.mover.check(path, finished=False)
        return route if isinstance(route, Route) else None

    def _ways(self, untested: bool) -> Ways:
        if untested not in self._searched:
            mover = self.mover
            barriers = [mover.blockers, mover.near_obstacles] if untested else [mover.blockers]
            origin = self.so_far.path[-1]
            self._searched[untested] = Ways(barriers, origin, mover.radius, mover.room, self.left)
        return self._searched[untested]

    def _backed_off(self, path: list[Point]) -> list[Point]:
        """The path up to the last place on it where a move may end."""
        mover = self.mover
        while len(path) > 1 and (under := mover.no_stopping.overlapped(path[-1], mover.radius)):
            *before, end = path
            # The last time that this leg enters one of them; if it never does, the whole leg goes.
            last = list(entries((before[-1], end), mover.radius, Shapes(under)))[-1:]
            path = [*before, *(entry.contact(mover.radius)[0] for entry in last)]
        return path

    def _why_no_way(self, goal: Point, finished: bool) -> Refusal:
        if self.refusal:
            return self.refusal
        mover = self.mover
        straight = mover.check([*self.so_far.path, goal], finished)
        if isinstance(straight, Refusal) and straight.rule == DISTANCE:
            return straight
        if finished and (refusal := mover.why_not_stop(goal)):
            return refusal
        too_far = f"There is no way round within {cm(self.budget)}."
        if isinstance(straight, Route):
            return Refusal(DISTANCE, too_far)
        on_the_table = mover.room.holds(goal)
        return Refusal(straight.rule, f"{straight.text} {too_far}") if on_the_table else straight


def _tidy(point: Point) -> Point:
    return round(point[0], 3), round(point[1], 3)
