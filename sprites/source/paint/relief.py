"""A piece of scenery as a painted relief, lit from the north-west like everything else on the table."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image

from .canvas import Canvas
from .colour import rgb
from .fields import Array, Point, Rng, blur, depth_inside, distance_to_path, fade, noise
from .sheet import to_image

SHADOW = rgb("#121c18")
SHADOW_REACH = 0.55  # pixels east, and as many south, for each pixel of height
Window = tuple[slice, slice]


class Relief(Canvas):
    """A canvas that also has a height at each sample, from which it is lit."""

    def __init__(self, rng: Rng, width: int, height: int, fine: int = 3) -> None:
        super().__init__(width, height, fine)
        self.rng = rng
        self.z: Array = np.zeros(self.x.shape)

    def noise(self, down: float, across: float | None = None) -> Array:
        """Noise over the whole piece, with features of about the given size in pixels."""
        return noise(self.rng, self.x.shape, down * self.fine, (across or down) * self.fine)

    def solid(self, inside: Array, z: Array | float, colour: Array, window: Window | None = None) -> None:
        """Add a surface wherever `inside` is positive and nothing stands higher."""
        window = window or (slice(None), slice(None))
        shown = (inside > 0) & (z >= self.z[window])
        np.copyto(self.z[window], z, where=shown)
        np.copyto(self.colour[window], colour, where=shown[..., None])
        self.alpha[window][shown] = 1

    def ball(self, at: Point, radius: float, z: float, colour: Array, plump: float = 1) -> None:
        """A dome whose rim is at height `z`."""
        window = self._window([at], radius)
        inside = radius**2 - (self.x[window] - at[0]) ** 2 - (self.y[window] - at[1]) ** 2
        self.solid(inside, z + plump * np.sqrt(np.maximum(inside, 0)), colour, window)

    def rod(self, path: Sequence[Point], radius: float, z: float, colour: Array) -> None:
        """A round bar that follows a path."""
        window = self._window(path, radius)
        inside = radius**2 - distance_to_path(self.x[window], self.y[window], path) ** 2
        self.solid(inside, z + np.sqrt(np.maximum(inside, 0)), colour, window)

    def block(self, outline: Sequence[Point], z: float, colour: Array, bevel: float = 1) -> None:
        """A flat-topped prism with worn edges."""
        window = self._window(outline, 1)
        inside = depth_inside(self.x[window], self.y[window], outline)
        self.solid(inside, z - bevel * (1 - np.clip(inside / bevel, 0, 1)) ** 2, colour, window)

    def height_at(self, at: Point) -> float:
        """The height of the surface at a point, or 0 off the piece."""
        heights = self.z[self._window([at], 0)]
        return float(heights.max()) if heights.size else 0.0

    def turn(self) -> None:
        """Swap the axes before lighting, so that a north-south piece gets the right shadow."""
        self.x, self.y, self.z, self.alpha = self.y.T, self.x.T, self.z.T, self.alpha.T
        self.colour = self.colour.transpose(1, 0, 2)

    def render(self, shadow: float = 0.5, hollows: float = 0.05) -> Image.Image:
        """Light the relief, darken its hollows, cast its shadow and shrink it to its final size."""
        south, east = np.gradient(blur(self.z, 0.3 * self.fine, wrap=True), 1 / self.fine)
        south, east = np.clip(south, -1.6, 1.6), np.clip(east, -1.6, 1.6)
        facing = (0.45 * east + 0.5 * south + 0.74) / np.sqrt(east**2 + south**2 + 1) / 0.74
        light = 0.42 + 0.58 * np.clip(facing, 0, None)
        light *= 1 - np.clip((blur(self.z, 2.5 * self.fine, wrap=True) - self.z) * hollows, -0.06, 0.35)
        shade = self._shade() * shadow
        contact = np.clip(blur(fade(self.z, 2, 8), 2.5 * self.fine, wrap=True), 0, 1) * shadow * 0.7
        below = np.maximum(blur(shade, 1.6 * self.fine, wrap=True), contact) * (1 - self.alpha)
        # A long shadow must thin out before the picture ends.
        below *= fade(self.x.max() - abs(self.x), 0, 4) * fade(self.y.max() - abs(self.y), 0, 4)
        lit = self.colour * (light * (1 - 0.72 * blur(shade, 0.9 * self.fine, wrap=True)))[..., None]
        layers = np.dstack([lit + SHADOW * below[..., None], self.alpha + below])
        rows, columns = (size // self.fine for size in self.z.shape)
        small = layers.reshape(rows, self.fine, columns, self.fine, 4).mean(axis=(1, 3))
        return to_image(small[..., :3] / np.maximum(small[..., 3:], 1e-6), small[..., 3])

    def _shade(self) -> Array:
        """1 wherever something to the north-west hides the sun."""
        horizon = self.z.copy()
        drop = 1 / (SHADOW_REACH * self.fine)
        for row in range(1, len(horizon)):
            horizon[row, 1:] = np.maximum(horizon[row, 1:], horizon[row - 1, :-1] - drop)
        return fade(horizon - self.z, 0, 2)

    def _window(self, points: Sequence[Point], margin: float) -> Window:
        def span(values: list[float], first: float) -> slice:
            low = math.floor((min(values) - margin - first) * self.fine)
            high = math.ceil((max(values) + margin - first) * self.fine) + 1
            return slice(max(low, 0), max(high, 0))

        return span([y for _, y in points], self.y[0, 0]), span([x for x, _ in points], self.x[0, 0])
