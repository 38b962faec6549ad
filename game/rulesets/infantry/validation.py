"""Checks a setup, and the places where the referee puts squads."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from game.core.events import Refusal
from game.core.ground import Table
from game.core.lengths import cm
from game.core.problems import unknown
from game.core.schema import Flaw
from game.geometry.plane import Box, Point
from game.movement.table.analysis import ReachAnalysis
from game.movement.table.features import TableFeatures
from game.movement.table.judge import MoveLimits
from game.movement.table.shapes import SLACK
from game.rulesets.infantry.movement import judge_alone
from game.rulesets.infantry.rule_ids import BLOCKED, DECLARE
from game.rulesets.infantry.schema import InfantrySetup, SquadType
from game.rulesets.infantry.state import Squad

ReachedAreas = defaultdict[tuple[float, MoveLimits], list[BaseGeometry]]
"""The areas that bases of one radius reach in one mode, from different starts."""


def misplaced(
    setup: InfantrySetup, features: TableFeatures, squad: Squad, others: Iterable[Squad]
) -> Refusal | None:
    """The reason why a squad cannot be as it is among the others, or None if it can."""
    if fault := _unknown_mode(setup, squad):
        return Refusal(DECLARE, fault)
    if not squad.in_play:
        return None
    if not features.room(squad.radius).holds(squad.at):
        size = f"{cm(features.table.width)} by {cm(features.table.height)}"
        return Refusal(BLOCKED, f"The base of {squad.name} is off the table, which is {size}.")
    for shape in features.impassable.overlapped(squad.at, squad.radius):
        return Refusal(BLOCKED, f"The base of {squad.name} is on impassable ground: {shape.label}.")
    for other in others:
        if other.in_play and other.is_enemy_of(squad) and overlap(squad, other):
            return Refusal(BLOCKED, f"The base of {squad.name} overlaps its enemy {other.name}.")
    return None


def unit_fault(setup: InfantrySetup, table: Table, squad: Squad) -> str | None:
    """What a squad in a game names that the game lacks."""
    if squad.in_play and not Box(0, 0, table.width, table.height).grown(SLACK).holds(squad.at):
        return f"{squad.name} is off the table"
    return _unknown_mode(setup, squad)


def _unknown_mode(setup: InfantrySetup, squad: Squad) -> str | None:
    named = squad.stats.modes if squad.mode is None else (squad.mode, *squad.stats.modes)
    missing = next((mode for mode in named if mode not in setup.modes), None)
    return None if missing is None else f"{squad.name}: {unknown('mode', missing, setup.modes)}"


def flaws(setup: InfantrySetup, features: TableFeatures, squads: Sequence[Squad]) -> Iterator[Flaw]:
    """The errors and warnings of a setup."""
    if not any(mode.when_broken for mode in setup.modes.values()):
        yield Flaw(("modes",), "a broken unit could declare nothing: give one mode 'when_broken: true'")
    obstacles = {feature.id for feature in features.table.features if "obstacle" in feature.marks}
    for index, number in enumerate(setup.obstacles_off):
        if number not in obstacles:
            yield Flaw(("obstacles_off", index), f"the map has no obstacle with the id {number}", "warning")

    placed: list[Squad] = []
    for index, squad in enumerate(squads):
        if missing := _missing_modes(setup, squad.stats):
            yield Flaw(("units", index, "modes"), f"modes: {unknown('mode', missing[0], setup.modes)}")
            continue
        if not squad.figures and setup.units[index].status != "out":
            text = f"losses must be fewer than the unit's {squad.stats.figures} figures"
            yield Flaw(("units", index, "losses"), text)
        if refusal := misplaced(setup, features, squad, squads[:index]):
            yield Flaw(("units", index, "at"), refusal.text[0].lower() + refusal.text[1:].removesuffix("."))
            continue
        if not squad.in_play:
            continue
        if friend := next((other for other in placed if overlap(squad, other)), None):
            yield Flaw(("units", index, "at"), f"the base of {squad.name} overlaps {friend.name}", "warning")
        placed.append(squad)

    for index, (x, y) in enumerate(setup.objectives):
        if not features.room(0, slack=0).holds((x, y)):
            yield Flaw(("objectives", index), f"the objective at {x:g}, {y:g} is off the table")


def unreachable(setup: InfantrySetup, features: TableFeatures, squads: Sequence[Squad]) -> Iterator[Flaw]:
    """A warning for each objective that no squad can get near enough to hold."""
    placed = [squad for squad in squads if squad.in_play and not misplaced(setup, features, squad, ())]
    areas: ReachedAreas = defaultdict(list)
    for index, (x, y) in enumerate(setup.objectives if placed else ()):
        on_table, near = features.room(0, slack=0).holds((x, y)), cm(setup.numbers.objective_cm)
        if on_table and not any(_can_hold(setup, features, squad, (x, y), areas) for squad in placed):
            text = f"the objective at {x:g}, {y:g} is unreachable: no unit can get within {near}"
            yield Flaw(("objectives", index), text, "warning")


def overlap(squad: Squad, other: Squad) -> bool:
    return math.dist(squad.at, other.at) < squad.radius + other.radius - SLACK


def _missing_modes(setup: InfantrySetup, stats: SquadType) -> list[str]:
    return [name for name in stats.modes if name not in setup.modes]


def _can_hold(
    setup: InfantrySetup, features: TableFeatures, squad: Squad, objective: Point, areas: ReachedAreas
) -> bool:
    """Whether any one of the squad's modes can take it near enough to hold an objective."""
    near = setup.numbers.objective_cm + squad.radius
    if math.dist(squad.at, objective) <= near:
        return True
    modes = sorted(setup.modes_of(squad.stats).values(), key=lambda mode: -mode.distance_cm)
    for mode in modes:
        # Most squads share one stretch of ground, so it is worked out once.
        known = areas[squad.radius, mode.limits]
        area = next((area for area in known if area.intersects(shapely.Point(squad.at))), None)
        if area is None:
            area = ReachAnalysis(judge_alone(features, setup.obstacles_off, squad, mode)).reachable()
            known.append(area)
        if area.dwithin(shapely.Point(objective), near):
            return True
    return not modes
