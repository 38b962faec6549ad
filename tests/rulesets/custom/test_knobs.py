"""Each knob of a mode, with costs worked out from the rules. `a` starts at 4,8, facing north."""

from fractions import Fraction

import pytest

from game.core.events import Refusal
from game.movement.board.points import price_text
from tests.lines import DOOR, RIVER, ROAD, SQUARES, WALL
from tests.rulesets.custom.games import FAR_Z, A, Match, board, marked, unit

AHEAD = (4, 8), (4, 7)
LOOSE = unit("a", (4, 8), faces=False)


def on_squares(*units, marks=None, lines=(), **mode):
    return Match(*units, ground=board(marked(marks or {}), SQUARES, lines), **mode)


@pytest.mark.parametrize(
    ("points", "budget"),
    [(3, 3), ("7/2", 3.5), ({"stat": "pace", "times": 1.5}, 5), ({"stat": "pace", "add": -1}, 2)],
)
def test_points(points, budget):
    assert Match(A | {"stats": {"pace": 3}}, points=points).ask("reach").budget == budget


def test_thirds_add_up_exactly():
    match = Match(ground=board(lines=[(ROAD, (4, 8), (4, 0))]), points=2, edges={"road": "1/3"})
    assert match.cost("N N") == Fraction(2, 3)
    assert match.cost("N N N N N N") == 2
    assert match.cost("N N N N N N N") == "custom.points"


def test_a_step_pays_for_terrain_edge_and_climb_and_says_so():
    ground = board(marked({(4, 7): "w"}), lines=[(RIVER, *AHEAD)], heights={(4, 7): 1})
    match = Match(ground=ground, points=6, climb={"up": 1})
    assert match.cost("N R") == 6
    assert price_text(match.ask("mover").price("N R")) == "woods 2 + river 2 + climb 1 + rotation 1"


def test_a_road_replaces_terrain_edges_and_climb():
    ground = board(marked({(4, 7): "~"}), lines=[(WALL, *AHEAD), (ROAD, *AHEAD)], heights={(4, 7): 5})
    match = Match(ground=ground, climb={"up": 1, "most": 1})
    assert price_text(match.ask("mover").price("N")) == "road 1"
    assert match.play("a move N")["a"].at == (4, 7)
    assert Match(ground=ground, edges={"road": "impassable"}).cost("N") == "custom.terrain"


def test_a_door_opens():
    match = Match(ground=board(lines=[(WALL, *AHEAD), (DOOR, *AHEAD)]))
    assert match.ask("preview", "N") == Refusal("board.edge", "The door is shut.")
    assert match.play("@obstacle 2 off").cost("N") == 1


def test_side_steps_and_turning_steps():
    match = Match(steps={"ahead_side": {"turns": True}, "behind": {"extra": 1}})
    assert (match.cost("N"), match.cost("S"), match.cost("NE SE S")) == ("custom.step", 2, 3)
    assert match.play("a move NE SE")["a"].facing == 2


def test_steps_before_rotations_and_their_limit():
    match = Match(points=9, straight=2, max_rotations=1)
    assert [match.cost(it) for it in ("N R", "N N R", "N N R NE NE L")] == [
        "custom.rotate",
        3,
        "custom.rotate",
    ]


def test_diagonals_alternate_across_the_moves_of_one_turn():
    match = on_squares(LOOSE, diagonal=[0, 1])
    assert [match.cost(it) for it in ("NE", "NE NE", "NE N NE")] == [1, 3, 4]
    assert match.play("a move NE").cost("NW") == 2
    assert match.ask("reach").budget == 3
    assert match.play("a end").cost("NW") == 1


@pytest.mark.parametrize(
    ("blocked", "cut", "cost"), [(1, True, 1), (1, False, "custom.terrain"), (2, True, "custom.terrain")]
)
def test_corners(blocked, cut, cost):
    marks = dict.fromkeys([(4, 7), (5, 8)][:blocked], "~")
    assert on_squares(LOOSE, marks=marks, cut_corners=cut).cost("NE") == cost


def test_terrain_that_stops_a_move_unless_it_is_entered_by_road():
    rows = marked({(4, 7): "w"})
    match = Match(ground=board(rows), stop_in=["woods"])
    assert (match.cost("N R"), match.cost("N N")) == (3, "custom.step")
    assert match.play("a move N").refusal("a move N") == "custom.step"
    assert Match(ground=board(rows, lines=[(ROAD, *AHEAD)]), stop_in=["woods"]).cost("N N") == 2


@pytest.mark.parametrize(
    ("zones", "costs"),
    [
        ({"enter": 1, "leave": 2}, [3, 7]),
        ({"stop": True}, [2, "custom.step"]),
        ({"between": False}, [2, "custom.zone"]),
        ({"enter": "impassable"}, ["custom.zone", "custom.zone"]),
        ({"leave": "impassable"}, [2, "custom.zone"]),
    ],
)
def test_zones(zones, costs):
    """The enemy controls 4,6 and 4,5."""
    match = Match(A, unit("z", (5, 5), "S", zone=True), points=9, zones=zones)
    assert [match.cost("N N"), match.cost("N N N")] == costs


def test_a_wall_hides_a_cell_from_a_zone_even_for_one_who_can_climb_it():
    ground = board(lines=[(WALL, (5, 5), (4, 6))])
    match = Match(A, unit("z", (5, 5), zone=True), ground=ground, zones={"enter": 1}, edges={"wall": 1})
    assert (match.cost("N N"), match.cost("N N N")) == (2, 4)


def test_the_first_step_is_a_whole_move():
    match = Match(ground=board(marked({(4, 7): "m"})), first_step=True, rotation_cost=0)
    assert [match.cost(it) for it in ("N", "N R", "R L N")] == [4, "custom.points", "custom.points"]


def test_a_flyer_passes_over_everything_but_must_land():
    ground = board(marked({(4, 7): "~"}), lines=[(WALL, *AHEAD)])
    match = Match(A, unit("z", (4, 6), zone=True), ground=ground, flies=True, zones={"stop": True})
    assert [match.cost(it) for it in ("N", "N N", "N N N")] == ["custom.terrain", "custom.occupied", 3]


def test_friends_are_passed_and_stacking_is_counted():
    friends = unit("b", (4, 7)), unit("c", (4, 6)), unit("d", (4, 6))
    match = Match(A, *friends, FAR_Z, game={"stacking": 2})
    assert [match.cost(it) for it in ("N", "N N", "N N N")] == [1, "custom.occupied", 3]


def test_the_dearest_cell_of_a_big_unit_counts_and_it_uses_no_road():
    big = unit("a", (4, 8), size=2)
    match = on_squares(big, marks={(5, 7): "w"}, lines=[(ROAD, (5, 8), (5, 7))])
    assert price_text(match.ask("mover").price("N")) == "woods 2"
    assert on_squares(big, lines=[(WALL, (4, 7), (5, 7))]).cost("N") == "board.edge"


def test_a_long_unit_needs_room_for_its_tail_to_rotate():
    match = Match(unit("a", (4, 6), length=3), ground=board(marked({(2, 7): "~"})))
    assert (match.cost("L"), match.cost("R")) == (1, "custom.terrain")


def test_a_ship_must_sail_unless_it_cannot():
    match = Match(min_steps=2)
    assert [match.refusal(it) for it in ("a move", "a move N", "a end")] == ["custom.distance"] * 3
    assert match.play("a move N N").cost("R") == 1
    assert Match(min_steps=2, straight=1, headings={"N": "impassable"}).refusal("a end") is None


def test_a_unit_that_is_stuck_may_make_one_rotation():
    knobs = {"min_steps": 1, "straight": 1, "turns_when_stuck": True}
    assert Match(**knobs).cost("R") == "custom.rotate"
    match = Match(headings={"N": "impassable"}, **knobs)
    assert match.endings() == {((4, 8), 1): 1, ((4, 8), 5): 1}
    assert match.play("a move R").refusal("a move NE") == "custom.rotate"


@pytest.mark.parametrize(
    ("match", "cell", "rule", "text"),
    [
        (
            {"ground": board(lines=[(WALL, *AHEAD)]), "points": 1},
            (4, 7),
            "board.edge",
            "the wall is in the way",
        ),
        (
            {"ground": board(heights={(4, 7): 2}), "climb": {"most": 1}},
            (4, 7),
            "custom.climb",
            "the slope is too steep: 2 levels up, and a step may take at most 1",
        ),
        (
            {"ground": board(lines=[(RIVER, *AHEAD)]), "points": 2},
            (4, 7),
            "custom.points",
            "needs 3 MP, has 2: grass 1 + river 2",
        ),
        (
            {"zones": {"stop": True}},
            (4, 4),
            "custom.step",
            "no step follows one into an enemy's zone of control",
        ),
        ({"zones": {"enter": "impassable"}}, (4, 6), "custom.zone", "no step may enter Z's zone of control"),
        (
            {"min_steps": 2, "points": 2},
            (4, 7),
            "custom.distance",
            "a move in this mode needs at least 2 steps",
        ),
        ({"straight": 1, "points": 2}, (5, 7), "custom.rotate", "each rotation needs 1 step before it"),
    ],
)
def test_an_unlit_cell_names_what_is_in_the_way(match, cell, rule, text):
    assert Match(A, unit("z", (5, 5), zone=True), **match).ask("why_not", cell) == Refusal(rule, text)


def test_turns_to_reach_obey_the_knobs():
    rows = marked({(0, 3): "w"}, ["."] * 12)
    match = Match(unit("a", (0, 0), "S"), ground=board(rows), points=5, stop_in=["woods"], min_steps=2)
    assert [match.ask("turns")[0, row] for row in (2, 3, 5, 8, 9)] == [1, 1, 2, 2, 3]
