"""Films the README's moving picture, by playing the real program with a scripted pointer."""

import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image

from game.app.application import App
from game.app.play import PlayScene
from game.app.router import Router
from game.app.settings import Settings
from game.geometry.plane import Point
from game.render import text
from game.session.local import host_file
from game.view import palette

_WINDOW, _CAPTION_HEIGHT = (960, 540), 36
_FRAME = 0.08
_POINTER = ((0, 0), (0, 19), (5, 15), (8, 22), (11, 21), (8, 14), (14, 14))


class Shot:
    """One game on film. Each method adds frames."""

    def __init__(self, scenario: str, caption: str) -> None:
        self._app = App(Settings(scale=1, auto_end=False), Router)
        connection = host_file(scenario, 1)
        self._scene, self._ground = PlayScene(self._app, connection), connection.view().scenario.ground
        self._app.push(self._scene)
        self._caption, self._surface = caption, pygame.Surface(_WINDOW)
        self._now, self._pointer = 0.0, (0.5 * _WINDOW[0], 0.7 * _WINDOW[1])
        self.frames: list[tuple[Image.Image, float]] = []
        self._settle()

    def press(self, label: str) -> None:
        """Presses a button off camera."""
        area = next(area for area in self._app.ui.hit_areas if area.label == label)
        self._click_at(area.rect.centre)
        self._settle()

    def zoom(self, at: Point, notches: int) -> None:
        """Turns the wheel over a place, off camera."""
        self._app.handle(pygame.Event(pygame.MOUSEMOTION, pos=self._on_screen(at)))
        self._draw(0)
        self._app.handle(pygame.Event(pygame.MOUSEWHEEL, y=notches))
        self._app.handle(pygame.Event(pygame.MOUSEMOTION, pos=self._pointer))
        self._settle()

    def point(self, at: Point, seconds: float) -> None:
        """Glides the pointer to a cell or to centimetres, and rests it there."""
        self._glide(self._on_screen(at), seconds)

    def nudge(self, across: float, down: float, seconds: float) -> None:
        self._glide((self._pointer[0] + across, self._pointer[1] + down), seconds)

    def click(self, seconds: float) -> None:
        """Clicks where the pointer is, and films what follows."""
        self._click_at(self._pointer)
        for _ in range(round(seconds / _FRAME)):
            self._film(_FRAME)

    def _on_screen(self, at: Point) -> Point:
        return self._scene.field.map_view.camera.to_screen(self._ground.pixel(at))

    def _glide(self, target: Point, rest: float) -> None:
        start = pygame.Vector2(self._pointer)
        for share in (0.25, 0.6, 0.88, 1):
            place = start.lerp(target, share)
            self._pointer = place.x, place.y
            self._app.handle(pygame.Event(pygame.MOUSEMOTION, pos=self._pointer))
            self._film(_FRAME)
        self._settle()
        self._film(rest)

    def _click_at(self, pos: Point) -> None:
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._app.handle(pygame.Event(kind, pos=pos, button=pygame.BUTTON_LEFT))
            self._draw(0)

    def _draw(self, seconds: float) -> None:
        self._now += seconds
        self._scene.poll()
        self._app.draw(self._surface, self._now)

    def _settle(self) -> None:
        """Waits for the worker threads and the tips."""
        self._draw(_FRAME)
        while (wait := self._app.ui.wait) is not None and wait < 0.45:
            time.sleep(0.005)
            self._draw(_FRAME)

    def _film(self, seconds: float) -> None:
        self._draw(_FRAME)
        frame = pygame.Surface((_WINDOW[0], _WINDOW[1] + _CAPTION_HEIGHT))
        frame.fill(palette.INK)
        frame.blit(self._surface)
        words = text.label(self._caption, 17, palette.ACCENT, True)
        frame.blit(words, words.get_rect(center=(_WINDOW[0] / 2, _WINDOW[1] + _CAPTION_HEIGHT / 2)))
        arrow = [(self._pointer[0] + x, self._pointer[1] + y) for x, y in _POINTER]
        pygame.draw.polygon(frame, palette.WHITE, arrow)
        pygame.draw.aalines(frame, palette.INK, True, arrow)
        self.frames.append((Image.frombytes("RGB", frame.size, pygame.image.tobytes(frame, "RGB")), seconds))


def _shots() -> Iterator[Shot]:
    shot = Shot("skirmish", "Where a piece can go, which way it can face, and why not elsewhere")
    shot.zoom((5, 1), 2)
    shot.point((9, 2), 1)
    shot.point((9, 4), 1.6)
    shot.point((8, 5), 0.4)
    shot.click(0.3)
    shot.nudge(34, -18, 1)
    shot.click(1.2)
    yield shot

    shot = Shot("bocage", "A table with no grid: the route, and the odds at each hedge")
    shot.zoom((1, 34), 4)
    shot.point((13, 39), 0.1)
    shot.click(0.2)
    shot.point((24, 36), 0.8)
    shot.point((28, 28), 1.8)
    yield shot

    shot = Shot("front", "Your own board game, written in one YAML file")
    shot.point((6, 7), 0.1)
    shot.click(0.2)
    shot.point((10, 9), 2)
    yield shot

    shot = Shot("dungeon", "Fog of war, at one screen or over a network")
    shot.press("Show my view")
    shot.point((4, 7), 0.8)
    shot.click(1.6)
    shot.point((10, 8), 1.8)
    yield shot


def write_readme_picture(path: Path) -> None:
    pygame.display.init()
    frames, durations = [], []
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEXSIDE_HOME"] = home  # The games' autosaves are not the user's.
        for shot in _shots():
            # One palette for a shot and no dithering, so that a frame stores only what has moved.
            colours = max(shot.frames, key=lambda frame: frame[1])[0].quantize(
                255, Image.Quantize.MAXCOVERAGE, 3
            )
            frames += [image.quantize(palette=colours, dither=Image.Dither.NONE) for image, _ in shot.frames]
            durations += [round(seconds * 1000) for _, seconds in shot.frames]
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=durations, loop=0)
