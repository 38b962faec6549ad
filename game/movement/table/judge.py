"""The judge of a path. Every route that is offered, and every move that is played, passes through it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from game.core.events import Refusal
from game.core.ground import Feature
from game.core.lengths import cm
from game.core.secrets.support import UNEXPLORED
from game.geometry.plane import Box, Point, length
from game.movement.table.contact import Contact, contacts
from game.movement.table.explored import ExploredGround
from game.movement.table.features import ShapeIndex, TableFeatures
from game.movement.table.shapes import SLACK, Shape

Base = tuple[str, Point, float]
"""A unit's name, centre and radius."""


@dataclass(frozen=True)
class MoveLimits:
    """What a mode of movement allows."""

    distance_cm: float
    crosses_obstacles: bool = True
    obstacle_chance: float = 1.0
    """The chance of passing one obstacle test."""
    enters_rough: bool = True


@dataclass(frozen=True)
class RuleIds:
    """The rule set's own ids for the three kinds of refusal."""

    distance: str
    obstacle: str
    blocked: str


@dataclass(frozen=True)
class ObstacleTest:
    """A roll that is due where a path enters an obstacle."""

    feature: Feature
    at: Point
    """Where the base touches the obstacle, and stays if it fails."""
    distance: float
    """How far along the path `at` is."""
    chance: float


@dataclass(frozen=True)
class Route:
    """A legal path, with the obstacle tests along it in order."""

    path: tuple[Point, ...]
    """The first point is where the base stands."""
    length: float
    tests: tuple[ObstacleTest, ...]

    @property
    def chance(self) -> float:
        """The chance of passing every test."""
        return math.prod((test.chance for test in self.tests), start=1.0)


@dataclass(frozen=True)
class PathJudge:
    """Decides which paths are legal for one base, from where it stands, in one mode."""

    features: TableFeatures
    obstacles: ShapeIndex
    at: Point
    radius: float
    limits: MoveLimits
    rule_ids: RuleIds
    enemies: tuple[Base, ...] = ()
    friends: tuple[Base, ...] = ()
    explored: ExploredGround | None = None
    """None unless the base's side is under a shroud."""

    def _in_range(self, shapes: ShapeIndex) -> list[Shape]:
        return shapes.near(self.at, self.at, self.limits.distance_cm + self.radius)

    @cached_property
    def room(self) -> Box:
        """The rectangle in which the base's centre keeps the whole base on the table."""
        return self.features.room(self.radius)

    @property
    def closed_ground(self) -> ShapeIndex:
        """The features that this mode may never enter, anywhere on the table."""
        return self.features.closed_ground(self.limits.enters_rough)

    @cached_property
    def blockers(self) -> ShapeIndex:
        """The shapes in range that the base may never overlap."""
        return ShapeIndex([*self._in_range(self.closed_ground), *(Shape.base(*one) for one in self.enemies)])

    @cached_property
    def shroud_borders(self) -> ShapeIndex:
        """The borders of unexplored ground in range, for a planner to keep clear of."""
        in_range = Box(*self.at, *self.at).grown(self.limits.distance_cm)
        return ShapeIndex(self.explored.borders(in_range, self.radius) if self.explored else ())

    @cached_property
    def near_obstacles(self) -> ShapeIndex:
        """The obstacles in range."""
        return ShapeIndex(self._in_range(self.obstacles))

    @cached_property
    def no_stopping(self) -> ShapeIndex:
        """The shapes in range that the base may cross but not end on, except those that it starts on."""
        shapes = [*self.near_obstacles.all, *(Shape.base(*friend) for friend in self.friends)]
        return ShapeIndex([shape for shape in shapes if not shape.overlaps(self.at, self.radius)])

    def check(self, path: Sequence[Point], finished: bool = True) -> Route | Refusal:
        """The route along a path that starts at the base, or the reason why the path is illegal.

        A path that is not `finished` may end where a move may not, as at a waypoint.
        """
        travelled, limit = length(path), self.limits.distance_cm
        if travelled > limit + SLACK:
            return Refusal(
                self.rule_ids.distance,
                f"That is {cm(travelled, apart_from=limit)}, and the limit is {cm(limit)}.",
            )
        if not all(map(self.room.holds, path)):
            return self._off_the_table()
        if self.explored and not self.explored.holds_path(path):
            return UNEXPLORED
        if blocked := next(contacts(path, self.radius, self.blockers), None):
            return self._blocked_by(blocked.shape)
        crossed = list(contacts(path, self.radius, self.near_obstacles))
        if crossed and not self.limits.crosses_obstacles:
            return self._cannot_cross(crossed[0].shape)
        if finished and (refusal := self._why_not_end_on(path[-1])):
            return refusal
        return Route(tuple(path), travelled, tuple(map(self._obstacle_test, crossed)))

    def why_not_stop(self, at: Point) -> Refusal | None:
        """The reason why no move can end at a point, whatever its path; None if there is none."""
        if not self.room.holds(at):
            return self._off_the_table()
        if self.explored and not self.explored.holds(at):
            return UNEXPLORED
        for shape in self.blockers.overlapped(at, self.radius):
            if not shape.overlaps(self.at, self.radius):
                return self._blocked_by(shape)
        return self._why_not_end_on(at)

    def _why_not_end_on(self, at: Point) -> Refusal | None:
        for shape in self.no_stopping.overlapped(at, self.radius):
            if shape.feature and not self.limits.crosses_obstacles:
                return self._cannot_cross(shape)
            if shape.feature:
                return Refusal(self.rule_ids.obstacle, f"A move may not end on an obstacle: {shape.label}.")
            return Refusal(
                self.rule_ids.blocked, f"A move may pass through {shape.label}, but not end there."
            )
        return None

    def _obstacle_test(self, contact: Contact) -> ObstacleTest:
        assert contact.shape.feature
        return ObstacleTest(
            contact.shape.feature, *contact.touch_point(self.radius), self.limits.obstacle_chance
        )

    def _off_the_table(self) -> Refusal:
        return Refusal(self.rule_ids.blocked, "The base must stay wholly on the table.")

    def _cannot_cross(self, obstacle: Shape) -> Refusal:
        text = f"This mode cannot cross obstacles, and {obstacle.label} is in the way."
        return Refusal(self.rule_ids.obstacle, text)

    def _blocked_by(self, shape: Shape) -> Refusal:
        if not shape.feature:
            text = f"An enemy is in the way: {shape.label}."
        elif "impassable" in shape.feature.marks:
            text = f"Impassable ground is in the way: {shape.label}."
        else:
            text = f"This mode cannot enter rough ground, and {shape.label} is in the way."
        return Refusal(self.rule_ids.blocked, text)
