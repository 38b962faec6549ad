"""Shows where units could move and attack in their next turns."""

from collections.abc import Sequence

from game.core.state import AnyState
from game.geometry.grid import Cell
from game.movement.board.rules import AnyBoardRules, hostile
from game.view.board import highlights
from game.view.client import GameClient
from game.view.overlay import Item


def players_enemies(client: GameClient) -> list[str]:
    """The enemies of the unit to act or, while the computer acts, of the first unit that a person plays."""
    in_play = [unit for unit in client.acting_state.units if unit.in_play]
    people = [unit for unit in in_play if unit.side not in client.view.computer]
    ours = people[0] if client.computers_turn and people else client.state.unit(client.view.to_act[0])
    return [unit.id for unit in in_play if hostile(unit, ours)]


def overlay(
    rules: AnyBoardRules,
    state: AnyState,
    threatening: Sequence[str],
    movers: Sequence[str],
    colour: str,
    outlined: bool = False,
) -> list[Item]:
    """The joint threat of some units. Attacks are shown only on cells where the `movers` could stand."""
    moves, attacks = set[Cell](), set[Cell]()
    for unit_id in threatening:
        threat = rules.threat(state, unit_id)
        moves |= threat.moves
        attacks |= threat.attacks
    for costs in (rules.step_costs(state, mover, None) for mover in movers):
        attacks = set(filter(costs.can_stand, attacks))
    draw = highlights.threat_outline if outlined else highlights.threat
    return draw(rules.ground, moves, attacks, colour)
