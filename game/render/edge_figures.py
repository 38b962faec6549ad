"""How each kind of line on a board looks. The look follows from what the kind does, and from its colour."""

import math
from collections.abc import Callable, Iterator, Sequence

from game.core.colours import mixed
from game.core.edges import EdgeKind
from game.geometry.plane import Point, bearing, length, spots_along, towards
from game.render.map.figures import Figure
from game.view import palette

Path = Sequence[Point]
Coats = Iterator[tuple[int, Figure]]
"""Figures, each with its depth. All lines are drawn depth by depth, so that those of one kind merge."""

_WATER, _BARRIER, _ROAD, _DOOR = 0, 3, 6, 9
_MOST_MARKS = 2000
"""Posts or teeth on one line."""


def figures_of(kind: EdgeKind, path: Path, cell: float, off: bool) -> Coats:
    """Yield the figures that draw a line, where a cell is `cell` pixels across."""
    if kind.opens:
        return _door(path, kind.colour or "#d98a35", cell, off)
    style, colour = _style(kind)
    return _switched_off(path, colour, cell) if off else style(path, colour, cell, kind)


def _style(kind: EdgeKind) -> tuple[Callable[[Path, str, float, EdgeKind], Coats], str]:
    if kind.along:
        return _road, kind.colour or "#dcc590"
    if kind.colour and not kind.blocks_sight and _is_blue(kind.colour):
        return _water, kind.colour
    if kind.impassable and kind.blocks_sight:
        return _wall, kind.colour or "#d8d2c6"
    return (_cliff, kind.colour or "#7a5540") if kind.impassable else (_fence, kind.colour or "#b98f5a")


def _road(path: Path, colour: str, cell: float, kind: EdgeKind) -> Coats:
    yield _ROAD, Figure(path, mixed(colour, "#20160a", 0.6), 1, 0.22 * cell, 3)
    yield _ROAD + 1, Figure(path, colour, 1, 0.16 * cell, 1.6)


def _water(path: Path, colour: str, cell: float, kind: EdgeKind) -> Coats:
    width = cell * (0.26 if kind.impassable else min(0.05 + 0.07 * float(kind.cost), 0.22))
    yield _WATER, Figure(path, mixed(colour, "#0c2030", 0.55), 1, width + 0.05 * cell, 3)
    yield _WATER + 1, Figure(path, colour, 1, width, 1.8)
    yield _WATER + 2, Figure(path, mixed(colour, palette.WHITE, 0.4), 1, width / 4)


def _wall(path: Path, colour: str, cell: float, kind: EdgeKind) -> Coats:
    yield _BARRIER, Figure(path, palette.INK, 1, 0.17 * cell, 3.4)
    yield _BARRIER + 1, Figure(path, colour, 1, 0.1 * cell, 1.4)


def _cliff(path: Path, colour: str, cell: float, kind: EdgeKind) -> Coats:
    """A line with teeth on both sides, since it stops steps both ways."""
    dark = mixed(colour, palette.INK, 0.65)
    for number, (spot, heading) in enumerate(_spots(path, 0.11 * cell)):
        tip = towards(spot, heading + (math.pi / 2 if number % 2 else -math.pi / 2), 0.15 * cell)
        yield (
            _BARRIER,
            Figure([towards(spot, heading, 0.08 * cell), tip, towards(spot, heading, -0.08 * cell)], dark),
        )
    yield _BARRIER, Figure(path, dark, 1, 0.1 * cell, 3)
    yield _BARRIER + 1, Figure(path, colour, 1, 0.05 * cell, 1.2)


def _fence(path: Path, colour: str, cell: float, kind: EdgeKind) -> Coats:
    dark = mixed(colour, palette.INK, 0.7)
    yield _BARRIER, Figure(path, dark, 1, 0.075 * cell, 2.4)
    yield _BARRIER + 1, Figure(path, colour, 1, 0.035 * cell, 1)
    for spot in (*(spot for spot, _ in _spots(path, 0.3 * cell)), path[-1]):
        yield _BARRIER + 2, Figure([spot], dark, 1, 0.125 * cell)
        yield _BARRIER + 2, Figure([spot], colour, 1, 0.075 * cell)


def _door(path: Path, colour: str, cell: float, is_open: bool) -> Coats:
    """A thick leaf between two posts. When it is open, the leaf is swung aside, as on a floor plan."""
    hinge, latch = path[0], path[-1]
    if not is_open:
        yield _DOOR, Figure(path, palette.INK, 1, 0.24 * cell, 5)
        yield _DOOR + 1, Figure(path, colour, 1, 0.17 * cell, 3)
    else:
        # The pale threshold covers a wall that runs through the same gap.
        yield _DOOR, Figure(path, mixed(colour, palette.WHITE, 0.65), 0.92, 0.19 * cell, 3.6)
        heading, reach = bearing(hinge, path[1]), min(length(path), 0.5 * cell)
        swing = [towards(hinge, heading - step * math.pi / 24, reach) for step in range(11)]
        yield _DOOR, Figure(swing, palette.INK, 0.55, 0.02 * cell, 1)
        yield _DOOR + 1, Figure([hinge, swing[-1]], palette.INK, 1, 0.13 * cell, 3.4)
        yield _DOOR + 1, Figure([hinge, swing[-1]], colour, 1, 0.075 * cell, 1.8)
    for post in (hinge, latch):
        yield _DOOR + 2, Figure([post], palette.INK, 1, 0.24 * cell, 5)
        yield _DOOR + 2, Figure([post], mixed(colour, palette.INK, 0.45), 1, 0.14 * cell, 2)


def plank_door(path: Path, cell: float, is_open: bool) -> Coats:
    """Yield the figures of a timber door between stone posts, to match the scenery."""
    hinge, latch = path[0], path[-1]
    heading, span = bearing(hinge, latch), math.dist(hinge, latch)

    def bar(start: Point, angle: float, first: float, last: float, width: float) -> Path:
        ends = towards(start, angle, first), towards(start, angle, last)
        corners = ((0, -1), (1, -1), (1, 1), (0, 1))
        return [towards(ends[end], angle + math.pi / 2, side * width * cell / 2) for end, side in corners]

    if span < 0.2 * cell or length(path) > 1.2 * span:
        yield from _door(path, "#a8733c", cell, is_open)
        return
    yield _DOOR, Figure(bar(hinge, heading, 0, span, 0.26), "#a09a8c")
    angle, reach = (heading - 1.35, min(span, 0.62 * cell)) if is_open else (heading, span)
    leaf = bar(hinge, angle, 0, reach, 0.17)
    yield _DOOR, Figure([(x + 0.05 * cell, y + 0.06 * cell) for x, y in leaf], palette.INK, 0.4)
    yield _DOOR + 1, Figure(leaf, "#2c1c10", 1, 0.04 * cell, 1.6, closed=True)
    for plank in range(6):
        boards = bar(hinge, angle, reach * plank / 6, reach * (plank + 1) / 6, 0.17)
        yield _DOOR + 1, Figure(boards, ("#b97f42", "#a06a34")[plank % 2])
    for share in (0.25, 0.75):
        yield (
            _DOOR + 1,
            Figure(
                bar(hinge, angle, reach * share - 0.02 * cell, reach * share + 0.02 * cell, 0.2), "#38383e"
            ),
        )
    for post in (hinge, latch):
        for half, colour in ((0.125, "#3c3830"), (0.105, "#a49e8a"), (0.065, "#ccc6b0")):
            yield _DOOR + 2, Figure(bar(post, heading, -half * cell, half * cell, 2 * half), colour)


def _switched_off(path: Path, colour: str, cell: float) -> Coats:
    """A row of dots where the line was."""
    for spot, _ in _spots(path, 0.17 * cell):
        yield _BARRIER, Figure([spot], palette.INK, 0.6, 0.09 * cell, 2.6)
        yield _BARRIER + 1, Figure([spot], colour, 0.9, 0.05 * cell, 1.4)


def _spots(path: Path, gap: float) -> Iterator[tuple[Point, float]]:
    return spots_along(path, max(gap, length(path) / _MOST_MARKS, 1e-6))


def _is_blue(colour: str) -> bool:
    red, green, blue = bytes.fromhex(colour[1:])
    return blue > red + 40 and blue >= green
