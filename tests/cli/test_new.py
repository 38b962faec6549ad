import json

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
    assert types["unit_type"]["values"] == list(game.scenario.setup.types)


def test_nothing_is_written_if_one_file_is_in_the_way(tmp_path, capsys):
    (tmp_path / "scenario.yaml").write_text("mine")
    assert main(["new", "hex", str(tmp_path)]) == 2
    assert "scenario.yaml: is already there" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
