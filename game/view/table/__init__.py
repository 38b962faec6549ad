"""Infantry on a table: how they are shown and played."""

from game.view.table.controls import TableControls as CONTROLS
from game.view.table.look import TableLook as LOOK

__all__ = ["CONTROLS", "LOOK"]
