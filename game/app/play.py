"""The scene in which a game is played."""

from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from game.app.application import App, Scene
from game.app.demos.recorder import Recorder
from game.app.help import help_button
from game.app.map_view import MapView
from game.app.play_panel import PlayPanel
from game.app.playfield import Playfield
from game.app.result import Result
from game.app.saving import GameSaver, save_as_scenario
from game.app.settings_dialog import settings_button
from game.session.game import Game
from game.session.opening import random_seed
from game.ui import widgets
from game.ui.dialog import Menu, confirm
from game.ui.frame import Ui
from game.ui.hit_area import Callback
from game.ui.rect import Rect
from game.ui.snapshot import Snapshot
from game.view.client import GameClient
from game.view.marks import Pen
from game.view.panel import Choice
from game.view.referee import RefereeTool
from game.view.ruler import Ruler
from game.view.ruleset_view import controls_for, presenter_for
from game.view.tool import Tool


class PlayScene(Scene):
    has_game = True

    def __init__(
        self, app: App, game: Game, path: Path | None = None, map_view: MapView | None = None
    ) -> None:
        super().__init__(app)
        self.title, self.game = game.scenario.setup.name, game
        self._path = path
        self.client = GameClient(game, presenter_for(game.scenario), lambda: self.saver.autosave())
        self.client.ask = self._ask_to_branch
        self.field = Playfield(app, self.client, map_view)
        self.controls = controls_for(self.client)
        self._ruler, self._pen, self._hand = Ruler(self.client), Pen(self.client), RefereeTool(self.client)
        self.tool: Tool = self.controls
        self._panel = PlayPanel(self.field, self.controls, self._hand)
        self._snapshot = Snapshot()
        self._announced: object = None
        """The final position whose result has been shown."""
        self._followed: tuple[str, ...] = game.to_act
        self._recorder: Recorder | None = None

    @cached_property
    def saver(self) -> GameSaver:
        return GameSaver(self.app, self.game, self._path)

    def rescue(self) -> Path:
        # The fault may have been the computer's, and would come again.
        self.game.computer.clear()
        return self.saver.rescue()

    def draw(self, ui: Ui) -> None:
        self.client.paused = self.tool is self._hand
        self.field.tick(ui)
        self.controls.sync()
        self.controls.previewing = ui.hovered.tag if ui.hovered else ""
        self._follow()
        screen = ui.screen
        panel = widgets.side_panel(ui, screen)
        self.field.draw(ui, screen, self.tool)
        # Dragging the map changes nothing else, and laying out the widgets would take half of each frame.
        unchanged = (
            self.field.map_view.dragged and self.client.next_frame is None and not self.controls.working
        )
        self._snapshot.draw(ui, partial(self._draw_widgets, ui, screen, panel), unchanged)
        ui.bind("escape", self._cancel)
        ui.request_frame(0.03 if self.controls.working else None)

    def _draw_widgets(self, ui: Ui, screen: Rect, panel: Rect) -> None:
        self._panel.draw(ui, panel, self.tool is self._hand, self._finish())
        widgets.toolbar(ui, screen.inset(8), self._tools())
        if self._recorder:
            self._recorder.draw(ui, screen.inset(8))
        self.field.bars(ui, screen, *self._bar())

    def _follow(self) -> None:
        """Keep whoever acts in sight, and announce the end."""
        state, acting = self.game.state, self.game.to_act
        if self.client.animating:
            return
        if acting != self._followed and len(acting) == 1 and self.tool is self.controls:
            self.field.map_view.reveal(self.client.presenter.ground.pixel(state.unit(acting[0]).at))
        self._followed = acting
        if state.outcome.over and self._announced is not state and self.tool is not self._hand:
            self._announced = state
            self._show_result()

    def _show_result(self) -> None:
        continuation = self.controls.continuation()
        again = Choice("Play again", self._play_again, icon="restart", primary=not continuation)
        review = Choice("Step through it", partial(self.client.review, 0), icon="first")
        choices = [Choice("Leave", self.app.back, icon="home"), review, again]
        self.app.show(Result(self.field, [*choices, continuation] if continuation else choices))

    def _play_again(self) -> None:
        game = Game(self.game.scenario, random_seed())
        game.computer = set(self.game.computer)
        self.app.replace(PlayScene(self.app, game, map_view=self.field.map_view))

    def _ask_to_branch(self, count: int, agreed: Callback) -> None:
        later = "the action" if count == 1 else f"the {count} actions"
        question = f"You are looking at an earlier moment. Playing on from it drops {later} that came after."
        self.app.show(confirm("Play on from here?", question, "Play on", agreed))

    def _cancel(self) -> None:
        if self.client.animating:
            self.client.skip()
        elif self.client.refusal:
            self.client.refuse(None)
        elif not self.tool.cancel():
            self.tool = self.controls

    # Buttons

    def _use(self, tool: Tool) -> None:
        while self.tool.cancel():
            pass
        self.tool.pointer = None
        self.tool = self.controls if tool is self.tool else tool
        self.client.refuse(None)

    def _tools(self) -> list[Choice | None]:
        client, game, controls = self.client, self.game, self.controls
        tools = (
            (self._ruler, "Ruler", "r", "ruler"),
            (self._pen, "Arrows and marks", "m", "pen"),
            (self._hand, "The referee's hand", "h", "whistle"),
        )
        threats = Choice(
            "", controls.toggle_threats, "Show all threats", "t", "eye", chosen=controls.show_threats
        )
        return [
            Choice("", self._show_menu, "Menu", "f10", "menu"),
            Choice("", lambda: self.saver.save(), "Save", "ctrl+s", "save"),
            None,
            Choice("", client.undo, "Undo", "ctrl+z", "undo", enabled=game.can_undo),
            Choice("", client.redo, "Redo", "ctrl+y ctrl+shift+z", "redo", enabled=game.can_redo),
            None,
            *([threats] if controls.has_threats else []),
            *(
                Choice("", partial(self._use, tool), tip, key, icon, chosen=tool is self.tool)
                for tool, tip, key, icon in tools
            ),
            None,
            *self.field.map_view.buttons(),
            help_button(self.app),
        ]

    def _show_menu(self) -> None:
        game, app = self.game, self.app
        begun = game.turn_start < game.cursor
        choices = [
            Choice(
                "Restart this turn",
                partial(self.client.go_to, game.turn_start),
                icon="restart",
                enabled=begun,
            ),
            Choice(
                "Step through the game", partial(self.client.review, 0), icon="first", enabled=game.can_undo
            ),
            Choice("Save", self.saver.save, key="ctrl+s", icon="save"),
            Choice("Save as…", self.saver.save_as, icon="folder"),
            Choice("Save the position as a scenario…", partial(save_as_scenario, app, game), icon="map"),
            Choice("Export the log…", self.saver.export_log, icon="export"),
            Choice("Record a demo", self._toggle_recording, icon="record", enabled=not self._recorder),
            settings_button(app),
            Choice(
                "Leave the game",
                app.back,
                "It is kept: Continue, in the main menu, comes back to it.",
                icon="home",
            ),
            Choice("Quit", app.quit, icon="quit"),
        ]
        app.show(Menu("Menu", choices))

    def _toggle_recording(self) -> None:
        arrows = partial(self._use, self._pen)
        self._recorder = None if self._recorder else Recorder(self.field, arrows, self._toggle_recording)

    def _finish(self) -> Choice | None:
        if self.tool is self._hand:
            return Choice("Back to the game", partial(self._use, self._hand), primary=True)
        if self.client.shown_state.outcome.over:
            return Choice("Show the result", self._show_result, icon="star", primary=True)
        if self.client.computers_turn and self.game.can_redo:
            return Choice("Let the computer play on from here", self.client.play_on, icon="computer")
        return self.controls.finish()

    def _bar(self) -> tuple[str, list[Choice]]:
        game, tool = self.game, self.tool
        if tool is not self.controls:
            return tool.hint(), [*tool.bar(), Choice("Done", partial(self._use, tool))]
        if self.client.reviewing and not self.controls.planning:
            return f"Action {game.cursor} of {len(game.moments) - 1}", self._history()
        if self.client.computers_turn:
            return "The computer is waiting" if game.can_redo else "The computer is playing", []
        return tool.hint(), [
            replace(choice, enabled=choice.enabled and not self.client.animating) for choice in tool.bar()
        ]

    def _history(self) -> list[Choice]:
        go, now, last = self.client.review, self.game.cursor, len(self.game.moments) - 1
        return [
            Choice("", partial(go, 0), "To the start", "home", "first", enabled=now > 0),
            Choice("", partial(go, now - 1), "One action back", ",", "left", enabled=now > 0),
            Choice("", partial(go, now + 1), "One action on", ".", "right"),
            Choice("", partial(go, last), "To the latest", "end", "last"),
        ]
