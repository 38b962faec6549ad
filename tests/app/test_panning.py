"""Dragging the map reuses what was drawn before, which must never show."""

import numpy as np
import pygame
import pytest

from game.app.map_view import MapView
from game.render import backdrop
from tests.app.player import Player


def pixels(me):
    return pygame.surfarray.array3d(me.surface).astype(int)


def hold(me):
    me.wheel(4)
    me.settle()
    me.send(pygame.MOUSEBUTTONDOWN, pos=(400, 300), button=3)


@pytest.mark.parametrize("name", ["skirmish", "bocage"])
def test_a_dragged_map_looks_as_it_does_when_painted_afresh(name, monkeypatch):
    monkeypatch.setattr(backdrop, "MOVING_SECONDS", 0)  # So that highlights lag, and must catch up.
    me = Player(name)
    me.until(lambda: not me.scene.controls.working)
    hold(me)
    before = pixels(me)
    for pos in [(380, 310), (300, 200), (90, 210), (95, 500), (700, 420), (690, 100), (200, 160)]:
        me.move(pos)
    me.settle()
    dragged = pixels(me)
    assert np.abs(dragged - before).mean() > 5

    me.map_view.load(me.game.scenario)
    me.frame()
    me.settle()
    assert np.array_equal(dragged, pixels(me))

    monkeypatch.setattr(MapView, "dragged", False)
    me.frame()
    # The widgets were kept on a clear sheet, where translucent edges blend a little differently.
    assert np.abs(dragged - pixels(me)).max() < 16


def test_keys_work_and_the_panel_follows_while_the_map_is_dragged():
    me = Player("skirmish")
    me.press("End turn")
    hold(me)
    me.move((380, 310))
    me.move((360, 320))
    panel = pixels(me)[1000:]
    me.keys("ctrl+z")
    assert me.actions == []
    assert np.abs(pixels(me)[1000:] - panel).max() > 100
