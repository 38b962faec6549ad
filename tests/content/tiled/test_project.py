"""The defaults of classes, from the Tiled project that a map lies in."""

import json
from pathlib import Path

import pytest

from game.content.tiled import read_map
from tests.tmx import layer, new_map, properties, tileset


def custom_class(name, uses=("tile", "object", "layer", "map", "property"), **defaults):
    kinds = {str: "string", int: "int", bool: "bool"}
    members = [{"name": key, "type": kinds[type(value)], "value": value} for key, value in defaults.items()]
    return {"name": name, "type": "class", "useAs": list(uses), "members": members}


def write_project(folder, *types):
    project = {"commands": [{"command": "C:/Users/me/run.bat"}], "propertyTypes": types}
    (folder / "game.tiled-project").write_text(json.dumps(project))


def test_own_properties_lie_over_the_defaults_that_say_something(tmp_path):
    write_project(tmp_path, custom_class("Lake", terrain="water", cost=4, refuge=False, elevation=0, edge=""))
    tiles = f'<tile id="0" type="lake"/><tile id="1" class="Lake">{properties(terrain="ford")}</tile>'
    tile_map = new_map(tmp_path, tileset(tiles), layer(more='class="Lake"'), **{"class": "Lake"})
    assert tile_map.tile(1).properties == {"terrain": "water", "cost": 4}
    assert tile_map.tile(2).properties == {"terrain": "ford", "cost": 4}
    assert tile_map.layers[0].properties == tile_map.properties == {"terrain": "water", "cost": 4}
    assert tile_map.tile(1).properties.places["cost"].path.name == "game.tiled-project"


def test_an_object_takes_its_own_class_in_place_of_its_tiles(tmp_path):
    write_project(tmp_path, custom_class("house", impassable=True), custom_class("ruin", hard_cover=True))
    objects = '<objectgroup><object gid="1"/><object gid="1" type="ruin"/></objectgroup>'
    tile_map = new_map(tmp_path, tileset(f'<tile id="0" type="house">{properties(note="x")}</tile>'), objects)
    house, ruin = (item.properties for _, item in tile_map.objects())
    assert (house, ruin) == ({"impassable": True, "note": "x"}, {"hard_cover": True, "note": "x"})


def test_a_class_counts_only_for_its_uses(tmp_path):
    write_project(tmp_path, custom_class("Lake", uses=["object"], terrain="water"))
    assert not new_map(tmp_path, tileset('<tile id="0" type="Lake"/>')).tile(1).properties


def test_the_nearest_project_above_counts_and_travels_with_the_map(tmp_path):
    (folder := tmp_path / "game" / "maps").mkdir(parents=True)
    write_project(tmp_path, custom_class("Lake", terrain="mud"))
    write_project(folder.parent, custom_class("Lake", terrain="water"))
    first = new_map(folder, tileset('<tile id="0" type="Lake"/>'))
    again = read_map(Path(first.entry), first.sources)
    assert first.tile(1).properties == again.tile(1).properties == {"terrain": "water"}
    assert b"run.bat" not in first.sources["../game.tiled-project"]


def test_enums_stored_as_numbers_and_classes_inside_classes(tmp_path):
    enum = {"name": "Ground", "type": "enum", "storageType": "int", "values": ["grass", "mud"]}
    loop = custom_class("Loop", cost=2)
    loop["members"].append({"name": "inner", "type": "class", "propertyType": "Loop", "value": {}})
    write_project(tmp_path, enum, loop)
    own = '<property name="terrain" type="int" propertytype="Ground" value="1"/>'
    own += '<property name="rules" type="class" propertytype="Loop"/>'
    tile = new_map(tmp_path, tileset(f'<tile id="0"><properties>{own}</properties></tile>')).tile(1)
    assert tile.properties == {"terrain": "mud", "rules": {"cost": 2}}


@pytest.mark.parametrize("text", ['{"propertyTypes": [', "[]", '{"propertyTypes": 3}'])
def test_a_broken_project_is_a_warning(tmp_path, text):
    (tmp_path / "game.tiled-project").write_text(text)
    (warning,) = new_map(tmp_path, tileset('<tile id="0" type="Lake"/>')).warnings
    assert warning.place.path.name == "game.tiled-project" and "classes are not read" in warning.text
