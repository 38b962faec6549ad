"""How sure the results of simulated games are: intervals on a win rate, and on a change in one."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

_Z = 1.959964
"""The number of standard errors in a 95% interval."""

Interval = tuple[float, float]


def wilson(successes: int, trials: int) -> Interval:
    """The 95% Wilson score interval of a rate.

    >>> [round(end, 4) for end in wilson(81, 263)]
    [0.2553, 0.3662]
    """
    centre = successes + _Z**2 / 2
    spread = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    return max((centre - spread) / (trials + _Z**2), 0), min((centre + spread) / (trials + _Z**2), 1)


@dataclass(frozen=True)
class Difference:
    """How a side's win rate changes from one setting to another, over games that share their seeds."""

    games: int
    gained: int
    """The games that the side won only under the second setting."""
    lost: int
    """The games that the side won only under the first setting."""

    @classmethod
    def of(cls, side: str | None, first: Sequence[str | None], second: Sequence[str | None]) -> "Difference":
        """Compares two lists of winners, game by game. The side `None` stands for a draw."""
        pairs = Counter((before == side, after == side) for before, after in zip(first, second, strict=True))
        return cls(len(first), gained=pairs[False, True], lost=pairs[True, False])

    @property
    def rate(self) -> float:
        return (self.gained - self.lost) / self.games

    @property
    def interval(self) -> Interval:
        """The 95% interval for paired rates of Bonett and Price (2012), which adds a game each way."""
        games = self.games + 2
        gained, lost = (self.gained + 1) / games, (self.lost + 1) / games
        spread = _Z * math.sqrt((gained + lost - (gained - lost) ** 2) / games)
        return max(gained - lost - spread, -1), min(gained - lost + spread, 1)
