"""Sets of cells and lists of points as short text, for actions and for the terrain file."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from game.core import limits
from game.geometry.grid import Cell
from game.geometry.plane import Point

_SPAN = r"(-?[0-9]{1,9})(?:\.\.(-?[0-9]{1,9}))?"
_BLOCK = re.compile(f"{_SPAN},{_SPAN}")
_NUMBER = r"([-+]?[0-9]{1,9}(?:\.[0-9]*)?)"
_POINT = re.compile(f"{_NUMBER},{_NUMBER}")
TOO_MANY_CELLS = f"more cells are painted than the limit of {limits.PAINTED_CELLS:,}"


def cells_text(cells: Iterable[Cell]) -> str:
    """Return cells as blocks `COLUMNS,ROWS`, where each part is a number or a range with both its ends.

    >>> cells_text([(3, 4), (4, 4), (3, 5), (4, 5), (-1, 9)])
    '3..4,4..5 -1,9'
    """
    columns_in_row, rows_of_run = defaultdict[int, list[int]](list), defaultdict[str, list[int]](list)
    for column, row in set(cells):
        columns_in_row[row].append(column)
    for row in sorted(columns_in_row):
        for run in _runs(sorted(columns_in_row[row])):
            rows_of_run[run].append(row)
    return " ".join(f"{columns},{run}" for columns, rows in rows_of_run.items() for run in _runs(rows))


def parse_cells(text: str) -> list[Cell]:
    """Return the cells that `cells_text` wrote. Raises `ValueError`.

    >>> parse_cells("3..4,5  7, 8")
    [(3, 5), (4, 5), (7, 8)]
    """
    cells: list[Cell] = []
    for word in _words(text):
        if not (block := _BLOCK.fullmatch(word)):
            raise ValueError(f"{word[:40]!r} is no cell; write one as 3,4 and a block as 3..9,4..5")
        columns, rows = _span(block[1], block[2]), _span(block[3], block[4])
        if len(cells) + len(columns) * len(rows) > limits.PAINTED_CELLS:
            raise ValueError(TOO_MANY_CELLS)
        cells += [(column, row) for row in rows for column in columns]
    return cells


def points_as_text(points: Iterable[Point]) -> str:
    """Return points as Tiled writes a polyline's, to two decimals.

    >>> points_as_text([(0, 48.0), (10.256, -3)])
    '0,48 10.26,-3'
    """
    return " ".join(",".join(f"{round(part, 2) + 0.0:.12g}" for part in point) for point in points)


def parse_points(text: str) -> tuple[Point, ...]:
    """Return the points of a line, of which at least two differ. Raises `ValueError`."""
    points = []
    for word in _words(text):
        if not (point := _POINT.fullmatch(word)):
            raise ValueError(f"{word[:40]!r} is no point; write points as 0,48 96.5,48")
        points.append((float(point[1]), float(point[2])))
    if len(set(points)) < 2 or len(points) > limits.PAINTED_POINTS:
        raise ValueError(f"a line needs from 2 to {limits.PAINTED_POINTS:,} different points")
    return tuple(point for point, _ in groupby(points))


def _words(text: str) -> list[str]:
    return ",".join(part.strip() for part in text.split(",")).split()


def _span(first: str, last: str | None) -> range:
    low, high = sorted((int(first), int(last or first)))
    return range(low, high + 1)


def _runs(rising: list[int]) -> Iterator[str]:
    """Yield each run of consecutive numbers as a number or a range."""
    for _, pairs in groupby(enumerate(rising), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        yield f"{run[0]}..{run[-1]}" if len(run) > 1 else str(run[0])
