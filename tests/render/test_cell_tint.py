import numpy as np
import pygame
import pytest

from game.core.ground import Board, Terrain
from game.geometry.grid import Grid
from game.geometry.layout import Layout
from game.geometry.raster import Raster
from game.render.overlay import OverlayPainter
from game.view.camera import Camera
from game.view.overlay import CellTint, Shade

GRIDS = [Grid("square"), *(Grid(shape, even) for shape in ("flat", "pointy") for even in (False, True))]
COLOURS = "#000000", "#ff0000", "#0000ff"


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("zoom", [0.2, 1.2])
def test_each_cell_gets_its_own_shade_from_near_and_far(grid, zoom):
    tones = Raster([((-4, -4), np.random.default_rng(1).integers(0, 3, (8, 8), np.uint32))])
    board = Board(Layout(grid, 32, 32, 16), (Terrain(),), Raster([((-4, -4), np.ones((8, 8), np.uint32))]))
    surface, camera = pygame.Surface((400, 400)), Camera((200, 200), zoom)
    shades = tuple(Shade(colour, 1) for colour in COLOURS[1:])
    OverlayPainter({}).paint(surface, camera, [CellTint(board, tones, shades, Raster())])
    for cell in ((x, y) for x in range(-4, 4) for y in range(-4, 4)):
        x, y = camera.to_screen(board.pixel(cell))
        assert surface.get_at((int(x), int(y))) == pygame.Color(COLOURS[tones.at(cell)]), cell
