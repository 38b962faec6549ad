import math

import pytest

from game.core.ground import Feature, Outline
from tests.rulesets.infantry.tables import Play, alpha, box, bravo, bundled, hedge, line, squad

NORMAL, SPRINT, CRAWL, HOLD = (f"alpha declare {mode}" for mode in ("normal", "sprint", "crawl", "hold"))


@pytest.mark.parametrize(("mode", "cm"), [(NORMAL, 10), (SPRINT, 20), (CRAWL, 5)])
def test_a_move_may_be_a_hundredth_too_long(mode, cm):
    play = Play().do(mode)
    assert play.refused(f"alpha move {30 + cm + 0.01},40") is None
    assert play.refused(f"alpha move {30 + cm + 0.011},40") == "distance"


def test_distance_is_measured_along_the_path():
    play = Play().do(NORMAL)
    assert play.refused("alpha move 36,40 36,44.1") == "distance"
    assert play.do("alpha move 36,40 36,44").alpha.at == (36, 44)
    assert play.events[-1].path == ((30, 40), (36, 40), (36, 44))
    assert play.events[-1].text == "alpha moves 10 cm."


def test_a_turn_has_one_move_and_holding_has_none():
    assert Play().do(NORMAL, "alpha move 31,40").refused("alpha move 32,40") == "distance"
    assert Play().do(HOLD).refused("alpha move 31,40") == "declare"
    assert Play(units=[alpha(broken=True), bravo()]).do(HOLD).refused("alpha move 31,40") == "broken"


def test_a_huge_waypoint_is_only_too_far():
    assert Play(hedge(35)).do(NORMAL).refused("alpha move 1e308,-1e308 -1e308,1e308") == "distance"


def test_a_failed_test_leaves_the_base_in_contact_with_its_shot():
    play = Play(hedge(35)).do(NORMAL, "alpha move 38,46", dice="2")
    assert play.alpha.at == pytest.approx((34, 43))
    assert play.refused("alpha move 33,43") == "distance"
    assert play.refused("alpha fire bravo") is None


def test_a_sprinter_rolls_each_failure_once_more():
    hedges = hedge(42), hedge(35)
    assert Play(*hedges).do(SPRINT, "alpha move 48,40", dice="2 3 1 6").alpha.at == (48, 40)
    play = Play(*hedges).do(SPRINT, "alpha move 48,40", dice="3 2 2")
    assert play.alpha.at == pytest.approx((41, 40))
    assert [(roll.value, roll.passed) for roll in play.events[-1].rolls] == [(2, False), (2, False)]


def test_the_events_walk_the_whole_path_once():
    play = Play(hedge(35)).do(SPRINT, "alpha move 32,40 32,44 38,44 38,46", dice="3")
    paths = [event.path for event in play.events if event.path]
    assert paths == [((30, 40), (32, 40), (32, 44), (34, 44)), ((34, 44), (38, 44), (38, 46))]


def test_touching_is_not_crossing():
    play = Play(hedge(32)).do(CRAWL)
    assert play.refused("alpha move 31.01,40 31.01,43") is None
    assert play.refused("alpha move 31.011,40 30,40") == "obstacle"


def test_from_contact_crossing_takes_a_test_and_leaving_does_not():
    assert Play(hedge(31)).do(NORMAL, "alpha move 35,40", dice="1").alpha.at == (30, 40)
    assert Play(hedge(31)).do(NORMAL, "alpha move 30,45 26,45").alpha.at == (26, 45)


def test_a_base_that_slides_along_a_hedge_stops_where_it_turns_in():
    assert Play(hedge(31)).do(NORMAL, "alpha move 30,45 34,45", dice="1").alpha.at == (30, 45)


def test_a_failure_at_the_deepest_touch_does_not_excuse_the_next_test():
    play = Play(hedge(30.99)).do(NORMAL, "alpha move 35,40", "alpha end", dice="1").idle("bravo")
    assert play.do(NORMAL, "alpha move 35,40", dice="1").alpha.at == pytest.approx((30, 40))


def test_each_return_to_an_obstacle_is_a_new_test():
    assert Play(hedge(32)).do(NORMAL, "alpha move 34,40 30,40", dice="3 1").alpha.at == pytest.approx(
        (33, 40)
    )


def test_an_area_is_one_test_and_no_place_to_stop():
    play = Play(box("obstacle", 33, 30, 12, 20)).do(SPRINT)
    assert play.refused("alpha move 39,40") == "obstacle"
    assert play.do("alpha move 46,40", dice="3").alpha.at == (46, 40)


def test_a_feature_of_several_outlines_is_one_obstacle():
    halves = (Outline(((35, 0), (35, 40)), False), Outline(((35, 40), (35, 80)), False))
    play = Play(Feature(1, "wall", frozenset(["obstacle"]), halves))
    assert play.do(NORMAL, "alpha move 40,40", dice="3").alpha.at == (40, 40)


def test_what_a_base_starts_on_is_free_to_leave_and_to_end_on():
    for obstacle in (hedge(30.5), box("obstacle", 20, 30, 13, 20)):
        play = Play(obstacle).do(CRAWL)
        assert play.refused("alpha move 30,43") is None
        assert play.refused("alpha move 34.5,40") is None
    assert Play(hedge(30.5)).do(CRAWL).refused("alpha move 32,40 30,40") == "obstacle"


def test_a_failure_may_leave_the_base_on_a_friend():
    play = Play(hedge(35), units=[alpha(), bravo(), squad("pal", "us", (34, 41))])
    play.do(NORMAL, "alpha move 40,40", "alpha end", dice="1").idle("bravo", "pal")
    assert play.do(CRAWL).refused("alpha move 33.5,40") is None


@pytest.mark.parametrize("side", ["us", "neutral"])
def test_friends_are_passed_through_but_not_ended_on(side):
    play = Play(units=[alpha(), bravo(), squad("pal", side, (35, 40))]).do(NORMAL)
    assert play.refused("alpha move 37,40") is None
    assert play.refused("alpha move 36.9,40") == "blocked"


def test_enemies_walls_and_the_edge_block_every_point_of_the_path():
    assert Play(units=[alpha(), bravo((35, 41.9))]).do(NORMAL).refused("alpha move 40,40") == "blocked"
    assert Play(units=[alpha(), bravo((35, 42))]).do(NORMAL).refused("alpha move 40,40") is None
    wall = line("impassable obstacle", (35, 40.9), (35, 50))
    assert Play(wall).do(NORMAL).refused("alpha move 40,40") == "blocked"
    assert Play(units=[alpha((3, 40)), bravo()]).do(NORMAL).refused("alpha move 0.9,40 3,40") == "blocked"


def test_obstacles_are_switched_by_the_setup_and_the_referee():
    wire = hedge(32)
    play = Play(wire, obstacles_off=[wire.id]).do(CRAWL)
    assert play.refused("alpha move 34,40") is None
    assert play.do(f"@obstacle {wire.id} ON").refused("alpha move 34,40") == "obstacle"
    assert play.do(f"@obstacle {wire.id} off").planner().routes((34, 40))


def test_a_fourth_mode_is_only_data():
    vault = {"distance_cm": 15, "save_modifier": -2, "obstacle_test": 5, "obstacle_rerolls": 2}
    play = Play(hedge(35), modes=bundled()["modes"] | {"Pole vault": vault}).do("alpha declare pole vault")
    assert play.planner().routes((45, 40))[0].chance == pytest.approx(1 - math.pow(4 / 6, 3))
    assert play.do("alpha move 45,40", dice="4 4 5").alpha.at == (45, 40)
    assert play.rules.save_modifier(play.alpha) == -2
    phrases = ["15 cm", "save -2", "reduced rate of fire", "obstacles on 5+, with 2 re-rolls"]
    assert play.rules.summary("pole_vault") == phrases
