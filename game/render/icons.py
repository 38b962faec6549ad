"""Line icons, each an SVG path on a square of 24."""

import math
from functools import lru_cache

import pygame

from game.render.svg_shapes import SvgShapes, circle, rounded


def _dot(x: float, y: float) -> str:
    return circle((x, y), 0.6)


def _arrow_path(degrees: int) -> str:
    """An arrow that points so many degrees clockwise from the top."""
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    corners = (0, 8), (0, -7.5), (-6, -1.5), (6, -1.5)
    tail, tip, left, right = (
        f"{12 + x * cos - y * sin:.2f} {12 + x * sin + y * cos:.2f}" for x, y in corners
    )
    return f"M{tail}L{tip}M{left}L{tip}L{right}"


_RING = circle((12, 12), 9)

PATHS = {
    "menu": "M4 7h16M4 12h16M4 17h16",
    "close": "M6 6l12 12M18 6L6 18",
    "check": "M5 12.5l4.5 4.5L19 7.5",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "left": "M14.5 5.5L8 12l6.5 6.5",
    "right": "M9.5 5.5L16 12l-6.5 6.5",
    "up": "M5.5 14.5L12 8l6.5 6.5",
    "down": "M5.5 9.5L12 16l6.5-6.5",
    "first": "M17 6l-6 6 6 6M7 6v12",
    "last": "M7 6l6 6-6 6M17 6v12",
    "play": "M8 5l11 7-11 7Z",
    "pause": "M8.5 5.5v13M15.5 5.5v13",
    "record": _RING + circle((12, 12), 3) + circle((12, 12), 1),
    "undo": "M8.5 5L4 9.5 8.5 14M4.5 9.5h10a5 5 0 0 1 0 10H10",
    "redo": "M15.5 5L20 9.5 15.5 14M19.5 9.5h-10a5 5 0 0 0 0 10H14",
    "restart": "M4.5 4.5V10H10M5 9.5A7.7 7.7 0 1 1 4.8 14.5",
    "save": "M4.5 4.5h12l3 3v12h-15ZM8 4.5V9h7V4.5M8 19.5V14h8v5.5",
    "export": "M12 15V4M8 7.5L12 3.5l4 4M5 13v6.5h14V13",
    "folder": "M3.5 5.5h6l2 2.5h9v10.5h-17Z",
    "file": "M6 3.5h8l4.5 4.5v12.5H6ZM13.5 4v4.5H18",
    "map": "M3.5 6.5l5.5-2 6 2 5.5-2v13l-5.5 2-6-2-5.5 2ZM9 4.5v13M15 6.5v13",
    "layers": "M12 4l9 5-9 5-9-5ZM3 14.5l9 5 9-5",
    "hex": "M7.5 4.2h9L21 12l-4.5 7.8h-9L3 12Z",
    "book": "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
    "help": _RING + "M9.3 9.5a2.7 2.7 0 1 1 4.2 2.3c-.9.6-1.5 1-1.5 2" + _dot(12, 16.8),
    "settings": "M4 7.5h8M17 7.5h3M4 16.5h3M12 16.5h8" + circle((14.5, 7.5), 2.3) + circle((9.5, 16.5), 2.3),
    "fit": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "ruler": "M2.8 16L16 2.8 21.2 8 8 21.2ZM7 12l2.2 2.2M10 9l1.6 1.6M13 6l2.2 2.2",
    "pen": "M4 20l1-4.5L16 4.5 19.5 8 8.5 19ZM13.5 7l3.5 3.5",
    "brush": "M10 13L19 3.5 21 5.5 12 15ZM10 13C5 12.5 7.5 18 3 19.5c5 2 9.5 0 9-4.5",
    "eye": "M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12Z" + circle((12, 12), 2.6),
    "hidden": "M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12ZM5 20L19 4",
    "whistle": "M8.5 8H21.5v4L14 13.5A5.5 5.5 0 1 1 8.5 8ZM13 8v2M8 4.5L7 3M12 4.5V2.8" + _dot(8.5, 13.5),
    "die": rounded(4, 4, 16, 16, 3.5) + _dot(8.7, 8.7) + _dot(12, 12) + _dot(15.3, 15.3),
    "trash": "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
    "people": circle((9, 8.5), 3.2)
    + "M3 19c0-6.5 12-6.5 12 0M15 5.5a3.2 3.2 0 0 1 0 6M17.5 14.5c2 .6 3.5 2 3.5 4.5",
    "network": _RING + "M3 12h18M12 3c-5.5 5-5.5 13 0 18M12 3c5.5 5 5.5 13 0 18",
    "chat": "M4 5h16v11h-9l-4 4v-4H4Z",
    "copy": "M9 9h11v11H9ZM15 6V4H4v11h2",
    "person": circle((12, 8), 3.6) + "M5 20c0-8 14-8 14 0",
    "group": "".join(circle(centre, 3.4) for centre in ((12, 7), (6.5, 16.5), (17.5, 16.5))),
    "computer": rounded(3.5, 5, 17, 11, 2) + "M9 20h6M12 16v4",
    "flag": "M6.5 21V3.5M6.5 4.5h12l-3 4 3 4h-12",
    "pin": "M12 21C3 12 5.5 3.5 12 3.5S21 12 12 21Z" + circle((12, 10), 1.8),
    "target": circle((12, 12), 7) + "M12 2.5V8M12 16v5.5M2.5 12H8M16 12h5.5",
    "shield": "M12 3l7.5 3v5.5c0 5-3.5 8-7.5 9.5-4-1.5-7.5-4.5-7.5-9.5V6Z",
    "warning": "M12 3.5L21.5 20h-19ZM12 10v3.5" + _dot(12, 16.8),
    "alert": "M12 4.5v9" + _dot(12, 19),
    "barred": _RING + "M5.8 5.8l12.4 12.4",
    "ahead": "M12 20V4.5M6 10.5l6-6 6 6",
    "back": "M12 4v15.5M6 13.5l6 6 6-6",
    **{f"arrow_{degrees}": _arrow_path(degrees) for degrees in range(0, 360, 15)},
    "turn_left": "M17.5 20v-6a5 5 0 0 0-5-5H5M9.5 4.5L5 9l4.5 4.5",
    "turn_right": "M6.5 20v-6a5 5 0 0 1 5-5H19M14.5 4.5L19 9l-4.5 4.5",
    "run": "M5.5 11.5L12 5l6.5 6.5M5.5 19L12 12.5l6.5 6.5",
    "star": "M12 3.5l2.6 5.7 6.1.7-4.5 4.2 1.2 6.1-5.4-3.1-5.4 3.1 1.2-6.1L3.3 9.9l6.1-.7Z",
    "erase": "M8.5 5.5h12v13h-12L3 12ZM11.5 9.5l5 5M16.5 9.5l-5 5",
    "home": "M3.5 11.5L12 4l8.5 7.5M6 10v10h12V10",
    "quit": "M12 3.5V11M7.3 6.3a7.7 7.7 0 1 0 9.4 0",
    "tag": "M3.5 3.5h8l9 9-8 8-9-9Z" + _dot(8, 8),
    "clock": _RING + "M12 7v5l3.5 2",
    "drop": "M12 3C9 8 5.5 11 5.5 14.5a6.5 6.5 0 0 0 13 0C18.5 11 15 8 12 3Z",
    "skull": "M8 20.5V17C1.5 13 4 3.5 12 3.5S22.5 13 16 17v3.5ZM12 18v2" + _dot(9, 11.5) + _dot(15, 11.5),
    "flame": "M12 2.5c1 5 6.5 7 6.5 12a6.5 6.5 0 0 1-13 0c0-2 1-3.5 2-4.5l2 2.5C11 10 10 6 12 2.5Z",
    "sleep": "M20 14.5A8.5 8.5 0 1 1 9.5 4 7.5 7.5 0 0 0 20 14.5Z",
    "chain": "M9 15l6-6M11 6.5L12.5 5a4 4 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4 4 0 0 1 5 12.5L6.5 11",
    "snow": "M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9",
    "heart": "M12 20C-3 10 7 0 12 8 17 0 27 10 12 20Z",
    "bulb": "M9 17c0-3-3-4-3-7.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 7.5ZM10 20.5h4",
}


def arrow(degrees: float) -> str:
    """The name of the arrow that points nearest to so many degrees clockwise from the top."""
    return f"arrow_{round(degrees / 15) * 15 % 360}"


@lru_cache(maxsize=256)
def icon(name: str, size: int, colour: str, weight: float = 1.9) -> pygame.Surface:
    return SvgShapes((size, size)).stroke(PATHS[name], colour, weight).surface(size / 24)
