"""Opens the players' view of a game in a second window, for a projector or a shared screen."""

from functools import partial

from game.app.application import App
from game.session.seats import WATCHER, Seat
from game.session.shared_screen import SharedScreen
from game.ui.dialog import Menu
from game.view.client import GameClient
from game.view.panel import Choice


class PlayersWindow:
    """It holds a seat of its own, so the host gives it nothing that its side does not know."""

    def __init__(self, main: App, client: GameClient, screen: SharedScreen) -> None:
        self._main, self._client, self._screen = main, client, screen
        self._app: App | None = None

    @property
    def app(self) -> App | None:
        """What the second window shows, while it is open."""
        return self._app if self._app and self._app.running else None

    def button(self) -> Choice:
        if self.app:
            return Choice("Close the players' window", self.app.quit, icon="close")
        return Choice(
            "Players' window…", self._ask, "A second window with no secrets in it.", icon="computer"
        )

    def _ask(self) -> None:
        name = self._client.presenter.side_name
        choices = [
            Choice(
                name(side),
                partial(self.open, Seat.for_side(side)),
                icon="eye",
                detail="They can play there too.",
            )
            for side in self._client.view.sides
        ]
        watch = Choice(
            "Watchers", partial(self.open, WATCHER), icon="person", detail="Only what all sides know."
        )
        self._main.show(Menu("Whose view goes in the second window?", [*choices, watch], width=460))

    def open(self, seat: Seat) -> None:
        self._app = self._main.for_another_window()
        self._app.navigator.play(self._screen.second_connection(seat))
