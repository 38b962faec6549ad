"""What hidden animals, fog and shroud need of the animal rules."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, cast

from game.core.ruleset import Accepted
from game.core.state import Piece
from game.movement.board.rules import BoardRules
from game.movement.board.secret_support import BoardSecretSupport
from game.rulesets.animals import execute
from game.rulesets.animals.actions import AnimalMove
from game.rulesets.animals.context import AnimalContext
from game.rulesets.animals.schema import STEALTH
from game.rulesets.animals.state import Animal, AnimalState, Turn


class AnimalSecretSupport(BoardSecretSupport[AnimalState]):
    def __init__(self, rules: BoardRules[AnimalState, Any], context: AnimalContext) -> None:
        super().__init__(rules)
        self._context = context

    def move_of(self, action: object) -> str | None:
        return action.letters if isinstance(action, AnimalMove) else None

    def take_interrupted(self, state: AnimalState, unit_id: str, move: str) -> Accepted[AnimalState]:
        return execute.interrupted_move(self._context, state, unit_id, move)

    def sight_of(self, looker: Piece, target: Piece) -> int:
        sight = self.rules.sight_range(looker)
        return sight // 2 if cast(Animal, target).stealthy else sight

    def moving(self, state: AnimalState, unit: Piece, mode: str | None) -> Piece:
        speed = mode or self.rules.mode_of(state, unit.id)
        return replace(cast(Animal, unit), stealthy=speed == STEALTH)

    def without_secrets(self, state: AnimalState, side: str, unknown: Collection[str]) -> AnimalState:
        return replace(state, turn=Turn()) if state.turn.unit in unknown else state

    def scouts(self, state: AnimalState, unit: Piece) -> bool:
        return state.role_of(cast(Animal, unit)) != "fugitive"
