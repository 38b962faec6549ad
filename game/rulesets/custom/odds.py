"""The odds of an attack."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.core.dice import DiceFormula
from game.rulesets.custom.schema import AttackType


@lru_cache(maxsize=256)
def outcomes(formula: DiceFormula) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """Return every total that a roll can come to, and the chance of each."""
    chances = np.ones(1)
    for _ in range(formula.count):
        # One more die makes each total's chance the mean of a run of the earlier chances.
        running = np.cumsum(np.pad(chances, (formula.sides, formula.sides - 1)))
        chances = (running[formula.sides :] - running[: -formula.sides]) / formula.sides
    return np.arange(len(chances), dtype=np.int64) + formula.count + formula.bonus, chances


def chance_to_hit(attack: AttackType, modifier: int = 0) -> float:
    """Return the chance that an attack's roll, with a modifier, comes to what it needs.

    >>> round(chance_to_hit(AttackType(roll="2d6", needs=8)) * 36)
    15
    """
    if attack.roll is None or attack.needs is None:
        return 1.0
    totals, chances = outcomes(attack.roll)
    return min(float(chances[totals + modifier >= attack.needs].sum()), 1.0)


def expected_harm(attack: AttackType, health: int) -> tuple[float, float]:
    """Return the damage that an attack does on average, and its chance of putting the target out."""
    totals, chances = outcomes(attack.damage)
    hit = chance_to_hit(attack)
    return hit * float(chances @ totals.clip(0, health)), hit * float(chances[totals >= health].sum())
