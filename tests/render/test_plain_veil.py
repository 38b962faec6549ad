"""The short cut for tiles of fog that are far from what is seen."""

from itertools import product

import numpy as np
import pygame
import pytest

from game.content.scenario import scenario_for_map
from game.core.area import CellSet, Patch
from game.core.bundled import MAPS
from game.render.veil import draw_veil, plain_veil
from game.view.camera import Camera
from game.view.secrets.veil import Glow, Veil


@pytest.mark.parametrize(("name", "kind", "zoom"), [("meadow", Veil, 0.2), ("garden", Glow, 0.3)])
def test_a_plain_tile_is_the_tile_that_would_have_been_drawn(name, kind, zoom):
    scenario, size = scenario_for_map(MAPS / f"{name}.tmx"), (32, 32)
    extent, corner = scenario.map.extent, CellSet().painted(Patch(range(2), range(2), np.ones((2, 2), bool)))
    veil = kind(scenario.ground, extent, corner, "#000000", 0.5)
    places = product(
        range(-200, round(extent.right * zoom), 31), range(-200, round(extent.bottom * zoom), 31)
    )
    tiles = [(plain_veil(veil, camera := Camera((-x, -y), zoom), size), camera) for x, y in places]
    assert {tile is None for tile, _ in tiles} == {True, False}
    for tile, camera in tiles:
        if tile:
            drawn = draw_veil(veil, camera, size)
            assert pygame.image.tobytes(tile, "RGBA") == pygame.image.tobytes(drawn, "RGBA")
