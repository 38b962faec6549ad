"""Paints the flat surfaces of a board's cells. The longer functions yield between coats."""

from collections.abc import Iterator
from statistics import NormalDist

import numpy as np

from game.render.map.scenery import coats
from game.render.map.scenery.brush import Brush
from game.render.map.scenery.cells import Cells, Indices
from game.render.map.scenery.lattice import Field, Mask
from game.render.map.scenery.light import paint_drifts
from game.render.map.scenery.links import diagonal_mask, path_mask
from game.render.map.scenery.looks import AROUND, LOOKS, OPEN_GROUNDS

FRESH, SALT = ("water", "ford"), ("sea", "shoals")
_GROUNDS = ["", *coats.GROUNDS]
_GROUND_OF = np.array([0, *(_GROUNDS.index(look.ground) if look.ground != AROUND else 0 for look in LOOKS)])
_ALONE_ON = np.array([0, *(_GROUNDS.index(look.alone_on) for look in LOOKS)])
_OPEN = np.array([_GROUNDS.index(name) for name in OPEN_GROUNDS])
_DRIFTS = np.array([{"": 0, "flagstones": 0, "sand": 0.4}.get(name, 1) for name in _GROUNDS], np.float32)
"""How strongly drifts of sunlight show on each ground."""

_LINE_BLUR = 8
_LINE_DISTANCES = np.linspace(-22, 22, 45)
_LINE_FIELD = [NormalDist(0, _LINE_BLUR).cdf(distance) for distance in _LINE_DISTANCES]
_WATER_FIELD = [0, *(NormalDist(0, coats.WATER_BLUR).cdf(distance) for distance in _LINE_DISTANCES[1:])]
"""A river is too thin for the blur of a lake. These turn its own field into that of an equal shore."""


def paint_ground(brush: Brush, cells: Cells) -> Iterator[None]:
    """Covers the whole surface with the cells' grounds, each blended into those before it."""
    grounds = cells.meandering(_grounds(cells))
    present = [number for number in np.flatnonzero(np.bincount(grounds.ravel())).tolist() if number]
    brush.fill(_GROUNDS[present[0]] if present else "grass")
    for number in present[1:]:
        yield
        brush.paint([coats.GROUNDS[_GROUNDS[number]]], grounds == number, (grounds > 0) & (grounds <= number))
    yield
    if present:
        paint_drifts(
            brush,
            brush.blurred(_DRIFTS.take(grounds), coats.GROUND_BLUR, None if grounds.all() else grounds > 0),
        )
        yield


def _grounds(cells: Cells) -> Indices:
    """Each cell's index in `_GROUNDS`."""
    grounds = _GROUND_OF.take(cells.looks)
    if not any(look.ground == AROUND for look in cells.present):
        return grounds
    votes = (cells.around(grounds) == _OPEN[:, None, None, None]).sum(axis=1)
    around = np.where(votes.any(axis=0), _OPEN.take(votes.argmax(axis=0)), _ALONE_ON.take(cells.looks))
    return np.where(cells.where(lambda look: look.ground == AROUND), around, grounds)


def paint_paths(brush: Brush, cells: Cells, roads: Field | None) -> None:
    """Paints the cells of path and the roads as one network."""
    masks = [] if roads is None else [roads]
    if (paths := cells.where(lambda look: look.surface == "path")).any():
        joined = paths | cells.where(lambda look: look.crossing or look.ground == "street")
        masks.append(path_mask(cells, paths, joined))
    if masks:
        brush.paint(coats.PATH, np.maximum.reduce(masks))


def paint_water(brush: Brush, cells: Cells, rivers: Field | None, within: Mask | None) -> Iterator[None]:
    """Paints the cells of water and the rivers with one shore round them all."""
    surfaces = {look.surface for look in cells.present}
    if rivers is None and surfaces.isdisjoint(FRESH + SALT):
        return

    def field(*names: str) -> Field:
        mask = cells.meandering(cells.where(lambda look: look.surface in names))
        return brush.blurred(mask, coats.WATER_BLUR, within)

    wet_cells = cells.where(lambda look: look.surface in FRESH + SALT)
    mask = cells.meandering(wet_cells).astype(np.float32)
    if len(cells.offsets) == 8:
        mask = np.maximum(mask, diagonal_mask(cells, wet_cells))
    wet = np.minimum(brush.blurred(mask, coats.WATER_BLUR, within), 1)
    if rivers is not None:
        along = np.interp(brush.lattice.blurred(rivers, _LINE_BLUR), _LINE_FIELD, _WATER_FIELD)
        wet = np.maximum(wet, along.astype(np.float32))
    salt = None if surfaces.isdisjoint(SALT) else field(*SALT)
    yield
    brush.paint_field(coats.BANK, wet)
    if salt is not None:
        brush.paint_field(coats.BEACH, salt)
    brush.paint_field(coats.WATER, wet)
    yield
    brush.paint(coats.DEEP, cells.meandering(wet_cells), within)
    if salt is not None:
        brush.paint_field(coats.SEA, salt)
        # The sea's outline also crosses the mouth of a river, where no waves break.
        brush.paint_field(coats.SURF, salt, fading=((wet - salt) * 8).clip(0, 1))
    yield
    for name, shallows in (("shoals", coats.SHOALS), ("ford", coats.FORD)):
        if name in surfaces:
            # Shallows fade out into deeper water, but stop at the shore.
            brush.paint_field(
                shallows, np.minimum(field(name) / np.maximum(wet, 0.5), (wet - 0.47) * 9).clip(0, 1)
            )
    brush.paint_field(coats.SHORE, wet)
    yield


def paint_solids(brush: Brush, cells: Cells, within: Mask | None) -> None:
    """Paints the pits, and the cells that are filled with rock or masonry."""
    for name, surface in (("pit", coats.PIT), ("bedrock", coats.BEDROCK), ("wall", coats.WALL)):
        if any(look.surface == name for look in cells.present):
            mask = np.array([False, *(look.surface == name for look in LOOKS)]).take(cells.looks)
            brush.paint(surface, cells.sampled(mask), within)
