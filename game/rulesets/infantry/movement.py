"""The one check of a move: what the planner offers and what is played both pass through it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from game.core.events import Refusal
from game.core.ground import Feature
from game.geometry.plane import Box, Point, length
from game.rulesets.infantry.contact import Entry, entries
from game.rulesets.infantry.scenery import Scenery, Shapes
from game.rulesets.infantry.schema import Mode
from game.rulesets.infantry.shapes import SLACK, Shape
from game.rulesets.infantry.state import InfantryState, Squad
from game.rulesets.infantry.words import cm

DISTANCE, OBSTACLE, BLOCKED = "infantry.distance", "infantry.obstacle", "infantry.blocked"
OFF_THE_TABLE = Refusal(BLOCKED, "The base must stay wholly on the table.")

Base = tuple[str, Point, float]
"""A unit's name, centre and radius."""


@dataclass(frozen=True)
class ObstacleTest:
    feature: Feature
    at: Point
    """Where the base touches the obstacle, and stays if it fails."""
    distance: float
    """How far along the path that is."""
    chance: float


@dataclass(frozen=True)
class Route:
    path: tuple[Point, ...]
    """It starts at the unit."""
    length: float
    tests: tuple[ObstacleTest, ...]

    @property
    def chance(self) -> float:
        """Of passing every test."""
        return math.prod((test.chance for test in self.tests), start=1.0)


@dataclass(frozen=True)
class Mover:
    """A base about to move in a mode, and all that matters round it."""

    scenery: Scenery
    obstacles: Shapes
    at: Point
    radius: float
    mode: Mode
    enemies: tuple[Base, ...] = ()
    friends: tuple[Base, ...] = ()

    @classmethod
    def of(cls, scenery: Scenery, state: InfantryState, squad: Squad, mode: Mode) -> "Mover":
        enemies: list[Base] = []
        friends: list[Base] = []
        for other in state.units:
            near = math.dist(squad.at, other.at) <= mode.distance_cm + squad.radius + other.radius
            if near and other.in_play and other.id != squad.id:
                (enemies if other.is_enemy_of(squad) else friends).append(
                    (other.name, other.at, other.radius)
                )
        obstacles = scenery.obstacles(state.obstacles_off)
        return cls(scenery, obstacles, squad.at, squad.radius, mode, tuple(enemies), tuple(friends))

    def _in_range(self, shapes: Shapes) -> list[Shape]:
        return shapes.near(self.at, self.at, self.mode.distance_cm + self.radius)

    @cached_property
    def room(self) -> Box:
        return self.scenery.room(self.radius)

    @cached_property
    def blockers(self) -> Shapes:
        """What in range the base may never overlap."""
        return Shapes([*self._in_range(self.scenery.impassable), *(Shape.base(*one) for one in self.enemies)])

    @cached_property
    def near_obstacles(self) -> Shapes:
        return Shapes(self._in_range(self.obstacles))

    @cached_property
    def no_stopping(self) -> Shapes:
        """What in range it may pass over but not end on. Whatever it starts on is excused."""
        shapes = [*self.near_obstacles.all, *(Shape.base(*friend) for friend in self.friends)]
        return Shapes([shape for shape in shapes if not shape.overlaps(self.at, self.radius)])

    def check(self, path: Sequence[Point], finished: bool = True) -> Route | Refusal:
        """A path from the unit as a route. One that is not finished may end where a move may not."""
        far, limit = length(path), self.mode.distance_cm
        if far > limit + SLACK:
            return Refusal(DISTANCE, f"That is {cm(far, apart_from=limit)}, and the limit is {cm(limit)}.")
        if not all(map(self.room.holds, path)):
            return OFF_THE_TABLE
        if blocked := next(entries(path, self.radius, self.blockers), None):
            return _blocked_by(blocked.shape)
        crossed = list(entries(path, self.radius, self.near_obstacles))
        if crossed and not self.mode.crosses_obstacles:
            return Refusal(
                OBSTACLE, f"This mode cannot cross obstacles, and {crossed[0].shape.label} is in the way."
            )
        if finished and (refusal := self._ending_on(path[-1])):
            return refusal
        return Route(tuple(path), far, tuple(map(self._test, crossed)))

    def why_not_stop(self, at: Point) -> Refusal | None:
        """Why no move can end there, whichever way it comes."""
        if not self.room.holds(at):
            return OFF_THE_TABLE
        for shape in self.blockers.overlapped(at, self.radius):
            if not shape.overlaps(self.at, self.radius):
                return _blocked_by(shape)
        return self._ending_on(at)

    def _ending_on(self, at: Point) -> Refusal | None:
        for shape in self.no_stopping.overlapped(at, self.radius):
            if shape.feature:
                return Refusal(OBSTACLE, f"A move may not end on an obstacle: {shape.label}.")
            return Refusal(BLOCKED, f"A move may pass through {shape.label}, but not end there.")
        return None

    def _test(self, entry: Entry) -> ObstacleTest:
        assert entry.shape.feature
        return ObstacleTest(entry.shape.feature, *entry.contact(self.radius), self.mode.obstacle_chance)


def _blocked_by(shape: Shape) -> Refusal:
    if shape.feature:
        return Refusal(BLOCKED, f"Impassable ground is in the way: {shape.label}.")
    return Refusal(BLOCKED, f"An enemy is in the way: {shape.label}.")
