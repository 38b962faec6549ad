"""A rule about the ground is written once, and everything that plans or judges a move obeys it."""

from dataclasses import dataclass

import pytest

from game.core.bundled import CONFIG
from game.core.events import Refusal
from game.movement.board.cost_array import CostLayer
from game.rulesets.animals import step_costs as animal_costs
from game.rulesets.custom import step_costs as custom_costs
from game.session.opening import open_game
from game.view.preview.analysis import AnalysisRequest
from game.view.ruleset_view import analysis_for, presenter_for
from tests.helpers import played

FAULT = Refusal("made.up", "The ground has split.")


@dataclass(frozen=True)
class Fissure(CostLayer):
    """No step crosses from column 3 to column 4 or back, except in the top two rows."""

    def apply(self, costs):
        window = costs.window
        west, east = (window.flags((x, y) for y in range(2, 10)) for x in (3, 4))
        costs.bar(west & costs.after(east) | east & costs.after(west))

    def refusal(self, step):
        return FAULT


GAMES = {
    "animals": (animal_costs, "rules: animals", "rabbit", "a move F"),
    "custom": (
        custom_costs,
        "rules: custom\nmodes: {walk: {points: 4}}\nattacks: {bite: {}}\n"
        "types: {piece: {modes: [walk], attacks: [bite], counters: {health: 1}}}",
        "piece",
        "a move SE",
    ),
}


@pytest.fixture(params=GAMES)
def games(request, tmp_path, monkeypatch):
    """A game as it is, the same with the fissure added to its rule set's layers, and a step across that."""
    module, rules, kind, step = GAMES[request.param]
    path = tmp_path / "game.yaml"
    path.write_text(
        f"map: {(CONFIG / 'kits/hex/map.tmx').as_posix()}\nobjectives: []\n{rules}\nunits:\n"
        f"  - {{id: a, type: {kind}, side: west, at: [3, 4], facing: SE}}\n"
        f"  - {{id: z, type: {kind}, side: east, at: [6, 5], facing: SE}}\n"
    )
    yield open_game(path), lambda: _with_fissure(module, monkeypatch, path), step


def _with_fissure(module, monkeypatch, path):
    usual = module.ground_layers
    monkeypatch.setattr(module, "ground_layers", lambda *about: (*usual(*about), Fissure()))
    return open_game(path)


def observations(game):
    rules, state = game.rules, game.state
    request = AnalysisRequest("turns", state, "a")
    found = analysis_for(presenter_for(game.scenario)).answer(request, None)
    return (
        (4, 5) in rules.reach(state, "a").cells,
        rules.why_not(state, "a", (4, 5)),
        found.items[0].numbers.at((4, 5)),
    )


def test_a_made_up_rule_is_obeyed_by_the_lit_cells_the_refusal_and_the_previewer(games):
    plain, with_fissure, step = games
    assert observations(plain) == (True, None, 1)
    game = with_fissure()
    lit, reason, turns = observations(game)
    assert (lit, reason, game.play(step)) == (False, Refusal("made.up", "the ground has split"), FAULT)
    assert turns > 2


def test_the_computer_finds_the_way_round_it(games):
    game = games[1]()
    visited = []
    while game.state.unit("a").at[0] < 4 and game.state.round < 8:
        played(game, str(game.rules.choose(game.state)) if "a" in game.to_act else "z end")
        visited += [cell for event in game.moments[-1].events for cell in event.path]
    assert game.state.unit("a").at[0] >= 4
    assert min(row for _, row in visited) <= 1
