"""Carries what is drawn on the map between a scenario and a game."""

from collections.abc import Iterable

from game.content.scenario import Scenario
from game.core import limits
from game.core.ground import Ground
from game.core.schema import PEN_COLOUR, Drawing, Pin
from game.geometry.plane import Point

Mark = tuple[Point, ...]
"""A drawing on the map, in the coordinates of a unit's `at`: one point is a ring, and two are an arrow."""


def as_drawing(ground: Ground, mark: Mark, colour: str = PEN_COLOUR) -> Drawing:
    """The ring or the arrow that shows a mark."""
    points = tuple(map(ground.pixel, mark))
    return Drawing.model_construct(kind="ring" if len(mark) == 1 else "arrow", points=points, colour=colour)


def prepared_drawings(scenario: Scenario) -> list[Drawing]:
    """The drawings and pins that a game of the scenario starts with."""
    pixel = scenario.ground.pixel
    pins = (
        Drawing(kind="pin", points=(_clamped(pixel(pin.at)),), colour=pin.colour, text=pin.text)
        for pin in scenario.setup.pins
    )
    return [*scenario.setup.drawings, *pins]


def scenario_fields(ground: Ground, marks: Iterable[Mark], drawings: Iterable[Drawing]) -> dict[str, object]:
    """The `pins` and `drawings` of a scenario that starts with these on its map."""
    pins, lines = list[Pin](), list[Drawing]()
    for one in (*drawings, *(as_drawing(ground, mark) for mark in marks)):
        if one.kind == "pin":
            pins.append(Pin(at=_rounded(ground.locate(one.points[0])), text=one.text, colour=one.colour))
        else:
            lines.append(Drawing(kind=one.kind, points=tuple(map(_rounded, one.points)), colour=one.colour))
    return {"pins": tuple(pins), "drawings": tuple(lines)}


def _clamped(pixel: Point) -> Point:
    """The nearest pixel that a drawing may have. A far `at` is many more pixels away."""
    x, y = (min(max(part, -limits.MAP_DISTANCE), limits.MAP_DISTANCE) for part in pixel)
    return x, y


def _rounded(point: Point) -> Point:
    return round(point[0], 1), round(point[1], 1)
