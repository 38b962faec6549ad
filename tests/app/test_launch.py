"""Starting the window, and opening files in it."""

import numpy as np
import pygame
import pytest

from game.app.window import Window
from game.core.bundled import MAPS
from tests.app.player import Player


@pytest.mark.parametrize("name", ["skirmish", "bocage"])
def test_a_map_is_drawn_the_same_at_launch_as_when_it_is_loaded_again(name):
    me = Player(name)
    me.until(lambda: not me.map_view.painter.rough)
    sharp = pygame.surfarray.array3d(me.surface)
    me.map_view.load(me.game.scenario)
    me.frame()
    me.until(lambda: not me.map_view.painter.rough)
    assert np.array_equal(sharp, pygame.surfarray.array3d(me.surface))


def test_a_file_that_is_dropped_on_the_window_opens(tmp_path):
    me = Player(opening="menu")
    window = Window(me.app)

    def drop(path):
        pygame.event.clear()
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
        window._listen()
        me.frame()

    drop(tmp_path / "gone.tmx")
    assert "no such file" in me.words
    drop(MAPS / "meadow.tmx")
    assert "meadow" in me.scene.title
