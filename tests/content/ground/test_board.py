import pytest

from game.content.ground import MapOverrides, read_ground, terrain_source
from game.core.ground import Terrain
from game.core.problems import BadFile
from game.core.schema import TerrainType
from tests.tmx import layer, new_map, properties, tileset

TERRAIN = {
    "tall_grass": TerrainType(cost=2),
    "water": TerrainType(impassable=True),
    "burrow": TerrainType(refuge=True),
}
GRASS, WATER = Terrain("tall_grass", 2), Terrain("water", impassable=True)


def tile(tile_id, class_name="", **values):
    return f'<tile id="{tile_id}" class="{class_name}">{properties(**values)}</tile>'


@pytest.mark.parametrize(
    ("described", "of_layer", "expected"),
    [
        (tile(0), "", Terrain()),
        (tile(0, Terrain="Tall Grass"), "", GRASS),
        (tile(0, "WATER"), "", WATER),
        (tile(0, "statue", terrain=""), "", Terrain()),
        (tile(0, "statue"), "water", WATER),
        (tile(0, "tall_grass"), "water", GRASS),
        (tile(0, "water", terrain="tall_grass"), "", GRASS),
        (tile(0, "water", impassable="no", cost=" 4.0"), "", Terrain("water", 4)),
        (tile(0, refuge="True"), "tall_grass", Terrain("tall_grass", 2, refuge=True)),
        (tile(0, COST=3), "", Terrain("rough ground", 3)),
        (tile(0, impassable=1), "", Terrain("impassable ground", impassable=True)),
    ],
)
def test_what_gives_a_tile_its_terrain(tmp_path, described, of_layer, expected):
    tile_map = new_map(tmp_path, tileset(described), layer(inside=properties(terrain=of_layer)))
    assert read_ground(tile_map, TERRAIN).terrain_at((0, 0)) == expected


def test_the_topmost_tile_that_says_anything_decides_alone(tmp_path):
    tiles = tileset(tile(0, "water") + tile(1, cost=1))
    tile_map = new_map(tmp_path, tiles, layer("1,1,0,0"), layer("2147483650,3,3,0", 'visible="0"'))
    board = read_ground(tile_map, TERRAIN)
    cells = [(0, 0), (1, 0), (0, 1), (1, 1), (2, 0)]
    assert [board.terrain_at(cell) for cell in cells] == [Terrain(), WATER, Terrain(), None, None]
    sources = [terrain_source(tile_map, cell, TERRAIN) for cell in cells]
    assert [source and source.terrain for source in sources] == [board.terrain_at(cell) for cell in cells]
    assert (sources[1].layer, sources[1].tile.id, sources[1].top_tile.id) == (tile_map.layers[0], 0, 2)


def test_a_map_with_no_tiles_is_open_ground(tmp_path):
    tile_map = new_map(tmp_path, layer("0,0,0,0"))
    board = read_ground(tile_map, TERRAIN)
    assert (board.bounds, board.terrain_at((1, 1))) == ((range(2), range(2)), Terrain())
    assert terrain_source(tile_map, (1, 1), TERRAIN).terrain == Terrain()


def test_painted_terrain_replaces_what_the_tile_says(tmp_path):
    tile_map = new_map(tmp_path, tileset(tile(0, terrain="lava", cost=9)), layer())
    assert (
        read_ground(tile_map, TERRAIN, MapOverrides(tiles={"paint": {0: "water"}})).terrain_at((0, 0))
        == WATER
    )


def test_a_hex_map_is_a_board_even_with_a_width(tmp_path):
    tile_map = new_map(tmp_path, properties(width_cm=120), orientation="hexagonal")
    assert read_ground(tile_map, TERRAIN).grid.shape == "pointy"


def test_every_fault_is_given_with_its_line_and_a_cell(tmp_path):
    tiles = [tile(0, terrain="watter"), tile(1, cost="three"), tile(2, cost=0), tile(3, refuge="perhaps")]
    cure = "If not, add it under 'terrain' in map.terrain.yaml"
    with pytest.raises(BadFile) as caught:
        read_ground(new_map(tmp_path, tileset("\n".join(tiles)), layer()), TERRAIN)
    assert [(problem.place.line, problem.spot, problem.text) for problem in caught.value.problems] == [
        (
            2,
            (5, 5),
            "unknown terrain 'watter'; did you mean 'water'? " + cure,
        ),
        (3, (15, 5), "cost must be a whole number from 1 to 999, not 'three'"),
        (4, (5, 15), "cost must be a whole number from 1 to 999, not '0'"),
        (5, (15, 15), "refuge must be true or false, not 'perhaps'"),
    ]
