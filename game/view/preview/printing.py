"""How a map is spread over sheets of paper at true scale."""

import math
from dataclasses import dataclass

from game.core.ground import Board, Ground
from game.geometry.plane import Box, Point

PAPERS: dict[str, Point] = {"a4": (210, 297), "letter": (215.9, 279.4)}
MARGIN_MM = 12
CELL_MM, SMALLEST_CELL_MM, LARGEST_CELL_MM = 25, 2, 300


@dataclass(frozen=True)
class Tiling:
    paper: Point
    """In mm, the way up that it is used."""
    mm_per_pixel: float
    size: Point
    """Of the whole map, in mm."""

    @classmethod
    def of(cls, ground: Ground, box: Box, paper: str, cell_mm: float = CELL_MM) -> "Tiling":
        """Upright or sideways, whichever takes fewer sheets. A hex is measured across its flat sides."""
        if isinstance(ground, Board):
            mm_per_pixel = cell_mm / max(ground.layout.size[ground.grid.shape == "flat"], 1)
        else:
            mm_per_pixel = 10 / ground.pixels_per_cm
        size, (short, long) = (box.width * mm_per_pixel, box.height * mm_per_pixel), PAPERS[paper]
        ways = cls((short, long), mm_per_pixel, size), cls((long, short), mm_per_pixel, size)
        return min(ways, key=lambda way: way.pages)

    @property
    def room(self) -> Point:
        """What a sheet holds, in whole mm."""
        return math.floor(self.paper[0] - 2 * MARGIN_MM), math.floor(self.paper[1] - 2 * MARGIN_MM)

    @property
    def columns(self) -> int:
        return max(math.ceil(self.size[0] / self.room[0] - 1e-3), 1)

    @property
    def rows(self) -> int:
        return max(math.ceil(self.size[1] / self.room[1] - 1e-3), 1)

    @property
    def pages(self) -> int:
        return self.columns * self.rows

    def part(self, column: int, row: int) -> Box:
        """The part of the map on one sheet, in mm. The sheets share it evenly, so none holds a mere strip."""
        right, bottom = self.size
        width = min(math.ceil(right / self.columns), self.room[0])
        height = min(math.ceil(bottom / self.rows), self.room[1])
        left, top = column * width, row * height
        return Box(left, top, min(left + width, right), min(top + height, bottom))
