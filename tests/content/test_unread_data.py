"""No rules data in a map is silently ignored: it is named in a warning, and adopting it makes it count."""

import pytest

from game.content.catalogue import bundled_scenarios
from game.content.lint import lints
from game.content.scenario import PartlyUsableError, scenario_for_map
from game.content.scenario_writer import write_setup
from game.content.terrain_file import amend_terrain_file
from game.core.problems import BadFile
from game.session.game import Game
from game.session.opening import open_game
from game.session.saves import write_save
from tests.tmx import layer, properties, tileset, write_map

CELLS = (0, 0), (1, 0), (0, 1), (1, 1)
TABLE = properties(width_cm=20)
BOX = '<object id="7" x="0" y="0" width="20" height="9" {}>{}</object>'
"""Over the centres of the top row."""


def tile(number, **values):
    return f'<tile id="{number}">{properties(**values)}</tile>'


def objects(inside, more=""):
    return f'<objectgroup name="Things" {more}>{inside}</objectgroup>'


def costs(scenario):
    """The cost of each cell, with `#` for an impassable one."""
    terrains = map(scenario.ground.terrain_at, CELLS)
    return "".join("#" if terrain.impassable else str(terrain.cost) for terrain in terrains)


def adopted(path, word):
    """The map after the remedy of its one warning, which must hold the word."""
    (warning,) = lints(scenario_for_map(path))
    assert word in warning.text and "map.terrain.yaml" in str(warning)
    amend_terrain_file(path, warning.remedy.changes)
    scenario = scenario_for_map(path)
    assert not (*scenario.warnings, *lints(scenario))
    return scenario


def terrain_set(colour):
    tiles = '<wangtile tileid="0" wangid="0,1,0,1,0,1,0,2"/><wangtile tileid="1" wangid="0,2,0,1,0,2,0,2"/>'
    return tileset(
        f'<wangsets><wangset type="corner">{colour}<wangcolor name="B"/>{tiles}</wangset></wangsets>'
    )


MEMBERS = f'<property name="Rules" type="class">{properties(cost=4)}</property>'
NESTED = f'<tile id="0"><properties>{MEMBERS}</properties></tile>'
BOARDS = {
    "moveCost": ([tileset(tile(0, moveCost=9) + tile(1, moveCost="1")), layer()], "9111"),
    "collides": ([tileset(tile(0, collides="true") + tile(1, collides="false")), layer()], "#111"),
    "isWalkable": ([tileset(tile(0, isWalkable="true") + tile(1, isWalkable="no")), layer()], "1#11"),
    "'passable' on": ([tileset(tile(0, passable="false")), layer()], "#111"),
    "obstacle": ([tileset(tile(0, obstacle="true")), layer()], "#111"),
    "Biome": ([tileset(tile(0, Biome="Mud") + tile(1, Biome="Tundra")), layer()], "3111"),
    "type": ([tileset(tile(0, type="water") + tile(1, type="dirt")), layer()], "#111"),
    "Rules.cost": ([tileset(NESTED), layer()], "4111"),
    "tileset 'paint' is": ([tileset(properties(terrain="mud") + tile(1, terrain="grass")), layer()], "3133"),
    "group": ([tileset(), f'<group name="All">{properties(terrain="mud")}{layer()}</group>'], "3333"),
    "'mud' on the layer": ([tileset(), layer(more='class="Mud"')], "3333"),
    "'cost' on the layer": ([tileset(), layer(inside=properties(cost=2))], "2222"),
    "colour 'Water'": ([terrain_set('<wangcolor name="Water"/>'), layer()], "#111"),
    "colour 'Bog'": (
        [terrain_set(f'<wangcolor name="Bog">{properties(cost=6)}</wangcolor>'), layer()],
        "6111",
    ),
    "collision shapes": ([tileset(f'<tile id="3">{objects(BOX.format("", ""))}</tile>'), layer()], "111#"),
    "'Collision2'": ([tileset(), layer(), layer("0,1,0,0").replace("Ground", "Collision2")], "1#11"),
    "'Solids'": ([objects(BOX.format("", "")).replace("Things", "Solids")], "##11"),
    "'terrain' on objects": ([objects(BOX.format("", properties(terrain="marsh")))], "5511"),
}


@pytest.mark.parametrize("word", BOARDS)
def test_data_on_a_board_is_named_and_then_adopted(tmp_path, word):
    lines, expected = BOARDS[word]
    path = write_map(tmp_path, *lines)
    assert costs(scenario_for_map(path)) == "1111"
    assert costs(adopted(path, word)) == expected


@pytest.mark.parametrize(
    "group",
    [
        objects('<object><polyline points="10,0 10,20"/></object>').replace("Things", "collisions"),
        objects(properties(edge="wall") + '<object><polyline points="10,0 10,20"/></object>'),
    ],
)
def test_the_lines_of_an_adopted_layer_are_walls(tmp_path, group):
    assert [line.kind.name for line in adopted(write_map(tmp_path, group), "layer").ground.lines] == ["wall"]


@pytest.mark.parametrize(
    ("group", "mark"),
    [
        (objects(BOX.format("", ""), 'class="obstacle"'), "obstacle"),
        (objects(properties(soft_cover="true") + BOX.format("", "")), "soft_cover"),
        (objects(BOX.format("", properties(solid="true"))), "impassable"),
        (objects(BOX.format("", "")).replace("Things", "Collision"), "impassable"),
    ],
)
def test_data_on_a_table_is_named_and_then_adopted(tmp_path, group, mark):
    path = write_map(tmp_path, TABLE, group)
    assert not scenario_for_map(path).ground.features
    assert [feature.marks for feature in adopted(path, "").ground.features] == [{mark}]


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        ([TABLE, objects(BOX.format("", properties(cost=3)))], "'cost' has no effect on a table"),
        ([TABLE, tileset('<tile id="0" type="obstacle"/>'), layer()], "'obstacle' has no effect on tiles"),
        ([properties(terrain="mud")], "'terrain' has no effect as a property of the whole map"),
        ([tileset(tile(0, edge="wall")), layer()], "'edge' has no effect on a board's tiles"),
        ([objects(BOX.format('type="wall"', ""))], "the class 'wall' makes no edge"),
    ],
)
def test_data_that_can_have_no_effect_is_named(tmp_path, lines, text):
    (warning,) = lints(scenario_for_map(write_map(tmp_path, *lines)))
    assert warning.text.startswith(text) and not warning.remedy


def test_other_properties_unused_tiles_and_ignored_words_are_left_in_peace(tmp_path):
    tiles = tile(0, friction=2, type="door", weight=3) + tile(3, collides="true")
    path = write_map(tmp_path, tileset(tiles), layer("1,2,3,3").replace("Ground", "No collision"))
    (tmp_path / "map.terrain.yaml").write_text("properties: {Weight: Ignored}")
    assert not lints(scenario_for_map(path))


@pytest.mark.parametrize("name", bundled_scenarios())
def test_the_bundled_maps_hold_nothing_unread(name):
    assert not lints(open_game(name).scenario)


def test_an_adopted_value_that_does_not_fit_is_named(tmp_path):
    path = write_map(tmp_path, tileset(tile(0, moveCost=-1) + tile(1, moveCost=4, cost=2)), layer())
    (tmp_path / "map.terrain.yaml").write_text("properties: {moveCost: cost}")
    (warning,) = lints(scenario := scenario_for_map(path))
    assert "'moveCost' is ignored where it is '-1'" in warning.text and costs(scenario) == "1211"


def test_an_unknown_terrain_is_a_warning_only_with_rules_of_its_own(tmp_path):
    scenario = scenario_for_map(write_map(tmp_path, tileset(tile(0, terrain="taiga", cost=3)), layer()))
    assert costs(scenario) == "3111" and "'taiga'" in scenario.warnings[0].text
    path = write_map(tmp_path, tileset(tile(0, terrain="watter") + tile(1, terrain="watter")), layer())
    with pytest.raises(PartlyUsableError, match=r"map\.terrain\.yaml") as caught:
        scenario_for_map(path)
    (problem,) = caught.value.problems
    amend_terrain_file(path, problem.remedy.changes)
    assert (costs(caught.value.rest), costs(scenario_for_map(path))) == ("1111", "##11")


def test_cells_overrule_tiles_and_their_slips_are_named(tmp_path):
    path = write_map(tmp_path, tileset(tile(0, terrain="water")), layer())
    (file := tmp_path / "map.terrain.yaml").write_text("cells:\n  Mud: [[0, 0], [9, 9]]\n  water: [1, 1]\n")
    scenario = scenario_for_map(path)
    assert costs(scenario) == "311#" and scenario.ground.terrain_at((9, 9)) is None
    assert [str(one).partition(".yaml")[2] for one in scenario.warnings] == [
        ":2:3: warning: [9, 9] is off the board, so it gets no terrain"
    ]
    file.write_text("layers: {Grund: {cost: 2}}\ncells:\n  mudd: [[0, 0]]\n")
    with pytest.raises(BadFile, match=r"(?s):1:10: warning: .*'Ground'\?.*:3:3: unknown terrain 'mudd'"):
        scenario_for_map(path)


def test_a_save_and_a_copy_keep_what_was_adopted(tmp_path):
    unit = f'<object type="unit" name="a" x="15" y="15">{properties(type="fox", side="us")}</object>'
    path = write_map(tmp_path, tileset(tile(0, collides="true")), layer(), objects(unit))
    text = "properties: {collides: impassable}\nlayers: {Ground: {cost: 2}}\ncells: {mud: [[1, 0]]}"
    (tmp_path / "map.terrain.yaml").write_text(text)
    write_save(Game(scenario_for_map(path)), tmp_path / "game.hexside")
    (tmp_path / "map.terrain.yaml").unlink()
    saved = open_game(tmp_path / "game.hexside").scenario
    write_setup(saved, saved.setup, tmp_path / "copy.yaml")
    assert costs(saved) == costs(open_game(tmp_path / "copy.yaml").scenario) == "#322"


@pytest.mark.parametrize("name", ["map.terrain.yaml.txt", "map.terrain.yml", "map.tmx.terrain.yaml"])
def test_a_misnamed_terrain_file_is_named(tmp_path, name):
    (tmp_path / name).write_text("cells: {mud: [[0, 0]]}")
    (warning,) = scenario_for_map(write_map(tmp_path)).warnings
    assert warning.place.path.name == name and warning.text.endswith("rename it map.terrain.yaml")


@pytest.mark.parametrize("indent", ["  ", "    "])
def test_amending_keeps_a_lists_indent_and_a_comment_above_its_section(tmp_path, indent):
    rest = f"# By the gate\ncells:\n  mud:\n{indent}- [1, 2]\n"
    (file := tmp_path / "map.terrain.yaml").write_text(f"properties:\n  solid: impassable\n{rest}")
    amend_terrain_file(tmp_path / "map.tmx", {"properties": {"weight": "cost"}})
    assert file.read_text() == f"properties:\n  solid: impassable\n  weight: cost\n{rest}"
