"""Animals on a board with edges and roads. Hazel is at 4,8, facing north, with 4 MP."""

import random
from fractions import Fraction

from hypothesis import given, settings

from game.core.edges import EdgeKind
from game.core.events import Refusal
from game.rulesets.animals.rules import Animals
from tests.lines import DOOR, RIVER, ROAD, WALL
from tests.rulesets.animals.boards import FAR_FOX, Match, seeds, unit
from tests.rulesets.animals.test_reach import assert_lit_is_legal
from tests.rulesets.custom.games import board, marked, scatter

HAZEL = unit("hazel", (4, 8))
AHEAD, BEHIND = ((4, 8), (4, 7)), ((4, 8), (4, 9))


def on(ground, *units, **fields):
    match = Match(*(units or (HAZEL, FAR_FOX)), grid=ground.grid, **fields)
    match.rules = Animals(match.rules.setup, ground)
    return match


def cost(match, move):
    walk = match.ask("preview", move)
    return walk.rule if isinstance(walk, Refusal) else walk.cost


def test_an_edge_adds_to_a_step_and_a_road_replaces_it():
    rows = marked({(4, 7): "w"})
    assert cost(on(board(rows, lines=[(RIVER, *AHEAD)])), "F") == 4
    assert cost(on(board(rows, lines=[(WALL, *AHEAD), (ROAD, *AHEAD)])), "F") == 1


def test_a_steps_cost_is_rounded_up_and_backing_is_never_below_zero():
    rail, ditch = EdgeKind("rail", Fraction(1, 3), along=True), EdgeKind("ditch", Fraction(1, 2))
    match = on(board(lines=[(ditch, *AHEAD), (rail, *BEHIND)]))
    assert (cost(match, "F"), cost(match, "B")) == (2, 0)


def test_the_guaranteed_step_and_free_steps_ignore_a_cost_but_not_a_wall():
    for kind, first, free in ((RIVER, 4, 2), (WALL, "board.edge", "board.edge")):
        assert cost(on(board(marked({(4, 7): "m"}), lines=[(kind, *AHEAD)])), "F") == first
        assert cost(on(board(lines=[(kind, (4, 6), (4, 5))]), options=["run"]), "FF+") == free


def test_an_animal_that_ignores_the_ground_ignores_edges():
    assert cost(on(board(lines=[(WALL, *AHEAD)]), HAZEL | {"ignores_ground": True}), "F") == 1


def test_no_bite_or_opportunity_reaches_across_a_shut_door():
    fox = unit("fox", (4, 7), "S", tactics=["bite"])
    match = on(board(lines=[(DOOR, *AHEAD)]), HAZEL, fox, options=["opportunity"])
    assert match.refusal("hazel attack fox bite") == "board.edge"
    assert match.ask("preview", "R").provokes == ()
    match.play("@obstacle 1 off")
    assert match.refusal("hazel attack fox bite") is None
    assert match.ask("preview", "R").provokes == (((4, 8), "fox"),)


def test_the_computer_goes_round_a_wall_before_it_bites():
    match = on(board(lines=[(WALL, *AHEAD)]), HAZEL, unit("fox", (4, 7), "N"))
    for _ in range(2):
        match.play(match.rules.choose(match.state))
    assert [event.target for event in match.events] == [None, "fox"]


@settings(max_examples=12)
@given(seeds)
def test_what_is_lit_and_threatened_is_what_is_legal(seed):
    rng = random.Random(seed)
    other = scatter(rng)
    ground, names = other.rules.ground, other.rules.ground.grid.facings
    units = [
        unit(name, other[it].at, rng.choice(names), spd_rating=1)
        for name, it in (("hazel", "a"), ("fox", "z"))
    ]
    match = on(ground, *units, options=rng.sample(["run", "pivot", "opportunity", "running_attack"], 3))
    assert_lit_is_legal(match)
    aims = (
        match.ask("aim", it, move) for _, move in match.ask("reach").moves() for it in match.ask("tactics")
    )
    assert match.ask("threat").attacks == {cell for aim in aims if not aim.refusal for cell in aim.cells}
