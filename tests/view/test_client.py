"""The units that a window offers to act with."""

from dataclasses import replace

from game.session.local import host_game
from game.session.opening import open_game
from game.view.client import GameClient
from game.view.ruleset_view import presenter_for


def test_a_referee_is_offered_no_unit_that_the_acting_side_does_not_know(home):
    game = open_game("dungeon")
    units = tuple(replace(unit, acting=unit.id in ("maud", "ogre")) for unit in game.state.units)
    game.moments[0] = replace(game.moments[0], state=replace(game.state, units=units))
    client = GameClient(host_game(game), presenter_for(game.scenario))
    assert (client.view.to_act, client.acting) == (("maud", "ogre"), ("maud",))
