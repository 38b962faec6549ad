"""A launch leaves out of its first frame only what can follow at once."""

import subprocess
import sys

import numpy as np
import pygame
import pytest

from game.app.window import Window
from game.core.bundled import MAPS, ROOT
from tests.app.player import Player


def blurred(me):
    """The mean colours of squares of 80 pixels."""
    return pygame.surfarray.array3d(pygame.transform.smoothscale_by(me.surface, 1 / 80)).astype(int)


@pytest.mark.parametrize("name", ["skirmish", "bocage"])
def test_the_first_frame_is_a_likeness_of_the_map_which_then_sharpens(name):
    me = Player(name)
    first = blurred(me)
    assert me.map_view.painter.rough and me.ui.wait == 0
    me.until(lambda: not me.map_view.painter.rough)
    assert np.abs(first - blurred(me)).mean() < 4

    sharp = pygame.surfarray.array3d(me.surface)
    me.map_view.load(me.game.scenario)
    me.frame()
    me.until(lambda: not me.map_view.painter.rough)
    assert np.array_equal(sharp, pygame.surfarray.array3d(me.surface))


def test_a_launch_imports_nothing_that_only_later_play_needs():
    code = "import sys; from tests.app.player import Player; Player('skirmish'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    later = {"shapely", "PIL.PngImagePlugin", "game.session.saves", "game.rulesets.animals.computer"}
    assert "game.app.play" in loaded and not later.intersection(loaded)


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
