"""Where undo and redo go.

They pass over joined actions, and over the computer's unless it plays every side or is paused.
"""

from game.core import referee
from game.core.state import AnyState
from game.session.game import Game
from game.session.permissions import door_named


def undo_target(game: Game, computer_paused: bool) -> int:
    index = max(game.cursor - 1, 0)
    while index > 0 and _passed_over(game, index + 1, computer_paused):
        index -= 1
    return index


def redo_target(game: Game, computer_paused: bool) -> int:
    index = game.cursor + 1
    while index + 1 < len(game.moments) and _passed_over(game, index + 1, computer_paused):
        index += 1
    return index


def computer_acts(game: Game, state: AnyState) -> bool:
    """Whether it is the turn of a side that the computer plays."""
    acting = game.rules.to_act(state) if game.computer else ()
    return bool(acting) and state.unit(acting[0]).side in game.computer


def _passed_over(game: Game, index: int, computer_paused: bool) -> bool:
    moment, before = game.moments[index], game.moments[index - 1].state
    if moment.joined:
        return True
    people = set(before.sides) - game.computer
    # The computer opens doors by the same order as the referee.
    by_referee = referee.is_order(moment.action) and door_named(game.rules, before, moment.action) is None
    return bool(people) and not computer_paused and not by_referee and computer_acts(game, before)
