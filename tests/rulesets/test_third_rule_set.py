"""A new rule set needs one line in the registry to get files, commands, saves and the window."""

import json

import pytest

from game.cli import main
from game.rulesets import REGISTRY
from game.session.saves import read_save
from tests.app.places import board
from tests.app.player import Player


@pytest.fixture
def race(tmp_path, monkeypatch):
    monkeypatch.setitem(REGISTRY, "race", "tests.rulesets.race:Race")
    units = [
        {"id": name, "type": "hare", "side": name, "at": [0, row]} for row, name in enumerate(("red", "blue"))
    ]
    return board(tmp_path, units, shape="square", rules="race", types={"hare": {"token": "jackrabbit"}})


def test_it_runs_and_saves(race, tmp_path, capsys):
    save = tmp_path / "race.hexside"
    assert (
        main(
            [
                "run",
                str(race),
                "red run",
                "blue run",
                "red run",
                "--dice",
                "6,1,5",
                "--save",
                str(save),
                "--json",
            ]
        )
        == 0
    )
    assert json.loads(capsys.readouterr().out)["winner"] == "red"
    assert read_save(save).state.unit("blue").at == (1, 1)


def test_it_plays_in_the_window(race):
    player = Player(race)
    player.game.queue_dice((4,))
    player.press("red run")
    assert player.unit("red").at == (4, 0) and player.spot("blue run")
