"""The small coloured discs that stand for conditions."""

from functools import lru_cache

import pygame

from game.render import text
from game.render.icons import icon
from game.render.svg_shapes import plate
from game.view import palette

_COLOURS = {
    "drop": "#ff8a7d",
    "skull": "#a5dc6a",
    "star": "#ffd95e",
    "flame": "#ffa24d",
    "sleep": "#b9b4ff",
    "chain": "#c9ced6",
    "warning": "#f0a3e0",
    "snow": "#a8e4ff",
    "down": "#dcb98c",
    "shield": "#8fbfff",
    "heart": "#ff9fb8",
    "eye": "#7fe0cc",
}


@lru_cache(maxsize=128)
def condition_disc(name: str, size: int, rounds: int | None = None) -> pygame.Surface:
    """An icon on its colour, followed by the number of rounds left if there is one."""
    number = text.label(str(rounds), round(size * 0.68), palette.INK, True) if rounds else None
    width = size + (number.width + size // 8 if number else 0)
    surface = plate((width, size), size / 2, _COLOURS.get(name, palette.CREAM), 1, palette.INK).copy()
    symbol = icon(name, size - 2 * round(size * 0.14), palette.INK, 2.6)
    surface.blit(symbol, symbol.get_rect(center=(size // 2, size // 2)))
    if number:
        surface.blit(number, number.get_rect(midleft=(round(size * 0.86), size // 2)))
    return surface
