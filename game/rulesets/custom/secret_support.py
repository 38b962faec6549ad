"""Ambushes in a custom game."""

from game.core.ruleset import Accepted
from game.movement.board.rules import BoardRules
from game.movement.board.secret_support import BoardSecretSupport
from game.rulesets.custom.actions import Action, Move
from game.rulesets.custom.context import CustomContext
from game.rulesets.custom.execute import interrupted_move
from game.rulesets.custom.state import CustomState


class CustomSecretSupport(BoardSecretSupport[CustomState]):
    def __init__(self, rules: BoardRules[CustomState, Action], context: CustomContext) -> None:
        super().__init__(rules)
        self._context = context

    def move_of(self, action: object) -> str | None:
        return action.move if isinstance(action, Move) else None

    def take_interrupted(self, state: CustomState, unit_id: str, move: str) -> Accepted[CustomState]:
        return interrupted_move(self._context, state, state.unit(unit_id), move)
