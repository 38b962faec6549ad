"""Moves the texts of pins to the side of their place where they hide least."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import pygame

from game.geometry.plane import Point
from game.render.label_space import square
from game.render.tags import tag_rect
from game.render.token_layer import shown_radius
from game.view.camera import Camera
from game.view.overlay import Item, Nameplates, Tag, Token

_TOKEN_ROOM = 1.3
"""In radii: how far a token's pointer and health stand out."""
_MOST = 100
"""Placing more texts than this in each frame would slow panning, so they all keep their own places."""


def with_tags_placed(
    items: Sequence[Item], tokens: Sequence[Token], camera: Camera, scale: float
) -> Sequence[Item]:
    """The items, with each tag that gives way moved clear of the tokens and the other low tags.

    The places do not depend on what is in sight, so they hold still while the map pans.
    """
    low = [item for item in items if isinstance(item, Tag) and item.low]
    if not 0 < sum(tag.gives_way for tag in low) <= _MOST:
        return items
    taken = [tag_rect(tag, camera, scale) for tag in low if not tag.gives_way]
    taken += [
        square(camera.to_screen(token.at), _TOKEN_ROOM * shown_radius(token, camera.zoom, scale))
        for token in tokens
        if not token.ghost
    ]
    # A pin that is drawn twice, as under the eraser, has one place.
    offsets: dict[tuple[Point, str], Point] = {}
    for tag in low:
        if tag.gives_way and (tag.at, tag.text) not in offsets:
            places = dict(_places(tag, camera, scale))
            best = offsets[tag.at, tag.text] = min(places, key=lambda it: _hidden_area(places[it], taken))
            taken.append(places[best])

    def moved(tag: Tag) -> Tag:
        return replace(tag, offset=offsets.get((tag.at, tag.text), tag.offset)) if tag.gives_way else tag

    def placed(item: Item) -> Item:
        if isinstance(item, Nameplates):
            return replace(item, tags=tuple(map(moved, item.tags)))
        return moved(item) if isinstance(item, Tag) else item

    return list(map(placed, items))


def _places(tag: Tag, camera: Camera, scale: float) -> Iterator[tuple[Point, pygame.Rect]]:
    """Offsets to try, with where each puts the tag: its own, then below, to the right and to the left."""
    centred, away = tag_rect(replace(tag, offset=(0, 0)), camera, scale), math.hypot(*tag.offset)
    aside = away + (centred.width - centred.height) / 2 / scale
    for x, y in (tag.offset, (0, away), (aside, 0), (-aside, 0)):
        yield (x, y), centred.move(round(x * scale), round(y * scale))


def _hidden_area(rect: pygame.Rect, taken: Sequence[pygame.Rect]) -> int:
    return sum(math.prod(rect.clip(taken[index]).size) for index in rect.collidelistall(taken))
