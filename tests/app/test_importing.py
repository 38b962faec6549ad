import math

import pygame
import pytest

from game.app.menu import MenuScene
from game.app.preview.scene import PreviewScene
from game.content.importing.picture_grid import PictureGrid
from tests.app.player import Player
from tests.pictures import cellar, scenery, with_grid

GRID = PictureGrid("flat", (30, 40), (43.3, 50))


def finish(me):
    me.until(lambda: getattr(me.scene, "task", None) is None)
    me.frame()


def opened(path, picture=None):
    if picture:
        picture.save(path)
    me = Player(path, opening="open", size=(1024, 640))
    finish(me)
    return me


def drag(me, start, end):
    """Between two of the picture's pixels."""
    start, end = map(me.map_view.camera.to_screen, (start, end))
    me.move(start)
    me.send(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    me.move(end)
    me.send(pygame.MOUSEBUTTONUP, pos=end, button=1)


def make(me):
    me.press("Make the map")
    me.until(lambda: isinstance(me.scene, PreviewScene) and me.scene.preview)
    me.frame()
    return me.scene.preview.scenario


def test_from_a_jpeg_to_the_first_move(tmp_path):
    me = opened(tmp_path / "marsh.jpg", with_grid(scenery((700, 500)), GRID))
    assert "The grid was found" in me.words
    assert make(me).path == tmp_path / "marsh-map" / "scenario.yaml"
    me.press("Play this map")
    me.keys("enter")
    me.until(lambda: me.scene.client.view.to_act and me.game.to_act[0] not in ("Ember",))
    unit = me.unit(me.game.to_act[0])
    ahead = me.game.scenario.ground.grid.neighbour(unit.at, unit.facing)
    me.settle()
    me.go(ahead)
    assert me.unit(unit.id).at == ahead


def test_the_handles_move_and_size_the_grid(tmp_path):
    me = opened(tmp_path / "field.png", scenery((600, 450)))
    assert "No grid was found" in me.words
    me.press("Squares")
    tool = me.scene.state.tool
    assert tool.grid.pitch == (30, 30)
    me.tap(me.map_view.camera.to_screen((100, 70)))
    far = tool.handles()[1].at
    drag(me, far, (100 + (far[0] - 100) * 1.2, 70 + (far[1] - 70) * 1.2))
    assert tool.grid.pitch == pytest.approx((36, 36))
    assert math.dist(tool.grid.nearest_centre((118, 88)), (118, 88)) < 0.01
    me.press("More columns")
    assert (600 / tool.grid.pitch[0], tool.anchor) == (pytest.approx(600 / 36 + 1), pytest.approx((100, 70)))
    me.press("Set the columns…")
    me.type("12")
    me.keys("enter")
    assert make(me).ground.bounds == (range(12), range(9))


def test_a_photograph_becomes_a_table_of_the_size_that_was_given(tmp_path):
    me = opened(tmp_path / "photo.jpg", scenery((600, 450)))
    me.press("Table")
    drag(me, (0, 0), (120, 90))
    drag(me, (600, 0), (50, 400))  # That would fold the table over.
    assert me.scene.state.tool.corners.points[:2] == (pytest.approx((120, 90)), (600, 0))
    me.press("6 ft")
    me.press("Depth…")
    me.type("48 in")
    me.keys("enter")
    table = make(me).ground
    assert (table.width, table.height) == pytest.approx((182.88, 121.92), abs=0.3)


def test_a_crooked_scan_is_straightened_and_its_grid_found(tmp_path):
    page = with_grid(scenery((500, 400)), GRID).rotate(6, expand=True, resample=3)
    me = opened(tmp_path / "scan.png", page)
    assert "No grid was found" in me.words
    me.press("Straighten or crop…")
    cos, sin = math.cos(math.radians(6)), math.sin(math.radians(6))
    for index, (x, y) in enumerate(((-250, -200), (250, -200), (250, 200), (-250, 200))):
        corner = page.width / 2 + x * cos + y * sin, page.height / 2 - x * sin + y * cos
        drag(me, me.scene.state.tool.handles()[index].at, corner)
    me.press("Straighten")
    finish(me)
    assert me.scene.state.tool.grid.pitch == pytest.approx(GRID.pitch, rel=0.01)


def test_universal_vtt_needs_one_click_and_a_second_import_gets_another_folder(tmp_path):
    (tmp_path / "cellar.dd2vtt").write_text(cellar())
    (tmp_path / "cellar-map").mkdir()
    me = opened(tmp_path / "cellar.dd2vtt")
    assert "3 walls 1 shut door 1 open door" in me.words
    scenario = make(me)
    assert (scenario.path.parent.name, len(scenario.ground.lines)) == ("cellar-map-2", 5)


def test_a_damaged_picture_is_named_over_the_menu(tmp_path):
    (tmp_path / "cut.jpg").write_bytes(b"\xff\xd8\xff\xe0 cut short")
    me = opened(tmp_path / "cut.jpg")
    assert isinstance(me.scene, MenuScene)
    assert "the picture is damaged" in me.words
