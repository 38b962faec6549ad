"""The previewer's side panel: its tabs, what is under the pointer, and the button that starts a game."""

from collections.abc import Callable
from functools import partial

from game.app.application import App
from game.app.new_map import new_map_button
from game.app.paint_panel import paint_panel
from game.app.preview.analysis import analysis_tab
from game.content.ground.overrides import terrain_path
from game.core.phrases import title
from game.geometry.plane import Point
from game.ui import widgets
from game.ui.frame import SMALL, Ui
from game.ui.rect import Rect
from game.ui.scroll import Scroll
from game.view import palette
from game.view.panel import Choice
from game.view.preview.inspection import inspect
from game.view.preview.preview_state import PreviewState, Tab


class PreviewPanel:
    def __init__(self, app: App) -> None:
        self._app = app
        self._scrolls: dict[Tab, Scroll] = {"analyse": Scroll(), "paint": Scroll(), "layers": Scroll()}

    def draw(
        self,
        ui: Ui,
        room: Rect,
        preview: PreviewState,
        status: tuple[str, str],
        go_to: Callable[[Point], object],
    ) -> None:
        header, (words, colour) = room.cut_top(24, 8), status
        ui.text(header.cut_right(ui.width(words, SMALL), 5), words, SMALL, palette.MUTED)
        ui.box(header.cut_right(8, 8).middle(8, 8), colour, 4)
        ui.text(header, preview.scenario.path.name, 15, bold=True)
        tabs = list(self._scrolls)
        for cell, tab in zip(room.cut_top(30, 6).columns(len(tabs), 4), tabs, strict=True):
            choose = partial(setattr, preview, "tab", tab)
            widgets.button(ui, cell, Choice(title(tab), choose, chosen=tab == preview.tab), "flat")
        ui.fill(room.cut_top(1, 6), palette.EDGE)
        widgets.button(ui, room.cut_bottom(36, 6), self._play_button(preview))
        _readout(ui, room.cut_bottom(58, 4), preview)
        ui.fill(room.cut_bottom(1, 4), palette.EDGE)
        with self._scrolls[preview.tab].view(ui, room) as column:
            if preview.tab == "analyse":
                analysis_tab(ui, column, self._app, preview, go_to)
            elif preview.tab == "paint":
                _paint(ui, column, self._app, preview)
            else:
                _layers(ui, column, preview)

    def _play_button(self, preview: PreviewState) -> Choice:
        why_not = "" if preview.trial_units.state.units else "Add a unit first."
        if preview.scenario.has_faulty_map:
            why_not = "Mend the map's errors first."

        def play() -> None:
            self._app.notify(why_not) if why_not else self._app.navigator.set_up(
                preview.trial_units.playable()
            )

        tip = "With the units as they stand. Leaving the game comes back here."
        return Choice("Play this map", play, tip, "enter", "play", primary=True, why_not=why_not)


def _readout(ui: Ui, room: Rect, preview: PreviewState) -> None:
    pointer, presenter = preview.tool.pointer, preview.trial_units.presenter
    if pointer is None:
        ui.text(room, "Point at the map to inspect it", 13, palette.FAINT, align="centre")
        return
    where, what, source = inspect(presenter, pointer.at, 6 * pointer.point)
    line = room.cut_top(22)
    ui.text(line.cut_left(ui.width(where, 13, True), 8), where, 13, palette.ACCENT, True)
    ui.text(line, what, 13)
    ui.paragraph(room, source, SMALL, palette.MUTED, most=2)


def _paint(ui: Ui, column: Rect, app: App, preview: PreviewState) -> None:
    if preview.is_bundled:
        ui.paragraph(column, "This map came with Hexside, so it stays as it is.", SMALL, palette.MUTED)
        column.cut_top(8)
        widgets.button(ui, column.cut_top(widgets.ROW), new_map_button(app))
        return
    paint_panel(ui, column, preview.paint)
    column.cut_top(8)
    name = terrain_path(preview.scenario.map.path).name
    words = f"Each stroke is saved in {name}. The map itself is never written."
    ui.paragraph(column, words, SMALL, palette.MUTED)


def _layers(ui: Ui, column: Rect, preview: PreviewState) -> None:
    ui.paragraph(column, "Hidden layers still count for the rules.", SMALL, palette.MUTED)
    column.cut_top(6)
    hidden = preview.hidden
    for layer in preview.layers:
        if ui.shows(row := column.cut_top(28)):
            row.cut_left(min(layer.depth, 6) * 14)
            name = layer.name or f"Layer {layer.id}"
            widgets.switch(ui, row, name, layer.id not in hidden, partial(preview.flip_layer, layer))
