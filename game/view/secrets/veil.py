"""The overlay items for fog and shroud: a colour with a soft edge, over part of the ground."""

from dataclasses import dataclass

from game.core.area import CellSet
from game.core.ground import Ground
from game.geometry.plane import Box
from game.view.overlay import Item


@dataclass(frozen=True)
class Veil(Item):
    """Covers all of the map but an area. It lies under the highlights of a move, which stay bright."""

    layer = 0
    ground: Ground
    extent: Box
    """The map's pixels."""
    area: CellSet
    colour: str
    opacity: float


@dataclass(frozen=True)
class ShroudVeil(Veil):
    """A veil that covers doors and highlights too."""

    layer = 2


@dataclass(frozen=True)
class Glow(Veil):
    """Covers only the area, and is strongest along its edge."""

    layer = 1


@dataclass(frozen=True)
class BrushGlow(Glow):
    """A glow that shows over a shroud."""

    layer = 3
