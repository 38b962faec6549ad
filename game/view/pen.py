"""The tool that draws on the map: rings and arrows, lines by hand, and pins with text."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Literal

from game.core import limits
from game.geometry.plane import Point, between
from game.session.drawings import Drawing
from game.session.requests import Draw
from game.session.seat_view import Mark
from game.view import palette
from game.view.client import GameClient
from game.view.marks import INK, PIN_LIFT, as_drawing, drawing_items, ring_radius
from game.view.overlay import Item
from game.view.panel import Choice
from game.view.tool import Pointer, Tool

PenMode = Literal["arrow", "line", "pin", "erase"]
AskText = Callable[[str, Callable[[str], object]], object]
"""Asks the user to edit a text, and calls back with the result."""

COLOURS = {
    "Pink": INK,
    "Red": palette.DANGER,
    "Yellow": palette.ACCENT,
    "Green": palette.GOOD,
    "Blue": palette.COOL,
    "White": palette.WHITE,
}
_HINTS: dict[PenMode, str] = {
    "arrow": "Click to mark, drag for an arrow; again to rub it out",
    "line": "Drag to draw",
    "pin": "Click to put a pin, or to change one. Everybody sees pins",
    "erase": "Click a drawing or a pin to rub it out",
}
_STEP, _SLACK = 4, 12
"""In points: the distance between the points of a line, and how far a click may miss what it rubs out."""


class Pen(Tool):
    """A ring or an arrow in the first colour is a plain mark, which a recorded demo can show."""

    def __init__(self, client: GameClient, ask_text: AskText) -> None:
        self._client, self._ground, self._ask_text = client, client.presenter.ground, ask_text
        self.mode: PenMode = "arrow"
        self.colour = INK
        self._stroke: list[Point] = []
        self._done: list[Draw] = []
        self._undone: list[Draw] = []

    # Gestures

    def click(self, pointer: Pointer) -> None:
        if self.mode == "arrow":
            self._toggle(self._mark(pointer.at, pointer.at))
        elif self.mode == "pin":
            pin = self._under(pointer)
            old = pin if isinstance(pin, Drawing) and pin.kind == "pin" else None
            self._ask_text(old.text if old else "", partial(self._pin, pointer.at, old))
        elif self.mode == "erase" and (drawn := self._under(pointer)):
            self._submit(Draw(erase=(drawn,)))

    def grab(self, pointer: Pointer) -> bool:
        self._stroke = [pointer.at] if self.mode in ("arrow", "line") else []
        return bool(self._stroke)

    def drag(self, pointer: Pointer) -> None:
        if self._stroke and math.dist(self._stroke[-1], pointer.at) >= _STEP * pointer.point:
            self._stroke.append(pointer.at)

    def drop(self, pointer: Pointer) -> None:
        if self._stroke and self.mode == "arrow":
            self._toggle(self._mark(self._stroke[0], pointer.at))
        elif self._stroke:
            self._submit(Draw(add=(self._line(pointer.at),)))
        self._stroke = []

    def cancel(self) -> bool:
        drawing, self._stroke = bool(self._stroke), []
        return drawing

    def _mark(self, start: Point, end: Point) -> Mark:
        spots = (self._ground.locate(pixel) for pixel in (start, end))
        return tuple(dict.fromkeys((round(x, 1), round(y, 1)) for x, y in spots))

    def _line(self, end: Point) -> Drawing:
        every = math.ceil(len(self._stroke) / (limits.DRAWING_POINTS - 1))
        points = tuple((round(x, 1), round(y, 1)) for x, y in (*self._stroke[::every], end))
        return Drawing(kind="line", points=points, colour=self.colour)

    def _pin(self, at: Point, old: Drawing | None, text: str) -> None:
        points, text = old.points if old else (at,), text.strip()[: limits.PIN_TEXT]
        new = (Drawing(kind="pin", points=points, colour=self.colour, text=text),) if text else ()
        if new or old:
            self._submit(Draw(add=new, erase=(old,) if old else ()))

    def _toggle(self, mark: Mark) -> None:
        new = as_drawing(self._ground, mark, self.colour)

        def is_alike(other: Drawing) -> bool:
            ends = zip(new.points, other.points, strict=False)
            same_kind = (new.kind, new.colour) == (other.kind, other.colour)
            return same_kind and all(math.dist(a, b) < ring_radius(self._ground) for a, b in ends)

        alike = tuple(drawn for drawn, look in self._on_the_map() if is_alike(look))
        self._submit(Draw(erase=alike) if alike else Draw(add=(mark if self.colour == INK else new,)))

    def _on_the_map(self) -> list[tuple[Mark | Drawing, Drawing]]:
        """Each mark and drawing, with the drawing that shows it."""
        view = self._client.view
        marks = ((mark, as_drawing(self._ground, mark)) for mark in view.marks)
        return [*marks, *((drawing, drawing) for drawing in view.drawings)]

    def _under(self, pointer: Pointer) -> Mark | Drawing | None:
        def distance(look: Drawing) -> float:
            x, y = first = look.points[0]
            if look.kind == "ring":
                return max(math.dist(pointer.at, first) - ring_radius(self._ground), 0)
            points = (first, (x, y - PIN_LIFT * pointer.point)) if look.kind == "pin" else look.points
            return min(_distance_to_segment(pointer.at, *ends) for ends in pairwise((first, *points)))

        near = [(distance(look), drawn) for drawn, look in reversed(self._on_the_map())]
        away, drawn = min(near, key=lambda entry: entry[0], default=(math.inf, None))
        return drawn if away <= _SLACK * pointer.point else None

    # Drawing is no part of the game's history, so the pen keeps its own.

    def _submit(self, request: Draw) -> None:
        if self._client.submit(request):
            self._done.append(request)
            self._undone.clear()

    def _reverse(self, source: list[Draw], destination: list[Draw]) -> None:
        last = source.pop()
        destination.append(opposite := Draw(add=last.erase, erase=last.add))
        self._client.submit(opposite)

    # What is shown

    def overlay(self) -> list[Item]:
        if not (pointer := self.pointer):
            return []
        if self.mode == "erase" and (drawn := self._under(pointer)):
            look = drawn if isinstance(drawn, Drawing) else as_drawing(self._ground, drawn)
            return drawing_items(self._ground, [look.model_copy(update={"colour": palette.FAINT})])
        if not self._stroke:
            return []
        if self.mode == "arrow":
            mark = self._mark(self._stroke[0], pointer.at)
            return drawing_items(self._ground, [as_drawing(self._ground, mark, self.colour)])
        return drawing_items(self._ground, [self._line(pointer.at)])

    def hint(self) -> str:
        return _HINTS[self.mode]

    def bar(self) -> list[Choice]:
        everything = tuple(drawn for drawn, _ in self._on_the_map())
        undo, redo = (
            partial(self._reverse, self._done, self._undone),
            partial(self._reverse, self._undone, self._done),
        )
        return [
            Choice("", undo, "Undo the drawing", "ctrl+z", "undo", enabled=bool(self._done)),
            Choice("", redo, "Redo the drawing", "ctrl+y ctrl+shift+z", "redo", enabled=bool(self._undone)),
            Choice(
                "Clear all",
                partial(self._submit, Draw(erase=everything)),
                icon="trash",
                enabled=bool(everything),
            ),
        ]


def _distance_to_segment(point: Point, start: Point, end: Point) -> float:
    along = (point[0] - start[0]) * (end[0] - start[0]) + (point[1] - start[1]) * (end[1] - start[1])
    share = along / math.dist(start, end) ** 2 if start != end else 0
    return math.dist(point, between(start, end, min(max(share, 0), 1)))
