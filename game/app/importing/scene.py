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
from game.content import file_io, kits
from game.content.importing.source import ImportSource, Report, free_folder, read_source, source_of
from game.content.tiled import TileMap, read_map
from game.core.cancellation import check_cancelled
from game.geometry.plane import Box
from game.render.map.tile_images import decode_background
from game.session.folders import data_folder
from game.session.jobs import Job
from game.ui import bars, widgets
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view import palette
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


@dataclass
class _Status:
    words: str = ""
    done: float = 0

    def report(self, words: str, done: float) -> None:
        self.words, self.done = words, done


class _Task(Generic[T]):
    """Work in a worker thread, with its progress and what to do with its result. Dropping it cancels it."""

    def __init__(self, work: Callable[[Report], T], finish: Callable[[T], object]) -> None:
        self.status, self.finish = _Status(), finish
        self.job = Job(partial(work, self.status.report))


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
    poll_every = 0.05

    def __init__(self, app: App, path: Path, then: Callable[[Path], object] | None = None) -> None:
        """`then` is called with the new scenario file, which is otherwise previewed."""
        super().__init__(app)
        self._then = then or app.navigator.preview
        file_io.read_start(path, 1)
        self.path, self.title = path, path.name
        self.state: ImportState | None = None
        """None until the file has been read."""
        self.map_view: MapView | None = None
        self.task: _Task[Any] | None = _Task(lambda report: _ready(read_source(path, report)), self._start)
        self._shown: ImportSource | None = None
        self._panel = ImportPanel(app, self._straighten, self._make)

    def poll(self) -> bool:
        task = self.task
        if task and task.job.done:
            self.task = None
            with self.app.reporting_errors():
                try:
                    task.finish(task.job.result())
                finally:
                    if self.state is None:  # The file could not be read, so there is nothing to show.
                        self.app.back()
        return task is not None

    def _start(self, source: ImportSource) -> None:
        self.state = ImportState(self.path.stem, source, free_folder(self.path, data_folder() / "maps"))

    def _straighten(self) -> None:
        if state := self.state:
            corners, picture = state.corner_tool.corners, state.original.picture

            def work(report: Report) -> ImportSource:
                report("Straightening", 0.05)
                return _ready(source_of(corners.straightened(picture), report))

            self.task = _Task(work, state.use)

    def _make(self) -> None:
        if state := self.state:
            make, folder = state.project_maker(), state.folder

            def work(report: Report) -> Path:
                report("Fitting the picture to the map", 0.1)
                project = make()
                check_cancelled()
                report("Writing the project", 0.85)
                scenario = project.write(folder)
                decode_background(read_map(folder / kits.MAP))
                return scenario

            self.task = _Task(work, self._finish)

    def _finish(self, scenario: Path) -> None:
        self.app.back()
        self._then(scenario)
        self.app.notify(f"The map is saved in {scenario.parent}")

    def draw(self, ui: Ui) -> None:
        screen = ui.screen
        if state := self.state:
            panel = widgets.side_panel(ui, screen)
            map_view = self._draw_picture(ui, screen, state)
            self._panel.draw(ui, panel, state)
            tools = [Choice("Back", self.app.back, icon="left"), None, *map_view.buttons()]
            widgets.toolbar(ui, screen.inset(8), [*tools, help_button(self.app, (_CONTROLS, ANYWHERE))])
            bars.hint_bar(ui, screen.inset(10, 8), state.tool.hint(), ())
            ui.bind("escape", state.tool.cancel)
        else:
            ui.fill(screen, palette.INK)
        if self.task:
            self._draw_progress(ui, self.task.status)

    def _draw_picture(self, ui: Ui, rect: Rect, state: ImportState) -> MapView:
        source, tool = state.shown, state.tool
        if self.map_view is None or source is not self._shown:
            self.map_view, self._shown = MapView(_PictureOnly(source.shown)), source
            self.map_view.margins = 28, 72, 28, 68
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
        return map_view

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

    def _draw_progress(self, ui: Ui, status: _Status) -> None:
        ui.block_input()
        rect = ui.screen.middle(400, 150)
        widgets.floating(ui, rect)
        room = rect.inset(20, 16)
        ui.text(room.cut_top(24, 2), self.title, 16, bold=True)
        ui.text(room.cut_top(22, 8), f"{status.words or 'Starting'}…", colour=palette.MUTED)
        widgets.progress(ui, room.cut_top(8, 18), status.done)
        widgets.button(
            ui, room.cut_right(90).cut_top(widgets.ROW), Choice("Cancel", self._cancel, key="escape")
        )

    def _cancel(self) -> None:
        if self.task:
            self.task.job.cancel()
        self.task = None
        if self.state is None:
            self.app.back()


def _ready(source: ImportSource) -> ImportSource:
    """Returns the source once its picture is decoded, which would otherwise hold up a frame."""
    decode_background(source.shown)
    return source
