"""The real window and its loop, which sleeps until something happens."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

import pygame

from game.app.application import App
from game.app.collector import CollectorSchedule
from game.app.display_scale import MIN_WINDOW, DisplayScale, system_scale
from game.app.input_method import InputMethod
from game.app.navigation import Opening
from game.app.router import Router
from game.app.second_window import SecondWindow
from game.app.settings import Settings
from game.app.waiting import WaitingScene
from game.core.bundled import SPRITES
from game.core.problems import BadCall, BadFile
from game.session.crash import write_report
from game.ui.dialog import Message

_FRAME = 1 / 60
_SPARE_MARGIN = 0.003
"""Seconds by which work between frames stops early, since its last step runs over."""
_LONGEST_SLEEP = 0.5
"""Seconds. Python handles Ctrl+C only between waits."""
_SWITCH_INTERVAL = 0.0005
"""Seconds that a thread waits for the interpreter. At Python's 5 ms, a busy worker makes frames stutter."""
_CLICKS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.DROPFILE)
"""These events may change the widgets, so a frame is drawn before the next event is handled."""
_SCREEN_CHANGES = (pygame.WINDOWDISPLAYCHANGED, pygame.WINDOWFOCUSGAINED)
"""After these events, the system's scaling may be different."""


def launch(opening: Opening, target: str | None = None, seed: int | None = None) -> int:
    """Opens the window and runs until it is closed. Raises `BadFile` or `BadCall` if it cannot start."""
    _start_display()
    try:
        app = App(Settings.load(), Router)
        app.navigator.start(opening, target, seed)
        if app.running:
            Window(app).loop()
    finally:
        pygame.display.quit()
    if app.failure:
        raise app.failure
    return 0


def _start_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # The system draws an input method's candidates.
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "hexside"  # pygame has set it to the script's name.
    try:
        pygame.display.init()
        # With no display SDL falls back on a driver that shows nothing.
        no_display = pygame.display.get_driver() in ("offscreen", "dummy") and not os.getenv(
            "SDL_VIDEODRIVER"
        )
    except pygame.error:
        no_display = True
    if no_display:
        raise BadCall("there is no display to open a window on; check, render, reach and run need none")
    if pygame.display.get_driver() == "x11":
        # X shows a surface by itself; starting OpenGL for that takes a tenth of a second. Wayland needs it.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class Window:
    def __init__(self, app: App) -> None:
        self.app = app
        width, height = pygame.display.get_desktop_sizes()[0]
        self._system_scale = scale = system_scale()
        # Most of the screen, and if it can, enough for the interface at the system's scale.
        least = max(1280, MIN_WINDOW[0] * scale), max(720, MIN_WINDOW[1] * scale)
        size = (
            round(max(width * 0.84, min(width, least[0]))),
            round(max(height * 0.84, min(height, least[1]))),
        )
        self._window = pygame.Window("Hexside", size, resizable=True, allow_high_dpi=True)
        self._input_method = InputMethod()
        self._window.minimum_size = min(MIN_WINDOW[0], width), min(MIN_WINDOW[1], height)
        icon = pygame.image.load_sized_svg(SPRITES / "icon.svg", (128, 128))
        self._window.set_icon(icon)
        self._second = SecondWindow(app, icon)
        self._full_screen = False
        self._drawn = 0.0
        self._collector, self._last_active = CollectorSchedule(), time.monotonic()
        self._faults = 0
        self._wanted_attention = False
        pygame.key.set_repeat(350, 60)

    def loop(self) -> None:
        sys.setswitchinterval(_SWITCH_INTERVAL)
        due = True
        while self.app.running:
            self._schedule_collector()
            try:
                if due:
                    self._draw()
                due = self._listen()
            except Exception as error:
                self._recover(error)
                due = True

    def _schedule_collector(self) -> None:
        opening = isinstance(self.app.scene, WaitingScene)
        if opening or self.app.ui.wait == 0:  # The user is waiting or watching, not idle.
            self._last_active = time.monotonic()
        self._collector.update(self.app.scenes, opening, time.monotonic() - self._last_active)

    def _draw(self) -> None:
        app, window = self.app, self._window
        if self._full_screen != app.settings.full_screen:
            self._full_screen = app.settings.full_screen
            window.set_fullscreen(desktop=True) if self._full_screen else window.set_windowed()
        self._drawn = time.monotonic()
        surface = window.get_surface()
        app.display_scale = DisplayScale(self._system_scale, surface.width / max(window.size[0], 1))
        app.draw(surface, self._drawn)
        title = f"{app.scene.title} – Hexside" if app.scene.title else "Hexside"
        if window.title != (title := "".join(filter(str.isprintable, title))):
            window.title = title
        self._flash_if_wanted()
        self._input_method.update(app.ui)
        window.flip()
        self._second.draw(self._drawn)
        self._faults = 0

    def _flash_if_wanted(self) -> None:
        wanted = self.app.scene.wants_attention
        if wanted != self._wanted_attention and not self._window.focused:
            with suppress(pygame.error):  # Not every desktop can flash a window.
                self._window.flash(pygame.FLASH_UNTIL_FOCUSED if wanted else pygame.FLASH_CANCEL)
        self._wanted_attention = wanted

    def _listen(self) -> bool:
        """Waits for events or for the time of the next frame, and returns whether a frame is due."""
        app = self.app
        if app.ui.spare_work and (spare := self._drawn + _FRAME - _SPARE_MARGIN - time.monotonic()) > 0:
            app.ui.spare_work(spare)
        time.sleep(max(self._drawn + _FRAME - time.monotonic(), 0) if not pygame.event.peek(_CLICKS) else 0)
        deadline = None if app.ui.wait is None else self._drawn + app.ui.wait
        sleep = min(app.scene.poll_every or _LONGEST_SLEEP, _LONGEST_SLEEP)
        sleep = sleep if deadline is None else min(sleep, deadline - time.monotonic())
        event = pygame.event.wait(round(sleep * 1000)) if sleep >= 0.001 else pygame.event.poll()
        changed = event.type != pygame.NOEVENT
        while event.type != pygame.NOEVENT:
            self._handle(event)
            typed = event.type == pygame.KEYDOWN and app.ui.focus and event.unicode.isprintable()
            if event.type in _CLICKS and not typed:
                break
            event = pygame.event.poll()
        with app.reporting_errors():
            changed |= app.scene.poll()
        return changed or (deadline is not None and time.monotonic() >= deadline - 0.001)

    def _handle(self, event: pygame.Event) -> None:
        self._last_active = time.monotonic()
        if self._second.takes(event):
            return
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.app.quit()
        elif event.type == pygame.DROPFILE:
            with self.app.reporting_errors():
                self.app.drop(Path(event.file))
        elif event.type in _SCREEN_CHANGES:
            self._system_scale = system_scale()
        else:
            self._input_method.handle(self.app.ui, event)
            self.app.handle(event)

    def _recover(self, error: Exception) -> None:
        """Saves the game and writes a report, then goes on in the same scene if that can still be drawn."""
        app, lines = self.app, [f"{type(error).__name__}: {error}"]
        self._faults += 1
        for scene in app.scenes:
            try:
                lines += [f"The game is saved in {path}"] if (path := scene.rescue()) else []
            except BadFile as failure:
                lines.append(f"The game could not be saved: {failure}")
        if self._faults > 1 and len(app.scenes) == 1:
            raise error
        lines.append(f"There is a report in {write_report(error)}")
        if self._faults > 1:
            while len(app.scenes) > 1:
                app.scenes.pop().abandon()
        app.dialogs.clear()
        app.show(Message("Something went wrong in Hexside", lines, width=620))
