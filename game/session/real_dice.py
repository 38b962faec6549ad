"""Real dice: an action waits while the people at the table roll each die that it needs."""

from dataclasses import dataclass, replace

from game.core import referee
from game.core.dice import FACES, Dice
from game.core.events import Roll
from game.core.knowledge import WATCHERS
from game.core.ruleset import AnyRules
from game.core.secrets.known import knowledge_of
from game.core.state import AnyState
from game.session.seat_view import DieQuestion


@dataclass(frozen=True)
class PendingAction:
    """An action that has not been taken yet. It is tried again from the start with each die that is given."""

    state: AnyState
    action: str
    joined: bool = False
    by_computer: bool = False
    dice: tuple[int, ...] = ()
    """The dice so far, with any that were drawn from the seed."""
    given: tuple[Roll, ...] = ()
    question: DieQuestion | None = None
    """The die that is needed next, or None if the action has them all."""

    def with_die(self, value: int) -> "PendingAction":
        asked = (Roll(value, self.question.label, sides=self.question.sides),) if self.question else ()
        return replace(self, dice=(*self.dice, value), given=self.given + asked, question=None)


class _DieNeededError(Exception):
    def __init__(self, seeded: int, sides: int, unit: str, purpose: str) -> None:
        self.seeded, self.sides, self.unit, self.purpose = seeded, sides, unit, purpose


@dataclass(frozen=True)
class _AskingDice(Dice):
    """Dice that stop the action when the queued ones have run out."""

    def roll(self, sides: int = FACES, *, unit: str = "", purpose: str = "") -> tuple[int, Dice]:
        value, after = super().roll(sides)
        if not self.queued:
            raise _DieNeededError(value, sides, unit, purpose)
        return value, _AskingDice(after.seed, after.drawn, after.queued)


def with_next_question(rules: AnyRules, pending: PendingAction) -> PendingAction:
    """Tries the action, and notes the first die that it lacks. Raises `BadCall` if the action is malformed.

    To ask for the die of a unit that the players do not know would give it away, so the seed gives that one.
    """
    state = pending.state
    while True:
        dice = _AskingDice(state.dice.seed, state.dice.drawn, state.dice.queued + pending.dice)
        try:
            referee.perform(rules, replace(state, dice=dice), pending.action)
        except _DieNeededError as needed:
            if needed.unit not in _unknown_units(rules, pending):
                label = (
                    f"{state.unit(needed.unit).name}'s {needed.purpose}" if needed.unit else "The next die"
                )
                return replace(pending, question=DieQuestion(label, needed.sides, pending.given))
            pending = pending.with_die(needed.seeded)
        else:
            return pending


def _unknown_units(rules: AnyRules, pending: PendingAction) -> tuple[str, ...]:
    actor = pending.state.unit(rules.actor(rules.parse(pending.action)))
    return knowledge_of(pending.state, WATCHERS if pending.by_computer else actor.side).unknown
