"""Where a unit's token stands on the cells that the unit covers."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from game.core.state import Piece
from game.geometry.grid import Cell
from game.geometry.layout import Layout
from game.geometry.plane import Point, shifted
from game.movement.board.footprint import Footprint
from game.movement.board.rules import AnyBoardRules
from game.view.overlay import Token


@dataclass(frozen=True)
class TokenShape:
    """A wide unit's token is centred on its block of cells. A long unit's is on its first, with a tail."""

    layout: Layout
    footprint: Footprint
    faces: bool

    @classmethod
    def of(cls, rules: AnyBoardRules, unit: Piece) -> "TokenShape":
        return cls(rules.ground.layout, rules.footprint(unit), rules.facing_of(unit) is not None)

    @property
    def width(self) -> int:
        """In cells."""
        return self.footprint.size

    @cached_property
    def shift(self) -> Point:
        """From the centre of the unit's `at` to the centre of its token, in the map's pixels."""
        across, down = self.layout.pitch
        return across * (self.width - 1) / 2, down * (self.width - 1) / 2

    def centre(self, at: Cell) -> Point:
        """The centre of the token of a unit that is at a cell."""
        return shifted(self.layout.centre(at), self.shift)

    def held_at(self, pixel: Point) -> Point:
        """Where the unit's `at` lies when its token's centre is at a pixel."""
        return pixel[0] - self.shift[0], pixel[1] - self.shift[1]

    def covering(self, cell: Cell) -> list[Cell]:
        """Each `at` that puts the token over a cell."""
        return self.footprint.stepping_cells((cell[0] - self.width + 1, cell[1] - self.width + 1))

    def covered(self, stops: Iterable[Cell]) -> set[Cell]:
        """The cells under the token, when the unit's `at` is any of these."""
        return {cell for at in stops for cell in self.footprint.stepping_cells(at)}

    def posed(self, token: Token, at: Cell, facing: int | None) -> Token:
        """The token, standing at a cell with a facing."""
        centre = self.centre(at)
        if facing is None or not self.faces:
            return replace(token, at=centre, shift=self.shift)
        tail = 0.0
        if self.footprint.length > 1:
            last = self.footprint.cells(self.layout.grid, at, facing)[-1]
            tail = math.dist(centre, self.layout.centre(last)) / token.radius
        return replace(token, at=centre, shift=self.shift, heading=self.layout.heading(facing), tail=tail)
