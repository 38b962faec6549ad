"""The scene in which a game is played."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.app import secrets_panel
from game.app.application import App, Scene
from game.app.demos.recorder import Recorder
from game.app.help import help_button
from game.app.map_view import MapView
from game.app.parties import go_on_button, keep_party_button
from game.app.play_panel import PlayPanel
from game.app.players_window import PlayersWindow
from game.app.playfield import Playfield
from game.app.result import Result
from game.app.saving import GameSaver, save_as_scenario
from game.app.settings_dialog import settings_button
from game.app.tabletop import TabletopTools
from game.session.connection import Connection
from game.session.local import LocalConnection, host_new
from game.ui import widgets
from game.ui.dialog import Menu, confirm
from game.ui.frame import Ui
from game.ui.hit_area import Callback
from game.ui.rect import Rect
from game.ui.snapshot import Snapshot
from game.view.client import GameClient
from game.view.group.tool import GroupTool
from game.view.paint.referee import PaintingRefereeTool
from game.view.panel import Choice
from game.view.ruler import Ruler
from game.view.ruleset_view import controls_for, presenter_for
from game.view.secrets.brush import ShroudBrush
from game.view.secrets.viewpoint import Showing, Viewpoint
from game.view.tool import Tool


class PlayScene(Scene):
    has_game = True

    def __init__(self, app: App, connection: Connection, map_view: MapView | None = None) -> None:
        super().__init__(app)
        scenario = connection.view().scenario
        self.title = scenario.setup.name
        self.client = GameClient(connection, presenter_for(scenario))
        self.viewpoint = Viewpoint(self.client)
        screen = self.viewpoint.screen
        self.players_window = PlayersWindow(app, self.client, screen) if screen else None
        self.saver = GameSaver(app, connection)
        self.client.ask = self._ask_to_branch
        self.field = Playfield(app, self.client, map_view)
        self.controls = controls_for(self.client)
        self._tabletop = TabletopTools(self.field, self._selected_unit)
        self.group_tool = GroupTool(self.controls)
        self._ruler, self._pen, self._referee_tool = (
            Ruler(self.client),
            self._tabletop.pen,
            PaintingRefereeTool(self.client, app.notify),
        )
        self._brush = ShroudBrush(self.client)
        self.tool: Tool = self.controls
        self._panel = self._new_panel()
        self._snapshot = Snapshot()
        self._announced: object = None
        """The final state whose result has been shown."""
        self._followed: tuple[str, ...] = self.client.view.to_act
        self._recorder: Recorder | None = None

    def _new_panel(self) -> PlayPanel:
        return PlayPanel(self.field, self.controls, self._referee_tool, self._secret_buttons, self.group_tool)

    @property
    def _refereeing(self) -> bool:
        return self.tool in (self._referee_tool, self._brush)

    def _selected_unit(self) -> str | None:
        picked = self._referee_tool.selected_unit if self._refereeing else None
        return picked.id if picked else self.controls.selected

    def rescue(self) -> Path | None:
        return self.client.connection.rescue()

    def before_leaving(self, leave: Callback) -> None:
        self.saver.before_leaving(leave)

    def draw(self, ui: Ui) -> None:
        self.client.pause_computer(self._refereeing)
        self.field.tick(ui)
        self.viewpoint.update(self._refereeing)
        if self.viewpoint.covered:
            leave = partial(self.before_leaving, self.app.back)
            secrets_panel.draw_cover(ui, self.client, self.viewpoint, self._uncover, leave)
            return
        self.saver.warn_of_failure()
        self.controls.sync()
        playing = self.tool is self.controls
        if playing and not self.app.dialogs and self.group_tool.advance(self.app.settings.auto_end):
            ui.request_frame()
        self.controls.previewing = ui.hovered.tag if ui.hovered else ""
        screen = ui.screen
        panel = widgets.side_panel(ui, screen)
        self.field.draw(ui, screen, self.group_tool if playing else self.tool)
        self._follow()
        # Dragging the map changes nothing else, and laying out the widgets would take half of each frame.
        unchanged = (
            self.field.map_view.dragged and self.client.next_frame is None and not self.controls.working
        )
        self._snapshot.draw(ui, partial(self._draw_widgets, ui, screen, panel), unchanged)
        if not self.client.view.die_question:
            ui.bind("escape", self._cancel)
        ui.request_frame(0.03 if self.controls.working or self.group_tool.working else None)

    def _draw_widgets(self, ui: Ui, screen: Rect, panel: Rect) -> None:
        self._panel.draw(ui, panel, self._refereeing, self._finish())
        toolbar = widgets.toolbar(ui, screen.inset(8), self._tools())
        more = [self.players_window.button()] if self.players_window else []
        secrets_panel.viewpoint_bar(self.app, ui, screen, toolbar, self.client, self.viewpoint, *more)
        if self._recorder:
            self._recorder.draw(ui, screen.inset(8))
        self.field.bars(ui, screen, *self._bar())
        below_recorder = screen.inset(0)
        below_recorder.cut_top(widgets.ROW + 16 if self._recorder else 0)
        self._tabletop.draw(ui, below_recorder, self.tool)

    def _follow(self) -> None:
        """Brings the unit whose turn begins into view, and announces the end of the game."""
        state, acting = self.client.view.state, self.client.view.to_act
        if self.client.animating:
            return
        if acting != self._followed and len(acting) == 1 and self.tool is self.controls:
            token = self.client.presenter.token(state, state.unit(acting[0]))
            self.field.map_view.reveal(token.at, token.radius)
        self._followed = acting
        if state.outcome.over and self._announced is not state and not self._refereeing:
            self._announced = state
            self._show_result()

    def _show_result(self) -> None:
        continuation = self.controls.continuation()
        again = Choice("Play again", self._play_again, icon="restart", primary=not continuation)
        review = Choice("Step through it", partial(self.client.review, 0), icon="first")
        if self.viewpoint.can_choose:
            review = Choice("Replay, showing all", self._replay, icon="eye")
        choices = [Choice("Leave", partial(self.before_leaving, self.app.back), icon="home"), review, again]
        choices.append(continuation or go_on_button(self.app, self.client))
        self.app.show(Result(self.field, choices if self.client.view.seat.is_referee else []))

    def _replay(self) -> None:
        self.viewpoint.choose(Showing.EVERYTHING)
        self.client.review(0)

    def _uncover(self) -> None:
        """Shows the next player's view, with nothing left of what the last player was doing."""
        self._use(self.controls)
        self.viewpoint.uncover()
        self._panel = self._new_panel()
        self._followed = self.client.view.to_act
        self.field.frame_the_units()

    def _play_again(self) -> None:
        view = self.viewpoint.whole_view()
        again = PlayScene(self.app, host_new(view.scenario, view.computer), self.field.map_view)
        self.before_leaving(partial(self.app.replace, again))

    def _ask_to_branch(self, count: int, agreed: Callback) -> None:
        later = "the action" if count == 1 else f"the {count} actions"
        question = f"You are looking at an earlier moment. Playing on from it drops {later} that came after."
        self.app.show(confirm("Play on from here?", question, "Play on", agreed))

    def _cancel(self) -> None:
        if self.group_tool.halt() or self.client.animating:
            self.client.skip()
        elif self.client.refusal:
            self.client.refuse(None)
        elif not (self.group_tool if self.tool is self.controls else self.tool).cancel():
            self.tool = self.controls

    # Buttons

    def _use(self, tool: Tool) -> None:
        while self.tool.cancel():
            pass
        self.tool.pointer = None
        self.tool = self.controls if tool is self.tool else tool
        self.client.refuse(None)

    def _tools(self) -> list[Choice | None]:
        client, view, controls = self.client, self.client.view, self.controls
        tools = (
            (self._ruler, "Ruler", "r", "ruler"),
            *([] if view.seat.role == "watch" else [(self._pen, "Arrows and marks", "m", "pen")]),
            *([(self._referee_tool, "The referee's hand", "h", "whistle")] if view.seat.is_referee else []),
        )
        threats = Choice(
            "", controls.toggle_threats, "Show all threats", "t", "eye", chosen=controls.show_threats
        )
        for_referee = [
            self._save_button(),
            None,
            Choice("", client.undo, "Undo", "ctrl+z", "undo", enabled=view.can_undo),
            Choice("", client.redo, "Redo", "ctrl+y ctrl+shift+z", "redo", enabled=view.can_redo),
        ]
        return [
            Choice("", self._show_menu, "Menu", "f10", "menu"),
            *(for_referee if view.seat.is_referee else []),
            None,
            self.group_tool.button(enabled=self.tool is controls),
            *([threats] if controls.has_threats else []),
            *(
                Choice("", partial(self._use, tool), tip, key, icon, chosen=tool is self.tool)
                for tool, tip, key, icon in tools
            ),
            *self._tabletop.buttons(),
            None,
            *self.field.map_view.buttons(),
            help_button(self.app, rules=self.client.rules),
        ]

    def _save_button(self) -> Choice:
        if self.saver.unsaved:
            tip = "Autosaving has failed. Click to save the game somewhere else."
            return Choice("Not saved", self.saver.save, tip, "ctrl+s", "alert", chosen=True)
        return Choice("", self.saver.save, "Save", "ctrl+s", "save")

    def _secret_buttons(self) -> list[Choice]:
        """The buttons under the referee's switches for secrets."""
        brush = Choice(
            "Reveal or cover ground",
            partial(self._use, self._referee_tool if self.tool is self._brush else self._brush),
            icon="pen",
            chosen=self.tool is self._brush,
        )
        return [
            *([brush] if self.client.state.shroud else []),
            *([self.players_window.button()] if self.players_window else []),
        ]

    def _show_menu(self) -> None:
        view, app = self.client.view, self.app
        exports = self._export_buttons()
        if not view.seat.is_referee:
            app.show(Menu("Menu", [*exports, Choice("Close the window", app.quit, icon="quit")]))
            return
        # A scenario and a demo hold every unit, in plain text.
        sees_all = view.seat.viewer is None
        can_record = isinstance(self.client.connection, LocalConnection) and not self._recorder and sees_all
        begun = view.turn_start < view.cursor
        choices = [
            Choice(
                "Restart this turn",
                partial(self.client.go_to, view.turn_start),
                icon="restart",
                enabled=begun,
            ),
            Choice(
                "Step through the game", partial(self.client.review, 0), icon="first", enabled=view.can_undo
            ),
            Choice("Save", self.saver.save, key="ctrl+s", icon="save"),
            Choice("Save as…", self.saver.save_as, icon="folder"),
            Choice(
                "Save the position as a scenario…",
                partial(save_as_scenario, app, self.client.connection),
                "" if sees_all else "Only while everything is shown.",
                icon="map",
                enabled=sees_all,
            ),
            keep_party_button(self.field),
            go_on_button(app, self.client),
            *exports,
            *self._network_buttons(),
            *([self.players_window.button()] if self.players_window else []),
            Choice("Record a demo", self._start_recording, icon="record", enabled=can_record),
            settings_button(app),
            Choice(
                "Leave the game",
                partial(self.before_leaving, app.back),
                "It is not saved." if self.saver.unsaved else "Continue, in the main menu, comes back to it.",
                icon="home",
            ),
            Choice("Quit", app.quit, icon="quit"),
        ]
        app.show(Menu("Menu", choices))

    def _export_buttons(self) -> list[Choice]:
        return [
            Choice("Export the log…", self.saver.export_log, icon="export"),
            Choice("Export a picture…", self.saver.export_picture, icon="export"),
        ]

    def _network_buttons(self) -> list[Choice]:
        if not isinstance(connection := self.client.connection, LocalConnection):
            return []
        host = partial(self.app.navigator.host, connection, self.field.map_view)
        return [Choice("Host this game…", host, "Invite players on other machines.", icon="network")]

    def _start_recording(self) -> None:
        if isinstance(connection := self.client.connection, LocalConnection):
            arrows = partial(self._use, self._pen)
            self._recorder = Recorder(
                self.field, self.controls, connection.record_demo(), arrows, self._stop_recording
            )

    def _stop_recording(self) -> None:
        self._recorder = None

    def _finish(self) -> Choice | None:
        if self._refereeing:
            return Choice("Back to the game", partial(self._use, self.controls), primary=True)
        if self.viewpoint.next_player is not None and not self.client.animating:
            return Choice("Hand over the screen", self.viewpoint.cover, key="n", icon="hidden", primary=True)
        if self.client.shown_state.outcome.over:
            return Choice("Show the result", self._show_result, icon="star", primary=True)
        if self.client.computers_turn and self.client.view.can_redo and self.client.view.seat.is_referee:
            return Choice("Let the computer play on from here", self.client.play_on, icon="computer")
        return self.controls.finish()

    def _bar(self) -> tuple[str, list[Choice]]:
        view, tool = self.client.view, self.tool
        if view.die_question:
            return "", []
        if tool is not self.controls:
            return tool.hint(), [*tool.bar(), Choice("Done", partial(self._use, tool))]
        if status := self.group_tool.status():
            return status
        tool = self.group_tool
        if self.client.reviewing and not self.controls.planning and view.seat.is_referee:
            return f"Action {view.cursor} of {len(view.moments) - 1}", self._history()
        if self.client.computers_turn:
            return "The computer is waiting" if view.can_redo else "The computer is playing", []
        if not self.controls.acting and not view.state.outcome.over:
            return self._waiting_hint(), []
        return tool.hint(), [
            replace(choice, enabled=choice.enabled and not self.client.animating) for choice in tool.bar()
        ]

    def _waiting_hint(self) -> str:
        return "Another side is playing"

    def _history(self) -> list[Choice]:
        go, now, last = self.client.review, self.client.view.cursor, len(self.client.view.moments) - 1
        return [
            Choice("", partial(go, 0), "To the start", "home", "first", enabled=now > 0),
            Choice("", partial(go, now - 1), "One action back", ",", "left", enabled=now > 0),
            Choice("", partial(go, now + 1), "One action on", ".", "right"),
            Choice("", partial(go, last), "To the latest", "end", "last"),
        ]
