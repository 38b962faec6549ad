"""The editor's list of sides, and the dialog that edits one."""

from collections.abc import Sequence
from functools import partial

from game.app.application import App
from game.core.schema import NEUTRAL
from game.ui import widgets
from game.ui.dialog import Dialog, Prompt
from game.ui.frame import Ui
from game.ui.hit_area import HitArea
from game.ui.rect import Rect
from game.ui.text_field import TextField
from game.view import palette
from game.view.editor.tool import EditorTool
from game.view.panel import Choice

_COLOURS = (*palette.SIDES, "#5d9c3a", "#e8842c", "#8a5a3b", "#e8e4d8")


def side_rows(app: App, ui: Ui, column: Rect, tool: EditorTool) -> None:
    """Draws a row for each side. A click chooses the side that is being set up."""
    presenter = tool.client.presenter
    widgets.heading(ui, column, "Side")
    for side in tool.sides:
        row, name, chosen = column.cut_top(28, 3), presenter.side_name(side), side == tool.side
        if side == NEUTRAL:
            beside = Choice("New side", partial(_add, app, tool), icon="plus")
        else:
            beside = Choice("", partial(_edit, app, tool, side), f"Edit {name}", icon="pen")
        widgets.button(ui, row.cut_right(widgets.button_width(ui, beside), 3), beside, "flat")
        pointed = ui.add(HitArea(row.inset(0), name, partial(tool.choose_side, side)))
        if chosen or pointed:
            ui.box(row, palette.HOVER if pointed else palette.RAISED, edge=palette.ACCENT if chosen else None)
        ui.box(row.cut_left(30).middle(14, 14), presenter.side_colour(side), 7)
        ui.text(row, name, bold=chosen)
    column.cut_top(6)


def _add(app: App, tool: EditorTool) -> None:
    app.show(Prompt("Name the new side", "", tool.add_side))


def _edit(app: App, tool: EditorTool, side: str) -> None:
    app.show(SideDialog(tool, side))


class SideDialog(Dialog):
    """Asks for a side's name and colour."""

    def __init__(self, tool: EditorTool, side: str) -> None:
        super().__init__("Side")
        self._tool, self._side = tool, side
        self._name = TextField(tool.client.presenter.side_name(side), "Its name")
        self._colour = tool.client.presenter.side_colour(side)

    def body(self, ui: Ui, column: Rect) -> None:
        self._name.draw(ui, column.cut_top(34, 12))
        for colour, cell in zip(_COLOURS, column.cut_top(36).columns(len(_COLOURS), 4), strict=True):
            pointed = ui.add(HitArea(cell, colour, partial(self._pick, colour)))
            if pointed or colour == self._colour:
                ui.box(cell.middle(36, 36), palette.RAISED, 18, edge=palette.ACCENT)
            ui.box(cell.middle(26, 26), colour, 13)

    def _pick(self, colour: str) -> None:
        self._colour = colour

    def buttons(self) -> Sequence[Choice]:
        remove = partial(self._tool.remove_side, self._side)
        keep = partial(self._tool.edit_side, self._side, name=self._name.text.strip(), colour=self._colour)
        return [
            self.closing(Choice("Remove", remove, "Its units go too.", icon="trash")),
            Choice("Cancel", self.close),
            self.closing(Choice("OK", keep, key="enter", primary=True)),
        ]
