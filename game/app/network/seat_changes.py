"""Changes a hosted game's seats from a dialog, and never waits for a host on another machine."""

from collections.abc import Callable
from concurrent.futures import Future

from game.app.network.form import draw_problem
from game.core.events import Refusal
from game.core.problems import BadCall
from game.net.guest import GuestConnection
from game.net.hosting import Hosting
from game.net.seating import SeatChange
from game.ui.frame import Ui
from game.ui.rect import Rect

SeatManager = Hosting | GuestConnection
"""The host on this machine, or a referee's connection to one elsewhere."""


class SeatChanger:
    def __init__(self, manager: SeatManager, then: Callable[[], object] = lambda: None) -> None:
        """`then` is called after each change that has been accepted."""
        self._manager, self._then = manager, then
        self._sent: Future[Refusal | None] | None = None
        self._problem = ""

    def make(self, change: SeatChange) -> None:
        self._problem = ""
        try:
            if isinstance(self._manager, GuestConnection):
                self._sent = self._manager.send(change)
            else:
                self._manager.manage(change)
                self._then()
        except BadCall as error:
            self._problem = str(error)

    def draw(self, ui: Ui, column: Rect) -> None:
        """Takes the host's answer if it has come, and draws why the last change failed, if it did."""
        if self._sent:
            ui.request_frame(0.05)
        if self._sent and self._sent.done():
            sent, self._sent = self._sent, None
            if error := sent.exception():
                self._problem = str(error)
            elif refusal := sent.result():
                self._problem = refusal.text
            else:
                self._then()
        draw_problem(ui, column, self._problem)
