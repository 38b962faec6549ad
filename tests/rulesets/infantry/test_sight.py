import math
import random

import numpy as np
import pytest
import shapely

from game.core.ground import Feature
from game.geometry.plane import towards
from game.movement.table.visibility import SquareBearings
from tests.rulesets.infantry.tables import Play, alpha, box, bravo, line


def sight(*features, **fields):
    play = Play(*features, units=[alpha(**fields), bravo()])
    report = play.rules.sight_report(play.state, "alpha")
    return shapely.geometry.shape(report["region"]), report["units"]


def test_a_wall_casts_a_shadow_to_the_edge_of_the_table():
    region, units = sight(line("blocks_sight", (25, 50), (35, 50)))
    assert (region.area, units) == (pytest.approx(120 * 80 - (10 + 40) / 2 * 30), [])


@pytest.mark.parametrize(("limit", "units"), [(29.9, []), (30, ["bravo"])])
def test_the_limit_of_sight_is_measured_between_centres(limit, units):
    region, seen = sight(sight_cm=limit)
    assert (region.area, seen) == (pytest.approx(math.pi * limit**2, rel=0.001), units)


def test_a_unit_sees_into_a_wood_and_out_of_one_but_not_through_it():
    assert sight(box("blocks_sight", -5, 50, 130, 25))[1] == ["bravo"]
    assert sight(box("blocks_sight", -5, 50, 130, 25))[0].area == pytest.approx(120 * 75)
    assert sight(box("blocks_sight", 20, 30, 20, 20))[0].area == pytest.approx(120 * 80)


def test_both_arms_of_a_horseshoe_of_wood_are_seen_but_not_the_ground_between():
    corners = (40, 30), (56, 30), (56, 50), (52, 50), (52, 34), (44, 34), (44, 50), (40, 50)
    region, _ = sight(line("blocks_sight", *corners, closed=True))
    assert [region.contains(shapely.Point(x, 40)) for x in (42, 48, 54, 60)] == [True, False, True, False]


@pytest.mark.parametrize("seed", range(12))
def test_the_region_holds_what_the_line_of_fire_reaches_and_sight_is_mutual(seed):
    chance = random.Random(seed)
    digits = 0 if seed % 2 else 6  # On whole numbers, corners meet and edges line up.

    def spot(near=None):
        x, y = (
            towards(near, chance.uniform(0, 7), 14)
            if near
            else (chance.uniform(1, 119), chance.uniform(1, 79))
        )
        return round(x, digits), round(y, digits)

    def screen():
        centre = spot()
        return line(
            "blocks_sight", *(spot(centre) for _ in range(chance.randint(2, 6))), closed=chance.random() < 0.6
        )

    wood, hut = (box("", *spot(), 9, 9).outlines for _ in range(2))
    screens = [screen() for _ in range(10)] + [Feature(0, "", frozenset(["blocks_sight"]), wood + hut)]
    table = Play(*screens).rules.sight
    for eye in (spot() for _ in range(4)):
        region = table.region(eye)
        points = [(chance.uniform(0, 120), chance.uniform(0, 80)) for _ in range(200)]
        seen = table.sees(eye, points)
        assert region.is_valid
        assert [region.contains(shapely.Point(point)) for point in points] == seen
        assert [table.sees(point, [eye])[0] for point in points[:20]] == seen[:20]


@pytest.mark.parametrize("seed", range(5))
def test_a_rough_look_round_differs_from_the_region_only_at_the_edges_of_shadows(seed):
    chance = random.Random(seed)
    corners = [(chance.uniform(5, 100), chance.uniform(5, 60)) for _ in range(12)]
    woods = [box("blocks_sight", x, y, 9, 7) for x, y in corners[:6]]
    walls = [line("blocks_sight", at, towards(at, chance.uniform(0, math.tau), 12)) for at in corners[6:]]
    sight = Play(*woods, *walls, units=[alpha(), bravo()]).rules.sight
    eye = chance.uniform(1, 119), chance.uniform(1, 79)
    xs, ys = np.meshgrid(np.arange(120) + eye[0] % 1, np.arange(80) + eye[1] % 1)
    region = sight.region(eye, 90)
    differs = sight.sees_squares(eye, SquareBearings(120, 80, 1), 90) != shapely.contains_xy(region, xs, ys)
    # Half the spacing of 512 rays, 90 cm out.
    assert (shapely.distance(region.boundary, shapely.points(xs[differs], ys[differs])) < 0.56).all()
    assert differs.mean() < 0.02
