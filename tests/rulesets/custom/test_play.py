"""Turns, attacks, counters, the referee and the computer."""

import random

import pytest

from game.core.problems import BadCall
from game.core.secrets import play as secrets
from game.core.secrets import scouting
from game.rulesets.custom.odds import chance_to_hit, expected_harm
from game.rulesets.custom.schema import AttackType
from tests.lines import DOOR, SQUARES, WALL
from tests.rulesets.custom.games import CLIFF, FAR_Z, GUN, A, Match, board, marked, unit

FOUR = A, unit("y", (2, 0)), unit("b", (2, 8)), FAR_Z
FIRE = "a attack z gun"


def order_of(match, *actions):
    return [match.to_act, *(match.play(action).to_act for action in actions)]


def test_listed_order():
    assert order_of(Match(*FOUR), "a end", "y end all", "b end", "z end") == ["a", "y", "b", "z", "a"]


def test_alternating_order():
    match = Match(*FOUR, game={"order": "alternating"})
    assert order_of(match, "b move N", "b end", "z end", "a end", "y end") == [
        "ab",
        "b",
        "yz",
        "a",
        "y",
        "ab",
    ]
    assert match.state.round == 2


def test_whole_sides_mix_their_moves_freely():
    match = Match(*FOUR, game={"order": "side"})
    assert order_of(match, "b move N", "a move N", "b move N", "b end", "a end", "y end all") == [
        "ab"
    ] * 4 + ["a", "yz", "ab"]
    assert match.refusal("z move SE") == "custom.turn"


def test_ending_a_sides_turn_waits_for_every_unit_that_must_move():
    match = Match(*FOUR, game={"order": "side"}, min_steps=1).play("a move N")
    assert match.refusal("a end all") == "custom.distance"


def test_a_mode_is_declared_before_moving_and_lasts():
    match = Match(A | {"modes": ["walk", "run"]}, FAR_Z, modes={"run": {"points": 6}})
    assert match.play("a declare run", "a move N").refusal("a declare walk") == "custom.turn"
    assert match.play("a end", "z end").ask("reach").budget == 6
    assert match.play("a end").refusal("z declare run") == "custom.turn"


@pytest.mark.parametrize(
    "action", ["a declare fly", "a attack z axe", "a set luck 3", "a move E", "a set armour x", "a end it"]
)
def test_unknown_names_are_bad_calls(action):
    with pytest.raises(BadCall):
        Match().refusal(action)


def test_an_attack_rolls_to_hit_and_then_for_damage():
    match = Match(A, unit("z", (4, 5))).play(FIRE, dice=(4, 4, 2))
    assert (
        match.events[0].text
        == "A attacks Z with gun: rolls 8, and needs 8. A hit for 3, and Z has 6 armour left."
    )
    assert match.refusal(FIRE) == "custom.attack"
    assert Match(A, unit("z", (4, 5))).play(FIRE, dice=(4, 3))["z"].counters == {"armour": 9}


def test_dice_of_any_sides_and_damage_that_is_never_below_zero():
    match = Match(A, unit("z", (4, 7)), gun={"roll": "d20+2", "needs": 19, "damage": "1d4-3"})
    assert match.rules.largest_die == 20
    assert match.play(FIRE, dice=(17, 1))["z"].counters == {"armour": 9}
    assert [(roll.sides, roll.passed) for roll in match.events[0].rolls] == [(20, True), (4, None)]


def test_odds():
    assert chance_to_hit(AttackType(roll="d20+2", needs=19)) == pytest.approx(0.2)
    assert chance_to_hit(AttackType(roll="3d6", needs=11)) == pytest.approx(0.5)
    assert expected_harm(AttackType(damage="1d4"), 3) == pytest.approx((9 / 4, 0.5))


@pytest.mark.parametrize(
    ("arc", "reached"),
    [("ahead", "NW N NE"), ("right", "NE E SE"), ("behind", "SE S SW"), ("left", "SW W NW")],
)
def test_arcs_on_squares(arc, reached):
    match = Match(ground=board(grid=SQUARES), gun={"arc": arc})
    cells = {SQUARES.neighbour((4, 8), SQUARES.facings.index(name)) for name in reached.split()}
    assert set(match.ask("aim", "gun").cells) == cells


def test_sixty_degrees_is_in_the_arc_and_woods_hide_a_target():
    assert Match(A, unit("z", (6, 7))).refusal(FIRE) is None
    assert Match(A, unit("z", (6, 8))).refusal(FIRE) == "custom.attack"
    assert Match(A, unit("z", (4, 5)), ground=board(marked({(4, 6): "w"}))).refusal(FIRE) == "custom.attack"


def test_only_a_ranged_attack_crosses_a_cliff():
    ground, units = board(lines=[(CLIFF, (4, 8), (4, 7))]), (A, unit("z", (4, 7)))
    assert Match(*units, ground=ground, gun={"range": 1}).refusal(FIRE) == "board.edge"
    assert Match(*units, ground=ground, gun={"range": 2}).refusal(FIRE) is None


def test_any_cell_of_a_long_unit_attacks_and_is_attacked():
    match = Match(unit("a", (4, 4), length=3), unit("z", (4, 9), "S", length=3), gun={"range": 1})
    assert match.ask("aim", "gun").chances == {"z": 1}


def test_only_the_first_counter_puts_a_unit_out():
    match = Match(A | {"counters": {"armour": 9, "heat": 0}}, unit("b", (1, 1)), FAR_Z)
    assert match.play("a set heat -2", "z set armour 3")["a"].counters == {"armour": 9, "heat": -2}
    assert (match.play("a set armour -4")["a"].counters["armour"], match["a"].status, match.to_act) == (
        0,
        "out",
        "b",
    )
    assert match.play("a set armour 1")["a"].status == "active"
    assert match.play("z set armour 0").state.outcome.winner == "blue"


def test_objectives_decide_the_last_round():
    match = Match(unit("a", (4, 4), length=3), FAR_Z, setup={"round_limit": 1, "objectives": [(4, 7)]})
    assert match.play("a end", "z end").state.outcome.winner == "blue"


def test_the_referee_edits_stats_counters_and_the_turn():
    match = Match(
        A | {"stats": {"pace": 2}},
        *FOUR[1:],
        points={"stat": "pace"},
        setup={"units": [it | {"stats": {"pace": 2}} for it in FOUR]},
    )
    assert match.play("@set a pace 5").ask("reach").budget == 5
    assert match.play("@set a armour 0").to_act == "y"
    assert match.play("@set a status active")["a"].counters == {"armour": 1}
    assert match.play("@next z").to_act == "z"
    assert match.play("@remove z").to_act == "a"
    assert match.play("@set a faces false")["a"].facing is None
    assert [
        match.refusal(it) for it in ("@place a 2,0", "@place a 40,0", "@set a size 2", "@set a modes fly")
    ] == ["game.referee"] * 4


def test_a_position_keeps_modes_counters_and_the_fallen():
    match = Match(A | {"modes": ["walk", "run"]}, *FOUR[1:], modes={"run": {"points": 6}})
    match.play("a declare run", "a set armour 4", "y set armour 0")
    again = type(match.rules)(match.rules.as_setup(match.state), match.rules.ground)
    assert not list(again.flaws())
    start = again.start(match.state.dice)
    assert [again.describe(start, it) for it in "aybz"] == [match.ask("describe", who=it) for it in "aybz"]


def test_an_ambush_waives_the_least_move_and_ends_the_moving():
    match = Match(A, unit("z", (4, 6), hidden=True), min_steps=3)
    match.state = secrets.start(match.rules, match.state.dice)
    assert match.play("a move N N N")["a"].at == (4, 7)
    assert (match.refusal("a move R"), match.refusal("a end")) == ("game.ambush", None)


def computer_plays(match, actions):
    for _ in range(actions):
        if not match.state.outcome.over:
            match.play(scouting.choose(match.rules, match.state) if "a" in match.to_act else "z end")
    return match


def test_the_computer_goes_round_a_wall_to_attack():
    walls = [(WALL, (x, 4), (x + dx, 5)) for x in range(1, 9) for dx in (-1, 0, 1)]
    match = Match(A, unit("z", (4, 2)), ground=board(grid=SQUARES, lines=walls), gun={"damage": 9})
    assert computer_plays(match, 16).state.outcome.winner == "blue"


@pytest.mark.parametrize("faces", [True, False])
def test_the_computer_opens_only_the_door_that_it_needs(faces):
    walls = [(WALL, (x, 4), (x + dx, 5)) for x in range(9) for dx in (-1, 0, 1)]
    ground = board(grid=SQUARES, lines=[(DOOR, (6, 4), (6, 5)), (DOOR, (4, 8), (4, 9)), *walls])
    match = Match(unit("a", (4, 8), faces=faces), unit("z", (4, 2)), ground=ground, gun={"damage": 9})
    assert computer_plays(match, 20).state.outcome.winner == "blue"
    assert match.state.obstacles_off == (1,)


def test_the_computer_goes_on_through_a_door_with_the_points_that_it_has_left():
    ground = board(["."] * 9, SQUARES, [(DOOR, (0, 6), (0, 7))])
    match = Match(unit("a", (0, 8), faces=False), unit("z", (0, 0)), ground=ground, gun={"damage": 9})
    assert computer_plays(match, 3)["a"].at == (0, 4) and match.state.round == 1


def test_the_computer_declares_the_mode_that_crosses_the_water():
    ground = board(["." * 9] * 5 + ["~" * 9] + ["." * 9] * 5)
    modes = {"jump": {"points": 2, "flies": True}}
    match = Match(
        A | {"modes": ["walk", "jump"]}, unit("z", (4, 1)), ground=ground, modes=modes, gun={"damage": 9}
    )
    assert computer_plays(match, 24).state.outcome.winner == "blue"


@pytest.mark.parametrize("order", ["listed", "side"])
def test_the_computer_beats_a_random_player(order):
    rng, match = random.Random(1), Match(*FOUR, game={"order": order}, gun=GUN | {"needs": 6})
    while not match.state.outcome.over and match.state.round < 30:
        ours = match.to_act[0] in "ab"
        match.play(match.rules.choose(match.state) if ours else rng.choice(match.rules.offers(match.state)))
    assert match.state.outcome.winner == "blue"
