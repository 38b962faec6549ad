"""Seeded tables, scattered and grid-snapped. `HEXSIDE_TABLES=1000` tries more of them."""

import math
import os
import random

import numpy as np
import pytest
import shapely

from game.core.events import Refusal
from game.geometry.plane import cut, towards
from tests.rulesets.infantry.solver import Solver, geometry
from tests.rulesets.infantry.tables import Play, alpha, box, line, squad

SEEDS = range(int(os.environ.get("HEXSIDE_TABLES", "3")))


class Case:
    """On a snapped table every gap is a whole number of radii, so exact contacts are everywhere."""

    def __init__(self, seed, snapped, on_obstacles):
        self.random, self.snapped = random.Random(f"{seed} {snapped} {on_obstacles}"), snapped
        self.radius = 1 if snapped else self.random.choice([0.5, 1, 1.25, 2])
        self.mode = self.random.choice(["normal", "sprint", "sprint", "crawl"])
        self.budget = {"normal": 10, "sprint": 20, "crawl": 5}[self.mode]
        self.centre = self.random.choice([(60, 40), (60, 40), (6, 7)])
        self.features = [self.feature() for _ in range(self.random.randint(3, 14))]
        self.shapes = [geometry(feature) for feature in self.features]
        others = [
            squad(
                f"u{n}",
                self.random.choice(["us", "them"]),
                self.spot(self.budget),
                base_cm=self.random.choice([2, 4]),
            )
            for n in range(self.random.randint(0, 3))
        ]
        self.play = Play(*self.features, units=[alpha(base_cm=2 * self.radius), *others])
        spread = self.budget / 2
        while True:
            self.start, spread = self.spot(spread), spread + 0.1
            if self.play.refused(place := "@place alpha {},{}".format(*self.start)):
                continue
            if on_obstacles or shapely.distance(self.shapes, shapely.Point(self.start)).min() >= self.radius:
                break
        if on_obstacles:
            self.features += [self.feature(self.start) for _ in range(self.random.randint(1, 2))]
            self.shapes = [geometry(feature) for feature in self.features]
            self.play = Play(*self.features, units=[alpha(base_cm=2 * self.radius), *others])
        self.play.do(place, f"alpha declare {self.mode}")
        self.planner = self.play.planner()

    def number(self, low, high):
        value = self.random.uniform(low, high)
        return round(value) if self.snapped else value

    def spot(self, spread, centre=None):
        return tuple(value + self.number(-spread, spread) for value in centre or self.centre)

    def feature(self, at=None):
        mark = "obstacle" if at else self.random.choice(["obstacle", "obstacle", "impassable"])
        points, kind = [at or self.spot(self.budget + 2)], self.random.random()
        if kind < 0.25:
            return box(mark, *points[0], self.number(1, 6), self.number(1, 6))
        if kind < 0.3:
            radius = self.number(1, 3)
            return line(
                mark, *(towards(points[0], n * math.tau / 24, radius) for n in range(24)), closed=True
            )
        while len(points) < (2 if kind < 0.55 else 4):
            x, y = self.spot(6, points[-1])
            if self.snapped and self.random.random() < 0.8:
                x, y = self.random.choice([(x, points[-1][1]), (points[-1][0], y)])
            points += [(x, y)] * ((x, y) not in points)
        return line(mark, *points, closed=kind > 0.9 and shapely.Polygon(points).is_valid)

    def goals(self, number):
        """Anywhere in range, and just touching something."""
        for n in range(number):
            goal = self.spot(self.budget * 0.9, self.start)
            if n % 3 == 0:
                touched, _ = shapely.shortest_line(
                    self.random.choice(self.shapes), shapely.Point(goal)
                ).coords
                angle = math.atan2(goal[1] - touched[1], goal[0] - touched[0])
                goal = towards(touched, angle, self.radius - self.random.choice([0, 0.003, 0.009]))
            yield goal

    def solver(self, marks, overlap):
        shapes = [
            (s, self.radius) for s, f in zip(self.shapes, self.features, strict=True) if f.marks & marks
        ]
        enemies = self.play.state.enemies_of(self.play.alpha)
        shapes += [(shapely.Point(enemy.at), self.radius + enemy.radius) for enemy in enemies]
        return Solver(shapes, self.start, self.radius, self.budget, overlap)

    def may_end_at(self, goal):
        here, start = shapely.Point(goal), shapely.Point(self.start)
        things = [(shape, self.radius) for shape in self.shapes]
        things += [(shapely.Point(unit.at), self.radius + unit.radius) for unit in self.play.state.units[1:]]
        return all(
            min(here.distance(s) - near, 0) >= -0.01 or start.distance(s) < near - 0.01 for s, near in things
        )


tables = pytest.mark.parametrize("seed", SEEDS)
snapping = pytest.mark.parametrize("snapped", [False, True], ids=["scattered", "snapped"])
starts = pytest.mark.parametrize("on_obstacles", [False, True], ids=["clear", "on_obstacles"])


@tables
@snapping
def test_lengths_agree_with_an_independent_solver(seed, snapped):
    case = Case(seed, snapped, on_obstacles=False)
    anyhow = {"impassable", "obstacle"} if case.mode == "crawl" else {"impassable"}
    for marks, untested in ((anyhow, False), ({"impassable", "obstacle"}, True)):
        # The tolerance decides a gap within 0.02 cm of the base, so the truth lies between two solvers.
        lenient, strict = case.solver(marks, 0.0115), case.solver(marks, 0.005)
        for goal in case.goals(45):
            lengths = [route.length for route in case.planner.routes(goal) if not (untested and route.tests)]
            if not case.may_end_at(goal):
                assert not lengths
            elif lengths:
                assert lenient.length(goal) - 0.02 <= lengths[0] <= strict.length(goal) + 0.1, goal
            else:
                assert strict.length(goal) > case.budget - 0.02, goal


@tables
@snapping
@starts
def test_every_offered_route_is_accepted(seed, snapped, on_obstacles):
    case = Case(seed, snapped, on_obstacles)
    bent = case.play.planner(waypoints=[case.spot(case.budget / 3, case.start)])
    for planner in (case.planner, bent):
        for goal in case.goals(24):
            routes = planner.routes(goal)
            assert all(route.path[-1] == goal for route in routes)
            assert routes or planner.why_not(goal).text
            for route in filter(None, [*routes, planner.nearest(goal)]):
                assert route.path[0] == case.start
                assert case.play.refused(case.play.rules.move_text("alpha", route)) is None, goal


@tables
@snapping
@starts
def test_regions_agree_with_routes(seed, snapped, on_obstacles):
    case = Case(seed, snapped, on_obstacles)
    clear, tested = case.planner.regions()
    assert clear.is_valid and tested.is_valid and (clear & tested).area < 1e-6
    outlines = shapely.get_coordinates([clear, tested]).tolist() or [case.start]
    near_outlines = [
        towards(
            case.random.choice(outlines), case.random.uniform(0, math.tau), case.random.uniform(0.1, 0.25)
        )
        for _ in range(100)
    ]
    cores = [region.buffer(-0.1) for region in (clear, tested)]
    for goal in [*case.goals(90), *near_outlines]:
        here, routes = shapely.Point(goal), case.planner.routes(goal)
        untested = any(not route.tests for route in routes)
        assert untested or not cores[0].contains(here), goal
        assert (routes and not untested) or not cores[1].contains(here), goal
        assert not untested or clear.dwithin(here, 0.1), goal
        assert not routes or clear.dwithin(here, 0.1) or tested.dwithin(here, 0.1), goal


def wander(case):
    path = [case.start]
    for _ in range(case.random.randint(1, 4)):
        path.append(case.spot(case.budget / 3, path[-1]))
    return cut(path, case.budget)


@tables
@snapping
@starts
def test_no_legal_move_beats_the_planner(seed, snapped, on_obstacles):
    case = Case(seed, snapped, on_obstacles)
    for _ in range(60):
        walked = case.planner.judge.check(wander(case))
        if not isinstance(walked, Refusal):
            routes = case.planner.routes(walked.path[-1])
            assert routes[0].length <= walked.length + 0.1
            assert walked.tests or (not routes[-1].tests and routes[-1].length <= walked.length + 0.1)


@tables
@snapping
@starts
def test_tests_are_due_where_small_steps_find_them(seed, snapped, on_obstacles):
    case = Case(seed, snapped, on_obstacles)
    for _ in range(6):
        route = case.planner.judge.check(wander(case), finished=False)
        if isinstance(route, Refusal) or not route.length:
            continue
        steps = shapely.points(shapely.LineString(route.path).segmentize(0.01).coords)
        for feature, shape in zip(case.features, case.shapes, strict=True):
            overlapping = shapely.distance(shape, steps) < case.radius - 0.01
            tests = [test for test in route.tests if test.feature is feature]
            assert len(tests) == np.sum(overlapping[1:] & ~overlapping[:-1])
            for test in tests:
                assert -0.01 <= shape.distance(shapely.Point(test.at)) - case.radius <= 1e-5
