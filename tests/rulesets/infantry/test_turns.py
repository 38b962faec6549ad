import json

import pytest

from game.core.problems import BadCall
from tests.rulesets.infantry.tables import Play, alpha, box, bravo, hedge, squad


def crowd(**fields):
    others = [squad("two", "us", (40, 40)), squad("three", "us", (50, 40)), squad("rival", "others", (90, 9))]
    return Play(units=[alpha(), bravo(), *others], **fields)


@pytest.mark.parametrize("action", ["move 31,40", "fire bravo", "rally", "end"])
def test_declaring_comes_first(action):
    assert Play().refused(f"alpha {action}") == "declare"


def test_a_unit_declares_once_and_a_broken_one_holds():
    assert Play().do("alpha declare hold").refused("alpha declare hold") == "declare"
    assert Play(units=[alpha(broken=True), bravo()]).refused("alpha declare crawl") == "broken"


def test_sides_take_turns_and_a_spent_side_is_passed_over():
    play = crowd()
    assert (play.to_act, play.refused("bravo declare hold")) == (("alpha", "two", "three"), "turn")
    assert play.do("two declare hold").refused("alpha declare hold") == "turn"
    assert play.do("two end").to_act == ("bravo",)
    assert play.idle("bravo", "rival").to_act == ("alpha", "three")
    assert play.refused("two declare hold") == "turn"
    assert play.idle("three").to_act == ("alpha",)
    assert (play.idle("alpha").state.round, play.to_act) == (2, ("alpha", "two", "three"))


@pytest.mark.parametrize(
    ("objectives", "broken", "winner"),
    [
        ([(36, 40)], False, "us"),
        ([(36.1, 40)], False, None),
        ([(36, 40)], True, None),
        ([(30, 40), (30, 50)], False, None),
        ([(30, 45), (30, 52)], False, "them"),
        ([], False, None),
    ],
)
def test_objectives_decide_at_the_round_limit(objectives, broken, winner):
    play = Play(units=[alpha(broken=broken), bravo((30, 50))], objectives=objectives, round_limit=2)
    assert not play.idle("alpha", "bravo", "alpha").state.outcome.over
    outcome = play.idle("bravo").state.outcome
    assert (outcome.over, outcome.winner, play.state.round) == (True, winner, 2)


def test_the_referee_picks_who_acts():
    play = crowd().idle("alpha").do("bravo declare hold", "@next alpha")
    assert (play.to_act, play.refused("two declare hold")) == (("alpha",), "turn")
    assert play.idle("alpha").to_act == ("bravo",)


def test_the_game_goes_on_when_the_active_unit_is_removed():
    assert crowd().do("alpha declare hold", "@remove alpha").to_act == ("bravo",)
    assert crowd().do("alpha declare hold", "@set alpha mode none").to_act == ("alpha", "two", "three")
    assert crowd().idle("alpha").do("@remove bravo").to_act == ("rival",)


def test_an_edit_can_end_the_game_and_reopen_it():
    play = Play().do("@set bravo figures 0")
    assert (play.bravo.status, play.state.outcome.winner) == ("out", "us")
    assert play.do("@set bravo figures 2", "@set bravo broken yes").bravo.status == "broken"
    assert play.to_act == ("alpha",)


def test_an_edit_after_the_last_round_judges_the_objectives_again():
    play = Play(round_limit=1, objectives=[(60, 40)]).idle("alpha", "bravo")
    assert play.do("@place bravo 60,40").state.outcome.winner == "them"


def test_the_referee_cannot_put_a_unit_where_no_base_fits():
    play = Play(box("impassable", 50, 30, 10, 10), hedge(70))
    assert {play.refused(f"@place alpha {at}") for at in ("55,35", "0.5,40", "30,69")} == {"blocked"}
    assert play.refused("@place alpha 70,40") is None
    assert play.refused("@set alpha mode dance") == "declare"


@pytest.mark.parametrize(
    "text",
    [
        *("", "alpha", "alpha dance", "alpha declare", "alpha declare dance", "alpha end now", "ghost end"),
        *("alpha move", "alpha move 3", "alpha move 1,2,3", "alpha move nan,1", "alpha move 1e999,1"),
        *("alpha fire", "bravo fire ghost", "@obstacle 1", "@obstacle x off", "@option pivot on"),
        pytest.param("alpha move" + " 30,40" * 1001, id="too many waypoints"),
    ],
)
def test_a_malformed_action_is_a_bad_call(text):
    with pytest.raises(BadCall):
        Play().refused(text)


def test_a_position_survives_json_and_becomes_a_setup():
    wire = hedge(35)
    play = Play(wire).do("alpha declare normal", "alpha move 38,46", "alpha fire bravo", dice="1 4 1 1")
    rules, state = play.rules, play.do(f"@obstacle {wire.id} off").state
    assert rules.restore(json.loads(json.dumps(rules.dump(state)))) == state
    again = type(rules)(rules.as_setup(state), rules.ground).start(state.dice)
    assert [(unit.at, unit.figures, unit.status) for unit in again.units] == [
        (play.alpha.at, 5, "active"),
        ((30, 70), 4, "broken"),
    ]
    assert again.obstacles_off == (wire.id,)
