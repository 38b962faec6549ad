"""The text on an exported demo: the caption band, the legend and the dice."""

from collections.abc import Sequence

import pygame

from game.render import tags, text
from game.render.svg_shapes import plate
from game.session.demo.execution import PlayedStep
from game.view import palette
from game.view.demo.illustrator import IllustrationKey
from game.view.demo.staging import ORIGIN_COLOURS, caption_texts, dice_label, rolls

_MARGIN, _HEAD, _CAPTION, _MESSAGE, _DIE = 16, 13, 21, 15, 34
_LEADING = 1.32
_MOST_LINES = 7, 3
"""The most lines of the caption, and of the rules' message under it."""

_CaptionLine = tuple[str, int, str]


class Captions:
    """Paints each step's text. The band is as tall as the longest step needs. Sizes are in points."""

    def __init__(self, title: str, steps: Sequence[PlayedStep], width: int, scale: float) -> None:
        self._title, self._steps, self._scale = title, steps, scale
        self._room = width - self._px(2 * _MARGIN)
        self._lines = [self._wrapped(played) for played in steps]
        tallest = max(sum(round(size * _LEADING) for _, size, _ in lines) for lines in self._lines)
        self.height = tallest + self._px(2 * _MARGIN + _HEAD)

    def _px(self, points: float) -> int:
        return round(points * self._scale)

    def _wrapped(self, played: PlayedStep) -> list[_CaptionLine]:
        colours = palette.TEXT, palette.DANGER if played.refusal else palette.MUTED
        sizes = self._px(_CAPTION), self._px(_MESSAGE)
        lines = []
        for words, size, colour, most in zip(caption_texts(played), sizes, colours, _MOST_LINES, strict=True):
            rows = text.wrapped(words, size, self._room) if words else ()
            if len(rows) > most:
                rows = (
                    *rows[: most - 1],
                    text.shortened(" ".join(rows[most - 1 : most + 1]), size, self._room),
                )
            lines += [(row, size, colour) for row in rows]
        return lines

    def paint(self, frame: pygame.Surface, index: int, legend: Sequence[IllustrationKey], dice: int) -> None:
        """Paints the text of one step on a frame. `dice` is how many of its dice have been rolled."""
        played, x, y, size = (
            self._steps[index],
            self._px(_MARGIN),
            frame.height - self.height,
            self._px(_HEAD),
        )
        frame.fill(palette.PANEL, (0, y, frame.width, self.height))
        frame.fill(palette.ACCENT, (0, y, frame.width * (index + 1) // len(self._steps), self._px(3)))
        y += self._px(8)
        rule = f"Refused: {played.rule}" if played.refusal else played.rule
        place = f"{rule}   {index + 1}/{len(self._steps)}"
        counter = text.label(place, size, palette.MUTED)
        right = frame.width - x - counter.width
        for origin in reversed(played.origins):
            label = text.label(origin.title(), size, ORIGIN_COLOURS[origin], True)
            right -= label.width + self._px(12)
            frame.blit(label, (right, y))
        title = text.shortened(self._title, size, right - 2 * x, True)
        frame.blit(text.label(title, size, palette.ACCENT, True), (x, y))
        frame.blit(counter, (frame.width - x - counter.width, y))
        y += self._px(_HEAD + 7)
        for words, size, colour in self._lines[index]:
            frame.blit(text.label(words, size, colour), (x, y))
            y += round(size * _LEADING)
        for row, key in enumerate(legend):
            frame.blit(
                tags.pill(key.text, key.icon, key.colour, self._px(14)), (x // 2, self._px(8 + 30 * row))
            )
        self._dice(frame, played, dice)

    def _dice(self, frame: pygame.Surface, played: PlayedStep, fallen: int) -> None:
        if not (thrown := rolls(played)[:fallen][-10:]):
            return
        px, step = self._px, self._px(_DIE + 26)
        heading = text.label(dice_label(played), px(12), palette.COOL, True)
        tray = pygame.Rect(0, px(8), max(step * len(thrown), heading.width) + px(16), px(_DIE + 50))
        tray.right = frame.width - px(8)
        frame.blit(plate(tray.size, px(10), palette.PANEL), tray)
        tags.put(frame, heading, (tray.centerx, tray.y + px(13)))
        for number, roll in enumerate(thrown):
            x = tray.centerx + step * (number - (len(thrown) - 1) / 2)
            tags.put(frame, tags.die(roll.value, px(_DIE), roll.sides), (x, tray.y + px(26 + _DIE / 2)))
            tags.put(frame, text.label(roll.label, px(12), palette.MUTED), (x, tray.bottom - px(13)))
            if roll.passed is not None:
                icon, colour = ("check", palette.GOOD) if roll.passed else ("close", palette.DANGER)
                tags.put(
                    frame, tags.pill("", icon, colour, px(9), True), (x + px(17), tray.y + px(_DIE + 22))
                )
