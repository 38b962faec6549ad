"""Maps that are painted plainly, and drawn finished."""

import numpy as np
import pygame
import pytest

from game.content.scenario import scenario_for_map
from game.core.bundled import CONFIG
from game.geometry.plane import Box
from game.render.map import MapPainter, chunks, pieces
from game.render.map import painter as painter_module
from game.render.map.scenery.looks import LOOKS
from game.view.camera import Camera
from sprites.source.kits.boards import LETTERS, BoardPlan, along_sides, centres, write_board

SHAPES = "flat", "pointy", "square"
EVERY_LOOK = "".join({look: letter for letter, look in LETTERS.items()}.values()) + "."


def board(folder, shape, terrain, heights="", lines=(), edit=("", ""), more=""):
    path = folder / "map.tmx"
    write_board(path, BoardPlan(shape, terrain, heights, lines))
    path.write_text(path.read_text().replace(*edit))
    (folder / "map.terrain.yaml").write_text((CONFIG / "kits/board.terrain.yaml").read_text() + more)
    return scenario_for_map(path)


def pixels(scenario, scale=1, art_only=False):
    painter = MapPainter(scenario.map, scenario.ground)
    surface = painter.picture(scenario.map.extent, scale, art_only)
    colours = np.dstack([pygame.surfarray.array3d(surface), pygame.surfarray.array_alpha(surface)])
    return colours.astype(int)


def colour_at(picture, point, reach=2):
    x, y = map(round, point)
    return picture[x - reach : x + reach, y - reach : y + reach].mean(axis=(0, 1))


def hue(picture, point):
    return ("earth", "green", "blue")[colour_at(picture, point)[:3].argmax()]


def everything(folder, shape):
    rows = " ".join(EVERY_LOOK[start : start + 6] for start in range(0, 30, 6))
    lines = [
        ("road", centres(shape, (0, 0), (2, 2), (5, 3))),
        ("river", along_sides(shape, (3, -0.5), (3, 4.5))),
    ]
    lines += [
        (kind, along_sides(shape, (0, row), (2, row))) for row, kind in enumerate(("wall", "fence", "cliff"))
    ]
    return board(folder, shape, rows, "..11.. .1221. ..11.. ...... a.....", lines)


def test_the_plans_have_a_letter_for_every_look():
    assert {LETTERS[letter] for letter in EVERY_LOOK} == {look.name for look in LOOKS}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("scale", [1, 0.25])
def test_the_picture_does_not_depend_on_where_the_chunks_are_cut(tmp_path, monkeypatch, shape, scale):
    scenario = everything(tmp_path, shape)
    first = pixels(scenario, scale)
    for module in (chunks, pieces):
        monkeypatch.setattr(module, "CHUNK", 96)
    assert (np.abs(first - pixels(scenario, scale)).max(axis=2) > 24).mean() < 0.0005


def test_a_table_does_not_depend_on_where_the_chunks_are_cut(monkeypatch):
    scenario = scenario_for_map(CONFIG / "kits/table/map.tmx")
    first = pixels(scenario, 0.5)
    for module in (chunks, pieces):
        monkeypatch.setattr(module, "CHUNK", 160)
    assert (np.abs(first - pixels(scenario, 0.5)).max(axis=2) > 24).mean() < 0.0005


@pytest.mark.parametrize("shape", SHAPES)
def test_a_pond_has_rounded_shores_unless_only_tiled_s_art_is_asked_for(tmp_path, shape):
    scenario = board(tmp_path, shape, "... .~. ...")
    layout = scenario.map.layout
    (x, y), (u, v) = layout.centre((1, 1)), layout.outline[0]
    corner = x + 0.94 * u, y + 0.94 * v
    finished, plain = pixels(scenario), pixels(scenario, art_only=True)
    assert (hue(finished, (x, y)), hue(plain, (x, y)), hue(plain, corner)) == ("blue",) * 3
    assert hue(finished, corner) != "blue"


def test_the_map_s_property_switches_the_scenery_off(tmp_path):
    scenario = board(tmp_path, "square", "... .~. ...", edit=('value="true"', 'value="false"'))
    assert np.array_equal(pixels(scenario), pixels(scenario, art_only=True))


def test_a_path_and_a_stream_are_joined_across_a_corner(tmp_path):
    picture = pixels(board(tmp_path, "square", "p..~.. .p..~. ......"))
    assert [hue(picture, point) for point in ((96, 96), (384, 96), (100, 180))] == ["earth", "blue", "green"]


def test_a_hill_is_lit_from_the_north_west(tmp_path):
    flat = pixels(board(tmp_path, "square", "... ... ..."))
    hill = pixels(board(tmp_path, "square", "... ... ...", "... .2. ..."))
    lighter = (hill - flat)[..., :3].mean(axis=2)
    assert colour_at(lighter, (104, 144), 6) > 15 > -15 > colour_at(lighter, (198, 144), 6)


def test_a_road_crosses_a_river_by_a_bridge(tmp_path):
    lines = [("river", [(192, 0), (192, 288)]), ("road", [(0, 144), (384, 144)])]
    picture = pixels(board(tmp_path, "square", ".... .... ....", lines=lines))
    assert [hue(picture, point) for point in ((192, 40), (192, 144), (60, 144))] == ["blue", "earth", "earth"]


def test_terrain_that_is_given_beside_the_map_shows(tmp_path):
    scenario = board(tmp_path, "square", "... ... ...", more="cells: {water: [[1, 1]]}\n")
    assert hue(pixels(scenario), (144, 144)) == "blue"


def test_a_hole_in_the_board_stays_clear(tmp_path):
    scenario = board(tmp_path, "flat", "... .?. ...")
    alpha = pixels(scenario)[..., 3]
    assert [colour_at(alpha, scenario.map.layout.centre(cell), 20) for cell in ((1, 1), (1, 0))] == [0, 255]


def test_a_tree_painted_into_a_table_s_ground_leaves_no_hole(tmp_path):
    kit = CONFIG / "kits/table"
    text = (kit / "map.tmx").read_text().replace("../../..", CONFIG.parent.as_posix())
    head, cells = text.split('<data encoding="csv">\n')
    (tmp_path / "map.tmx").write_text(f'{head}<data encoding="csv">\n84{cells[1:]}')
    picture = pixels(scenario_for_map(tmp_path / "map.tmx"), 0.25)
    assert picture[..., 3].min() == 255


def test_chunks_that_are_drawn_over_many_frames_come_out_the_same(tmp_path, monkeypatch):
    scenario = everything(tmp_path, "flat")
    for name in ("OPENING_SECONDS", "MOVING_SECONDS", "RESTING_SECONDS"):
        monkeypatch.setattr(painter_module, name, -1)
    painter, screen = MapPainter(scenario.map, scenario.ground), pygame.Surface((200, 200))
    frames = next(count for count in range(500) if painter.paint(screen, Camera((-150, -150))))
    whole = MapPainter(scenario.map, scenario.ground).picture(Box(150, 150, 350, 350))
    assert frames > 4
    assert np.array_equal(pygame.surfarray.array3d(screen), pygame.surfarray.array3d(whole))
