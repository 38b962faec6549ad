"""A fact with the value that it should have: one line of an `expect` or a `goal`."""

import math
import operator
import re
from dataclasses import dataclass

from game.content.demo_script import Claims
from game.core.ground import Board, Ground
from game.core.problems import BadCall
from game.core.schema import keyword
from game.geometry.grid import compass
from game.geometry.plane import Point
from game.session.demo.facts import Facts, fact_text

_NUMBER = r"[-+]?\d{1,9}(?:\.\d+)?"
_PLACE = re.compile(rf"({_NUMBER})\s*,\s*({_NUMBER})(?:\s+within\s+(\d{{1,6}}(?:\.\d+)?))?", re.IGNORECASE)
_BOUND = re.compile(rf"(at least|at most|under|over|)\s*({_NUMBER})", re.IGNORECASE)
_TESTS = {"at least": operator.ge, "at most": operator.le, "under": operator.lt, "over": operator.gt}
_TRUTHS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
_CLOSE = 0.05
"""Centimetres, so that a place can be written to one decimal."""


@dataclass(frozen=True)
class Claim:
    name: str
    wanted: str
    denied: bool = False
    """True if the value was written with `not` before it."""

    @property
    def place(self) -> tuple[Point, float] | None:
        """The place that is asked for and the distance allowed from it; None if the value is no place."""
        found = _PLACE.fullmatch(self.wanted)
        return ((float(found[1]), float(found[2])), float(found[3] or 0)) if found else None

    @property
    def asked(self) -> str:
        """The value as it was written."""
        return f"not {self.wanted}" if self.denied else self.wanted

    def holds(self, facts: Facts) -> bool:
        """Raises `BadCall` if there is no such fact, or it could never have such a value."""
        return self._matches(facts.value(self.name), facts) != self.denied

    def _matches(self, value: object, facts: Facts) -> bool:
        wanted = self.wanted
        match value:
            case bool():
                if wanted.casefold() not in _TRUTHS:
                    raise self._mistyped("yes or no")
                return value == _TRUTHS[wanted.casefold()]
            case int() | float():
                if not (bound := _BOUND.fullmatch(wanted)):
                    raise self._mistyped("a number, such as 4 or 'at least 4'")
                return bool(_TESTS.get(bound[1].casefold(), math.isclose)(value, float(bound[2])))
            case tuple():
                if not self.place:
                    raise self._mistyped("a place, such as [3, 4] or '30,20 within 2'")
                return _distance(facts.rules.ground, value, self.place[0]) <= self.place[1] + _CLOSE
            case list():
                present = {keyword(fact_text(one)) for one in value} or {"none"}
                return all(keyword(word) in present for word in wanted.split(","))
        spelling = compass if keyword(self.name).endswith(".facing") else keyword
        return bool(spelling(fact_text(value)) == spelling(wanted))

    def _mistyped(self, kind: str) -> BadCall:
        return BadCall(f"{self.name} is {kind}; not {self.wanted[:80]!r}")


def _distance(ground: Ground, at: Point, spot: Point) -> float:
    if isinstance(ground, Board):
        return ground.grid.distance((round(at[0]), round(at[1])), (round(spot[0]), round(spot[1])))
    return math.dist(at, spot)


def claims_of(written: Claims) -> tuple[Claim, ...]:
    """The claims of an `expect` or a `goal`.

    >>> claims_of({"fox.at": ("3", "4"), "fox.status": "not out"})
    (Claim(name='fox.at', wanted='3,4', denied=False), Claim(name='fox.status', wanted='out', denied=True))
    """
    claims = []
    for name, value in written.items():
        text = " ".join((value if isinstance(value, str) else ",".join(value)).replace("−", "-").split())
        denied = text.casefold().startswith("not ")
        claims.append(Claim(name, text[len("not ") :] if denied else text, denied))
    return tuple(claims)
