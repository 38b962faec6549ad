"""What players draw on the map, as overlay items: marks, coloured lines and pins."""

from collections.abc import Iterable

from game.core.ground import Board, Ground
from game.core.schema import PEN_COLOUR, Drawing
from game.session.drawings import Mark, as_drawing
from game.view.overlay import Circle, Item, Line, Tag

PIN_LIFT = 20
"""Points between the place of a pin and the middle of its label."""


def mark_items(ground: Ground, marks: Iterable[Mark], colour: str = PEN_COLOUR) -> list[Item]:
    return [item for mark in marks for item in drawing_items(ground, [as_drawing(ground, mark, colour)])]


def drawing_items(ground: Ground, drawings: Iterable[Drawing]) -> list[Item]:
    items: list[Item] = []
    for drawing in drawings:
        points, colour = drawing.points, drawing.colour
        if drawing.kind == "pin":
            items += [
                Tag(points[0], icon="pin", colour=colour, solid=True, size=10, low=True),
                Tag(points[0], drawing.text, "", colour, (0, -PIN_LIFT), size=12, low=True, gives_way=True),
            ]
        elif drawing.kind == "ring" or len(set(points)) == 1:
            items.append(Circle(points[0], ring_radius(ground), colour, 0.12, 4))
        else:
            is_arrow = drawing.kind == "arrow"
            items.append(Line(points, colour, 6 if is_arrow else 4, arrow=is_arrow))
    return items


def ring_radius(ground: Ground) -> float:
    return 0.44 * min(ground.layout.size) if isinstance(ground, Board) else 2.4 * ground.pixels_per_cm
