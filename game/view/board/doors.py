"""The doors on a board, as switches that a click flips."""

from game.core.edges import EdgeLine
from game.core.ground import Board
from game.core.phrases import title
from game.core.referee import order
from game.core.state import AnyState
from game.view import palette
from game.view.overlay import Line
from game.view.panel import Switch


def doors(board: Board) -> list[EdgeLine]:
    return [line for line in board.lines if line.kind.opens]


def switch(state: AnyState, line: EdgeLine) -> Switch:
    """The switch of a door or any other line. A door that is on is shut."""
    on = line.id not in state.obstacles_off
    if line.kind.opens:
        tip = "Shut. Click to open it." if on else "Open. Click to shut it."
    else:
        tip = f"Click to switch it {'off' if on else 'on'}."
    action = order("obstacle", line.id, "off" if on else "on")
    return Switch(title(line.label), on, action, tip, (Line(line.points, palette.ACCENT, 7),))
