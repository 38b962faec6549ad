"""How a game ended, and what to do now."""

from collections.abc import Sequence

from game.app.playfield import Playfield
from game.ui import units
from game.ui.dialog import Dialog
from game.ui.frame import SMALL, Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.panel import Choice

_SHOWN = 8


class Result(Dialog):
    width = 560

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
            won, pieces = side == state.outcome.winner, [unit for unit in state.units if unit.side == side]
            plate = column.cut_top(108, 8)
            ui.box(plate, palette.RAISED, 9, edge=palette.ACCENT if won else None)
            room = plate.inset(12, 7)
            line = room.cut_top(22, 2)
            if won:
                ui.icon("star", line.cut_left(16, 6).centre, palette.ACCENT, 16)
            ui.text(line, presenter.side_name(side), bold=True)
            for piece, cell in zip(pieces, room.columns(min(max(len(pieces), 5), _SHOWN), 2), strict=False):
                fate = presenter.final_status(piece)
                ui.text(
                    cell.cut_bottom(15),
                    fate,
                    11,
                    palette.DANGER if fate in ("out", "caught") else palette.MUTED,
                    align="centre",
                )
                ui.text(cell.cut_bottom(16), piece.name, SMALL, align="centre")
                units.portrait(
                    ui, self._field.map_view.overlay.tokens, presenter.token(state, piece), cell, 17
                )

    def buttons(self) -> Sequence[Choice]:
        return [self.closing(choice) for choice in self._choices]
