"""Names, health and badges round tokens, alone and in close ranks."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.core.schema import Drawing
from game.geometry.plane import Box
from game.render.label_space import ShownToken
from game.render.overlay import OverlayPainter
from game.render.tag_places import with_tags_placed
from game.render.tags import tag_rect
from game.render.token_labels import lay_out
from game.view.camera import Camera
from game.view.marks import drawing_items
from game.view.overlay import Nameplates, Token

BLUE, VIEW = "#3d8be0", pygame.Rect(0, 0, 700, 600)
RABBITS = {"Hazel": (0, 0), "Fiver": (0, 2.7), "Bigwig": (-2.3, 1.35), "Pipkin": (-2.3, 4.05)}


def shown(name, at, radius, **fields):
    return ShownToken(Token(name, at, radius, "", BLUE, name=name, **fields), at, radius)


def assert_clean(tokens, labels):
    """No label lies on another, or on more than one token."""
    assert not any(one.rect.inflate(-2, -2).colliderect(other.rect) for one, other in combinations(labels, 2))
    assert all(sum(token.covers(label.rect) for token in tokens) <= 1 for label in labels)


@pytest.mark.parametrize("radius", [5, 7, 10, 16, 24, 40])
@pytest.mark.parametrize("left", [0, 250])
def test_four_rabbits_side_by_side_have_their_whole_names_at_any_size(radius, left):
    tokens = [
        shown(name, (left + (x + 3.5) * radius, 200 + y * radius), radius, health=(10, 10))
        for name, (x, y) in RABBITS.items()
    ]
    badges, plates = lay_out(tokens, VIEW, Camera(), Nameplates(), 1)
    alone = [lay_out([replace(one, at=(300, 300))], VIEW, Camera(), Nameplates(), 1)[1][0] for one in tokens]
    assert {plate.sprite for plate in plates} == {plate.sprite for plate in alone} and len(plates) == 4
    assert all(VIEW.contains(plate.rect) for plate in plates)
    assert not any(token.covers(plate.rect) for token in tokens for plate in plates)
    assert_clean(tokens, [*badges, *plates])


@pytest.mark.parametrize("radius", [7, 11, 16, 24, 40])
@pytest.mark.parametrize("pitch", [2.02, 2.5, 3.2])
def test_in_close_ranks_every_base_shows_its_figures_and_nothing_overlaps(radius, pitch):
    fields = {"health": (7, 10), "badges": ("Sprint −1", "check"), "group": "First platoon"}
    tokens = [
        shown(
            f"Rifle squad {n}", (80 + n % 5 * pitch * radius, 200 + n // 5 * pitch * radius), radius, **fields
        )
        for n in range(10)
    ]
    badges, plates = lay_out(tokens, VIEW, Camera(), Nameplates(), 1)
    assert plates and all(any(token.covers(badge.rect) for badge in badges) for token in tokens)
    assert_clean(tokens, [*badges, *plates])


def test_a_picture_that_is_drawn_in_parts_has_each_name_once():
    items = [Nameplates(within=Box(0, 0, 400, 200)), shown("Berta Squad", (200, 100), 20).token]

    def drawn(*parts):
        whole, painter = pygame.Surface((400, 200)), OverlayPainter({})
        for left, width in parts:
            painter.paint(whole.subsurface((left, 0, width, 200)), Camera((-left, 0)), items)
        return pygame.image.tobytes(whole, "RGB")

    assert drawn((0, 200), (200, 200)) == drawn((0, 400))


def pins_among(tokens, *places):
    """The items of some pins as they are drawn, and the names that keep off them."""
    pins = [Drawing(kind="pin", points=(at,), text=f"The old toll house {at}") for at in places]
    items = drawing_items(None, pins)
    return with_tags_placed([*items, Nameplates.among(items)], [one.token for one in tokens], Camera(), 1)


@pytest.mark.parametrize("places", [[(300, 224)], [(300, 224), (311, 235)], [(250, 220), (350, 220)]])
def test_the_text_of_a_pin_keeps_off_tokens_their_names_and_other_pins(places):
    tokens = [shown("Meg", (300, 200), 5)]
    *tags, names = pins_among(tokens, *places)
    rects = [tag_rect(tag, Camera(), 1) for tag in tags]
    (plate,) = lay_out(tokens, VIEW, Camera(), names, 1)[1]
    for text in rects[1::2]:
        assert not tokens[0].covers(text) and not text.colliderect(plate.rect)
        assert len(text.collidelistall(rects)) == 1


def test_the_text_of_a_pin_stands_above_it_when_nothing_is_in_the_way():
    _, text, _ = pins_among([shown("Meg", (300, 200), 5)], (300, 400))
    assert tag_rect(text, Camera(), 1).center == (300, 380)
