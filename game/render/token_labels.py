"""Lays out and draws the health, badges and names of a frame's tokens, so that none covers another."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import pygame

from game.geometry.plane import Point, bearing, towards
from game.render.label_space import Label, LabelSpace, ShownToken, square
from game.render.nameplates import ClusterNames
from game.render.overlay_tiles import is_legible
from game.render.tags import placed_tag, put
from game.render.token_badges import annotations, compact_annotations
from game.view import palette
from game.view.camera import Camera
from game.view.overlay import Nameplates, Token
from game.view.short_names import name_forms

_MOST = 150
"""With more tokens than this in sight, names would bury the map and slow its panning, so none is drawn."""
_NEAR = 40
"""Points between two tokens' rims, within which their labels get in each other's way."""


class TokenLabels:
    """A layout is kept for as long as the same tokens are in sight at the same zoom, and its names fit."""

    def __init__(self) -> None:
        self._key: object = None
        self._badges: list[Label] = []
        self._plates: list[Label] = []
        self._offset = 0, 0
        """The camera's offset when the labels were laid out."""

    def plates(self, camera: Camera) -> list[pygame.Rect]:
        """Where the last frame's nameplates stand under a camera of the same zoom."""
        return [plate.rect.move(self._shift(camera)) for plate in self._plates]

    def _shift(self, camera: Camera) -> tuple[int, int]:
        return camera.offset[0] - self._offset[0], camera.offset[1] - self._offset[1]

    def paint(
        self,
        surface: pygame.Surface,
        camera: Camera,
        shown: Sequence[ShownToken],
        names: Nameplates | None,
        scale: float,
    ) -> None:
        view = surface.get_clip()
        if names and names.within:
            size = round(names.within.width * camera.zoom), round(names.within.height * camera.zoom)
            view = pygame.Rect(camera.to_screen(names.within[:2]), size)
        shown = [one for one in shown if view.colliderect(square(one.at, one.radius))]
        if len(shown) > _MOST:
            self._key, self._plates = None, []
            _paint_crowd(surface, shown, scale)
            return
        key = [(one.token, view.collidepoint(one.at)) for one in shown], camera.zoom, names, scale, view
        if key != self._key or not all(map(view.contains, self.plates(camera))):
            self._key, self._offset = key, camera.offset
            self._badges, self._plates = lay_out(shown, view, camera, names, scale)
        shift = self._shift(camera)
        for plate in self._plates:
            if plate.points_to:
                _paint_line(surface, plate.rect, plate.points_to, shift, scale)
        surface.fblits([(it.sprite, it.rect.move(shift).topleft) for it in (*self._plates, *self._badges)])


def lay_out(
    shown: Sequence[ShownToken], view: pygame.Rect, camera: Camera, names: Nameplates | None, scale: float
) -> tuple[list[Label], list[Label]]:
    """The tokens' health, badges and conditions; and their nameplates."""
    forms = name_forms(tuple(one.token.name for one in shown))
    shown = [replace(one, names=written) for one, written in zip(shown, forms, strict=True)]
    numbers = [it for it in names.keep_clear if is_legible(it, camera.zoom, scale)] if names else []
    tags = [placed_tag(tag, camera, scale) for tag in names.tags] if names else []
    texts = [sprite.get_rect(center=centre) for sprite, centre in tags if view.collidepoint(centre)]
    space, clusters = LabelSpace(shown, view, camera, numbers, texts), list(_clusters(shown, scale))
    badges = [label for cluster in clusters for label in _badges(cluster, space, scale)]
    plates = []
    for cluster in clusters if names else ():
        if named := [it for it in cluster if _is_named(it.token) and view.collidepoint(it.at)]:
            plates += ClusterNames(named, space, scale).place()
    return badges, plates


def _is_named(token: Token) -> bool:
    return bool(token.name) and not token.lift and token.opacity == 1


def _clusters(shown: Sequence[ShownToken], scale: float) -> Iterator[list[ShownToken]]:
    """The sets of tokens that are linked by standing near each other, each in the tokens' own order."""
    reaches = [square(one.at, one.radius + _NEAR * scale / 2) for one in shown]
    left = set(range(len(shown)))
    while left:
        found = [min(left)]
        left.remove(found[0])
        for index in found:
            near = left.intersection(reaches[index].collidelistall(reaches))
            found += near
            left -= near
        yield [shown[index] for index in sorted(found)]


def _badges(cluster: Sequence[ShownToken], space: LabelSpace, scale: float) -> Iterator[Label]:
    """The usual badges, unless any would lie on a neighbour; then the whole cluster's are compact."""
    labels = {one: _labels(annotations(one.token, one.at, one.radius, scale)) for one in cluster}
    if len(cluster) > 1 and _collide(labels, space):
        for one in cluster:
            room = min(math.dist(one.at, other.at) for other in cluster if other is not one) - 1
            labels[one] = _labels(compact_annotations(one.token, one.at, one.radius, room, scale))
    for one, own in labels.items():
        space.attach(one, (label.rect for label in own))
        yield from own


def _labels(sprites: Iterable[tuple[pygame.Surface, Point]]) -> list[Label]:
    return [Label(sprite, sprite.get_rect(center=(round(x), round(y)))) for sprite, (x, y) in sprites]


def _collide(labels: dict[ShownToken, list[Label]], space: LabelSpace) -> bool:
    earlier: list[pygame.Rect] = []
    for one, own in labels.items():
        if any(it.rect.collidelist(earlier) >= 0 or space.hides_a_token(it.rect, one) for it in own):
            return True
        earlier += [label.rect for label in own]
    return False


def _paint_crowd(surface: pygame.Surface, shown: Sequence[ShownToken], scale: float) -> None:
    """Draws a compact row within each token's own width, which needs no layout."""
    for one in shown:
        for sprite, centre in compact_annotations(one.token, one.at, one.radius, 2 * one.radius, scale):
            put(surface, sprite, centre)


def _paint_line(
    surface: pygame.Surface, plate: pygame.Rect, token: ShownToken, shift: tuple[int, int], scale: float
) -> None:
    """Draws the line from a plate to its token's rim."""
    centre, plate = (token.at[0] + shift[0], token.at[1] + shift[1]), plate.move(shift)
    start = plate.midleft if plate.left > centre[0] else plate.midright
    end = towards(centre, bearing(centre, start), 0.6 * token.radius)
    pygame.draw.line(surface, palette.INK, start, end, max(round(3 * scale), 3))
    pygame.draw.aaline(surface, palette.WHITE, start, end)
