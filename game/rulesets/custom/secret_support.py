"""What hidden units, fog and shroud need of a custom game."""

from collections.abc import Collection
from dataclasses import replace

from game.core.ruleset import Accepted
from game.movement.board.rules import BoardRules
from game.movement.board.secret_support import BoardSecretSupport
from game.rulesets.custom.actions import Action, CustomMove
from game.rulesets.custom.context import CustomContext
from game.rulesets.custom.execute import interrupted_move
from game.rulesets.custom.state import CustomState, TurnProgress


class CustomSecretSupport(BoardSecretSupport[CustomState]):
    def __init__(self, rules: BoardRules[CustomState, Action], context: CustomContext) -> None:
        super().__init__(rules)
        self._context = context

    def move_of(self, action: object) -> str | None:
        return action.move if isinstance(action, CustomMove) else None

    def take_interrupted(self, state: CustomState, unit_id: str, move: str) -> Accepted[CustomState]:
        return interrupted_move(self._context, state, state.unit(unit_id), move)

    def without_secrets(self, state: CustomState, side: str, unknown: Collection[str]) -> CustomState:
        """Another side's unit may have begun its move unseen, so its start and its cost are left out."""
        units = tuple(
            replace(unit, progress=TurnProgress(unit.progress.attacked))
            if unit.side != side and unit.progress.moved
            else unit
            for unit in state.units
        )
        # With no known unit to act, the side whose turn it is would tell whose unknown unit that is.
        return replace(state, units=units, side=state.side if self.rules.to_act(state) else "")
