"""Carries something from one game to the next, while the scenes that set the next one up are open."""

from collections.abc import Callable

from game.app.application import App, Scene
from game.app.map_view import MapView
from game.session.local import LocalConnection
from game.ui.frame import Ui


class Interlude(Scene):
    """Lies under those scenes in the stack and is never seen. It closes if the user backs out of them."""

    def __init__(self, app: App, then: Callable[[LocalConnection, MapView], object], if_dropped: str) -> None:
        """`then` is given the next game once its scene is open. `if_dropped` is a notice."""
        super().__init__(app)
        self._then, self._if_dropped = then, if_dropped

    def end(self, connection: LocalConnection, map_view: MapView) -> None:
        self.app.scenes.remove(self)
        self._then(connection, map_view)

    def draw(self, ui: Ui) -> None:
        self.app.back()
        self.app.notify(self._if_dropped)
        ui.request_frame()
