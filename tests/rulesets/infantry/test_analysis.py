import math

import pytest
import shapely

from tests.rulesets.infantry.tables import Play, alpha, box, bravo, hedge, line, squad


def pen(mark, x, y, size):
    return line(mark, (x, y), (x + size, y), (x + size, y + size), (x, y + size), (x, y))


def flaws(*features, **fields):
    rules = Play(*features, **fields).rules
    return [(flaw.keys, flaw.severity) for flaw in (*rules.flaws(), *rules.unreachable())]


def test_bands_grow_by_a_move_a_turn_and_ignore_units():
    play = Play(units=[alpha((60, 40)), bravo((64, 40))])
    areas = [band.area for band in play.rules.analysis(play.state, "alpha", "normal").bands(3)]
    assert areas == pytest.approx([math.pi * reach**2 for reach in (10, 20, 30)], rel=0.01)


def test_a_turn_cannot_end_in_an_obstacle_so_bands_lose_ground_there():
    play = Play(box("obstacle", 38, 0, 4, 80))
    fronts = [band.bounds[2] for band in play.rules.analysis(play.state, "alpha", "normal").bands(3)]
    assert fronts == pytest.approx([37, 47, 57], abs=0.1)


def test_bands_go_round_walls_as_routes_do():
    play = Play(box("impassable", 33, 35, 3, 9), line("impassable", (25, 45), (31, 47)))
    (one,), (_, two) = (
        play.rules.analysis(play.state, "alpha", mode).bands(turns)
        for mode, turns in (("sprint", 1), ("normal", 2))
    )
    assert one.buffer(0.25).contains(two) and two.buffer(0.25).contains(one)


def test_distance_has_no_limit():
    play = Play(line("obstacle", (60, 0), (60, 70)), pen("impassable", 100, 10, 10))

    def distance(mode, goal):
        return play.rules.analysis(play.state, "alpha", mode).distance_to(goal)

    slant = math.hypot(30, 30)
    around = 2 * (math.sqrt(slant**2 - 1) + math.pi / 4 + math.asin(1 / slant))
    assert distance("normal", (90, 40)) == 60
    assert distance("crawl", (90, 40)) == pytest.approx(around, abs=0.05)
    assert distance("sprint", (105, 15)) is None
    assert distance("hold", (31, 40)) is None


def test_ground_is_cut_off_by_mode():
    play = Play(pen("obstacle", 50, 10, 10), box("obstacle", 90, 0, 12, 80))
    areas = [
        play.rules.analysis(play.state, "alpha", mode).cut_off().area
        for mode in ("sprint", "normal", "crawl")
    ]
    assert areas == pytest.approx([0, 16 * 78, 16 * 78 + 64], rel=0.01)


def test_narrow_gaps():
    gate = line("obstacle", (10, 10), (20, 10)), line("obstacle", (21.5, 10), (30, 10))
    exact = line("obstacle", (10, 20), (20, 20)), line("obstacle", (22, 20), (30, 20))
    joined = line("obstacle", (10, 30), (20, 30)), line("obstacle", (20, 30), (10, 31), (10, 36))
    nearly_shut = line("obstacle", (50, 10), (60, 10), (60, 20), (50, 20), (50, 11.2))
    pond = line("impassable", *shapely.Point(80, 40).buffer(0.8).exterior.coords[:-1], closed=True)
    by_the_edge = line("impassable", (100, 70), (100, 79.5))
    gaps = Play(*gate, *exact, *joined, nearly_shut, pond, by_the_edge).rules.narrow_gaps(2)
    assert [gap.width for gap in gaps] == pytest.approx([0.5, 1.2, 1.5], abs=0.01)
    assert {gaps[-1].start, gaps[-1].end} == {(20, 10), (21.5, 10)}


def test_units_must_fit_where_they_start():
    units = [alpha((0.5, 40)), bravo(), squad("walled", "us", (55, 35)), squad("close", "us", (31, 70))]
    errors = [(("units", index, "at"), "error") for index in (0, 2, 3)]
    assert flaws(box("impassable", 50, 30, 10, 10), units=units) == errors
    assert flaws(units=[alpha(), squad("pal", "us", (31, 40))]) == [(("units", 1, "at"), "warning")]
    assert flaws(hedge(30)) == []


def test_an_objective_must_be_within_someones_reach():
    assert flaws(pen("impassable", 60, 20, 20), objectives=[(70, 30), (64, 30)]) == [
        (("objectives", 0), "warning")
    ]
    assert flaws(pen("obstacle", 60, 20, 20), objectives=[(70, 30)]) == []
    assert flaws(objectives=[(130, 30)]) == [(("objectives", 0), "error")]


def test_other_flaws():
    assert flaws(obstacles_off=[77]) == [(("obstacles_off", 0), "warning")]
    assert flaws(modes={"walk": {"distance_cm": 5}}) == [(("modes",), "error")]


def race(*features, units, turns=30):
    play = Play(*features, units=units)
    won, tied = play.rules.race(play.state, "normal").shares(turns)
    return won["us"], won["them"], tied


def test_a_race_on_open_ground_is_split_down_the_middle():
    ours, theirs, tied = race(units=[alpha((35, 40)), bravo((85, 40))])
    assert ours.area == pytest.approx(theirs.area, rel=0.01)
    assert ours.area + theirs.area + tied.area == pytest.approx(118 * 78, rel=0.001)
    assert [area.contains(shapely.Point(54, 40)) for area in (ours, theirs, tied)] == [True, False, False]
    assert tied.contains(shapely.Point(60, 40))


@pytest.mark.parametrize(("gap", "fits"), [(2.05, True), (1.95, False)])
def test_only_a_base_that_fits_races_through_a_gap(gap, fits):
    walls = line("impassable", (40, 0), (40, 40)), line("impassable", (40, 40 + gap), (40, 80))
    ours, theirs, _ = race(*walls, units=[alpha(), bravo((118, 2), base_cm=3)])
    assert (ours.contains(shapely.Point(50, 40)), theirs.contains(shapely.Point(50, 40))) == (fits, not fits)


def test_a_race_agrees_with_each_unit_s_own_turns():
    features = (
        hedge(47),
        box("obstacle", 70, 0, 5, 50),
        box("impassable", 52, 30, 9, 14),
        pen("impassable", 20, 5, 12),
    )
    units = [alpha(), squad("pal", "us", (12, 70), base_cm=6), bravo((100, 30))]
    play = Play(*features, units=units)
    contest = play.rules.race(play.state, "normal")
    contest.shares(5)
    for side, names in (("us", ("alpha", "pal")), ("them", ("bravo",))):
        own = [play.rules.analysis(play.state, name, "normal").bands(5) for name in names]
        bands = [shapely.union_all(turn) for turn in zip(*own, strict=True)]
        for point in (shapely.Point(x, y) for x in range(3, 120, 7) for y in range(3, 80, 7)):
            if all(band.boundary.distance(point) > 0.5 for band in bands):
                expected = next((turn for turn, band in enumerate(bands, 1) if band.contains(point)), None)
                assert contest.turns_to(side, (point.x, point.y), 5) == expected
