import pytest

from game.core.bundled import SPRITES
from game.core.problems import BadFile
from game.session.checking import check_file
from tests.helpers import write_field, write_table
from tests.tmx import layer, properties, tileset, write_map


def warnings(path):
    return [problem.text for problem in check_file(path)[1]]


def test_sound_maps_have_none(tmp_path):
    assert warnings(write_field(tmp_path)) == warnings(write_table(tmp_path)) == []


@pytest.mark.parametrize(("written", "cure"), [("depth", "give it the map property"), ("widthcm", "rename")])
def test_obstacles_with_no_width_cm(tmp_path, written, cure):
    path = write_table(tmp_path)
    path.write_text(path.read_text().replace("width_cm", written))
    (problem,) = check_file(path)[1]
    assert cure in problem.text and "'width_cm'" in problem.text and problem.spot == (150, 200)


@pytest.mark.parametrize(("width", "height", "count"), [(200, 150, 1), (300, 40, 0), (80, 80, 0)])
def test_only_a_broad_closed_obstacle_is_taken_for_a_field(tmp_path, width, height, count):
    path = write_table(
        tmp_path, f'<object id="2" type="obstacle" x="200" y="50" width="{width}" height="{height}"/>'
    )
    assert ["draw a polyline" in text for text in warnings(path)] == [True] * count


def test_near_misses_of_marks_and_terrain_but_not_strangers(tmp_path):
    shapes = '<object id="2" type="obstacel" width="9" height="9"/><object id="3" type="spawn"/>'
    assert warnings(write_table(tmp_path, shapes)) == [
        "the class 'obstacel' marks nothing; did you mean 'obstacle'?"
    ]
    path, tileset = write_field(tmp_path), tmp_path / "art/tiles.tsx"
    tileset.write_text(tileset.read_text().replace("woods", "wods").replace("water", "lava"))
    assert warnings(path) == ["the class 'wods' gives no terrain; did you mean 'woods'?"]


def test_a_walled_in_refuge_is_found_with_no_units(tmp_path):
    (problem,) = check_file(write_field(tmp_path, "o.~......o"))[1]
    assert "[0, 0] is unreachable" in problem.text and problem.spot == (16, 16)


def test_a_refuge_that_no_unit_can_reach_has_its_spot(tmp_path):
    fields = '<property name="type" value="fox"/><property name="side" value="red"/>'
    unit = f'<object id="1" type="unit" x="16" y="112"><properties>{fields}</properties></object>'
    (problem,) = check_file(write_field(tmp_path, "o.~..", unit))[1]
    assert "no unit can get there" in problem.text and problem.spot == (16, 16)


def test_a_marked_point_does_nothing(tmp_path):
    (text,) = warnings(write_table(tmp_path, '<object id="2" type="obstacle" x="9" y="9"><point/></object>'))
    assert text.startswith("a point has no size")


def test_a_mark_on_a_collision_shape_is_not_read(tmp_path):
    path = write_table(tmp_path, '<object id="2" gid="900" x="200" y="90" width="32" height="32"/>')
    shape = '<objectgroup><object id="1" type="impassable" width="9" height="9"/></objectgroup>'
    image = f'<image source="{(SPRITES / "tilesets/table/cart.png").as_posix()}"/>'
    tileset = f'<tileset firstgid="900" name="things"><tile id="0">{image}{shape}</tile></tileset>'
    path.write_text(path.read_text().replace("</map>", f"{tileset}</map>"))
    assert warnings(path) == ["'impassable' is not read from a collision shape; mark the tile or the object"]


NOTE = '<objectgroup {}><object x="2" y="2" width="6" height="6" {}><text>Ford</text></object></objectgroup>'
TREE = '<objectgroup name="Trees"><object id="8" gid="2" x="{}" y="10" width="10" height="10"/></objectgroup>'
MIST = '<imagelayer name="Mist" offsety="{}"><image source="paint.png"/></imagelayer>'


@pytest.mark.parametrize(
    ("layers", "cover"),
    [
        ([NOTE.format("", ""), layer()], "Ground"),
        ([layer(), NOTE.format("", ""), TREE.format(0)], "Trees"),
        ([layer(), NOTE.format("", ""), MIST.format(0)], "Mist"),
        ([layer(), NOTE.format("", ""), TREE.format(10), MIST.format(10), layer("0,1,1,1")], None),
        ([layer(), TREE.format(0), NOTE.format("", "")], None),
        ([NOTE.format('visible="0"', ""), layer()], None),
        ([NOTE.format("", 'visible="0"'), layer()], None),
        ([layer(), NOTE.format("", ""), layer(more='visible="0"')], None),
    ],
)
def test_text_that_tiled_would_show_under_art_is_named(tmp_path, layers, cover):
    problems = check_file(write_map(tmp_path, tileset(), *layers))[1]
    found = [(problem.text.split(",")[0], problem.spot) for problem in problems]
    assert found == ([(f"this text lies under the layer {cover!r}", (5, 5))] if cover else [])


@pytest.mark.parametrize(("tree", "count"), [(0, 0), (40, 1)])
def test_art_within_a_bend_does_not_cover_the_line(tmp_path, tree, count):
    bend = '<objectgroup><object x="5" y="5"><polyline points="-40,-40 40,0 -40,40"/></object></objectgroup>'
    assert len(warnings(write_map(tmp_path, tileset(), layer(), bend, TREE.format(tree)))) == count


def test_a_painted_closed_obstacle_is_warned_of_in_the_terrain_file(tmp_path):
    path, painted = write_table(tmp_path), tmp_path / "table.terrain.yaml"
    painted.write_text(
        "shapes: {100001: {kind: field, marks: [obstacle], closed: true, points: '20,5 50,5 50,35'}}"
    )
    (problem,) = check_file(path)[1]
    assert "draw a polyline" in problem.text and problem.place.path == painted


@pytest.mark.parametrize(
    ("attributes", "inside", "cure"),
    [
        ('name="Field by the hedge" width="90" height="90"', "", None),
        ('name="Hedge" width="90" height="90"', "", "draw it as a polyline"),
        ('type="wall" width="90" height="90"', "", "draw it as a polyline"),
        ('name="North wood"', '<polyline points="0,0 90,0 90,90"/>', "draw it as a closed shape"),
        ('name="Wood lane"', '<polyline points="0,0 90,0 90,90"/>', None),
        ('name="North hegde"', '<polyline points="0,0 90,0"/>', "did you mean 'hedge'?"),
        ('name="Wlal"', '<polyline points="0,0 90,0"/>', "did you mean 'wall'?"),
        ('type="fense"', '<polyline points="0,0 90,0"/>', "did you mean 'fence'?"),
        ('name="Orchad" width="90" height="90"', "", "did you mean 'orchard'?"),
        ('name="Table edge, start line"', '<polyline points="0,0 90,0"/>', None),
        ('name="Lane by the hegde"', '<polyline points="0,0 90,0"/>', None),
        ('name="Hedge" type="soft_cover" width="90" height="90"', "", None),
    ],
)
def test_scenery_that_is_misspelt_or_of_the_wrong_shape(tmp_path, attributes, inside, cure):
    path = write_table(tmp_path, f'<object id="2" x="200" y="50" {attributes}>{inside}</object>')
    assert warnings(path) == []
    path.write_text(
        path.read_text().replace("<properties>", '<properties><property name="scenery" value="1"/>')
    )
    assert [cure in text for text in warnings(path)] == ([True] if cure else [])


@pytest.mark.parametrize(
    ("attributes", "meant"),
    [
        ('name="North wal"', "wall"),
        ('name="Raod"', "road"),
        ('type="dooor"', "door"),
        ('name="North wall"', None),
        ('name="Patrol route"', None),
    ],
)
def test_a_misspelt_line_on_a_board_with_scenery(tmp_path, attributes, meant):
    line = f'<objectgroup><object id="2" {attributes}><polyline points="0,10 20,10"/></object></objectgroup>'
    found = warnings(write_map(tmp_path, properties(scenery=1), tileset(), layer(), line))
    assert [text.partition("did you mean ")[2] for text in found] == ([f"{meant!r}?"] if meant else [])


@pytest.mark.parametrize(
    ("name", "value", "warns"),
    [
        ("passable", "false", True),
        ("moveCost", 2, True),
        ("passable", "true", False),
        ("biome", "mud", False),
    ],
)
def test_another_games_word_on_the_map_itself(tmp_path, name, value, warns):
    found = warnings(write_map(tmp_path, properties(**{name: value}), tileset(), layer()))
    assert found == ([f"{name!r} has no effect as a property of the whole map"] if warns else [])


def scenario_with(folder, fields):
    units = "units: [{id: a, type: rabbit, side: us, at: [0, 0]}]"
    (folder / "game.yaml").write_text(f"map: {write_field(folder).name}\n{units}\n{fields}\n")
    return folder / "game.yaml"


def test_a_pin_far_off_the_map_is_named_but_not_one_in_the_margin(tmp_path):
    path = scenario_with(tmp_path, "pins:\n- {at: [-1, -1], text: Here}\n- {at: [410, 300], text: There}")
    (warning,) = check_file(path)[1]
    assert (warning.place.line, "a column and a row, not pixels" in warning.text) == (5, True)


@pytest.mark.parametrize(
    ("points", "words"),
    [
        ("[]", "at least 1 entry$"),
        ("[[1e300, 0]]", "at most 1000000000, not"),
        ("'1,1 2,2'", "each one must have at most 2 entries"),
    ],
)
def test_a_drawings_bounds_are_given_plainly(tmp_path, points, words):
    with pytest.raises(BadFile, match=words):
        check_file(scenario_with(tmp_path, f"drawings: [{{kind: line, points: {points}}}]"))
