"""How a table's frames and simulations slow down as units and hedges grow."""

import statistics
import time
from pathlib import Path

import pygame

from benchmarks.window import HeadlessWindow
from game.session.opening import open_game
from game.session.simulation import simulate

FRAMES = 60
SAMPLES = 5


def frame_after_declaring(scenario: Path) -> float:
    """The median processor seconds of a frame of the whole table, while the pointer plans a move."""
    window = HeadlessWindow(open_game(scenario, seed=0))
    client = window.scene.client
    client.act(f"{(unit := client.view.to_act[0])} declare normal")
    window.map_view.fit(window.map_view.extent)
    window.frame()
    while window.app.ui.wait is not None and window.app.ui.wait < 0.1:
        window.frame()
    x, y = window.map_view.camera.to_screen(client.presenter.ground.pixel(client.state.unit(unit).at))
    times = []
    for number in range(FRAMES):
        began = time.process_time()
        window.app.handle(pygame.Event(pygame.MOUSEMOTION, pos=(x + 40 + number, y + number)))
        window.frame()
        times.append(time.process_time() - began)
    return statistics.median(times)


def simulated_games(*batches: tuple[Path, int]) -> list[float]:
    """The median of `simulated_game` for each scenario and number of games."""
    # The scenarios take turns, so that a busy moment of the machine slows all alike.
    samples = [[simulated_game(*batch) for batch in batches] for _ in range(SAMPLES)]
    return [statistics.median(times) for times in zip(*samples, strict=True)]


def simulated_game(scenario: Path, games: int) -> float:
    """The mean processor seconds of a game, from a scenario that has just been opened."""
    game = open_game(scenario, seed=0)
    began = time.process_time()
    results = list(simulate(game, games, seed=0, jobs=1))
    return (time.process_time() - began) / len(results)
