"""The time between frames while a large file opens, in the program's own window and loop."""

import gc
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import pygame

from game.app.application import App
from game.app.importing.scene import ImportScene
from game.app.play import PlayScene
from game.app.preview.scene import PreviewScene
from game.app.router import Router
from game.app.settings import Settings
from game.app.setup import SetupScene
from game.app.window import Window

SCREEN = 1920, 1080
_MOST_SECONDS = 300
_FRAMES_AFTER = 30
"""Frames that are timed in each scene once its map is whole, with the pointer moving over the map."""


@dataclass(frozen=True)
class OpeningTimes:
    """In seconds."""

    longest_frame: float
    total: float
    blit: float


class _ScriptedWindow(Window):
    """Notes when each frame is shown, and then lets a script post the user's next events."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._window.size = SCREEN
        self.shown_at: list[float] = []
        self._script: Iterator[None] = iter(())

    def follow(self, script: Iterator[None]) -> None:
        self._script, self.shown_at, self.app.running = script, [], True
        self.loop()

    def _draw(self) -> None:
        super()._draw()
        self.shown_at.append(time.perf_counter())
        if self.app.dialogs or self.shown_at[-1] - self.shown_at[0] > _MOST_SECONDS:
            raise AssertionError(f"the file did not open: {[dialog.title for dialog in self.app.dialogs]}")
        self.app.running = next(self._script, False) is None

    def _recover(self, error: Exception) -> None:
        raise error


def _shows_whole_map(app: App, kind: type) -> bool:
    scene = app.scene
    if isinstance(scene, SetupScene | PlayScene):
        return isinstance(scene, kind) and scene.field.map_view.whole
    if isinstance(scene, ImportScene | PreviewScene):
        return isinstance(scene, kind) and scene.map_view is not None and scene.map_view.whole
    return False


def _until(done: Callable[[], object]) -> Iterator[None]:
    while not done():
        yield


def _looking_at(app: App, scene: type) -> Iterator[None]:
    """Waits for the whole map in a scene, and moves the pointer over it."""
    yield from _until(lambda: _shows_whole_map(app, scene))
    for step in range(_FRAMES_AFTER):
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(500 + 10 * step, 500)))
        yield


def _opening(app: App, path: Path, scenes: Sequence[type]) -> Iterator[None]:
    """Drops a file on the menu, and goes from each scene to the next with Enter."""
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    for scene in scenes:
        yield from _looking_at(app, scene)
        if scene is not scenes[-1]:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN, scancode=0, mod=0, unicode="\r"))


def _timed(path: Path, *scenes: type) -> OpeningTimes:
    pygame.display.init()
    gc.freeze()  # As the command does after its imports.
    app = App(Settings(), Router)
    app.navigator.start("menu")
    window = _ScriptedWindow(app)
    window.follow(_until(lambda: app.ui.wait is None))  # The menu's own pictures are not what is timed.
    window.follow(_opening(app, path, scenes))
    times, screen = window.shown_at, app.ui.surface
    assert screen.size == SCREEN
    copy, blits = screen.copy(), []
    for _ in range(200):
        began = time.perf_counter()
        screen.blit(copy)
        blits.append(time.perf_counter() - began)
    longest = max(after - before for before, after in pairwise(times))
    return OpeningTimes(longest, times[-1] - times[0], statistics.median(blits))


def picture(path: Path) -> OpeningTimes:
    """From the drop, through fitting a grid and making the map, to the previewer."""
    return _timed(path, ImportScene, PreviewScene)


def map_file(path: Path) -> OpeningTimes:
    """From the drop to the previewer."""
    return _timed(path, PreviewScene)


def scenario(path: Path) -> OpeningTimes:
    """From the drop, through the set-up, to the game."""
    return _timed(path, SetupScene, PlayScene)
