"""Demo files: what they may say, and what is said when they do not hold."""

import re
from pathlib import Path

import pytest

from game.core.problems import BadFile
from game.session.checking import check_file
from game.session.demo.reading import load_demo
from tests.helpers import DUEL, write_field

ANIMALS = """\
scenario:
  map: heath
  units:
    - {id: hazel, type: rabbit, side: warren, at: [8, 6], facing: E}
    - {id: fox, type: fox, side: hunters, at: [12, 6], facing: W}
steps:
  - caption: First.
"""


@pytest.fixture
def write(tmp_path):
    def write(*steps, head=ANIMALS):
        path = tmp_path / "lesson.yaml"
        path.write_text(head + "".join(f"  - {step}\n" for step in steps), "utf-8")
        return path

    return write


def fault(path):
    with pytest.raises(BadFile) as caught:
        check_file(path)
    (problem,) = caught.value.problems
    return problem.place.line, problem.text


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("do: hazel move FFFFF", "step 2: 'hazel move FFFFF' is refused"),
        ("{do: hazel move F, refused: animals.budget}", "but it is legal"),
        ("{do: hazel move FLF, refused: animals.budget}", "the rule that refuses it is animals.rotate"),
        ("{do: hazel move F, refused: animals.budgit}", "did you mean 'animals.budget'"),
        ("refused: animals.budget", "needs an action"),
        ("do: hazle end", "unknown unit 'hazle'"),
        ("expect: {hazel.budget: 5}", "hazel.budget should be 5, but is 4"),
        ("expect: {hazel.at: [8, 7]}", "should be 8,7, but is 8,6"),
        ("expect: {hazel.hp: plenty}", "is a number"),
        ("caption: It has {hazel.budgt}", "did you mean 'budget'"),
        ("caption: It is {hazel.__class__}", "unknown fact"),
        ("caption: It is {terrain.marsh}", "is not one fact"),
        ("{dice: [1], do: hazel move F}", "scripts 1 of its dice, but it rolls 0"),
        ("{dice: [6, 1], do: [hazel move FFF, hazel attack fox bite]}", "but it rolls 3"),
        ("dice: [7]", "must be at most 6"),
        ("options: {pivit: on}", "did you mean 'pivot'"),
        ("undo: 1", "cannot be undone"),
        ("captoin: Hello", "did you mean 'caption'"),
        ("reach: nobody", "unknown unit"),
        ("compare: pivot", "needs a unit in 'reach'"),
        ("{reach: hazel, mode: running}", "no speeds in combat"),
        ("shot: [hazel, fox]", "belongs to the infantry rules"),
        ("goal: {hazel.at: [8, 6]}", "met before anything is done"),
        ("goal: {hazel.at: [16, 6]}", "no way to the goal"),
        ("{goal: {hazel.at: [9, 6]}, solution: hazel move FF}", "does not reach the goal"),
    ],
)
def test_a_fault_is_named_at_its_line(write, step, said):
    line, text = fault(write(step))
    assert line == 8 and said in text


def test_a_changed_stat_breaks_the_first_step_that_depends_on_it(write):
    steps = "do: hazel move LFFR", "{restart: yes, do: hazel move RFLL}"
    assert len(load_demo(write(*steps)).steps) == 3
    slower = ANIMALS.replace("facing: E", "facing: E, spd_rating: 1").replace("W}", "W, spd_rating: 0}")
    assert fault(write(*steps, head=slower)) == (
        8,
        "step 2: 'hazel move LFFR' is refused: That needs 4 MP, and Hazel has 3. [animals.budget]",
    )


def test_captions_quote_the_position_after_the_step(write):
    step = "{do: hazel move FL, caption: '{Hazel.at} {hazel.facing} {terrain.marsh.cost} {{x}} { } %s'}"
    assert load_demo(write(step)).steps[1].caption == "9,6 NE 5 {x} { } %s"


@pytest.mark.parametrize(
    "claim",
    [
        "hazel.hp: at least 10",
        "hazel.hp: not under 10",
        "hazel.facing: East",
        "hazel.at: '10,6 within 2'",
        "hazel.at: 'not 11,6 within 2'",
        "hazel.faces: none",
        "hazel.tactics: kick",
        "hazel.large: no",
        "winner: none",
    ],
)
def test_ways_to_ask_for_a_fact(write, claim):
    assert load_demo(write(f"expect: {{{claim}}}"))
    name, wanted = claim.replace("'", "").split(": ")
    opposite = wanted[4:] if wanted.startswith("not ") else f"not {wanted}"
    assert "should be" in fault(write(f"expect: {{{name}: '{opposite}'}}"))[1]


def test_only_scripted_dice_are_labelled_so(write):
    bite = "do: [hazel move FFF, hazel attack fox bite]"
    _, scripted, seeded = load_demo(write(f"{{dice: [6, 1, 4], {bite}}}", f"{{undo: 2, {bite}}}")).steps
    assert scripted.scripted and scripted.state.unit("fox").hp == 14
    assert not seeded.scripted


def test_a_scenario_by_name_and_by_path(write, tmp_path):
    write_field(tmp_path / "own")
    (tmp_path / "own/duel.yaml").write_text(DUEL)
    for written, first in (("Skirmish", "sorrel"), ("own\\duel.yaml", "hazel")):
        demo = load_demo(write("caption: Look.", head=f"scenario: {written}\nsteps:\n"))
        assert demo.steps[0].state.units[0].id == first
    assert "did you mean 'skirmish'" in fault(write("caption: Look.", head="scenario: skirmsh\nsteps:\n"))[1]


def test_a_fault_in_an_inline_scenario_has_the_demos_line(write):
    assert fault(write(head=ANIMALS.replace("type: fox", "type: fix")))[0] == 5


def test_the_manuals_example_holds(tmp_path):
    manual = (Path(__file__).parents[3] / "docs/demos.md").read_text("utf-8")
    (tmp_path / "example.yaml").write_text(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1])
    demo = load_demo(tmp_path / "example.yaml", solve=True)
    assert demo.steps[0].caption == "Hazel has 4 Movement Points."
