"""The scene in which a game is played."""

from functools import partial
from pathlib import Path

from game.app import secrets_panel
from game.app.application import App, Scene
from game.app.demos.recorder import Recorder
from game.app.game_menu import players_window_menu, referee_menu
from game.app.help import help_button
from game.app.map_view import MapView
from game.app.parties import go_on_button
from game.app.play_hints import hint_and_buttons
from game.app.play_panel import PlayPanel
from game.app.players_window import PlayersWindow
from game.app.playfield import Playfield
from game.app.result import Result
from game.app.saving import GameSaver
from game.app.toolbox import Toolbox
from game.app.undo_buttons import undo_buttons
from game.session.connection import Connection
from game.session.local import LocalConnection, host_new
from game.ui import widgets
from game.ui.dialog import confirm
from game.ui.frame import Ui
from game.ui.hit_area import Callback
from game.ui.rect import Rect
from game.ui.snapshot import Snapshot
from game.view.client import GameClient
from game.view.panel import Choice
from game.view.ruleset_view import presenter_for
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
        self.toolbox = Toolbox(self.field)
        self.controls, self.group_tool = self.toolbox.controls, self.toolbox.group_tool
        self._panel = self._new_panel()
        self._snapshot = Snapshot()
        self._announced: object = None
        """The final state whose result has been shown."""
        self._followed: tuple[str, ...] = self.client.view.to_act
        self._recorder: Recorder | None = None

    def _new_panel(self) -> PlayPanel:
        return PlayPanel(
            self.field, self.controls, self.toolbox.referee_tool, self._secret_buttons, self.group_tool
        )

    @property
    def tool(self) -> Tool:
        return self.toolbox.in_hand

    def rescue(self) -> Path | None:
        return self.client.connection.rescue()

    def before_leaving(self, leave: Callback) -> None:
        self.saver.before_leaving(leave)

    def _go_back(self) -> None:
        self.before_leaving(self.app.back)

    # Each frame

    def draw(self, ui: Ui) -> None:
        toolbox = self.toolbox
        self.client.pause_computer(toolbox.refereeing)
        self.field.tick(ui)
        self.viewpoint.update(toolbox.refereeing)
        if self.viewpoint.covered:
            secrets_panel.draw_cover(ui, self.client, self.viewpoint, self._uncover, self._go_back)
            return
        self.saver.warn_of_failure()
        self._remember_dice()
        self.controls.sync()
        if toolbox.playing and not self.app.dialogs and self.group_tool.advance(self.app.settings.auto_end):
            ui.request_frame()
        self.controls.previewing = ui.hovered.tag if ui.hovered else ""
        screen = ui.screen
        panel = widgets.side_panel(ui, screen)
        self.field.draw(ui, screen, toolbox.map_tool)
        self._follow()
        # Dragging the map changes nothing else, and laying out the widgets would take half of each frame.
        unchanged = (
            self.field.map_view.dragged and self.client.next_frame is None and not self.controls.working
        )
        self._snapshot.draw(ui, partial(self._draw_widgets, ui, screen, panel), unchanged)
        if not self.client.view.die_question:
            ui.bind("escape", self._cancel)
        ui.request_frame(0.03 if self.controls.working or self.group_tool.working else None)

    def draw_ahead(self, ui: Ui) -> bool:
        self.field.sync()
        self.viewpoint.update(self.toolbox.refereeing)
        screen, map_view = ui.screen, self.field.map_view
        if self.viewpoint.covered:  # Whose units will be shown is not known yet.
            map_view.update(ui, screen, Tool())
            map_view.paint(ui, ())
            return map_view.whole
        self.controls.sync()
        panel = widgets.side_panel(ui, screen)
        self.field.draw(ui, screen, self.toolbox.map_tool)
        self._draw_widgets(ui, screen, panel)
        return map_view.whole and not self.controls.working

    def _draw_widgets(self, ui: Ui, screen: Rect, panel: Rect) -> None:
        self._panel.draw(ui, panel, self.toolbox.refereeing, self._finish())
        toolbar = widgets.toolbar(ui, screen.inset(8), self._tools())
        more = self._window_buttons()
        secrets_panel.viewpoint_bar(self.app, ui, screen, toolbar, self.client, self.viewpoint, *more)
        if self._recorder:
            self._recorder.draw(ui, screen.inset(8))
        self.field.bars(ui, screen, *hint_and_buttons(self.client, self.toolbox, self._waiting_hint()))
        below_recorder = screen.inset(0)
        below_recorder.cut_top(widgets.ROW + 16 if self._recorder else 0)
        self.toolbox.tabletop.draw(ui, below_recorder, self.tool)

    def _follow(self) -> None:
        """Brings the unit whose turn begins into view, and announces the end of the game."""
        state, acting = self.client.view.state, self.client.view.to_act
        if self.client.animating:
            return
        if acting != self._followed and len(acting) == 1 and self.toolbox.playing:
            token = self.client.presenter.token(state, state.unit(acting[0]))
            self.field.map_view.reveal(token.at, token.radius)
        self._followed = acting
        if state.outcome.over and self._announced is not state and not self.toolbox.refereeing:
            self._announced = state
            self._show_result()

    def _remember_dice(self) -> None:
        """The next game that is set up has real dice if this one has."""
        if (real_dice := self.client.view.real_dice) != self.app.settings.real_dice:
            self.app.settings.change(real_dice=real_dice)

    def _uncover(self) -> None:
        """Shows the next player's view, with nothing left of what the last player was doing."""
        self.toolbox.put_down()
        self.viewpoint.uncover()
        self._panel = self._new_panel()
        self._followed = self.client.view.to_act
        self.field.frame_the_units()

    def _ask_to_branch(self, count: int, agreed: Callback) -> None:
        later = "the action" if count == 1 else f"the {count} actions"
        question = f"You are looking at an earlier moment. Playing on from it drops {later} that came after."
        self.app.show(confirm("Play on from here?", question, "Play on", agreed))

    def _cancel(self) -> None:
        self.toolbox.cancel()

    def _waiting_hint(self) -> str:
        return "Another side is playing"

    # The end of the game

    def _show_result(self) -> None:
        continuation = self.controls.continuation()
        again = Choice("Play again", self._play_again, icon="restart", primary=not continuation)
        review = Choice("Step through it", partial(self.client.review, 0), icon="first")
        if self.viewpoint.can_choose:
            review = Choice("Replay, showing all", self._replay, icon="eye")
        choices = [Choice("Leave", self._go_back, icon="home"), review, again]
        choices.append(continuation or go_on_button(self.app, self.client))
        self.app.show(Result(self.field, choices if self.client.view.seat.is_referee else []))

    def _replay(self) -> None:
        self.viewpoint.choose(Showing.EVERYTHING)
        self.client.review(0)

    def _play_again(self) -> None:
        view = self.viewpoint.whole_view()
        connection = host_new(view.scenario, view.computer, view.real_dice)
        self.before_leaving(partial(self.app.replace, PlayScene(self.app, connection, self.field.map_view)))

    # Buttons

    def _tools(self) -> list[Choice | None]:
        client = self.client
        history = self._undo_buttons()
        return [
            Choice("", self._show_menu, "Menu", "f10", "menu"),
            *([self.saver.button()] if client.view.seat.is_referee else []),
            *([None, *history] if history else []),
            None,
            *self.toolbox.buttons(),
            None,
            *self.field.map_view.buttons(),
            help_button(self.app, rules=client.rules),
        ]

    def _undo_buttons(self) -> list[Choice]:
        return [] if self.client.view.seat.role == "watch" else undo_buttons(self.client)

    def _finish(self) -> Choice | None:
        """The large button at the foot of the panel."""
        client = self.client
        if self.toolbox.refereeing:
            return Choice("Back to the game", self.toolbox.put_down, primary=True)
        if self.viewpoint.next_player is not None and not client.animating:
            return Choice("Hand over the screen", self.viewpoint.cover, key="n", icon="hidden", primary=True)
        if client.shown_state.outcome.over:
            return Choice("Show the result", self._show_result, icon="star", primary=True)
        if client.computers_turn and client.view.can_redo and client.view.seat.is_referee:
            return Choice("Let the computer play on from here", client.play_on, icon="computer")
        return self.controls.finish()

    def _show_menu(self) -> None:
        if self.client.view.seat.is_referee:
            more = [*self._network_buttons(), *self._window_buttons(), self._record_button()]
            self.app.show(referee_menu(self.field, self.saver, more, self._go_back))
        else:
            self.app.show(players_window_menu(self.field, self.saver))

    def _secret_buttons(self) -> list[Choice]:
        """The buttons under the referee's switches for secrets."""
        return [*([self.toolbox.brush_button()] if self.client.state.shroud else []), *self._window_buttons()]

    def _window_buttons(self) -> list[Choice]:
        return [self.players_window.button()] if self.players_window else []

    def _network_buttons(self) -> list[Choice]:
        if not isinstance(connection := self.client.connection, LocalConnection):
            return []
        host = partial(self.app.navigator.host, connection, self.field.map_view)
        return [Choice("Host this game…", host, "Invite players on other machines.", icon="network")]

    # Recording a demo

    def _record_button(self) -> Choice:
        # A demo holds every unit, in plain text.
        sees_all = self.client.view.seat.viewer is None
        able = isinstance(self.client.connection, LocalConnection) and not self._recorder and sees_all
        return Choice("Record a demo", self._start_recording, icon="record", enabled=able)

    def _start_recording(self) -> None:
        if isinstance(connection := self.client.connection, LocalConnection):
            arrows = partial(self.toolbox.use, self.toolbox.tabletop.pen)
            self._recorder = Recorder(
                self.field, self.controls, connection.record_demo(), arrows, self._stop_recording
            )

    def _stop_recording(self) -> None:
        self._recorder = None
