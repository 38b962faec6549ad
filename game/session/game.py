"""A game: a scenario, and the actions taken in it."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from game.content.scenario import Scenario
from game.core import referee
from game.core.dice import Dice
from game.core.events import Event, Refusal
from game.core.problems import BadCall
from game.core.ruleset import AnyRules
from game.core.schema import Drawing
from game.core.secrets import play
from game.core.secrets.known import knowledge_of
from game.core.state import AnyState, Piece
from game.session.definitions import Definitions, added_definitions, without_definitions
from game.session.drawings import Mark, prepared_drawings

UNDO_NOTE = Event("game.undo", "An undo went back past a roll of the dice.")


@dataclass(frozen=True)
class Moment:
    """An action, its events, and the state after it. The opening moment has no action."""

    action: str
    events: tuple[Event, ...]
    state: AnyState
    after_undone_roll: bool = False
    """The action came after an undo that went back past a roll, so the players had seen the dice to come."""
    told: tuple[tuple[str, tuple[Event, ...]], ...] = ()
    """Each side that saw less than `events`, with what it saw."""
    joined: bool = False
    """The action came from the same gesture as the one before it, so one undo takes back both."""
    defines: Definitions = ()
    """The entries that were added to the scenario for this action."""

    def events_for(self, side: str) -> tuple[Event, ...]:
        """The events as a side saw them, or the watchers."""
        return dict(self.told).get(knowledge_of(self.state, side).side, self.events)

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


def shared_length(one: Sequence[Moment], other: Sequence[Moment]) -> int:
    """How many moments two versions of a history have in common at their start."""
    length = min(len(one), len(other))
    while length and one[length - 1] is not other[length - 1]:
        length -= 1
    return length


@dataclass(frozen=True)
class SaveFile:
    """A save on disk, with a digest of what it held when this game last read or wrote it."""

    path: str
    digest: str

    @classmethod
    def of(cls, path: Path, content: bytes) -> "SaveFile":
        return cls(str(path.absolute()), hashlib.sha256(content).hexdigest())


@dataclass(frozen=True)
class AutosaveTip:
    """The end of a game's autosaves: the newest generation, and the length of its journal."""

    path: Path
    journal_size: int


class Game:
    """The true game. `moments` is its history and `cursor` the present; the later moments can be redone."""

    def __init__(self, scenario: Scenario, seed: int = 0, moments: list[Moment] | None = None) -> None:
        self.scenario = scenario
        self.moments = moments or [Moment("", (), play.start(scenario.rules, Dice(seed)))]
        self.cursor = len(self.moments) - 1
        self.computer: set[str] = set()
        """The sides that the computer plays."""
        self.marks: list[Mark] = []
        self.drawings: list[Drawing] = prepared_drawings(scenario)
        self.real_dice = False
        """Whether a host asks the referee for each die."""
        self.slot = ""
        """The key in the names of the game's autosaves, once there are any."""
        self.tip: AutosaveTip | None = None
        """Where the game's autosaves ended when they were last read or written."""
        self.file: SaveFile | None = None
        """The save that the game was opened from, or last written to."""
        self.notices: list[str] = []
        """What the user should be told about damage that was met in opening the game."""
        self._defined: Definitions = ()
        """The entries that `amend` has added for the next action."""

    @property
    def present_scenario(self) -> Scenario:
        """The scenario without the entries that were made for actions which have been undone."""
        undone = tuple(entry for moment in self.moments[self.cursor + 1 :] for entry in moment.defines)
        return without_definitions(self.scenario, undone) if undone else self.scenario

    def amend(self, scenario: Scenario) -> None:
        """Goes on with a scenario that only adds to the present one, and drops whatever could be redone."""
        self._defined = added_definitions(self.present_scenario, scenario)
        self.scenario, self.moments = scenario, self.moments[: self.cursor + 1]

    @property
    def rules(self) -> AnyRules:
        return self.scenario.rules

    @property
    def state(self) -> Any:
        """The present state, of the rule set's own class."""
        return self.moments[self.cursor].state

    @property
    def to_act(self) -> tuple[str, ...]:
        return self.rules.to_act(self.state)

    @property
    def sides(self) -> tuple[str, ...]:
        """The scenario's sides, and then any others in the order in which the referee brought them in."""
        edited = (moment.state for moment in self.moments[1:] if referee.is_order(moment.action))
        later = (side for state in edited for side in state.sides)
        return tuple(dict.fromkeys((*self.moments[0].state.sides, *self.scenario.setup.sides, *later)))

    def actor_of(self, index: int) -> Piece | None:
        """The unit that took a moment's action. None for the opening moment and the referee's actions."""
        action = self.moments[index].action
        if not action or referee.is_order(action):
            return None
        # An old action need not be one that today's rules can read.
        with suppress(BadCall):
            return self.moments[index - 1].state.unit(self.rules.actor(self.rules.parse(action)))
        return None

    def play(self, action: str, joined: bool = False, dice: tuple[int, ...] = ()) -> Moment | Refusal:
        """Take an action, dropping whatever could be redone. Raises `BadCall` if it is malformed.

        `dice` were rolled at the table for this action, and follow any that are queued.
        """
        state, scenario = self.state, self.present_scenario
        if dice:
            state = replace(state, dice=replace(state.dice, queued=state.dice.queued + dice))
        result = referee.perform(scenario.rules, state, action)
        if isinstance(result, Refusal):
            return result
        moment = Moment(
            action.strip(), result.events, result.state, self.undid_a_roll, result.told, joined, self._defined
        )
        self.scenario, self._defined = scenario, ()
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
        # `shared_length` stops at the last moment that is the same, so the later ones are renewed too.
        self.moments[self.cursor + 1 :] = map(replace, self.moments[self.cursor + 1 :])

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moments) - 1

    @property
    def undid_a_roll(self) -> bool:
        """Whether the undone actions hold a roll, or the note of a roll that was undone earlier."""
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
            own = moment.action.casefold().split()[:1] == [acting[0].casefold()]
            if not own or before.round != moment.state.round:
                break
            index -= 1
        return index
