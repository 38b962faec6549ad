import random
from dataclasses import replace

from hypothesis import given, settings

from game.content.rulebook import rulebook
from game.core.dice import Dice
from tests.rulesets.animals.boards import FAR_FOX, HAZEL, Match, marked, scatter, seeds, unit


def take_turn(match):
    """The computer's actions for the acting animal."""
    acting, start, actions = match.acting, match.state.round, []
    while (match.acting, match.state.round) == (acting, start):
        actions.append(str(match.rules.choose(match.state)))
        match.play(actions[-1])
    return actions


def play_out(match, rng=None, random_side=None):
    while match.acting:
        by_chance = match[match.acting].side == random_side
        match.play(
            rng.choice(match.rules.offers(match.state)) if by_chance else match.rules.choose(match.state)
        )
    return match.state.outcome.winner


@settings(max_examples=20)
@given(seeds)
def test_its_actions_are_legal_and_owe_nothing_to_the_dice(seed):
    match = scatter(random.Random(seed), most=6, round_limit=3, objectives=[(4, 4)][: seed % 2])
    while match.acting:
        action = match.rules.choose(match.state)
        assert match.rules.choose(replace(match.state, dice=Dice(seed + 1, queued=(6, 1)))) == action
        match.play(action)
    assert {event.rule for event in match.events} <= set(rulebook())


@settings(max_examples=10)
@given(seeds)
def test_every_offer_is_accepted_and_survives_its_text(seed):
    rng = random.Random(seed)
    match = scatter(rng, round_limit=1)
    while match.acting:
        offers = list(match.rules.offers(match.state))
        assert len(set(offers)) == len(offers)
        assert all(match.rules.parse(str(it)) == it and not match.refusal(str(it)) for it in offers)
        match.play(rng.choice(offers))


def test_it_beats_a_random_player_from_either_side():
    units = HAZEL, unit("pip", (3, 10)), unit("fox", (6, 2), "S"), unit("stoat", (9, 1), "S")
    for seed, (random_side, computer) in enumerate([("warren", "hunters"), ("hunters", "warren")] * 2):
        assert (
            play_out(Match(*units, seed=seed, round_limit=50), random.Random(seed), random_side) == computer
        )


def test_it_finishes_off_the_weaker_enemy():
    match = Match(HAZEL, unit("fox", (6, 7)), unit("stoat", (8, 9), hp=1))
    assert any("attack stoat" in action for action in take_turn(match))


def test_it_charges_what_only_a_run_reaches():
    match = Match(HAZEL, unit("fox", (6, 1)), options=["run", "running_attack"])
    assert take_turn(match) == ["hazel move FFFF++ attack fox bite"]


def test_it_finds_the_way_round_a_wall():
    rows = marked({(x, 6): "#" for x in range(11)})
    match = Match(unit("hazel", (1, 8)), unit("fox", (1, 4), tactics=[]), rows=rows, round_limit=30)
    while match.acting:
        take_turn(match) if match.acting == "hazel" else match.play("fox end")
    assert match.state.outcome.winner == "warren"


def test_it_crosses_a_large_board():
    match = Match(unit("hazel", (5, 140), spd_rating=999), FAR_FOX, rows=["." * 150] * 150)
    take_turn(match)
    assert match["hazel"].at[1] <= 101


def test_it_takes_the_objective_when_time_is_short():
    assert play_out(Match(round_limit=2, objectives=[(11, 11)])) == "warren"


def test_a_fugitive_runs_when_only_that_gets_it_home():
    units = HAZEL | {"role": "fugitive"}, FAR_FOX | {"role": "pursuer"}
    assert take_turn(Match(*units, phase="pursuit", rows=marked({(6, 5): "R"}))) == ["hazel move FFF"]
    far = Match(*units, phase="pursuit", rows=marked({(6, 3): "R"}))
    assert take_turn(far) == ["hazel declare running", "hazel move FFFFF"]


def test_a_fugitive_keeps_out_of_a_pursuers_reach():
    units = HAZEL | {"role": "fugitive"}, unit("fox", (6, 1), "S", role="pursuer")
    match = Match(*units, phase="pursuit", rows=marked({(6, 0): "R"}))
    take_turn(match)
    assert match["hazel"].at not in match.ask("threat", who="fox").moves


def test_a_pursuer_cuts_across_to_the_refuge():
    units = unit("hazel", (0, 12), role="fugitive"), unit("fox", (12, 6), "NW", role="pursuer")
    match = Match(*units, phase="pursuit", rows=marked({(0, 0): "R"})).play("hazel end")
    take_turn(match)
    assert match["fox"].at[0] <= 8 and match["fox"].at[1] <= 6


def test_a_pursuer_leaves_a_refuge_that_it_started_in():
    units = unit("hazel", (0, 12), role="fugitive"), unit("fox", (12, 6), "SW", role="pursuer")
    match = Match(*units, phase="pursuit", rows=marked({(12, 6): "R"})).play("hazel end")
    take_turn(match)
    assert match["fox"].at[0] < 12


def test_explorers_roam_or_make_for_objectives():
    match = Match(phase="exploration")
    take_turn(match)
    assert match["hazel"].at != (6, 8)
    assert play_out(Match(phase="exploration", round_limit=4, objectives=[(12, 12)])) == "warren"
