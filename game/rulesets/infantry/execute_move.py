"""Plays out a legal route: the squad moves up to each obstacle, rolls, and goes on or stops."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.dice import Dice
from game.core.events import Event, Roll
from game.core.ruleset import Accepted
from game.geometry.plane import Point, cut
from game.movement.table.judge import ObstacleTest, Route
from game.rulesets.infantry.rule_ids import DISTANCE, OBSTACLE
from game.rulesets.infantry.schema import Mode
from game.rulesets.infantry.state import InfantryState, Squad
from game.rulesets.infantry.wording import rounded


def execute_move(state: InfantryState, squad: Squad, mode: Mode, route: Route) -> Accepted[InfantryState]:
    """The state after the squad has followed the route for as far as its dice let it."""
    events: list[Event] = []
    dice, at, travelled = state.dice, squad.at, 0.0

    def advance(to: Point, distance: float, ending: str) -> None:
        nonlocal at, travelled
        if to != at or not route.tests:
            verb = "{unit} moves on" if travelled else "{unit} moves"
            path = (at, *_waypoints_between(route.path, travelled, distance), to)
            length = rounded(abs(distance - travelled))
            events.append(
                Event.of(DISTANCE, verb + "[ {length} cm]" + ending, squad, path=path, length=length)
            )
        at, travelled = to, distance

    for test in route.tests:
        advance(test.at, test.distance, ", up to an obstacle.")
        rolls, dice = _roll_test(dice, mode, squad)
        events.append(_test_event(squad, mode, test, rolls))
        if not rolls[-1].passed:
            break
    else:
        advance(route.path[-1], route.length, ".")
    return Accepted(replace(state.with_unit(replace(squad, at=at)), dice=dice, moved=True), tuple(events))


def _roll_test(dice: Dice, mode: Mode, squad: Squad) -> tuple[list[Roll], Dice]:
    """Rolls until a die passes or the re-rolls run out."""
    rolls: list[Roll] = []
    while len(rolls) <= mode.obstacle_rerolls and not (rolls and rolls[-1].passed):
        value, dice = dice.roll(unit=squad.id, purpose="re-roll" if rolls else "obstacle test")
        rolls.append(Roll(value, "Re-roll" if rolls else "Obstacle", value >= mode.obstacle_test))
    return rolls, dice


def _test_event(squad: Squad, mode: Mode, test: ObstacleTest, rolls: Sequence[Roll]) -> Event:
    result, callout = ("{unit} crosses", "Over") if rolls[-1].passed else ("{unit} is held up at", "Held up")
    return Event.of(
        OBSTACLE,
        result + " {obstacle}: {dice} against {needed}+.",
        squad,
        rolls=rolls,
        callout=callout,
        obstacle=test.feature.label,
        dice=", then ".join(str(roll.value) for roll in rolls),
        needed=mode.obstacle_test,
    )


def _waypoints_between(path: Sequence[Point], start: float, end: float) -> list[Point]:
    """The waypoints that lie between two distances along the path."""
    return cut(path, end)[max(len(cut(path, start)) - 1, 1) : -1]
