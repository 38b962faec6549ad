"""Warnings about a map that is used with the animal rules."""

from collections.abc import Iterator

from game.core.ground import Board
from game.core.schema import Flaw, Setup
from game.rulesets.animals.validation import refuges_apart


def lost_refuges(setup: Setup, board: Board) -> Iterator[Flaw]:
    """Warns of cut-off refuges on a map with no units. With units, `unreachable` warns of them."""
    if setup.units or not any(terrain.refuge for terrain in board.terrains):
        return
    if lost := refuges_apart(board):
        text = f"the refuge at {list(lost[0])} is unreachable from the main stretch of open ground"
        if len(lost) > 1:
            text += f", like {len(lost) - 1:,} more"
        yield Flaw(("map",), text, "warning", lost[0])
