import random

import pytest
from hypothesis import given, settings

from game.core.events import Refusal
from game.geometry.grid import Grid
from game.movement.board import reach as reach_module
from game.movement.board.search.dijkstra import dijkstra
from game.movement.board.search.frontier import frontier
from game.movement.board.search.sweep import sweep
from tests.rulesets.animals.boards import (
    FAR_FOX,
    GRIDS,
    HAZEL,
    HEXES,
    Match,
    config,
    marked,
    scatter,
    seeds,
    unit,
)


def every_move(match, prefix=""):
    """Each legal move with its walk, by trying letters. Longer spins than half a circle add nothing."""
    spin = len(match.rules.ground.grid.facings) // 2
    mover = match.ask("reach").mover
    moves = [prefix] if not isinstance(mover.poses(prefix), Refusal) else []
    for move in moves:
        if not isinstance(walk := mover.walk(move), Refusal):
            yield move, walk
        for longer in (move + letter for letter in "FLRB+"):
            tail = longer[len(prefix) :]
            turning = tail[len(tail.rstrip("LR")) :]
            if len(turning) <= (spin if len(set(turning)) == 1 else 2):
                moves += [] if isinstance(mover.poses(longer), Refusal) else [longer]


def assert_lit_is_legal(match, prefix=""):
    best = {}
    for _, walk in every_move(match, prefix):
        ending, rank = (walk.path[-1], walk.facings[-1], walk.kind), (walk.cost, len(walk.provokes))
        best[ending] = min(rank, best.get(ending, rank))
    assert match.endings(prefix=prefix) == {ending: cost for ending, (cost, _) in best.items()}
    reach = match.ask("reach", prefix=prefix)
    for ending, listed in reach.moves():
        for move in (listed, reach.move(*ending[:3])):
            walk = match.ask("preview", move)
            assert move.startswith(prefix)
            assert (walk.path[-1], walk.facings[-1], walk.kind) == ending[:3]
            assert (walk.cost, len(walk.provokes)) == best[ending[:3]]


@pytest.mark.parametrize("grid", HEXES)
@pytest.mark.parametrize(("points", "hexes", "poses"), [(4, 15, 48), (5, 21, 79)])
def test_counts_on_open_ground(grid, points, hexes, poses):
    match = Match(unit("hazel", (6, 6), "NE", spd_rating=points - 2), grid=grid)
    walks = [(cell, facing) for cell, facing, kind in match.endings() if kind == "walk"]
    assert len({cell for cell, _ in walks} - {(6, 6)}) == hexes
    assert len(walks) == poses


@settings(max_examples=80)
@given(seeds)
def test_the_lit_set_is_the_set_of_legal_moves(seed):
    assert_lit_is_legal(scatter(random.Random(seed), most=4))


@given(seeds)
def test_so_it_is_after_a_prefix(seed):
    rng = random.Random(seed)
    match = scatter(rng, most=4)
    move, _ = rng.choice(list(every_move(match)))
    assert_lit_is_legal(match, move[: rng.randint(1, 3)])


@given(seeds)
def test_so_it_is_under_any_profile(seed):
    rng = random.Random(seed)

    def movement():
        return {
            "points": {"base": rng.randint(0, 3)},
            "rotation_cost": rng.choice([1, 1, 2]),
            "rotations": rng.choice(["start", "ends", "anywhere"]),
            "first_step": rng.random() < 0.5,
            "backing": rng.random() < 0.5,
            "backing_cost": rng.randint(-1, 1),
        }

    extras = {"pivot": rng.randint(0, 3), "run": {"after": rng.randint(1, 3), "steps": rng.randint(1, 3)}}
    profile = {"combat": movement() | extras, "travel": movement()}
    assert_lit_is_legal(scatter(rng, profiles={"animal": profile, "vehicle": profile}))


@pytest.mark.parametrize("phase", ["pursuit", "combat"])
@given(seeds)
def test_all_searches_agree(phase, seed):
    match = scatter(random.Random(seed), size=21, phase=phase, most=25 if phase == "pursuit" else 8)
    chosen = match.endings()
    for search in (dijkstra, sweep, frontier):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(reach_module, "quickest_search", lambda graph, steps, search=search: search)
            assert match.endings() == chosen


@given(seeds)
def test_a_mirrored_map_gives_mirrored_reach(seed):
    rng = random.Random(seed)
    grid, size = rng.choice(GRIDS), 9
    rows = ["".join(rng.choices(".235# ", (20, 5, 3, 1, 3, 1), k=size)) for _ in range(size)]
    rows = marked({(4, 4): ".", (3, 5): "."}, rows)
    facing, options = (
        rng.choice(grid.facings),
        rng.sample(["pivot", "run", "free_rotation", "paid_backing"], 2),
    )
    # Mirroring rows of pointy hexes shifts the other ones.
    mirror = Grid(grid.shape, grid.even != (grid.shape == "pointy"))
    swap = str.maketrans("EW", "WE")

    def named(grid, rows, facing, fox):
        units = unit("hazel", (4, 4), facing, spd_rating=4), unit("fox", fox, "NE")
        endings = Match(*units, rows=rows, grid=grid, options=options).endings()
        return {(cell, grid.facings[way], kind): cost for (cell, way, kind), cost in endings.items()}

    plain = named(grid, rows, facing, (3, 5))
    mirrored = named(mirror, [row[::-1] for row in rows], facing.translate(swap), (5, 5))
    assert mirrored == {
        ((8 - x, y), way.translate(swap), kind): it for ((x, y), way, kind), it in plain.items()
    }


@pytest.mark.parametrize("grid", GRIDS)
def test_cells_may_be_negative(grid):
    here = Match(unit("hazel", (6, 6), "NE"), grid=grid, options=["pivot"]).endings()
    there = Match(unit("hazel", (-64, 0), "NE"), grid=grid, options=["pivot"], corner=(-70, -6)).endings()
    assert there == {((x - 70, y - 6), *rest): cost for ((x, y), *rest), cost in here.items()}


@pytest.mark.parametrize("phase", ["combat", "exploration"])
def test_the_largest_budget_covers_the_board(phase):
    hazel = unit("hazel", (6, 8), spd_rating=999, base_move=999, spd_bonus=999)
    match = Match(hazel, phase=phase, options=["pivot", "run"])
    assert len(match.ask("reach").cells) == 13 * 13


def test_rotations_that_cost_nothing_are_traced():
    profile = config()["profiles"]["animal"]
    spinner = profile | {"travel": profile["travel"] | {"rotation_cost": 0}}
    match = Match(HAZEL, phase="exploration", profiles={"animal": spinner})
    reach = match.ask("reach")
    assert len(reach.cells) == 1 + 6 + 12 + 18
    assert all(match.ask("preview", move).cost == ending.cost for ending, move in reach.moves())


@pytest.mark.parametrize(("fox", "facing", "move"), [((5, 6), "SE", "RFLF"), ((8, 8), "NW", "FRFL")])
def test_of_two_equally_cheap_routes_the_one_that_draws_no_attack_is_taken(fox, facing, move):
    match = Match(HAZEL, unit("fox", fox, facing, tactics=["bite"]), options=["pivot", "opportunity"])
    assert match.ask("reach").move((7, 6), 0, "walk") == move
    assert [len(match.ask("preview", it).provokes) for it in ("RFLF", "FRFL")] in ([0, 1], [1, 0])


def test_a_run_is_offered_where_a_walk_gets_too():
    assert Match(options=["run"]).ask("reach").cells[6, 5] == {"walk": 3, "back": 4, "run": 2}


def test_after_moving_there_is_only_standing_still():
    match = Match().play("hazel move F")
    poses = match.rules.reach_report(match.state, "hazel", None, None)["poses"]
    assert poses == [{"cell": [6, 7], "facing": "N", "kind": "walk", "cost": 0, "move": ""}]
    assert len(match.endings("fox")) > 1


def test_a_refused_prefix_reaches_nothing():
    assert Match().endings(prefix="FRF") == {}


def test_a_waypoint_may_be_on_a_friend_but_not_on_an_enemy():
    match = Match(HAZEL, unit("pip", (6, 6)), unit("fox", (7, 7)), options=["pivot"])
    assert match.ask("via", "", (6, 6)) == "FF"
    assert match.ask("via", "FF", (7, 5)) == "FFRF"
    assert match.ask("via", "", (7, 7)) is None
    assert match.ask("preview", "FF").rule == "animals.occupied"
    assert match.ask("preview", "FF", finished=False).left == 2


@pytest.mark.parametrize(
    ("cell", "facing", "rule", "text"),
    [
        ((6, 3), None, "animals.budget", "needs 5 MP, has 4"),
        ((6, 4), 1, "animals.budget", "needs 5 MP, has 4"),
        ((7, 6), None, "animals.rotate", "needs a rotation between steps: allowed with Pivot"),
        ((4, 7), None, "animals.occupied", "Fox bars the way"),
        ((5, 7), None, "animals.occupied", "Fox is in that cell, so there is no room to stop"),
        ((9, 9), None, "animals.terrain", "the ground there is impassable (rock)"),
        ((20, 20), None, "animals.terrain", "that is off the board"),
    ],
)
def test_why_a_cell_is_not_lit(cell, facing, rule, text):
    match = Match(HAZEL, unit("fox", (5, 7)), rows=marked({(9, 9): "#"}))
    assert match.ask("why_not", cell, facing) == Refusal(rule, text)


@settings(max_examples=15)
@given(seeds)
def test_every_unlit_cell_has_a_reason_and_no_lit_one(seed):
    match = scatter(random.Random(seed), size=5)
    lit = match.ask("reach").cells
    for cell in ((x, y) for x in range(-1, 5) for y in range(5)):
        assert (match.ask("why_not", cell) is None) == (cell in lit)


def test_threat_is_for_a_whole_turn_to_come():
    match = Match(unit("hazel", (6, 8), tactics=["bite"]), FAR_FOX, options=["run", "running_attack"])
    moves, attacks = match.play("hazel move F").ask("threat")
    assert (6, 1) in moves and (6, 0) not in moves
    assert (6, 0) in attacks


@settings(max_examples=20)
@given(seeds)
def test_threatened_cells_are_those_that_can_be_aimed_at(seed):
    match = scatter(random.Random(seed), phase="combat")
    aims = (
        match.ask("aim", tactic, move)
        for _, move in match.ask("reach").moves()
        for tactic in match.ask("tactics")
    )
    assert match.ask("threat").attacks == {cell for aim in aims if not aim.refusal for cell in aim.cells}
