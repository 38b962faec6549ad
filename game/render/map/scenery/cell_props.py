"""Stands the props of a board's cells: cover, small details, reeds along shores, bridges and houses."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game.geometry.plane import Point
from game.render.map import warp
from game.render.map.scenery import library
from game.render.map.scenery.brush import Brush, Prop
from game.render.map.scenery.cells import Cells, Indices
from game.render.map.scenery.lattice import Field, Mask
from game.render.map.scenery.looks import LOOKS, NUMBERS, Look
from game.render.map.scenery.terrain import FRESH, SALT

Floats = NDArray[np.float64]

_REACH = 96
"""Pixels of the art by which a cell's props may stand out from its centre."""
_GROUP_RADIUS, _GROUP_ANGLES = 39, (-24, 12, 66, 102)
_SMALLEST_DETAIL = 0.2
"""Below this many of the chunk's pixels to one of the art's, details are too small to see."""
_BRIDGE_LENGTH = 112


class _Batch:
    """Props that are drawn together, from the top of the map down."""

    def __init__(self, brush: Brush) -> None:
        self._brush = brush
        self._sprites: list[warp.Sprite] = []
        self._parts: list[tuple[Indices, Floats, Floats]] = []

    def add(
        self, family: str, rolls: Floats, xs: Floats, ys: Floats, degrees: float = 0, size: Point = (1, 1)
    ) -> None:
        """Adds a prop at each place. Its roll, from 0 to 1, picks the variant."""
        if len(rolls):
            count = library.variant_count(family)
            self._parts.append(((rolls * count).astype(np.intp) + len(self._sprites), xs, ys))
            self._sprites += [self._brush.sprite(family, variant, degrees, size) for variant in range(count)]

    def draw(self) -> None:
        if self._parts:
            which, xs, ys = map(np.concatenate, zip(*self._parts, strict=True))
            order = np.lexsort((xs, ys))
            self._brush.stand_many(self._sprites, which[order], xs[order], ys[order])


def _near(cells: Cells) -> Mask:
    """The cells whose props may show in the chunk."""
    box = cells.lattice.window.box.grown(_REACH * cells.lattice.scale)
    across = (cells.xs > box.left) & (cells.xs < box.right)
    return np.asarray(across & (cells.ys > box.top) & (cells.ys < box.bottom))


def stand_low_cover(brush: Brush, cells: Cells) -> None:
    """Stands the cover that paths and water are painted over, such as tall grass."""
    if looks := [look for look in cells.present if look.low]:
        batch, rolls, near = _Batch(brush), cells.random(1), _near(cells)
        for look in looks:
            chosen = near & (cells.looks == NUMBERS[look.name])
            batch.add(look.prop, rolls[chosen], cells.xs[chosen], cells.ys[chosen])
        batch.draw()


def stand_cell_props(brush: Brush, cells: Cells, lines: Field | None) -> None:
    """Stands all other props. `lines` is the mask of the roads and rivers, which they keep clear of."""
    lattice, near = brush.lattice, _near(cells)
    busy, crowded = np.zeros(lattice.shape, np.float32), np.zeros_like(near)
    if lines is not None:
        busy, crowded = (
            lattice.blurred(lines, 12),
            lattice.at(lattice.blurred(lines, 26), cells.xs, cells.ys) > 0.015,
        )
    if lattice.scale / lattice.window.step >= _SMALLEST_DETAIL:
        _stand_details(brush, cells, near & ~crowded)
    brush.stand(_crossings(cells, near))
    batch, rolls = _Batch(brush), cells.random(1)
    for look in cells.present:
        chosen = near & (cells.looks == NUMBERS[look.name])
        if look.group:
            _add_groups(batch, cells, look, chosen & crowded if look.prop else chosen, busy)
            chosen &= ~crowded
        if look.prop and not look.low:
            batch.add(look.prop, rolls[chosen], cells.xs[chosen], cells.ys[chosen])
    batch.draw()


def _stand_details(brush: Brush, cells: Cells, allowed: Mask) -> None:
    batch, draws, rolls = _Batch(brush), cells.random(2), cells.random(3)
    for look in cells.present:
        own, low = allowed & (cells.looks == NUMBERS[look.name]), 0.0
        if look.surface:  # The shore may lie well inside a cell at the water's edge.
            own &= cells.around(cells.looks == NUMBERS[look.name]).mean(axis=0) >= 0.5
        for family, share in look.details:
            chosen = own & (draws >= low) & (draws < low + share)
            batch.add(family, rolls[chosen], cells.xs[chosen], cells.ys[chosen])
            low += share
    if (water := allowed & (cells.looks == NUMBERS["water"])).any():
        banks = cells.around(cells.where(lambda look: look.ground not in ("", "flagstones"))) & water
        for facing in range(0, len(banks), 2 if len(banks) == 8 else 1):
            if not banks[facing].any():
                continue
            (dx, dy), draws = cells.offsets[facing], cells.random(10 + facing)
            along = draws * 37 % 1 * 0.3 - 0.15
            xs, ys = cells.xs + dx * 0.47 - dy * along, cells.ys + dy * 0.47 + dx * along
            for family, chosen in (("reed", draws < 0.3), ("pebble", draws > 0.7)):
                chosen &= banks[facing]
                batch.add(family, draws[chosen] * 101 % 1, xs[chosen], ys[chosen])
    batch.draw()


def _add_groups(batch: _Batch, cells: Cells, look: Look, chosen: Mask, busy: Field) -> None:
    """Adds a ring of trees or houses and one in its middle to each cell, but none on a road or river."""
    if not chosen.any():
        return
    lattice = cells.lattice
    rolls = np.stack([cells.random(20 + place)[chosen] for place in range(7)])
    angles = (np.arange(7)[:, None] + rolls * 0.2 + cells.random(4)[chosen]) * math.tau / 6
    radii = np.array([0, *[_GROUP_RADIUS] * 6])[:, None] * lattice.scale * (0.94 + rolls * 13 % 1 * 0.14)
    xs, ys = cells.xs[chosen] + radii * np.cos(angles), cells.ys[chosen] + radii * np.sin(angles)
    clear = lattice.at(busy, xs, ys) < 0.2
    kinds = [(family, degrees) for family in look.group for degrees in ((0,) if look.prop else _GROUP_ANGLES)]
    picks = (rolls * 59 % 1 * len(kinds)).astype(np.intp)
    for pick in np.unique(picks[clear]).tolist():
        these, (family, degrees) = clear & (picks == pick), kinds[pick]
        batch.add(family, rolls[these], xs[these], ys[these], degrees, look.group_size)


def _crossings(cells: Cells, near: Mask) -> Iterator[Prop]:
    """Bridges and stepping stones, each laid the way that best joins paths, or else banks."""
    chosen = near & cells.where(lambda look: look.crossing)
    if not chosen.any():
        return
    land = cells.around(cells.where(lambda look: look.surface not in FRESH + SALT))
    paths = cells.around(cells.where(lambda look: look.surface == "path"))
    score = land + 3 * paths + 2 * cells.around(cells.where(lambda look: look.crossing))
    half = len(score) // 2
    axes = 2 * (score[:half] + score[half:])
    if half == 4:
        axes[1::2] -= 1  # Of equal ways across a square, a straight one.
    for row, column in np.argwhere(chosen).tolist():
        look, axis = LOOKS[cells.looks[row, column] - 1], axes[:, row, column].argmax()
        ends = [axis, axis + half], row, column
        if look.crossing == "bridge" or land[ends].all() or paths[ends].any():
            dx, dy = cells.offsets[axis]
            at = cells.xs[row, column], cells.ys[row, column]
            size = math.hypot(dx, dy) / cells.lattice.scale / _BRIDGE_LENGTH
            yield crossing_prop(look.crossing, at, math.degrees(math.atan2(dy, dx)), size)


def crossing_prop(kind: str, at: Point, degrees: float, size: float) -> Prop:
    """A `bridge` or a `ford` at any angle, from the picture whose painted shadow is nearest to right."""
    painted = round(degrees / 30) * 30
    return Prop(f"{kind}_at{painted % 180}deg", 0, at, degrees - painted, (size, size))
