"""Moves, rotates and stretches a surface: pixel for pixel as Tiled does, or smoothly."""

import math
from typing import NamedTuple

import numpy as np
import pygame
from PIL import Image

from game.content.tiled.affine import Affine
from game.render.map.pixels import blank, channels, packed, painted_part, surface_of

_EDGE = 1e-5
"""A pixel's middle that falls just on an edge goes with what lies before it, so halves round up."""


class Sprite(NamedTuple):
    """A surface and the position of its top left corner."""

    surface: pygame.Surface
    x: int
    y: int

    def trimmed(self) -> "Sprite":
        """The sprite without its empty border, which would only take time to blend."""
        kept = painted_part(self.surface)
        if kept.size == self.surface.size:
            return self
        return Sprite(self.surface.subsurface(kept), self.x + kept.x, self.y + kept.y)


def nearest(source: pygame.Surface, placed: Affine, within: pygame.Rect | None = None) -> Sprite:
    """Transforms by nearest neighbour: each pixel takes the source's pixel under its centre."""
    if _only_moved(placed):
        return Sprite(source, math.floor(placed.dx + 0.5), math.floor(placed.dy + 0.5))
    area = _covered(source, placed, within)
    if not area:
        return Sprite(blank((0, 0)), 0, 0)
    back = placed.inverse()
    xs = np.arange(area.left, area.right)[None, :] + 0.5
    ys = np.arange(area.top, area.bottom)[:, None] + 0.5
    inside, indices = np.ones((1, 1), bool), []
    for (across, down, shift), length in zip((back[:3], back[3:]), source.size, strict=True):
        spots = (across * xs if across else 0) + (down * ys if down else 0) + shift
        nudge = (across + down) * _EDGE
        inside = inside & (spots >= nudge) & (spots < length + nudge)
        # Tiled steps along a row in 65536ths, cut short, so going backwards it lags behind a tie.
        lagging = across < 0 and round(across * 65536, 6) % 1
        indices.append(np.asarray(spots + (_EDGE if lagging else -_EDGE)).clip(0, length - 1).astype(np.intp))
    return Sprite(surface_of(packed(source)[indices[1], indices[0]] * inside), *area.topleft)


def blended(source: pygame.Surface, placed: Affine, within: pygame.Rect) -> Sprite:
    """Transforms smoothly and exactly, but slowly. It is meant for the visible part of a large image."""
    area = _covered(source, placed, within)
    if not area or _only_moved(placed):
        return nearest(source, placed, within)
    # Pillow leaves the four channels of CMYK alone, where it would premultiply those of RGBA again.
    image = Image.frombuffer("CMYK", source.size, source.get_buffer(), "raw", "CMYK", source.get_pitch(), 1)
    back = placed.moved(-area.left, -area.top).inverse()
    image = image.transform(area.size, Image.Transform.AFFINE, back, Image.Resampling.BILINEAR)
    return Sprite(pygame.image.frombytes(image.tobytes(), area.size, "BGRA"), *area.topleft)


def smooth(source: pygame.Surface, placed: Affine, halved_later: bool = False) -> Sprite:
    """Transforms smoothly and quickly, to the nearest pixel. It cannot shear."""
    across = math.hypot(placed.xx, placed.yx)
    if _only_moved(placed) or not placed.determinant:
        return nearest(source, placed)
    down, angle = placed.determinant / across, math.degrees(math.atan2(placed.yx, placed.xx))
    box = placed.box(*source.size)
    if down < 0:
        source = pygame.transform.flip(source, False, True)
    if angle % 90 == 0:
        # Rounding each edge by itself leaves no gap between neighbours.
        left, top, right, bottom = (math.floor(edge + 0.5) for edge in box)
        upright = pygame.transform.rotate(source, -angle) if angle else source
        return Sprite(_resized(upright, right - left, bottom - top), left, top)
    sized = _resized(source, round(source.width * across), round(source.height * abs(down)))
    kept = painted_part(sized)
    framed = blank((kept.width + 4, kept.height + 4))  # So that its edges are smoothed too.
    framed.blit(sized, (2, 2), kept, pygame.BLEND_RGBA_MAX)
    shift = kept.x + (kept.width - sized.width) / 2, kept.y + (kept.height - sized.height) / 2
    x, y = Affine().rotated(angle).moved(*box.centre).apply(shift)
    turned = (
        pygame.transform.rotate(framed, -angle)
        if halved_later
        else pygame.transform.rotozoom(framed, -angle, 1)
    )
    return Sprite(turned, round(x - turned.width / 2), round(y - turned.height / 2))


def draft(source: pygame.Surface, placed: Affine) -> Sprite:
    """Transforms fastest, with ragged edges. It is meant for placeholders."""
    across = math.hypot(placed.xx, placed.yx)
    down = placed.determinant / across if across else 0
    sized = _resized(source, round(source.width * across), round(source.height * abs(down)))
    flipped = pygame.transform.flip(sized, False, True) if down < 0 else sized
    turned = pygame.transform.rotate(flipped, -math.degrees(math.atan2(placed.yx, placed.xx)))
    x, y = placed.apply((source.width / 2, source.height / 2))
    return Sprite(turned, round(x - turned.width / 2), round(y - turned.height / 2))


def softened(surface: pygame.Surface, step: int) -> pygame.Surface:
    """The surface with its colours averaged over `step` pixels, and its alpha left sharp.

    Taking every `step`th pixel of that gives small tiles that neither sparkle nor show seams: where two
    tiles meet, a pixel is wholly one's or the other's, as it is at full size.
    """
    small = _resized(surface, math.ceil(surface.width / step), math.ceil(surface.height / step))
    means = channels(packed(small)).astype(np.float32)
    means *= 255 / np.maximum(means[..., 3:], 1)
    means[..., 3] = 255
    colours = pygame.transform.scale(surface_of(means.clip(0, 255).astype(np.uint8)), surface.size)
    channels(packed(colours))[..., 3] = channels(packed(surface))[..., 3]
    return colours.premul_alpha()


def _resized(source: pygame.Surface, width: int, height: int) -> pygame.Surface:
    size = max(width, 1), max(height, 1)
    while source.width > 16 * size[0] or source.height > 16 * size[1]:
        # In one go, `smoothscale` would lose most of the colour to rounding.
        source = pygame.transform.smoothscale(
            source, (max(source.width // 8, size[0]), max(source.height // 8, size[1]))
        )
    return source if source.size == size else pygame.transform.smoothscale(source, size)


def _only_moved(placed: Affine) -> bool:
    return (placed.xx, placed.xy, placed.yx, placed.yy) == (1, 0, 0, 1)


def _covered(source: pygame.Surface, placed: Affine, within: pygame.Rect | None) -> pygame.Rect | None:
    left, top, right, bottom = placed.box(*source.size)
    if within:
        left, top = max(left, within.left), max(top, within.top)
        right, bottom = min(right, within.right), min(bottom, within.bottom)
    if left >= right or top >= bottom or abs(placed.determinant) < 1e-12:
        return None
    left, top = math.floor(left), math.floor(top)
    return pygame.Rect(left, top, math.ceil(right) - left, math.ceil(bottom) - top)
