"""Why a cell is not lit, found by asking the rules what would light it."""

from dataclasses import replace

from game.core.events import Refusal
from game.geometry.grid import Cell
from game.rulesets.animals.arena import Arena
from game.rulesets.animals.mover import Mover
from game.rulesets.animals.reach import Reach

_SPARE_POINTS = 40
"""How far past the budget to look for the price of a cell."""


def why_not(arena: Arena, mover: Mover, cell: Cell, facing: int | None, prefix: str) -> Refusal | None:
    """A short phrase, or None if a move can end there."""

    def cheapest(supposed: Mover) -> tuple[int, str] | None:
        reach = Reach(supposed, prefix)
        ends = {end: cost for end, cost in reach.ends(cell).items() if facing in (None, end[0])}
        end = min(ends, key=ends.__getitem__, default=None)
        return end and (ends[end], reach.move(cell, *end))

    def refusal_of(supposed: Mover) -> Refusal | None:
        """What the others on the board would do to the move that the supposed mover would make."""
        found = cheapest(supposed)
        verdict = found and replace(mover, budget=supposed.budget).walk(found[1])
        return _phrase(mover, verdict) if isinstance(verdict, Refusal) else None

    if cheapest(mover):
        return None
    poses = mover.held or mover.poses(prefix)
    if isinstance(poses, Refusal):
        return _phrase(mover, poses)
    for verdict in (mover.footing.enter(cell), mover.stop(cell)):
        if isinstance(verdict, Refusal) and cell != poses[-1].cell:
            return _phrase(mover, verdict)
    manner, has = mover.manner, f"{mover.points}, has {mover.budget}"
    if poses[-1].memory.kind != "walk":
        return Refusal(f"animals.{poses[-1].memory.kind}", "the move has already ended")
    distance = arena.grid.distance(poses[-1].cell, cell)
    if distance > mover.stride + _SPARE_POINTS // 2:
        return Refusal(manner.rule("animals.budget"), f"{distance} cells away: needs more {has}")

    rich = replace(mover, budget=mover.budget + _SPARE_POINTS)
    pivot = arena.setup.profile(mover.animal.stats).combat.pivot
    pivoting = replace(mover, manner=manner._replace(pivot=pivot))
    may_ask_for_pivot = manner.combat and manner.rotations == "ends" and pivot > manner.pivot
    if mover.no_passing and (refusal := refusal_of(replace(mover, no_passing={}))):
        return refusal
    if may_ask_for_pivot and cheapest(pivoting):
        return Refusal("animals.rotate", "needs a turn between steps: allowed with Pivot")
    if found := cheapest(rich):
        return Refusal(manner.rule("animals.budget"), f"needs {found[0]} {has}")
    if mover.no_passing and (refusal := refusal_of(replace(rich, no_passing={}))):
        return refusal
    if may_ask_for_pivot and (found := cheapest(replace(pivoting, budget=rich.budget))):
        return Refusal("animals.rotate", f"needs {found[0]} {has}, and needs a turn between steps")
    winding = replace(rich, manner=manner._replace(rotations="anywhere"))
    if manner.rotations != "anywhere" and (found := cheapest(winding)):
        price = f"needs {found[0]} {has}, and " * (found[0] > mover.budget)
        if manner.pivot:
            return Refusal("animals.pivot", f"{price}needs more turning than one pivot allows")
        return Refusal(manner.rule("animals.rotate"), f"{price}needs turns between steps")
    return Refusal("animals.terrain", f"no way there within {rich.budget} {has}")


def _phrase(mover: Mover, refusal: Refusal) -> Refusal:
    """A refusal's sentence as a phrase. Names keep their capitals."""
    text = refusal.text.removesuffix(".")
    named = refusal.rule == "animals.occupied" or text.startswith(mover.animal.name)
    return Refusal(refusal.rule, text if named else text[0].lower() + text[1:])
