"""The stack of scenes, with the dialogs and notices over them. It draws on any surface, with no window."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.app.display_scale import DisplayScale
from game.app.navigation import Navigator
from game.app.settings import PassingSettings, Settings
from game.core.problems import BadCall, BadFile
from game.ui import widgets
from game.ui.dialog import Dialog, Message
from game.ui.file_chooser import FileChooser
from game.ui.frame import Ui
from game.ui.input import cancel_gesture, dispatch
from game.ui.rect import Rect
from game.ui.tooltip import draw_tooltip
from game.view import palette

_NOTICE_SECONDS = 4
_PROBLEMS_SHOWN = 50


class Scene:
    """One screen of the program, such as the menu or a game."""

    title = ""
    has_game = False
    """Whether it shows a game that a rule's demo can return to."""
    wants_attention = False
    """When this turns true while the window is behind another, the window flashes."""
    poll_every: float | None = None
    """Seconds between calls of `poll`."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def draw_ahead(self, ui: Ui) -> bool:
        """Draws what is slow the first time, and returns whether the picture is whole.

        It is called in a worker thread before the scene is shown, so it must leave the app alone.
        """
        return True

    def enter(self) -> None:
        """Called when the scene is about to be shown, for the first time or again."""

    def poll(self) -> bool:
        """Checks for changed files or finished jobs, without drawing. Returns whether a frame is due."""
        return False

    def before_leaving(self, leave: Callable[[], object]) -> None:
        """Calls `leave`, after asking the user if closing this scene would lose work."""
        leave()

    def before_going_on(self, leave: Callable[[], object]) -> None:
        """Like `before_leaving`, when the scene is left in order to set up the next game."""
        self.before_leaving(leave)

    def abandon(self) -> None:
        """Closes what the scene holds open, as it is dropped after an unexpected error."""

    def rescue(self) -> Path | None:
        """Saves unsaved work after an unexpected error, and returns the file it is in."""
        return None


class App:
    """The running program. `scenes` is a stack, so that closing a scene returns to the one that opened it."""

    def __init__(self, settings: Settings, navigator: Callable[["App"], Navigator]) -> None:
        self.settings = settings
        self._new_navigator = navigator
        self.navigator = navigator(self)
        self.ui = Ui()
        self.display_scale = DisplayScale()
        self.scenes: list[Scene] = []
        self.dialogs: list[Dialog] = []
        self._quit_question: Dialog | None = None
        self.running = True
        self.failure: Exception | None = None
        """The error that ended the program, for the command line to report."""
        self._shown: Scene | None = None
        self._notice, self._notice_until = "", 0.0
        self._drops: dict[str, Callable[[Path], object]] = {}

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def for_another_window(self) -> "App":
        """An app with no scenes yet, whose settings begin as these and are not stored."""
        return App(
            PassingSettings(**self.settings.model_dump() | {"full_screen": False}), self._new_navigator
        )

    def push(self, scene: Scene) -> None:
        cancel_gesture(self.ui)
        self.scenes.append(scene)
        self.dialogs.clear()

    def replace(self, scene: Scene) -> None:
        self.scenes.pop()
        self.push(scene)

    def back(self) -> None:
        """Returns to the scene that opened this one. The menu, at the bottom, is never closed."""
        if len(self.scenes) > 1:
            self.scenes.pop()
            self.push(self.scenes.pop())

    def quit(self) -> None:
        """Ends the program once every open scene has agreed to close."""
        # Closing the window comes as two events, and must not ask twice.
        if self._quit_question in self.dialogs and not self._quit_question.closed:
            return
        shown = len(self.dialogs)
        self._close_from(len(self.scenes) - 1)
        self._quit_question = self.dialogs[-1] if len(self.dialogs) > shown else None

    def fail(self, error: Exception) -> None:
        self.running, self.failure = False, error

    def _close_from(self, index: int) -> None:
        if index < 0:
            self.running = False
        else:
            self.scenes[index].before_leaving(lambda: self._close_from(index - 1))

    def show(self, dialog: Dialog) -> None:
        cancel_gesture(self.ui)
        self.dialogs.append(dialog)

    def notify(self, words: str) -> None:
        self._notice, self._notice_until = words, math.inf

    def choose_file(
        self, title: str, suffixes: tuple[str, ...], choose: Callable[[Path], object], name: str | None = None
    ) -> None:
        """Asks for a file to open or, if there is a `name` to suggest, for a file to write."""

        def chosen(path: Path) -> None:
            self.settings.change(folder=str(path.parent))
            choose(path)

        self.show(FileChooser(title, Path(self.settings.folder or Path.cwd()), suffixes, chosen, name))

    def accept_drop(self, suffixes: tuple[str, ...], take: Callable[[Path], object]) -> None:
        """Claims dropped files of some kinds, for this frame."""
        self._drops |= dict.fromkeys(suffixes, take)

    def drop(self, path: Path) -> None:
        """Hands a file that was dropped on the window to the widget that claims it, or else opens it."""
        if take := self._drops.get(path.suffix.casefold()):
            self.dialogs.clear()
            take(path)
        else:
            self.navigator.open_file(path)

    @contextmanager
    def reporting_errors(self) -> Iterator[None]:
        """Shows a `BadFile` or `BadCall` from the block in a dialog, and does not raise it."""
        try:
            yield
        except BadFile as error:
            lines = [str(problem) for problem in error.problems[:_PROBLEMS_SHOWN]]
            self.show(Message("There is a problem with a file", lines, width=680))
        except BadCall as error:
            self.show(Message("That cannot be done", [str(error)]))

    def handle(self, event: pygame.Event) -> None:
        with self.reporting_errors():
            dispatch(self.ui, event)

    def draw(self, surface: pygame.Surface, now: float) -> None:
        ui = self.ui
        ui.density = self.display_scale.density
        if is_first_frame := self._shown is not self.scene:
            self._shown = self.scene
            self.scene.enter()
        for _ in range(3):
            ui.begin(surface, self.display_scale.pixels_per_point(surface.size, self.settings.scale), now)
            self._drops = {}
            self.scene.draw(ui)
            self.dialogs = [dialog for dialog in self.dialogs if not dialog.closed]
            if self.dialogs:
                self.dialogs[-1].draw(ui)
            ui.bind("f11", lambda: self.settings.change(full_screen=not self.settings.full_screen))
            ui.end(hover_can_wait=is_first_frame)  # A scene's first frame is its slowest.
            if not ui.needs_layout:
                break
        self._draw_notice(ui)
        draw_tooltip(ui)

    def _draw_notice(self, ui: Ui) -> None:
        self._notice_until = min(self._notice_until, ui.now + _NOTICE_SECONDS)
        if self._notice and ui.now < self._notice_until:
            width = min(ui.width(self._notice) + 32, ui.screen.width - 40)
            rect = Rect((ui.screen.width - width) / 2, 62, width, widgets.ROW + 4)
            ui.box(rect, palette.INK, 18, 0.95, palette.ACCENT)
            ui.text(rect.inset(14, 0), self._notice, align="centre")
            ui.request_frame(self._notice_until - ui.now)
