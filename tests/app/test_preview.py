import pygame
import pytest
from PIL import Image

from game.app.play import PlayScene
from game.core.problems import BadFile
from tests.app.player import Player
from tests.helpers import DUEL, FIELD, FIREFIGHT, scenario_file, write_field
from tests.tmx import layer, properties, tileset, write_map


class Designer(Player):
    def __init__(self, path, **options):
        super().__init__(path, opening="preview", **options)
        self.wait()

    @property
    def preview(self):
        return self.scene.preview

    def pos(self, at):
        return self.map_view.camera.to_screen(self.preview.scenario.ground.pixel(at))

    def unit(self, unit_id):
        return self.preview.trial_units.state.unit(unit_id)

    def wait(self):
        self.until(
            lambda: (
                not self.scene.reloader.busy and not (self.preview and self.preview.analysis_runner.working)
            )
        )

    def drop(self, kind, side, at):
        for label in ("Add unit", kind, side):
            self.press(label)
        self.click(at)
        self.wait()

    def terrain(self, cell):
        return self.preview.scenario.ground.terrain_at(cell).name

    def sees(self, words):
        self.until(lambda: words in self.words)


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def flooded(*cells):
    return [
        "".join("~" if (x, y) in cells else mark for x, mark in enumerate(row)) for y, row in enumerate(FIELD)
    ]


def test_a_save_reloads_the_map_and_keeps_the_camera_and_test_units(tmp_path):
    me = Designer(write_field(tmp_path))
    me.drop("Rabbit", "Blue", (1, 4))
    me.keys("e")
    me.wheel(2)
    camera = me.map_view.camera
    write_field(tmp_path, flooded((5, 5)))
    me.until(lambda: me.terrain((5, 5)) == "water")
    assert me.map_view.camera == camera
    assert (me.unit("rabbit-1").at, me.unit("rabbit-1").facing) == ((1, 4), 1)


def test_a_test_unit_that_is_flooded_comes_back_with_its_ground(tmp_path):
    me = Designer(write_field(tmp_path))
    me.drop("Rabbit", "Blue", (1, 4))
    write_field(tmp_path, flooded((1, 4)))
    me.sees("a test unit is left out")
    assert not me.preview.trial_units.state.units
    write_field(tmp_path)
    me.until(lambda: me.preview.trial_units.state.units)
    assert not me.scene.problems


def test_a_tileset_an_image_and_a_types_file_each_reload(tmp_path):
    me = Designer(scenario_file(tmp_path, DUEL + "types: [pets.yaml]\n", pets="types: {rabbit: {hp: 3}}"))
    edit(tmp_path / "art/tiles.tsx", "woods", "mud")
    me.until(lambda: me.terrain((2, 1)) == "mud")
    edit(tmp_path / "pets.yaml", "3", "7")
    me.until(lambda: me.unit("hazel").hp == 7)
    Image.new("RGB", (128, 32), "#0000ff").save(tmp_path / "art/tiles.png")
    me.until(lambda: me.surface.get_at([round(part) for part in me.pos((5, 2))]).b > 240)


def test_a_broken_save_leaves_the_last_good_map_up_until_it_is_mended(tmp_path):
    path = write_field(tmp_path)
    me = Designer(path)
    good = me.preview.scenario
    path.write_text(path.read_text()[:200])
    me.sees("Showing the last good map")
    assert me.preview.scenario is good and me.map_view.painter.map is good.map
    write_field(tmp_path)
    me.until(lambda: not me.scene.problems)
    assert me.preview.scenario is not good and "Live" in me.words


def test_a_map_opens_without_its_image_and_is_whole_when_that_arrives(tmp_path):
    path = write_field(tmp_path)
    (tmp_path / "art/tiles.png").rename(tmp_path / "aside.png")
    me = Designer(path)
    assert "cannot find the image tiles.png" in me.words and "tiles.tsx, line 1" in me.words
    assert me.terrain((3, 1)) == "water" and not me.map_view.painter.map.tile(1).picture
    me.press("Play this map")
    me.sees("Mend the map's errors first.")
    (tmp_path / "aside.png").rename(tmp_path / "art/tiles.png")
    me.until(lambda: not me.scene.problems)
    assert me.terrain((3, 1)) == "water" and me.map_view.painter.map.tile(1).picture


def test_another_games_word_and_an_unknown_terrain_are_mended_with_a_click_each(tmp_path):
    tiles = (
        f'<tile id="0">{properties(collides="true")}</tile><tile id="1">{properties(terrain="taiga")}</tile>'
    )
    path = write_map(tmp_path, tileset(tiles, size=64), layer(), size=64)
    before, me = path.read_bytes(), Designer(path)
    assert me.terrain((0, 0)) == me.terrain((1, 0)) == "normal ground"
    assert me.preview.scenario.has_faulty_map
    for label in ("Adopt", "Add the terrain taiga"):
        me.press(label)
        me.wait()
    assert (me.terrain((0, 0)), me.terrain((1, 0))) == ("impassable ground", "taiga")
    assert not me.scene.problems and path.read_bytes() == before


@pytest.mark.parametrize("slip", [("rabbit", "rabit"), ("facing: N", "facing: E"), ("facing: N", "hp: lots")])
def test_one_bad_unit_neither_stops_the_reload_nor_hides_warnings(tmp_path, slip):
    path = scenario_file(tmp_path, DUEL)
    me = Designer(path)
    path.write_text(DUEL.replace(*slip, 1) + "options: {running_attack: true}\nround_limit: 7\n")
    me.until(lambda: me.scene.problems)
    assert [problem.severity for problem in me.scene.problems] == ["error", "warning"]
    assert me.preview.scenario.setup.round_limit == 7
    assert [unit.id for unit in me.preview.scenario.setup.units] == ["fox"]


def test_a_click_on_a_problem_goes_to_it_even_if_the_rules_data_never_loaded(tmp_path):
    me = Designer(scenario_file(tmp_path, DUEL.replace("[2, 4]", "[3, 1]")))
    me.press("hazel is on impassable ground at [3, 1]")
    me.settle()
    assert me.map_view.painter.map.layout.cell_at(me.map_view.camera.to_map(me.map_view.viewport.centre)) == (
        3,
        1,
    )


@pytest.mark.parametrize("name", ["nothing.tmx", "art/tiles.tsx"])
def test_what_can_never_be_a_map_is_refused(tmp_path, name):
    write_field(tmp_path)
    with pytest.raises(BadFile):
        Designer(tmp_path / name)


def test_the_pointer_tells_the_cell_its_terrain_and_the_tile_that_gave_it(tmp_path):
    me = Designer(write_field(tmp_path))
    me.point((2, 1))
    assert "2, 1 Woods, costs 2, blocks sight Tile 1 of tiles, layer Ground" in me.words


def test_tiles_are_given_terrain_in_a_file_beside_the_map(tmp_path):
    path = write_field(tmp_path)
    before, me = path.read_bytes(), Designer(path)
    me.press("Paint")
    me.press("By tile")
    me.press("Marsh")
    me.click((0, 0))
    me.until(lambda: me.terrain((5, 4)) == "marsh")
    assert "tiles: {0: marsh}" in (tmp_path / "field.terrain.yaml").read_text()
    me.press("Erase")
    me.click((0, 0))
    me.until(lambda: me.terrain((5, 4)) == "grass")
    assert path.read_bytes() == before


def test_a_hidden_layer_stays_hidden_after_a_reload_and_still_counts(tmp_path):
    me = Designer(write_field(tmp_path))
    me.press("Layers")
    me.press("Ground")
    write_field(tmp_path, flooded((5, 5)))
    me.until(lambda: me.terrain((5, 5)) == "water")
    assert me.map_view.painter.hidden == {1}


def test_the_minimap_shows_only_when_zoomed_in_and_steers_the_view(tmp_path):
    me = Designer(write_field(tmp_path, ["." * 60] * 40))
    assert "Minimap" not in [spot.label for spot in me.ui.hit_areas]
    me.keys("=", "=", "=", "=")
    rect = me.spot("Minimap").rect
    me.tap((rect.x + 1, rect.y + 1))
    me.settle()
    assert me.map_view.camera.to_map(me.map_view.viewport.centre) == pytest.approx((0, 0), abs=1)


def test_a_goal_compares_the_units_turns_to_it(tmp_path):
    me = Designer(scenario_file(tmp_path, FIREFIGHT))
    me.click((24, 20))
    me.wait()
    assert "2 turns, 14 cm alpha West 2 turns, 16 cm bravo East" in me.words
    me.press("Crawl")
    me.wait()
    assert "4 turns, 16 cm bravo East never alpha West" in me.words


def test_a_game_starts_from_the_units_as_they_stand_and_leads_back(tmp_path):
    me = Designer(scenario_file(tmp_path))
    preview = me.scene
    me.drag((2, 4), (5, 4))
    me.drop("Badger", "Hunters", (6, 1))
    for label in ("Rules", "Pivot", "Done", "Play this map", "Start"):
        me.press(label)
    assert isinstance(me.scene, PlayScene) and me.game.state.options.pivot
    assert {unit.id: unit.at for unit in me.game.state.units} == {
        "hazel": (5, 4),
        "fox": (2, 3),
        "badger-1": (6, 1),
    }
    me.app.back()
    assert me.scene is preview


def test_a_unit_is_not_dropped_in_water_and_a_test_unit_can_be_removed(tmp_path):
    me = Designer(write_field(tmp_path))
    me.drop("Rabbit", "Red", (3, 1))
    assert "impassable" in me.words and not me.preview.trial_units.state.units
    me.click((4, 1))
    assert me.unit("rabbit-1").side == "red"
    me.press("Remove")
    assert not me.preview.trial_units.state.units


def export(me, form, path):
    for label in ("Export or print", form, "Export…"):
        me.press(label)
    me.type(str(path))
    me.keys("enter")


@pytest.mark.parametrize(
    ("form", "name", "start"), [("Picture", "a.png", b"\x89PNG"), ("A4 PDF", "a.pdf", b"%PDF")]
)
def test_exports_are_written_from_the_window(tmp_path, form, name, start):
    me = Designer(scenario_file(tmp_path))
    export(me, form, tmp_path / name)
    me.sees(f"Wrote {name}")
    assert (tmp_path / name).read_bytes().startswith(start)


def test_a_long_export_shows_progress_and_can_be_cancelled(tmp_path):
    me = Designer(write_field(tmp_path, ["." * 60] * 60))
    export(me, "A4 PDF", tmp_path / "a.pdf")
    assert "Exporting a.pdf" in me.words
    me.press("Cancel")
    me.settle()
    assert not (tmp_path / "a.pdf").exists()


def test_an_export_never_replaces_the_maps_own_image(tmp_path):
    me = Designer(write_field(tmp_path))
    export(me, "Picture", tmp_path / "art/tiles.png")
    me.press("Replace")
    assert "the map uses this file" in me.words
    assert pygame.image.load(tmp_path / "art/tiles.png").size == (128, 32)


def test_it_is_idle_when_nothing_changes(tmp_path):
    me = Designer(scenario_file(tmp_path))
    me.press("Race")
    me.wait()
    me.move((0, 0))
    me.settle()
    assert me.ui.wait is None and not me.scene.poll()


def test_a_broken_map_is_not_also_blamed_for_the_units_that_it_holds(tmp_path):
    path = scenario_file(tmp_path, "map: field.tmx\nrules: animals\n")
    edit(tmp_path / "field.tmx", "tiles.tsx", "gone.tsx")
    assert [problem.text for problem in Designer(path).scene.problems] == [
        "cannot find the tileset art/gone.tsx; "
        "put it back, or open the map in Tiled, which offers to locate it"
    ]


def test_a_river_drawn_under_a_unit_is_shown_and_the_unit_is_reported(tmp_path):
    me = Designer(scenario_file(tmp_path, DUEL))
    write_field(tmp_path, flooded((2, 4)))
    me.sees("impassable")
    assert me.terrain((2, 4)) == "water" and [unit.id for unit in me.preview.trial_units.state.units] == [
        "fox"
    ]
