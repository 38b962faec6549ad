"""Carries out a request to draw on the map, or to rub something out."""

from game.core import limits
from game.core.events import Refusal
from game.core.schema import Drawing
from game.session import seats
from game.session.drawings import Mark
from game.session.game import Game
from game.session.requests import Draw


def draw(game: Game, request: Draw) -> Refusal | None:
    """Adds and erases what the request names, unless the result would be past a limit."""
    present: list[Mark | Drawing] = [*game.marks, *game.drawings]
    erased = set(request.erase)
    drawn = [one for one in present if one not in erased] + list(request.add)
    marks = [one for one in drawn if not isinstance(one, Drawing)]
    for mark in marks:
        on_map = all(abs(part) <= limits.MAP_DISTANCE for point in mark for part in point)
        if len(mark) not in (1, 2) or not on_map:
            return Refusal(seats.RULE, "A mark is one point on the map, and an arrow is two.")
    if request.add and len(drawn) > limits.MARKS:
        return Refusal(seats.RULE, f"A map holds at most {limits.MARKS:,} marks.")
    points = sum(len(one.points) for one in drawn if isinstance(one, Drawing))
    if request.add and points > limits.DRAWING_POINTS_IN_ALL:
        return Refusal(seats.RULE, "The map holds as much drawing as it can. Rub some out first.")
    game.marks, game.drawings = marks, [one for one in drawn if isinstance(one, Drawing)]
    return None
