import numpy as np
import pygame
import pytest
from PIL import Image, ImageDraw

from game.content.ground import read_ground
from game.core.ground import Feature, Outline
from game.core.problems import BadCall
from game.geometry.plane import Box
from game.render.map import MapPainter
from game.render.map import painter as painter_module
from game.render.map.cache import Cache
from game.render.map.plain_features import kind_of
from game.view.camera import Camera
from tests.tmx import BLUE, CLEAR, GREEN, GREY, RED, layer, new_map, properties, tileset

BLACK = (0, 0, 0, 255)


def painted(painter, camera, now=0.0, size=(400, 300)):
    screen = pygame.Surface(size)
    for _ in range(100):
        screen.fill(BLACK)
        if painter.paint(screen, camera, now):
            return screen
    raise AssertionError("the view is never complete")


def near(colour):
    """Scaling rounds a colour down a little."""
    return pytest.approx(colour, abs=5)


def quarters(folder, cells, size):
    """A map with a colour in each quarter."""
    half = cells // 2
    rows = ("1," * half + "2," * half) * half + ("3," * half + "4," * half) * half
    return new_map(folder, tileset(size=size), layer(rows), size=size, width=cells, height=cells)


@pytest.mark.parametrize("zoom", [0.004, 0.03, 0.2, 0.37, 0.5, 0.9, 1, 1.5, 7.3, 16])
@pytest.mark.parametrize(("cells", "size"), [(200, 16), (60, 64)], ids=["large pixel art", "small smooth"])
def test_the_map_lies_where_the_camera_says_at_every_zoom(tmp_path, zoom, cells, size):
    tile_map = quarters(tmp_path, cells, size)
    screen = painted(MapPainter(tile_map), Camera(zoom=zoom).looking_at(tile_map.extent.centre, (200, 150)))
    gap = 3 + round(zoom / 2)
    found = [tuple(screen.get_at((200 + x, 150 + y))) for y in (-gap, gap) for x in (-gap, gap)]
    assert found == [near(colour) for colour in (RED, GREEN, BLUE, GREY)]


@pytest.mark.parametrize("zoom", [0.02, 0.07, 0.13, 0.3, 0.77, 1.6])
@pytest.mark.parametrize("cells", [100, 150], ids=["few cells", "many cells"])
def test_no_seam_shows_between_hexes_or_between_chunks(tmp_path, zoom, cells):
    hexes = {
        "orientation": "hexagonal",
        "staggeraxis": "x",
        "hexsidelength": 34,
        "width": cells,
        "height": cells,
    }
    new_map(tmp_path, size=62)
    tile = Image.new("RGBA", (62, 62))
    ImageDraw.Draw(tile).polygon(
        [(14, 0), (47, 0), (61, 30), (61, 31), (47, 61), (14, 61), (0, 31), (0, 30)], "white"
    )
    tile.save(tmp_path / "hex.png")
    tile_map = new_map(
        tmp_path, tileset(size=62).replace("paint.png", "hex.png"), layer("1," * cells**2), size=62, **hexes
    )
    inner = tile_map.extent.grown(-200)
    picture = MapPainter(tile_map).picture(
        Box(200, 200, min(inner.right, 200 + 400 / zoom), min(inner.bottom, 200 + 400 / zoom)), zoom
    )
    assert pygame.surfarray.array_alpha(picture).min() == 255
    assert pygame.surfarray.array3d(picture).min() >= 248


@pytest.mark.parametrize(("size", "shades"), [(16, 2), (64, 9)], ids=["pixel art", "painted art"])
def test_only_pixel_art_stays_crisp_when_enlarged(tmp_path, size, shades):
    picture = MapPainter(quarters(tmp_path, 2, size)).picture(Box(size - 4, 4, size + 4, 5), 8)
    assert len({tuple(picture.get_at((x, 0))) for x in range(picture.width)}) == shades


def test_the_window_and_a_picture_show_the_same_pixels(tmp_path):
    painter = MapPainter(quarters(tmp_path, 20, 64))
    screen = painted(painter, Camera((-300, -350), 0.75))
    picture = MapPainter(painter.map).picture(Box(400, 350 / 0.75, 700 / 0.75, 650 / 0.75), 0.75)
    assert np.array_equal(pygame.surfarray.array3d(screen), pygame.surfarray.array3d(picture))


def test_it_draws_over_what_is_there_and_only_within_the_clip(tmp_path):
    screen = pygame.Surface((40, 40))
    screen.fill(BLUE)
    screen.set_clip(5, 0, 35, 40)
    MapPainter(new_map(tmp_path, tileset(), layer("1,0,0,0"))).paint(screen, Camera())
    assert [screen.get_at((x, 5)) for x in (4, 5, 15)] == [BLUE, RED, BLUE]
    assert screen.get_clip() == (5, 0, 35, 40)


def test_with_no_time_to_spare_placeholders_fill_the_view_until_it_is_drawn(tmp_path, monkeypatch):
    for name in ("OPENING_SECONDS", "MOVING_SECONDS", "RESTING_SECONDS"):
        monkeypatch.setattr(painter_module, name, -1)
    painter, screen = MapPainter(quarters(tmp_path, 200, 16)), pygame.Surface((600, 600))
    for zoom in (1, 0.7, 1.4):
        camera = Camera(zoom=zoom).looking_at((1600, 1600), (300, 300))
        screen.fill(BLACK)
        assert not painter.paint(screen, camera)
        assert pygame.surfarray.array3d(screen).max(axis=2).min() > 100
        assert [tuple(screen.get_at(corner)) for corner in ((0, 0), (599, 599))] == [near(RED), near(GREY)]
        painted(painter, camera, size=screen.size)


def test_the_time_between_frames_finishes_what_a_frame_had_no_time_for(tmp_path, monkeypatch):
    for name in ("OPENING_SECONDS", "RESTING_SECONDS"):
        monkeypatch.setattr(painter_module, name, -1)
    painter, screen = MapPainter(quarters(tmp_path, 200, 16)), pygame.Surface((600, 600))
    assert not painter.paint(screen, Camera())
    painter.work_ahead(60)
    assert painter.paint(screen, Camera())


def test_an_animation_runs_and_says_when_it_next_changes(tmp_path):
    frames = '<frame tileid="1" duration="100"/><frame tileid="2" duration="300"/>'
    painter = MapPainter(
        new_map(tmp_path, tileset(f'<tile id="0"><animation>{frames}</animation></tile>'), layer())
    )
    times = (0, 0.15, 0.45, 0.5)
    assert [painted(painter, Camera(), now).get_at((5, 5)) for now in times] == [GREEN, BLUE, GREEN, BLUE]
    assert painter.next_change(0.15) == pytest.approx(0.25)
    painted(painter, Camera((-5000, 0)))
    assert painter.next_change(0.15) is None


def test_layers_and_groups_are_switched_off_and_on(tmp_path):
    lines = layer("1,0,0,0", 'id="1"'), '<group id="2" visible="0">', layer("2,0,0,0", 'id="3"'), "</group>"
    painter, seen = MapPainter(new_map(tmp_path, tileset(), *lines)), []
    for hidden in (painter.hidden, (), {3}, {1, 2}):
        painter.set_hidden(hidden)
        seen.append(painted(painter, Camera()).get_at((5, 5)))
    assert seen == [RED, GREEN, RED, BLACK]


@pytest.mark.parametrize("inside", ["", "<ellipse/>", "<point/>", '<text color="#ff0000">Ford</text>'])
def test_shapes_and_text_are_drawn_unless_only_art_is_asked_for(tmp_path, inside):
    shape = f'<object x="20" y="20" width="40" height="20">{inside}</object>'
    painter = MapPainter(new_map(tmp_path, f'<objectgroup color="#ff0000">{shape}</objectgroup>'))
    box = Box(0, 0, 100, 100)
    drawn = painter.picture(box)
    assert pygame.Rect(13, 13, 52, 32).contains(drawn.get_bounding_rect())
    assert pygame.mask.from_threshold(drawn, RED, (9, 9, 9, 255)).count() > 20
    assert not painter.picture(box, art_only=True).get_bounding_rect()


def test_a_table_shows_its_bare_features_and_ends_at_its_edge(tmp_path):
    pond = '<object name="Pond" type="impassable" x="{}" y="20" width="80" height="80"><ellipse/></object>'
    layers = (
        f"<objectgroup>{pond.format(150)}</objectgroup>",
        f'<objectgroup visible="0">{pond.format(0)}</objectgroup>',
    )
    tile_map = new_map(tmp_path, properties(width_cm=20), *layers, size=100, backgroundcolor="#808080")
    picture = MapPainter(tile_map, read_ground(tile_map, {})).picture(Box(0, 0, 300, 200))
    water = picture.get_at((190, 30))
    assert water.b > water.g > water.r
    assert (picture.get_at((40, 60)), picture.get_at((205, 60))) == (GREY, CLEAR)


@pytest.mark.parametrize(
    ("name", "marks", "closed", "kind"),
    [
        ("Orchard wall", {"obstacle"}, False, "wall"),
        ("Hedges by the wood", {"obstacle"}, False, "hedge"),
        ("", {"obstacle"}, False, "wire"),
        ("", {"impassable"}, False, "wall"),
        ("", {"impassable", "blocks_sight"}, True, "building"),
        ("", {"soft_cover", "blocks_sight"}, True, "wood"),
    ],
)
def test_a_bare_feature_is_drawn_by_its_name_or_else_by_its_marks(name, marks, closed, kind):
    outline = Outline(((0, 0), (5, 0), (5, 5)), closed)
    assert kind_of(Feature(1, name, frozenset(marks), (outline,)), outline) == kind


def test_a_picture_past_the_limit_is_refused(tmp_path):
    with pytest.raises(BadCall, match="limit"):
        MapPainter(new_map(tmp_path)).picture(Box(0, 0, 50_000, 50_000))


def test_the_cache_lets_go_of_what_was_used_longest_ago():
    cache, surface = Cache(25_000), pygame.Surface((100, 100))
    for key in "ab":
        cache.put(key, key, surface)
    cache.get("a")
    cache.put("c", "c", surface)
    assert [cache.get(key) for key in "abc"] == ["a", None, "c"]
