"""Which cells are neighbours. Distances come from here, never from pixels."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

Cell = tuple[int, int]
"""Column and row, as Tiled's status bar shows them."""

Shape = Literal["flat", "pointy", "square"]

FACINGS: dict[Shape, tuple[str, ...]] = {
    "flat": ("N", "NE", "SE", "S", "SW", "NW"),
    "pointy": ("NE", "E", "SE", "SW", "W", "NW"),
    "square": ("N", "NE", "E", "SE", "S", "SW", "W", "NW"),
}


def compass(text: str) -> str:
    """The short name of a facing, however it was typed.

    >>> compass("North-East"), compass("sw")
    ('NE', 'SW')
    """
    short = re.sub(r"[\s_.-]", "", text.upper())
    for word in ("NORTH", "EAST", "SOUTH", "WEST"):
        short = short.replace(word, word[0])
    return short


@dataclass(frozen=True)
class Grid:
    """Flat-topped hexes, pointy-topped hexes or squares. A facing is an index into `facings`.

    Tiled shifts every other column (flat) or row (pointy) by half a cell: the odd ones,
    or the even ones when `even` is set.

    >>> Grid("flat").neighbour((3, 4), 1)
    (4, 4)
    """

    shape: Shape
    even: bool = False

    @property
    def facings(self) -> tuple[str, ...]:
        """The names of the facings, clockwise."""
        return FACINGS[self.shape]

    def rotated(self, facing: int, rotations: int) -> int:
        """The facing after so many rotations to the right (left, if negative)."""
        return (facing + rotations) % len(self.facings)

    def opposite(self, facing: int) -> int:
        return self.rotated(facing, len(self.facings) // 2)

    def degrees(self, facing: int) -> int:
        """The angle of a facing, clockwise from north, with the cells taken as regular."""
        return facing * 360 // len(self.facings) + (30 if self.shape == "pointy" else 0)

    def shifted(self, cell: Cell) -> bool:
        """Whether the cell's column (flat) or row (pointy) is one of the shifted ones."""
        if self.shape == "square":
            return False
        return bool(cell[self.shape == "pointy"] & 1) != self.even

    @cached_property
    def steps(self) -> tuple[tuple[Cell, ...], tuple[Cell, ...]]:
        """`steps[shifted][facing]` is the change in column and row."""

        def step(name: str, shifted: int) -> Cell:
            dx, dy = ("E" in name) - ("W" in name), ("S" in name) - ("N" in name)
            if dx and dy and self.shape == "flat":
                dy = shifted - (dy < 0)
            elif dx and dy and self.shape == "pointy":
                dx = shifted - (dx < 0)
            return dx, dy

        return tuple(step(name, 0) for name in self.facings), tuple(step(name, 1) for name in self.facings)

    def neighbour(self, cell: Cell, facing: int) -> Cell:
        dx, dy = self.steps[self.shifted(cell)][facing]
        return cell[0] + dx, cell[1] + dy

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The neighbouring cells, in the order of the facings."""
        x, y = cell
        return [(x + dx, y + dy) for dx, dy in self.steps[self.shifted(cell)]]

    def distance(self, start: Cell, end: Cell) -> int:
        """The fewest steps between two cells on open ground."""
        if self.shape == "square":
            return max(abs(start[0] - end[0]), abs(start[1] - end[1]))
        (q0, r0), (q1, r1) = self._axial(start), self._axial(end)
        return max(abs(q1 - q0), abs(r1 - r0), abs(q1 - q0 + r1 - r0))

    def _axial(self, cell: Cell) -> Cell:
        across, along = cell if self.shape == "flat" else cell[::-1]
        return across, along - (across + self.even) // 2
