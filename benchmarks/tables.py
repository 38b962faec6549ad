"""Routes on a table, beside pyvisgraph.

A base 2.5 cm across sprints 20 cm from the middle of a table of 120 by 80 cm that is strewn with short
hedges and small buildings. pyvisgraph is handed the nearby pieces already grown by the base's radius,
and finds only the route with no test; Hexside starts from the bare pieces and finds both routes.
"""

import math
import random
import statistics
import time
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import pyvisgraph
import shapely

from benchmarks.table_scenarios import RADIUS, START, strewn
from game.content.yaml_reader import read_yaml
from game.core.bundled import CONFIG
from game.core.dice import Dice
from game.core.ground import Table
from game.geometry.plane import Point, length, towards
from game.movement.table.planner import RoutePlanner
from game.rulesets.infantry.rules import Infantry
from game.rulesets.infantry.schema import InfantrySetup

BUDGET = 20
QUERIES, HOVERS, REPEATS = 20, 400, 5

Clock = Callable[[], float]


class RouteTimes(NamedTuple):
    """In seconds."""

    ours: float
    theirs: float
    hover: float
    """The median over places in and beyond range: the routes, or else the snap and the reason."""
    slow_hover: float
    """The 95th percentile."""


def table_routes(pieces: int, clock: Clock = time.process_time) -> RouteTimes:
    """The times to build the search and answer 20 queries, and then to hover."""
    theirs, answers = _peer(pieces, clock)
    times = []
    for _ in range(REPEATS):
        plan = _planning(pieces)
        began = clock()
        planner = plan()
        found = {goal: planner.routes(goal) for goal in answers}
        times.append(clock() - began)

    for goal, expected in answers.items():
        ours = min((route.length for route in found[goal] if not route.tests), default=math.inf)
        if abs(min(ours, BUDGET) - min(expected, BUDGET)) > 0.1:
            raise AssertionError(f"to {goal}: our route is {ours:.2f} cm and pyvisgraph's {expected:.2f} cm")

    hovers = []
    for goal in _goals(random.Random(1), HOVERS, 1.2 * BUDGET):
        began = clock()
        if not planner.routes(goal):
            planner.nearest(goal)
            planner.why_not(goal)
        hovers.append(clock() - began)
    slow = statistics.quantiles(hovers, n=20)[-1]
    return RouteTimes(statistics.median(times), theirs, statistics.median(hovers), slow)


def check_regions(pieces: int, clock: Clock = time.process_time) -> None:
    """Raises if the region with no test disagrees with pyvisgraph's lengths."""
    clear, _ = _planning(pieces)().regions()
    for goal, expected in _peer(pieces, clock)[1].items():
        if abs(expected - BUDGET) > 0.1 and clear.dwithin(shapely.Point(goal), 0.02) != (expected < BUDGET):
            raise AssertionError(f"the region disagrees with pyvisgraph's {expected:.2f} cm to {goal}")


def _planning(pieces: int) -> Callable[[], RoutePlanner]:
    """A function that makes the planner, in a newly loaded game that remembers no search."""
    unit = {"id": "alpha", "type": "squad", "side": "us", "at": START, "base_cm": 2 * RADIUS}
    config = read_yaml(CONFIG / "rules" / "infantry.yaml", []).plain()
    setup = InfantrySetup.model_validate(config | {"format": 1, "map": "", "units": [unit]})
    rules = Infantry(setup, Table(120, 80, 10, strewn(pieces)))
    state = rules.start(Dice())
    return lambda: rules.planner(state, "alpha", "sprint")


def _goals(rng: random.Random, number: int, within: float) -> list[Point]:
    return [towards(START, rng.uniform(0, math.tau), within * math.sqrt(rng.random())) for _ in range(number)]


@cache
def _peer(pieces: int, clock: Clock) -> tuple[float, dict[Point, float]]:
    """pyvisgraph's time, and its length to each goal."""
    outlines = [feature.outlines[0] for feature in strewn(pieces)]
    shapes = [(shapely.Polygon if line.closed else shapely.LineString)(line.points) for line in outlines]
    near = [shape for shape in shapes if shape.dwithin(shapely.Point(START), BUDGET + RADIUS)]
    # pyvisgraph knows neither overlaps nor holes, so the grown pieces are merged and filled.
    merged = shapely.union_all(shapely.buffer(near, RADIUS - 0.005, quad_segs=8))
    filled = shapely.union_all(shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(merged))))
    polygons = [
        [pyvisgraph.Point(*at) for at in part.exterior.coords[:-1]] for part in shapely.get_parts(filled)
    ]
    goals = _goals(random.Random(0), 20 * QUERIES, BUDGET)
    goals = [goal for goal in goals if not filled.dwithin(shapely.Point(goal), 0.05)][:QUERIES]

    began = clock()
    graph = pyvisgraph.VisGraph()
    graph.build(polygons, status=False)
    paths = {goal: graph.shortest_path(pyvisgraph.Point(*START), pyvisgraph.Point(*goal)) for goal in goals}
    spent = clock() - began
    return spent, {goal: length([(at.x, at.y) for at in path]) for goal, path in paths.items()}
