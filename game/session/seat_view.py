"""What one seat is shown of a game. Everything that draws, explains or exports reads this and no more."""

from dataclasses import dataclass
from functools import cached_property

from game.content.scenario import Scenario
from game.core.events import Event, Refusal, Roll
from game.core.ruleset import AnyRules
from game.core.schema import Drawing
from game.core.state import AnyState
from game.session.company import ChatLine, Person, SeenPing, UndoRequest
from game.session.drawings import Mark
from game.session.seats import Seat


@dataclass(frozen=True, slots=True)
class SeenMoment:
    """An action as a seat saw it, and the state after it. The state holds no seed and no queued dice."""

    action: str
    """Empty for the opening moment, and for an action that the seat is not told."""
    events: tuple[Event, ...]
    state: AnyState
    dice: tuple[int, ...] = ()
    """The dice that the seat saw rolled."""
    joined: bool = False
    """The action came from the same gesture as the one before it. False for an untold action."""

    @property
    def log(self) -> tuple[Event, ...]:
        """The lines of the log, as for a true `Moment`. Any note of an undo is among the events."""
        return self.events


@dataclass(frozen=True)
class DieQuestion:
    """A real die that an action is waiting for."""

    label: str
    """Whose die it is and what for, such as "Hazel's attack"."""
    sides: int
    given: tuple[Roll, ...] = ()
    """The dice that the action has been given so far."""


@dataclass(frozen=True, eq=False, kw_only=True)
class SeatView:
    """A snapshot that never changes. Successive views share the moments that they have in common."""

    seat: Seat
    scenario: Scenario
    moments: tuple[SeenMoment, ...]
    cursor: int
    """The index of the present moment. The moments after it can be redone."""
    turn_start: int
    """The index of the moment at which the present turn began."""
    sides: tuple[str, ...]
    """Every side that the game has had, in the order that decides their colours."""
    computer: frozenset[str] = frozenset()
    """The sides that the computer plays."""
    computers_turn: bool = False
    computer_playing: bool = False
    """The computer is about to act by itself: it is not paused, and nothing can be redone."""
    marks: tuple[Mark, ...] = ()
    drawings: tuple[Drawing, ...] = ()
    real_dice: bool = False
    die_question: DieQuestion | None = None
    """Only the referee is asked."""
    queued_dice: tuple[int, ...] = ()
    """The dice that were entered for the next rolls. Only the referee is shown them."""
    save_error: str = ""
    """Why the latest change is not yet on the host's disk. Only the referee is shown it."""
    people: tuple[Person, ...] = ()
    """Who is connected. Empty unless the game is hosted on a network."""
    chat: tuple[ChatLine, ...] = ()
    pings: tuple[SeenPing, ...] = ()
    """The latest few."""
    undo_request: UndoRequest | None = None

    @property
    def rules(self) -> AnyRules:
        return self.scenario.rules

    @property
    def state(self) -> AnyState:
        return self.moments[self.cursor].state

    @cached_property
    def to_act(self) -> tuple[str, ...]:
        """The ids of the known units that may act now."""
        return self.rules.to_act(self.state)

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moments) - 1


@dataclass(frozen=True)
class Answer:
    """The host's answer to a request: the seat's view afterwards, and the refusal if there was one."""

    view: SeatView
    refusal: Refusal | None = None
