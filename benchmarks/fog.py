"""A frame under fog beside the same frame without."""

import statistics
import time
from collections.abc import Iterator
from pathlib import Path

import pygame

from benchmarks.window import HeadlessWindow
from game.content.scenario import load_scenario
from game.geometry.plane import towards
from game.session.game import Game

POINTS = 100


def frames(scenario: Path, zoom: float) -> dict[str, list[float]]:
    """The median frame with fog and without, while the map is dragged and while the pointer plans a move."""
    windows = [_window(scenario, fog) for fog in (True, False)]
    dragging = [statistics.median(window.panning(zoom)) for window in windows]
    # The two windows take turns, so that a busy moment of the machine slows both alike.
    pairs = list(zip(*(_pointing(window, zoom) for window in windows), strict=True))
    pointing = [statistics.median(times) for times in zip(*pairs, strict=True)]
    return {"dragging": dragging, "pointing": pointing}


def _window(scenario: Path, fog: bool) -> HeadlessWindow:
    loaded = load_scenario(scenario)
    game = Game(loaded.with_setup(loaded.setup.model_copy(update={"fog": fog})))
    window = HeadlessWindow(game)
    if fog:
        window.scene.viewpoint.choose(game.state.unit(game.to_act[0]).side)
    return window


def _pointing(window: HeadlessWindow, zoom: float) -> Iterator[float]:
    """The time of each frame as the pointer goes round the unit that acts, so that its route changes."""
    client = window.scene.client
    unit = client.state.unit(client.view.to_act[0])
    declarations = [str(it) for it in client.rules.offers(client.state) if f"{unit.id} declare" in str(it)]
    client.act(*declarations[:1])
    token = client.presenter.token(client.state, unit)
    window.show(token.at, zoom)
    for number in range(POINTS):
        pos = window.map_view.camera.to_screen(towards(token.at, number, 4.5 * token.radius))
        began = time.perf_counter()
        window.app.handle(pygame.Event(pygame.MOUSEMOTION, pos=pos))
        window.frame()
        yield time.perf_counter() - began
