"""Frames, loading, launching and memory, through the program's own scenes."""

import compileall
import gc
import math
import random
import statistics
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pygame

from benchmarks import big_map
from game.app.application import App
from game.app.play import PlayScene
from game.app.router import Router
from game.app.settings import Settings
from game.content.scenario import load_scenario, scenario_for_map
from game.core.bundled import ROOT
from game.geometry.plane import Point
from game.session.game import Game
from game.session.local import host_game
from game.session.opening import open_game
from game.session.saves import history_lines
from game.view.camera import Camera

SCREEN = 1920, 1080
FRAMES = 400
PAN = 15
"""Pixels a frame, which is half the screen's width in a second."""
ACTIONS = 10_000
LAUNCHES = 11
MEGABYTE = 2**20

_DEPENDENCIES = "pygame, pytmx, pydantic, ruamel.yaml, numpy, shapely, PIL.Image, platformdirs, zstandard"
# The real command, stopped once it has shown the whole map.
_LAUNCH = """
import os, sys, pygame
from game.cli import main

def peek(*_, real=pygame.event.peek):
    app = sys._getframe(1).f_locals["app"]
    return os._exit(0) if app.ui.wait != 0 else real(*_)

pygame.event.peek = peek
sys.exit(main(["play", sys.argv[1]]) or 1)
"""


class HeadlessWindow:
    """The play scene on a display that shows nothing, so that the time is the program's own."""

    def __init__(self, game: Game, size: tuple[int, int] = SCREEN) -> None:
        pygame.display.init()
        self.screen = pygame.display.set_mode(size)
        self.app = App(Settings(speed=0), Router)
        self.scene = PlayScene(self.app, host_game(game))
        self.game = game
        self.app.push(self.scene)
        self.map_view = self.scene.field.map_view
        self.frame()
        gc.freeze()  # As the window does.

    def frame(self) -> None:
        self.app.draw(self.screen, time.monotonic())

    def show(self, pixel: Point, zoom: float) -> None:
        """Jumps to a pixel of the map, and draws until the picture is whole."""
        self.map_view.move_camera(Camera(zoom=zoom).looking_at(pixel, self.map_view.viewport.centre))
        self.frame()
        while self.app.ui.wait == 0:
            self.frame()

    def panning(self, zoom: float) -> list[float]:
        """The time of each frame of a drag."""
        self.show(self.scene.client.tokens()[0].at, zoom)
        self.app.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(600, 500), button=3))
        times = []
        for dx, dy in _spiral():
            began = time.perf_counter()
            self.app.handle(pygame.Event(pygame.MOUSEMOTION, pos=(600 - dx, 500 - dy)))
            self.frame()
            times.append(time.perf_counter() - began)
        self.app.handle(pygame.Event(pygame.MOUSEBUTTONUP, pos=(600, 500), button=3))
        return times


def _spiral() -> Iterator[tuple[int, int]]:
    """A spiral out from the unit: always onto new ground, with its reach in sight for much of the way."""
    angle = 1.0
    for _ in range(FRAMES):
        angle += PAN / (90 * math.hypot(1, angle))
        yield round(90 * angle * math.cos(angle)), round(90 * angle * math.sin(angle))


def _median(work: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def frames(scenario: Path, zooms: tuple[float, ...]) -> Iterator[tuple[float, float, float, float]]:
    """For each zoom: the zoom, the median frame, the 99th percentile, and one full-screen blit."""
    window = HeadlessWindow(Game(load_scenario(scenario)))
    picture = window.screen.copy()
    for zoom in zooms:
        times = window.panning(zoom)
        blit = _median(lambda: window.screen.blit(picture), 200)
        yield zoom, statistics.median(times), statistics.quantiles(times, n=100)[-1], blit


def beside_pyscroll(scenario: Path, zoom: float = 0.25) -> tuple[float, float]:
    """The mean frame: ours with its overlay and panel, and pyscroll's of the map alone."""
    import pyscroll
    from pytmx.util_pygame import load_pygame

    window = HeadlessWindow(Game(load_scenario(scenario)))
    middle = (big_map.SIZE * big_map.SQUARE // 2,) * 2
    peer = pyscroll.BufferedRenderer(
        pyscroll.TiledMapData(load_pygame(str(scenario.with_suffix(".tmx")))), SCREEN, zoom=zoom
    )
    theirs, ours = pygame.Surface(SCREEN), pygame.Surface(SCREEN)

    def draw(dx: float, dy: float) -> None:
        peer.center((middle[0] + dx / zoom, middle[1] + dy / zoom))
        peer.draw(theirs, theirs.get_rect())

    draw(0, 0)
    while not window.map_view.painter.paint(
        ours, Camera(zoom=zoom).looking_at(middle, ours.get_rect().center)
    ):
        pass
    # The two filter differently, so they are compared by the mean colour of each cell.
    cells = [
        pygame.surfarray.array3d(pygame.transform.smoothscale_by(one, 1 / (big_map.SQUARE * zoom)))
        for one in (ours, theirs)
    ]
    if (apart := np.abs(cells[0].astype(int) - cells[1]).mean()) > 8:
        raise AssertionError(f"our picture and pyscroll's differ by {apart:.1f} levels in 255")
    began = time.perf_counter()
    for offset in _spiral():
        draw(*offset)
    peers = (time.perf_counter() - began) / FRAMES
    return statistics.mean(window.panning(zoom)), peers


def loading(scenario: Path) -> tuple[float, float]:
    """Ours up to a board that can be played on, and plain pytmx's with no images."""
    import pytmx

    path = scenario.with_suffix(".tmx")
    peer = pytmx.TiledMap(str(path))
    whole = range(big_map.SIZE)
    to_tiled = np.array([peer.tiledgidmap.get(gid, 0) for gid in range(peer.maxgid)])
    for layer, other in zip(scenario_for_map(path).map.tile_layers, peer.layers, strict=True):
        if not np.array_equal(layer.cells.window(whole, whole), to_tiled[np.array(other.data)]):
            raise AssertionError(f"the layer {other.name} differs from pytmx's")
    return _median(lambda: scenario_for_map(path), 5), _median(lambda: pytmx.TiledMap(str(path)), 3)


def launching(name: str) -> tuple[float, ...]:
    """Seconds for a new process to show the whole map, and for one that only imports the dependencies."""
    compileall.compile_dir(ROOT / "game", quiet=1)  # As installing does, and as the dependencies are.
    commands = ([_LAUNCH, name], [f"import os, {_DEPENDENCIES}; os._exit(0)"])
    runs = [partial(subprocess.run, [sys.executable, "-c", *command], check=True) for command in commands]
    rounds = [[_median(run, 1) for run in runs] for _ in range(LAUNCHES)]
    return tuple(map(statistics.median, zip(*rounds, strict=True)))


def _resident() -> float:
    import psutil

    return float(psutil.Process().memory_info().rss / MEGABYTE)


def memory_after_panning(scenario: Path) -> float:
    """The most megabytes resident over every screenful of the map at zoom 1/8, and 40 at each closer zoom."""
    window, rng = HeadlessWindow(Game(load_scenario(scenario))), random.Random(1)
    extent, view, most = window.map_view.extent, window.map_view.viewport, 0.0
    xs, ys = np.arange(0, extent.right, 8 * view.width), np.arange(0, extent.bottom, 8 * view.height)
    stops = [((x + 4 * view.width, y + 4 * view.height), 1 / 8) for x in xs for y in ys]
    for zoom in (0.25, 0.5, 1, 2):
        stops += [((rng.uniform(0, extent.right), rng.uniform(0, extent.bottom)), zoom) for _ in range(40)]
    for stop in stops:
        window.show(*stop)
        most = max(most, _resident())
    return most


def memory_over_actions() -> tuple[float, float]:
    """Megabytes gained after the 2,000th action, each drawn and autosaved; and the history's share."""
    scenario = open_game("skirmish").scenario
    scenario = scenario.with_setup(scenario.setup.model_copy(update={"round_limit": None}))
    window, rng, warm = HeadlessWindow(Game(scenario), (1280, 720)), random.Random(1), 0.0
    game = window.game
    while game.cursor < ACTIONS:
        # A turn may end by itself, so the cursor can skip a number.
        if not warm and game.cursor >= ACTIONS // 5:
            warm = _resident()
        action = str(rng.choice(game.rules.offers(game.state)))
        # With no attacks the game never ends.
        window.scene.client.act(f"{game.to_act[0]} end" if "attack" in action else action)
        window.frame()
    gained, replay = _resident() - warm, Game(scenario)
    tracemalloc.start()
    for moment in game.moments[1:]:
        replay.play(moment.action)
    as_text = history_lines(replay)  # The autosave holds the history a second time.
    gc.collect()
    history = tracemalloc.get_traced_memory()[0] / MEGABYTE * 4 / 5
    tracemalloc.stop()
    del as_text
    return gained, history
