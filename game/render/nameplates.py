"""Finds places for the names of a cluster of tokens, where they cover no token, badge, cost or other name."""

from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import groupby, product

import pygame

from game.geometry.plane import Point
from game.render import text
from game.render.label_space import Label, LabelSpace, ShownToken
from game.render.svg_shapes import plate
from game.render.token_badges import shows_health
from game.view import palette

_LONGEST = 9
"""The width of a nameplate's text, in multiples of its size."""
_FEW = 8
"""So many names can stand in columns beside their cluster, and still be told apart by their lines."""

Places = Callable[[ShownToken, pygame.Surface], Iterator[pygame.Rect]]
"""Gives the places to try for a token's plate, best first."""


class _Form(IntEnum):
    """The index of each way to write a name among a token's `names`."""

    WHOLE = 0
    WORD = -2
    BRIEF = -1


class ClusterNames:
    """The names of a cluster are all written and placed alike if they can be, so that ranks look orderly."""

    def __init__(self, members: Sequence[ShownToken], space: LabelSpace, scale: float) -> None:
        self._members, self._space, self._scale = members, space, scale
        self._size = round(min(max(members[0].radius * 0.46, 10 * scale), 14 * scale))
        self._box = space.extent(members)

    def place(self) -> list[Label]:
        """The plates in the most telling form that finds room. They are added to the space."""
        if labels := next(filter(None, self._readable_names()), None):
            return labels
        on_tokens = (
            self._each(form, places, on_token=True) for places in (_above, _on_rim) for form in _Form
        )
        labels = next(filter(None, on_tokens), [])
        groups = self._group_plates()
        return [*labels, *groups] or self._each(_Form.BRIEF, self._beside, every=False)

    def _readable_names(self) -> Iterator[list[Label]]:
        """Tries each way to write the names in words beside their tokens. One that fails gives no plates."""
        yield self._each(_Form.WHOLE, self._beside)
        if len(self._members) <= _FEW:
            yield self._each(_Form.WORD, self._beside)
            for over_text, form in product((False, True), (_Form.WHOLE, _Form.WORD)):
                yield self._columns(form, over_text)

    def _plate(self, member: ShownToken, form: _Form, small: bool = False) -> pygame.Surface:
        words, health = member.names[form], member.token.health
        tells_wounds = form is _Form.WHOLE and not shows_health(member.radius, self._scale)
        if tells_wounds and health and health[0] < health[1]:
            words = f"{words} {health[0]}/{health[1]}"
        return _nameplate(words, round(self._size * 0.85) if small else self._size, member.token.colour)

    def _each(self, form: _Form, places: Places, on_token: bool = False, every: bool = True) -> list[Label]:
        """A plate at each token. With `every`, none unless all that are wholly in view find room."""
        labels, mark = [], self._space.mark()
        for member in self._members:
            sprite, own = self._plate(member, form, small=on_token), member if on_token else None
            if place := next((it for it in places(member, sprite) if self._space.is_free(it, own)), None):
                labels.append(self._space.take(Label(sprite, place)))
            elif every and self._space.shows_whole(member):
                self._space.roll_back(mark)
                return []
        return labels

    def _beside(self, member: ShownToken, sprite: pygame.Surface) -> Iterator[pygame.Rect]:
        return _touching(sprite, member.at, self._space.parts(member))

    def _columns(self, form: _Form, over_text: bool) -> list[Label]:
        """Plates in columns beside the cluster, each with a line to its token."""
        across = sorted(self._members, key=lambda member: member.at[0])
        for left_count in sorted(range(len(across) + 1), key=lambda count: abs(2 * count - len(across))):
            labels = [
                *self._column(across[:left_count], form, -1),
                *self._column(across[left_count:], form, 1),
            ]
            if all(self._space.is_free(label.rect, over_text=over_text) for label in labels):
                return list(map(self._space.take, labels))
        return []

    def _column(self, members: Sequence[ShownToken], form: _Form, side: int) -> Iterator[Label]:
        downwards = sorted(members, key=lambda member: member.at[1])
        for row, member in enumerate(downwards):
            sprite, gap = self._plate(member, form), 8 * self._scale
            middle = sum(other.at[1] for other in members) / len(members)
            y = middle + (row - (len(members) - 1) / 2) * (sprite.height + 2)
            if side < 0:
                yield Label(sprite, sprite.get_rect(midright=(self._box.left - gap, y)), member)
            else:
                yield Label(sprite, sprite.get_rect(midleft=(self._box.right + gap, y)), member)

    def _group_plates(self) -> list[Label]:
        """One plate for each named group, beside all its tokens."""

        def group_of(member: ShownToken) -> tuple[str, str]:
            return member.token.group, member.token.colour

        labels = []
        for (name, colour), members in groupby(sorted(self._members, key=group_of), group_of):
            if name:
                box, sprite = self._space.extent(list(members)), _nameplate(name, self._size, colour)
                box = box.inflate(2, 2 * self._size)
                if place := next(filter(self._space.is_free, _touching(sprite, box.center, [box])), None):
                    labels.append(self._space.take(Label(sprite, place)))
        return labels


def _above(member: ShownToken, sprite: pygame.Surface) -> Iterator[pygame.Rect]:
    if sprite.width <= 2.4 * member.radius:
        yield sprite.get_rect(midbottom=(member.at[0], member.at[1] - 0.75 * member.radius))


def _on_rim(member: ShownToken, sprite: pygame.Surface) -> Iterator[pygame.Rect]:
    if sprite.height <= 1.15 * member.radius and sprite.width <= 2 * member.radius:
        yield sprite.get_rect(midtop=(member.at[0], member.at[1] - member.radius - 1))


def _touching(sprite: pygame.Surface, at: Point, parts: Sequence[pygame.Rect]) -> Iterator[pygame.Rect]:
    """Where a plate touches some rectangles round a place: below, above, to the right and to the left."""
    centred = sprite.get_rect(center=at)
    column = [rect for rect in parts if rect.right > centred.left and rect.left < centred.right]
    row = [rect for rect in parts if rect.bottom > centred.top and rect.top < centred.bottom]
    yield sprite.get_rect(centerx=at[0], top=max(rect.bottom for rect in column))
    yield sprite.get_rect(centerx=at[0], bottom=min(rect.top for rect in column))
    yield sprite.get_rect(centery=at[1], left=max(rect.right for rect in row) + 2)
    yield sprite.get_rect(centery=at[1], right=min(rect.left for rect in row) - 2)


@lru_cache(maxsize=1024)
def _nameplate(name: str, size: int, colour: str) -> pygame.Surface:
    words = text.label(text.shortened(name, size, _LONGEST * size, True), size, palette.WHITE, True)
    shape = words.width + round(0.7 * size), round(1.35 * size)
    surface = plate(shape, 0.35 * size, palette.INK, 0.82, colour).copy()
    surface.blit(words, words.get_rect(center=surface.get_rect().center))
    return surface
