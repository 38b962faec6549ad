"""What is wrong with a setup on its board."""

from collections.abc import Iterator

import numpy as np

from game.core.ground import Board
from game.core.problems import unknown
from game.core.schema import Flaw
from game.geometry.grid import Cell
from game.movement.board.distances import connected
from game.movement.board.setup_checks import bad_facing
from game.movement.board.step_costs import StepCosts
from game.rulesets.animals.context import AnimalContext
from game.rulesets.animals.schema import AnimalSetup, AnimalType, AnimalUnit
from game.rulesets.animals.step_costs import refuges, step_costs


def flaws(context: AnimalContext) -> Iterator[Flaw]:
    setup = context.setup
    if setup.movement not in setup.profiles:
        yield Flaw(("movement",), unknown("movement profile", setup.movement, setup.profiles))
    for name, kind in setup.types.items():
        for flaw in unknown_names(setup, kind):
            yield flaw._replace(keys=("types", name, *flaw.keys))
    for number, unit in enumerate(setup.units):
        for flaw in _unit_flaws(context, unit):
            yield flaw._replace(keys=("units", number, *flaw.keys))
    if setup.options.running_attack and not setup.options.run:
        yield Flaw(
            ("options", "running_attack"), "running_attack does nothing without the option run", "warning"
        )
    for name, profile in setup.profiles.items():
        if profile.combat.pivot and profile.combat.rotations == "start":
            text = (
                f"the profile {name}'s pivot has no effect with 'rotations: start'; use 'ends', or 'pivot: 0'"
            )
            yield Flaw(("profiles", name, "combat", "rotations"), text, "warning")
    yield from _crowded(setup)
    if setup.phase == "pursuit" and setup.units and all(unit.role for unit in setup.units):
        for role in sorted({"fugitive", "pursuer"} - {unit.role for unit in setup.units}):
            yield Flaw(("phase",), f"this pursuit has no {role}", "warning")
    if setup.phase == "pursuit" and setup.round_limit is None and not refuge_cells(context.ground):
        yield Flaw(("phase",), "with no refuge and no round_limit, the fugitives cannot win", "warning")


def _unit_flaws(context: AnimalContext, unit: AnimalUnit) -> Iterator[Flaw]:
    kind = context.setup.types.get(unit.type)
    inherited = {flaw.text for flaw in unknown_names(context.setup, kind)} if kind else set()
    yield from (flaw for flaw in unknown_names(context.setup, unit) if flaw.text not in inherited)
    yield from bad_ground(context.ground, unit, unit.at, unit.id)
    if unit.facing and unit.facing not in context.grid.facings:
        yield Flaw(("facing",), bad_facing(context.grid, unit.facing))
    if unit.wounds >= unit.hp and unit.status != "out":
        yield Flaw(("wounds",), f"wounds must be fewer than the unit's {unit.hp} hp")
    if context.setup.phase == "pursuit" and unit.role is None:
        yield Flaw(("role",), f"in a pursuit {unit.id} needs a role, fugitive or pursuer")


def _crowded(setup: AnimalSetup) -> Iterator[Flaw]:
    """Warn of two small animals in one cell. A capture leaves them so, but it is more often a slip."""
    first: dict[Cell, str] = {}
    for number, unit in enumerate(setup.units):
        if (
            unit.status == "active"
            and not unit.large
            and (other := first.setdefault(unit.at, unit.id)) != unit.id
        ):
            yield Flaw(("units", number, "at"), f"{unit.id} starts in the same cell as {other}", "warning")


def unknown_names(setup: AnimalSetup, stats: AnimalType) -> Iterator[Flaw]:
    """Yield an error for each name in some stats that the setup does not have."""
    for number, tactic in enumerate(stats.tactics):
        if tactic not in setup.tactics:
            yield Flaw(("tactics", number), unknown("tactic", tactic, setup.tactics))
    if stats.movement and stats.movement not in setup.profiles:
        yield Flaw(("movement",), unknown("movement profile", stats.movement, setup.profiles))
    for terrain in stats.terrain_costs:
        if terrain not in setup.terrain:
            yield Flaw(("terrain_costs", terrain), unknown("terrain", terrain, setup.terrain))


def bad_ground(board: Board, stats: AnimalType, at: Cell, name: str) -> Iterator[Flaw]:
    if board.terrain_at(at) is None:
        yield Flaw(("at",), f"{name} is off the board at {list(at)}")
    elif not step_costs(board, stats).can_stand(at):
        yield Flaw(("at",), f"{name} is on impassable ground at {list(at)}")


def unreachable(context: AnimalContext) -> Iterator[Flaw]:
    setup, board = context.setup, context.ground
    pursuit = setup.phase == "pursuit"
    # An objective is held from its own cell or a neighbour.
    posts = [[cell, *context.grid.neighbours(cell)] for cell in setup.objectives]
    reached = _reached(context, list(setup.units), [cell for post in posts for cell in post])
    for number, post in enumerate(posts):
        if board.terrain_at(post[0]) is not None and reached is not None and reached.isdisjoint(post):
            text = f"the objective at {list(post[0])} is unreachable: no unit can get on or next to it"
            yield Flaw(("objectives", number), text, "warning")

    havens = refuge_cells(board)
    reached = _reached(
        context, [unit for unit in setup.units if not pursuit or unit.role == "fugitive"], havens
    )
    if cut_off := [cell for cell in havens if reached is not None and cell not in reached]:
        who = "fugitive" if pursuit else "unit"
        text = f"the refuge at {list(cut_off[0])} is unreachable: no {who} can get there"
        if len(cut_off) > 1:
            text += f", nor to {len(cut_off) - 1} more"
        yield Flaw(("map",), text, "warning", cut_off[0])


def _reached(context: AnimalContext, units: list[AnimalUnit], goals: list[Cell]) -> set[Cell] | None:
    """Return the goals that some unit can get to, given time. None if no unit is fit to set out."""
    # A door may be opened in play, so it cuts nothing off.
    board = context.ground.switched((*context.setup.obstacles_off, *context.ground.door_ids))
    starts: dict[StepCosts, list[Cell]] = {}
    for unit in units:
        costs = step_costs(board, unit, unit.role if context.setup.phase == "pursuit" else None)
        if unit.status == "active" and costs.can_stand(unit.at):
            starts.setdefault(costs, []).append(unit.at)
    reached: set[Cell] = set()
    for costs, cells in starts.items():
        reached |= connected(costs, cells, set(goals) - reached)
    return reached if starts else None


def refuge_cells(board: Board) -> list[Cell]:
    is_refuge = np.array(refuges(board))
    pages = board.cells.blocks() if is_refuge.any() else ()
    return [(x + dx, y + dy) for (x, y), page in pages for dy, dx in np.argwhere(is_refuge[page]).tolist()]


def refuges_apart(board: Board) -> list[Cell]:
    """Return the refuges that an ordinary animal cannot get to from the largest stretch of ground."""
    board = board.switched(board.door_ids)
    costs, havens = step_costs(board, AnimalType()), refuge_cells(board)
    is_open = np.array([cost is not None for cost in costs.terrain_costs])
    cells = np.concatenate(
        [np.argwhere(is_open[page]) + corner[::-1] for corner, page in board.cells.blocks()]
    )
    # The stretch that holds most of an even sample is the largest, or near enough.
    sample = {(x, y) for y, x in cells[:: len(cells) // 24 + 1].tolist()}
    largest: set[Cell] = set()
    while len(sample) > len(largest):
        start = min(sample)
        stretch = connected(costs, [start], sample) | {start}
        largest, sample = max(largest, stretch, key=len), sample - stretch
    reached = connected(costs, [min(largest)], havens) if largest else set()
    return [cell for cell in havens if cell not in reached]
