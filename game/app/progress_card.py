"""The card that shows how far the work of a worker thread is, and can cancel it."""

from game.core.progress import Status
from game.ui import widgets
from game.ui.frame import Ui
from game.ui.hit_area import Callback
from game.view import palette
from game.view.panel import Choice


def draw_progress(ui: Ui, title: str, status: Status, cancel: Callback) -> None:
    """Draws the card in the middle of the screen. Nothing that was drawn before it takes input."""
    ui.block_input()
    rect = ui.screen.middle(400, 150)
    widgets.floating(ui, rect)
    room = rect.inset(20, 16)
    ui.text(room.cut_top(24, 2), title, 16, bold=True)
    line = room.cut_top(22, 8)
    ui.text(line.cut_right(44), f"{status.done:.0%}", colour=palette.MUTED, align="right")
    ui.text(line, f"{status.words}…", colour=palette.MUTED)
    widgets.progress(ui, room.cut_top(8, 18), status.done)
    widgets.button(ui, room.cut_right(90).cut_top(widgets.ROW), Choice("Cancel", cancel, key="escape"))
