import json
import os
import re
import subprocess
import sys

import pygame
import pytest
from PIL import Image

from game.cli import main
from game.cli.commands import COMMANDS
from game.core.bundled import ROOT
from tests.helpers import DUEL, FIREFIGHT, scenario_file


@pytest.fixture
def hexside(tmp_path, monkeypatch, capsys):
    """Calls a command in a folder that holds scenario.yaml and table.yaml, and gives (status, out, err)."""
    scenario_file(tmp_path, table=FIREFIGHT)
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main(words), *capsys.readouterr())


def process(*words, env=(), **options):
    command = [sys.executable, ROOT / "main.py", *words]
    return subprocess.run(command, env=os.environ | dict(env), check=False, **options)


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_is_listed_and_has_help(hexside, command):
    assert f"\n  {command} " in hexside("--help")[1]
    status, out, _ = hexside(command, "--help")
    assert status == 0 and out.startswith(f"usage: hexside {command}")


def test_run_gives_the_position_as_json(hexside):
    status, out, err = hexside(
        "run", "scenario.yaml", "hazel attack fox bite", "--dice", "6,1,4", "hazel end", "--json"
    )
    report = json.loads(out)
    assert (status, err) == (0, "")
    assert report.pop("events")[0]["rule"] == "animals.attack"
    assert (
        report.pop("units")["fox"].items()
        >= {"at": [2, 3], "facing": "S", "hp": 14, "status": "active"}.items()
    )
    assert report == {
        "round": 1,
        "to_act": ["fox"],
        "outcome": "playing",
        "winner": None,
        "dice": [6, 1, 4],
        "refused": None,
    }


def test_run_stops_at_a_refusal_and_saves_what_was_accepted(hexside):
    status, out, err = hexside(
        "run", "scenario.yaml", "hazel end", "hazel end", "fox end", "--save", "a.hexside", "--json"
    )
    refused = json.loads(out)["refused"]
    assert (status, refused["action"], refused["rule"]) == (1, 1, "animals.turn")
    assert "[animals.turn]" in err
    assert hexside("run", "a.hexside", "fox end", "--save", "a.hexside")[0] == 0
    assert hexside("run", "a.hexside")[1].endswith("Round 2. To act: hazel.\n")


def test_run_lists_the_referee_s_dice_among_those_drawn(hexside):
    assert json.loads(hexside("run", "scenario.yaml", "@dice 1,6", "hazel attack fox bite", "--json")[1])[
        "dice"
    ] == [1, 6]


def test_run_writes_the_log_and_the_position(hexside, tmp_path):
    hexside("run", "scenario.yaml", "@place fox 5,5", "--log", "log.txt", "--position", "next.yaml")
    assert "Fox is put at 5,5" in (tmp_path / "log.txt").read_text()
    assert json.loads(hexside("run", "next.yaml", "--json")[1])["units"]["fox"]["at"] == [5, 5]


def test_no_output_replaces_an_input(hexside, tmp_path):
    assert hexside("run", "scenario.yaml", "--save", "scenario.yaml")[0] == 2
    assert hexside("render", "scenario.yaml", "-o", "scenario.yaml")[0] == 2
    assert (tmp_path / "scenario.yaml").read_text() == DUEL
    assert hexside("render", "field.tmx", "-o", "art/tiles.png")[0] == 2
    assert Image.open(tmp_path / "art/tiles.png").size == (128, 32)


@pytest.mark.parametrize(("answer", "replaced"), [("y\n", True), ("\n", False)])
def test_a_person_is_asked_before_another_save_is_replaced(hexside, tmp_path, monkeypatch, answer, replaced):
    (tmp_path / "old.hexside").write_text("old")
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr(sys.stdin, "readline", lambda: answer)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    hexside("run", "scenario.yaml", "--save", "old.hexside")
    assert ((tmp_path / "old.hexside").read_bytes() != b"old") == replaced


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["rendr", "field.tmx"], "unknown command 'rendr'; did you mean 'render'?"),
        (["run"], "SCENARIO"),
        (["run", "skirmsh"], "did you mean 'skirmish'?"),
        (["run", "gone.yaml"], "gone.yaml: there is no such file"),
        (["run", "art"], "this is a folder"),
        (["run", "art/tiles.tsx"], "this is a tileset"),
        (["run", "field.tmx"], "no units"),
        (["run", "scenario.yaml", "hazel", "end"], "put each action in quotes"),
        (["run", "scenario.yaml", "hazle end", "--json"], "did you mean 'hazel'?"),
        (["run", "scenario.yaml", "--dice", "0"], "from 1 to 6"),
        (["run", "scenario.yaml", "--save", "gone/a.hexside"], "its folder does not exist"),
        (["reach", "table.yaml", "alpha", "--to", "1,nan"], "must be X,Y"),
        (["simulate", "scenario.yaml", "--games", "0"], "must be from 1"),
        (["render", "field.tmx", "-o", "a.png", "--region=0,0,99999,99999"], "passes the limit"),
        (["render", "field.tmx", "-o", "a.png", "--region=0,0,-5,5"], "at least one pixel"),
        (["schema", "typs"], "did you mean 'types'?"),
    ],
)
def test_a_bad_call_exits_with_2_and_a_message(hexside, words, message):
    status, out, err = hexside(*words)
    assert (status, out) == (2, "")
    assert message in err


def test_reach_in_words(hexside):
    assert "Hazel has 4 points" in hexside("reach", "scenario.yaml", "hazel")[1]
    routes = hexside("reach", "table.yaml", "alpha", "--mode", "sprint", "--to", "22,20")[1]
    assert routes == "12.0 of 20 cm, 1 test, 89% to get there: 10,20 22,20\n"
    # A circle of 5 cm, less the segment past 3 cm where the base would be in the hedge.
    words = hexside("reach", "table.yaml", "alpha", "--mode", "crawl")[1]
    clear, tested = re.search(r"(\d+) square cm with no test, and (\d+) more", words).groups()
    assert (int(clear), int(tested)) == (pytest.approx(67.4, abs=1), 0)


def test_reach_in_words_gives_no_facing_for_a_unit_that_has_none(hexside, tmp_path):
    (tmp_path / "ball.yaml").write_text(
        "map: field.tmx\nrules: custom\nmodes: {roll: {points: 0}}\n"
        "types: {ball: {modes: [roll], faces: false}}\nunits: [{id: a, type: ball, side: us, at: [1, 1]}]"
    )
    assert hexside("reach", "ball.yaml", "a")[1].splitlines()[2:] == [
        "Cell  Kind  Cost and move",
        "1,1   walk  0 (stay)",
    ]


def test_check_goes_through_every_file(hexside, tmp_path):
    (tmp_path / "bad.yaml").write_text(DUEL.replace("rabbit", "rabit"))
    (tmp_path / "pets.yaml").write_text("types: {vole: {hp: 2}}")
    status, out, err = hexside("check", "bad.yaml", "field.tmx", "pets.yaml", "garden")
    assert status == 2 and err.startswith("bad.yaml:6:11: unknown type")
    assert out == "field.tmx: a valid map\npets.yaml: a valid types file\ngarden: a valid scenario\n"


def test_render_draws_a_region_and_a_position(hexside):
    hexside("render", "field.tmx", "-o", "art.png", "--art-only", "--region", "-10,-10,40,30")
    art = Image.open("art.png")
    assert (art.size, art.getpixel((5, 5))[3], art.getpixel((20, 20))) == ((40, 30), 0, (0, 128, 0, 255))
    hexside("render", "field.tmx", "-o", "bare.png", "--region=48,96,32,32", "--scale", "2")
    hexside("render", "scenario.yaml", "-o", "fox.png", "--region=48,96,32,32", "--scale", "2")
    assert Image.open("bare.png").size == Image.open("fox.png").size == (64, 64)
    assert Image.open("bare.png").getpixel((32, 32)) != Image.open("fox.png").getpixel((32, 32))


@pytest.mark.parametrize("name", ["scenario.yaml", "table.yaml"])
def test_simulate_counts_every_game_and_draws_the_heat(hexside, name):
    report = json.loads(
        hexside("simulate", name, "--games", "5", "--jobs", "1", "--json", "--heat-map", "heat.png")[1]
    )
    assert sum(report["wins"].values()) + report["draws"] == report["games"] == 5
    assert len(report["wins"]) == len(report["intervals"]) == 2
    assert Image.open("heat.png").width >= 760


def test_the_wrong_pygame_is_named_with_the_cure(hexside, monkeypatch):
    monkeypatch.delattr(pygame, "IS_CE")
    status, _, err = hexside("play", "skirmish")
    assert status == 2 and "pip install pygame-ce" in err


def test_an_unexpected_exception_leaves_a_report(hexside, monkeypatch, home):
    monkeypatch.setattr("game.session.opening.open_game", lambda *_, **__: 1 / 0)
    status, _, err = hexside("run", "skirmish")
    (report,) = home.glob("data/reports/*")
    assert status == 70 and str(report) in err and "Traceback" not in err
    assert "Traceback" in report.read_text()


def test_ctrl_c_is_quiet(hexside, monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr("game.session.opening.open_game", interrupted)
    assert hexside("run", "skirmish") == (130, "", "")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no broken pipe error")
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = process("--version", stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_any_name_can_be_printed_on_any_console_and_cannot_steer_it(tmp_path):
    path = scenario_file(tmp_path, DUEL.replace("hazel", "兎").replace("warren", r'"\e[2Jwarren"'))
    done = process("run", path, "兎 end", env={"PYTHONIOENCODING": "ascii"}, capture_output=True)
    assert done.returncode == 0 and rb"\u514e" in done.stdout and b"\x1b" not in done.stdout


def test_pygame_prints_no_banner(tmp_path):
    done = process("render", scenario_file(tmp_path), "-o", tmp_path / "out.png", capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
