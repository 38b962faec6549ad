"""Each cell's `elevation` and `blocks_sight`, from the topmost tile that has the property."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from game.content.ground import values
from game.content.ground.overrides import RulesData
from game.content.tiled import Properties
from game.content.tiled.cells import Lookup, spot_of
from game.core import limits
from game.core.ground import BLOCKED, CLEAR
from game.core.problems import BadFile, Place, Problem
from game.geometry.raster import Raster

_MOST_PROBLEMS = 50
_RAISED = limits.RATING + 1
"""Added to an elevation while the layers are stacked, where 0 means that a tile has none."""


def read_elevations(data: RulesData, problems: list[Problem]) -> Raster:
    """Return the raster for `Board.elevations`."""

    def raised(properties: Properties) -> int:
        return values.whole(properties, "elevation", -limits.RATING, limits.RATING) + _RAISED

    stacked = _topmost(data, "elevation", raised, problems)
    # Unsigned subtraction wraps round, which is how a board stores a negative elevation.
    return Raster((corner, np.where(page, page - np.uint32(_RAISED), 0)) for corner, page in stacked.blocks())


def read_sight_overrides(data: RulesData, problems: list[Problem]) -> Raster:
    """Return the raster for `Board.sight_overrides`."""

    def override(properties: Properties) -> int:
        return BLOCKED if values.switch(properties, "blocks_sight") else CLEAR

    return _topmost(data, "blocks_sight", override, problems)


def _topmost(
    data: RulesData, name: str, number_of: Callable[[Properties], int], problems: list[Problem]
) -> Raster:
    """Return for each cell the number, above 0, of the topmost tile that has a property.

    A value that cannot be read is only a warning, because other games use these names in other ways.
    """
    tile_map, stacked = data.map, Raster()
    faults: dict[Place, Problem] = {}
    for layer in tile_map.tile_layers:
        numbers = np.zeros(len(layer.gids), np.uint32)
        for index, gid in enumerate(layer.gids.tolist()):
            properties = data.of_tile(tile_map.tile(gid), layer)
            try:
                if values.is_set(properties, name):
                    numbers[index] = number_of(properties)
            except BadFile as error:
                fault = error.problems[0]
                if fault.place not in faults and len(faults) < _MOST_PROBLEMS:
                    spot = spot_of(layer.cells, gid, tile_map.layout)
                    text = f"{fault.text}, so it is ignored"
                    faults[fault.place] = replace(fault, text=text, severity="warning", spot=spot)
        if numbers.any():
            lookup = Lookup(layer.gids, numbers)
            for key, gids in layer.cells.pages.items():
                page = lookup(gids)
                stacked.pages[key] = np.where(page, page, stacked.pages.get(key, np.uint32(0)))
    problems += faults.values()
    return stacked
