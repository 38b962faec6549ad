"""The scene in which a scenario is made or changed."""

from functools import partial
from pathlib import Path

from game.app.application import App
from game.app.drafting import DraftScene
from game.app.editor.panel import EditorPanel
from game.app.pen_case import ask_for_pin, pen_case
from game.content.scenario import Scenario
from game.content.scenario_file import ScenarioFile
from game.ui import widgets
from game.ui.frame import Ui
from game.ui.hit_area import Callback
from game.ui.rect import Rect
from game.ui.scroll import Scroll
from game.view.editor.tool import EditorTool
from game.view.panel import Choice
from game.view.pen import Pen
from game.view.tool import Tool


class EditorScene(DraftScene):
    leaving_question = "Leave the editor?"
    save_label = "Save"
    tool: EditorTool

    def __init__(self, app: App, file: ScenarioFile, start: Scenario | None = None) -> None:
        """`start` is the first revision, if that is not what the file holds."""
        super().__init__(app, start or file.opened, EditorTool)
        self.file, self.kept = file, file.opened
        self._pen = Pen(self.client, partial(ask_for_pin, app), self.client.submit)
        self._pen.mode = "pin"
        self._panel = EditorPanel(self.field, self.tool, self.referee)
        self._sheet_scroll = Scroll()

    def save(self, then: Callback = lambda: None) -> None:
        self._write()
        self.app.notify(f"Saved as {self.file.path.name}, under Yours in the menu")
        then()

    def _write(self) -> None:
        if self.edited or not self.file.exists:
            self.file.save(self.draft.scenario)
            self.kept = self.draft.scenario
        self.app.settings.remember(self.file.path)

    def rescue(self) -> Path | None:
        if not self.edited:
            return None
        copy = self.file.unsaved_copy()
        copy.save(self.draft.scenario)
        return copy.path

    def map_tool(self) -> Tool:
        return {"pen": self._pen, "zone": self.tool.zone_pen}.get(self.tool.marker or "", self.tool)

    def draw_bars(self, ui: Ui, screen: Rect, toolbar: Rect) -> None:
        tool = self.map_tool()
        if tool is self._pen:
            pen_case(ui, Rect(toolbar.x, toolbar.bottom + 6, screen.width, toolbar.height), self._pen)
        own = [] if tool is self.tool else tool.bar()
        self.field.bars(ui, screen, self._panel.hint() or tool.hint(), [*own, *self.tool.bar()])

    def draw_panel(self, ui: Ui, room: Rect) -> None:
        why_not = "" if self.client.state.units else "Place a unit first."
        play = Choice(
            "Save and play", self._play, icon="play", primary=True, why_not=why_not, enabled=not why_not
        )
        widgets.button(ui, room.cut_bottom(42, 10), play)
        self._panel.header(ui, room)
        if self.tool.selected_unit:
            with self._sheet_scroll.view(ui, room) as column:
                self.referee.sheet(ui, column)
        else:
            self._panel.page(ui, room)

    def _play(self) -> None:
        self._write()
        self.app.back()
        self.app.navigator.open_scenario(self.file.path)
