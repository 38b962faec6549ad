"""Real dice: an action waits while the people at the table roll each die that it needs."""

from dataclasses import dataclass, replace

from game.core import referee
from game.core.dice import FACES, Dice
from game.core.events import Refusal, Roll
from game.core.knowledge import WATCHERS
from game.core.ruleset import AnyRules
from game.core.secrets.known import knowledge_of
from game.core.state import AnyState
from game.session.game import Game
from game.session.requests import DieAnswer, DropAction, GiveDie
from game.session.seat_view import DieQuestion
from game.session.seats import RULE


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


class DiceAsker:
    """Takes a game's actions, and holds back one that lacks a real die until the referee has given it."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._pending: PendingAction | None = None

    @property
    def question(self) -> DieQuestion | None:
        """The die that an action is waiting for."""
        return self._pending.question if self._pending else None

    def switch(self, on: bool) -> None:
        self._game.real_dice, self._pending = on, None

    def take(self, pending: PendingAction, asks: bool) -> Refusal | None:
        """Takes an action. If it `asks`, real dice are on and it lacks one, it is made to wait instead."""
        if asks and self._game.real_dice and not referee.is_order(pending.action):
            pending = _with_next_question(self._game.rules, pending)
            if pending.question:
                self._pending = pending
                return None
        result = self._game.play(pending.action, pending.joined, pending.dice)
        return result if isinstance(result, Refusal) else None

    def answer(self, answer: DieAnswer) -> Refusal | None:
        pending = self._pending
        if pending is None or pending.question is None:
            return Refusal(RULE, "No action is waiting for a die.")
        if isinstance(answer, GiveDie):
            if not 1 <= answer.value <= pending.question.sides:
                return Refusal(RULE, f"That die shows a number from 1 to {pending.question.sides}.")
            pending = pending.with_die(answer.value)
        self._pending = None
        return None if isinstance(answer, DropAction) else self.take(pending, isinstance(answer, GiveDie))

    def drop_if_stale(self, has_referee: bool) -> None:
        """Drops the waiting action if the game has gone on, or nobody is left to ask."""
        if self._pending and (self._pending.state is not self._game.state or not has_referee):
            self._pending = None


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


def _with_next_question(rules: AnyRules, pending: PendingAction) -> PendingAction:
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
