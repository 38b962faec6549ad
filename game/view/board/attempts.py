"""The actions that a player may have meant when the board's controls showed a refusal."""

import math
from collections.abc import Iterator

from game.geometry.grid import Cell
from game.geometry.plane import Point, bearing
from game.movement.board.why_not import UnlitCell
from game.view.board.plan import Plan
from game.view.board.ring import FacingRing

_MOST_STEPS = 40


def by_buttons(plan: Plan) -> Iterator[list[str]]:
    """What the buttons of the steps and the attacks would do."""
    grammar = plan.mover.rules
    for step in grammar.steps:
        yield plan.actions(grammar.extend(plan.fixed, step.symbol))
    attacker = plan.state.unit(plan.unit)
    enemies = (unit for unit in plan.state.units if unit.in_play and plan.rules.hostile(attacker, unit))
    if nearest := min(enemies, key=lambda unit: math.dist(unit.at, attacker.at), default=None):
        for attack in plan.rules.attacks(plan.state, plan.unit):
            yield [f"{plan.unit} attack {nearest.id} {attack.name}"]


def by_pointer(plan: Plan, ring: FacingRing | None, pixel: Point) -> Iterator[list[str]]:
    """Moves to the cell under the pointer or, on an open ring, to the facing under it."""
    layout, facing = plan.rules.ground.layout, None
    cell = ring.cell if ring else plan.destination(pixel)
    if ring:
        facing = layout.facing_nearest(bearing(plan.shape.centre(cell), pixel))
    unlit = UnlitCell(plan.mover, cell, facing, plan.fixed)
    yield plan.actions(_direct_move(plan, cell, facing))
    if route := unlit.route(unlit.rich):
        yield plan.actions(route.move)


def _direct_move(plan: Plan, goal: Cell, facing: int | None) -> str:
    """A move that heads straight for a cell and then turns to a facing, whatever the rules say of it."""
    mover, layout = plan.mover, plan.rules.ground.layout
    grammar, count = mover.rules, len(layout.grid.facings)
    symbols = list(grammar.split(plan.fixed))
    cell, now = mover.trace(plan.fixed)[-1]

    def rotations(start: int, end: int) -> list[str]:
        turn = round(math.remainder(end - start, count)) if mover.faces else 0
        return [step.symbol for step in grammar.steps if step.rotation * turn > 0][:1] * abs(turn)

    while cell != goal and len(symbols) < _MOST_STEPS:
        gaps = [math.dist(layout.centre(it), layout.centre(goal)) for it in layout.grid.neighbours(cell)]
        direction = gaps.index(min(gaps))
        ahead = [step.symbol for step in grammar.steps if step.direction_from(direction, count) == direction]
        if not ahead:
            break
        symbols += [*rotations(now, direction), ahead[0]]
        cell, now = layout.grid.neighbour(cell, direction), direction
    return grammar.join([*symbols, *(() if facing is None else rotations(now, facing))])
