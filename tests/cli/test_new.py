import json
import os
import re
import shlex
import subprocess

import pytest

from game.cli import main
from game.content.kits import KINDS
from game.session.checking import check_file
from game.session.opening import open_game


@pytest.mark.parametrize("kind", KINDS)
def test_a_kit_stands_alone_has_no_warnings_and_plays(tmp_path, kind):
    folder = tmp_path / "my maps" / "Überfall"
    assert main(["new", kind, str(folder)]) == 0
    assert not check_file(folder / "map.tmx")[1] and not check_file(folder / "scenario.yaml")[1]
    game = open_game(folder / "scenario.yaml")
    assert all(path.resolve().is_relative_to(folder.resolve()) for path in game.scenario.map.files)
    assert len(game.state.sides) == 2 and game.play(str(game.rules.choose(game.state))).events
    types = {
        one["name"]: one
        for one in json.loads((folder / "project.tiled-project").read_text())["propertyTypes"]
    }
    assert types["unit_type"]["values"] == ["", *game.scenario.setup.types]


def test_the_preview_command_runs_with_nothing_on_the_path(tmp_path):
    main(["new", "hex", str(tmp_path)])
    (command,) = json.loads((tmp_path / "project.tiled-project").read_text())["commands"]
    words = [word.strip('"') for word in shlex.split(command["arguments"], posix=False)]
    assert words[-2:] == ["preview", "%mapfile"]
    environment = os.environ | {"PATH": ""}
    done = subprocess.run(
        [command["command"], *words[:-1], "--help"], env=environment, cwd=tmp_path, capture_output=True
    )
    assert done.returncode == 0 and b"hexside preview" in done.stdout


@pytest.mark.parametrize("kind", ["hex", "pointy", "square"])
def test_every_tile_of_a_board_kit_has_rules(tmp_path, kind):
    main(["new", kind, str(tmp_path)])
    path, gids = tmp_path / "map.tmx", ",".join(map(str, range(1, 37)))
    last_rows = r"(?:\d+,\s*){35}\d+(\s*</data>)"
    path.write_text(re.sub(last_rows, rf"{gids}\1", path.read_text(), count=1))
    assert not check_file(path)[1]
    assert len(open_game(tmp_path / "scenario.yaml").scenario.ground.terrains) == 28


def test_the_table_kit_s_hedges_walls_and_trees_have_rules_as_lines_and_as_tiles(tmp_path):
    main(["new", "table", str(tmp_path)])
    scenario = open_game(tmp_path / "scenario.yaml").scenario
    marks = {feature.name: feature.marks for feature in scenario.ground.features}
    assert (marks["Lane hedge"], marks["Yard wall"]) == (
        {"obstacle", "soft_cover"},
        {"obstacle", "hard_cover"},
    )
    tiles = {tile.picture.name.rpartition("/")[2]: tile for tile in scenario.map.tilesets[19].tiles.values()}
    found = [(tiles[name].class_name, *tiles[name].properties) for name in ("hedge_down_1.png", "oak_1.png")]
    assert found == [("obstacle", "soft_cover"), ("soft_cover",)]


def test_nothing_is_written_if_one_file_is_in_the_way(tmp_path, capsys):
    (tmp_path / "scenario.yaml").write_text("mine")
    assert main(["new", "hex", str(tmp_path)]) == 2
    assert "scenario.yaml: is already there" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
