"""Animals on a board: how they are shown and played."""

from game.view.board.controls import BoardControls as CONTROLS
from game.view.board.look import BoardLook as LOOK

__all__ = ["CONTROLS", "LOOK"]
