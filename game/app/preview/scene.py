"""The previewer's scene. It goes on showing the last good map when a broken one is saved."""

from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from game.app.application import App, Scene
from game.app.help import ANYWHERE, help_button
from game.app.map_view import MapView
from game.app.navigation import MAP_SUFFIXES
from game.app.preview.exporting import ExportDialog
from game.app.preview.minimap import Minimap
from game.app.preview.panel import PreviewPanel
from game.app.preview.problems import ProblemList
from game.app.preview.reloading import Reloader
from game.content import file_io
from game.content.ground.overrides import terrain_path
from game.content.scenario import Scenario
from game.content.terrain_file import amend_terrain_file
from game.content.tiled import TileMap
from game.core.problems import BadFile, Problem, Remedy
from game.geometry.plane import Box
from game.session.live import Reading
from game.session.opening import kind_of
from game.ui import bars, widgets
from game.ui.dialog import Menu
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.overlay import Item
from game.view.panel import Choice
from game.view.preview.inspection import inspect
from game.view.preview.preview_state import PreviewState
from game.view.tool import Tip, Tool

_CONTROLS = (
    "In the previewer",
    [
        (
            "Save in Tiled",
            "The map, its tilesets, images and YAML files reload. The view and your units stay",
        ),
        ("Click a unit", "See how many turns it needs to get anywhere. Drag it to try another start"),
        ("Click the map", "Set a goal, and compare every unit's turns to it"),
        ("A, Q, E, Delete", "Add a test unit; turn the selected one; remove it"),
        ("1 to 8", "Choose what is shown over the map"),
        ("Paint", "Drag to paint or draw, and move the map with a right drag. Ctrl+Z undoes a stroke"),
        ("G, C", "The grid; coordinates as Tiled shows them"),
        ("Click a problem", "Go to it on the map"),
    ],
)


@dataclass(frozen=True)
class _MapOnly:
    """A map whose rules data is wrong, but whose art can still be shown."""

    map: TileMap
    ground: None = None
    tokens: dict[str, bytes] = field(default_factory=dict)


class PreviewScene(Scene):
    poll_every = 0.08

    def __init__(self, app: App, path: Path) -> None:
        """Reads the file, which takes seconds if it is large."""
        super().__init__(app)
        _check_kind(path)
        self.path, self.title = path, path.name
        self.reloader = Reloader(path)
        self.map_view: MapView | None = None
        self.preview: PreviewState | None = None
        """None until the files have been good once."""
        self._file_problems: tuple[Problem, ...] = ()
        self._map_path: Path | None = None
        """The map of the latest reading, which its problems are about."""
        self._stale = False
        self._problems, self._minimap, self._panel = ProblemList(self._apply), Minimap(), PreviewPanel(app)
        self._show_reading(self.reloader.reading)

    @property
    def tool(self) -> Tool:
        return self.preview.tool if self.preview else Tool()

    @property
    def problems(self) -> list[Problem]:
        return [*self._file_problems, *(self.preview.trial_units.problems if self.preview else ())]

    def poll(self) -> bool:
        was_busy = self.reloader.busy
        answered = self.preview is not None and self.preview.analysis_runner.poll()
        return self._show_reading(self.reloader.poll()) or answered or self.reloader.busy != was_busy

    def _show_reading(self, reading: Reading | None) -> bool:
        if reading is None:
            return False
        self._file_problems, self._stale = reading.problems, reading.scenario is None
        self._map_path = reading.map.path if reading.map else None
        shown = reading.scenario or (_MapOnly(reading.map) if reading.map and not self.preview else None)
        if self.preview:
            self.preview.terrain_file.reloaded()
        if self.map_view and reading.scenario and self._only_repainted(reading.scenario):
            self.map_view.painter.set_ground(reading.scenario.ground)
        elif shown and self.map_view:
            self.map_view.load(shown)
        elif shown:
            self.map_view = MapView(shown)
        if reading.scenario and self.preview:
            self.preview.load(reading.scenario)
        elif reading.scenario:
            self.preview = PreviewState(reading.scenario, self.app.notify, self.reloader.reload)
        return True

    def _only_repainted(self, new: Scenario) -> bool:
        """Whether the map and the tokens are as they were, so that their pictures can be kept."""
        if self.preview is None:
            return False
        old = self.preview.scenario
        same_map = old.map.complete and new.map.complete and old.map.sources == new.map.sources
        return same_map and old.tokens == new.tokens and old.overrides != new.overrides

    def draw(self, ui: Ui) -> None:
        screen, preview, map_view, tool = ui.screen, self.preview, self.map_view, self.tool
        panel = widgets.side_panel(ui, screen) if preview else None
        if map_view:
            if preview:
                preview.refresh(self.app.settings.inches)
                map_view.painter.set_hidden(preview.hidden)
            map_view.update(ui, screen, tool)
            map_view.paint(ui, self._items(tool))
            if preview and tool.pointer:
                words = preview.analysis_runner.result.at(preview.scenario.ground.locate(tool.pointer.at))
                ui.tip = Tip(words) if words else None
            self._minimap.draw(ui, screen.inset(10, 58), map_view)
        else:
            self._waiting(ui, screen)
        if preview and panel:
            self._panel.draw(ui, panel, preview, self._status(), self._go_to)
        room = screen.inset(8)
        room.cut_top(widgets.toolbar(ui, room, self._tools()).height, 6)
        bars.hint_bar(ui, screen.inset(10, 8), tool.hint(), tool.bar())
        if not map_view:
            room = Rect(screen.centre[0] - 200, screen.height * 0.3 + 44, 400, screen.height)
        self._problems.draw(
            ui, room, self.problems, stale=preview is not None and self._stale, go_to=self._go_to
        )
        ui.bind("escape", self._cancel)

    def draw_ahead(self, ui: Ui) -> bool:
        self.draw(ui)
        if preview := self.preview:
            # The first inspection indexes the map's shapes.
            inspect(preview.trial_units.presenter, preview.scenario.map.extent.centre, 0)
            if preview.analysis_runner.working:
                preview.analysis_runner.poll()
                return False
        return self.map_view is None or self.map_view.whole

    def _items(self, tool: Tool) -> list[Item]:
        own = self.preview.items(self.app.settings.grid) if self.preview else []
        return [*own, *tool.overlay(), *self._problems.marks(self.problems)]

    def _waiting(self, ui: Ui, screen: Rect) -> None:
        ui.fill(screen, palette.INK)
        line = Rect(screen.x, screen.height * 0.3, screen.width, 30)
        ui.text(line, "It will open as soon as it is mended and saved.", 16, palette.MUTED, align="centre")

    def _status(self) -> tuple[str, str]:
        if self.reloader.busy:
            return "Reloading…", palette.ACCENT
        return ("Out of date", palette.DANGER) if self._stale else ("Live", palette.GOOD)

    def _go_to(self, spot: tuple[float, float]) -> None:
        """Glides to a pixel of the map, and zooms in if the cells are too small to make out."""
        if map_view := self.map_view:
            cell = max(map_view.painter.map.layout.size)
            if cell * map_view.camera.zoom < 12 * self.app.ui.scale:
                map_view.fit(Box(*spot, *spot).grown(10 * cell))
            else:
                map_view.look_at(spot)

    def _apply(self, remedy: Remedy) -> None:
        """Writes a problem's remedy into the map's terrain file, and reloads."""
        if self._map_path:
            path = terrain_path(self._map_path)
            with self.preview.terrain_file.history.recording(path) if self.preview else nullcontext():
                amend_terrain_file(self._map_path, remedy.changes)
            self.app.notify(f"Written to {path.name}")
            self.reloader.reload()

    def _cancel(self) -> None:
        """Handles Esc, which leaves the previewer only if that loses nothing."""
        if self.tool.cancel():
            return
        if self.preview and self.preview.tab == "paint":
            self.preview.tab = "analyse"
        elif not (self.preview and self.preview.trial_units.edited):
            self._leave()

    def _leave(self) -> None:
        self._stop_analysis()
        self.app.back()

    def _stop_analysis(self) -> None:
        if self.preview:
            self.preview.analysis_runner.stop()

    def _tools(self) -> list[Choice | None]:
        app, preview, settings = self.app, self.preview, self.app.settings
        tools: list[Choice | None] = [
            Choice("Back", self._leave, icon="left"),
            Choice("", self._show_files, "Open another map", "ctrl+o", "folder"),
        ]
        if preview:
            file, history = preview.terrain_file, preview.terrain_file.history
            flip_grid = partial(settings.change, grid=not settings.grid)
            tools += [
                Choice(
                    "", lambda: app.show(ExportDialog(app, preview)), "Export or print", "ctrl+e", "export"
                ),
                None,
                Choice("", file.undo, "Undo painting", "ctrl+z", "undo", enabled=history.can_undo),
                Choice(
                    "", file.redo, "Redo painting", "ctrl+y ctrl+shift+z", "redo", enabled=history.can_redo
                ),
                None,
                *(
                    [Choice("", flip_grid, "Grid", "g", "hex", chosen=settings.grid)]
                    if preview.on_board
                    else []
                ),
                Choice("x,y", preview.flip_coordinates, "Coordinates", "c", chosen=preview.coordinates),
            ]
        tools += [None, *self.map_view.buttons()] if self.map_view else []
        return [*tools, help_button(app, (_CONTROLS, ANYWHERE)), *self._problems.buttons(self.problems)]

    def _show_files(self) -> None:
        def show(path: Path) -> None:
            self._stop_analysis()
            self.app.navigator.preview(path, replacing=True)

        endings = (*MAP_SUFFIXES, ".yaml", ".yml")
        browse = Choice(
            "Choose a file…", partial(self.app.choose_file, "Preview", endings, show), icon="folder"
        )
        recent = [
            Choice(path.name, partial(show, path), str(path), icon="map")
            for path in map(Path, self.app.settings.recent)
            if path.suffix.casefold() in endings and not file_io.same_file(path, self.path)
        ]
        self.app.show(Menu("Preview another map", [browse, *recent]))


def _check_kind(path: Path) -> None:
    """Raises `BadFile` for a missing file, a save or a demo. A broken map passes, as it may be mended."""
    file_io.read_start(path, 1)
    try:
        kind = kind_of(path)
    except BadFile:
        if path.suffix.casefold() in (*MAP_SUFFIXES, ".yaml", ".yml"):
            return
        raise
    if kind in ("save", "demo"):
        raise BadFile.at(path, f"this is a {kind}; the previewer opens maps and scenarios")
