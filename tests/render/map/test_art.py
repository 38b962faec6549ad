"""`art_only` pictures, against Tiled's own and against values worked out by hand."""

import base64

import numpy as np
import pygame
import pytest
from PIL import Image

from game.content.tiled import read_map
from game.geometry.plane import Box
from game.render.map import MapPainter
from tests.tmx import BLUE, CLEAR, GREEN, GREY, RED, SAMPLES, layer, new_map, tileset

# tmxrasterizer moves its picture's corner out to make room for layers with negative offsets.
CORNERS = {"fractional-offset": (0, -4)}


def colours(tile_map, *points):
    picture = MapPainter(tile_map).picture(Box(0, 0, 600, 40), art_only=True)
    return [tuple(picture.get_at(point)) for point in points]


@pytest.mark.parametrize("path", sorted((SAMPLES / "pictures").iterdir()), ids=lambda path: path.stem)
def test_a_map_is_drawn_as_tiled_draws_it(path):
    with Image.open(path) as file:
        expected = file.convert("RGBA")
    x, y = CORNERS.get(path.stem, (0, 0))
    box = Box(x, y, x + expected.width, y + expected.height)
    surface = MapPainter(read_map(SAMPLES / f"{path.stem}.tmx")).picture(box, art_only=True)
    drawn = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    ours, theirs = (np.asarray(image.convert("RGBa"), int) for image in (drawn, expected))
    painted = (ours[..., 3] > 0) | (theirs[..., 3] > 0)
    assert (np.abs(ours - theirs).max(axis=2) <= 3)[painted].mean() > 0.999


def test_a_tile_may_be_part_of_an_image(tmp_path):
    part = '<tile id="0" x="15" width="10" height="5"><image source="paint.png"/></tile>'
    tile_map = new_map(tmp_path, f'<tileset firstgid="1">{part}</tileset>', layer("1,0,0,0"))
    assert colours(tile_map, (2, 7), (7, 7), (2, 2), (12, 7)) == [GREEN, BLUE, CLEAR, CLEAR]


@pytest.mark.parametrize(("fill", "top"), [("stretch", RED), ("preserve-aspect-fit", CLEAR)])
def test_tiles_drawn_at_the_size_of_the_grid(tmp_path, fill, top):
    tiles = tileset(more=f'tilerendersize="grid" fillmode="{fill}"')
    tile_map = new_map(tmp_path, tiles, layer("1,0,0,0"), tilewidth=20, tileheight=40)
    assert colours(tile_map, (19, 9), (19, 10), (19, 29), (20, 20)) == [top, RED, RED, CLEAR]


def test_an_image_layer_repeats_both_ways_from_its_offset(tmp_path):
    tile_map = new_map(
        tmp_path, '<imagelayer offsetx="15" repeatx="1"><image source="paint.png"/></imagelayer>'
    )
    assert colours(tile_map, (14, 0), (15, 0), (575, 9), (15, 10)) == [GREY, RED, RED, CLEAR]


def test_a_transparent_colour(tmp_path):
    tile_map = new_map(tmp_path, tileset().replace("<image ", '<image trans="00ff00" '), layer())
    assert colours(tile_map, (5, 5), (15, 5)) == [RED, CLEAR]


def test_embedded_and_svg_images(tmp_path):
    svg = '<svg viewBox="0 0 8 8"><rect width="8" height="8" fill="#00f"/></svg>'
    image = f'<image><data encoding="base64">{base64.b64encode(svg.encode()).decode()}</data></image>'
    assert colours(new_map(tmp_path, f"<imagelayer>{image}</imagelayer>"), (7, 7), (8, 8)) == [BLUE, CLEAR]


@pytest.mark.parametrize(
    ("mode", "mixed"),
    [
        ("multiply", (128, 0, 0)),
        ("screen", (255, 128, 128)),
        ("add", (255, 128, 128)),
        ("darken", (128, 0, 0)),
        ("difference", (127, 128, 128)),
        ("overlay", (255, 1, 1)),
        ("color-dodge", (255, 128, 128)),
        ("soft-light", (181, 64, 64)),
    ],
)
def test_red_blended_over_grey_and_over_nothing(tmp_path, mode, mixed):
    tile_map = new_map(tmp_path, tileset(), layer("4,0,0,0"), layer("1,1,0,0", f'mode="{mode}"'))
    assert colours(tile_map, (5, 5), (15, 5)) == [(*mixed, 255), RED]


def test_translucent_pixels_come_out_with_straight_alpha(tmp_path):
    faint = '<objectgroup opacity="0.8"><object gid="1" y="10" opacity="0.5"/></objectgroup>'
    assert colours(new_map(tmp_path, tileset(), faint), (5, 5)) == [(255, 0, 0, 102)]


def test_an_object_far_larger_than_any_surface(tmp_path):
    giant = (
        '<objectgroup><object gid="3" x="-500000" y="500000" width="1000000" height="1000000"/></objectgroup>'
    )
    painter = MapPainter(new_map(tmp_path, tileset(), giant))
    assert [painter.picture(Box(0, 0, 9, 9), art_only=only).get_at((4, 4)) for only in (True, False)] == [
        BLUE
    ] * 2
