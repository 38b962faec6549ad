import math
from concurrent.futures import ThreadPoolExecutor

import pytest
import shapely
from shapely import affinity

from game.geometry.plane import towards
from tests.rulesets.infantry.tables import Play, alpha, box, bravo, hedge, line


def test_both_the_way_over_and_the_way_round_are_offered():
    over, around = Play(line("obstacle", (34, 37), (34, 43))).planner("sprint").routes((38, 40))
    assert (over.length, over.chance, over.tests[0].at) == (8, pytest.approx(8 / 9), (33, 40))
    tangents, arc = 2 * math.sqrt(24), 2 * (math.atan2(3, 4) + math.asin(1 / 5))
    assert (around.length, around.chance) == (pytest.approx(tangents + arc, abs=0.03), 1)


@pytest.mark.parametrize(("mode", "chance"), [("sprint", 64 / 81), ("normal", 4 / 9)])
def test_the_odds_of_two_hedges_multiply(mode, chance):
    (route,) = Play(hedge(33), hedge(37)).planner(mode).routes((39, 40))
    assert route.chance == pytest.approx(chance)


@pytest.mark.parametrize("degrees", [0, 17, 45, 100, 233])
@pytest.mark.parametrize(("gap", "fits"), [(2, True), (1.99, True), (1.97, False)])
def test_a_gap_of_one_base_lets_it_through(degrees, gap, fits):
    def turned(*points):
        return list(affinity.rotate(shapely.LineString(points), degrees, origin=(30, 40)).coords)

    near = line("impassable", *turned((34, 10), (34, 42), (38, 42), (38, 10)), closed=True)
    far = line("impassable", *turned((34, 70), (34, 42 + gap), (38, 42 + gap), (38, 70)), closed=True)
    planner, (_, goal) = (
        Play(near, far, units=[alpha(), bravo((110, 5))]).planner("sprint"),
        turned((0, 0), (42, 46)),
    )
    expected = 4 + 2 * (math.sqrt(19) + math.atan2(2, 4) + math.asin(1 / math.sqrt(20)))
    assert [route.length for route in planner.routes(goal)] == [pytest.approx(expected, abs=0.05)] * fits
    assert planner.regions()[0].contains(shapely.Point(goal)) == fits


@pytest.mark.parametrize("end", [(33, 70), (60, 40)], ids=["collinear", "cornered"])
def test_nothing_slips_through_the_joint_of_two_hedges(end):
    play = Play(
        line("obstacle", (33, 10), (33, 40)), line("obstacle", (33, 40), end), units=[alpha((31, 41))]
    )
    (route,) = play.planner("normal").routes((35, 39))
    assert len(route.tests) == 2
    assert not any(not route.tests for route in play.planner("sprint").routes((35, 39)))


def test_an_enclosed_unit_has_only_its_field():
    corners = (27, 37), (33, 37), (33, 43), (27, 43), (27, 37)
    play = Play(line("obstacle", *corners))
    clear, tested = play.planner("normal").regions()
    assert clear.bounds == pytest.approx((28, 38, 32, 42), abs=0.05)
    assert tested.area == pytest.approx(math.pi * 100 - (60 + math.pi), rel=0.01)
    assert play.planner("crawl").regions()[1].is_empty
    assert Play(line("impassable", *corners)).planner("sprint").routes((36, 40)) == []


def test_a_unit_that_fills_its_pen_can_only_stand_still():
    planner = Play(line("impassable", (29, 39), (31, 39), (31, 41), (29, 41), (29, 39))).planner("sprint")
    assert planner.nearest((40, 40)) is None
    assert planner.regions()[0].area < 0.01


def test_a_crawler_in_a_hedge_can_follow_it_round_a_bend():
    play = Play(line("obstacle", (20, 40), (32.5, 40), (32.5, 50)))
    (route,) = play.planner("crawl").routes((32, 43.5))
    assert route.length == pytest.approx(math.hypot(1.5, 1) + math.hypot(0.5, 2.5), abs=0.03)


def test_the_route_snaps_at_the_limit_and_short_of_what_blocks():
    def end(goal, *features, mode="normal"):
        return pytest.approx(Play(*features).planner(mode).nearest(goal).path[-1], abs=0.02)

    assert end((60, 40)) == (40, 40)
    assert end((35, 40), hedge(35)) == (34, 40)
    assert end((50, 40), hedge(40)) == (39, 40)
    assert end((34, 40), hedge(33), mode="crawl") == (32, 40)
    assert end((36, 40), box("impassable", 35, 30, 10, 20)) == (34, 40)


def test_waypoints_spend_the_distance():
    planner = Play(hedge(33)).planner("normal", waypoints=[(36, 40)])
    assert planner.left == 4
    assert planner.routes((36, 44))[0].path == ((30, 40), (36, 40), (36, 44))
    assert planner.why_not((36, 45)).text == "That is 11 cm, and the limit is 10 cm."
    assert planner.regions()[0].is_empty
    assert Play().planner("normal", waypoints=[(50, 40)]).refusal.rule == "infantry.distance"


def test_it_says_why_there_is_no_route():
    play = Play(hedge(32), box("impassable", 20, 30, 5, 20))
    assert play.planner("crawl").why_not((34, 40)).rule == "infantry.obstacle"
    assert play.planner("normal").why_not((32, 40)).text.startswith("A move may not end on an obstacle")
    assert play.planner("normal").why_not((23, 40)).rule == "infantry.blocked"


def test_a_unit_has_no_reach_that_it_could_not_use():
    play = Play().do("alpha declare normal")
    assert (play.planner().budget, play.planner("sprint").budget) == (10, 0)
    play.do("alpha move 31,40")
    assert play.rules.reach_report(play.state, "alpha", None, (32, 40)) == {"budget": 0, "routes": []}
    assert play.do("alpha end").planner("sprint").budget == 20


def test_regions_are_reported_as_geojson():
    play = Play(hedge(35))
    regions = play.rules.reach_report(play.state, "alpha", "normal", None)["regions"]
    clear, tested = (shapely.geometry.shape(regions[name]) for name in ("clear", "tested"))
    assert clear.bounds == pytest.approx((20, 30, 34, 50), abs=0.05)
    assert tested.bounds == pytest.approx((36, 32, 40, 48), abs=0.05)


def test_threads_get_the_same_answers():
    def answers(play):
        planner = play.planner("sprint")
        routes = [planner.routes(towards((30, 40), angle, 12)) for angle in range(7)]
        return routes, planner.regions()[0].area, play.rules.choose(play.state)

    features = line("obstacle", (34, 37), (34, 43)), box("impassable blocks_sight", 25, 44, 8, 3)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(answers, [Play(*features)] * 4)) == [answers(Play(*features))] * 4
