"""Before a game: who plays which side, the options or obstacles, and where the units start."""

from collections.abc import Callable
from functools import partial

from game.app import secrets_panel
from game.app.application import App
from game.app.dice import real_dice_switch
from game.app.drafting import DraftScene
from game.app.navigation import YAML_SUFFIXES
from game.app.parties import bring_party_button
from game.app.saving import save_as_scenario
from game.content.scenario import Scenario
from game.core.knowledge import WATCHERS
from game.session.collection import is_bundled
from game.session.local import LocalConnection, host_new
from game.ui import widgets
from game.ui.frame import TITLE, Ui
from game.ui.hit_area import Callback
from game.ui.rect import Rect
from game.ui.scroll import Scroll
from game.view import palette
from game.view.editor.setup_tool import SetupTool
from game.view.panel import Choice, Group
from game.view.secrets.viewpoint import Viewpoint
from game.view.tool import Tool

_SECRET_HINT = "Secret units are not shown. To place them, choose a view at the top right"


class SetupScene(DraftScene):
    """Changes here are for one game. The editor makes those that last."""

    leaving_question = "Leave the set-up?"
    save_label = "Save as a scenario…"

    def __init__(self, app: App, scenario: Scenario, start: Scenario | None = None) -> None:
        """`start` is the first revision, if that is not the scenario as its file holds it."""
        super().__init__(app, start or scenario, SetupTool)
        self.kept = scenario
        self.viewpoint = Viewpoint(self.client, drafting=True)
        self._scroll = Scroll()

    def draw(self, ui: Ui) -> None:
        self.viewpoint.update(refereeing=True)
        # Under fog, the units that all sides know would tell a player which of theirs the enemy sees.
        concealed = self.viewpoint.side == WATCHERS and self.client.state.limits_sight
        if concealed and self.field.shows_units:
            self.field.map_view.fit()
        self.field.shows_units = not concealed
        super().draw(ui)

    def map_tool(self) -> Tool:
        return self.tool if self.field.shows_units else Tool()

    def draw_bars(self, ui: Ui, screen: Rect, toolbar: Rect) -> None:
        secrets_panel.viewpoint_bar(self.app, ui, screen, toolbar, self.client, self.viewpoint)
        hint = _SECRET_HINT if self.viewpoint.side == WATCHERS else self.tool.hint()
        self.field.bars(ui, screen, hint, self.tool.bar())

    def save(self, then: Callback = lambda: None) -> None:
        def saved() -> None:
            self.kept = self.draft.scenario
            then()

        save_as_scenario(self.app, self.draft, saved)

    def more_tools(self) -> list[Choice]:
        scenario = self.draft.scenario
        if scenario.path.suffix.casefold() not in YAML_SUFFIXES:
            return []
        return [Choice("", partial(self.before_leaving, self._edit), "Edit the scenario", icon="pen")]

    def _edit(self) -> None:
        self.app.back()
        self.app.navigator.edit(self.draft.scenario.path)

    def draw_panel(self, ui: Ui, room: Rect) -> None:
        setup, referee = self.draft.scenario.setup, self.referee
        start = Choice(
            "Start", self._start, key="enter", icon="play", primary=True, enabled=bool(setup.units)
        )
        tip = "Start, and invite players on other machines."
        foot = room.cut_bottom(42, 10)
        widgets.button(
            ui, foot.cut_left(104, 6), Choice("Host…", self._host, tip, icon="network", enabled=start.enabled)
        )
        widgets.button(ui, foot, start)
        ui.paragraph(room, setup.name or "A new game", TITLE, bold=True, most=2)
        room.cut_top(4)
        with self._scroll.view(ui, room) as column:
            if self.tool.selected_unit:
                referee.sheet(ui, column)
                return
            ui.paragraph(column, setup.description, 13, palette.MUTED)
            column.cut_top(10)
            referee.players(ui, column)
            settings = self.app.settings
            flip = partial(settings.change, real_dice=not settings.real_dice)
            real_dice_switch(ui, column.cut_top(28, 8), settings.real_dice, flip)
            units = [referee.add_button(), bring_party_button(self.app, self.client)]
            widgets.group(ui, column, Group("Units", units, 2))
            referee.phases(ui, column)
            referee.switches(ui, column)
            widgets.heading(ui, column, "Secrets")
            secrets_panel.fog_switches(ui, column, self.client)

    def _host(self) -> None:
        self._start(partial(self.app.navigator.host, map_view=self.field.map_view))

    def _start(self, then: Callable[[LocalConnection], object] = lambda connection: None) -> None:
        scenario, computer = self.draft.scenario, self.client.view.computer
        # Continue comes back to a game that the user has prepared, even before anybody has acted.
        keeps = self.edited or not is_bundled(self.kept.path)

        def connect() -> LocalConnection:
            connection = host_new(scenario, computer, self.app.settings.real_dice)
            if keeps:
                connection.host.keep()
            return connection

        self.app.navigator.begin(self.title, connect, self.field.map_view, then)
