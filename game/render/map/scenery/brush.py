"""Paints coats and stands props on one chunk."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist

import numpy as np
import pygame
from numpy.typing import NDArray

from game.geometry.plane import Point
from game.geometry.raster import Numbers
from game.render.map import warp
from game.render.map.cache import Cache
from game.render.map.pixels import OVER, channels
from game.render.map.scenery import library
from game.render.map.scenery.coats import Coat, Stop
from game.render.map.scenery.lattice import Field, Lattice, Mask

_FULL = 170
"""The entry of a coat's table for a field of 1. Roughness may raise the field by half."""


@dataclass(frozen=True)
class Prop:
    """A picture from the library, with its centre at one of the map's pixels."""

    family: str
    variant: int
    """Any number: it counts round the family."""
    at: Point
    degrees: float = 0
    stretch: Point = (1, 1)
    layer: int = 0
    """Props of a higher layer are drawn later."""


class Brush:
    """Coats are blitted with straight alpha, which is right because the ground under them is opaque."""

    def __init__(self, surface: pygame.Surface, lattice: Lattice, sprites: Cache[warp.Sprite]) -> None:
        self.surface, self.lattice, self._sprites = surface, lattice, sprites
        self._shrink = lattice.scale / lattice.window.step
        """The chunk's pixels to one of the art's."""
        self._gains: dict[float, Field] = {}
        self._noise: Field | None = None

    def fill(self, texture: str) -> None:
        whole = self.surface.get_rect()
        self._blit(self._texture(texture, whole) | np.uint32(0xFF000000), whole)

    def paint(
        self, coats: Sequence[Coat], mask: Mask | Field, within: Mask | None = None, degrees: float = 0
    ) -> None:
        """Paints a mask, with any textures rotated. Where `within` ends, the paint runs on with no edge."""
        if not mask.any():
            return
        if within is not None and within.all():
            within = None
        fields: dict[tuple[float, Point], tuple[Field, pygame.Rect] | None] = {}
        for coat in coats:
            if (key := (coat.blur, coat.shift)) not in fields:
                fields[key] = self.lattice.enlarged(self.blurred(mask, coat.blur, within, coat.shift))
            if enlarged := fields[key]:
                self._lay(coat, *enlarged, degrees)

    def blurred(self, mask: Mask | Field, blur: float, within: Mask | None, shift: Point = (0, 0)) -> Field:
        """The share of each sample's surroundings that the mask covers, of those that are `within`."""
        field = self.lattice.blurred(mask, blur, shift)
        if within is None:
            return field
        field /= np.maximum(self.lattice.blurred(within, blur, shift), 1e-5)
        return field

    def paint_field(self, coats: Sequence[Coat], field: Field, fading: Field | None = None) -> None:
        """Paints a mask that has been blurred already. Where `fading` is 1, the paint does not show."""
        if enlarged := self.lattice.enlarged(field):
            for coat in coats:
                self._lay(coat, *enlarged, 0, fading)

    def glaze(self, field: Field, colours: Numbers, middle: int, roughness: float) -> None:
        """Lays the colour `colours[middle + field]` on each pixel. The middle one must be clear."""
        if enlarged := self.lattice.enlarged(field):
            values, area = enlarged
            values += self._roughness()[_slices(area)] * roughness + (middle + 0.5)
            self._blit(colours.take(values.astype(np.intp), mode="clip"), area)

    def stand(self, props: Iterable[Prop]) -> None:
        """Draws props by layer, and in each from the top of the map down."""
        left, top, _, step = self.lattice.window
        blits = []
        for prop in sorted(props, key=lambda prop: (prop.layer, prop.at[1], prop.at[0])):
            sprite = self.sprite(prop.family, prop.variant, prop.degrees, prop.stretch)
            x, y = math.floor(prop.at[0] / step + 0.5), math.floor(prop.at[1] / step + 0.5)
            blits.append((sprite.surface, (x - left + sprite.x, y - top + sprite.y)))
        self.surface.fblits(blits, OVER)

    def stand_many(
        self,
        sprites: Sequence[warp.Sprite],
        which: NDArray[np.intp],
        xs: NDArray[np.float64],
        ys: NDArray[np.float64],
    ) -> None:
        """Draws `sprites[which[n]]` at each of the map's pixels `(xs[n], ys[n])`, in order."""
        left, top, _, step = self.lattice.window
        surfaces, *shifts = zip(*sprites, strict=True)
        columns, rows = (
            (np.floor(pixels / step + 0.5).astype(np.intp) - start + np.array(shift)[which]).tolist()
            for pixels, start, shift in zip((xs, ys), (left, top), shifts, strict=True)
        )
        spots = zip(columns, rows, strict=True)
        self.surface.fblits(zip(map(surfaces.__getitem__, which.tolist()), spots, strict=True), OVER)

    def sprite(self, family: str, variant: int, degrees: float = 0, stretch: Point = (1, 1)) -> warp.Sprite:
        """A prop as this chunk shows it."""
        across, down = round(stretch[0], 2) * self._shrink, round(stretch[1], 2) * self._shrink
        key = family, variant % library.variant_count(family), round(degrees), across, down
        if (sprite := self._sprites.get(key)) is None:
            sprite = library.prop_sprite(*key)
            self._sprites.put(key, sprite, sprite.surface)
        return sprite

    def _lay(
        self, coat: Coat, field: Field, area: pygame.Rect, degrees: float, fading: Field | None = None
    ) -> None:
        if coat.roughness not in self._gains:
            self._gains[coat.roughness] = (self._roughness() * coat.roughness + 1) * _FULL
        entries = (field * self._gains[coat.roughness][_slices(area)]).astype(np.uint8)
        pixels = _coat_colours(coat, 1 / self._shrink).take(entries)
        if coat.texture:
            pixels |= self._texture(coat.texture, area, degrees)
        if fading is not None and (enlarged := self.lattice.enlarged(fading)):
            kept = np.ones(self.surface.size[::-1], np.float32)
            kept[_slices(enlarged[1])] -= enlarged[0]
            alpha = channels(pixels)[..., 3]
            alpha[...] = alpha * kept[_slices(area)].clip(0, 1)
        self._blit(pixels, area)

    def _blit(self, pixels: Numbers, area: pygame.Rect) -> None:
        self.surface.blit(pygame.image.frombuffer(pixels.data, area.size, "BGRA"), area)

    def _roughness(self) -> Field:
        """Noise from -1 to 1 at each of the chunk's pixels."""
        if self._noise is None:
            grey = self._texture("roughness", self.surface.get_rect()).astype(np.uint8)
            self._noise = grey * np.float32(2 / 255) - 1
        return self._noise

    def _texture(self, name: str, area: pygame.Rect, degrees: float = 0) -> Numbers:
        pixels, scale = library.texture(name, self._shrink)
        left, top, _, _ = self.lattice.window
        xs = (np.arange(left + area.left, left + area.right) + 0.5) * (scale / self._shrink)
        ys = (np.arange(top + area.top, top + area.bottom) + 0.5) * (scale / self._shrink)
        if not degrees:
            rows, columns = (np.floor(part).astype(np.intp) % len(pixels) for part in (ys, xs))
            return pixels.take(rows, 0).take(columns, 1)
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        along, across = xs * cos + ys[:, None] * sin, ys[:, None] * cos - xs * sin
        rows, columns = (np.floor(part).astype(np.intp) % len(pixels) for part in (across, along))
        return pixels[rows, columns]


def colour_table(stops: Sequence[Stop], places: NDArray[np.float64]) -> Numbers:
    """A packed colour for each row of `places`: the mean of the colours that the stops give its entries."""
    colours = np.array([(*bytes.fromhex(colour[1:])[::-1], 1) for _, colour, _ in stops], float)
    colours *= np.array([opacity for _, _, opacity in stops])[:, None]
    distances = [distance for distance, _, _ in stops]
    mixed = np.stack([np.interp(places, distances, channel).mean(axis=1) for channel in colours.T], axis=1)
    mixed[:, :3] /= np.maximum(mixed[:, 3:], 1e-6)
    mixed[:, 3] *= 255
    return mixed.round().astype(np.uint8).view(np.uint32).ravel()


@lru_cache(maxsize=256)
def _coat_colours(coat: Coat, pixel: float) -> Numbers:
    """The coat's colour for each value of a blurred mask, averaged over a pixel of this width."""
    distances = _deviations()[:, None] * coat.blur + np.linspace(-0.5, 0.5, 7) * pixel
    colours = colour_table(coat.stops, distances)
    colours[0] = 0
    return colours & np.uint32(0xFF000000) if coat.texture else colours


@lru_cache(maxsize=1)
def _deviations() -> NDArray[np.float64]:
    """For each entry of a coat's table, the blurs inside a straight edge at which a mask has that value."""
    return np.array([NormalDist().inv_cdf(min((entry + 0.5) / _FULL, 0.9999)) for entry in range(256)])


def _slices(area: pygame.Rect) -> tuple[slice, slice]:
    return slice(area.top, area.bottom), slice(area.left, area.right)
