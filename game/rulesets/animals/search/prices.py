"""A footing's answers for a whole window at once."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from game.geometry.grid import Cell
from game.rulesets.animals.mover import Footing
from game.rulesets.animals.search.window import Window

Points = NDArray[np.int16]

BARRED = 12_000
"""More than any budget, and small enough that two of them fit in sixteen bits."""


def step_prices(window: Window, footing: Footing, no_passing: Iterable[Cell] = ()) -> Points:
    """The price of entering each cell, by the step's direction. One row stands for all if they are alike."""
    terrains = zip(footing.costs[1:], footing.board.terrains, strict=True)
    by_number = [BARRED, *(BARRED if cost is None or footing.shuns(it) else cost for cost, it in terrains)]
    prices = np.array(by_number, np.int16).take(window.numbers)[None]
    traps = [window.index(*cell) for cell in no_passing if cell in window]
    offsets, square = window.offsets, footing.board.grid.shape == "square"
    if not traps and not square:
        return prices
    prices = prices.repeat(len(offsets), axis=0)
    for trap in traps:
        prices[range(len(offsets)), [trap + offset for offset in offsets]] = BARRED
    if square:
        solid = np.array([cost is None for cost in footing.costs]).take(window.numbers)
        rim = max(offsets)
        for way in range(1, len(offsets), 2):
            left, right = (
                solid[rim - offsets[side] :][: -2 * rim + len(solid)] for side in (way - 1, way - 7)
            )
            prices[way, rim:-rim][left & right] = BARRED
    return prices
