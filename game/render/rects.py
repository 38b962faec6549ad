"""Set operations on rectangles."""

from collections.abc import Iterable

import pygame


def around(hole: pygame.Rect, whole: pygame.Rect) -> list[pygame.Rect]:
    """Up to four rectangles that cover `whole` except for `hole`."""
    parts = (
        pygame.Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        pygame.Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
        pygame.Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        pygame.Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
    )
    return [part for part in parts if part]


def apart(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that cover the same pixels and do not overlap.

    >>> apart([pygame.Rect(0, 0, 4, 4), pygame.Rect(2, 0, 4, 4)])
    [Rect(0, 0, 4, 4), Rect(4, 0, 2, 4)]
    """
    found: list[pygame.Rect] = []
    waiting = [rect for rect in rects if rect][::-1]
    while waiting:
        rect = waiting.pop()
        if (hit := rect.collidelist(found)) < 0:
            found.append(rect)
        else:
            waiting += around(found[hit].clip(rect), rect)
    return found
