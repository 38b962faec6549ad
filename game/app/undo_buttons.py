"""The toolbar's Undo and Redo."""

from game.view.client import GameClient
from game.view.panel import Choice


def undo_buttons(client: GameClient) -> list[Choice]:
    """Only the referee's take back actions. A player's take back the player's own drawings."""
    view, drawings = client.view, client.drawings
    undraws, redraws = drawings.undo_is_next(view), drawings.redo_is_next(view)
    can_undo = undraws or (view.seat.is_referee and view.can_undo)
    can_redo = redraws or (view.seat.is_referee and view.can_redo)
    undo = "Undo" if view.seat.is_referee and not undraws else "Undo the drawing"
    redo = "Redo" if view.seat.is_referee and not redraws else "Redo the drawing"
    return [
        Choice("", client.undo, undo, "ctrl+z", "undo", enabled=can_undo),
        Choice("", client.redo, redo, "ctrl+y ctrl+shift+z", "redo", enabled=can_redo),
    ]
