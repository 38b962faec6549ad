"""What holds under any knobs, on ground of every sort."""

import json
import random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.core.events import Refusal
from game.movement.board import reach as reach_module
from game.movement.board.search.dijkstra import dijkstra
from game.movement.board.search.frontier import frontier
from game.movement.board.search.sweep import sweep
from tests.lines import GRIDS
from tests.rulesets.custom.games import Match, board, scatter, unit

seeds = st.integers(0, 2**32)


def legal_endings(mover, prefix=""):
    """The lowest cost of each cell and facing, found by asking the judge about every symbol."""
    symbols = [*mover.board.grid.facings, "L", "R"]
    waiting, seen, best = [mover.poses(prefix)[-1]], set(), {}
    for pose in waiting:
        if not mover.stop_refusal(pose):
            best[pose[:2]] = min(pose.spent, best.get(pose[:2], pose.spent))
        for after in (mover.advance(pose, symbol) for symbol in symbols):
            if not isinstance(after, Refusal) and after not in seen:
                seen.add(after)
                waiting.append(after)
    return best


def assert_lit_is_legal(match, prefix=""):
    mover = match.ask("mover")
    assert {end: cost * mover.scale for end, cost in match.endings(prefix=prefix).items()} == legal_endings(
        mover, prefix
    )
    moves = list(match.ask("reach", prefix=prefix).moves())
    for ending, move in moves:
        walk = mover.walk(move)
        assert move.startswith(prefix)
        assert (walk.path[-1], walk.facings[-1], walk.cost) == (ending.cell, ending.facing, ending.cost)
    return [move for _, move in moves]


@settings(max_examples=80)
@given(seeds)
def test_what_is_lit_is_exactly_what_is_legal(seed):
    rng = random.Random(seed)
    match = scatter(rng)
    if moves := assert_lit_is_legal(match):
        move = rng.choice(moves)
        assert_lit_is_legal(match, " ".join(move.split()[:2]))
        assert_lit_is_legal(match.play(f"a move {move}"))


@settings(max_examples=30)
@given(seeds)
def test_a_reach_is_the_same_wherever_on_a_large_board_the_units_stand(seed):
    rng = random.Random(seed)
    grid, points, length = rng.choice(GRIDS), rng.randint(1, 5), rng.randint(1, 3)
    ring = [(x, y) for x in range(-9, 10) for y in range(-9, 10) if max(abs(x), abs(y)) > 5]
    others = [(at, rng.choice(grid.facings), rng.randint(1, 4)) for at in rng.sample(ring, 8)]

    def endings(shift):
        units = [
            unit(name, (x + shift, y + shift), facing, length=long, zone=True)
            for name, ((x, y), facing, long) in zip(
                "abcdvwxyz", [((0, 0), "NE", length), *others], strict=True
            )
        ]
        steps = {"ahead": {}, "ahead_side": {"turns": True}, "behind": {}}
        match = Match(
            *units, ground=board(["." * 48] * 48, grid), points=points, steps=steps, zones={"enter": 1}
        )
        assume(not match.errors)
        assert match.endings() == legal_endings(match.ask("mover"))
        return {(x - shift, y - shift, way): cost for ((x, y), way), cost in match.endings().items()}

    assert endings(24) == endings(rng.choice([14, 16, 20, 30, 32]))


@settings(max_examples=30)
@given(seeds)
def test_all_searches_agree(seed):
    match = scatter(random.Random(seed), most=9)
    chosen = match.endings()
    for search in (dijkstra, sweep, frontier):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(reach_module, "quickest_search", lambda graph, steps, search=search: search)
            assert match.endings() == chosen


@settings(max_examples=30)
@given(seeds)
def test_two_moves_in_a_turn_cost_what_they_would_as_one_and_the_price_adds_up(seed):
    rng = random.Random(seed)
    match = scatter(rng, most=6)
    whole = match.ask("mover")
    moves = [move.split() for _, move in match.ask("reach").moves() if len(move.split()) > 1]
    for symbols in rng.sample(moves, min(len(moves), 1)):
        cost, cut = whole.walk(" ".join(symbols)).cost, rng.randrange(1, len(symbols))
        assert sum(charge.points for charge in whole.price(" ".join(symbols))) == cost
        first, second = " ".join(symbols[:cut]), " ".join(symbols[cut:])
        if not match.refusal(f"a move {first}"):
            assert match.cost(first) + match.play(f"a move {first}").cost(second) == cost


@settings(max_examples=8)
@given(seeds)
def test_every_unlit_cell_has_a_reason_and_no_lit_one(seed):
    rng = random.Random(seed)
    match = scatter(rng)
    lit = match.ask("reach").cells
    for cell in rng.sample([(x, y) for x in range(-1, 9) for y in range(9)], 15):
        assert (match.ask("why_not", cell) is None) == (cell in lit)


@settings(max_examples=20)
@given(seeds)
def test_threatened_cells_are_those_that_can_be_aimed_at(seed):
    match = scatter(random.Random(seed), most=2)
    moves = ["", *(move for _, move in match.ask("reach").moves())]
    threat = match.ask("threat")
    assert (
        threat.attacks | threat.moves
        == {cell for it in moves for cell in match.ask("aim", "gun", it).cells} | threat.moves
    )


@settings(max_examples=20)
@given(seeds)
def test_the_computer_and_every_offer_are_legal_and_states_survive_as_json(seed):
    rng = random.Random(seed)
    match = scatter(rng)
    rules = match.rules
    for _ in range(16):
        if not match.state.outcome.over:
            match.play(
                rules.choose(match.state) if rng.random() < 0.6 else rng.choice(rules.offers(match.state))
            )
            assert rules.restore(json.loads(json.dumps(rules.dump(match.state)))) == match.state
