"""Shows a unit's range in each of its modes as outlines, one inside another."""

import math
from collections.abc import Collection, Sequence

from game.geometry.grid import Cell
from game.geometry.layout import Layout
from game.geometry.plane import Point, between
from game.movement.board.rules import ModeOption
from game.view import palette
from game.view.board.highlights import MOST_OUTLINED
from game.view.overlay import Area, Item, RangeLabel, outline

_SLOWER, _FASTER = (palette.COOL, palette.GOOD), (palette.ACCENT, palette.LILAC)
_MOST_SPOTS = 48


def mode_colours(modes: Sequence[ModeOption], usual: str | None) -> dict[str, str]:
    """A colour for each mode, slowest first: white for the usual one, cool below it and warm above it."""
    names = [mode.name for mode in sorted(modes, key=lambda mode: (mode.budget, mode.name != usual))]
    middle = names.index(usual) if usual in names else 0
    slower = {name: _SLOWER[(middle - 1 - rank) % 2] for rank, name in enumerate(names[:middle])}
    faster = {name: _FASTER[rank % 2] for rank, name in enumerate(names[middle + 1 :])}
    return slower | dict.fromkeys(names[middle : middle + 1], palette.WHITE) | faster


def band(layout: Layout, lit: Collection[Cell], name: str, colour: str, heading: float) -> list[Item]:
    """The range in one mode. Its name stands on the outline, as far towards `heading` as there is room."""
    if not 1 < len(lit) <= MOST_OUTLINED:
        return []
    fill = 0 if colour == palette.WHITE else 0.3 if colour in _SLOWER else 0.16
    area = Area(outline(layout, lit), colour, fill, 2.5, dashed=colour != palette.WHITE)
    return [area, label(area, name, heading)]


def label(area: Area, name: str, heading: float) -> RangeLabel:
    """A name for an area, with spots all along its outline, those furthest towards `heading` first."""

    def lead(spot: Point) -> float:
        return spot[0] * math.cos(heading) + spot[1] * math.sin(heading)

    # Level sides, or on pointy hexes corners, are where a word stays clear of the cells' numbers.
    sides = [(ring[index - 1], corner) for ring in area.rings for index, corner in enumerate(ring)]
    level = [between(start, end, 0.5) for start, end in sides if start[1] == end[1]]
    spots = level or [corner for _, corner in sides]
    spots = spots[:: len(spots) // _MOST_SPOTS + 1]
    return RangeLabel(name, area.colour, tuple(sorted(spots, key=lead, reverse=True)))
