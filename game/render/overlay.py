"""Draws overlay items over a map, for the window and for exports alike."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from operator import attrgetter

import pygame

from game.geometry.plane import towards
from game.render import overlay_tiles, tags
from game.render.burrows import paint_burrow
from game.render.flat_layer import FlatLayer
from game.render.range_labels import paint_labels
from game.render.svg_shapes import SvgShapes, polygon
from game.render.tag_places import with_tags_placed
from game.render.token_layer import TokenLayer
from game.render.tokens import LARGEST, TokenPainter
from game.view import palette
from game.view.camera import Camera
from game.view.overlay import Burrow, Item, Nameplates, RangeLabel, Ring, Tag, Ticks, Token


class OverlayPainter:
    """Draws overlay items. Flat ones lie on the map, and the rest stand over it."""

    def __init__(self, token_art: Mapping[str, bytes]) -> None:
        self.tokens = TokenPainter(token_art)
        self._token_layer = TokenLayer(self.tokens)
        self.flat = FlatLayer()

    def paint(self, surface: pygame.Surface, camera: Camera, items: Iterable[Item], scale: float = 1) -> None:
        """Draws the items. `scale` is pixels per point, for all that has a fixed size on screen."""
        flat, rest = split_items(items, camera.zoom, scale)
        self.flat.paint(surface, camera, flat, scale, [surface.get_clip()])
        self.paint_upright(surface, camera, rest, scale)

    def paint_upright(
        self, surface: pygame.Surface, camera: Camera, items: Sequence[Item], scale: float
    ) -> None:
        """Draws the tokens, with the labels under and over them."""
        tokens = [item for item in items if isinstance(item, Token)]
        items = with_tags_placed([it for it in items if not isinstance(it, Token)], tokens, camera, scale)
        for item in items:
            if isinstance(item, Burrow):
                paint_burrow(surface, camera, item, scale)
            elif isinstance(item, Tag) and item.low:
                _paint_fixed_size(surface, camera, item, scale)
        names = next((item for item in items if isinstance(item, Nameplates)), None)
        self._token_layer.paint(surface, camera, tokens, scale, names)
        if labels := [item for item in items if isinstance(item, RangeLabel)]:
            signs = [tags.tag_rect(it, camera, scale) for it in items if isinstance(it, Tag) and it.low]
            plates = self._token_layer.labels.plates(camera)
            paint_labels(surface, camera, labels, tokens, scale, [*plates, *signs])
        for item in items:
            if not (isinstance(item, Tag) and item.low):
                _paint_fixed_size(surface, camera, item, scale)


def split_items(
    items: Iterable[Item], zoom: float, scale: float
) -> tuple[list[overlay_tiles.FlatItem], list[Item]]:
    """The items for `flat` and those for `paint_upright`, each in drawing order."""
    flat: list[overlay_tiles.FlatItem] = []
    rest: list[Item] = []
    for item in sorted(items, key=attrgetter("layer")):
        if isinstance(item, Token) or not isinstance(item, overlay_tiles.FlatItem):
            rest.append(item)
        elif overlay_tiles.is_legible(item, zoom, scale):
            flat.append(item)
    return flat, rest


def _paint_fixed_size(surface: pygame.Surface, camera: Camera, item: Item, scale: float) -> None:
    match item:
        case Tag():
            sprite, centre = tags.placed_tag(item, camera, scale)
            if item.opacity < 1:
                sprite = sprite.copy()
                sprite.set_alpha(round(255 * item.opacity))
            tags.put(surface, sprite, centre)
        case Ticks():
            radius = min(round(item.radius * camera.zoom), LARGEST)
            tags.put(surface, _ticks(radius, item.headings, scale), camera.to_screen(item.at))
        case Ring():
            tags.put(surface, tags.ring(item.facings, item.wedges, scale), camera.to_screen(item.at))


@lru_cache(maxsize=32)
def _ticks(radius: int, headings: tuple[float, ...], scale: float) -> pygame.Surface:
    size = min(max(radius * 0.22, 3 * scale), 9 * scale)
    svg = SvgShapes.centred(radius + size + 2 * scale)
    for heading in headings:
        foot = towards((0, 0), heading, radius)
        path = polygon(towards(foot, heading + angle, size) for angle in (-math.pi / 2, 0, math.pi / 2))
        svg.stroke(path, palette.INK, 2.5 * scale, 0.8).fill(path, palette.WHITE)
    return svg.surface()
