"""The notices that stay over the map until they are settled: a lost connection, and a request for an undo."""

from collections.abc import Sequence
from functools import partial

from game.app.application import App
from game.session.requests import AnswerUndo
from game.ui import widgets
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.client import GameClient
from game.view.panel import Choice

_WIDTH = 560


def banner(ui: Ui, room: Rect, title: str, detail: str, colour: str, choices: Sequence[Choice] = ()) -> None:
    """Draws a notice, cut from the bottom of the room."""
    buttons = widgets.row_width(ui, choices)
    width = min(_WIDTH, room.width)
    words = width - buttons - 38
    height = ui.height(title, words, bold=True) + ui.height(detail, words, 13)
    rect = room.cut_bottom(max(height, widgets.ROW) + 20, 6)
    rect = rect.middle(width, rect.height)
    widgets.floating(ui, rect, colour)
    inner = rect.inset(14, 10)
    widgets.row(ui, inner.cut_right(buttons, 10).middle(buttons, widgets.ROW), choices)
    ui.paragraph(inner, title, bold=True)
    ui.paragraph(inner, detail, 13, palette.MUTED)


class UndoBanner:
    """Shows a player's request for an undo to everybody, and then what came of it."""

    def __init__(self, app: App, client: GameClient) -> None:
        self._app, self._client = app, client
        self._asked_at: int | None = None
        """The index of the present moment, while a request stands."""

    @property
    def needs_answer(self) -> bool:
        view = self._client.view
        return view.undo_request is not None and view.undo_request.asks(view.seat)

    def draw(self, ui: Ui, room: Rect) -> None:
        view = self._client.view
        asked = view.undo_request
        if asked is None:
            if self._asked_at is not None:
                self._app.notify(
                    "The undo was granted" if view.cursor < self._asked_at else "Nothing was undone"
                )
            self._asked_at = None
            return
        self._asked_at = view.cursor
        refuse, allow = (partial(self._client.submit, AnswerUndo(agree)) for agree in (False, True))
        title = f"{asked.name} asks for an undo"
        if self.needs_answer:
            last = next((event.text for event in view.moments[view.cursor].events), "")
            detail = f"It would take back: {last}" if last else "It would take back the last action."
            choices = [Choice("Refuse", refuse), Choice("Allow", allow, primary=True)]
        else:
            by_referee = any(seat.is_referee for seat in asked.waiting)
            detail = f"Waiting for {'the referee' if by_referee else 'the other players'} to answer."
            choices = []
            if asked.seat == view.seat:
                title, choices = "You have asked for an undo", [Choice("Never mind", refuse)]
        banner(ui, room, title, detail, palette.ACCENT, choices)
