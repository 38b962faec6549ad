"""The tool that draws on the map: rings and arrows, lines by hand, and pins with text."""

import math
from collections.abc import Callable
from functools import partial
from typing import Literal

from game.core import limits
from game.core.schema import PEN_COLOUR, Drawing
from game.geometry.plane import Point
from game.geometry.tracing import distance_to_path
from game.session.drawings import Mark, as_drawing
from game.session.requests import Draw
from game.view import palette
from game.view.client import GameClient
from game.view.marks import PIN_LIFT, drawing_items, ring_radius
from game.view.overlay import Item
from game.view.panel import Choice
from game.view.tool import Pointer, Tool

PenMode = Literal["arrow", "line", "pin", "erase"]
AskText = Callable[[str, Callable[[str], object]], object]
"""Asks the user to edit a text, and calls back with the result."""

COLOURS = {
    "Pink": PEN_COLOUR,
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

    def __init__(self, client: GameClient, ask_text: AskText, submit: Callable[[Draw], object]) -> None:
        self._client, self._ground, self._ask_text = client, client.presenter.ground, ask_text
        self._submit = submit
        self.mode: PenMode = "arrow"
        self.colour = PEN_COLOUR
        self._stroke: list[Point] = []

    # Gestures

    def click(self, pointer: Pointer) -> None:
        if self.mode == "arrow":
            self._toggle(self._mark(pointer.at, pointer.at))
        elif self.mode == "pin":
            spot = self._ground.pixel(self._client.presenter.place_at(pointer.at))
            near = (self._under(pointer), *(it for it in self._client.view.drawings if it.points == (spot,)))
            old = next((it for it in near if isinstance(it, Drawing) and it.kind == "pin"), None)
            self._ask_text(old.text if old else "", partial(self._pin, spot, old))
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
        return tuple(dict.fromkeys(map(self._client.presenter.place_at, (start, end))))

    def _line(self, end: Point) -> Drawing:
        every = math.ceil(len(self._stroke) / (limits.DRAWING_POINTS - 1))
        points = tuple((round(x), round(y)) for x, y in (*self._stroke[::every], end))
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
        self._submit(Draw(erase=alike) if alike else Draw(add=(mark if self.colour == PEN_COLOUR else new,)))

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
            return distance_to_path(pointer.at, (first, *points))

        near = [(distance(look), drawn) for drawn, look in reversed(self._on_the_map())]
        away, drawn = min(near, key=lambda entry: entry[0], default=(math.inf, None))
        return drawn if away <= _SLACK * pointer.point else None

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
        clear = partial(self._submit, Draw(erase=everything))
        return [Choice("Clear all", clear, icon="trash", enabled=bool(everything))]
