import random
from dataclasses import replace

import pytest

from game.core.dice import Dice
from game.core.events import Refusal
from tests.rulesets.infantry.tables import Play, alpha, box, bravo, hedge, line, squad


def play_out(play, at_random=(), rounds=50):
    chance, rules = random.Random(0), play.rules
    while not play.state.outcome.over and play.state.round <= rounds:
        state = play.state
        action = chance.choice(rules.offers(state)) if state.side in at_random else rules.choose(state)
        step = rules.apply(state, rules.parse(str(action)))
        assert not isinstance(step, Refusal), (str(action), step)
        play.state = step.state
    return play


def skirmish(seed, **fields):
    features = hedge(45), box("impassable blocks_sight", 55, 30, 10, 20), box("soft_cover", 70, 10, 15, 15)
    units = [squad(f"{side}{y}", side, (x, y)) for side, x in (("us", 10), ("them", 110)) for y in (25, 55)]
    return Play(*features, units=units, seed=seed, **fields)


@pytest.mark.parametrize(("side", "other"), [("us", "them"), ("them", "us")])
@pytest.mark.parametrize("fields", [{}, {"round_limit": 6, "objectives": [(60, 20), (60, 60)]}])
def test_it_beats_a_random_player(side, other, fields):
    assert play_out(skirmish(1, **fields), at_random=[other]).state.outcome.winner == side


def test_it_does_not_see_the_dice():
    play = skirmish(2)
    for _ in range(25):
        rigged = (replace(play.state, dice=Dice(9, queued=(face,) * 30)) for face in (1, 6))
        (action,) = {play.rules.choose(play.state), *map(skirmish(2).rules.choose, rigged)}
        play.state = play.rules.apply(play.state, action).state


def test_it_finds_its_way_out_of_a_dead_end():
    yard = line("impassable", (10, 25), (40, 25), (40, 55), (10, 55))
    play = Play(yard, units=[alpha(), bravo((118, 2), range_cm=0)], round_limit=6, objectives=[(55, 40)])
    assert play_out(play, at_random=["them"]).rules.holders(play.state) == ["us"]


def test_it_steps_into_cover_under_fire():
    play = Play(box("hard_cover", 33, 38, 4, 4), units=[alpha(rof=2, moving_rof=2), bravo()])
    play_out(play.do("@set bravo acted yes"), rounds=1)
    assert play.rules.cover.at(play.alpha.at) == "hard"


def test_it_goes_round_a_hedge_when_that_costs_nothing():
    short = line("obstacle", (34, 38), (34, 42))
    play = Play(short, units=[alpha(), bravo((118, 2))], round_limit=1, objectives=[(46, 40)])
    play_out(play.do("@set bravo acted yes"))
    assert (play.state.outcome.winner, play.state.dice.drawn) == ("us", 0)


def test_it_holds_and_fires_at_the_softer_target():
    units = [alpha(), bravo((30, 60)), squad("exposed", "them", (55, 40))]
    play = Play(box("hard_cover", 25, 55, 10, 10), box("hard_cover", 28, 38, 4, 4), units=units)
    assert str(play.rules.choose(play.state)) == "alpha declare hold"
    assert str(play.rules.choose(play.do("alpha declare hold").state)) == "alpha fire exposed"


def test_it_rallies():
    play = Play(units=[alpha(broken=True), bravo()]).do("alpha declare hold")
    assert str(play.rules.choose(play.state)) == "alpha rally"


def test_it_plays_with_no_enemy_and_no_mode_that_moves():
    modes = {"hold": {"distance_cm": 0, "when_broken": True}, "duck": {"distance_cm": 0}}
    assert play_out(Play(units=[alpha()], modes=modes, round_limit=2)).state.outcome.result == "drawn"
