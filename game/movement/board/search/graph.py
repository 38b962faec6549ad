"""The graph that the searches run on."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.movement.board.cost_array import Ticks
from game.movement.board.transition_table import TransitionTable
from game.movement.board.window import BoardWindow

Labels = NDArray[np.signedinteger]
"""For each node, 1 + the most ticks that can be left on getting there, or 0 if it is out of reach."""


class MoveGraph(NamedTuple):
    """A *node* is a plane of the table in a cell of the window, numbered `plane * window.size + index`."""

    table: TransitionTable
    window: BoardWindow
    prices: Ticks
    """From `CostArray.prices`."""

    @property
    def offsets(self) -> tuple[int, ...]:
        """What a link adds to a cell's index, by `Link.direction`."""
        return (*self.window.offsets, 0)

    def no_labels(self, highest: int) -> Labels:
        """Return zeros of the narrowest type that will do. Memory that no move gets to is never touched."""
        narrowest = np.int8 if highest < 1 << 7 else np.int16 if highest < 1 << 15 else np.int32
        return np.zeros(self.table.planes * self.window.size, narrowest)
