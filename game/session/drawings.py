"""Coloured lines and pins on the map. They are saved with a game, and every seat sees them."""

from typing import Annotated, Literal

from pydantic import Field

from game.core import limits
from game.core.schema import Colour, Coordinates, Strict


class Drawing(Strict):
    """A ring or a pin at its first point, or an arrow or a line through all of them."""

    kind: Literal["ring", "arrow", "line", "pin"]
    points: Annotated[tuple[Coordinates, ...], Field(min_length=1, max_length=limits.DRAWING_POINTS)]
    """In the map's pixels, since a line by hand keeps to no cells."""
    colour: Colour
    text: str = Field("", max_length=limits.PIN_TEXT)
    """What a pin says."""
