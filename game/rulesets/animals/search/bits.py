"""A quicker search for free turning, where nothing but the cell and the facing is remembered.

Each facing's frontier is one integer with a bit for every cell, so a step of the whole frontier is a shift.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from game.rulesets.animals.search.prices import Points
from game.rulesets.animals.search.window import Window

LARGEST_WINDOW = 30_000
"""Every operation goes over the whole window, so beyond this many cells the general search is quicker."""


def spread(
    window: Window, prices: Points, rotation_cost: int, starts: Iterable[tuple[int, int, int]]
) -> Points:
    """Depths by facing and cell, from starts that are each a depth, a facing and a cell."""
    count = len(window.offsets)
    seeds: dict[tuple[int, int], int] = {}
    for depth, facing, cell in starts:
        seeds[depth, facing] = seeds.get((depth, facing), 0) | 1 << cell
    deepest = max((depth for depth, _ in seeds), default=0)
    costs = np.flatnonzero(np.bincount(prices[prices < deepest])).tolist()
    grounds = [[(cost, _bits(row == cost)) for cost in costs] for row in prices] * (count // len(prices))

    # due[facing][depth] is what moves have got to so far; some of it may have been seen already.
    due = [[0] * (deepest + 1) for _ in range(count)]
    for (depth, facing), cells in seeds.items():
        due[facing][depth] = cells
    unseen = [(1 << window.size) - 1] * count
    digits = [[0] * count for _ in range(deepest.bit_length())]
    for depth in range(deepest, 0, -1):
        ones = [digit for place, digit in enumerate(digits) if depth >> place & 1]
        for facing, offset in enumerate(window.offsets):
            ahead = due[facing]
            if not (new := ahead.pop() & unseen[facing]):
                continue
            unseen[facing] ^= new
            for digit in ones:
                digit[facing] |= new
            if depth > rotation_cost:
                due[facing - 1][depth - rotation_cost] |= new
                due[facing + 1 - count][depth - rotation_cost] |= new
            moved = new << offset if offset > 0 else new >> -offset
            for cost, ground in grounds[facing]:
                if cost < depth:
                    ahead[depth - cost] |= moved & ground
    return _numbers(digits, count, window.size)


def _bits(flags: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def _numbers(digits: list[list[int]], count: int, size: int) -> Points:
    """Puts together numbers that were kept one binary digit at a time."""
    numbers = np.zeros((count, size), np.int16)
    for digit in reversed(digits):
        packed = np.frombuffer(b"".join(bits.to_bytes(size // 8 + 1, "little") for bits in digit), np.uint8)
        numbers += numbers
        numbers += np.unpackbits(packed.reshape(count, -1), axis=1, count=size, bitorder="little")
    return numbers
