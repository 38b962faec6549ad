import shutil

import pygame
import pytest
from PIL import Image, ImageChops

from game.session.game import Game
from game.session.opening import open_scenario
from game.session.saves import read_save, write_save
from tests.app.player import Player
from tests.app.test_preview import Designer, edit, export
from tests.helpers import FIREFIGHT, scenario_file, write_field, write_table
from tests.session.test_old_saves import SAVES
from tests.tmx import properties


class Painter(Designer):
    def __init__(self, path, *labels):
        super().__init__(path)
        self.choose("Paint", *labels)

    @property
    def ground(self):
        return self.preview.scenario.ground

    def choose(self, *labels):
        for label in labels:
            self.press(label)

    def stroke(self, *pixels):
        """Drags through some of the map's pixels."""
        first, *rest = map(self.map_view.camera.to_screen, pixels)
        self.move(first)
        self.send(pygame.MOUSEBUTTONDOWN, pos=first, button=1)
        for pos in rest:
            self.move(pos)
        self.send(pygame.MOUSEBUTTONUP, pos=rest[-1], button=1)
        self.wait()

    def dab(self, at):
        self.click(at)
        self.wait()

    def cells(self, name):
        columns, rows = self.ground.bounds
        return {(x, y) for x in columns for y in rows if self.terrain((x, y)) == name}


def test_a_quick_drag_paints_every_cell_on_its_way_and_can_be_undone_and_redone(tmp_path):
    path = write_field(tmp_path)
    before, me = path.read_bytes(), Painter(path, "Mud")
    me.stroke(me.ground.pixel((5, 0)), me.ground.pixel((5, 3)))
    assert me.cells("mud") == {(5, 0), (5, 1), (5, 2), (5, 3)}
    kept = tmp_path / "field.terrain.yaml"
    assert "mud: [[5, 0], [5, 1], [5, 2], [5, 3]]" in kept.read_text()
    me.keys("ctrl+z")
    me.wait()
    assert not me.cells("mud")
    assert not kept.exists()
    me.keys("ctrl+y")
    me.wait()
    assert len(me.cells("mud")) == 4
    me.press("Erase")
    me.dab((5, 1))
    assert me.terrain((5, 1)) == "grass"
    assert path.read_bytes() == before


def test_undo_leaves_a_file_that_another_program_has_changed(tmp_path):
    me, kept = Painter(write_field(tmp_path), "Mud"), tmp_path / "field.terrain.yaml"
    me.dab((5, 0))
    kept.write_text(text := f"{kept.read_text()}# mine\n")
    me.keys("ctrl+z")
    me.sees("changed in another program")
    assert kept.read_text() == text


def test_painted_terrain_shows_on_a_map_whose_art_does_not_change(tmp_path):
    me = Painter(write_field(tmp_path), "Water")
    me.dab((5, 3))
    me.move((0, 0))
    me.settle()
    painted, plain = (me.surface.get_at([round(part) for part in me.pos(at)]) for at in ((5, 3), (5, 1)))
    assert painted.b > plain.b + 60


def test_a_wall_keeps_to_cell_sides_stops_a_fill_and_is_erased(tmp_path):
    me = Painter(write_field(tmp_path), "Lines", "Wall")
    me.stroke((121, 1), (121, 207))  # Between columns 4 and 5, from the top to the bottom.
    (wall,) = me.ground.lines
    assert {x for x, _ in wall.points} == {120, 128}
    me.choose("Terrain", "Fill", "Sand")
    me.dab((6, 2))
    assert me.cells("sand") == {(x, y) for x in (5, 6, 7) for y in range(6)} - {(7, 5)}
    me.choose("Lines", "Erase")
    me.tap(me.map_view.camera.to_screen(wall.points[3]))
    me.wait()
    assert not me.ground.lines


def test_a_road_is_clicked_from_centre_to_centre_and_heights_are_brushed(tmp_path):
    me = Painter(write_field(tmp_path), "Lines", "Road")
    for at in ((3, 0), (3, 2), (3, 2)):
        me.dab(at)
    south = me.ground.grid.facings.index("S")
    assert [bool(me.ground.crossing((3, row), south).roads) for row in range(4)] == [True, True, False, False]
    me.choose("Heights", "+2", "Wider brush")
    me.dab((5, 3))
    raised = {(x, y) for x in range(8) for y in range(6) if me.ground.elevation_at((x, y)) == 2}
    assert raised == {(5, 3), *me.ground.grid.neighbours((5, 3))}


def test_painting_by_tile_takes_the_tile_that_is_seen(tmp_path):
    path = write_field(tmp_path)
    edit(tmp_path / "art/tiles.tsx", '<tile id="3" type="burrow"/>', "")
    cover = f'<layer id="3" name="Logic" visible="0" width="8" height="6"><data encoding="csv">{"4," * 47}4'
    edit(path, "<objectgroup", f"{cover}</data></layer><objectgroup")
    me = Painter(path, "By tile", "Marsh")
    me.dab((2, 1))
    assert me.cells("marsh") == {(2, 1)}


def test_a_tables_lines_and_areas_get_their_marks_and_travel_in_a_save(tmp_path):
    path = scenario_file(tmp_path, FIREFIGHT)
    me = Painter(path, "Wall")
    me.stroke((300, 50), (300, 200), (300, 350))
    me.choose("Areas", "Field", "Rough")
    for at in ((45, 5), (55, 5), (55, 15), (45, 5)):
        me.dab(at)
    write_save(Game(open_scenario(path)), tmp_path / "game.hexside")
    (tmp_path / "table.terrain.yaml").unlink()
    _, wall, field = read_save(tmp_path / "game.hexside").scenario.ground.features
    assert (wall.marks, field.marks) == ({"obstacle", "hard_cover"}, {"soft_cover", "rough"})
    assert [*wall.box] == pytest.approx([30, 5, 30, 35], abs=0.1)
    assert (len(field.outlines[0].points), field.outlines[0].closed) == (3, True)


def test_a_game_from_before_there_were_edges_offers_no_lines(tmp_path):
    me = Player(shutil.copy(SAVES / "format-1-animals.hexside", tmp_path))
    for label in ("The referee's hand", "Paint"):
        me.press(label)
    assert "Heights" in me.words and "Lines" not in me.words


def test_sight_is_shown_for_a_unit_a_cell_and_a_side(tmp_path):
    path = scenario_file(tmp_path)
    write_field(tmp_path, ["........"] * 6)
    (tmp_path / "field.terrain.yaml").write_text("shapes: {9: {kind: wall, points: '124,-50 124,300'}}")
    me = Designer(path)
    me.press("Sight")
    me.sees("Out of sight: 37%")  # Three columns of eight are behind the wall.
    me.click((6, 2))
    me.sees("38% of the ground is seen from the pin.")
    me.press("Unseen")
    me.sees("Dead ground: 37%")
    me.drop("Rabbit", "Warren", (6, 2))
    me.sees("Dead ground: 0%")


def test_dead_ground_on_a_table(tmp_path):
    path = scenario_file(tmp_path, FIREFIGHT)
    write_table(
        tmp_path, '<object id="2" type="blocks_sight" x="450"><polyline points="0,0 0,400"/></object>'
    )
    me = Designer(path)
    me.press("Unseen")
    me.sees("Dead ground: 25%")
    me.press("Sight")
    me.click((50, 30))
    me.sees("25% of the ground is seen from the pin.")


def test_the_legend_of_an_export_leaves_the_art_as_it_is(tmp_path):
    write_table(tmp_path, '<object id="2" type="impassable" x="300" y="100" width="200" height="200"/>')
    me = Designer(tmp_path / "table.tmx")
    export(me, "Picture", tmp_path / "legend.png")
    me.sees("Wrote legend.png")
    me.frame()
    for label in ("Export or print", "Legend", "Export…"):
        me.press(label)
    me.type(str(tmp_path / "bare.png"))
    me.keys("enter")
    me.sees("Wrote bare.png")
    with_legend, bare = (Image.open(tmp_path / name).convert("RGB") for name in ("legend.png", "bare.png"))
    assert with_legend.height > bare.height
    assert ImageChops.difference(with_legend.crop((0, 0, *bare.size)), bare).getbbox() is None


@pytest.mark.parametrize("scenery", ["false", "true"])
def test_the_referee_paints_in_play_and_it_is_drawn_and_undone(tmp_path, scenery):
    path = scenario_file(tmp_path)
    write_field(tmp_path, properties=f'<property name="scenery" value="{scenery}"/>')
    edit(tmp_path / "art/tiles.tsx", '"grass"/>', f'"grass">{properties(scenery="grass")}</tile>')
    me = Player(path)

    def blue_at(cell):
        me.move((0, 0))
        me.settle()
        return me.surface.get_at([round(part) for part in me.pos(cell)]).b

    for label in ("The referee's hand", "Paint", "Water"):
        me.press(label)
    before = blue_at((5, 2))
    me.drag((5, 1), (5, 3))
    assert me.actions == ["@paint water 5,1..3"]
    assert blue_at((5, 2)) > before + 60
    for label in ("Menu", "Export a picture…"):
        me.press(label)
    me.type(str(tmp_path / "painted.png"))
    me.keys("enter")
    me.until(lambda: "Wrote painted.png" in me.words)
    me.settle()
    with Image.open(tmp_path / "painted.png") as picture:
        assert picture.getpixel(tuple(map(round, me.game.scenario.ground.pixel((5, 2)))))[2] > before + 60
    me.keys("ctrl+z")
    assert blue_at((5, 2)) == before
    for label in ("Lines", "Road"):
        me.press(label)
    me.drag((4, 2), (4, 4))
    assert me.actions == ["@draw road 112,80 112,144"]
