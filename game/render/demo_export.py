"""Exports a demo as a GIF, or as one picture for each step, with no window."""

import io
import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, groupby
from pathlib import Path

import pygame
from PIL import Image

from game.content import file_io
from game.content.demo_script import ScriptStep
from game.core import progress
from game.core.problems import BadFile
from game.geometry.plane import Box
from game.render.demo_captions import Captions
from game.render.demo_map import DemoMap
from game.render.map_export import encoded
from game.session.demo.execution import PlayedStep
from game.session.demo.reading import Demo
from game.view import palette
from game.view.animation import ActionAnimation
from game.view.demo.framing import GLIDE_SECONDS, glided
from game.view.demo.illustrator import Illustration
from game.view.demo.staging import reading_time, rolls

GIF_WIDTH, PNG_WIDTH = 640, 1280

_ASPECT = 16 / 9
_FRAME = 0.08
_MOST_PIXELS = 400_000_000
"""The limit on all of a GIF's frames, which are held at once. A long demo gets fewer frames."""
_COLOURS, _SAMPLE = 192, (96, 64)
_SIGNALS = (palette.ACCENT, palette.COOL, palette.GOOD, palette.DANGER, palette.CREAM, palette.TEXT)
"""Colours that mean something, and may cover too few pixels to be sampled."""


class DemoExport:
    """Draws the frames of a demo at a given width."""

    def __init__(self, demo: Demo, width: int) -> None:
        self._map = DemoMap(demo, (width, round(width / _ASPECT)))
        self.steps = [played.as_seen(demo.scenario.rules) for played in _with_solutions(demo)]
        self._drawings = [self._map.illustrator.illustrate(played) for played in self.steps]
        self.views: list[Box] = []
        # Steps with one camera share a view, since a glide's frames are most of a GIF's size.
        for _, run in groupby(zip(self.steps, self._drawings, strict=True), lambda pair: pair[0].camera):
            steps, drawings = zip(*run, strict=True)
            view = self._map.view(steps[0], [item for drawing in drawings for item in drawing.items])
            self.views += [view for _ in steps]
        self._captions = Captions(demo.title, self.steps, width, self._map.scale)
        self.size = width, self._map.size[1] + self._captions.height

    def still(self, index: int) -> pygame.Surface:
        """The picture of a step at its end."""
        played, drawing = self.steps[index], self._drawings[index]
        items = self._map.items_after(played, drawing.items)
        return self._frame(index, self.views[index], replace(drawing, items=items), len(rolls(played)))

    def glide(self, index: int, most: int) -> Iterator[tuple[pygame.Surface, float]]:
        """Up to `most` frames in which the camera goes to a step's view, each with its duration."""
        start, end = self.views[max(index - 1, 0)], self.views[index]
        count = 0 if start == end else min(round(GLIDE_SECONDS / _FRAME) - 1, most)
        presenter, before = self._map.presenter, self.steps[index].before
        scene = Illustration((*self._map.scene(self.steps[index], before), *presenter.tokens(before)))
        for number in range(1, count + 1):
            yield self._frame(index, glided(start, end, number / (count + 1)), scene, 0), _FRAME

    def motion(self, index: int, most: int) -> Iterator[tuple[pygame.Surface, float]]:
        """Up to `most` frames that animate a step, each with its duration in seconds."""
        played, presenter = self.steps[index], self._map.presenter
        before, after = presenter.tokens(played.before), presenter.tokens(played.state)
        animation = ActionAnimation(presenter.ground, before, played.events, after)
        count = min(math.ceil(animation.duration / _FRAME), most)
        for number in range(count):
            time = animation.duration * number / count
            items = (
                *self._map.scene(played, played.before),
                *animation.tokens(time),
                *animation.effects(time),
            )
            # The first is held, so that the eye finds the unit before it sets off.
            seconds = animation.duration / count * 1.25 + (0.6 if number == 0 else 0)
            yield (
                self._frame(index, self.views[index], Illustration(items), len(animation.dice(time))),
                seconds,
            )

    def _frame(self, index: int, view: Box, drawing: Illustration, dice: int) -> pygame.Surface:
        frame = pygame.Surface(self.size)
        self._map.paint(frame.subsurface((0, 0), self._map.size), view, drawing.items)
        self._captions.paint(frame, index, drawing.legend, dice)
        return frame


def _with_solutions(demo: Demo) -> Iterator[PlayedStep]:
    """The demo's steps, with a solution after each puzzle, since an export cannot be played."""
    for played in demo.steps:
        yield played
        if played.puzzle and (way := played.puzzle.solve()):
            step = ScriptStep(rule=played.step.rule, origin=played.step.origin, seen_by=played.step.seen_by)
            yield replace(played, step=step, caption=played.solved_caption or "One solution.", moments=way)


def step_files(demo: Demo, folder: Path) -> list[Path]:
    count = sum(1 for _ in _with_solutions(demo))
    return [folder / f"step-{number:0{max(len(str(count)), 2)}}.png" for number in range(1, count + 1)]


def write_steps(demo: Demo, folder: Path, width: int | None = None) -> None:
    export = DemoExport(demo, width or PNG_WIDTH)
    file_io.make_folder(folder)
    for index, path in enumerate(progress.counted(step_files(demo, folder))):
        file_io.write_bytes(path, encoded(export.still(index), "PNG"))


def write_gif(demo: Demo, path: Path, width: int | None = None) -> None:
    file_io.write_bytes(path, gif(demo, width))


def gif(demo: Demo, width: int | None = None) -> bytes:
    """The demo as a GIF with one palette and no dithering, so that frames store only what moved."""
    export = DemoExport(demo, width or GIF_WIDTH)
    count = len(export.steps)
    if (each := _MOST_PIXELS // math.prod(export.size) // count) < 1:
        raise BadFile.at(demo.path, f"{count} steps are too many for a GIF of this width; export a folder")
    sampled = {index: _image(export.still(index)) for index in range(0, count, math.ceil(count / 12))}
    colours = _palette(list(sampled.values()))
    frames, durations = [], []

    def add(image: Image.Image, seconds: float) -> None:
        frames.append(image.quantize(palette=colours, dither=Image.Dither.NONE))
        durations.append(max(round(seconds * 100), 2) * 10)

    for index, played in enumerate(progress.counted(export.steps)):
        gliding = list(export.glide(index, (each - 1) // 2))
        for frame, seconds in chain(gliding, export.motion(index, min(each - 1 - len(gliding), 40))):
            add(_image(frame), seconds)
        add(sampled.pop(index) if index in sampled else _image(export.still(index)), reading_time(played))
    data = io.BytesIO()
    frames[0].save(data, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return data.getvalue()


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _palette(stills: list[Image.Image]) -> Image.Image:
    """A palette chosen for range and not by area, or the grass would take every colour from the tokens."""
    samples = [still.resize(_SAMPLE, Image.Resampling.NEAREST).tobytes() for still in stills]
    pixels = b"".join(samples) + b"".join(bytes.fromhex(colour[1:]) for colour in _SIGNALS)
    strip = Image.frombytes("RGB", (len(pixels) // 3, 1), pixels)
    return strip.quantize(_COLOURS, Image.Quantize.MAXCOVERAGE)
