"""The room on screen that is left for the labels of tokens."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.geometry.grid import Cell
from game.geometry.plane import Point, shifted, towards
from game.view.camera import Camera
from game.view.overlay import CellNumbers, Token

_DISC = 0.92
"""The share of a token's radius that other tokens' labels keep off."""


@dataclass(frozen=True, eq=False)
class ShownToken:
    """A token, with its centre and radius on screen."""

    token: Token
    at: Point
    radius: float
    names: tuple[str, ...] = ()
    """The ways to write its name, longest first."""

    def covers(self, rect: pygame.Rect) -> bool:
        """Whether the token's disc meets a rectangle."""
        x, y = self.at
        nearest = min(max(x, rect.left), rect.right), min(max(y, rect.top), rect.bottom)
        return math.dist(nearest, self.at) < _DISC * self.radius - 1


@dataclass(frozen=True)
class Label:
    sprite: pygame.Surface
    rect: pygame.Rect
    points_to: ShownToken | None = None
    """The token that a line leads to, if the label stands away from it."""


class LabelSpace:
    def __init__(
        self,
        tokens: Sequence[ShownToken],
        view: pygame.Rect,
        camera: Camera,
        numbers: Sequence[CellNumbers],
        texts: Sequence[pygame.Rect],
    ) -> None:
        """`numbers` and `texts` are on the map, and a label covers them only if it must."""
        self._texts = texts
        self._tokens, self._view, self._camera, self._numbers = tokens, view, camera, numbers
        self._discs = [square(one.at, _DISC * one.radius) for one in tokens]
        self._parts = {one: [disc] for one, disc in zip(tokens, self._discs, strict=True)}
        self._taken: list[pygame.Rect] = []
        for one in tokens:
            if one.token.heading is not None:
                self.attach(
                    one, [square(towards(one.at, one.token.heading, 1.2 * one.radius), 0.2 * one.radius)]
                )

    def attach(self, token: ShownToken, rects: Iterable[pygame.Rect]) -> None:
        """Takes the room for some parts of a token, such as its badges."""
        for rect in rects:
            self._parts[token].append(rect)
            self._taken.append(rect)

    def parts(self, token: ShownToken) -> Sequence[pygame.Rect]:
        return self._parts[token]

    def extent(self, tokens: Sequence[ShownToken]) -> pygame.Rect:
        """The rectangle round some tokens and their parts."""
        first, *others = (rect for token in tokens for rect in self._parts[token])
        return first.unionall(others)

    def shows_whole(self, token: ShownToken) -> bool:
        return self._view.contains(square(token.at, 1.2 * token.radius))

    def hides_a_token(self, rect: pygame.Rect, own: ShownToken | None) -> bool:
        """Whether the rectangle lies on the disc of a token other than `own`."""
        near = (self._tokens[index] for index in rect.collidelistall(self._discs))
        return any(token is not own and token.covers(rect) for token in near)

    def is_free(self, rect: pygame.Rect, own: ShownToken | None = None, over_text: bool = False) -> bool:
        """Whether a label may stand here. It may lie on its `own` token's disc."""
        if not self._view.contains(rect) or rect.collidelist(self._taken) >= 0:
            return False
        return not self.hides_a_token(rect, own) and (over_text or not self._hides_text(rect))

    def take(self, label: Label) -> Label:
        self._taken.append(label.rect)
        return label

    def mark(self) -> int:
        """A mark to `roll_back` to, which frees whatever was taken since."""
        return len(self._taken)

    def roll_back(self, mark: int) -> None:
        del self._taken[mark:]

    def _hides_text(self, rect: pygame.Rect) -> bool:
        return rect.collidelist(self._texts) >= 0 or any(self._hides_number(rect, it) for it in self._numbers)

    def _hides_number(self, rect: pygame.Rect, numbers: CellNumbers) -> bool:
        layout, camera = numbers.layout, self._camera
        cells = {layout.cell_at(camera.to_map(spot)) for spot in (rect.midleft, rect.center, rect.midright)}
        half = min(0.15 * min(layout.size) * camera.zoom, 0.7 * rect.height)
        centres = (shifted(layout.centre(cell), numbers.shift) for cell in cells & _numbered(numbers.entries))
        return any(rect.colliderect(square(camera.to_screen(centre), half)) for centre in centres)


def square(centre: Point, half: float) -> pygame.Rect:
    return pygame.Rect(centre[0] - half, centre[1] - half, math.ceil(2 * half), math.ceil(2 * half))


@lru_cache(maxsize=4)
def _numbered(entries: frozenset[tuple[Cell, str, tuple[str, ...]]]) -> set[Cell]:
    return {cell for cell, _, _ in entries}
