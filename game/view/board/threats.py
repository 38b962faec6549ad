"""Shows where units could move and attack in their next turns."""

from collections.abc import Sequence

from game.core.state import AnyState
from game.geometry.grid import Cell
from game.movement.board.rules import AnyBoardRules
from game.view.board import highlights
from game.view.board.token_shape import TokenShape
from game.view.overlay import Item


def overlay(
    rules: AnyBoardRules, state: AnyState, threatening: Sequence[str], movers: Sequence[str], colour: str
) -> list[Item]:
    """The joint threat of some units. Attacks are shown only on cells where the `movers` could stand."""
    moves, attacks = set[Cell](), set[Cell]()
    for unit_id in threatening:
        threat = rules.threat(state, unit_id)
        moves |= TokenShape.of(rules, state.unit(unit_id)).covered(threat.moves)
        attacks |= threat.attacks
    for costs in (rules.step_costs(state, mover, None) for mover in movers):
        attacks = set(filter(costs.can_stand, attacks))
    return highlights.threat(rules.ground, moves, attacks, colour)
