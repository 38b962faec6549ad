"""A board's edges, roads, doors and heights, as overlay items and as entries of a legend."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache

import numpy as np

from game.core.edges import EdgeKind, EdgeLine
from game.core.ground import Board
from game.geometry.plane import Box, Point
from game.geometry.raster import Raster
from game.geometry.tracing import distance_to_path
from game.view.overlay import BoardLines, CellTint, Doors, Heights, Item, PaintedTerrain, Shade, Walls

_LIGHTEST = 0.45


def feature_items(board: Board, off: Collection[int]) -> list[Item]:
    """Return what shows a board's paint, heights and doors, and the lines that the map has no art for."""
    tint = height_tint(board)
    items: list[Item] = [PaintedTerrain(board)] if board.painted.pages else []
    if tint:
        items.append(Heights(tint))
    if board.lines:
        doors = board.door_ids
        items += _line_items(board, off, bare=True)
        if doors:
            items.append(Doors(board, frozenset(off) & doors))
    return items


def hidden_line_items(board: Board, off: Collection[int]) -> list[Item]:
    """Return what shows the lines that `feature_items` leaves to the map's own art."""
    return _line_items(board, off, bare=False)


def _line_items(board: Board, off: Collection[int], bare: bool) -> list[Item]:
    others_off, kinds = frozenset(off) - board.door_ids, _line_item_kinds(board)
    return [kind(board, others_off, bare) for kind in kinds]


@lru_cache(maxsize=2)
def _line_item_kinds(board: Board) -> list[type[BoardLines]]:
    impassable = {line.kind.impassable for line in board.lines if not line.kind.opens}
    return [Walls if walls else BoardLines for walls in sorted(impassable)]


def line_at(board: Board, pixel: Point, slack: float) -> EdgeLine | None:
    """Return the line within `slack` pixels of a pixel: a door if there is one, or else the nearest."""
    around, near = Box(*pixel, *pixel).grown(slack), []
    for line in board.lines:
        if line.box.meets(around) and (distance := distance_to_path(pixel, line.points)) <= slack:
            near.append((not line.kind.opens, distance, line))
    return min(near, key=lambda found: found[:2])[2] if near else None


def describe_edge(kind: EdgeKind) -> str:
    """Return what a kind of line does, in a few words.

    >>> describe_edge(EdgeKind("hedge", 2, blocks_sight=True))
    '+2 to cross, blocks sight'
    """
    if kind.along:
        return f"costs {kind.cost} a step"
    crossing = "impassable" if kind.impassable else f"+{kind.cost} to cross" if kind.cost else "free to cross"
    return f"{crossing}, blocks sight" if kind.blocks_sight else crossing


@lru_cache(maxsize=2)
def height_shades(board: Board) -> dict[int, Shade]:
    """Return the shade of each elevation on the board but 0, lowest first. High ground is paler."""
    found = {level for page in board.elevations.pages.values() for level in np.unique(page.view(np.int32))}
    levels = sorted(map(int, found - {0}))
    step = min(0.13, _LIGHTEST / max(map(abs, levels), default=1))
    shades = {level: Shade("#fff3d0", step * abs(level)) for level in levels}
    return {
        level: shade if level > 0 else replace(shade, colour="#10182a") for level, shade in shades.items()
    }


@lru_cache(maxsize=2)
def height_tint(board: Board) -> CellTint | None:
    """Return the tint of a board's elevations, or None if it is flat."""
    if not (shades := height_shades(board)):
        return None
    levels = np.array(list(shades))
    tones = Raster(
        (corner, np.where(page, np.searchsorted(levels, page.view(np.int32)) + 1, 0).astype(np.uint32))
        for corner, page in board.elevations.blocks()
    )
    return CellTint(board, tones, tuple(shades.values()), Raster())
