from fractions import Fraction

import pytest

from game.content.ground import read_ground
from game.content.scenario import load_scenario
from game.core.problems import BadCall, BadFile
from game.core.schema import EdgeType, TerrainType
from game.session.game import Game
from game.session.saves import read_save, write_save
from tests.tmx import layer, new_map, properties, tileset, write_map

EDGES = {"wall": EdgeType(impassable=True)}
EAST = 2


def line(kind, shape='<polyline points="0,0 0,10"/>', more='id="7" x="10" y="0"', of_layer=""):
    return f"<objectgroup {of_layer}><object {more}>{properties(Edge=kind)}{shape}</object></objectgroup>"


def scenario(folder, text, *lines):
    write_map(folder, *lines)
    units = "units: [{id: a, type: rabbit, side: us, at: [0, 0], facing: E}]"
    (folder / "game.yaml").write_text(f"map: map.tmx\nrules: animals\nphase: exploration\n{units}\n{text}")
    return load_scenario(folder / "game.yaml")


def test_a_closed_shape_is_its_outline_with_its_rotation_and_offsets(tmp_path):
    box = line("Wall", "", 'x="5" y="0" width="10" height="4" rotation="90"', 'offsetx="5" visible="0"')
    board = read_ground(new_map(tmp_path, box), {}, edges=EDGES)
    (wall,) = board.lines
    assert [(round(x), round(y)) for x, y in wall.points] == [(10, 0), (10, 10), (6, 10), (6, 0), (10, 0)]
    assert (board.crossing((0, 0), EAST).impassable, wall.bare) == (True, False)


def test_an_unknown_kind_is_an_error_with_its_place(tmp_path):
    with pytest.raises(BadFile) as caught:
        read_ground(new_map(tmp_path, line("wal")), {}, edges=EDGES)
    (problem,) = caught.value.problems
    assert (problem.place.line, problem.spot) == (2, (10, 5))
    assert problem.text == "unknown edge 'wal'; did you mean 'wall'?"


def test_a_setup_from_before_there_were_edges_ignores_the_property(tmp_path):
    assert read_ground(new_map(tmp_path, line("north")), {}).lines == ()


def test_a_point_is_no_line(tmp_path):
    found = []
    assert read_ground(new_map(tmp_path, line("wall", "<point/>")), {}, {}, found, edges=EDGES).lines == ()
    assert [problem.severity for problem in found] == ["warning"]


def test_kinds_merge_and_extend_and_last_through_a_save(tmp_path):
    kinds = "edges: {river: {cost: 1/3}, Torrent: {extends: river, blocks_sight: yes}}"
    write_save(Game(scenario(tmp_path, kinds, line("torrent"))), tmp_path / "game.hexside")
    (kind,) = read_save(tmp_path / "game.hexside").scenario.ground.crossing((0, 0), EAST).edges
    assert (kind.name, kind.cost, kind.blocks_sight) == ("torrent", Fraction(1, 3), True)


def test_a_road_cannot_be_free(tmp_path):
    with pytest.raises(BadFile, match=r"game.yaml:5.*a road needs a cost"):
        scenario(tmp_path, "edges: {track: {along: true}}")


def test_the_referee_opens_and_shuts_a_door(tmp_path):
    game = Game(scenario(tmp_path, "obstacles_off: [7]", line("door")))
    assert game.state.obstacles_off == (7,)
    game.play("@obstacle 7 ON")
    assert (game.state.obstacles_off, game.moments[-1].events[0].text) == ((), "Referee: door 7 is shut.")
    with pytest.raises(BadCall, match="no edge or road with the id '8'"):
        game.play("@obstacle 8 off")


def test_the_topmost_tile_with_a_property_gives_it_and_leaves_the_terrain(tmp_path):
    described = [
        {"terrain": "woods", "elevation": 3},
        {"elevation": -1},
        {"elevation": 0, "blocks_sight": "no"},
    ]
    tiles = "".join(f'<tile id="{n}">{properties(**own)}</tile>' for n, own in enumerate(described))
    tile_map = new_map(tmp_path, tileset(tiles), layer("1,1,1,4"), layer("4,2,3,0"))
    board = read_ground(tile_map, {"woods": TerrainType(blocks_sight=True)})
    assert board.elevation_window(range(2), range(2)).tolist() == [[3, -1], [0, 0]]
    assert board.blocks_sight_window(range(2), range(2)).tolist() == [[True, True], [False, False]]
    assert (board.terrain_at((0, 1)).name, board.blocks_sight_at((0, 1))) == ("woods", False)


def test_an_elevation_that_is_no_whole_number_only_warns(tmp_path):
    tile_map, found = (
        new_map(tmp_path, tileset(f'<tile id="0">{properties(elevation="high")}</tile>'), layer()),
        [],
    )
    assert read_ground(tile_map, {}, {}, found).elevation_at((0, 0)) == 0
    assert [(problem.severity, problem.spot) for problem in found] == [("warning", (5, 5))]
