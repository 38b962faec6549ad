"""A custom game as a file: what it may say, and the errors for what it may not."""

from fractions import Fraction

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from game.content.scenario import load_scenario
from game.content.scenario_writer import write_setup
from game.content.schemas import SCHEMAS
from game.core.bundled import MAPS
from game.core.problems import BadFile
from tests.rulesets.custom.games import A, Match, board

GAME = """\
rules: custom
map: {map}
modes:
  walk: {{points: 4, steps: {{ahead: {{}}, behind: {{extra: 1/3}}}}, stop_in: [woods],
    climb: {{up: 1, most: 2}}}}
  other: {mode}
attacks:
  gun: {attack}
types:
  strider: {{modes: [walk, other], stats: {{pace: 3}}, counters: {{armour: 9, heat: 0}}, attacks: [gun]}}
units:
  - {{id: a, type: strider, side: blue, at: [6, 4], {unit}}}
  - {{id: z, type: strider, side: red, at: [8, 4]}}
"""


def write(folder, mode="{points: 1}", attack="{range: 2}", unit=""):
    path = folder / "game.yaml"
    path.write_text(
        GAME.format(map=(MAPS / "meadow.tmx").as_posix(), mode=mode, attack=attack, unit=unit), "utf-8"
    )
    return path


def test_off_removes_what_was_inherited(tmp_path):
    mode = "{extends: walk, steps: {behind: off}, climb: {most: false}, stop_in: off, cut_corners: off}"
    path = write(tmp_path, mode, unit="counters: {heat: off}, attacks: off")
    setup = load_scenario(path).setup
    other = setup.modes["other"]
    assert (list(other.steps), other.climb.up, other.climb.most) == (["ahead"], 1, None)
    assert (other.stop_in, other.cut_corners) == ((), False)
    assert (setup.units[0].counters, setup.units[0].attacks) == ({"armour": 9}, ())
    assert setup.modes["walk"].steps["behind"].extra == Fraction(1, 3)


def test_the_json_schema_takes_a_game_and_finds_a_slip(tmp_path):
    validator = Draft7Validator(SCHEMAS["scenario"]())
    mode = (
        "{extends: walk, points: {stat: pace, times: 1.5}, steps: {behind: off}, terrain: {mud: impassable}}"
    )
    assert not list(validator.iter_errors(YAML(typ="safe").load(write(tmp_path, mode))))
    assert list(validator.iter_errors(YAML(typ="safe").load(write(tmp_path, "{points: 1, strait: 2}"))))


def test_a_game_that_is_written_out_reads_back_the_same(tmp_path):
    mode = "{points: {stat: pace, add: -1}, steps: {ahead_side: {turns: true}}, headings: {North-East: 1}}"
    scenario = load_scenario(
        write(tmp_path, mode, "{roll: d20+1, needs: 12, damage: 2}", "counters: {heat: off}")
    )
    write_setup(scenario, scenario.setup, tmp_path / "copy.yaml")
    copy = load_scenario(tmp_path / "copy.yaml").setup
    assert copy.model_copy(update={"map": scenario.setup.map}) == scenario.setup


@pytest.mark.parametrize(
    ("fields", "line", "words"),
    [
        ({"mode": "{min_step: 2, points: 1}"}, 6, "did you mean 'min_steps'"),
        ({"mode": "{straight: 1}"}, 6, "'points' is missing"),
        ({"mode": "{points: lots}"}, 6, "points: must be a number such as 2, 0.5 or 1/3"),
        ({"mode": "{points: {stat: pace, tims: 2}}"}, 6, "did you mean 'times'"),
        ({"mode": "{points: {stat: speed}}"}, 10, "needs the stat 'speed'"),
        ({"mode": "{points: 1, rotation_cost: -1}"}, 6, "must be from 0"),
        ({"mode": "{points: 1, terrain: {wood: 2}}"}, 6, "did you mean 'woods'"),
        ({"mode": "{points: 1, terrain: {woods: 0}}"}, 6, "more than 0"),
        ({"mode": "{points: 1, terrain: {woods: never}}"}, 6, "or impassable"),
        ({"mode": "{points: 1, edges: {road: 0}}"}, 6, "a road must cost more than 0"),
        ({"mode": "{points: 1, headings: {up: 1}}"}, 6, "no facing 'UP'"),
        ({"mode": "{points: 1, headings: {NE: never}}"}, 6, "NE: must be"),
        ({"mode": "{points: 1, headings: {NE: }}"}, 6, "NE: needs a value"),
        ({"mode": "{points: 1, steps: {forward: {}}}"}, 6, "'ahead'"),
        ({"mode": "{points: 90, min_steps: 50, straight: 40}"}, 6, "too much of a move"),
        ({"mode": "{points: 1, rotation_cost: 1/97, zones: {enter: 1/89, leave: 1/83}}"}, 10, "too fine"),
        ({"attack": "{roll: 2d6}"}, 8, "what it needs"),
        ({"attack": "{damage: d}"}, 8, "write dice as"),
        ({"unit": "size: 2"}, 12, "size is for squares"),
        ({"unit": "length: 2, faces: false"}, 12, "needs a facing"),
        ({"unit": "modes: [wolk]"}, 12, "did you mean 'walk'"),
        ({"unit": "token: zeppelin"}, 12, "give a picture's file name, or one of allied_gunner, "),
        ({"unit": "modes: []"}, 12, "needs modes"),
        ({"unit": "length: 7, facing: S"}, 12, "partly off the board"),
        ({"unit": "counters: {armour: 0}"}, 12, "must be more than 0"),
    ],
)
def test_a_slip_is_named_at_its_line(tmp_path, fields, line, words):
    with pytest.raises(BadFile) as caught:
        load_scenario(write(tmp_path, **fields))
    assert any(words in it.text and it.place.line == line for it in caught.value.problems), caught.value


def test_a_faulty_mode_is_not_also_called_unknown_where_it_is_used(tmp_path):
    with pytest.raises(BadFile) as caught:
        load_scenario(write(tmp_path, mode="{points: 1d6}"))
    assert [it.place.line for it in caught.value.problems] == [6]


def test_a_search_that_would_explode_is_refused_without_being_started():
    vast = board(["." * 600] * 600)
    assert Match(A, ground=vast, points=999).errors == []
    (error,) = Match(A, ground=vast, points=999, straight=5, max_rotations=9).errors
    assert "too large to search: give it fewer than 999 points" in error
