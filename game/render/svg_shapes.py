"""Antialiased shapes. pygame cannot fill or dash smoothly, but its SVG loader can, so we write SVG."""

import io
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

import pygame

from game.geometry.plane import Point, towards


class SvgShapes:
    """Shapes on a transparent surface, with `origin` (in its pixels) as their zero."""

    def __init__(self, size: tuple[float, float], origin: Point = (0, 0)) -> None:
        self.size = max(math.ceil(size[0]), 1), max(math.ceil(size[1]), 1)
        self.origin = origin
        self._parts: list[str] = []

    @classmethod
    def centred(cls, radius: float) -> "SvgShapes":
        half = math.ceil(radius)
        return cls((2 * half, 2 * half), (half, half))

    def fill(self, path: str, colour: str, opacity: float = 1) -> "SvgShapes":
        if opacity > 0:
            self._parts.append(
                f'<path d="{path}" fill="{colour}" fill-opacity="{opacity:.3f}" fill-rule="evenodd"/>'
            )
        return self

    def stroke(
        self, path: str, colour: str, width: float, opacity: float = 1, dash: Sequence[float] = ()
    ) -> "SvgShapes":
        dashes = f' stroke-dasharray="{" ".join(f"{part:.2f}" for part in dash)}"' if dash else ""
        if width > 0:
            self._parts.append(
                f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.2f}" '
                f'stroke-opacity="{opacity:.3f}" stroke-linejoin="round" stroke-linecap="round"{dashes}/>'
            )
        return self

    def surface(self, scale: float = 1) -> pygame.Surface:
        """Draws the shapes on a new surface. `scale` enlarges the shapes, not the surface."""
        (width, height), (x, y) = self.size, self.origin
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
            f'<g transform="translate({x:.2f} {y:.2f}) scale({scale:.5f})">{"".join(self._parts)}</g></svg>'
        )
        return blit_order(pygame.image.load(io.BytesIO(svg.encode()), "shapes.svg"))


def blit_order(surface: pygame.Surface) -> pygame.Surface:
    """A copy with its channels in the order that blits fastest. `convert_alpha` would need a window."""
    return surface.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def circle(centre: Point, radius: float) -> str:
    arc = f"a{radius:.2f} {radius:.2f} 0 1 0"
    return f"M{centre[0] - radius:.2f} {centre[1]:.2f}{arc} {2 * radius:.2f} 0{arc} {-2 * radius:.2f} 0Z"


def arc(radius: float, start: float, end: float) -> list[Point]:
    """Points round the origin, between two angles."""
    count = max(2, math.ceil(abs(end - start) * 12))
    return [towards((0, 0), start + (end - start) * n / count, radius) for n in range(count + 1)]


def rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    r = min(radius, width / 2, height / 2)
    bend, across, down = f"a{r:.2f} {r:.2f} 0 0 1", width - 2 * r, height - 2 * r
    return (
        f"M{x + r:.2f} {y:.2f}h{across:.2f}{bend} {r:.2f} {r:.2f}v{down:.2f}{bend} {-r:.2f} {r:.2f}"
        f"h{-across:.2f}{bend} {-r:.2f} {-r:.2f}v{-down:.2f}{bend} {r:.2f} {-r:.2f}Z"
    )


@lru_cache(maxsize=256)
def plate(
    size: tuple[int, int],
    radius: float,
    colour: str,
    opacity: float = 1,
    edge: str | None = None,
    width: float = 1,
) -> pygame.Surface:
    """A rounded rectangle, the body of every panel, button and tag."""
    svg = SvgShapes(size).fill(rounded(0, 0, *size, radius), colour, opacity)
    if edge:
        svg.stroke(rounded(width / 2, width / 2, size[0] - width, size[1] - width, radius), edge, width)
    return svg.surface()


def hatch(surface: pygame.Surface, gap: int, corner: tuple[int, int] = (0, 0)) -> pygame.Surface:
    """Keep only diagonal stripes of the surface. `corner` lines them up across neighbouring surfaces."""
    stripes = _stripes(gap)
    size = stripes.width
    for x in range(-(corner[0] % gap), surface.width, size):
        for y in range(-(corner[1] % gap), surface.height, size):
            surface.blit(stripes, (x, y), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@lru_cache(maxsize=8)
def _stripes(gap: int) -> pygame.Surface:
    size = gap * 16
    lines = "".join(
        polyline([(x + gap, -gap), (x - size - gap, size + gap)]) for x in range(0, 2 * size + gap, gap)
    )
    return SvgShapes((size, size)).stroke(lines, "#ffffff", gap / 5).surface()
