"""Finds the grid that is drawn on a picture, square to its sides.

Any such grid repeats in a rectangle: one square, or two hexes. The picture's autocorrelation suggests a few
widths and heights for that rectangle. The picture is then folded onto each, which averages the scenery away
and leaves the lines, and the result is matched against the lines of squares and of both kinds of hex.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.content.importing.picture_grid import PictureGrid
from game.core import progress
from game.core.cancellation import check_cancelled
from game.geometry.grid import Shape
from game.geometry.plane import Point

Plane = NDArray[np.float32]

_WORKING_SIDE = 2000
"""A picture is shrunk until its longer side is about this many pixels. Lengths below are in those pixels."""
_SMALLEST_PERIOD = 7.0
_FEWEST_REPEATS = 2.5
_PERIODS_TRIED = 4
_MOST_BINS = 200
_LINE_WIDTHS = 1 / 160, 1 / 60
"""The half-widths of the thin and the thick lines that are tried, as shares of a cell."""
_PROPORTIONS: dict[Shape, tuple[float, float]] = {
    "square": (1, 1.1),
    "flat": (math.sqrt(3), 1.25),
    "pointy": (1 / math.sqrt(3), 1.25),
}
"""The width of each shape's rectangle over its height, and the factor by which a picture may squash that."""
_LEAST_LIKENESS = 0.45
"""The correlation of the folded picture with the grid's lines, below which there is no grid."""
_LEAST_SIGNIFICANCE = 14
"""How far the match must stand above what noise would give, in standard deviations of independent pixels."""
_LEAST_BALANCE = 0.25
"""The faintest direction of line over the strongest. It tells a grid from floorboards."""
_FAINTEST_LINES, _FAINTEST_BORDERS = 0.12, 0.6
"""The least strength of a match, in grey levels. The blocks of a JPEG file have fainter borders."""


@dataclass(frozen=True)
class _Match:
    grid: PictureGrid
    strength: float
    """The root mean square of the matched lines. Half and double the true pitch both score less."""
    likeness: float
    balance: float


def find_grid(picture: Image.Image) -> PictureGrid | None:
    """Return the grid that is drawn on a picture, or None."""
    factor = max(round(max(picture.size) / _WORKING_SIDE), 1)
    if min(picture.size) / factor < _FEWEST_REPEATS * _SMALLEST_PERIOD + 1:
        return None
    grey = _grey(picture.reduce(factor))
    # Lines are looked for first. Failing that, the cells may differ in colour with no line between them.
    attempts = (_lines, (-1, 1), _FAINTEST_LINES), (_borders, (1,), _FAINTEST_BORDERS)
    for measure, signs, faintest in progress.counted(attempts):
        detail = measure(grey)
        best = max(_matches(detail, signs), key=lambda match: match.strength, default=None)
        if best and best.strength >= faintest and _is_convincing(best, detail):
            return best.grid.scaled((0, 0), factor, factor)
    return None


def _is_convincing(match: _Match, detail: Plane) -> bool:
    noise = float(detail.std()) / math.sqrt(detail.size)
    strong = match.strength >= _LEAST_SIGNIFICANCE * noise
    return strong and match.likeness >= _LEAST_LIKENESS and match.balance >= _LEAST_BALANCE


# What stands out in the picture


def _grey(picture: Image.Image) -> Plane:
    grey = np.asarray(picture.convert("L"), np.float32)
    if picture.mode == "RGBA":
        opacity = np.asarray(picture.getchannel("A"), np.float32) / 255
        return np.asarray(128 + (grey - 128) * opacity, np.float32)
    return grey


def _lines(grey: Plane) -> Plane:
    """Return how much each pixel differs from its surroundings, limited so that bold art counts no more."""
    detail = grey - _blurred(grey, 3)
    limit = max(3 * float(np.median(np.abs(detail[::3, ::3]))), 6)
    return np.asarray(limit * np.tanh(detail / limit), np.float32)


def _borders(grey: Plane) -> Plane:
    """Return how much steeper the picture is at each pixel than round it."""
    return _lines(np.hypot(*np.gradient(grey)))


def _blurred(values: Plane, radius: int) -> Plane:
    """Return the values after two passes of a box blur along each axis."""
    width = 2 * radius + 1
    for _ in range(4):
        sums = np.pad(values, ((0, 0), (radius + 1, radius)), "edge").cumsum(axis=1)
        values = np.ascontiguousarray((sums[:, width:] - sums[:, :-width]).T) / width
    return values


# How often it repeats


def _periods(detail: Plane) -> tuple[list[float], list[float]]:
    """Return the likeliest distances at which the picture repeats, across and down."""
    # The padding keeps the far side of the picture from wrapping round into the correlation.
    height, width = (64 * math.ceil(1.5 * side / 64) for side in detail.shape)
    power = np.abs(np.fft.rfft2(detail, (height, width))) ** 2
    # Dividing by the local level leaves the sharp peaks of what repeats, whatever the scenery's texture.
    level = _blurred(power, 10)
    peaks = np.sqrt(power / (level + 0.02 * level.mean() + 1e-6)) ** 3
    across = np.fft.irfft(peaks.sum(axis=0), width)[: detail.shape[1] // 2]
    down = np.fft.ifft(peaks.sum(axis=1)).real[: detail.shape[0] // 2]
    return _best_combs(across), _best_combs(down)


def _best_combs(correlation: NDArray[np.floating]) -> list[float]:
    """Return the periods whose multiples fall best on the peaks of an autocorrelation."""
    count = len(correlation)
    correlation[:4] = correlation[4]
    peaks = correlation - _blurred(correlation[None].astype(np.float32), 4)[0]
    # From one period to the next, the farthest multiple moves by a quarter of a pixel.
    longest = 2 * count / _FEWEST_REPEATS
    periods = np.exp(np.arange(math.log(_SMALLEST_PERIOD), math.log(longest), 0.25 / count))
    totals = np.zeros(len(periods))
    for multiple in range(1, math.ceil(count / _SMALLEST_PERIOD)):
        fitting = np.searchsorted(periods, (count - 1) / multiple)
        totals[:fitting] += np.interp(periods[:fitting] * multiple, np.arange(count), peaks)
    scores = totals / np.sqrt(np.floor((count - 1) / periods).clip(1))
    best = []
    for _ in range(_PERIODS_TRIED):
        best.append(float(periods[scores.argmax()]))
        scores[np.abs(periods / best[-1] - 1) < 0.03] = -np.inf
    # Where there are few cells, half of the true period can score more than the whole.
    return [*best, *(2 * period for period in best[:2] if 2 * period < longest)]


# What repeats


def _matches(detail: Plane, signs: tuple[int, ...]) -> Iterator[_Match]:
    """Yield the best placing of each likely grid. A sign of -1 looks for dark lines, and 1 for light ones."""
    for period in product(*_periods(detail)):
        for shape, (regular, squash) in _PROPORTIONS.items():
            if 1 / squash <= period[0] / period[1] / regular <= squash:
                check_cancelled()
                folded = _folded(detail, period)
                widths = {max(0.8, share * min(period)) for share in _LINE_WIDTHS}
                yield from (_match(sign * folded, shape, period, width) for sign in signs for width in widths)


def _folded(detail: Plane, period: Point) -> Plane:
    """Return the mean of all the rectangles of this size in the picture, less its own mean."""

    def averaging(length: int, repeat: float) -> Plane:
        bins = min(math.floor(repeat), _MOST_BINS)
        apart = ((np.arange(length) + 0.5) / repeat * bins - np.arange(bins)[:, None] + bins / 2) % bins
        weights = np.maximum(1 - np.abs(apart - bins / 2), 0)
        return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)

    folded = averaging(detail.shape[0], period[1]) @ detail @ averaging(detail.shape[1], period[0]).T
    return np.asarray(folded - folded.mean())


def _match(folded: Plane, shape: Shape, period: Point, line_width: float) -> _Match:
    """Slide the lines of a grid over a folded picture, and return where they fit best."""
    pitch = period[0] / (2 if shape == "flat" else 1), period[1] / (2 if shape == "pointy" else 1)
    grid = PictureGrid(shape, (0, 0), pitch)
    sides = _drawn_sides(grid, period, folded.shape, line_width)
    spectra = np.fft.rfft2(folded) * np.fft.rfft2(sides).conj()
    by_side = np.fft.irfft2(spectra, folded.shape) / folded.size
    fits = by_side.sum(axis=0) / sides.sum(axis=0).std()
    row, column = divmod(int(fits.argmax()), folded.shape[1])
    centre = (
        _peak(fits[row], column) / folded.shape[1] * period[0],
        _peak(fits[:, column], row) / folded.shape[0] * period[1],
    )
    strength, contrasts = float(fits[row, column]), by_side[:, row, column] / sides.var(axis=(1, 2))
    balance = float(contrasts.min() / max(contrasts.max(), 1e-9))
    return _Match(grid.moved(*centre), strength, strength / max(float(folded.std()), 1e-9), balance)


def _drawn_sides(grid: PictureGrid, period: Point, bins: tuple[int, ...], width: float) -> Plane:
    """Return a folded picture of the grid's lines for each direction that they run in, each of mean 0."""
    ys, xs = (np.arange(count) / count * length for count, length in zip(bins, period[::-1], strict=True))
    centres = [(0.0, 0.0)] if grid.shape == "square" else [(0.0, 0.0), (period[0] / 2, period[1] / 2)]
    corners = grid.outline
    sides = np.zeros((len(corners) // 2, *bins), np.float32)
    for (x, y), (index, side) in product(centres, enumerate(sides)):
        (ax, ay), (bx, by) = corners[index : index + 2]
        length, heading = math.hypot(bx - ax, by - ay), math.atan2(by - ay, bx - ax)
        dx = (xs - x - (ax + bx) / 2 + period[0] / 2) % period[0] - period[0] / 2
        dy = (ys[:, None] - y - (ay + by) / 2 + period[1] / 2) % period[1] - period[1] / 2
        along = dx * math.cos(heading) + dy * math.sin(heading)
        aside = (dy * math.cos(heading) - dx * math.sin(heading)) / width
        # A line has a halo of the other sign, as it has once the blur is taken from the picture.
        profile = np.exp(-(aside**2) / 2) - np.exp(-(aside**2) / 32) / 4
        side += profile * (np.abs(along) <= length / 2 + 1e-6)
    return np.asarray(sides - sides.mean(axis=(1, 2), keepdims=True))


def _peak(values: NDArray[np.floating], index: int) -> float:
    """Return the place of a peak between the samples, from the parabola through its three highest."""
    before, at, after = (float(values[(index + step) % len(values)]) for step in (-1, 0, 1))
    curve = before - 2 * at + after
    return index + ((before - after) / (2 * curve) if curve < 0 else 0)
