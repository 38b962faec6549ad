"""What every rule set must do, tried by random play in every bundled scenario."""

import json
import random
from dataclasses import replace
from functools import cache

import pytest

from game.content.catalogue import bundled_scenarios, scenario_card
from game.content.rulebook import rulebook
from game.content.scenario import load_scenario
from game.core.dice import Dice
from game.core.events import Refusal
from game.core.ruleset import Accepted
from game.rulesets import REGISTRY
from game.session.game import Game
from game.session.opening import open_game
from tests.helpers import played, wander

each_scenario = pytest.mark.parametrize("name", bundled_scenarios())


def random_game(name):
    """The computer takes some of the actions, or the sides might never meet."""
    game = open_game(name, seed=3)
    for stretch in range(10):
        wander(game, 3, seed=stretch)
        for _ in range(3):
            if game.to_act:
                played(game, str(game.rules.choose(game.state)))
    return game


recorded = cache(random_game)


def positions(name):
    game = recorded(name)
    return [(game.rules, moment.state) for moment in game.moments]


def sample(items, count):
    return random.Random(0).sample(list(items), min(count, len(items)))


def test_every_rule_set_has_a_scenario_here():
    assert {scenario_card(path).rules for path in bundled_scenarios().values()} == set(REGISTRY)


@each_scenario
def test_each_offered_action_is_accepted_and_survives_as_text(name):
    for rules, state in positions(name):
        offers = rules.offers(state)
        assert bool(offers) == bool(rules.to_act(state)) == (not state.outcome.over)
        for action in sample(offers, 25):
            assert rules.parse(str(action)) == action
            assert isinstance(rules.apply(state, action), Accepted), action


@each_scenario
def test_a_refusal_changes_nothing_and_names_a_rule(name):
    game = recorded(name)
    actions, refused = [moment.action for moment in game.moments[1:]], 0
    for moment in game.moments:
        before = game.rules.dump(moment.state)
        for action in sample(actions, 10):
            trial = Game(game.scenario, moments=[moment])
            if isinstance(result := trial.play(action), Refusal):
                refused += 1
                assert result.rule in rulebook() and result.text
                assert trial.moments == [moment]
        assert game.rules.dump(moment.state) == before
    assert refused


@each_scenario
def test_each_event_names_a_rule(name):
    events = [event for moment in recorded(name).moments for event in moment.events]
    assert events
    assert all(event.rule in rulebook() and event.text for event in events)


@each_scenario
def test_the_same_seed_gives_the_same_game(name):
    assert random_game(name).moments == recorded(name).moments


@each_scenario
def test_a_position_survives_as_json(name):
    for rules, state in positions(name):
        assert rules.restore(json.loads(json.dumps(rules.dump(state)))) == state


@each_scenario
def test_the_computer_never_sees_the_dice_to_come(name):
    for rules, state in sample(positions(name), 12):
        if not state.outcome.over:
            other = load_scenario(bundled_scenarios()[name]).rules
            assert other.choose(replace(state, dice=Dice(99, queued=(1,) * 9))) == rules.choose(state)


@each_scenario
def test_the_last_round_ends_the_game_and_then_nobody_acts(name):
    scenario = load_scenario(bundled_scenarios()[name])
    game = wander(Game(scenario.with_setup(scenario.setup.model_copy(update={"round_limit": 1}))), 100)
    assert (game.state.outcome.over, game.to_act) == (True, ())
    assert game.play(game.moments[1].action).rule == "game.end"
