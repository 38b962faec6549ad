"""A game: a scenario, and the actions taken in it."""

from dataclasses import dataclass, replace
from typing import Any

from game.content.scenario import Scenario
from game.core import referee
from game.core.dice import Dice
from game.core.events import Event, Refusal
from game.core.ruleset import AnyRules
from game.core.state import State

UNDO_NOTE = Event("game.undo", "An undo went back past a roll of the dice.")


@dataclass(frozen=True)
class Moment:
    """An action, what it made happen, and the position after it. The opening one has no action."""

    action: str
    events: tuple[Event, ...]
    state: State[Any]
    after_undone_roll: bool = False
    """It was taken after an undo that went back past a roll, so the players had seen the dice to come."""

    @property
    def log(self) -> tuple[Event, ...]:
        return (UNDO_NOTE, *self.events) if self.after_undone_roll else self.events

    def dice_since(self, before: "Moment") -> list[int]:
        """The dice that this moment's action drew."""
        shown = [roll.value for event in self.events for roll in event.rolls]
        if len(shown) == self.state.dice.drawn - before.state.dice.drawn:
            return shown
        # A rule set need not show its dice in events, and then they are ordinary ones.
        return before.state.dice.drawn_until(self.state.dice)


class Game:
    """The history is `moments`, and `cursor` is the present. What lies after it can be redone."""

    def __init__(self, scenario: Scenario, seed: int = 0, moments: list[Moment] | None = None) -> None:
        self.scenario = scenario
        self.moments = moments or [Moment("", (), scenario.rules.start(Dice(seed)))]
        self.cursor = len(self.moments) - 1
        self.computer: set[str] = set()
        """The sides that the computer plays."""
        self.marks: list[tuple[tuple[float, float], ...]] = []
        """What the players drew on the map, as units' `at`: one point is a mark and two are an arrow."""
        self.slot = ""
        """What its autosaves are filed under, once it has any."""

    @property
    def rules(self) -> AnyRules:
        return self.scenario.rules

    @property
    def state(self) -> Any:
        """The present position, as the rule set's own state."""
        return self.moments[self.cursor].state

    @property
    def to_act(self) -> tuple[str, ...]:
        return self.rules.to_act(self.state)

    def play(self, action: str) -> Moment | Refusal:
        """Take an action, dropping whatever could be redone. Raises `BadCall` if it is malformed."""
        step = referee.perform(self.rules, self.state, action)
        if isinstance(step, Refusal):
            return step
        moment = Moment(action.strip(), step.events, step.state, self.undid_a_roll)
        self.moments[self.cursor + 1 :] = [moment]
        self.cursor += 1
        return moment

    def queue_dice(self, dice: tuple[int, ...]) -> None:
        """Fix the next dice without a line in the log, as `--dice` does."""
        self._change_dice(replace(self.state.dice, queued=dice))

    def reseed(self, seed: int) -> None:
        """Draw the dice from another seed from here on, as `--seed` does for a save."""
        self._change_dice(replace(self.state.dice, seed=seed))

    def _change_dice(self, dice: Dice) -> None:
        self.moments[self.cursor] = replace(self.moments[self.cursor], state=replace(self.state, dice=dice))

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moments) - 1

    @property
    def undid_a_roll(self) -> bool:
        """Whether what has been undone holds a roll, or the note of one that was undone before."""
        noted = any(moment.after_undone_roll for moment in self.moments[self.cursor + 1 :])
        return noted or bool(self.moments[-1].state.dice.drawn > self.state.dice.drawn)

    def go_to(self, index: int) -> None:
        self.cursor = min(max(index, 0), len(self.moments) - 1)

    def undo(self) -> None:
        self.go_to(self.cursor - 1)

    def redo(self) -> None:
        self.go_to(self.cursor + 1)

    @property
    def turn_start(self) -> int:
        """The moment at which the present turn began."""
        index, acting = self.cursor, self.to_act
        while index > 0 and len(acting) == 1:
            moment, before = self.moments[index], self.moments[index - 1].state
            own = moment.action.split()[0].casefold() == acting[0].casefold()
            if not own or before.round != moment.state.round:
                break
            index -= 1
        return index
