"""Exporting from the previewer: what to put on the sheet, and then its progress."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.app.application import App
from game.app.export_progress import ExportProgress
from game.content import file_io
from game.core import limits
from game.core.problems import BadFile
from game.render.map_export import MapExport, fitting_scale, png
from game.render.pdf import pdf
from game.ui import widgets
from game.ui.dialog import Dialog
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.panel import Choice, Group
from game.view.preview import guides
from game.view.preview.analysis import AnalysisResult
from game.view.preview.preview_state import PreviewState
from game.view.preview.printing import CELL_MM, LARGEST_CELL_MM, SMALLEST_CELL_MM, Tiling

_FORMATS = {"Picture": None, "A4 PDF": "a4", "Letter PDF": "letter"}


class ExportDialog(Dialog):
    width = 460

    def __init__(self, app: App, preview: PreviewState) -> None:
        super().__init__("Export")
        self._app, self._preview = app, preview
        self._paper: str | None = None
        self._cell_mm = CELL_MM
        self._parts = {
            "Grid": app.settings.grid if preview.on_board else preview.coordinates,
            "Coordinates": preview.coordinates,
            "Legend": True,
            "Units": True,
            **({"The analysis on show": True} if preview.analysis_runner.result.items else {}),
        }

    @property
    def _tiling(self) -> Tiling | None:
        scenario = self._preview.scenario
        return (
            Tiling.of(scenario.ground, scenario.map.extent, self._paper, self._cell_mm)
            if self._paper
            else None
        )

    def body(self, ui: Ui, column: Rect) -> None:
        formats = [
            Choice(name, partial(setattr, self, "_paper", paper), chosen=paper == self._paper)
            for name, paper in _FORMATS.items()
        ]
        widgets.group(ui, column, Group("", formats, len(formats)))
        for name, on in self._parts.items():
            widgets.switch(ui, column.cut_top(30), name, on, partial(self._parts.update, {name: not on}))
        if self._paper and self._preview.on_board:
            self._cell_size(ui, column.cut_top(34).inset(6, 2))
        column.cut_top(8)
        ui.paragraph(column.cut_top(38).inset(6, 0), self._summary(), 13, palette.MUTED)

    def _cell_size(self, ui: Ui, row: Rect) -> None:
        def button(step: int, tip: str, icon: str) -> None:
            size = self._cell_mm + step
            allowed = SMALLEST_CELL_MM <= size <= LARGEST_CELL_MM
            key = "=" if step > 0 else "-"
            widgets.button(
                ui,
                row.cut_right(32),
                Choice("", partial(setattr, self, "_cell_mm", size), tip, key, icon, enabled=allowed),
            )

        button(1, "Larger", "plus")
        ui.text(row.cut_right(72), f"{self._cell_mm} mm", bold=True, align="centre")
        button(-1, "Smaller", "minus")
        ui.text(row, "A hex, across its flat sides" if self._preview.scenario.map.hexagonal else "A square")

    def _summary(self) -> str:
        if not (tiling := self._tiling):
            box = self._preview.scenario.map.extent
            width, height = (round(length * fitting_scale(box)) for length in (box.width, box.height))
            return f"A PNG of {width:,} by {height:,} pixels."
        (across, down), pages = tiling.size, tiling.pages
        size = f"{across / 10:,.1f} by {down / 10:,.1f} cm on {pages:,} sheet{'s' if pages > 1 else ''}"
        if pages > limits.EXPORT_PAGES:
            return (
                f"{size}, past the limit of {limits.EXPORT_PAGES}. To print a part: hexside render --region"
            )
        return f"{size}, with crop marks. Print it at actual size."

    def buttons(self) -> Sequence[Choice]:
        tiling, name = self._tiling, self._preview.scenario.path.stem
        choose = partial(
            self._app.choose_file, "Export", (".pdf" if tiling else ".png",), self._start, f"{name}-export"
        )
        fits = not tiling or tiling.pages <= limits.EXPORT_PAGES
        export = Choice("Export…", choose, key="enter", icon="export", primary=True, enabled=fits)
        return [Choice("Cancel", self.close), self.closing(export)]

    def _start(self, path: Path) -> None:
        if any(file_io.same_file(path, source) for source in self._preview.scenario.files):
            raise BadFile.at(path, "the map uses this file; choose another name")
        sheet, tiling = self._sheet(), self._tiling
        make = partial(pdf, sheet, tiling) if tiling else partial(png, sheet, fitting_scale(sheet.box))
        self._app.show(ExportProgress(self._app, make, path))

    def _sheet(self) -> MapExport:
        preview, wanted = self._preview, self._parts
        presenter, state = preview.trial_units.presenter, preview.trial_units.state
        found = preview.analysis_runner.result if wanted.get("The analysis on show") else AnalysisResult()
        items = [
            *(guides.grid(presenter.ground) if wanted["Grid"] else ()),
            *(guides.coordinates(presenter.ground) if wanted["Coordinates"] else ()),
            *found.items,
            *presenter.scenario_items(state),
            *(replace(token, health=None) for token in presenter.tokens(state) if wanted["Units"]),
        ]
        legend = (found.legend or preview.analysis.legend().legend) if wanted["Legend"] else ()
        return MapExport(preview.scenario, preview.scenario.map.extent, items, legend, preview.hidden)
