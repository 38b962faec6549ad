"""The dialog that shows how a game ended, with each unit's fate."""

import math
from collections.abc import Sequence
from dataclasses import replace

from game.app.playfield import Playfield
from game.ui import units
from game.ui.dialog import Dialog
from game.ui.frame import SMALL, Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.overlay import Token
from game.view.panel import Choice

_MOST_ACROSS, _ROW = 7, 72
_FALLEN = ("out", "caught")


class Result(Dialog):
    width = 620

    def __init__(self, field: Playfield, choices: Sequence[Choice]) -> None:
        outcome = field.client.state.outcome
        super().__init__(
            f"Victory for {field.client.presenter.side_name(outcome.winner)}" if outcome.winner else "A draw"
        )
        self._field, self._choices = field, choices

    def body(self, ui: Ui, column: Rect) -> None:
        presenter, state = self._field.client.presenter, self._field.client.state
        ui.paragraph(
            column, f"{state.outcome.text} The game ended in round {state.round}.", colour=palette.MUTED
        )
        column.cut_top(12)
        for side in state.sides:
            won, members = side == state.outcome.winner, [unit for unit in state.units if unit.side == side]
            across = min(max(len(members), 5), _MOST_ACROSS)
            plate = column.cut_top(38 + math.ceil(len(members) / across) * _ROW, 8)
            ui.box(plate, palette.RAISED, 9, edge=palette.ACCENT if won else None)
            room = plate.inset(12, 7)
            line = room.cut_top(22, 2)
            if won:
                ui.icon("star", line.cut_left(16, 6).centre, palette.ACCENT, 16)
            ui.text(line, presenter.side_name(side), bold=True)
            for unit, cell in zip(members, room.cut_grid(len(members), across, _ROW - 2, 2), strict=True):
                if ui.shows(cell):
                    token = replace(presenter.token(state, unit), spent=False)
                    self._unit(ui, cell, token, presenter.final_status(unit), unit.status in _FALLEN)

    def _unit(self, ui: Ui, cell: Rect, token: Token, status: str, fallen: bool) -> None:
        ui.text(cell.cut_bottom(15), status, 11, palette.DANGER if fallen else palette.MUTED, align="centre")
        ui.text(
            cell.cut_bottom(16), token.name, SMALL, palette.MUTED if fallen else palette.TEXT, align="centre"
        )
        units.portrait(ui, self._field.map_view.overlay.tokens, token, cell, 17, faded=fallen)

    def buttons(self) -> Sequence[Choice]:
        return [self.closing(choice) for choice in self._choices]
