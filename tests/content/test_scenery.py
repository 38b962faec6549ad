"""The rules that a plain shape gets from its class or its name."""

import pytest

from game.content.scenario import scenario_for_map
from tests.tmx import new_map, properties

LINE = '<polyline points="0,0 0,150"/>'
AREA = '<polygon points="0,0 50,0 50,50"/>'


def ground(folder, attributes, inside, **settings):
    shape = f'<objectgroup><object id="1" x="100" y="20" {attributes}>{inside}</object></objectgroup>'
    return scenario_for_map(new_map(folder, properties(**settings), shape, size=100).path).ground


@pytest.mark.parametrize(
    ("attributes", "inside", "marks"),
    [
        ('type="hedge"', LINE, {"obstacle", "soft_cover"}),
        ('name="Orchard wall"', LINE, {"obstacle", "hard_cover"}),
        ('name="Tall hedge"', LINE, {"obstacle", "soft_cover", "blocks_sight"}),
        ('name="Wire"', LINE, {"obstacle"}),
        ('name="North wood"', AREA, {"soft_cover", "blocks_sight"}),
        ('name="Field"', AREA, {"soft_cover"}),
        ('name="Ploughed field"', AREA, set()),
        ('name="Mill road"', LINE, set()),
        ('name="West field" type="deployment"', AREA, set()),
        ('name="Hedge" type="impassable"', LINE, {"impassable"}),
        ('type="wall"', properties(hard_cover="false") + LINE, {"obstacle"}),
    ],
)
def test_a_table_s_shape_has_the_marks_of_what_it_is(tmp_path, attributes, inside, marks):
    features = ground(tmp_path, attributes, inside, width_cm=20, scenery="true").features
    assert {mark for feature in features for mark in feature.marks} == marks


@pytest.mark.parametrize(
    ("attributes", "kinds"),
    [
        ('type="river"', ["river"]),
        ('name="Cellar door"', ["door"]),
        ('name="Mill lane"', ["road"]),
        ('name="Border"', []),
        ('name="River" type="note"', []),
    ],
)
def test_a_board_s_line_is_the_edge_that_it_is_named_for(tmp_path, attributes, kinds):
    assert [line.kind.name for line in ground(tmp_path, attributes, LINE, scenery="true").lines] == kinds


def test_names_mean_nothing_on_a_map_without_scenery(tmp_path):
    assert not ground(tmp_path, 'name="Hedge" type="hedge"', LINE, width_cm=20).features
    assert not ground(tmp_path, 'name="River" type="river"', LINE, title="Vale").lines
