"""`serve`, and the commands that take an invitation."""

import json

import pytest

from game.cli import main
from game.net import messages
from game.net.room import Room
from tests.helpers import DUEL, new_game, scenario_file
from tests.net.table import Table

pytestmark = pytest.mark.usefixtures("home")


@pytest.fixture
def table(tmp_path):
    with Table(new_game(tmp_path, DUEL, "@next hazel"), tmp_path / "kept") as table:
        yield table


def test_a_command_does_its_job_as_the_seat(table, tmp_path, capsys):
    def printed(*arguments, status=0):
        assert main([*map(str, arguments), "--json"]) == status
        return json.loads(capsys.readouterr().out)

    invitation, scenario = table.invitation("warren"), tmp_path / "scenario.yaml"
    for command in ("reach", "sight"):
        assert printed(command, invitation, "hazel") == printed(command, scenario, "hazel")
    report = printed("run", invitation, "hazel end", "fox end", status=1)
    assert (report["to_act"], report["refused"]["rule"]) == (["fox"], "game.seat")


@pytest.mark.parametrize("flags", [("--dice", "6"), ("--seed", "1"), ("--as", "hunters")])
def test_a_guest_chooses_neither_dice_nor_eyes(table, capsys, flags):
    assert main(["run", table.invitation("warren"), *flags]) == 2
    assert f"{flags[0]} cannot go with an invitation" in capsys.readouterr().err


def test_run_says_when_the_result_is_unknown(table, capsys, monkeypatch):
    def hang_up(room, guest, message):
        raise TimeoutError

    monkeypatch.setattr(Room, "answer", hang_up)
    monkeypatch.setattr(messages, "ANSWER_SECONDS", 0.3)
    assert main(["run", table.invitation("warren"), "hazel end"]) == 2
    assert "the result is unknown" in capsys.readouterr().err


def test_an_invitation_in_the_wrong_place_is_not_repeated(table, capsys):
    invitation = table.invitation("warren")
    for arguments in (["check", invitation], ["reach", "skirmish", "x", invitation]):
        assert main(arguments) == 2
    assert invitation[-20:] not in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["scenario.yaml"], "--keep FOLDER"),
        (["scenario.yaml", "--keep", "kept"], "holds a game already"),
        (["scenario.yaml", "--keep", "new", "--seat", "watch=hazel"], "is taken"),
        (["scenario.yaml", "--keep", "new", "--computer", "huntres"], "did you mean 'hunters'"),
        (["scenario.yaml", "--keep", "new", "--address", "example.org:80"], "with no port"),
        (["kept", "--seed", "0"], "for a new game"),
        (["kept"], "hosted already"),
        (["art"], "holds no hosted game"),
    ],
)
def test_serve_refuses_a_bad_call(table, tmp_path, monkeypatch, capsys, arguments, reason):
    monkeypatch.chdir(scenario_file(tmp_path).parent)
    assert main(["serve", *arguments, "--listen", "127.0.0.1", "--port", "0"]) == 2
    assert reason in capsys.readouterr().err
