"""Dice that belong to the state, so that an action taken again rolls the same."""

import hashlib
import re
from dataclasses import dataclass

from game.core import limits
from game.core.problems import BadCall

FACES = 6
"""The sides of an ordinary die."""


@dataclass(frozen=True)
class Dice:
    """The nth die is a hash of the seed and n, the same in every release. Queued dice take its place.

    >>> Dice(seed=7, queued=(4,)).roll()
    (4, Dice(seed=7, drawn=1, queued=()))
    """

    seed: int = 0
    drawn: int = 0
    queued: tuple[int, ...] = ()

    def roll(self, sides: int = FACES, *, unit: str = "", purpose: str = "") -> tuple[int, "Dice"]:
        """One die, and the dice after it. Raises `BadCall` if the next queued die is too high for it.

        `unit` is the id of whoever rolls. With `purpose` it names a real die, as in "Hazel's attack".
        """
        after = Dice(self.seed, self.drawn + 1, self.queued[1:])
        if self.queued:
            if self.queued[0] > sides:
                raise BadCall(
                    f"the number that was given for the next die is too high: it has only {sides} sides"
                )
            return self.queued[0], after
        digest = hashlib.sha256(f"{self.seed}:{self.drawn}".encode()).digest()
        return int.from_bytes(digest[:8], "big") % sides + 1, after

    def drawn_until(self, later: "Dice") -> list[int]:
        """The dice that were rolled between this state and a later one, if all had six sides."""
        values, dice = [], self
        while dice.drawn < later.drawn:
            value, dice = dice.roll()
            values.append(value)
        return values


@dataclass(frozen=True)
class DiceFormula:
    """A number of like dice and a bonus, such as `2d6+1`."""

    count: int
    sides: int
    bonus: int = 0

    @classmethod
    def parse(cls, text: str) -> "DiceFormula":
        """Raises `BadCall` if the text is no formula.

        >>> DiceFormula.parse("D20 - 1")
        DiceFormula(count=1, sides=20, bonus=-1)
        """
        found = re.fullmatch(r"\s*([0-9]{0,6})\s*[dD]([0-9]{1,6})\s*(?:([+-])\s*([0-9]{1,6}))?\s*", text)
        if not found:
            raise BadCall(f"write dice as 2d6, d20 or 3d8+1; not {text[:80]!r}")
        formula = cls(int(found[1] or 1), int(found[2]), int(found[3] + found[4]) if found[3] else 0)
        if not 1 <= formula.count <= limits.DICE or not 2 <= formula.sides <= limits.DIE_SIDES:
            raise BadCall(f"a roll is 1 to {limits.DICE} dice, of 2 to {limits.DIE_SIDES} sides")
        return formula

    def roll(self, dice: Dice, *, unit: str = "", purpose: str = "") -> tuple[tuple[int, ...], Dice]:
        """Each die as it fell, without the bonus, and the dice after them."""
        values = []
        for index in range(self.count):
            value, dice = dice.roll(self.sides, unit=unit, purpose=one_of(purpose, index, self.count))
            values.append(value)
        return tuple(values), dice

    def __str__(self) -> str:
        plain = f"{self.count}d{self.sides}"
        return f"{plain}{self.bonus:+}" if self.bonus else plain


def one_of(purpose: str, index: int, count: int) -> str:
    """The purpose of one die among several.

    >>> one_of("damage", 0, 2), one_of("damage", 0, 1)
    ('damage (1 of 2)', 'damage')
    """
    return f"{purpose} ({index + 1} of {count})" if count > 1 else purpose


def chance_of(needed: int, sides: int = FACES) -> float:
    """The chance that one die shows this number or more."""
    return min(max(sides + 1 - needed, 0), sides) / sides
