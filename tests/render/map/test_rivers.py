"""How a table's rivers end."""

import pytest

from game.geometry.plane import Box
from game.render.map.figures import Figure
from game.render.map.scenery.rivers import with_ends

TABLE = Box(0, 0, 1000, 1000)
RIVER = Figure([(500, 500), (995, 500)], "#ffffff", width=20)


def test_a_river_runs_off_the_edge_that_it_reaches_and_narrows_where_it_rises():
    *spring, main = with_ends(RIVER, TABLE, [])
    assert (main.points[0], main.points[-1], main.width) == ((580, 500), (1035, 500), 20)
    widths = [part.width for part in spring]
    assert widths == sorted(set(widths), reverse=True)
    assert spring[-1].points[-1] == (500, 500) and widths[-1] == pytest.approx(6)


@pytest.mark.parametrize(
    "water",
    [
        Figure([(490, 0), (490, 1000)], "#ffffff", width=40),
        Figure([(400, 400), (510, 400), (510, 600), (400, 600)], "#ffffff"),
        Figure([(0, 500), (420, 500)], "#ffffff", width=20),
    ],
    ids=["river", "pond", "beyond a bridge"],
)
def test_a_river_keeps_its_width_where_it_joins_other_water(water):
    (whole,) = with_ends(RIVER, TABLE, [water])
    assert (whole.points[0], whole.width) == ((500, 500), 20)
