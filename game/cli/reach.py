"""List where a unit can go: cells and facings on a board, routes or regions on a table.

examples:
  hexside reach skirmish UNIT
  hexside reach bocage UNIT --mode sprint --to 30,20 --json
"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from itertools import groupby
from typing import Any

from shapely.geometry import shape

from game.cli import arguments, console
from game.cli.joining import join
from game.cli.progress_bar import progress_bar
from game.core.lengths import parse_point
from game.core.phrases import counted
from game.core.secrets.known import known_state
from game.geometry.plane import Point


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_scenario(parser, or_invitation=True)
    parser.add_argument("unit", metavar="UNIT", help="the unit's id")
    parser.add_argument("--mode", metavar="M", help="the speed out of combat, or the mode on a table")
    text = "on a table, give the routes to this point, in cm or with units"
    parser.add_argument("--to", type=_goal, metavar="X,Y", help=text)
    arguments.add_json(parser)


def _goal(text: str) -> Point:
    try:
        x, y = parse_point(text.strip("[]() "))
    except ValueError:
        raise ArgumentTypeError(f"must be X,Y, not {text!r}") from None
    if max(abs(x), abs(y)) > arguments.LARGEST:
        raise ArgumentTypeError(f"must be from {-arguments.LARGEST:,} to {arguments.LARGEST:,}")
    return x, y


def run(args: Namespace) -> int:
    with join(args.scenario) as connection:
        view = connection.view()
    unit = view.state.unit(args.unit)
    with progress_bar(f"Finding where {unit.name} can go"):
        known = known_state(view.rules, view.state, unit.side)
        report = view.rules.reach_report(known, unit.id, args.mode, args.to)
    if args.json:
        console.say_json(report)
    elif "poses" in report:
        _say_poses(unit.name, report)
    elif "routes" in report:
        _say_routes(unit.name, report)
    else:
        _say_regions(unit.name, report)
    return console.DONE


def _say_poses(name: str, report: dict[str, Any]) -> None:
    def spot(pose: dict[str, Any]) -> tuple[str, str]:
        return _pair(pose["cell"]), pose["kind"]

    poses = sorted(report["poses"], key=lambda pose: (pose["cell"], pose["kind"], pose["cost"]))
    cells = counted(len({_pair(pose["cell"]) for pose in poses}), "cell")
    console.say(f"{name} has {counted(report['budget'], 'point')}, and can end in {cells}.\n")
    faces = any(pose["facing"] for pose in poses)
    rows = [("Cell", "Kind", "Facing, cost and move" if faces else "Cost and move")]
    rows += [(*where, ", ".join(map(_pose_text, group))) for where, group in groupby(poses, spot)]
    console.say_table(rows)


def _pose_text(pose: dict[str, Any]) -> str:
    return f"{pose['facing'] or ''} {pose['cost']} {pose['move'] or '(stay)'}".lstrip()


def _say_routes(name: str, report: dict[str, Any]) -> None:
    if not report["routes"]:
        console.say(f"{name} has no route there within {report['budget']:g} cm.")
    for route in report["routes"]:
        tests = counted(route["tests"], "test")
        risk = f"{tests}, {route['chance']:.0%} to get there" if route["tests"] else "no test"
        path = " ".join(map(_pair, route["path"]))
        console.say(f"{route['length']:.1f} of {report['budget']:g} cm, {risk}: {path}")


def _say_regions(name: str, report: dict[str, Any]) -> None:
    clear, tested = (shape(report["regions"][kind]).area for kind in ("clear", "tested"))
    console.say(f"{name} can move {report['budget']:g} cm.")
    console.say(f"It reaches {clear:,.0f} square cm with no test, and {tested:,.0f} more with tests.")
    console.say("Add --to X,Y for the routes to a point, or --json for the outlines.")


def _pair(point: list[float]) -> str:
    return ",".join(f"{value:.10g}" for value in point)
