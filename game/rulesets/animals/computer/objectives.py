"""Which objective an animal makes for."""

from game.geometry.grid import Cell
from game.movement.board.scoring import share_objectives
from game.rulesets.animals.context import AnimalContext
from game.rulesets.animals.state import Animal, AnimalState


def objective_cells(context: AnimalContext, state: AnimalState, animal: Animal) -> list[Cell]:
    """Return the cells from which to hold the objective that no friend is nearer to; failing that, any."""
    friends = [unit for unit in state.animals if unit.side == animal.side]
    own = next(number for number, unit in enumerate(friends) if unit.id == animal.id)
    goals = share_objectives(context.grid, context.setup.objectives, [unit.at for unit in friends], own)
    return [cell for goal in goals for cell in (goal, *context.grid.neighbours(goal))]
