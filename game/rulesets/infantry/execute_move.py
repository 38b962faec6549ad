"""A move as it is played: up to each obstacle, its dice, and on or not."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.dice import Dice
from game.core.events import Event, Roll
from game.core.lengths import cm
from game.core.ruleset import Accepted
from game.geometry.plane import Point, cut
from game.movement.table.judge import Route
from game.rulesets.infantry.rule_ids import DISTANCE, OBSTACLE
from game.rulesets.infantry.schema import Mode
from game.rulesets.infantry.state import InfantryState, Squad


def execute_move(state: InfantryState, squad: Squad, mode: Mode, route: Route) -> Accepted[InfantryState]:
    events: list[Event] = []
    dice, at, gone = state.dice, squad.at, 0.0

    def advance(to: Point, distance: float, purpose: str) -> None:
        nonlocal at, gone
        if to != at or not route.tests:
            text = f"{squad.name} moves {'on ' * bool(gone)}{cm(abs(distance - gone))}{purpose}."
            path = (at, *_corners(route.path, gone, distance), to)
            events.append(Event(DISTANCE, text, squad.id, path=path))
        at, gone = to, distance

    for test in route.tests:
        advance(test.at, test.distance, ", up to an obstacle")
        rolls, dice = _test(dice, mode)
        passed = rolls[-1].passed
        said = f"{', then '.join(str(roll.value) for roll in rolls)} against {mode.obstacle_test}+"
        result, callout = ("crosses", "Over") if passed else ("is held up at", "Held up")
        text = f"{squad.name} {result} {test.feature.label}: {said}."
        events.append(Event(OBSTACLE, text, squad.id, rolls=rolls, callout=callout))
        if not passed:
            break
    else:
        advance(route.path[-1], route.length, "")
    return Accepted(replace(state.with_unit(replace(squad, at=at)), dice=dice, moved=True), tuple(events))


def _test(dice: Dice, mode: Mode) -> tuple[tuple[Roll, ...], Dice]:
    rolls: list[Roll] = []
    while len(rolls) <= mode.obstacle_rerolls and not (rolls and rolls[-1].passed):
        value, dice = dice.roll()
        rolls.append(Roll(value, "Re-roll" if rolls else "Obstacle", value >= mode.obstacle_test))
    return tuple(rolls), dice


def _corners(path: Sequence[Point], start: float, end: float) -> list[Point]:
    """The waypoints between two distances along the path."""
    return cut(path, end)[max(len(cut(path, start)) - 1, 1) : -1]
