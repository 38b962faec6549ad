"""A picture while it is being painted. The sun stands in the north-west in all of them."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from .colour import Colour, rgb
from .fields import Array, blur
from .pen import Pen

Pixels = NDArray[np.uint8]
SHADOW = rgb("#1c2c2a")


class Canvas:
    """Premultiplied colour and alpha, sampled `fine` times a pixel. The origin is at the centre."""

    def __init__(self, width: int, height: int, fine: int = 1) -> None:
        self.fine = fine
        across = (np.arange(width * fine) + 0.5) / fine - width / 2
        down = (np.arange(height * fine) + 0.5) / fine - height / 2
        self.x: Array = np.tile(across, (len(down), 1))
        self.y: Array = np.tile(down[:, None], (1, len(across)))
        self.alpha: Array = np.zeros(self.x.shape)
        self.colour: Array = np.zeros((*self.x.shape, 3))

    def wash(self, colour: Colour, cover: Array | float = 1.0) -> None:
        """Paints a colour, or a colour for each sample, over what is there."""
        amount = np.clip(cover + np.zeros_like(self.alpha), 0, 1)
        self.colour += (colour - self.colour) * amount[..., None]
        self.alpha += (1 - self.alpha) * amount

    @contextmanager
    def pen(self, opacity: Array | float = 1.0, height: float = 0, shade: float = 0.4) -> Iterator[Pen]:
        """Gives a pen whose shapes are then laid on the canvas, with a shadow if they have a `height`."""
        rows, columns = self.alpha.shape
        pen = Pen(columns // self.fine, rows // self.fine)
        yield pen
        pixels = pen.pixels(self.fine)
        alpha = pixels[..., 3] * opacity
        if height:
            cast = np.roll(alpha, (round(height * self.fine), round(height * self.fine * 0.7)), axis=(0, 1))
            self.wash(SHADOW, blur(cast, (0.7 + height / 4) * self.fine) * shade)
        self.wash(pixels[..., :3], alpha)

    def clip(self, cover: Array) -> None:
        """Keeps only this share of the paint at each sample."""
        self.colour *= cover[..., None]
        self.alpha *= cover

    def share(self, weight: Array) -> None:
        """Thins the paint so that overlapping tiles whose weights sum to 1 add up to one coat."""
        thinned = 1 - (1 - np.minimum(self.alpha, 0.9999)) ** weight
        self.clip(thinned / np.maximum(self.alpha, 1e-9))

    def pixels(self) -> Pixels:
        """Each sample as RGBA with straight alpha."""
        colour = self.colour / np.maximum(self.alpha, 1e-9)[..., None]
        return np.asarray((np.dstack([colour, self.alpha]) * 255).round().clip(0, 255), dtype=np.uint8)
