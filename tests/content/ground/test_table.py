import math

import pytest
import shapely

from game.content.ground import read_ground
from game.core.ground import Outline
from game.core.problems import BadFile
from tests.tmx import layer, new_map, properties, tileset


def table(folder, objects, tiles="", more=""):
    """100 by 50 cm, at 2 pixels to the centimetre."""
    lines = properties(Width_CM="100"), tileset(tiles), f"<objectgroup {more}>{objects}</objectgroup>"
    return read_ground(new_map(folder, *lines, width=20, height=10), {})


def test_the_width_sets_the_scale_on_both_axes(tmp_path):
    ground = table(tmp_path, "")
    assert (ground.width, ground.height, ground.pixels_per_cm) == (100, 50, 2)


def test_an_infinite_table_is_measured_from_its_own_corner(tmp_path):
    tiles = layer('<chunk x="-2" y="-1" width="2" height="1">1,1</chunk>')
    wall = '<objectgroup><object type="obstacle" x="-20" y="-10" width="10"/></objectgroup>'
    ground = read_ground(new_map(tmp_path, properties(width_cm=40), tileset(), tiles, wall, infinite=1), {})
    assert (ground.origin, ground.features[0].outlines) == ((-20, -10), (Outline(((0, 0), (20, 0)), False),))


@pytest.mark.parametrize("width", ["wide", "0", "-5", ""])
def test_a_width_that_is_no_length(tmp_path, width):
    with pytest.raises(BadFile, match=r"map.tmx:2:.*width_cm must be a number"):
        read_ground(new_map(tmp_path, properties(width_cm=width)), {})


@pytest.mark.parametrize(
    ("written", "marks"),
    [
        ('type="Obstacle">', [{"obstacle"}]),
        (f'class="hard cover">{properties(Blocks_Sight="yes")}', [{"hard_cover", "blocks_sight"}]),
        (f'type="obstacle">{properties(obstacle="false")}', []),
        ('type="signpost">', []),
        ('gid="1">', [{"impassable", "soft_cover"}]),
        ('gid="1" type="obstacle">', [{"obstacle", "soft_cover"}]),
    ],
)
def test_what_marks_an_object(tmp_path, written, marks):
    tile = f'<tile id="0" type="impassable">{properties(soft_cover="true")}</tile>'
    ground = table(tmp_path, f'<object width="4" height="4" {written}</object>', tile)
    assert [feature.marks for feature in ground.features] == marks


def test_rotation_and_layer_offsets_are_applied(tmp_path):
    line = '<polyline points="0,0 40,0 40,0 40,10"/>'
    hedge = f'<object type="obstacle" x="20" y="10" rotation="90">{line}</object>'
    (feature,) = table(tmp_path, hedge, more='offsetx="4" offsety="-2"').features
    assert feature.outlines == (Outline(((12, 4), (12, 24), (7, 24)), False),)


def test_an_ellipse_is_followed_within_the_rules_tolerance(tmp_path):
    (pond,) = table(tmp_path, '<object type="impassable" width="80" height="80"><ellipse/></object>').features
    assert all(math.dist(point, (20, 20)) == pytest.approx(20) for point in pond.outlines[0].points)
    assert shapely.LinearRing(pond.outlines[0].points).distance(shapely.Point(20, 20)) > 19.99


def test_collision_shapes_are_flipped_and_stretched_with_their_tile(tmp_path):
    shapes = '<object x="0" y="0" width="2" height="5"/><object x="5" y="5"><point/></object>'
    tile = f'<tile id="0" type="impassable"><objectgroup>{shapes}</objectgroup></tile>'
    (rock,) = table(
        tmp_path, '<object gid="2147483649" x="20" y="40" width="40" height="20"/>', tile
    ).features
    assert (len(rock.outlines), rock.box, rock.bare) == (1, (26, 10, 30, 15), False)


def test_a_tile_with_no_collision_shape_is_its_rectangle(tmp_path):
    (rock,) = table(tmp_path, '<object gid="1" type="impassable" x="20" y="40"/>').features
    assert rock.box == (10, 15, 15, 20)


@pytest.mark.parametrize(("more", "bare"), [("", True), ('visible="0"', False)])
def test_a_hidden_shape_counts_but_is_not_to_be_drawn(tmp_path, more, bare):
    assert (
        table(tmp_path, '<object type="obstacle" width="4" height="4"/>', more=more).features[0].bare == bare
    )


def test_a_table_too_deep(tmp_path):
    with pytest.raises(BadFile, match="deeper than the limit"):
        read_ground(new_map(tmp_path, properties(width_cm=600_000), height=4), {})
