"""The play scene on the machine that hosts the game."""

from game.app.application import App
from game.app.map_view import MapView
from game.app.network.scene import NetworkScene
from game.app.network.seats_dialog import SeatsDialog
from game.core.schema import NEUTRAL
from game.net.hosting import Hosting
from game.session.seats import Seat
from game.ui.dialog import confirm
from game.ui.frame import Ui
from game.ui.hit_area import Callback
from game.view.panel import Choice


class HostScene(NetworkScene):
    def __init__(self, app: App, hosting: Hosting, map_view: MapView | None = None) -> None:
        super().__init__(app, hosting.connection, map_view)
        self.hosting = hosting
        self._screen_seats: list[Seat] = []

    def open(self) -> None:
        super().open()
        self._show_seats()

    def draw(self, ui: Ui) -> None:
        self._screen_seats = [seat for seat in self.hosting.screen_seats if seat.role == "player"]
        self.viewpoint.sides_here = {seat.side for seat in self._screen_seats if seat.side}
        super().draw(ui)

    def _own_seats(self) -> list[Seat]:
        return self._screen_seats

    def _other_seats(self) -> list[Seat]:
        """A host who plays a side does not stand in for an absent opponent, as a mere referee may."""
        here = {seat.side for seat in self._screen_seats}
        opponents = [Seat.for_side(side) for side in self.client.view.sides if side not in {*here, NEUTRAL}]
        return [*super()._other_seats(), *(opponents if here else [])]

    def _network_buttons(self) -> list[Choice]:
        return [Choice("Seats and invitations…", self._show_seats, icon="people")]

    def _show_seats(self) -> None:
        stop = Choice(
            "Stop hosting", lambda: self._close_then(self._play_on_alone), "Go on at this screen only."
        )
        self.app.show(SeatsDialog(self.app, self.client, self.hosting, stop))

    def _play_on_alone(self) -> None:
        self.app.back()
        self.app.navigator.play(self.hosting.connection, self.field.map_view)

    def before_leaving(self, leave: Callback) -> None:
        super().before_leaving(lambda: self._close_then(leave))

    def _close_then(self, then: Callback) -> None:
        """Stops listening, after asking if that would cut anybody off."""

        def close() -> None:
            self.hosting.close()
            then()

        if len(self.client.view.people) <= len(self.hosting.screen_seats):
            close()
            return
        question = (
            "Your guests cannot play until you host this game again, from Hosted games in the main menu. "
            "Their invitations stay good, and a window that is left open rejoins by itself."
        )
        self.app.show(confirm("Stop hosting?", question, "Stop", close))
