import pytest

from game.core.events import Refusal
from game.core.problems import BadCall
from game.core.referee import RULE, order
from tests.helpers import DUEL, FIREFIGHT, new_game, played


@pytest.fixture
def game(tmp_path):
    return new_game(tmp_path)


def test_a_unit_is_placed_and_turned_without_using_its_move(game):
    moment = game.play("@place hazel 6,5 north-west")
    assert [event.rule for event in moment.events] == [RULE]
    assert game.rules.describe(game.state, "hazel")["facing"] == "NW"
    assert played(game, "hazel move F").state.unit("hazel").at == (5, 4)


@pytest.mark.parametrize(
    "action",
    ["@place hazel 3,1", "@place hazel 99,0", "@add fox fox hunters 5,5", "@add tom fox hunters 3,1"],
)
def test_what_not_even_the_referee_may_do_is_refused(game, action):
    assert isinstance(game.play(action), Refusal)
    assert len(game.moments) == 1


def test_hp_and_full_hp_are_two_numbers(game):
    hazel = played(game, "@set hazel full_hp 30", "@set hazel HP 25").state.unit("hazel")
    assert (hazel.hp, hazel.stats.hp) == (25, 30)


def test_figures_and_full_figures_are_two_numbers(tmp_path):
    alpha = new_game(tmp_path, FIREFIGHT, "@set alpha full_figures 9", "@set alpha figures 7").state.unit(
        "alpha"
    )
    assert (alpha.figures, alpha.stats.figures) == (7, 9)


def test_stats_of_every_kind_can_be_set(game):
    edits = (
        "@set hazel large yes",
        "@set hazel tactics bite,kick",
        order("set", "hazel", "name", "Old O'Hare"),
    )
    hazel = played(game, *edits).state.unit("hazel")
    assert (hazel.stats.large, hazel.stats.tactics, hazel.name) == (True, ("bite", "kick"), "Old O'Hare")


def test_putting_out_the_last_enemy_ends_the_game(game):
    state = played(game, "@set fox hp 0").state
    assert (state.unit("fox").status, state.outcome.winner) == ("out", "warren")


def test_units_are_added_and_removed(game):
    played(game, "@add tom Stoat hunters 5,5 facing=SW hp=3", "@remove hazel")
    assert [(unit.id, unit.hp) for unit in game.state.units] == [("fox", 18), ("tom", 3)]
    assert isinstance(played(game, "@remove fox").play("@remove tom"), Refusal)


@pytest.mark.parametrize(("text", "unit"), [(DUEL, "fox"), (FIREFIGHT, "bravo")], ids=["board", "table"])
def test_the_referee_picks_who_acts(tmp_path, text, unit):
    assert new_game(tmp_path, text, f"@next {unit}").to_act == (unit,)


def test_real_dice_come_before_the_seeded_ones(game):
    # 2 + 6 against 2 + 1 hits, for 0 + 4 damage.
    assert played(game, "@dice 6,1,4", "hazel attack fox bite").state.unit("fox").hp == 14


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ("@", "is not an action"),
        ("@set hazel name 'Big", "its quotes closed"),
        ("@place hazel", "write it as: @place UNIT X,Y"),
        ("@place hazle 1,1", "did you mean 'hazel'"),
        ("@place hazel here", "at: "),
        ("@place hazel 1,10000000000", "at: "),
        ("@set hazel hitpoints 3", "unknown field 'hitpoints'"),
        ("@set hazel hp -1", "hp: "),
        ("@set hazel spd_rating 1000", "spd_rating: "),
        ("@add tom foxx hunters 1,1", "did you mean 'fox'"),
        ("@add a/b fox hunters 1,1", "an id is letters"),
        ("@add tom fox hunters 1,1 id=hazel", "id is given twice"),
        ("@add tom fox hunters 1,1 Type=wolf", "type is given twice"),
        ("@dice 7", "from 1 to 6"),
        ("@juggle", "juggle"),
    ],
)
def test_a_malformed_action_is_a_bad_call(game, action, message):
    with pytest.raises(BadCall, match=message):
        game.play(action)


def test_a_side_is_the_same_in_any_letter_case(game):
    played(game, "@add tom fox HUNTERS 5,5", "@add ivy fox Hunters 6,5", "@set ivy side Warren")
    assert [unit.side for unit in game.state.units] == ["warren", "hunters", "hunters", "warren"]
