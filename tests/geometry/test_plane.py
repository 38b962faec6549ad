import math

import pytest

from game.geometry.plane import Box, bearing, cut, length, towards

BENT = [(0, 0), (6, 0), (6, 8)]


@pytest.mark.parametrize(("distance", "kept"), [(0, 0), (6, 6), (10, 10), (99, 14)])
def test_a_cut_path_is_as_long_as_asked(distance, kept):
    assert length(cut(BENT, distance)) == kept


def test_angles_go_clockwise_from_east():
    assert bearing((1, 1), (1, 5)) == math.pi / 2
    assert towards((1, 1), math.pi / 2, 4) == pytest.approx((1, 5))


def test_boxes_that_touch_meet():
    box = Box.around(BENT)
    assert box.meets(Box(6, 8, 9, 9)) and not box.meets(Box(6.1, 0, 9, 9))
    assert box.grown(1).holds((7, -1))
