"""Light on the ground: broad drifts of sun and shade, and the slopes and contours of hills."""

import numpy as np

from game.render.map.scenery.brush import Brush, colour_table
from game.render.map.scenery.coats import Stop
from game.render.map.scenery.lattice import Field, Mask

_STEPS = 64
"""Entries of a colour table to one level of height, or to full light."""
_LOWEST, _HIGHEST = -4, 10
"""Levels beyond these are shaded, but not tinted any further."""
_CONTOUR_BLUR, _SLOPE_BLUR = 15, 20

_LIGHT_STOPS = (
    (-1, "#0c2426", 0.5),
    (-0.3, "#1c4c3c", 0.2),
    (0, "#24603f", 0),
    (0.3, "#e6e07c", 0.16),
    (1, "#fff8c8", 0.42),
)
_LIGHT = colour_table(_LIGHT_STOPS, np.linspace(-1, 1, 2 * _STEPS + 1)[:, None])


def _height_stops() -> list[Stop]:
    """Each level is a terrace of its own tint, with a contour line at its foot."""
    stops: list[Stop] = []
    for level in range(_LOWEST, _HIGHEST + 1):
        colour = (
            "#14303c"
            if level < 0
            else ("#d8d478", "#e4c878", "#e0b884", "#f0e0c8")[min(max(level - 1, 0), 3)]
        )
        opacity = min(0.22 * abs(level) ** 0.75, 0.68)
        stops += [
            (level - 0.5, "#4c4424", 0.42),
            (level - 0.44, colour, opacity),
            (level + 0.44, colour, opacity),
        ]
    return stops[1:]


_HEIGHTS = colour_table(_height_stops(), np.arange(_LOWEST * _STEPS, _HIGHEST * _STEPS + 1)[:, None] / _STEPS)


def paint_drifts(brush: Brush, strength: Field | float) -> None:
    """Varies the light over several cells at a time, which no repeating texture could."""
    lattice = brush.lattice
    x, y = ((pixels / lattice.scale).astype(np.float32) for pixels in (lattice.xs, lattice.ys[:, None]))
    drift = np.sin(x / 210 + 1.7 * np.sin(y / 260)) + np.sin(y / 170 + 1.3 * np.cos(x / 310))
    drift += 0.5 * np.sin((x + y) / 97 + 2 * np.sin(x / 131))
    brush.glaze(((drift * 0.11 + 0.06) * strength * _STEPS).astype(np.float32), _LIGHT, _STEPS, 0)


def paint_terraces(brush: Brush, elevations: Field, within: Mask | None) -> None:
    """Tints each level of height, with a contour line round it."""
    heights = brush.blurred(elevations, _CONTOUR_BLUR, within)
    brush.glaze(heights * _STEPS, _HEIGHTS, -_LOWEST * _STEPS, 0.12 * _STEPS)


def paint_slopes(brush: Brush, elevations: Field, within: Mask | None) -> None:
    """Lights the slopes between levels from the north-west."""
    lattice = brush.lattice
    heights = brush.blurred(elevations, _SLOPE_BLUR, within)
    south, east = np.gradient(heights, *(gap / lattice.scale for gap in lattice.spacing[::-1]))
    # Every slope is darkened a little, so that one that runs towards the sun shows too.
    light = 34 * east + 38 * south - 9 * np.hypot(east, south)
    brush.glaze((np.tanh(light) * _STEPS).astype(np.float32), _LIGHT, _STEPS, 0)
