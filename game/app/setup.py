"""Before a game: who plays which side, the options or obstacles, and where the units start."""

from game.app import secrets_panel
from game.app.application import App, Scene
from game.app.help import help_button
from game.app.playfield import Playfield
from game.app.refereeing import RefereePanel
from game.app.saving import save_as_scenario
from game.content.scenario import Scenario
from game.core.knowledge import WATCHERS
from game.core.secrets.play import as_setup
from game.session.local import host_draft, host_new
from game.ui import widgets
from game.ui.dialog import Message
from game.ui.frame import TITLE, Ui
from game.ui.hit_area import Callback
from game.ui.rect import Rect
from game.ui.scroll import Scroll
from game.view import palette
from game.view.client import GameClient
from game.view.panel import Choice, Group
from game.view.referee import RefereeTool
from game.view.ruleset_view import presenter_for
from game.view.secrets.viewpoint import Viewpoint
from game.view.tool import Tool

_SECRET_HINT = "Secret units are not shown. To place them, choose a view at the top right"


class SetupScene(Scene):
    """The referee edits a draft game, whose state becomes the start of the real one."""

    has_game = True

    def __init__(self, app: App, scenario: Scenario) -> None:
        super().__init__(app)
        self.title = scenario.setup.name
        self.client = GameClient(host_draft(scenario), presenter_for(scenario))
        self.client.pause_computer(True)
        self.viewpoint = Viewpoint(self.client, drafting=True)
        self._kept_state = self.viewpoint.whole_view().state
        """The state that a file holds: the scenario's own, or the last that was saved."""
        self.field = Playfield(app, self.client)
        self._referee_tool = RefereeTool(self.client)
        self._referee = RefereePanel(self.field, self._referee_tool)
        self._scroll = Scroll()

    def draw(self, ui: Ui) -> None:
        self.field.tick(ui)
        self.viewpoint.update(refereeing=True)
        screen, client = ui.screen, self.client
        self._panel(ui, widgets.side_panel(ui, screen))
        # Under fog, the units that all sides know would tell a player which of theirs the enemy sees.
        concealed = self.viewpoint.side == WATCHERS and client.state.limits_sight
        if concealed and self.field.shows_units:
            self.field.map_view.fit()
        self.field.shows_units = not concealed
        self.field.draw(ui, screen, Tool() if concealed else self._referee_tool)
        tools = [
            Choice("Back", lambda: self.before_leaving(self.app.back), icon="left"),
            Choice("", self._save, "Save as a scenario", "ctrl+s", "save"),
            None,
            Choice("", client.undo, "Undo", "ctrl+z", "undo", enabled=self.client.view.can_undo),
            Choice("", client.redo, "Redo", "ctrl+y ctrl+shift+z", "redo", enabled=self.client.view.can_redo),
            None,
            *self.field.map_view.buttons(),
            help_button(self.app, rules=self.client.rules),
        ]
        toolbar = widgets.toolbar(ui, screen.inset(8), tools)
        secrets_panel.viewpoint_bar(self.app, ui, screen, toolbar, client, self.viewpoint)
        hint = _SECRET_HINT if self.viewpoint.side == WATCHERS else self._referee_tool.hint()
        self.field.bars(ui, screen, hint, self._referee_tool.bar())
        ui.bind("escape", self._cancel)

    def before_leaving(self, leave: Callback) -> None:
        if not self._edited:
            leave()
            return
        choices = [
            Choice("Discard them", leave),
            Choice("Save as a scenario…", lambda: self._save(leave), icon="save"),
            Choice("Keep editing", lambda: None, key="enter", primary=True),
        ]
        self.app.show(Message("Leave the set-up?", ["Your changes are not saved."], choices, width=560))

    @property
    def _edited(self) -> bool:
        draft = self.viewpoint.whole_view()
        return draft.can_undo and draft.state != self._kept_state

    def _save(self, then: Callback = lambda: None) -> None:
        def saved() -> None:
            self._kept_state = self.viewpoint.whole_view().state
            then()

        save_as_scenario(self.app, self.client.connection, saved)

    def _cancel(self) -> None:
        """Esc leaves only if that loses nothing."""
        self.client.refuse(None)
        if not self._referee_tool.cancel() and not self._edited:
            self.app.back()

    def _panel(self, ui: Ui, room: Rect) -> None:
        setup, referee = self.client.view.scenario.setup, self._referee
        widgets.button(
            ui, room.cut_bottom(42, 10), Choice("Start", self._start, key="enter", icon="play", primary=True)
        )
        ui.paragraph(room, setup.name or "A new game", TITLE, bold=True, most=2)
        room.cut_top(4)
        with self._scroll.view(ui, room) as column:
            if not self._referee_tool.selected_unit:
                ui.paragraph(column, setup.description, 13, palette.MUTED)
                column.cut_top(10)
                referee.players(ui, column)
            widgets.group(ui, column, Group("Units", referee.unit_buttons(), 2))
            if unit := self._referee_tool.selected_unit:
                secrets_panel.hidden_switch(ui, column, self.client, unit)
            referee.fields(ui, column)
            referee.switches(ui, column)
            widgets.heading(ui, column, "Secrets")
            secrets_panel.fog_switches(ui, column, self.client)

    def _start(self) -> None:
        draft, scenario = self.viewpoint.whole_view(), self.client.view.scenario
        if draft.can_undo:
            scenario = scenario.with_setup(as_setup(draft.rules, draft.state))
        connection = host_new(scenario, draft.computer)
        self.app.back()
        self.app.navigator.play(connection, self.field.map_view)
