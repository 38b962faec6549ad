"""Which overlay items keep their tiles."""

import pygame

from game.render import overlay_tiles
from game.render.overlay import OverlayPainter
from game.view.camera import Camera
from game.view.overlay import Area


def square(x, y):
    return Area((((x, y), (x + 9, y), (x + 9, y + 9), (x, y + 9)),))


def test_tiles_are_kept_for_what_is_shown_or_was_just_shown_and_no_more(monkeypatch):
    drawn, draw = [], overlay_tiles.draw
    monkeypatch.setattr(overlay_tiles, "draw", lambda item, *rest: drawn.append(item) or draw(item, *rest))
    painter, screen = OverlayPainter({}), pygame.Surface((100, 100))
    lasting, passing = square(50, 50), [square(n, 20) for n in range(40)]
    for area in (*passing, passing[-2], passing[0]):
        painter.paint(screen, Camera(), [lasting, area])
    assert [drawn.count(item) for item in (lasting, passing[-2], passing[0])] == [1, 1, 2]
