"""Dice that belong to the state, so that an action taken again rolls the same."""

import hashlib
from dataclasses import dataclass

FACES = 6


@dataclass(frozen=True)
class Dice:
    """The nth die is a hash of the seed and n, the same in every release. Queued dice take its place.

    >>> Dice(seed=7, queued=(4,)).roll()
    (4, Dice(seed=7, drawn=1, queued=()))
    """

    seed: int = 0
    drawn: int = 0
    queued: tuple[int, ...] = ()

    def roll(self) -> tuple[int, "Dice"]:
        after = Dice(self.seed, self.drawn + 1, self.queued[1:])
        if self.queued:
            return self.queued[0], after
        digest = hashlib.sha256(f"{self.seed}:{self.drawn}".encode()).digest()
        return int.from_bytes(digest[:8], "big") % FACES + 1, after

    def drawn_until(self, later: "Dice") -> list[int]:
        """The dice that were rolled between this state and a later one."""
        values, dice = [], self
        while dice.drawn < later.drawn:
            value, dice = dice.roll()
            values.append(value)
        return values


def chance_of(needed: int) -> float:
    """The chance that one die shows this number or more."""
    return min(max(FACES + 1 - needed, 0), FACES) / FACES
