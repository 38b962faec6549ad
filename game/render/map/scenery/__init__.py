"""Draws a plainly made map as a finished one, if it has the property `scenery`.

Each surface, such as water or a field, starts as a mask on a coarse `lattice` over the chunk. Blurring
rounds the mask and joins it to its neighbours. The `brush` then lays `coats` of texture and colour by
the distance from the blurred outline, which makes shores and soft borders, and stands props on top.
Nothing depends on which chunk is being drawn, so chunks meet without a seam and cost alike on any map.
"""

from game.render.map.scenery.board import BoardScenery
from game.render.map.scenery.cells import without_plain_tiles
from game.render.map.scenery.table import TableCloth, TableScenery

__all__ = ["BoardScenery", "TableCloth", "TableScenery", "without_plain_tiles"]
