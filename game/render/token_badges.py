"""The pictures that stand round a token: its health, badges and conditions."""

import math
from collections.abc import Iterator
from functools import lru_cache

import pygame

from game.core.phrases import signed
from game.geometry.plane import Point, towards
from game.render import text
from game.render.condition_icons import condition_disc
from game.render.icons import PATHS
from game.render.svg_shapes import plate
from game.render.tags import pill, put
from game.view import palette
from game.view.overlay import Token

_SMALLEST = 7
"""In points, the radius of the smallest token that has any of them."""
_ROW = 1.25
"""The height of a health bar, in multiples of the size of its text."""
_MOST_CONDITIONS = 4
_COUNTED_RADIUS = 24
"""In points, the smallest token whose conditions show their rounds."""
_POINTER_ROOM = 0.95
"""Radians between the pointer and the middle of the health bar, at least."""


def shows_health(radius: float, scale: float) -> bool:
    return radius >= _SMALLEST * scale


def annotations(
    token: Token, at: Point, radius: float, scale: float
) -> Iterator[tuple[pygame.Surface, Point]]:
    """Pictures with their centres: health below a token, badges above, and conditions on its rim."""
    if not shows_health(radius, scale):
        return
    x, y = at[0], at[1] - token.lift * radius
    size = round(min(max(radius * 0.42, 9 * scale), 14 * scale))
    if token.health:
        angle = _health_angle(token.heading)
        distance = radius * (0.92 + 0.22 * abs(angle - math.pi / 2)) + size * 0.15
        yield _health(*token.health, size), towards((x, y), angle, distance)
    badges = [_badge(badge, size) for badge in _badge_names(token)]
    if modifier := token.attack_modifier:
        badges.append(pill(signed(modifier), "target", _ink(signed(modifier)), size))
    yield from _conditions(token, (x, y), radius, round(size * 1.45), scale)
    x += _badges_start(token.heading, sum(badge.width for badge in badges), radius)
    for badge in badges:
        yield badge, (x + badge.width / 2, y - radius - size * 0.45)
        x += badge.width


def compact_annotations(
    token: Token, at: Point, radius: float, room: float, scale: float
) -> Iterator[tuple[pygame.Surface, Point]]:
    """The same for close ranks: one row on the token's rim, cut down until it is no wider than `room`."""
    if not shows_health(radius, scale):
        return
    size = round(min(max(radius * 0.38, 9 * scale), 13 * scale))
    # A dimmed token already says what its tick does.
    names = [name for name in _badge_names(token) if not (name == "check" and token.spent)]
    names += [signed(token.attack_modifier)] if token.attack_modifier else []
    icons = tuple(condition.shown_icon for condition in token.conditions)
    if row := _row(token.health, tuple(names), icons, size, int(room)):
        drop = min(0.95 * radius, max(room - radius, radius) - row.height / 2)
        pointer_is_below = token.heading is not None and math.sin(token.heading) > 0.6
        yield row, (at[0], at[1] - token.lift * radius + (-drop if pointer_is_below else drop))


@lru_cache(maxsize=256)
def _row(
    health: tuple[int, int] | None, badges: tuple[str, ...], conditions: tuple[str, ...], size: int, room: int
) -> pygame.Surface | None:
    """Health, badges and conditions side by side. Words become initials, and then the last parts left out."""
    bar = [_health(*health, size, wide=False)] if health else []
    discs = [condition_disc(icon, round(size * _ROW)) for icon in conditions]
    forms = zip(*map(_badge_forms, badges), strict=True) if badges else [()]
    rows = [[*bar, *(_chip(badge, size) for badge in form), *discs] for form in forms]
    rows += [rows[-1][:length] for length in range(len(rows[-1]) - 1, 0, -1)]
    parts = next((row for row in rows if sum(part.width for part in row) <= room), bar)
    if not parts:
        return None
    shape = sum(part.width for part in parts), max(part.height for part in parts)
    surface, x = pygame.Surface(shape, pygame.SRCALPHA), 0
    for part in parts:
        x = surface.blit(part, (x, (shape[1] - part.height) // 2)).right
    return surface


def _badge_names(token: Token) -> tuple[str, ...]:
    return ("hidden", *token.badges) if token.hidden else token.badges


def _conditions(
    token: Token, at: Point, radius: float, size: int, scale: float
) -> Iterator[tuple[pygame.Surface, Point]]:
    """A column of discs on the side that the pointer is not on. The last stands for any that do not fit."""
    room = min(max(int(2 * radius / size), 2), _MOST_CONDITIONS)
    counts = radius >= _COUNTED_RADIUS * scale
    discs = [
        condition_disc(one.shown_icon, size, one.rounds if counts else None)
        for one in token.conditions[:room]
    ]
    if len(token.conditions) > room:
        discs[-1] = condition_disc("plus", size)
    outwards = 1 if token.heading is not None and math.cos(token.heading) < -0.1 else -1
    for index, disc in enumerate(discs):
        across = 0.85 * radius + (disc.width - size) / 2
        yield disc, (at[0] + outwards * across, at[1] + (index - (len(discs) - 1) / 2) * (size - 1))


def _health_angle(heading: float | None) -> float:
    """The direction of the health bar from a token's centre: down, unless the pointer is in the way."""
    down = math.pi / 2
    if heading is None or abs(clockwise := math.remainder(heading - down, math.tau)) >= _POINTER_ROOM:
        return down
    return down + clockwise + (_POINTER_ROOM if clockwise < -0.01 else -_POINTER_ROOM)


def _badges_start(heading: float | None, width: float, radius: float) -> float:
    """Where the row of badges starts, from the token's centre. It stands beside a pointer that faces up."""
    if heading is None or math.sin(heading) > -0.6:
        return -width / 2
    tip, gap = 1.25 * radius * math.cos(heading), 0.3 * radius
    return min(tip - gap - width, -width / 2) if tip > 0.1 * radius else max(tip + gap, -width / 2)


def _badge(badge: str, size: int) -> pygame.Surface:
    if badge in PATHS:
        alarming = badge == "warning"
        return pill("", badge, palette.DANGER if alarming else palette.TEXT, size, alarming)
    return pill(badge, "", _ink(badge), size)


def _ink(words: str) -> str:
    return palette.GOOD if "+" in words else palette.DANGER if "−" in words else palette.TEXT


def _badge_forms(badge: str) -> tuple[str, str, str]:
    """The ways to write a badge, longest first. A piece of a word would be misread, so none is one.

    >>> _badge_forms("Sprint −1"), _badge_forms("+2")
    (('Sprint −1', 'Sprint', 'S'), ('+2', '+2', '+2'))
    """
    if badge in PATHS or not badge[0].isalpha():
        return badge, badge, badge
    return badge, badge.split()[0], badge[0]


def _chip(badge: str, size: int) -> pygame.Surface:
    """A badge as low as a health bar."""
    if badge in PATHS:
        return _badge(badge, round(size * _ROW / 1.6))
    words = text.label(badge, size, _ink(badge), True)
    height = round(size * _ROW)
    surface = plate((max(words.width + size // 2, height), height), size, palette.INK, 0.9).copy()
    put(surface, words, surface.get_rect().center)
    return surface


@lru_cache(maxsize=128)
def _health(left: int, full: int, size: int, wide: bool = True) -> pygame.Surface:
    """A health bar with its number. Unless it is `wide`, it is only as wide as that needs."""
    share = min(max(left / max(full, 1), 0), 1)
    number = text.label(str(left), size, palette.WHITE, True)
    width = max(size * 2.3, number.width + size) if wide else max(size * _ROW, number.width + size * 0.6)
    shape = round(width), round(size * _ROW)
    surface = plate(shape, size, palette.INK).copy()
    colour = "#2f8446" if share > 0.6 else "#a9740f" if share > 0.3 else "#c0392b"
    surface.blit(
        plate(shape, size, colour, 1, palette.INK), (0, 0), (0, 0, round(shape[0] * share), shape[1])
    )
    put(surface, number, surface.get_rect().center)
    return surface
