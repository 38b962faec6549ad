import pytest

from game.core.events import Refusal
from game.core.problems import BadCall
from game.session.export import write_scenario
from game.session.opening import open_scenario
from game.session.saves import read_save, write_save
from tests.helpers import DUEL, new_game, played

ANIMALS = DUEL.replace("[2, 3]", "[6, 0]")
CUSTOM = """\
map: field.tmx
rules: custom
modes: {walk: {points: 4, climb: {up: 1}}}
types: {man: {modes: [walk]}}
units:
  - {id: hazel, type: man, side: warren, at: [2, 4], facing: N}
  - {id: fox, type: man, side: hunters, at: [6, 0], facing: S}
"""
NORTH_SIDE = "56,128 72,128"
"""The side between [2, 4] and [2, 3]."""
both_rule_sets = pytest.mark.parametrize(
    ("text", "ahead"), [(ANIMALS, "F"), (CUSTOM, "N")], ids=["animals", "custom"]
)


def step(game, ahead):
    """The cost of Hazel's step to the north, or the rule that refuses it."""
    walk = game.rules.preview(game.rules.give_turn(game.state, "hazel"), "hazel", ahead)
    return walk.rule if isinstance(walk, Refusal) else walk.cost


@both_rule_sets
def test_paint_is_obeyed_undone_saved_and_exported(tmp_path, text, ahead):
    game = played(new_game(tmp_path, text), "@paint Mud 2,2..3", f"@draw fence {NORTH_SIDE}")
    assert step(game, ahead) == 3 + 1
    assert game.moments[1].events[0].text == "Referee: 2 cells are now mud."
    write_save(game, tmp_path / "game.hexside")
    assert step(read_save(tmp_path / "game.hexside"), ahead) == 3 + 1
    write_scenario(game, tmp_path / "later.yaml")
    board = open_scenario(tmp_path / "later.yaml").ground
    assert (board.terrain_at((2, 3)).name, len(board.lines)) == ("mud", 1)
    assert not (tmp_path / "field.terrain.yaml").exists()
    game.undo()
    assert step(game, ahead) == 3
    assert step(played(game, "@paint off 2,3"), ahead) == 1


@both_rule_sets
def test_a_drawn_door_opens_and_the_next_line_does_not_inherit_that(tmp_path, text, ahead):
    game = played(new_game(tmp_path, text), f"@draw door {NORTH_SIDE}")
    assert step(game, ahead) == "board.edge"
    assert step(played(game, "@obstacle 100001 off"), ahead) == 1
    assert step(played(game, "@erase 100001", f"@draw wall {NORTH_SIDE}"), ahead) == "board.edge"


def test_a_painted_height_is_climbed(tmp_path):
    assert step(new_game(tmp_path, CUSTOM, "@height 2 2,3"), "N") == 1 + 2


@both_rule_sets
@pytest.mark.parametrize("action", ["@paint water 2,3..4", "@paint mud 8,0", "@erase 1"])
def test_paint_that_strands_a_unit_or_meets_nothing_is_refused(tmp_path, text, ahead, action):
    game = new_game(tmp_path, text)
    assert isinstance(game.play(action), Refusal)
    assert game.state.painting is None


@pytest.mark.parametrize(
    "action",
    ["@paint lava 1,1", "@paint mud", "@height up 1,1", "@height 1000 1,1", "@draw wall 1,1 x", "@erase a"],
)
def test_a_malformed_action_is_a_bad_call(tmp_path, action):
    with pytest.raises(BadCall):
        new_game(tmp_path).play(action)
