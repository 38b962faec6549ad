"""The real window for the players' view, which stays open for as long as a game asks for it."""

import pygame

from game.app.application import App
from game.app.display_scale import MIN_WINDOW, DisplayScale
from game.app.play import PlayScene

_TITLE = "Players' view – Hexside"
_SHARED_SETTINGS = ("speed", "inches", "grid")


class SecondWindow:
    """The main window's loop draws it after each of its own frames, and hands it its events."""

    def __init__(self, main: App, icon: pygame.Surface) -> None:
        self._main, self._icon = main, icon
        self._window: pygame.Window | None = None
        self._full_screen = False

    @property
    def _app(self) -> App | None:
        windows = (scene.players_window for scene in self._main.scenes if isinstance(scene, PlayScene))
        return next((window.app for window in windows if window and window.app), None)

    def draw(self, now: float) -> None:
        if (app := self._app) is None:
            if self._window:
                self._window.destroy()
            self._window = None
            return
        if self._window is None:
            self._window = pygame.Window(_TITLE, MIN_WINDOW, resizable=True, allow_high_dpi=True)
            self._window.minimum_size, self._full_screen = MIN_WINDOW, False
            self._window.set_icon(self._icon)
        window = self._window
        if self._full_screen != app.settings.full_screen:
            self._full_screen = app.settings.full_screen
            window.set_fullscreen(desktop=True) if self._full_screen else window.set_windowed()
        surface = window.get_surface()
        app.display_scale = DisplayScale(
            self._main.display_scale.system, surface.width / max(window.size[0], 1)
        )
        app.settings.change(**{name: getattr(self._main.settings, name) for name in _SHARED_SETTINGS})
        app.draw(surface, now)
        window.flip()
        self._main.ui.request_frame(app.ui.wait)

    def takes(self, event: pygame.Event) -> bool:
        """Handles an event if it is this window's, and returns whether it was."""
        if self._window is None or getattr(event, "window", None) is not self._window:
            return False
        if app := self._app:
            app.quit() if event.type == pygame.WINDOWCLOSE else app.handle(event)
        return True
