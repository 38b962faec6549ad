"""A wind or a current, as the rose in the map's corner shows it."""

import cmath
import math
from collections.abc import Mapping
from dataclasses import dataclass

from game.core.costs import Cost
from game.geometry.grid import FACINGS, Grid


@dataclass(frozen=True)
class Wind:
    """A cost on steps by their compass direction. Angles are in degrees, clockwise from north."""

    name: str
    source: int | None
    """The angle that it comes from, which is the dearest side. None if no side is the dearest."""
    costs: tuple[tuple[int, str, Cost | None], ...]
    """The angle, name and extra cost of each direction that has one. None is impassable."""

    @classmethod
    def of(cls, name: str, grid: Grid, headings: Mapping[str, Cost | None]) -> "Wind":
        """Return the wind that gives these costs to compass directions.

        >>> Wind.of("Wind", Grid("flat"), {"N": None, "NE": 1, "NW": 1}).caption
        'Wind from N'
        """
        costs = tuple(
            (grid.degrees(way), direction, headings[direction])
            for way, direction in enumerate(grid.facings)
            if headings.get(direction, 0) != 0
        )
        barred = max((cost or 0 for _, _, cost in costs), default=0) + 1
        pull = sum(cmath.rect(cost or barred, math.radians(angle)) for angle, _, cost in costs)
        return cls(name, round(math.degrees(cmath.phase(pull))) % 360 if abs(pull) > 1e-9 else None, costs)

    @property
    def caption(self) -> str:
        if self.source is None:
            return self.name
        return f"{self.name} from {FACINGS['square'][round(self.source / 45) % 8]}"
