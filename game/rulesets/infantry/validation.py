"""What can be wrong with a setup, or with where the referee puts a unit."""

import math
from collections.abc import Iterable, Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from game.core.events import Refusal
from game.core.lengths import cm
from game.core.problems import unknown
from game.core.schema import Flaw
from game.geometry.plane import Point
from game.movement.table.analysis import ReachAnalysis
from game.movement.table.features import TableFeatures
from game.movement.table.shapes import SLACK
from game.rulesets.infantry.movement import judge_alone
from game.rulesets.infantry.rule_ids import BLOCKED, DECLARE
from game.rulesets.infantry.schema import InfantrySetup
from game.rulesets.infantry.state import Squad


def misplaced(
    setup: InfantrySetup, features: TableFeatures, squad: Squad, others: Iterable[Squad]
) -> Refusal | None:
    if squad.mode is not None and squad.mode not in setup.modes:
        return Refusal(DECLARE, f"{squad.name}: {unknown('mode', squad.mode, setup.modes)}")
    if not squad.in_play:
        return None
    if not features.room(squad.radius).holds(squad.at):
        size = f"{cm(features.table.width)} by {cm(features.table.height)}"
        return Refusal(BLOCKED, f"The base of {squad.name} is off the table, which is {size}.")
    for shape in features.impassable.overlapped(squad.at, squad.radius):
        return Refusal(BLOCKED, f"The base of {squad.name} is on impassable ground: {shape.label}.")
    for other in others:
        if other.in_play and other.is_enemy_of(squad) and _overlap(squad, other):
            return Refusal(BLOCKED, f"The base of {squad.name} overlaps its enemy {other.name}.")
    return None


def flaws(setup: InfantrySetup, features: TableFeatures, squads: Sequence[Squad]) -> Iterator[Flaw]:
    if not any(mode.when_broken for mode in setup.modes.values()):
        yield Flaw(("modes",), "a broken unit could declare nothing: give one mode 'when_broken: true'")
    obstacles = {feature.id for feature in features.table.features if "obstacle" in feature.marks}
    for index, number in enumerate(setup.obstacles_off):
        if number not in obstacles:
            yield Flaw(("obstacles_off", index), f"the map has no obstacle with the id {number}", "warning")

    placed: list[Squad] = []
    for index, squad in enumerate(squads):
        if refusal := misplaced(setup, features, squad, squads[:index]):
            yield Flaw(("units", index, "at"), refusal.text[0].lower() + refusal.text[1:].removesuffix("."))
            continue
        if friend := next((other for other in placed if _overlap(squad, other)), None):
            yield Flaw(("units", index, "at"), f"the base of {squad.name} overlaps {friend.name}", "warning")
        placed.append(squad)

    for index, (x, y) in enumerate(setup.objectives):
        if not features.room(0, slack=0).holds((x, y)):
            yield Flaw(("objectives", index), f"the objective at {x:g}, {y:g} is off the table")


def unreachable(setup: InfantrySetup, features: TableFeatures, squads: Sequence[Squad]) -> Iterator[Flaw]:
    placed = [squad for n, squad in enumerate(squads) if not misplaced(setup, features, squad, squads[:n])]
    grounds: list[tuple[float, BaseGeometry]] = []
    for index, (x, y) in enumerate(setup.objectives if placed else ()):
        on_table, near = features.room(0, slack=0).holds((x, y)), cm(setup.numbers.objective_cm)
        if on_table and not any(_can_hold(setup, features, squad, (x, y), grounds) for squad in placed):
            text = f"the objective at {x:g}, {y:g} is unreachable: no unit can get within {near}"
            yield Flaw(("objectives", index), text, "warning")


def _overlap(squad: Squad, other: Squad) -> bool:
    return math.dist(squad.at, other.at) < squad.radius + other.radius - SLACK


def _can_hold(
    setup: InfantrySetup,
    features: TableFeatures,
    squad: Squad,
    objective: Point,
    grounds: list[tuple[float, BaseGeometry]],
) -> bool:
    """`grounds` remembers what each size of base can reach, since most units share one stretch of ground."""
    here, near = shapely.Point(squad.at), setup.numbers.objective_cm + squad.radius
    ground = next(
        (area for radius, area in grounds if radius == squad.radius and area.intersects(here)), None
    )
    if ground is None:
        mode = max(
            setup.modes.values(),
            key=lambda m: (m.crosses_obstacles * m.distance_cm, m.distance_cm),
            default=None,
        )
        if mode is None:
            return True
        ground = ReachAnalysis(judge_alone(features, setup.obstacles_off, squad, mode)).reachable()
        grounds.append((squad.radius, ground))
    return math.dist(squad.at, objective) <= near or bool(ground.dwithin(shapely.Point(objective), near))
