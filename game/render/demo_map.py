"""Draws the map of a demo's step with no window, for exports and for the chapters' pictures."""

from collections.abc import Sequence

import pygame

from game.core.ground import Board
from game.core.state import AnyState
from game.geometry.plane import Box
from game.render.map import MapPainter
from game.render.overlay import OverlayPainter
from game.session.demo.execution import PlayedStep
from game.session.demo.reading import Demo
from game.view import palette
from game.view.camera import Camera
from game.view.demo.framing import Framing, lit_box
from game.view.overlay import GridLines, Item, Token
from game.view.ruleset_view import illustrator_for, presenter_for
from game.view.secrets.fog import fog_items
from game.view.zones import zone_items

_POINTS = 800
"""A picture is laid out as if it were this wide."""


class DemoMap:
    def __init__(self, demo: Demo, size: tuple[int, int]) -> None:
        self.size, self.scale = size, size[0] / _POINTS
        self.presenter = presenter_for(demo.scenario)
        self.illustrator = illustrator_for(self.presenter)
        self._framing = Framing(demo, self.presenter)
        self._map = MapPainter(demo.scenario.map, demo.scenario.ground)
        self._overlay = OverlayPainter(demo.scenario.tokens)
        self._ground: tuple[Box, pygame.Surface] | None = None

    def view(self, played: PlayedStep, overlays: Sequence[Item]) -> Box:
        """The part of the map that shows a step with its overlays. Ask for the steps in order."""
        return self._framing.view(played, lit_box(overlays), self.size)

    def items_after(self, played: PlayedStep, overlays: Sequence[Item]) -> tuple[Item, ...]:
        """All that is on the map at the end of a step."""
        return (*self.scene(played, played.state), *overlays, *self.presenter.tokens(played.state))

    def scene(self, played: PlayedStep, state: AnyState) -> list[Item]:
        """What lies on the map in one of a step's states, apart from the units."""
        return [
            *self.presenter.scenario_items(state),
            *fog_items(self.presenter, state, played.step.seen_by),
            *zone_items(self.presenter, state, setting_up=False),
        ]

    def paint(self, surface: pygame.Surface, view: Box, items: Sequence[Item], names: bool = True) -> None:
        """Paints a part of the map with the items over it. A board gets its grid, to count cells by."""
        zoom, ground = self.size[0] / view.width, self.presenter.ground
        if not self._ground or self._ground[0] != view:
            self._ground = view, self._map.picture(view, zoom)
        surface.fill(self._map.backdrop or palette.INK)
        surface.blit(self._ground[1])
        tokens = [item for item in items if isinstance(item, Token) and not item.ghost and item.opacity == 1]
        grid = [GridLines(ground, strong=True)] if isinstance(ground, Board) else []
        tags = self.illustrator.names(tokens) if names else []
        camera = Camera((-round(view.left * zoom), -round(view.top * zoom)), zoom)
        self._overlay.paint(surface, camera, (*grid, *tags, *items), self.scale)


def demo_picture(demo: Demo, size: tuple[int, int]) -> pygame.Surface:
    """A picture that stands for a demo: its first step, with no words."""
    demo_map, played, surface = (
        DemoMap(demo, size),
        demo.steps[0].as_seen(demo.scenario.rules),
        pygame.Surface(size),
    )
    overlays = demo_map.illustrator.illustrate(played).items
    demo_map.paint(
        surface, demo_map.view(played, overlays), demo_map.items_after(played, overlays), names=False
    )
    return surface
