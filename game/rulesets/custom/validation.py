"""What is wrong with a custom game's setup on its board."""

import math
from collections.abc import Iterator

from game.core.problems import unknown
from game.core.schema import Flaw
from game.geometry.grid import Cell, compass
from game.movement.board.cost_array import DEAREST
from game.movement.board.distances import connected
from game.movement.board.points import FINEST_SCALE, points_text, scale_for
from game.movement.board.rules import hostile
from game.movement.board.setup_checks import bad_facing
from game.movement.board.step_costs import StepCosts
from game.movement.board.window import BoardWindow
from game.rulesets.custom.context import CustomContext
from game.rulesets.custom.schema import COMPASS, CustomType, CustomUnit, Mode, PointsFormula
from game.rulesets.custom.state import CustomPiece, CustomState
from game.rulesets.custom.values import cost_of

MOST_STATES = 1000
"""Of one mode's automaton."""
MOST_NODES = 20_000_000
"""Of one search: states times facings times cells."""
MOST_DISTINCT_COSTS = 100_000


def _under(keys: tuple[str | int, ...], flaws: Iterator[Flaw]) -> Iterator[Flaw]:
    return (flaw._replace(keys=(*keys, *flaw.keys)) for flaw in flaws)


def rules_flaws(context: CustomContext) -> Iterator[Flaw]:
    """Yield the flaws of the modes, attacks and types."""
    setup = context.setup
    for name, mode in setup.modes.items():
        yield from _under(("modes", name), _mode_flaws(context, name, mode))
    for name, attack in setup.attacks.items():
        if attack.needs is not None and attack.roll is None:
            yield Flaw(("attacks", name, "needs"), f"{name} has no roll, so it always hits", "warning")
    for name, kind in setup.types.items():
        yield from _under(("types", name), stats_flaws(context, kind))


def _mode_flaws(context: CustomContext, name: str, mode: Mode) -> Iterator[Flaw]:
    setup, grid = context.setup, context.grid
    for terrain, price in mode.terrain.items():
        if terrain not in setup.terrain:
            yield Flaw(("terrain", terrain), unknown("terrain", terrain, setup.terrain))
        elif price == 0:
            yield Flaw(("terrain", terrain), f"{terrain}: a terrain must cost more than 0")
    for number, terrain in enumerate(mode.stop_in):
        if terrain not in setup.terrain:
            yield Flaw(("stop_in", number), unknown("terrain", terrain, setup.terrain))
    for edge, price in mode.edges.items():
        if edge not in setup.edges:
            yield Flaw(("edges", edge), unknown("edge", edge, setup.edges))
        elif price == 0 and setup.edges[edge].along:
            yield Flaw(("edges", edge), f"{edge}: a road must cost more than 0")
    for heading in mode.headings:
        if compass(heading) not in grid.facings:
            severity = "warning" if compass(heading) in COMPASS else "error"
            yield Flaw(("headings", heading), bad_facing(grid, compass(heading)), severity)  # type: ignore[arg-type]
    if grid.shape != "square":
        on_squares = {
            ("diagonal",): mode.diagonal != (0,),
            ("cut_corners",): not mode.cut_corners,
            ("steps", "side"): "side" in mode.steps,
        }
        for keys in (keys for keys, used in on_squares.items() if used):
            yield Flaw(keys, f"{keys[-1]} is for squares, and does nothing on hexes", "warning")
    if context.move_rules(name, True).most_states > MOST_STATES:
        text = f"the mode {name} would have to remember too much of a move to search it"
        yield Flaw((), f"{text}; lower its min_steps, straight or max_rotations, or shorten diagonal")


def stats_flaws(context: CustomContext, stats: CustomType) -> Iterator[Flaw]:
    """Yield the flaws that a type and a unit can both have."""
    setup = context.setup
    for number, mode in enumerate(stats.modes):
        if mode not in setup.modes:
            yield Flaw(("modes", number), unknown("mode", mode, setup.modes))
    for number, attack in enumerate(stats.attacks):
        if attack not in setup.attacks:
            yield Flaw(("attacks", number), unknown("attack", attack, setup.attacks))
    if stats.size > 1 and context.grid.shape != "square":
        yield Flaw(("size",), "size is for squares; on hexes, a unit of several cells has a length")
    if stats.length > 1 and stats.size > 1:
        yield Flaw(("length",), "a unit has a length or a size, not both")
    elif stats.length > 1 and not stats.faces:
        yield Flaw(("length",), "a unit with a length needs a facing, so faces must be true")


def unit_flaws(context: CustomContext, stats: CustomType, name: str, mode: str | None) -> Iterator[Flaw]:
    """Yield what a unit lacks besides `stats_flaws`. A type may leave these to its units."""
    if not stats.modes:
        yield Flaw(("modes",), f"{name} needs modes: the ways that it may move, such as modes: [walk]")
    if mode is not None and mode not in stats.modes:
        yield Flaw(("mode",), unknown("mode", mode, stats.modes))
    for one in stats.modes:
        points = context.setup.modes[one].points
        if isinstance(points, PointsFormula) and points.stat not in stats.stats:
            yield Flaw(("stats",), f"{name} needs the stat {points.stat!r}, which gives the points of {one}")
        elif text := _too_large(context, stats, one):
            yield Flaw(("modes",), f"the reach of {name} in the mode {one} is too large to search: {text}")


def unit_fault(context: CustomContext, unit: CustomPiece) -> str | None:
    """Return what a unit in a game names that the game lacks."""
    if flaw := next(stats_flaws(context, unit.stats), None):
        return flaw.text
    for mode in unit.stats.modes:
        points = context.setup.modes[mode].points
        if isinstance(points, PointsFormula) and points.stat not in unit.stats.stats:
            return f"{unit.name} lacks the stat {points.stat!r}"
    if unit.counters.keys() != unit.stats.counters.keys():
        return f"{unit.name}'s counters are not those of its type"
    if origin := unit.progress.origin:
        cell, facing = origin
        if context.ground.terrain_at(cell) is None or facing not in range(len(context.grid.facings)):
            return f"{unit.name} began its move in a place that the board lacks"
    return None


def _too_large(context: CustomContext, stats: CustomType, name: str) -> str | None:
    """Return what to do about a search that would explode, found without starting it."""
    mode, rules = context.setup.modes[name], context.move_rules(name, stats.faces)
    ground = context.mode_on_board(context.ground, name, stats.footprint).costs.ground
    budget = mode.budget(stats.stats)
    lines = (cost_of(mode.edges.get(line.kind.name, line.kind.cost)) for line in context.ground.lines)
    others = scale_for((budget, cost_of(mode.zones.enter), cost_of(mode.zones.leave), *lines))
    scale = math.lcm(ground.scale, rules.scale, others)
    width = 2 * (budget // ground.cheapest + stats.footprint.extent + 2) + 1
    columns, rows = context.ground.bounds
    nodes = min(width, len(columns)) * min(width, len(rows)) * rules.most_states
    nodes *= rules.directions if stats.faces else 1
    if scale > FINEST_SCALE or (scale > 1 and min(budget * scale, nodes) > MOST_DISTINCT_COSTS):
        return "its fractions are too fine; use simpler ones, such as halves and thirds"
    if nodes > MOST_NODES or budget * scale >= DEAREST // 2:
        knobs = ", or lower min_steps, straight or max_rotations" if rules.most_states > 2 else ""
        return f"give it fewer than {points_text(budget)} points{knobs}"
    return None


def placement_flaws(context: CustomContext, unit: CustomUnit) -> Iterator[Flaw]:
    if unit.facing and not unit.faces:
        yield Flaw(("facing",), f"{unit.id} has faces: false, so its facing is ignored", "warning")
    elif unit.facing and unit.facing not in context.grid.facings:
        yield Flaw(("facing",), bad_facing(context.grid, unit.facing))
    first = next(iter(unit.counters), None)
    if first and unit.counters[first] <= 0 and unit.status != "out":
        text = f"{first} is {unit.id}'s first counter, and must be more than 0, or the unit would be out"
        yield Flaw(("counters", first), text)
    for name, value in unit.current.items():
        if name not in unit.counters:
            yield Flaw(("current", name), f"current: {unknown('counter', name, unit.counters)}")
        elif name == first and value <= 0 and unit.status != "out":
            yield Flaw(("current", name), f"{name} must be more than 0, or {unit.id} would be out")


def no_place_for(context: CustomContext, state: CustomState, unit: CustomPiece) -> str | None:
    """Return why none of a unit's modes could stop where it is, stacking apart, as words after its name."""
    board, cells, at = context.board(state), context.cells(unit), list(unit.at)
    if any(board.terrain_at(cell) is None for cell in cells):
        return (
            f"is off the board at {at}"
            if board.terrain_at(unit.at) is None
            else f"is partly off the board at {at}"
        )
    if not unit.in_play:
        return None
    if not any(_could_rest(context, state, unit, mode) for mode in unit.stats.modes):
        return f"is on impassable ground at {at}" if len(cells) == 1 else f"does not fit the ground at {at}"
    reach = 2 * max(unit.stats.footprint.extent, 12)
    near = (it for it in state.units if abs(it.at[0] - at[0]) <= reach >= abs(it.at[1] - at[1]))
    for other in near:
        if other.in_play and hostile(unit, other) and not set(cells).isdisjoint(context.cells(other)):
            return f"shares a cell with an enemy, {other.name}, at {at}"
    return None


def _could_rest(context: CustomContext, state: CustomState, unit: CustomPiece, mode: str) -> bool:
    board, footprint = context.board(state), unit.stats.footprint
    costs, resting = context.mode_on_board(board, mode, footprint)
    if not resting:
        return costs.can_stand(unit.at)
    window = BoardWindow.around(board, [unit.at], footprint.extent)
    broken = (rule.broken(window, footprint)[:, window.index(*unit.at)] for rule in resting)
    return not any(flags[(unit.facing or 0) % len(flags)] for flags in broken)


def unreachable(context: CustomContext, state: CustomState) -> Iterator[Flaw]:
    """Warn of objectives that no unit can get to in any mode, with every door open."""
    setup = context.setup
    board = context.ground.switched((*setup.obstacles_off, *context.ground.door_ids))
    starts: dict[StepCosts, list[Cell]] = {}
    for unit in state.on_board:
        for mode in unit.stats.modes:
            ground = context.mode_on_board(board, mode, unit.stats.footprint).costs.ground
            starts.setdefault(StepCosts(ground), []).append(unit.at)
    posts = [[cell, *context.grid.neighbours(cell)] for cell in setup.objectives]
    goals, reached = {cell for post in posts for cell in post}, set[Cell]()
    for costs, cells in starts.items():
        reached |= connected(costs, cells, goals - reached)
    for number, post in enumerate(posts):
        if starts and board.terrain_at(post[0]) and reached.isdisjoint(post):
            text = f"the objective at {list(post[0])} is unreachable: no unit can get on or next to it"
            yield Flaw(("objectives", number), text, "warning")
