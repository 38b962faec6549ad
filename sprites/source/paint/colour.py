"""Colours, as arrays of red, green and blue from 0 to 1."""

from collections.abc import Sequence

import numpy as np

from .fields import Array

Colour = Array


def rgb(code: str) -> Colour:
    """The colour `#rrggbb`."""
    return np.array([byte / 255 for byte in bytes.fromhex(code.removeprefix("#"))])


def palette(codes: str) -> list[Colour]:
    """The tones of one material, from shadow to light, from their codes with spaces between."""
    return [rgb(code) for code in codes.split()]


def tone(tones: Sequence[Colour], light: float) -> Colour:
    """The tone for a light level of 0 to 1. Whole steps read as brush marks, and compress well."""
    return tones[max(0, min(len(tones) - 1, int(light * len(tones))))]


def ramp(amount: Array | float, *codes: str) -> Array:
    """The colours that lie `amount` (0 to 1) of the way along evenly spaced stops."""
    stops = np.array([rgb(code) for code in codes])
    places = np.linspace(0, 1, len(codes))
    return np.stack([np.interp(amount, places, stops[:, channel]) for channel in range(3)], axis=-1)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The colour `share` of the way from the first to the second."""
    return first + (second - first) * share
