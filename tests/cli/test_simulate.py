import csv
import json
from pathlib import Path

import pytest

from game.cli import main
from game.content.field_changes import FieldChange, with_changes
from game.content.scenario import load_scenario
from game.content.yaml_reader import read_yaml
from game.core.bundled import CONFIG
from tests.helpers import DUEL, FIREFIGHT, scenario_file


@pytest.fixture
def simulate(tmp_path, monkeypatch, capsys):
    """Simulates four games beside scenario.yaml and table.yaml, and gives (status, out, err)."""
    scenario_file(tmp_path, table=FIREFIGHT)
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main(["simulate", *words, "--games", "4", "--jobs", "1"]), *capsys.readouterr())


def changed(path, *texts):
    changes = [FieldChange.parse(text, "--set") for text in texts]
    return with_changes(load_scenario(path), read_yaml(path), changes).setup


def test_any_field_can_be_changed(tmp_path):
    texts = "Options.Pivot=yes", "round_limit=3", "types.fox.hp=77", "units.HAZEL.at=[1, 2]", "units.0.hp=5"
    setup = changed(scenario_file(tmp_path, DUEL), *texts)
    hazel, fox = setup.units
    assert (setup.options.pivot, setup.round_limit, fox.hp, hazel.at, hazel.hp) == (True, 3, 77, (1, 2), 5)


def test_a_unit_that_is_placed_on_the_map_can_be_changed():
    path = CONFIG / "kits" / "table" / "scenario.yaml"
    first = load_scenario(path).setup.units[0].id
    setup = changed(path, f"units.{first}.range_cm=10in", "modes.crawl=off")
    assert setup.units[0].range_cm == 25.4 and "crawl" not in setup.modes


def test_versus_plays_the_same_seeds(simulate):
    report = json.loads(simulate("scenario.yaml", "--versus", "name=Again", "--json")[1])
    assert report["versus"]["wins"] == report["wins"] and report["versus"]["rounds"] == report["rounds"]
    assert {(one["gained"], one["lost"]) for one in report["difference"]["wins"].values()} == {(0, 0)}


def test_versus_goes_on_top_of_set_and_the_csv_has_every_game(simulate):
    unarmed = "--set", "units.0.range_cm=0", "--set", "units.1.range_cm=999", "--set", "units.1.rof=30"
    turned = "--versus", "units.0.range_cm=999", "--versus", "units.0.rof=200"
    report = json.loads(simulate("table.yaml", *unarmed, *turned, "--csv", "games.csv", "--json")[1])
    first, second = report["wins"]
    assert (report["wins"][second], report["versus"]["wins"][first]) == (4, 4)
    assert [report["difference"]["wins"][side]["rate"] for side in (first, second)] == [1, -1]
    rows = list(csv.DictReader(Path("games.csv").read_text("utf-8").splitlines()))
    assert [(row["game"], row["winner"]) for row in rows[3:5]] == [("4", second), ("1", first)]
    assert [row[f"left_{first}"] for row in rows] == ["0"] * 4 + ["1"] * 4


def test_with_no_file_the_csv_is_all_that_is_printed(simulate):
    lines = simulate("scenario.yaml", "--csv")[1].splitlines()
    assert len(lines) == 5 and lines[0].startswith("game,setting,outcome,winner,rounds,")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--set", "pivot"], "FIELD=VALUE"),
        (
            ["--set", "options.pivto=true"],
            "--set options.pivto: unknown field 'pivto'; did you mean 'pivot'?",
        ),
        (["--versus", "round_limit=soon"], "--versus round_limit: "),
        (["--set", "units.hazle.hp=3"], "did you mean 'hazel'?"),
        (["--set", "name=[open"], "--set name: "),
        (["--csv", "scenario.yaml"], "one of the files that were read"),
        (["--csv", "gone/games.csv"], "its folder does not exist"),
        (["--json", "--csv"], "needs the name of a file"),
    ],
)
def test_a_bad_setting_is_named(simulate, words, message):
    status, out, err = simulate("scenario.yaml", *words)
    assert (status, out) == (2, "") and message in err
