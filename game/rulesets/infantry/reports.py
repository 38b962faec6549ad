"""The JSON that `hexside reach` and `hexside sight` give for a squad."""

import math
from itertools import compress
from typing import Any

from game.core.problems import BadCall
from game.geometry.plane import Point
from game.movement.table.planner import RoutePlanner
from game.movement.table.shapes import geojson
from game.movement.table.sight import TableSight
from game.rulesets.infantry.state import InfantryState, Squad


def regions_report(planner: RoutePlanner) -> dict[str, Any]:
    """Where the move can end with no test, and where only with tests."""
    clear, tested = planner.regions()
    return {"budget": planner.budget, "regions": {"clear": geojson(clear), "tested": geojson(tested)}}


def routes_report(planner: RoutePlanner, goal: Point) -> dict[str, Any]:
    """The shortest route to a goal and, if that needs a test, the shortest that needs none."""
    if not all(map(math.isfinite, goal)):
        raise BadCall("the goal is X,Y in centimetres, such as 30,20.5")
    routes = [
        {
            "path": [list(point) for point in route.path],
            "length": round(route.length, 4),
            "tests": len(route.tests),
            "chance": round(route.chance, 6),
        }
        for route in planner.routes(goal)
    ]
    return {"budget": planner.budget, "routes": routes}


def sight_report(sight: TableSight, state: InfantryState, squad: Squad) -> dict[str, Any]:
    """The region that a squad sees, and the other squads whose centres it sees."""
    others = [other for other in state.units if other.in_play and other.id != squad.id]
    seen = sight.sees(squad.at, [other.at for other in others], squad.stats.sight_cm)
    return {
        "region": geojson(sight.region(squad.at, squad.stats.sight_cm)),
        "units": [other.id for other in compress(others, seen)],
    }
