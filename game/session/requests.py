"""What a seat can ask of the host. Each request is a plain value, so that it can be sent."""

from dataclasses import dataclass

from game.core.schema import Coordinates, Drawing
from game.session.drawings import Mark


@dataclass(frozen=True)
class Joined:
    """An action that is undone and redone together with the one before it, as in a group's move."""

    action: str


@dataclass(frozen=True)
class Undo:
    """Go back to the last moment at which a person had a choice."""


@dataclass(frozen=True)
class Redo:
    """Take the next undone action again, and the computer's replies to it."""


@dataclass(frozen=True)
class GoTo:
    """Make a moment the present. `index` counts the moments of the seat's own view."""

    index: int


@dataclass(frozen=True)
class Draw:
    """Rub some marks and drawings off the map, and add others."""

    add: tuple[Mark | Drawing, ...] = ()
    erase: tuple[Mark | Drawing, ...] = ()


@dataclass(frozen=True)
class AssignSide:
    """Hand a side to the computer, or to a person."""

    side: str
    to_computer: bool


@dataclass(frozen=True)
class PauseComputer:
    """Make the computer wait, as it does while the referee edits the game, or let it go on."""

    paused: bool


@dataclass(frozen=True)
class PlayOn:
    """Let the computer act from an earlier moment, which drops what could be redone."""


@dataclass(frozen=True)
class Say:
    """Add a line to the chat."""

    text: str


@dataclass(frozen=True)
class Ping:
    """Point at a place, in the coordinates of a unit's `at`."""

    at: Coordinates


@dataclass(frozen=True)
class AskUndo:
    """Undo at once if this seat may. Otherwise ask the referee or, with none connected, the other players."""


@dataclass(frozen=True)
class AnswerUndo:
    """Agree to the undo that was asked for, or turn it down. The asker may take the request back."""

    agree: bool


@dataclass(frozen=True)
class UseRealDice:
    """Have the host ask the referee for each die that the rules need, or draw them from the seed again."""

    on: bool


@dataclass(frozen=True)
class GiveDie:
    """Answer the view's `die_question`."""

    value: int


@dataclass(frozen=True)
class RollTheRest:
    """Take the action that waits for a die, with seeded dice in place of those that it still lacks."""


@dataclass(frozen=True)
class DropAction:
    """Do not take the action that waits for a die, and forget the dice that it was given."""


DieAnswer = GiveDie | RollTheRest | DropAction
CompanyRequest = Say | Ping | AskUndo | AnswerUndo
Request = (
    str
    | Joined
    | Undo
    | Redo
    | GoTo
    | Draw
    | AssignSide
    | PauseComputer
    | PlayOn
    | UseRealDice
    | DieAnswer
    | CompanyRequest
)
"""Text is an action, such as `hazel move FF` or `@roll 2d6`."""
