"""The side panel of the scene that makes a map from a picture."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.app.application import App
from game.content.importing.universal_vtt import UniversalVtt
from game.core import limits
from game.core.lengths import parse_length
from game.core.phrases import counted
from game.core.problems import BadCall
from game.ui import widgets
from game.ui.dialog import Prompt
from game.ui.frame import SMALL, Ui
from game.ui.rect import Rect
from game.ui.scroll import Scroll
from game.view import palette
from game.view.importing.import_state import GroundKind, ImportState
from game.view.panel import Choice, Group

_KINDS: dict[GroundKind, tuple[str, str]] = {
    "flat": ("Flat hexes", "Hexes with a flat side at the top."),
    "pointy": ("Pointy hexes", "Hexes with a corner at the top."),
    "square": ("Squares", "A board of squares."),
    "table": ("Table", "No grid: distances are measured, as with miniatures."),
}
_USUAL_WIDTHS = ("3 ft", "4 ft", "6 ft", "8 ft")
_CM_PER_INCH = 2.54


class ImportPanel:
    def __init__(self, app: App, straighten: Callable[[], object], make: Callable[[], object]) -> None:
        self._app, self._straighten, self._make = app, straighten, make
        self._scroll = Scroll()

    def draw(self, ui: Ui, room: Rect, state: ImportState) -> None:
        ui.text(room.cut_top(28, 8), "Make a map", 18, bold=True)
        if state.straightening:
            self._straightening(ui, room, state)
            return
        tip = "Writes a Tiled project and opens it in the previewer, ready to play."
        make = Choice(
            "Make the map", self._make, tip, "enter", "check", primary=True, enabled=not state.fault
        )
        widgets.button(ui, room.cut_bottom(38, 6), make)
        where = Choice(state.folder.name, partial(self._ask_folder, state), str(state.folder), icon="folder")
        widgets.button(ui, room.cut_bottom(widgets.ROW), where, "row")
        widgets.heading(ui, room.cut_bottom(23, 4), "Save in a new folder")
        with self._scroll.view(ui, room) as column:
            if vtt := state.original.vtt:
                _describe_vtt(ui, column, vtt)
            else:
                self._settings(ui, column, state)
            if state.fault:
                _note(ui, column, "warning", palette.DANGER, f"{state.fault[0].upper()}{state.fault[1:]}.")

    def _settings(self, ui: Ui, column: Rect, state: ImportState) -> None:
        kinds = [
            Choice(label, partial(state.choose, kind), tip, chosen=kind == state.kind)
            for kind, (label, tip) in _KINDS.items()
        ]
        widgets.group(ui, column, Group("Play on", kinds, 2))
        column.cut_top(4)
        if state.kind == "table":
            self._table(ui, column, state)
        else:
            self._board(ui, column, state)

    def _board(self, ui: Ui, column: Rect, state: ImportState) -> None:
        tool, found = state.grid_tool, state.straight.grid
        columns, rows = tool.grid.cells_on(tool.size).size
        if tool.grid == found:
            _note(
                ui,
                column,
                "check",
                palette.GOOD,
                "The grid was found, and is drawn over the picture in pink.",
            )
        elif found:
            _note(ui, column, "bulb", palette.ACCENT, "The pink lines are the grid that the map will have.")
        else:
            _note(ui, column, "bulb", palette.ACCENT, "No grid was found, so one is laid over the picture.")
        widgets.heading(ui, column, f"{counted(columns, 'column')}, {counted(rows, 'row')}")
        row = column.cut_top(widgets.ROW, 6)
        fewer = Choice("", partial(tool.add_columns, -1), "Fewer columns", icon="minus", enabled=columns > 2)
        room_for_more = columns < limits.IMPORTED_CELLS
        more = Choice("", partial(tool.add_columns, 1), "More columns", icon="plus", enabled=room_for_more)
        widgets.button(ui, row.cut_left(44, 5), fewer)
        widgets.button(ui, row.cut_right(44, 5), more)
        tip = "Lays a grid of so many columns from the picture's top left corner."
        widgets.button(ui, row, Choice("Set the columns…", partial(self._ask_columns, state, columns), tip))
        flip = partial(setattr, tool, "keeps_proportions", not tool.keeps_proportions)
        tip = "Switch it off for a picture whose cells are squashed."
        widgets.switch(
            ui,
            column.cut_top(widgets.ROW, 4),
            "Keep the cells' proportions",
            tool.keeps_proportions,
            flip,
            tip,
        )
        if found and tool.grid != found:
            back = Choice(
                "Back to the grid that was found", partial(state.choose, found.shape), icon="restart"
            )
            widgets.button(ui, column.cut_top(widgets.ROW, 2), back, "row")
        start = partial(setattr, state, "straightening", True)
        tip = "For a map that was photographed or scanned at an angle, or to crop a picture."
        widgets.button(
            ui, column.cut_top(widgets.ROW, 6), Choice("Straighten or crop…", start, tip, icon="fit"), "row"
        )

    def _straightening(self, ui: Ui, room: Rect, state: ImportState) -> None:
        words = "Put the handles on the map's corners. It is then straightened, and searched for a grid."
        _note(ui, room, "bulb", palette.ACCENT, words)
        _reset_button(ui, room, state)
        done = Choice("Straighten", self._straighten, key="enter", icon="check", primary=True)
        widgets.button(ui, room.cut_bottom(38, 6), done)
        widgets.button(
            ui,
            room.cut_bottom(widgets.ROW),
            Choice("Cancel", partial(setattr, state, "straightening", False)),
        )

    def _table(self, ui: Ui, column: Rect, state: ImportState) -> None:
        words = "Put the handles on the table's corners, and give its width. Pink squares are a foot wide."
        _note(ui, column, "bulb", palette.ACCENT, words)
        widgets.heading(ui, column, "Size")
        width = Choice("Width…", partial(self._ask_length, state, "width"), value=_both_units(state.width_cm))
        widgets.button(ui, column.cut_top(widgets.ROW, 5), width)
        usual = [
            Choice(
                text, partial(_set_length, state, "width", text), chosen=state.width_cm == parse_length(text)
            )
            for text in _USUAL_WIDTHS
        ]
        widgets.group(ui, column, Group("", usual, len(usual)))
        estimated = not state.typed_depth_cm and not state.corner_tool.corners.is_whole_picture
        value = f"about {_both_units(state.depth_cm)}" if estimated else _both_units(state.depth_cm)
        tip = "It is worked out from the corners until you give it."
        depth = Choice("Depth…", partial(self._ask_length, state, "depth"), tip, value=value)
        widgets.button(ui, column.cut_top(widgets.ROW, 8), depth)
        _reset_button(ui, column, state)

    def _ask_columns(self, state: ImportState, columns: int) -> None:
        def answer(text: str) -> None:
            if not (text.strip().isdecimal() and 2 <= int(text) <= limits.IMPORTED_CELLS):
                raise BadCall(f"The columns must be a whole number from 2 to {limits.IMPORTED_CELLS}.")
            state.grid_tool.set_columns(int(text))

        self._app.show(Prompt("Columns across the picture", str(columns), answer))

    def _ask_length(self, state: ImportState, side: str) -> None:
        length = state.width_cm if side == "width" else state.depth_cm
        text = f"{length / _CM_PER_INCH:.0f} in" if self._app.settings.inches else f"{length:.0f} cm"
        note = "Such as 120 cm, 72 in or 6 ft."
        if side == "depth":
            note += " Leave it empty to have it worked out."
        self._app.show(Prompt(f"The table's {side}", text, partial(_set_length, state, side), note))

    def _ask_folder(self, state: ImportState) -> None:
        def answer(text: str) -> None:
            if text.strip():
                state.folder = state.folder.parent / Path(text.strip().strip('"'))

        note = "It is made if it is not there. No file is ever overwritten."
        self._app.show(Prompt("The project's folder", str(state.folder), answer, note))


def _set_length(state: ImportState, side: str, text: str) -> None:
    if side == "depth" and not text.strip():
        state.typed_depth_cm = None
        return
    try:
        length = parse_length(text)
    except ValueError:
        length = 0
    if not 1 <= length <= limits.IMPORTED_TABLE_CM:
        raise BadCall(
            f"The {side} must be a length such as 120 cm or 72 in, up to {limits.IMPORTED_TABLE_CM:,} cm."
        )
    if side == "width":
        state.width_cm = length
    else:
        state.typed_depth_cm = length


def _both_units(length_cm: float) -> str:
    return f"{length_cm:,.0f} cm · {length_cm / _CM_PER_INCH:,.0f} in"


def _reset_button(ui: Ui, column: Rect, state: ImportState) -> None:
    if not state.corner_tool.corners.is_whole_picture:
        whole = Choice("Use the whole picture", state.corner_tool.reset, icon="restart")
        widgets.button(ui, column.cut_top(widgets.ROW, 6), whole, "row")


def _describe_vtt(ui: Ui, column: Rect, vtt: UniversalVtt) -> None:
    columns, rows = vtt.grid.cells_on(vtt.picture.size).size
    _note(ui, column, "check", palette.GOOD, f"This Universal VTT file has {columns} by {rows} squares.")
    doors = [line.is_open for line in vtt.lines if line.kind == "door"]
    for colour, words in (
        (palette.COOL, counted(len(vtt.lines) - len(doors), "wall")),
        (palette.ACCENT, counted(doors.count(False), "shut door")),
        (palette.GOOD, counted(doors.count(True), "open door")),
    ):
        row = column.cut_top(24)
        ui.box(row.cut_left(20, 8).middle(18, 5), colour, 2)
        ui.text(row, words)
    column.cut_top(8)
    ui.paragraph(
        column, "Walls and shut doors stop steps and sight. Lights are not used.", SMALL, palette.MUTED
    )


def _note(ui: Ui, column: Rect, icon: str, colour: str, words: str) -> None:
    room = column.cut_top(ui.height(words, column.width - 28, 13), 12)
    ui.icon(icon, room.cut_left(20, 8).cut_top(18).centre, colour)
    ui.paragraph(room, words, 13)
