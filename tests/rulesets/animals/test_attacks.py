"""Hazel is at 6,8 facing N. Every animal here has AGI 2, SPD 2, STR 0 and 10 HP unless it says otherwise."""

from itertools import product

import pytest

from game.geometry.grid import Grid
from tests.rulesets.animals.boards import FAR_FOX, HAZEL, Match, config, unit

FOX = unit("fox", (6, 7), "S")


def test_arcs_on_hexes_and_squares():
    assert Match().rules.arcs((6, 8), 0) == ([(5, 7), (6, 7), (7, 7)], [(7, 8), (6, 9), (5, 8)])
    squares = Match(grid=Grid("square")).rules
    assert squares.arcs((6, 8), 0) == ([(5, 7), (6, 7), (7, 7)], [(7, 9), (6, 9), (5, 9)])


@pytest.mark.parametrize(
    ("at", "tactics"),
    [((6, 7), "bite claw"), ((7, 7), "claw"), ((7, 8), "kick"), ((6, 8), "bite claw kick"), ((6, 6), "")],
)
def test_what_each_tactic_reaches(at, tactics):
    match = Match(HAZEL, unit("fox", at))
    assert [
        it for it in match.ask("tactics") if not match.refusal(f"hazel attack fox {it}")
    ] == tactics.split()


def test_a_tie_hits_and_a_miss_rolls_no_damage():
    hit = Match(HAZEL | {"str_rating": 2}, FOX).play("hazel attack fox bite", dice=(3, 3, 4))
    assert (hit["fox"].hp, hit.events[0].callout) == (4, "-6")
    miss = Match(HAZEL, FOX).play("hazel attack fox bite", dice=(3, 4))
    assert (miss["fox"].hp, miss.state.dice.drawn) == (10, 2)


def test_a_weak_hit_does_not_heal():
    assert (
        Match(HAZEL | {"str_rating": -3}, FOX).play("hazel attack fox bite", dice=(6, 1, 1))["fox"].hp == 10
    )


@pytest.mark.parametrize("agility", [-9, 0, 2, 5, 9])
def test_the_chance_shown_is_that_of_the_dice(agility):
    def fresh():
        return Match(HAZEL | {"agi_rating": agility}, FOX)

    rolls = list(product(range(1, 7), repeat=2))
    hits = sum(fresh().play("hazel attack fox bite", dice=dice)["fox"].hp < 10 for dice in rolls)
    assert fresh().ask("aim", "bite").chances == {"fox": pytest.approx(hits / 36)}


def test_a_tactic_is_data():
    tactics = config()["tactics"] | {"thrash": {"arc": "around", "attack": -1, "damage": 3, "defense": -1}}
    match = Match(HAZEL | {"tactics": ["thrash"]}, unit("fox", (5, 8)), tactics=tactics)
    match.play("hazel attack fox thrash", dice=(4, 3, 1))
    assert (match["fox"].hp, match["hazel"].defense) == (6, -1)


def test_one_attack_or_dodge_a_turn_before_or_after_the_move():
    match = Match(HAZEL, FOX, options=["run"]).play("hazel dodge")
    assert match.refusal("hazel attack fox bite") == match.refusal("hazel dodge") == "animals.turn"
    assert match.refusal("hazel move RFF+") == "animals.run"
    assert match.refusal("hazel move RFF") is None


def test_a_dodge_lasts_until_the_next_turn_starts():
    match = Match(HAZEL, FOX).play("hazel dodge", "hazel end", "fox attack hazel bite", dice=(4, 3))
    assert (match["hazel"].hp, match.ask("notes")) == (10, ["dodging (+2 Defense)"])
    assert match.play("fox end").ask("notes") == []


def test_attacking_while_running():
    units = HAZEL, unit("fox", (6, 4), "S")
    assert (
        Match(*units, options=["run"]).refusal("hazel move FF+ attack fox bite") == "animals.running-attack"
    )
    match = Match(*units, options=["run", "running_attack"])
    assert match.refusal("hazel move FF+ attack fox claw") == "animals.running-attack"
    assert match.refusal("hazel move FFF attack fox bite") == "animals.running-attack"
    assert match.refusal("hazel move RFF+ attack fox bite") == "animals.attack"
    assert match.ask("aim", "bite", "FF+").chances == {"fox": pytest.approx(30 / 36)}
    match.play("hazel move FF+ attack fox bite", "fox attack hazel bite", dice=(1, 3, 2, 1, 3, 4))
    assert (match["fox"].hp, match["hazel"].hp) == (8, 6)
    assert match.play("fox end")["hazel"].defense == 0


def test_opportunities_come_in_turn_order_and_once_a_round():
    stoat = unit("stoat", (7, 7), "SW", spd_rating=1)
    match = Match(HAZEL, stoat, FOX, unit("pip", (6, 9)), options=["opportunity"])
    assert match.ask("preview", "LL").provokes == (((6, 8), "fox"), ((6, 8), "stoat"))
    match.play("hazel move LL", dice=(6, 1, 2, 6, 1, 3))
    assert [event.unit for event in match.events] == ["fox", "stoat", "hazel"]
    assert match["hazel"].hp == 5
    assert match.play("@next hazel").ask("preview", "L").provokes == ()
    match.play("hazel end", "fox end", "pip end", "stoat end")
    assert len(match.ask("preview", "L").provokes) == 2


def test_an_opportunity_needs_a_tactic_that_reaches():
    def drawn(tactics):
        match = Match(HAZEL, unit("fox", (6, 7), "SE", tactics=tactics), options=["opportunity"])
        return [event.text for event in match.play("hazel move L").events if event.rolls]

    assert drawn(["bite", "kick"]) == []
    assert "Claw" in drawn(["dodge", "bite", "claw"])[0]


def test_a_mover_that_is_put_out_goes_no_further():
    match = Match(
        HAZEL | {"hp": 1}, unit("pip", (0, 5)), unit("fox", (6, 6), "S"), options=["opportunity", "pivot"]
    )
    match.play("hazel move FRF", dice=(6, 1, 1))
    assert (match["hazel"].at, match["hazel"].facing, match["hazel"].status) == ((6, 7), 0, "out")
    assert match.acting == "pip"


def test_the_last_side_left_wins_and_then_nobody_acts():
    match = Match(HAZEL, FOX | {"hp": 2}, unit("mouse", (1, 1), side="neutral"))
    match.play("hazel attack fox bite", dice=(6, 1, 6))
    assert (match["fox"].hp, match.state.outcome.winner, match.acting) == (0, "warren", None)
    assert match.refusal("hazel end") == "game.end"


@pytest.mark.parametrize(
    ("objectives", "result", "winner"),
    [
        ([(6, 7)], "won", "warren"),
        ([(6, 6)], "drawn", None),
        ([(6, 8), (0, 0)], "drawn", None),
        ([(6, 8), (0, 0), (0, 1)], "won", "hunters"),
        ([], "drawn", None),
    ],
)
def test_objectives_decide_at_the_round_limit(objectives, result, winner):
    match = Match(HAZEL, FAR_FOX, round_limit=2, objectives=objectives).play(
        "hazel end", "fox end", "hazel end"
    )
    assert not match.state.outcome.over
    outcome = match.play("fox end").state.outcome
    assert (outcome.result, outcome.winner, match.state.round) == (result, winner, 2)
