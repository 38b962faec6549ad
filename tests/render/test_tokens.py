import math
from itertools import combinations

import pygame
import pytest

from game.geometry.plane import Box, towards
from game.render.range_labels import place_labels
from game.render.tags import put
from game.render.token_badges import annotations
from game.render.tokens import TokenPainter
from game.view.camera import Camera
from game.view.overlay import RangeLabel, Token

BLUE = "#3d8be0"


@pytest.mark.parametrize("degrees", range(0, 360, 15))
@pytest.mark.parametrize("radius", [12, 24, 60])
def test_neither_health_nor_badges_cover_the_facing_point(degrees, radius):
    heading, surface = math.radians(degrees), pygame.Surface((400, 400), pygame.SRCALPHA)
    token = Token("fox", (0, 0), radius, "", BLUE, heading=heading, health=(14, 20), badges=("shield", "Run"))
    for sprite, centre in annotations(token, (200, 200), radius, 1):
        put(surface, sprite, centre)
    tip = [towards((200, 200), heading, radius * out) for out in (1.2, 1.3, 1.4)]
    assert surface.get_bounding_rect().width > 0
    assert [surface.get_at((round(x), round(y))).a for x, y in tip] == [0, 0, 0]


def test_a_long_unit_has_a_body_behind_it_and_none_ahead():
    surface = pygame.Surface((400, 100), pygame.SRCALPHA)
    TokenPainter({}).paint(surface, Token("wyrm", (0, 0), 20, "", BLUE, heading=0, tail=6), (200, 50), 20)
    assert surface.get_at((80, 58)) == pygame.Color(BLUE)
    assert surface.get_at((55, 50)).a == surface.get_at((240, 50)).a == 0


def test_range_labels_keep_off_tokens_and_each_other():
    spots = ((100, 100), (200, 100), (300, 100))
    labels = [RangeLabel(name, BLUE, spots) for name in ("Stealth", "Normal", "Running")]
    tokens, screen = [Token("fox", (100, 100), 20, "", BLUE)], Box(0, 0, 400, 400)
    placed = place_labels(labels, tokens, Camera(), screen, 1)
    assert [(label.text, at) for label, at in placed] == [("Stealth", (200, 100)), ("Normal", (300, 100))]
    far = [at for _, at in place_labels(labels, [], Camera((100, 100), 0.1), screen, 1)]
    assert far and all(math.dist(one, other) > 40 for one, other in combinations(far, 2))
