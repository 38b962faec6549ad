"""The scene that fits a grid or a table to a picture, and then opens the new project in the previewer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.app.application import App, Scene
from game.app.help import ANYWHERE, help_button
from game.app.importing import guides
from game.app.importing.panel import ImportPanel
from game.app.map_view import MapView
from game.app.progress_card import draw_progress
from game.content.importing.source import ImportSource, free_folder, read_source, source_of
from game.content.tiled import TileMap
from game.core import progress
from game.geometry.plane import Box
from game.render.map.tile_images import decode_background
from game.session.folders import data_folder
from game.session.jobs import ReportingJob
from game.ui import bars, widgets
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view.importing.import_state import ImportState
from game.view.importing.tools import HandleTool
from game.view.panel import Choice
from game.view.tool import Pointer, Tool

T = TypeVar("T")

_FOOT_CM = 30.48
_MOST_SQUARES = 40
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_CONTROLS = (
    "Making a map",
    [
        ("Click the picture", "Move the grid, so that a cell's top left corner is there"),
        ("Drag Move, Size", "Move the grid; change the size of its cells. Zoom in to be exact"),
        ("Arrow keys", "Move the grid by one pixel of the screen"),
        ("Drag a corner", "Mark the playing area in a photograph"),
    ],
)


@dataclass(frozen=True)
class _PictureOnly:
    map: TileMap
    ground: None = None
    tokens: Mapping[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class _Task(Generic[T]):
    """Work in a worker thread, and what to do with its result. Dropping it cancels it."""

    job: ReportingJob[T]
    finish: Callable[[T], object]


class _Enlarged(Tool):
    """Converts the pointer from the shrunken picture that is shown to the full one that a tool works in."""

    def __init__(self, tool: HandleTool, factor: int) -> None:
        self._tool, self._factor = tool, factor

    def converted(self, pointer: Pointer) -> Pointer:
        x, y = pointer.at
        return replace(pointer, at=(x * self._factor, y * self._factor), point=pointer.point * self._factor)

    def click(self, pointer: Pointer) -> None:
        self._tool.click(self.converted(pointer))

    def grab(self, pointer: Pointer) -> bool:
        return self._tool.grab(self.converted(pointer))

    def drop(self, pointer: Pointer) -> None:
        self._tool.drop(self.converted(pointer))

    def cancel(self) -> bool:
        return self._tool.cancel()


class ImportScene(Scene):
    def __init__(self, app: App, path: Path, then: Callable[[Path], object] | None = None) -> None:
        """Reads the file, which takes seconds if it is large.

        `then` is called with the new scenario file, which is otherwise previewed.
        """
        super().__init__(app)
        self._then = then or app.navigator.preview
        self.title = path.name
        self.state = ImportState(path.stem, read_source(path), free_folder(path, data_folder() / "maps"))
        self.task: _Task[Any] | None = None
        self._show(self.state.shown)
        self._panel = ImportPanel(app, self._straighten, self._make)

    def _show(self, source: ImportSource) -> None:
        self.map_view, self._shown = MapView(_PictureOnly(source.shown)), source
        self.map_view.margins = 28, 72, 28, 68

    def poll(self) -> bool:
        task = self.task
        if task and task.job.done:
            self.task = None
            task.finish(task.job.result())
        return task is not None

    def _straighten(self) -> None:
        corners, picture = self.state.corner_tool.corners, self.state.original.picture

        def work() -> ImportSource:
            source = source_of(corners.straightened(picture))
            decode_background(source.shown)
            return source

        self.task = _Task(ReportingJob(work, "Straightening"), self.state.use)

    def _make(self) -> None:
        make, folder = self.state.project_maker(), self.state.folder

        def work() -> Path:
            with progress.stage("", 0, 0.85):
                project = make()
            with progress.stage("Writing the project", 0.85, 1):
                return project.write(folder)

        self.task = _Task(ReportingJob(work, "Fitting the picture to the map"), self._finish)

    def _finish(self, scenario: Path) -> None:
        self.app.back()
        self._then(scenario)
        self.app.notify(f"The map is saved in {scenario.parent}")

    def draw(self, ui: Ui) -> None:
        screen, state = ui.screen, self.state
        panel = widgets.side_panel(ui, screen)
        self._draw_picture(ui, screen, state)
        self._panel.draw(ui, panel, state)
        tools = [Choice("Back", self.app.back, icon="left"), None, *self.map_view.buttons()]
        widgets.toolbar(ui, screen.inset(8), [*tools, help_button(self.app, (_CONTROLS, ANYWHERE))])
        bars.hint_bar(ui, screen.inset(10, 8), state.tool.hint(), ())
        ui.bind("escape", state.tool.cancel)
        if self.task:
            draw_progress(ui, self.title, self.task.job.status, self._cancel)
            ui.request_frame()

    def draw_ahead(self, ui: Ui) -> bool:
        self.draw(ui)
        return self.map_view.whole

    def _draw_picture(self, ui: Ui, rect: Rect, state: ImportState) -> None:
        source, tool = state.shown, state.tool
        if source is not self._shown:
            self._show(source)
        map_view, enlarged = self.map_view, _Enlarged(tool, source.shrunk_by)
        map_view.update(ui, rect, enlarged, arrows=tool is not state.grid_tool)
        tool.pointer = enlarged.converted(enlarged.pointer) if enlarged.pointer else None
        tool.follow()
        map_view.paint(ui, ())
        area, camera = ui.pixels(rect), map_view.camera
        view = guides.Projection(
            camera.offset, camera.zoom / source.shrunk_by, Box(*area.topleft, *area.bottomright)
        )
        with ui.clipped(rect):
            self._draw_guides(ui, view, state)
            guides.draw_handles(ui, view, tool)
        ui.tip = tool.tip()

    def _draw_guides(self, ui: Ui, view: guides.Projection, state: ImportState) -> None:
        if vtt := state.original.vtt:
            guides.draw_walls(ui, view, vtt.lines)
        elif state.kind == "table":
            across, down = (min(side / _FOOT_CM, _MOST_SQUARES) for side in (state.width_cm, state.depth_cm))
            guides.draw_corners(ui, view, state.corner_tool.corners, (across, down))
        elif state.straightening:
            guides.draw_corners(ui, view, state.corner_tool.corners, (4, 4))
        else:
            tool = state.grid_tool
            tool.keep_in_view(view.visible)
            guides.draw_grid(ui, view, tool.grid, tool.size)
            for key, (dx, dy) in _ARROWS.items():
                ui.bind(key, partial(tool.nudge, dx / view.zoom, dy / view.zoom))

    def _cancel(self) -> None:
        if self.task:
            self.task.job.cancel()
        self.task = None
