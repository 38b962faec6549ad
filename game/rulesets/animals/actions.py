"""What an animal can be told to do, as values and as text."""

import re
from dataclasses import dataclass

from game.core import limits
from game.core.actions import Attack, Declare, End
from game.core.problems import BadCall, unknown
from game.core.schema import keyword

_USAGE = {
    "move": "UNIT move LETTERS [attack TARGET TACTIC]",
    "attack": "UNIT attack TARGET TACTIC",
    "dodge": "UNIT dodge [TACTIC]",
    "declare": "UNIT declare SPEED",
    "end": "UNIT end",
}


@dataclass(frozen=True)
class AnimalMove:
    """A move, in which no letters means standing still. A Run may finish with an attack."""

    unit: str
    letters: str
    attack: Attack | None = None

    def __str__(self) -> str:
        strike = f" attack {self.attack.target} {self.attack.name}" if self.attack else ""
        return f"{self.unit} move {self.letters}".rstrip() + strike


@dataclass(frozen=True)
class Dodge:
    """The use of a tactic that attacks nobody."""

    unit: str
    tactic: str = "dodge"

    def __str__(self) -> str:
        return f"{self.unit} dodge" if self.tactic == "dodge" else f"{self.unit} dodge {self.tactic}"


Action = AnimalMove | Attack | Dodge | Declare | End


def parse(text: str) -> Action:
    """Return the action that a text stands for. Raises `BadCall` if it is malformed.

    >>> print(parse("hazel MOVE ff++ attack fox Bite"))
    hazel move FF++ attack fox bite
    """
    words = text.split()
    if len(words) < 2:
        raise BadCall(
            f"{text[:80]!r} is not an action; write a unit and what it does, such as 'hazel move FF'"
        )
    unit, verb, *rest = words
    match verb.casefold(), rest:
        case "move", []:
            return AnimalMove(unit, "")
        case "move", [letters]:
            return AnimalMove(unit, _letters(letters))
        case "move", [letters, word, target, tactic] if word.casefold() == "attack":
            return AnimalMove(unit, _letters(letters), Attack(unit, target, keyword(tactic)))
        case "attack", [target, tactic]:
            return Attack(unit, target, keyword(tactic))
        case "dodge", [] | [_]:
            return Dodge(unit, *map(keyword, rest))
        case "declare", [speed]:
            return Declare(unit, keyword(speed))
        case "end", []:
            return End(unit)
    if verb.casefold() in _USAGE:
        raise BadCall(f"write it as: {_USAGE[verb.casefold()]}")
    raise BadCall(unknown("action", verb, _USAGE))


def _letters(text: str) -> str:
    if len(text) > limits.MOVE_LETTERS:
        raise BadCall(f"a move has at most {limits.MOVE_LETTERS} letters")
    if not re.fullmatch("[FLRBflrb+]*", text):
        raise BadCall(f"a move is made of F, L, R, B and +, not {text[:80]!r}")
    return text.upper()
