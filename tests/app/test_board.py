"""Animals, played with the mouse. A rabbit has 4 MP, and on these hexes north is up a column."""

import pytest

from game.view.overlay import Area, CellNumbers, CellTint, RangeLabel, Ring, Tag, Token
from tests.app.places import animal, board
from tests.app.player import Player

HAZEL = animal("hazel", "rabbit", "warren", [4, 6])
FAR_FOX = animal("fox", "fox", "hunters", [11, 0], "S")


@pytest.fixture
def play(tmp_path):
    def start(*others, hazel=HAZEL, fox=FAR_FOX, **fields):
        return Player(board(tmp_path, [hazel, *others, fox], **fields))

    return start


def lit(player):
    (numbers,) = player.overlay(CellNumbers)
    return {cell: (int(cost), marks) for cell, cost, marks in numbers.entries}


def test_the_lit_cells_are_the_legal_ones_with_their_costs(play):
    player = play()
    poses = player.game.rules.reach_report(player.game.state, "hazel", None, None)["poses"]
    assert set(lit(player)) == {tuple(pose["cell"]) for pose in poses} - {(4, 6)}
    assert lit(player)[4, 2] == (4, ())
    assert lit(player)[5, 5] == (2, ())


def test_a_double_click_keeps_the_arrival_facing(play):
    player = play()
    player.go((5, 5))
    assert player.actions == ["hazel move RF"]


def test_a_double_click_off_the_centre_of_a_large_cell_is_still_the_quick_move(play):
    player = play()
    player.point((4, 5))
    player.wheel(6)
    x, y = player.pos((4, 5))
    player.tap((x + 45, y))
    player.tap((x + 46, y))
    assert player.actions == ["hazel move F"]


def test_the_ring_shows_points_left_and_refuses_what_cannot_be_paid(play):
    player = play()
    player.click((4, 3))
    (ring,) = player.overlay(Ring)
    assert [wedge.text for wedge in ring.wedges if wedge.tier == 0] == ["1", "0", "5 MP", "6 MP", "5 MP", "0"]
    player.tap(player.wedge("S"))
    assert player.refusal.rule == "animals.budget"
    player.tap(player.wedge("NW"))
    assert player.actions == ["hazel move FFFL"]


@pytest.mark.parametrize(
    ("shape", "start", "end"), [("flat", "N", "SE"), ("pointy", "NE", "SE"), ("square", "N", "E")]
)
def test_clicking_its_own_cell_turns_it_in_place(play, shape, start, end):
    player = play(hazel=HAZEL | {"facing": start}, fox=FAR_FOX | {"facing": "SW"}, shape=shape)
    player.click((4, 6))
    player.tap(player.wedge(end))
    assert player.actions == ["hazel move RR"]


def test_an_unlit_cell_says_why(play):
    player = play()
    player.point((4, 1))
    assert player.ui.tip.title == "Needs 5 MP, has 4"
    player.point((5, 4))
    assert player.ui.tip.title == "Needs a rotation between steps: allowed with Pivot"


def test_planning_by_keys_and_by_buttons(play):
    player = play()
    player.keys("e", "w", "q", "w")
    assert player.refusal.rule == "animals.rotate"
    player.keys("backspace")
    player.press("Step ahead")
    (ghost,) = player.overlay(Token)
    assert ghost.at == player.game.scenario.ground.pixel((6, 5))
    player.keys("enter")
    assert player.actions == ["hazel move RFF"]


def test_escape_goes_back_one_level_at_a_time(play):
    player = play()
    player.keys("w")
    player.click((4, 4))
    player.keys("escape")
    assert not player.overlay(Ring) and player.overlay(Token)
    player.move((0, 0))
    player.keys("escape")
    assert not player.overlay(Token)


def test_a_waypoint_in_a_drag_fixes_the_route(play):
    player = play(options={"pivot": True})
    player.drag((4, 6), (5, 5), (5, 4))
    player.press("Move")
    assert player.actions == ["hazel move RFLF"]


def test_a_friend_is_crossed_a_stoat_blocks_and_a_large_animal_shelters(play):
    slow = {"spd_rating": 0}
    player = play(
        animal("fiver", "rabbit", "warren", [4, 5], **slow),
        animal("stoat", "stoat", "hunters", [5, 5], **slow),
        animal("badger", "badger", "hunters", [4, 3], **slow),
    )
    assert (4, 4) in lit(player) and (4, 5) not in lit(player)
    player.click((6, 5))
    assert player.refusal.rule == "animals.occupied"
    player.drag((4, 6), (4, 3))
    player.click((4, 3))
    assert player.unit("hazel").at == player.unit("badger").at
    assert len({token.at for token in player.scene.client.tokens()}) == 5


def test_the_guaranteed_step_is_starred(play):
    player = play(ground={(4, 5): "marsh"})
    assert lit(player)[4, 5] == (4, ("star",))
    player.go((4, 5))
    assert player.unit("hazel").at == (4, 5)


def test_backing_is_offered_in_the_ring_and_ends_the_turn(play):
    player = play()
    player.click((4, 7))
    player.tap(player.wedge("N"))
    assert player.actions == ["hazel move B"] and player.game.to_act == ("fox",)


def test_a_run_is_offered_where_a_walk_reaches_too_and_may_end_in_a_bite(play):
    player = play(fox=FAR_FOX | {"at": [4, 2]}, options={"run": True, "running_attack": True})
    assert lit(player)[4, 3] == (3, ("run 2",))  # The walk FFF costs 3, and the Run FF+ costs 2.
    player.click((4, 3))
    player.tap(player.wedge("N", tier=1))
    # AGI 2 + 2 for the Run against SPD 2 misses only when the defence die wins by 3 or more: 6 in 36.
    assert [tag.text for tag in player.overlay(Tag)] == ["83%"]
    player.click((4, 2))
    assert player.actions == ["hazel move FF+ attack fox bite"]


def test_a_rotation_that_draws_an_attack_is_marked_first(play):
    player = play(fox=FAR_FOX | {"at": [4, 4]}, options={"opportunity": True})
    player.click((4, 5))
    player.move(player.wedge("NE"))
    assert "Draws an attack from Fox." in player.ui.tip.lines
    assert [wedge.risky for wedge in player.overlay(Ring)[0].wedges][:2] == [False, True]
    player.tap(player.wedge("NE"))
    assert "animals.opportunity" in [event.rule for event in player.game.moments[-1].events]


def test_a_tactic_lights_its_targets_and_the_last_blow_shows_the_result(play):
    player = play(fox=FAR_FOX | {"at": [4, 5], "hp": 1})
    player.game.queue_dice((6, 1, 3))
    player.press("Bite")
    assert [tag.text for tag in player.overlay(Tag)] == ["58%"]
    player.click((4, 5))
    assert "Victory for Warren" in player.words


def test_clicking_an_enemy_out_of_reach_or_the_toggle_shows_threats(play):
    player = play()
    assert not [area for area in player.overlay(Area) if area.hatched]
    player.click((11, 0))
    player.point((0, 11))
    player.settle()
    threat = [area for area in player.overlay(Area) if area.hatched]
    player.keys("escape")
    player.press("Show all threats")
    player.settle()
    assert threat and [area for area in player.overlay(Area) if area.hatched] == threat


def test_fleeing_with_no_second_run(play):
    player = play(
        hazel=HAZEL | {"role": "fugitive", "at": [4, 9]},
        fox=FAR_FOX | {"role": "pursuer"},
        phase="pursuit",
        ground={(4, 1): "burrow"},
    )
    assert [label.text for label in player.overlay(RangeLabel)] == ["Stealth", "Normal", "Running"]
    player.press("Running")
    player.go((4, 4))
    player.press("End turn")
    player.press("End turn")
    player.press("Running")
    assert player.refusal.rule == "animals.winded"
    player.go((4, 1))
    assert player.unit("hazel").status == "escaped" and "Victory for Warren" in player.words


def test_a_capture_offers_to_fight_on(play):
    player = play(
        hazel=HAZEL | {"role": "fugitive"}, fox=FAR_FOX | {"role": "pursuer", "at": [4, 4]}, phase="pursuit"
    )
    player.press("End turn")
    player.go((4, 6))
    player.press("Fight on")
    assert player.game.state.phase == "combat" and not player.game.state.outcome.over


def test_a_vast_reach_is_lit_with_its_costs_and_can_be_played(play):
    player = play(hazel=HAZEL | {"spd_rating": 98, "at": [30, 59]}, size=(60, 60), options={"pivot": True})
    (wash,) = player.overlay(CellTint)
    assert wash.tones.at((30, 0)) and wash.numbers.at((30, 0)) == 59 and not wash.tones.at((11, 0))
    player.go((30, 56))
    assert player.actions == ["hazel move FFF"]


def test_backing_shows_its_own_price_where_a_walk_costs_more(play):
    assert lit(play())[4, 7] == (4, ("back 0",))


def test_a_far_cell_behind_an_enemy_is_given_no_false_price(play):
    player = play(hazel=HAZEL | {"at": [4, 8]}, fox=FAR_FOX | {"at": [4, 3]})
    player.point((4, 2))
    assert player.ui.tip.title == "Fox bars the way"


def test_a_move_that_escapes_says_so_first(play):
    hazel, fox = HAZEL | {"role": "fugitive"}, FAR_FOX | {"role": "pursuer"}
    player = play(hazel=hazel, fox=fox, phase="pursuit", ground={(4, 4): "burrow"})
    player.point((4, 4))
    assert "Hazel escapes." in player.ui.tip.lines


def test_the_card_follows_a_speed_that_is_chosen_but_not_declared(play):
    player = play(phase="exploration")
    speeds = {name: budget for name, budget, _ in player.game.rules.modes(player.game.state, "hazel")}
    assert f"{speeds['normal']} MA " in player.words.partition("SPEED")[0]
    player.press("Running")
    assert not player.actions and speeds["running"] > speeds["normal"]
    assert f"{speeds['running']} MA " in player.words.partition("SPEED")[0]


def test_an_objective_explains_itself(play):
    player = play(objectives=[[4, 5]], round_limit=6)
    player.point((4, 5))
    assert player.ui.tip.title == "Move: 1 MP, 3 left"
    assert "Objective, held by Warren." in player.ui.tip.lines and "after round 6" in player.ui.tip.lines[-1]


def test_a_routes_tip_adds_up_its_price(play):
    player = play(ground={(5, 5): "woods"})
    player.point((5, 5))
    assert (player.ui.tip.title, player.ui.tip.lines[0]) == ("Move: 3 MP, 1 left", "rotation 1 + woods 2")
