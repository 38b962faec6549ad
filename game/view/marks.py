"""Arrows and marks that players draw on the map. They are saved with the game, but are no part of it."""

import math
from collections.abc import Iterable
from functools import partial

from game.core.ground import Board, Ground
from game.geometry.plane import Point
from game.session.requests import Draw
from game.session.seat_view import Mark
from game.view.client import GameClient
from game.view.overlay import Circle, Item, Line
from game.view.panel import Choice
from game.view.tool import Pointer, Tool

INK = "#ff9ee0"


def mark_items(ground: Ground, marks: Iterable[Mark], colour: str = INK) -> list[Item]:
    return [
        Circle(ground.pixel(mark[0]), _radius(ground), colour, 0.12, 4)
        if len(mark) == 1
        else Line(tuple(map(ground.pixel, mark)), colour, 6, arrow=True)
        for mark in marks
    ]


def _radius(ground: Ground) -> float:
    return 0.44 * min(ground.layout.size) if isinstance(ground, Board) else 2.4 * ground.pixels_per_cm


class Pen(Tool):
    """The tool that draws marks. Drawing the same mark again rubs it out."""

    def __init__(self, client: GameClient) -> None:
        self._client, self._ground = client, client.presenter.ground
        self._start: Point | None = None

    def click(self, pointer: Pointer) -> None:
        self._toggle(self._mark(pointer.at, pointer.at))

    def grab(self, pointer: Pointer) -> bool:
        self._start = pointer.at
        return True

    def drop(self, pointer: Pointer) -> None:
        if self._start:
            self._toggle(self._mark(self._start, pointer.at))
        self._start = None

    def cancel(self) -> bool:
        drawing, self._start = self._start is not None, None
        return drawing

    def _mark(self, start: Point, end: Point) -> Mark:
        spots = (self._ground.locate(pixel) for pixel in (start, end))
        return tuple(dict.fromkeys((round(x, 1), round(y, 1)) for x, y in spots))

    def _toggle(self, mark: Mark) -> None:
        def alike(other: Mark) -> bool:
            ends = zip(map(self._ground.pixel, mark), map(self._ground.pixel, other), strict=False)
            return len(mark) == len(other) and all(math.dist(a, b) < _radius(self._ground) for a, b in ends)

        drawn = tuple(filter(alike, self._client.view.marks))
        self._client.submit(Draw(erase=drawn) if drawn else Draw(add=(mark,)))

    def overlay(self) -> list[Item]:
        if not self._start or not self.pointer:
            return []
        return mark_items(self._ground, [self._mark(self._start, self.pointer.at)])

    def hint(self) -> str:
        return "Click to mark, drag for an arrow; again to rub it out"

    def bar(self) -> list[Choice]:
        marks = self._client.view.marks
        clear = partial(self._client.submit, Draw(erase=marks))
        return [Choice("Clear all", clear, icon="trash", enabled=bool(marks))]
