"""The tools of the table in a game: the pen, the dice tray, conditions and notes, and real dice."""

from collections.abc import Callable
from functools import partial

from game.app.conditions import ConditionsDialog
from game.app.dice import DiceTray, DiePrompt
from game.app.pen_case import ask_for_pin, pen_case
from game.app.playfield import Playfield
from game.core.state import Piece
from game.ui import widgets
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view.panel import Choice
from game.view.pen import Pen
from game.view.tool import Tool

_UNDER_TOOLBAR = 48


class TabletopTools:
    def __init__(self, field: Playfield, selected: Callable[[], str | None]) -> None:
        """`selected` gives the id of the unit that the player has selected, if any."""
        self._app, self._field, self._client, self._selected = field.app, field, field.client, selected
        self.pen = Pen(self._client, partial(ask_for_pin, self._app), self._client.draw)
        self._tray, self._prompt = DiceTray(self._app, self._client), DiePrompt(self._client)

    def buttons(self) -> list[Choice]:
        """The toolbar's buttons for the dice tray and for conditions."""
        seat = self._client.view.seat
        buttons = [] if seat.role == "watch" else [self._tray.button()]
        if seat.is_referee and (unit := self._unit()):
            dialog = partial(ConditionsDialog, self._app, self._client, unit.id)
            buttons.append(
                Choice("", lambda: self._app.show(dialog()), "Conditions and notes", "ctrl+n", "tag")
            )
        return buttons

    def close_tray(self) -> bool:
        """Closes the dice tray, and returns whether it was open."""
        was_open, self._tray.open = self._tray.open, False
        return was_open

    def draw(self, ui: Ui, map_rect: Rect, tool: Tool) -> None:
        """Call it after every other widget, since a question for a die takes all input."""
        room = map_rect.inset(8)
        room.cut_top(_UNDER_TOOLBAR)
        question = self._client.view.die_question
        if question and not self._client.animating:
            self._prompt.draw(ui, room, question, self._action_is_low(ui, map_rect))
            return
        if tool is self.pen:
            pen_case(ui, room.cut_top(widgets.ROW + 10, 6), self.pen)
        if self._tray.open:
            self._tray.draw(ui, room, self._unit())

    def _unit(self) -> Piece | None:
        """The selected unit, or else the first that may act, or else the first of all."""
        units = {unit.id: unit for unit in self._client.state.units}
        wanted = (self._selected(), *self._client.view.to_act[:1], *units)
        return next((units[unit_id] for unit_id in wanted if unit_id in units), None)

    def _action_is_low(self, ui: Ui, map_rect: Rect) -> bool:
        if not (unit := self._unit()):
            return False
        _, y = self._field.map_view.camera.to_screen(self._client.presenter.ground.pixel(unit.at))
        return y / ui.scale > map_rect.centre[1]
