"""What a unit could do: its threat and its legal actions."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from game.core.actions import Attack, Declare, End
from game.core.cancellation import check_cancelled
from game.geometry.grid import Cell
from game.movement.board.move_grammar import WALK
from game.movement.board.offers import Offers
from game.movement.board.reach import Reach
from game.movement.board.rules import Threat
from game.rulesets.custom import attacks, turn_order
from game.rulesets.custom.actions import Action, CustomMove, EndSide
from game.rulesets.custom.context import CustomContext
from game.rulesets.custom.execute import must_move
from game.rulesets.custom.state import CustomPiece, CustomState, TurnProgress
from game.rulesets.custom.targeting import firing_lines


def threat(context: CustomContext, state: CustomState, unit: CustomPiece) -> Threat:
    """Return the cells that a unit could cover and attack in a fresh turn, in any of its modes."""
    if not unit.in_play:
        return Threat(frozenset(), frozenset())
    unit = replace(unit, progress=TurnProgress())
    # It may attack before it moves, even if it may not stand still.
    poses = {(unit.at, unit.facing or 0)}
    moves: set[Cell] = set()
    facings: dict[Cell, set[int]] = {}
    for mode in unit.stats.modes:
        reach = context.reach(state, unit, mode)
        for facing, stops in enumerate(reach.stops[WALK]):
            poses.update((cell, facing) for cell in reach.window.cells(np.flatnonzero(stops)))
    footprint = unit.stats.footprint
    for at, facing in poses:
        for cell in footprint.cells(context.grid, at, facing):
            moves.add(cell)
            facings.setdefault(cell, set()).add(facing)

    board, struck = context.board(state), set()
    for cell, ways in facings.items():
        check_cancelled()
        for name in unit.stats.attacks:
            lines = firing_lines(board, cell, context.setup.attacks[name], unit.stats.sight, unit.stats.faces)
            struck.update(lines.cells(lines.outward[list(ways)]))
    return Threat(frozenset(moves), frozenset(struck))


def offers(context: CustomContext, state: CustomState) -> Sequence[Action]:
    """Return every legal action that differs in effect, with the moves last, but for `set`."""
    units = turn_order.to_act(context.setup, state)
    actions: list[Action] = [End(unit.id) for unit in units if not must_move(context, state, unit)]
    if len(actions) == len(units) > 1:
        actions.append(EndSide(units[0].id))
    reaches: list[tuple[Reach, Callable[[str], Action]]] = []
    for unit in units:
        if not unit.progress.moved:
            actions += [Declare(unit.id, mode) for mode in unit.stats.modes if mode != unit.mode]
        for name in unit.stats.attacks:
            actions += [
                Attack(unit.id, target, name) for target in attacks.aim(context, state, unit, name).chances
            ]
        reaches.append((context.reach(state, unit), partial(CustomMove, unit.id)))
    return Offers(actions, reaches)
