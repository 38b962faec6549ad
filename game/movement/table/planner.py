"""Routes and regions for one move. The planner only proposes paths: `PathJudge.check` decides on each."""

import math
from collections.abc import Sequence
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from game.core.events import Refusal
from game.core.lengths import cm
from game.geometry.plane import Point, cut, length
from game.movement.table.contact import contacts
from game.movement.table.features import ShapeIndex
from game.movement.table.judge import PathJudge, Route
from game.movement.table.regions import OUTLINE_ERROR, SEAM, reached_area
from game.movement.table.shapes import SLACK, TOLERANCE, buffered, polygons_of
from game.movement.table.shortest_paths import ShortestPaths

_NOTICEABLE = 0.3
"""Centimetres: a snapped route that ends less than this short of the limit has reached the limit."""


class RoutePlanner:
    """Plans the rest of a move, after any waypoints. Threads may share one planner."""

    def __init__(
        self, judge: PathJudge, waypoints: Sequence[Point] = (), refusal: Refusal | None = None
    ) -> None:
        self.judge = judge
        self.refusal = refusal
        """The reason why the base cannot move at all, if there is one."""
        self.budget = 0.0 if refusal else judge.limits.distance_cm
        self.so_far = Route((judge.at,), 0.0, ())
        """The route up to the last waypoint."""
        self._searches: dict[bool, ShortestPaths] = {}
        for waypoint in waypoints:
            if route := self._shortest(waypoint, finished=False):
                self.so_far, self._searches = route, {}
            else:
                self.refusal = self._why_no_route(waypoint, finished=False)

    @property
    def left(self) -> float:
        """The distance that remains after the waypoints."""
        return self.budget - self.so_far.length

    def routes(self, goal: Point) -> list[Route]:
        """The shortest route and, if that needs a test, the shortest that needs none."""
        shortest = self.shortest(goal)
        if shortest and len(shortest.tests) > len(self.so_far.tests):
            return [shortest, *filter(None, [self._detour(goal, untested=True)])]
        return [shortest] if shortest else []

    def shortest(self, goal: Point) -> Route | None:
        """The shortest route to a goal, or None if there is no route."""
        return self._shortest(goal, finished=True)

    def nearest(self, goal: Point) -> Route | None:
        """The shortest route to the goal, or else one that stops at the limit or short of what blocks it."""
        if self.refusal:
            return None
        room = self.judge.features.room(self.judge.radius, slack=0)
        goal = _rounded((min(max(goal[0], room.left), room.right), min(max(goal[1], room.top), room.bottom)))
        if route := self.shortest(goal):
            return route
        paths = self._paths(untested=not self.judge.limits.crosses_obstacles)
        path = self._backed_off([*self.so_far.path[:-1], *paths.towards(goal)])
        if length(path) < TOLERANCE:
            return None
        tidy = self.judge.check([*path[:-1], _rounded(path[-1])])
        return tidy if isinstance(tidy, Route) else self._checked(path)

    def why_not(self, goal: Point) -> Refusal:
        """The reason why a goal has no route. Ask only about a goal that has none."""
        return self._why_no_route(goal, finished=True)

    def why_short(self, goal: Point, nearest: Route | None) -> Refusal:
        """The reason why the `nearest` route stops short of a goal.

        If something stops the route before the limit does, that is the reason, and not the distance.
        """
        refusal, too_far = self.why_not(goal), self.judge.rule_ids.distance
        if (
            self.refusal
            or refusal.rule != too_far
            or (nearest and nearest.length >= self.budget - _NOTICEABLE)
        ):
            return refusal
        straight = cut([*self.so_far.path, goal], max(self.budget, self.so_far.length))
        verdict = self.judge.check(straight)
        return verdict if isinstance(verdict, Refusal) else refusal

    def regions(self) -> tuple[BaseGeometry, BaseGeometry]:
        """Two areas: where the move can end with no test, and where it can end only after tests."""
        return self._regions

    @cached_property
    def _regions(self) -> tuple[BaseGeometry, BaseGeometry]:
        judge, nothing = self.judge, shapely.Polygon()
        if self.refusal or self.left <= 0:
            return nothing, nothing
        reach = judge.radius - TOLERANCE
        clear: BaseGeometry = nothing
        if not self.so_far.tests:
            clear = reached_area(self._paths(untested=True))
            # These paths keep clear of obstacles, but they pass through friends.
            if friends := [shape for shape in judge.no_stopping.all if not shape.feature]:
                clear -= buffered(friends, reach, OUTLINE_ERROR)
            clear = polygons_of(clear)
        if not (judge.limits.crosses_obstacles and judge.near_obstacles.all):
            return clear, nothing
        # The margin swallows the slivers between two drawings of the same outline.
        beyond = reached_area(self._paths(untested=False)) - clear.buffer(
            2 * SEAM, join_style="mitre", mitre_limit=1.5
        )
        return clear, polygons_of(beyond - buffered(judge.no_stopping.all, reach, OUTLINE_ERROR))

    def _shortest(self, goal: Point, finished: bool) -> Route | None:
        if self.refusal or math.dist(self.so_far.path[-1], goal) > self.left + SLACK:
            return None
        if finished and self.judge.why_not_stop(goal):
            return None
        straight = self._checked([*self.so_far.path, goal])
        return straight or self._detour(goal, untested=not self.judge.limits.crosses_obstacles)

    def _detour(self, goal: Point, untested: bool) -> Route | None:
        """The shortest route that bends round the blockers, and also round the obstacles if `untested`."""
        path = self._paths(untested).to(goal)
        return self._checked([*self.so_far.path[:-1], *path]) if path else None

    def _checked(self, path: Sequence[Point]) -> Route | None:
        """The route along a legal path. The caller has made sure that a move may end at its last point."""
        route = self.judge.check(path, finished=False)
        return route if isinstance(route, Route) else None

    def _paths(self, untested: bool) -> ShortestPaths:
        if untested not in self._searches:
            judge = self.judge
            barriers = [judge.blockers, judge.shroud_borders]
            if untested:
                barriers.append(judge.near_obstacles)
            origin = self.so_far.path[-1]
            self._searches[untested] = ShortestPaths(barriers, origin, judge.radius, judge.room, self.left)
        return self._searches[untested]

    def _backed_off(self, path: list[Point]) -> list[Point]:
        """The path, cut back to its last point at which a move may end."""
        judge = self.judge
        while len(path) > 1 and (under := judge.no_stopping.overlapped(path[-1], judge.radius)):
            *before, end = path
            # The last time that this leg enters one of them; if it never does, the whole leg goes.
            last = list(contacts((before[-1], end), judge.radius, ShapeIndex(under)))[-1:]
            path = [*before, *(contact.touch_point(judge.radius)[0] for contact in last)]
        return path

    def _why_no_route(self, goal: Point, finished: bool) -> Refusal:
        if self.refusal:
            return self.refusal
        judge = self.judge
        straight = judge.check([*self.so_far.path, goal], finished)
        if isinstance(straight, Refusal) and straight.rule == judge.rule_ids.distance:
            return straight
        if finished and (refusal := judge.why_not_stop(goal)):
            return refusal
        too_far = f"There is no way round within {cm(self.budget)}."
        if isinstance(straight, Route):
            return Refusal(judge.rule_ids.distance, too_far)
        on_the_table = judge.room.holds(goal)
        return Refusal(straight.rule, f"{straight.text} {too_far}") if on_the_table else straight


def _rounded(point: Point) -> Point:
    return round(point[0], 3), round(point[1], 3)
