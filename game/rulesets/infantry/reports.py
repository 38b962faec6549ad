"""The JSON that `hexside reach` gives for a squad."""

import math
from typing import Any

from game.core.problems import BadCall
from game.geometry.plane import Point
from game.movement.table.planner import RoutePlanner
from game.movement.table.shapes import geojson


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
