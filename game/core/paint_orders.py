"""The referee's actions that paint a board in play, as text and as strokes."""

import re
from collections.abc import Sequence

from game.core.ground import Board
from game.core.painting import HeightStroke, PaintedShape, Painting, ShapeErasure, Stroke, TerrainStroke
from game.core.place_text import cells_text, parse_cells
from game.core.problems import BadCall, unknown
from game.core.schema import Setup, keyword

USAGES = {
    "paint": "TERRAIN|off X,Y [X,Y...]",
    "height": "LEVEL|off X,Y [X,Y...]",
    "draw": "EDGE X,Y X,Y [X,Y...]",
    "erase": "ID [ID...]",
}
_OFF = "off"
"""In place of a terrain or a level, it takes the paint away. No terrain can have this name."""


def stroke_words(stroke: Stroke) -> list[str]:
    """Return the verb and the other words of the action that makes a stroke.

    >>> stroke_words(TerrainStroke("mud", frozenset({(3, 4), (4, 4)})))
    ['paint', 'mud', '3..4,4']
    """
    match stroke:
        case TerrainStroke(name, cells):
            return ["paint", name or _OFF, *cells_text(cells).split()]
        case HeightStroke(level, cells):
            return ["height", _OFF if level is None else str(level), *cells_text(cells).split()]
        case PaintedShape():
            return ["draw", stroke.kind, *stroke.points.split()]
        case ShapeErasure(ids):
            return ["erase", *map(str, sorted(ids))]


def parse_stroke(verb: str, words: Sequence[str], setup: Setup) -> Stroke:
    """Return the stroke that an action makes. Raises `BadCall` or `ValueError` if it is malformed."""
    name, places = keyword(words[0]), " ".join(words[1:])
    if verb == "erase":
        return ShapeErasure(frozenset(_whole_number(word, verb) for word in words))
    if verb == "draw":
        if name not in setup.edges:
            raise BadCall(unknown("edge", words[0], setup.edges))
        return PaintedShape(name, places)
    cells = frozenset(parse_cells(places))
    if verb == "height":
        return HeightStroke(None if name == _OFF else _whole_number(words[0], verb), cells)
    if name != _OFF and name not in setup.terrain:
        raise BadCall(unknown("terrain", words[0], setup.terrain))
    return TerrainStroke(None if name == _OFF else name, cells)


def stroke_refusal(stroke: Stroke, painting: Painting, board: Board) -> str | None:
    """Return why a stroke cannot be added to what the referee has painted, if it cannot."""
    if isinstance(stroke, ShapeErasure) and (others := stroke.ids - dict(painting.shapes).keys()):
        return f"No line with the id {min(others)} was drawn in this game. Switch the map's own lines off."
    cells = stroke.cells if isinstance(stroke, TerrainStroke | HeightStroke) else ()
    if off := [cell for cell in cells if not board.terrain_at(cell)]:
        return f"{list(min(off))} is off the board."
    return None


def stroke_text(stroke: Stroke) -> str:
    """Return what a stroke did, for the log. It names no place, which a shroud may hide."""
    match stroke:
        case TerrainStroke(name, cells):
            change = f"now {name.replace('_', ' ')}" if name else "as on the map again"
            return f"{_cells_are(len(cells))} {change}."
        case HeightStroke(level, cells):
            change = "at the map's elevation again" if level is None else f"now at elevation {level}"
            return f"{_cells_are(len(cells))} {change}."
        case PaintedShape():
            return f"a new {stroke.kind.replace('_', ' ')} is drawn."
        case ShapeErasure(ids):
            return "a line is erased." if len(ids) == 1 else f"{len(ids)} lines are erased."


def _whole_number(word: str, verb: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,18}", word):
        raise BadCall(f"write it as: @{verb} {USAGES[verb]}")
    return int(word)


def _cells_are(count: int) -> str:
    return "a cell is" if count == 1 else f"{count:,} cells are"
