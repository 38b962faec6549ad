import pytest

from game.session.balance import Difference, wilson
from game.session.simulation import DICELESS_SLIPS, default_slips, simulate
from tests.helpers import DUEL, FIREFIGHT, new_game

CHASE = DUEL.replace("facing: N", "role: fugitive").replace("facing: S", "role: pursuer") + "phase: pursuit"


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (50, 100, (0.4038, 0.5962))]
)
def test_wilson_intervals(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)


def test_only_games_that_ended_differently_count_towards_a_difference():
    first = ["us"] * 40 + ["them"] * 12 + ["us"] * 2 + [None] * 44
    second = ["us"] * 40 + ["us"] * 12 + [None] * 2 + [None] * 44
    change = Difference.of("us", first, second)
    assert (change.gained, change.lost, change.rate) == (12, 2, 10 / 98)
    # With a game added each way: 0.13 - 0.03, and a variance of (0.16 - 0.01) / 100.
    assert change.interval == pytest.approx((0.1 - 0.0759, 0.1 + 0.0759), abs=1e-4)


@pytest.mark.parametrize("text", [DUEL, FIREFIGHT], ids=["board", "table"])
def test_results_follow_the_seed_and_not_the_number_of_processes(tmp_path, text):
    game = new_game(tmp_path, text)
    alone = list(simulate(game, 4, seed=1, jobs=1))
    assert list(simulate(game, 4, seed=1, jobs=2)) == alone
    assert list(simulate(game, 4, seed=2, jobs=1)) != alone


def test_a_game_that_nobody_can_win_is_drawn_at_round_fifty(tmp_path):
    (result,) = simulate(new_game(tmp_path, DUEL + "phase: exploration"), 1, seed=0)
    assert (result.winner, result.rounds) == (None, 50)


def test_a_finished_game_stays_as_it_ended(tmp_path):
    game = new_game(tmp_path, DUEL, "@set fox hp 1", "@dice 6,1,6", "hazel attack fox bite")
    assert [result.winner for result in simulate(game, 2, seed=0, jobs=1)] == ["warren", "warren"]


def test_only_a_game_with_no_dice_gets_random_choices(tmp_path):
    assert default_slips(new_game(tmp_path, DUEL)) == 0
    assert default_slips(new_game(tmp_path, CHASE)) == DICELESS_SLIPS
