"""`game.end`: how a game is won, in every rule set."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from game.core.schema import NEUTRAL
from game.core.state import Outcome, Piece
from game.geometry.plane import Point

RULE = "game.end"
SIMULATION_ROUNDS = 50
NOBODY_LEFT = Outcome("drawn", None, "Nobody is left to act.")

P = TypeVar("P", bound=Piece)


def last_side_standing(units: Iterable[Piece]) -> Outcome:
    """The outcome just after a unit was put out. A side that waits for reinforcements has not lost."""
    sides = {unit.side for unit in units if unit.in_play or unit.waiting} - {NEUTRAL}
    if len(sides) > 1:
        return Outcome()
    if not sides:
        return Outcome("drawn", None, "No side is left.")
    return Outcome("won", sides.pop(), "Only one side is left.")


def holder(objective: Point, units: Iterable[P], is_near: Callable[[P, Point], bool]) -> str | None:
    """The side that alone has an active unit on or next to the objective."""
    active = (unit for unit in units if unit.status == "active" and unit.in_play)
    sides = {unit.side for unit in active if is_near(unit, objective)} - {NEUTRAL}
    return sides.pop() if len(sides) == 1 else None


def nearest_claims(objectives: Sequence[Point], units: Iterable[Piece], side: str) -> dict[str, Point]:
    """Each objective, by the id of the side's nearest active unit that has no nearer objective to hold."""
    team = [unit for unit in units if unit.side == side and unit.status == "active" and unit.in_play]
    pairs = sorted((math.dist(unit.at, goal), unit.id, goal) for unit in team for goal in objectives)
    claims: dict[str, Point] = {}
    for _, unit_id, goal in pairs:
        if unit_id not in claims and goal not in claims.values():
            claims[unit_id] = goal
    return claims


def by_objectives(holders: Sequence[str | None]) -> Outcome:
    """The outcome at the end of the last round, given the holder of each objective."""
    held = Counter(side for side in holders if side is not None).most_common(2)
    if not held or (len(held) == 2 and held[0][1] == held[1][1]):
        return Outcome(
            "drawn", None, "Time is up" + (", and no side holds most objectives." if holders else ".")
        )
    side, count = held[0]
    return Outcome("won", side, f"Time is up, with {count} of {len(holders)} objectives held.")
