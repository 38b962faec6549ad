"""The grid and the coordinates: cells on a board, and round numbers of centimetres on a table."""

import math
from itertools import count

from game.core.ground import Board, Ground, Table
from game.view import palette
from game.view.overlay import Coordinates, GridLines, Item, Line, Tag

_MOST_LINES = 24


def grid(ground: Ground) -> list[Item]:
    if isinstance(ground, Board):
        return [GridLines(ground)]
    xs, ys = _rulings(ground)
    lines = [((x, 0.0), (x, ground.height)) for x in xs] + [((0.0, y), (ground.width, y)) for y in ys]
    return [Line((ground.pixel(start), ground.pixel(end)), palette.CREAM, 0.6) for start, end in lines]


def coordinates(ground: Ground) -> list[Item]:
    if isinstance(ground, Board):
        return [Coordinates(ground)]
    xs, ys = _rulings(ground)
    top = [Tag(ground.pixel((x, 0)), f"{x:g}", offset=(0, 12), size=11) for x in xs]
    return [*top, *(Tag(ground.pixel((0, y)), f"{y:g}", offset=(18, 0), size=11) for y in ys)]


def _rulings(table: Table) -> tuple[list[float], list[float]]:
    steps = (digit * 10.0**power for power in count(1) for digit in (1, 2, 5))
    step = next(step for step in steps if max(table.width, table.height) / step <= _MOST_LINES)
    across, down = (range(1, math.ceil(length / step - 1e-9)) for length in (table.width, table.height))
    return [n * step for n in across], [n * step for n in down]
