"""Draws all the tokens of a frame. A crowd that stands still is drawn once, and then only copied."""

from collections.abc import Sequence

import pygame

from game.geometry.plane import Box
from game.render.label_space import ShownToken
from game.render.token_labels import TokenLabels
from game.render.tokens import LARGEST, TokenPainter
from game.view.camera import Camera
from game.view.overlay import Nameplates, Token

_SMALLEST = 5
"""The least radius at which a token is drawn, in points."""
_CROWD = 100
"""Fewer tokens than this are as quick to draw one by one as a screenful is to copy."""


def shown_radius(token: Token, zoom: float, scale: float) -> float:
    """A token's radius on screen."""
    return min(max(token.radius * zoom, _SMALLEST * scale), LARGEST)


class TokenLayer:
    def __init__(self, painter: TokenPainter) -> None:
        self._painter, self.labels = painter, TokenLabels()
        self._last_frame: object = None
        self._picture: pygame.Surface | None = None

    def paint(
        self,
        surface: pygame.Surface,
        camera: Camera,
        tokens: Sequence[Token],
        scale: float,
        names: Nameplates | None = None,
    ) -> None:
        if len(tokens) < _CROWD:
            self._picture = None
            self._draw(surface, camera, tokens, scale, names)
            return
        # A ghost follows the pointer, so it is left out of the picture.
        standing, clip = [token for token in tokens if not token.ghost], surface.get_clip()
        if (frame := (standing, camera, scale, clip, names)) != self._last_frame:
            self._last_frame, self._picture = frame, None
            self._draw(surface, camera, standing, scale, names)
        else:
            if self._picture is None:
                self._picture = pygame.Surface(clip.size, pygame.SRCALPHA)
                self._draw(self._picture, camera.panned(-clip.x, -clip.y), standing, scale, names)
            surface.blit(self._picture, clip)
        self._draw(surface, camera, [token for token in tokens if token.ghost], scale)

    def _draw(
        self,
        surface: pygame.Surface,
        camera: Camera,
        tokens: Sequence[Token],
        scale: float,
        names: Nameplates | None = None,
    ) -> None:
        screen = Box(0, 0, *surface.size).grown(2 * LARGEST)
        placed = [(token, camera.to_screen(token.at)) for token in tokens]
        shown = [(token, at) for token, at in placed if screen.holds(at)]
        for token, at in shown:
            self._painter.paint(surface, token, at, max(token.radius * camera.zoom, _SMALLEST * scale))
        labelled = placed if names and names.within else shown
        if standing := [(token, at) for token, at in labelled if not token.ghost]:
            sized = [ShownToken(token, at, shown_radius(token, camera.zoom, scale)) for token, at in standing]
            self.labels.paint(surface, camera, sized, names, scale)
