"""What a unit in a custom game can be told to do, as values and as text."""

import re
from dataclasses import dataclass

from game.core import limits
from game.core.actions import Attack, Declare, End
from game.core.problems import BadCall, unknown
from game.core.schema import keyword
from game.geometry.grid import compass
from game.rulesets.custom.values import LARGEST_COUNTER

_USAGE = {
    "move": "UNIT move DIRECTIONS, such as 'strider move N R NE'",
    "attack": "UNIT attack TARGET ATTACK",
    "declare": "UNIT declare MODE",
    "set": "UNIT set COUNTER NUMBER",
    "end": "UNIT end [all]",
}


@dataclass(frozen=True)
class CustomMove:
    unit: str
    move: str
    """Compass directions, `L` and `R`, with spaces between. With none the unit stands still."""

    def __str__(self) -> str:
        return f"{self.unit} move {self.move}".rstrip()


@dataclass(frozen=True)
class SetCounter:
    unit: str
    counter: str
    value: int

    def __str__(self) -> str:
        return f"{self.unit} set {self.counter} {self.value}"


@dataclass(frozen=True)
class EndSide:
    """The end of the turns of all the side's units that may act now."""

    unit: str

    def __str__(self) -> str:
        return f"{self.unit} end all"


Action = CustomMove | Attack | Declare | SetCounter | End | EndSide


def parse(text: str, directions: tuple[str, ...]) -> Action:
    """Return the action that a text stands for, on a board with these directions. Raises `BadCall`.

    >>> print(parse("strider MOVE n, r north-east", ("N", "NE")))
    strider move N R NE
    """
    words = text.split()
    if len(words) < 2:
        raise BadCall(
            f"{text[:80]!r} is not an action; write a unit and what it does, such as 'strider move N'"
        )
    unit, verb, *rest = words
    match verb.casefold(), rest:
        case "move", _:
            return CustomMove(unit, _symbols(" ".join(rest), directions))
        case "attack", [target, *attack] if attack:
            return Attack(unit, target, keyword(" ".join(attack)))
        case "declare", [_, *_]:
            return Declare(unit, keyword(" ".join(rest)))
        case "set", [*counter, value] if counter:
            return SetCounter(unit, keyword(" ".join(counter)), whole_number(value))
        case "end", []:
            return End(unit)
        case "end", [word] if word.casefold() == "all":
            return EndSide(unit)
    if verb.casefold() in _USAGE:
        raise BadCall(f"write it as: {_USAGE[verb.casefold()]}")
    raise BadCall(unknown("action", verb, _USAGE))


def _symbols(text: str, directions: tuple[str, ...]) -> str:
    symbols = [compass(word) for word in text.replace(",", " ").split()]
    if len(symbols) > limits.MOVE_LETTERS:
        raise BadCall(f"a move has at most {limits.MOVE_LETTERS} steps and rotations")
    for symbol in symbols:
        if symbol not in (*directions, "L", "R"):
            known = ", ".join(directions)
            raise BadCall(
                f"a move here is made of {known}, L and R, with spaces between; not {symbol[:80]!r}"
            )
    return " ".join(symbols)


def whole_number(text: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", text) or abs(int(text)) > LARGEST_COUNTER:
        raise BadCall(f"a counter is a whole number of at most {LARGEST_COUNTER:,}, not {text[:80]!r}")
    return int(text)
