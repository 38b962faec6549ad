"""The words of the tip that describes a move or a cell."""

from collections.abc import Sequence

from game.core.ground import Board
from game.geometry.grid import Cell
from game.movement.board.mover import Walk
from game.movement.board.points import points_text, price_text
from game.view.board.plan import Plan, PlannedMove


def ground_text(board: Board, cell: Cell) -> str:
    """A cell's terrain, coordinates and height."""
    terrain, height = board.terrain_at(cell), board.elevation_at(cell)
    text = f"{terrain.label.capitalize() if terrain else 'Off the board'} at {cell[0]}, {cell[1]}"
    return f"{text}, height {height}" if height else text


def move_title(plan: Plan, walk: Walk) -> str:
    mover = plan.mover
    cost, left = points_text(walk.cost), points_text(walk.left)
    return f"{mover.rules.kinds[walk.kind].label}: {cost} {mover.points_name}, {left} left"


def move_lines(plan: Plan, planned: PlannedMove, where: str, notes: Sequence[str]) -> tuple[str, ...]:
    """The parts of a move's price, `where` it ends, the rule set's `notes`, and any warnings."""
    walk, lines = planned.walk, []
    if price := price_text(plan.mover.price(planned.move)):
        lines.append(price)
    lines.append(where)
    if walk.guaranteed:
        lines.append("The first step is always allowed.")
    return (*lines, *notes, *warnings(plan, walk))


def warnings(plan: Plan, walk: Walk) -> list[str]:
    """Sentences that say whether a move ends the turn, and whose attacks it draws."""
    ending = ["This ends the turn."] if plan.mover.rules.kinds[walk.kind].ends_turn else []
    return [*ending, *(f"Draws an attack from {plan.state.unit(who).name}." for _, who in walk.provokes)]
