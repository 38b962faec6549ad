"""What the set-up and the editor have in common: a draft on its map, with a side panel and undo."""

from collections.abc import Callable

from game.app.application import App, Scene
from game.app.help import help_button
from game.app.playfield import Playfield
from game.app.refereeing import RefereePanel
from game.app.undo_buttons import undo_buttons
from game.content.scenario import Scenario
from game.session.draft import Draft
from game.ui import widgets
from game.ui.dialog import Message
from game.ui.frame import Ui
from game.ui.hit_area import Callback
from game.ui.rect import Rect
from game.view.client import GameClient
from game.view.panel import Choice
from game.view.referee import RefereeTool
from game.view.ruleset_view import presenter_for
from game.view.tool import Tool


class DraftScene(Scene):
    has_game = True
    leaving_question = ""
    save_label = ""

    def __init__(self, app: App, scenario: Scenario, tool: Callable[[GameClient], RefereeTool]) -> None:
        super().__init__(app)
        self.title = scenario.setup.name
        self.draft = Draft(scenario)
        self.client = GameClient(self.draft, presenter_for(scenario))
        self.field = Playfield(app, self.client)
        self.field.shows_zones = True
        self.tool = tool(self.client)
        self.referee = RefereePanel(self.field, self.tool)
        self.kept = scenario
        """The revision that a file holds: the first, or the last that was saved."""
        self._drawn_ground = scenario.ground

    def draw_panel(self, ui: Ui, room: Rect) -> None:
        raise NotImplementedError

    def save(self, then: Callback = lambda: None) -> None:
        """Writes the draft, and calls `then` once that is done."""
        raise NotImplementedError

    def more_tools(self) -> list[Choice]:
        """Further buttons for the toolbar."""
        return []

    def map_tool(self) -> Tool:
        """The tool that takes the pointer on the map in this frame."""
        return self.tool

    def draw_bars(self, ui: Ui, screen: Rect, toolbar: Rect) -> None:
        """Draws what floats over the map, the toolbar apart."""
        self.field.bars(ui, screen, self.tool.hint(), self.tool.bar())

    def draw(self, ui: Ui) -> None:
        screen, client = ui.screen, self.client
        if self.draft.scenario.ground is not self._drawn_ground:
            self._drawn_ground = self.draft.scenario.ground
            self.field.map_view.load(self.draft.scenario)
        self.field.tick(ui)
        self.draw_panel(ui, widgets.side_panel(ui, screen))
        self.field.draw(ui, screen, self.map_tool())
        tools = [
            Choice("Back", lambda: self.before_leaving(self.app.back), icon="left"),
            Choice("", self.save, self.save_label, "ctrl+s", "save"),
            *self.more_tools(),
            None,
            *undo_buttons(client),
            None,
            *self.field.map_view.buttons(),
            help_button(self.app, rules=client.rules),
        ]
        self.draw_bars(ui, screen, widgets.toolbar(ui, screen.inset(8), tools))
        ui.bind("escape", self._cancel)

    def draw_ahead(self, ui: Ui) -> bool:
        self.draw(ui)
        return self.field.map_view.whole

    @property
    def edited(self) -> bool:
        return self.draft.scenario.setup != self.kept.setup

    def before_leaving(self, leave: Callback) -> None:
        if not self.edited:
            leave()
            return
        choices = [
            Choice("Discard them", leave),
            Choice(self.save_label, lambda: self.save(leave), icon="save"),
            Choice("Keep editing", lambda: None, key="enter", primary=True),
        ]
        self.app.show(Message(self.leaving_question, ["Your changes are not saved."], choices, width=560))

    def _cancel(self) -> None:
        """Esc leaves only if that loses nothing."""
        self.client.refuse(None)
        if not self.tool.cancel() and not self.edited:
            self.app.back()
