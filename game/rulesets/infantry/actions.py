"""A squad's actions, and their text."""

import re
from dataclasses import dataclass

from game.core import limits
from game.core.actions import Declare, End
from game.core.lengths import parse_point
from game.core.problems import BadCall, unknown
from game.core.schema import keyword
from game.geometry.plane import Point


@dataclass(frozen=True)
class SquadMove:
    unit: str
    waypoints: tuple[Point, ...]

    def __str__(self) -> str:
        # Every digit is kept: a rounded waypoint could turn touching into crossing.
        points = (",".join(repr(float(n)).removesuffix(".0") for n in point) for point in self.waypoints)
        return f"{self.unit} move {' '.join(points)}"


@dataclass(frozen=True)
class Fire:
    unit: str
    target: str

    def __str__(self) -> str:
        return f"{self.unit} fire {self.target}"


@dataclass(frozen=True)
class Rally:
    unit: str

    def __str__(self) -> str:
        return f"{self.unit} rally"


Action = Declare | SquadMove | Fire | Rally | End

_USAGE = {
    "declare": "UNIT declare MODE",
    "move": "UNIT move X,Y [X,Y...]",
    "fire": "UNIT fire TARGET",
    "rally": "UNIT rally",
    "end": "UNIT end",
}


def parse(text: str) -> Action:
    """The action that a text stands for. Raises `BadCall` if the text is no action.

    >>> parse("alpha MOVE 30,20 34.5, 23 10 in,5cm")
    SquadMove(unit='alpha', waypoints=((30.0, 20.0), (34.5, 23.0), (25.4, 5.0)))
    """
    words = re.sub(r" ?, ?", ",", " ".join(text.split())).split()
    if len(words) < 2:
        raise BadCall(f"{text[:80]!r} is not an action; write one of: {'; '.join(_USAGE.values())}")
    unit, verb, rest = words[0], words[1].casefold(), words[2:]
    match verb, rest:
        case "declare", [_, *_]:
            return Declare(unit, keyword(" ".join(rest)))
        case "move", [_, *_]:
            rest = re.sub(r"(?<=\d) (?=[a-zA-Z])", "", " ".join(rest)).split()  # `10 in` is one length.
            if len(rest) > limits.WAYPOINTS:
                raise BadCall(f"a move has at most {limits.WAYPOINTS} waypoints")
            return SquadMove(unit, tuple(map(_point, rest)))
        case "fire", [target]:
            return Fire(unit, target)
        case "rally", []:
            return Rally(unit)
        case "end", []:
            return End(unit)
    raise BadCall(f"write it as: {_USAGE[verb]}" if verb in _USAGE else unknown("action", verb, _USAGE))


def _point(word: str) -> Point:
    try:
        return parse_point(word)
    except ValueError:
        raise BadCall(
            f"a waypoint is X,Y in centimetres or with units, such as 30,20.5 or 12in,8in; not {word[:80]!r}"
        ) from None
