"""The scene in which a demo is watched, taken over and solved."""

from dataclasses import replace
from functools import partial

from game.app import rulebook
from game.app.application import App, Scene
from game.app.demos import caption
from game.app.demos.camera import DemoCamera
from game.app.demos.exporting import export_gif
from game.app.demos.practice_panel import PracticePanel
from game.app.demos.progress import DemoProgress
from game.app.playfield import Playfield
from game.render.tags import pill
from game.session.demo.catalogue import bundled_demos
from game.session.demo.reading import Demo
from game.ui import widgets
from game.ui.dialog import Menu
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.demo.attempt import Attempt
from game.view.demo.illustrator import Illustration
from game.view.demo.player import DemoPlayer
from game.view.panel import Choice
from game.view.tool import Tool

_NO_TOOL = Tool()


class DemoScene(Scene):
    has_game = True

    def __init__(self, app: App, demo: Demo, step: int = 0) -> None:
        super().__init__(app)
        self.title, self.demo_player = demo.title, DemoPlayer(demo, step)
        self.client = self.demo_player.client
        self.field = Playfield(app, self.client)
        self.field.shows_names = False  # A demo has larger name tags of its own.
        self._camera = DemoCamera(self.demo_player, self.field.map_view)
        self._panel: PracticePanel | None = None
        self._progress = DemoProgress(app.settings)
        self.demo_player.done |= self._progress.steps_done(demo.path)

    @property
    def tool(self) -> Tool:
        attempt = self.demo_player.attempt
        return attempt.controls if attempt and attempt.progress == "open" else _NO_TOOL

    def draw(self, ui: Ui) -> None:
        demo_player, screen = self.demo_player, ui.screen
        self.field.tick(ui)
        ui.request_frame(demo_player.tick(ui.now))
        self._progress.remember(demo_player.demo.path, demo_player.done)
        ui.bind("escape", self._cancel)
        attempt = demo_player.attempt
        self.field.follows_moves = attempt is not None  # Otherwise the demo directs the camera.
        if attempt:
            attempt.controls.sync()
            attempt.controls.previewing = ui.hovered.tag if ui.hovered else ""
        side = widgets.side_panel(ui, screen) if attempt else None
        band = screen.cut_bottom(caption.height(screen, demo_player))
        self._camera.update(ui, screen)
        illustration = self._illustration(ui)
        names = demo_player.illustrator.names(self.client.tokens())
        items = (*names, *illustration.items, *(attempt.overlay() if attempt else ()))
        self.field.draw(ui, screen, self.tool, items, arrows=bool(attempt))
        self._legend(ui, screen, illustration)
        self._toolbar(ui, screen.inset(8))
        caption.draw(ui, band, self.field, demo_player, self._next_button())
        if attempt and side:
            self._controls(ui, screen, side, attempt)

    def _illustration(self, ui: Ui) -> Illustration:
        demo_player = self.demo_player
        if not demo_player.current.puzzle and (demo_player.attempt or self.client.animating):
            return Illustration()
        illustration = demo_player.illustration()
        ui.request_frame(None if illustration else 0.03)
        return illustration or Illustration()

    def _legend(self, ui: Ui, rect: Rect, illustration: Illustration) -> None:
        foot = rect.bottom - (72 if self.demo_player.attempt else 24)  # Above the hint bar, if there is one.
        for row, key in enumerate(reversed(illustration.legend)):
            sprite = pill(key.text, key.icon, key.colour, ui.px(15))
            ui.image(sprite, (rect.x + 10 + sprite.width / ui.scale / 2, foot - 32 * row))

    def _toolbar(self, ui: Ui, room: Rect) -> None:
        demo_player, app = self.demo_player, self.app
        comparing = not demo_player.attempt and bool(demo_player.comparable())
        tip = "Reach with and without an option, or in two modes."
        compare = Choice("Compare", self._show_options, tip, "c", "layers", chosen=bool(demo_player.compared))
        out, closer, fit = self.field.map_view.buttons()
        choices = [
            Choice("Back", app.back, "To where you came from.", icon="left"),
            None,
            *([compare] if comparing else []),
            Choice("", partial(export_gif, app, demo_player.demo), "Export as a GIF", icon="export"),
            Choice("", partial(rulebook.show_contents, app), "All rules", "f1", "book"),
            None,
            out,
            closer,
            replace(fit, act=self._camera.recentre, tip="Back to the demo's view"),
        ]
        bar = widgets.toolbar(ui, room, choices)
        width = min(ui.width(self.title, 16, True) + 30, room.right - bar.right - 8)
        plate = Rect(room.right - width, room.y, width, bar.height)
        ui.box(plate, palette.PANEL, 11, 0.96, palette.EDGE)
        ui.text(plate.inset(14, 0), self.title, 16, bold=True)

    def _show_options(self) -> None:
        demo_player = self.demo_player
        choices = [
            Choice(
                demo_player.illustrator.option_name(it),
                partial(demo_player.compare, it),
                chosen=it == demo_player.compared,
            )
            for it in demo_player.comparable()
        ]
        if demo_player.compared:
            choices.append(Choice("Stop comparing", partial(demo_player.compare, None), icon="close"))
        name = self.client.state.unit(str(demo_player.mover)).name
        self.app.show(Menu(f"Compare {name}'s reach", choices))

    def _controls(self, ui: Ui, rect: Rect, side: Rect, attempt: Attempt) -> None:
        if not self._panel or self._panel.attempt is not attempt:
            self._panel = PracticePanel(self.field, attempt, self.demo_player.current.solved_caption)
        # Asked first: a search that ends while the panel is drawn still needs its frame.
        searching = attempt.searching
        self._panel.draw(ui, side)
        idle = not self.client.animating
        self.field.bars(
            ui, rect, self.tool.hint(), [replace(it, enabled=it.enabled and idle) for it in self.tool.bar()]
        )
        ui.request_frame(0.03 if attempt.controls.working or searching else None)

    def _next_button(self) -> Choice:
        """The main button, which leads to the next step, the next chapter, or back."""
        demo_player, attempt = self.demo_player, self.demo_player.attempt
        if attempt and not attempt.puzzle:
            return Choice(
                "Back to the demo", partial(demo_player.show, demo_player.index, False), primary=True
            )
        unsolved = attempt is not None and demo_player.index not in demo_player.done
        button = partial(Choice, key="pagedown" if unsolved else "enter pagedown", primary=not unsolved)
        if demo_player.index < demo_player.last:
            return button("Skip" if unsolved else "Next", partial(demo_player.go, demo_player.index + 1))
        path = demo_player.demo.path
        # From a game, a demo is a look at one rule, and leads back to the game.
        from_game = len(self.app.scenes) > 1 and self.app.scenes[-2].has_game
        paths = [other for other in bundled_demos().values() if other.parent == path.parent]
        if path in paths[:-1] and not from_game:
            go_on = partial(self.app.navigator.demo, paths[paths.index(path) + 1], replacing=True)
            return button("Skip" if unsolved else "Next chapter", go_on)
        return button("Back to the game" if from_game else "Done", self.app.back)

    def _cancel(self) -> None:
        demo_player = self.demo_player
        if self.client.animating:
            self.client.playback.skip()
        elif self.client.refusal:
            self.client.refuse(None)
        elif demo_player.compared:
            demo_player.compare(None)
        elif demo_player.attempt and self.tool.cancel():
            pass
        elif demo_player.attempt and not demo_player.current.puzzle:
            demo_player.show(demo_player.index, animate=False)
        else:
            self.app.back()
