"""Layer blend modes, by the formulas of the W3C's Compositing and Blending, which Tiled's follow."""

from collections.abc import Callable

import numpy as np
import pygame
from numpy.typing import NDArray

from game.render.map.pixels import channels, packed

Levels = NDArray[np.float32]
_TINY = 1e-6


def _hard_light(below: Levels, above: Levels) -> Levels:
    return np.where(above <= 0.5, 2 * below * above, 1 - 2 * (1 - below) * (1 - above))


def _soft_light(below: Levels, above: Levels) -> Levels:
    lifted = np.where(below <= 0.25, ((16 * below - 12) * below + 4) * below, np.sqrt(below))
    return below + (2 * above - 1) * np.where(above <= 0.5, below * (1 - below), lifted - below)


_MIXES: dict[str, Callable[[Levels, Levels], Levels]] = {
    "multiply": lambda below, above: below * above,
    "screen": lambda below, above: below + above - below * above,
    "overlay": lambda below, above: _hard_light(above, below),
    "darken": np.minimum,
    "lighten": np.maximum,
    "color-dodge": lambda below, above: np.minimum(below / np.maximum(1 - above, _TINY), 1),
    "color-burn": lambda below, above: 1 - np.minimum((1 - below) / np.maximum(above, _TINY), 1),
    "hard-light": _hard_light,
    "soft-light": _soft_light,
    "difference": lambda below, above: np.abs(below - above),
    "exclusion": lambda below, above: below + above - 2 * below * above,
}


def blend(target: pygame.Surface, layer: pygame.Surface, mode: str) -> None:
    """Blends `layer` into `target` by the named mode. Both have premultiplied alpha."""
    if mode == "add":
        target.blit(layer, special_flags=pygame.BLEND_RGBA_ADD)
        return
    below, above = (channels(packed(surface)).astype(np.float32) / 255 for surface in (target, layer))
    below_alpha, above_alpha = below[..., 3:], above[..., 3:]
    plain_below = np.minimum(below / np.maximum(below_alpha, _TINY), 1)
    mixed = _MIXES[mode](plain_below, np.minimum(above / np.maximum(above_alpha, _TINY), 1))
    mixed[..., 3] = 1
    result = above * (1 - below_alpha) + below * (1 - above_alpha) + mixed * below_alpha * above_alpha
    channels(packed(target))[...] = (result * 255 + 0.5).clip(0, 255)
