"""Flat overlays are drawn in cached tiles."""

import numpy as np
import pygame
import pytest

from game.render import overlay_tiles
from game.render.flat_layer import FlatLayer
from game.view.camera import Camera
from game.view.overlay import Area, Circle

SIZE = 1400, 1100
FRAME = ((20, 20), (1380, 40), (1300, 1080), (40, 1000)), ((650, 300), (1200, 300), (1200, 900), (650, 900))


def on_grey(draw):
    surface = pygame.Surface(SIZE)
    surface.fill("#406040")
    draw(surface)
    return pygame.surfarray.array3d(surface).astype(int)


@pytest.mark.parametrize(
    "item",
    [
        Area(FRAME, "#ff8000", 0.3, 2),
        Area(FRAME, "#ff8000", 0, 2, hatched=True),
        Circle((700, 550), 540, "#ffffff", 0.3),
    ],
    ids=["filled, with a hole", "hatched", "circle"],
)
def test_an_area_in_tiles_looks_as_it_does_in_one_piece(item):
    camera = Camera()
    whole = on_grey(lambda surface: surface.blit(overlay_tiles.draw(item, camera, SIZE, 1)))
    tiled = on_grey(lambda surface: FlatLayer().paint(surface, camera, [item], 1, [surface.get_rect()]))
    assert (whole != whole[0, 0]).any(axis=2).mean() > 0.05
    # A long outline is smoothed a little differently, so squares of 50 pixels are compared.
    differences = (whole - tiled).reshape(28, 50, 22, 50, 3).mean(axis=(1, 3))
    assert np.abs(differences).max() < 3
