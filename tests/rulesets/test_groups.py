"""A group is one activation, where the sides take turns."""

import pytest

from game.core.secrets import play, scouting
from tests.helpers import new_game

SQUADS = """\
map: table.tmx
rules: infantry
units:
  - {id: a1, type: rifle_squad, side: west, at: [5, 5], group: First platoon}
  - {id: lone, type: rifle_squad, side: west, at: [5, 12]}
  - {id: a2, type: rifle_squad, side: west, at: [5, 19], group: first Platoon}
  - {id: b1, type: rifle_squad, side: east, at: [50, 5], group: First platoon}
  - {id: b2, type: rifle_squad, side: east, at: [50, 12]}
"""
KNIGHTS = """\
map: field.tmx
rules: custom
game: {order: alternating}
modes: {hold: {points: 2, steps: {ahead: {}}}}
types: {knight: {modes: [hold]}}
units:
  - {id: a1, type: knight, side: west, at: [0, 0], facing: S, group: First platoon}
  - {id: lone, type: knight, side: west, at: [0, 2], facing: S}
  - {id: a2, type: knight, side: west, at: [0, 4], facing: S, group: first Platoon}
  - {id: b1, type: knight, side: east, at: [6, 0], facing: S, group: First platoon}
  - {id: b2, type: knight, side: east, at: [6, 2], facing: S}
"""


@pytest.fixture(params=[SQUADS, KNIGHTS], ids=["infantry", "custom"])
def game(request, tmp_path):
    return new_game(tmp_path, request.param)


def activate(game, unit_id):
    game.play(f"{unit_id} declare hold")
    game.play(f"{unit_id} end")
    return game.to_act


def test_the_rest_of_a_group_acts_before_the_other_side(game):
    assert activate(game, "a2") == ("a1",)
    assert game.play("lone declare hold").text == "The rest of First platoon must act first."
    assert activate(game, "a1") == ("b1", "b2")
    assert activate(game, "b1") == ("lone",)
    assert activate(game, "lone") == ("b2",)
    assert activate(game, "b2") == ("a1", "lone", "a2") and game.state.round == 2


def test_a_unit_outside_any_group_is_an_activation_by_itself(game):
    assert activate(game, "lone") == ("b1", "b2")


def test_the_referee_can_change_a_group_and_a_saved_position_keeps_it(game):
    game.play("@set lone group First platoon")
    game.play("@set a2 group ''")
    assert activate(game, "a1") == ("lone",)
    assert [unit.group for unit in play.as_setup(game.rules, game.state).units[1:3]] == ["First platoon", ""]


def test_the_computer_plays_a_group_as_one_activation(game):
    actors = []
    while game.state.round == 1:
        action = scouting.choose(game.rules, scouting.computer_view(game.rules, game.state))
        assert game.play(str(action)) is game.moments[-1]
        actors.append(action.unit)
    order = list(dict.fromkeys(actors))
    assert abs(order.index("a1") - order.index("a2")) == 1 and len(order) == 5
