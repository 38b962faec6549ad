"""Attacking with a click on the enemy, modes picked by pointing, and turns that end by themselves."""

import pytest

from game.view.overlay import Area, Tag, Token
from tests.app.places import animal, board, squad, table
from tests.app.player import Player

HAZEL = animal("hazel", "rabbit", "warren", [4, 6])
ARCHERS = {
    "rules": "custom",
    "game": {"order": "alternating"},
    "modes": {"walk": {"points": 2, "steps": {"ahead": {}}}, "run": {"points": 4, "steps": {"ahead": {}}}},
    "attacks": {
        "sling": {"range": 3, "arc": "ahead", "roll": "1d6", "needs": 5, "damage": "1d4"},
        "sword": {"range": 1, "arc": "ahead", "roll": "1d6", "needs": 3, "damage": "1d4"},
    },
    "types": {"archer": {"modes": ["walk", "run"], "counters": {"hp": 30}, "attacks": ["sling", "sword"]}},
}


def against_a_fox(tmp_path, at, *others, kind="fox", **fields):
    fox = animal("fox", kind, "hunters", at, "S", spd_rating=0)
    return Player(board(tmp_path, [HAZEL, *others, fox], **fields), auto_end=True)


def archers(tmp_path, at):
    units = [
        animal("ann", "archer", "west", [4, 9]),
        animal("bea", "archer", "west", [0, 9]),
        animal("eve", "archer", "east", at, "S"),
    ]
    return Player(board(tmp_path, units, **ARCHERS), auto_end=True)


def on_a_table(tmp_path, enemy_at, hedges=(), **alpha):
    units = [
        squad("alpha", "allies", [10, 30], **alpha),
        squad("able", "allies", [10, 50]),
        squad("bravo", "axis", enemy_at),
    ]
    return Player(table(tmp_path, units, hedges), auto_end=True)


# On a board


@pytest.mark.parametrize(("at", "tactic"), [((4, 5), "bite"), ((5, 5), "claw"), ((4, 7), "kick")])
def test_one_click_attacks_an_enemy_in_reach_with_a_tactic_that_reaches(tmp_path, at, tactic):
    player = against_a_fox(tmp_path, at)
    player.click(at)
    assert player.actions == [f"hazel attack fox {tactic}"]


def test_the_likeliest_tactic_is_taken(tmp_path):
    player = against_a_fox(tmp_path, [4, 5], tactics={"claw": {"attack": 1}})
    player.click((4, 5))
    assert player.actions == ["hazel attack fox claw"]


def test_a_farther_enemy_takes_two_clicks_and_one_undo_and_the_turn_ends_by_itself(tmp_path):
    player = against_a_fox(tmp_path, [4, 2])
    player.click((4, 2))
    (ghost,) = player.overlay(Token)
    assert ghost.at == player.game.scenario.ground.pixel((4, 3)) and not player.actions
    player.click((4, 2))
    assert player.actions == ["hazel move FFF", "hazel attack fox bite", "hazel end"]
    assert "attacks Fox" in player.words and "ends its turn" not in player.words
    player.keys("ctrl+z")
    assert not player.actions


def test_a_planned_attack_is_dropped_by_escape_or_a_click_elsewhere(tmp_path):
    player = against_a_fox(tmp_path, [4, 2])
    player.click((4, 2))
    player.keys("escape")
    player.click((4, 2))
    player.go((5, 5))
    assert player.actions == ["hazel move RF"]


def test_a_run_is_used_only_where_no_walk_gets_there(tmp_path):
    options = {"run": True, "running_attack": True}
    near, far = (against_a_fox(tmp_path, at, options=options) for at in ([4, 2], [4, 0]))
    near.go((4, 2))
    far.go((4, 0))
    assert near.actions[0] == "hazel move FFF"
    assert far.actions[0].endswith("+ attack fox bite") and far.unit("hazel").at == (4, 1)


def test_an_ambush_on_the_way_costs_the_attack(tmp_path):
    player = against_a_fox(tmp_path, [4, 2], animal("stoat", "stoat", "hunters", [4, 4], spd_rating=0))
    player.scene.client.act("@set stoat hidden true")
    player.scene.viewpoint.choose("warren")
    player.go((4, 2))
    assert player.unit("hazel").at == (4, 5) and player.actions[1:] == ["hazel move FFF"]


def test_pointing_at_an_enemy_keeps_the_card_and_only_outlines_its_threat(tmp_path):
    player = against_a_fox(tmp_path, [11, 0])
    player.point((11, 0))
    player.settle()
    assert "Rabbit · Warren" in player.words and "Fox · Hunters" not in player.words
    assert player.ui.tip.title == "Fox" and "HP 18" in player.ui.tip.lines[0]
    threat = [area for area in player.overlay(Area) if area.colour == player.overlay(Area)[-1].colour]
    assert len(threat) == 2 and not any(area.hatched or area.fill for area in threat)
    player.click((11, 0))
    assert "Fox · Hunters" in player.words


def test_a_turn_stays_open_while_a_dodge_is_left_or_the_setting_is_off(tmp_path):
    player = against_a_fox(tmp_path, [11, 0])
    player.go((4, 5))
    assert player.game.to_act == ("hazel",)
    for label in ("Menu", "Settings", "End turns automatically"):
        player.press(label)
    player.keys("escape")
    player.press("Dodge")
    assert player.actions == ["hazel move F", "hazel dodge dodge"]


@pytest.mark.parametrize(
    ("at", "actions"),
    [
        ((4, 4), ["ann move N N", "ann attack eve sling", "ann end"]),
        ((4, 2), ["ann declare run", "ann move N N N N", "ann attack eve sling", "ann end"]),
    ],
)
def test_in_a_custom_game_three_clicks_pick_move_and_attack(tmp_path, at, actions):
    player = archers(tmp_path, at)
    player.click((4, 9))
    player.go(at)
    assert player.actions == actions


# On a table


@pytest.mark.parametrize(("x", "mode"), [(14.5, "crawl"), (19, "normal"), (27, "sprint"), (45, "sprint")])
def test_pointing_picks_the_slowest_mode_that_gets_there(tmp_path, x, mode):
    player = on_a_table(tmp_path, [78, 5], range_cm=5)
    player.click((10, 30))
    player.point((x, 30))
    assert player.overlay(Tag)[-1].text == f"{mode.title()} · {min(x - 10, 20):g} cm · no test"
    player.go((x, 30))
    assert player.actions == [f"alpha declare {mode}", f"alpha move {min(x, 30):g},30", "alpha end"]


def test_a_crawl_is_passed_over_where_it_cannot_cross(tmp_path):
    player = on_a_table(tmp_path, [78, 5], [[(12.2, 0), (12.2, 60)]])
    player.click((10, 30))
    player.go((14.6, 30))
    assert player.actions[0] == "alpha declare normal"


def test_three_clicks_pick_a_squad_move_it_and_shoot(tmp_path):
    player = on_a_table(tmp_path, [50, 30])
    for at in ((10, 30), (18, 30), (50, 30)):
        player.click(at)
    assert player.actions == ["alpha declare normal", "alpha move 18,30", "alpha fire bravo", "alpha end"]


def test_a_shot_after_a_sprint_is_refused_before_anything_is_done(tmp_path):
    player = on_a_table(tmp_path, [50, 30])
    for at in ((10, 30), (25, 30), (50, 30)):
        player.click(at)
    assert player.refusal.rule == "infantry.fire" and not player.actions


def test_an_enemy_in_range_is_shot_at_the_full_rate(tmp_path):
    player = on_a_table(tmp_path, [50, 30])
    player.click((10, 30))
    player.click((50, 30))
    assert player.actions == ["alpha declare hold", "alpha fire bravo", "alpha end"]


def test_an_enemy_out_of_range_is_approached_just_far_enough(tmp_path):
    # The bases are 4 cm across, so 37 cm between centres is 3 cm out of a range of 30.
    player = on_a_table(tmp_path, [47, 30], range_cm=30)
    player.click((10, 30))
    player.go((47, 30))
    assert player.actions == ["alpha declare crawl", "alpha move 13.05,30", "alpha fire bravo", "alpha end"]


def test_a_squad_that_is_held_up_on_the_way_keeps_its_shot(tmp_path):
    player = on_a_table(tmp_path, [50, 30], [[(14, 0), (14, 60)]])
    player.game.queue_dice((1,))
    for at in ((10, 30), (18, 30), (50, 30)):
        player.click(at)
    assert player.unit("alpha").at == pytest.approx((12, 30), abs=0.02) and player.game.to_act == ("alpha",)
