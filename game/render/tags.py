"""Small things of fixed size on screen: pills of text, dice and the facing ring."""

import math
from functools import lru_cache

import pygame

from game.core.dice import FACES
from game.geometry.plane import Point, towards
from game.render import text
from game.render.icons import icon
from game.render.svg_shapes import SvgShapes, arc, circle, hatch, plate, polygon, rounded
from game.view import palette
from game.view.camera import Camera
from game.view.overlay import Ring, Tag, Wedge

_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


def put(surface: pygame.Surface, sprite: pygame.Surface, centre: Point) -> None:
    """Blits a sprite by its centre. One that is off the surface is skipped, as pygame would overflow."""
    x, y = round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2)
    if -sprite.width < x < surface.width and -sprite.height < y < surface.height:
        surface.blit(sprite, (x, y))


@lru_cache(maxsize=512)
def pill(words: str, symbol: str, colour: str, size: int, solid: bool = False) -> pygame.Surface:
    """An icon, some words or both: in the colour on dark, or dark on the colour if solid."""
    ink, height = palette.INK if solid else colour, round(size * 1.6)
    parts = [icon(symbol, round(size * 1.1), ink, 2.7)] if symbol else []
    parts += [text.label(text.shortened(words, size, size * 30, True), size, ink, True)] if words else []
    gap = size // 4
    inner = sum(part.width for part in parts) + gap * (len(parts) - 1)
    width = max(inner + round(size * 0.9), height) if words else height
    body, edge = (colour, palette.INK) if solid else (palette.INK, None)
    surface = plate((width, height), height / 2, body, 1 if solid else 0.86, edge).copy()
    x = (width - inner) // 2
    for part in parts:
        surface.blit(part, (x, (height - part.height) // 2))
        x += part.width + gap
    return surface


def placed_tag(tag: Tag, camera: Camera, scale: float) -> tuple[pygame.Surface, Point]:
    """A tag's pill, and its centre on screen."""
    x, y = camera.to_screen(tag.at)
    sprite = pill(tag.text, tag.icon, tag.colour, round(tag.size * scale), tag.solid)
    return sprite, (x + tag.offset[0] * scale, y + tag.offset[1] * scale)


def tag_rect(tag: Tag, camera: Camera, scale: float) -> pygame.Rect:
    sprite, (x, y) = placed_tag(tag, camera, scale)
    return sprite.get_rect(center=(round(x), round(y)))


@lru_cache(maxsize=64)
def die(value: int, size: int, sides: int = FACES, colour: str = palette.CREAM) -> pygame.Surface:
    """A d6 is a square with pips, and any other die is a hexagon with a numeral."""
    svg = SvgShapes((size, size), (size / 2, size / 2))
    if sides != FACES or value not in _PIPS:
        shape = polygon(towards((0, 0), math.tau * (corner + 0.5) / 6, 20) for corner in range(6))
        surface, numeral = svg.fill(shape, colour).surface(size / 40), str(value)
        font = round(size * min(0.5, 1.2 / len(numeral)))
        put(surface, text.label(numeral, font, palette.INK, True), surface.get_rect().center)
        return surface
    svg.fill(rounded(-20, -20, 40, 40, 8), colour)
    svg.stroke(rounded(-19, -19, 38, 38, 7), "#000000", 2, 0.18)
    for x, y in _PIPS[value]:
        svg.fill(circle((x * 10, y * 10), 3.8), palette.INK)
    return svg.surface(size / 40)


@lru_cache(maxsize=16)
def ring(facings: int, wedges: tuple[Wedge, ...], scale: float) -> pygame.Surface:
    """The facing ring, with a wedge for each choice."""
    reach = (Ring.RADII[-1] + 4) * scale
    body, barred = SvgShapes.centred(reach), SvgShapes.centred(reach)
    for wedge in wedges:
        path = _sector(wedge, facings)
        lit = wedge.pointed and wedge.legal
        body.fill(
            path, palette.ACCENT if lit else palette.INK, 0.96 if lit else 0.86 if wedge.legal else 0.55
        )
        if wedge.legal:
            body.stroke(path, palette.INK if lit else palette.DANGER if wedge.risky else palette.WHITE, 1.5)
        else:
            barred.fill(path, palette.MUTED, 0.6)
            body.stroke(path, palette.MUTED, 1.5, 0.9 if wedge.pointed else 0.25)
    surface = body.surface(scale)
    surface.blit(hatch(barred.surface(scale), round(8 * scale)))
    for wedge in wedges:
        _label_wedge(surface, wedge, scale)
    return surface


def _sector(wedge: Wedge, facings: int) -> str:
    inner, outer = Ring.RADII[wedge.tier] + 1.5, Ring.RADII[wedge.tier + 1] - 1.5
    half = math.pi / facings * (0.72 if wedge.tier else 1)
    near, far = half - 1.8 / inner, half - 1.8 / outer
    return polygon(
        arc(outer, wedge.heading - far, wedge.heading + far)
        + arc(inner, wedge.heading + near, wedge.heading - near)
    )


def _label_wedge(surface: pygame.Surface, wedge: Wedge, scale: float) -> None:
    middle, (inner, outer) = surface.get_rect().center, Ring.RADII[wedge.tier : wedge.tier + 2]
    ink = palette.MUTED if not wedge.legal else palette.INK if wedge.pointed else palette.TEXT
    x, y = towards(middle, wedge.heading, (inner + outer) / 2 * scale)
    size = round((12 if wedge.tier or not wedge.legal else 17) * scale)
    parts = [icon(wedge.icon, round(14 * scale), ink, 2.8)] if wedge.icon else []
    if wedge.text:
        parts.append(
            text.label(wedge.text, size, ink, True) if wedge.legal else text.outlined(wedge.text, size, ink)
        )
    x -= sum(part.width for part in parts) / 2
    for part in parts:
        put(surface, part, (x + part.width / 2, y))
        x += part.width
    if wedge.risky:
        corner = towards(middle, wedge.heading + 0.24, (outer - 8) * scale)
        put(surface, pill("", "alert", palette.DANGER, round(10 * scale), True), corner)
