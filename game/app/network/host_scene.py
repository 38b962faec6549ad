"""The play scene on the machine that hosts the game."""

from functools import partial

from game.app.application import App
from game.app.interlude import Interlude
from game.app.map_view import MapView
from game.app.network.scene import NetworkScene
from game.app.network.seats_dialog import SeatsDialog
from game.app.parties import go_on_button
from game.app.result import Result
from game.core.schema import NEUTRAL
from game.net.hosting import Hosting, LastGame
from game.session.local import LocalConnection, host_new
from game.session.seats import Seat
from game.ui.dialog import confirm
from game.ui.frame import Ui
from game.ui.hit_area import Callback
from game.view.panel import Choice

_NO_NEXT_GAME = "No game is being hosted. Host a game… goes back to the last one"


class HostScene(NetworkScene):
    _way_back = "Host a game…"

    def __init__(self, app: App, hosting: Hosting, map_view: MapView | None = None) -> None:
        super().__init__(app, hosting.connection, map_view)
        self.hosting = hosting
        self._screen_seats: list[Seat] = []

    def open_with_seats(self) -> None:
        self.open()
        self._show_seats()

    def draw(self, ui: Ui) -> None:
        self.hosting.seat_the_screen()
        if self.hosting.connection.seat != self.client.view.seat:
            self._start_afresh().draw(ui)
            return
        self._screen_seats = [seat for seat in self.hosting.screen_seats if seat.role == "player"]
        self.viewpoint.sides_here = {seat.side for seat in self._screen_seats if seat.side}
        super().draw(ui)

    def _start_afresh(self) -> "HostScene":
        """Gives way to a scene for the screen's new seat, which holds nothing that the old one was shown."""
        self.app.replace(scene := HostScene(self.app, self.hosting, self.field.map_view))
        scene._show_seats()
        return scene

    def _own_seats(self) -> list[Seat]:
        return self._screen_seats

    def _other_seats(self) -> list[Seat]:
        """A host who plays a side does not stand in for an absent opponent, as a mere referee may."""
        here = {seat.side for seat in self._screen_seats}
        opponents = [Seat.for_side(side) for side in self.client.view.sides if side not in {*here, NEUTRAL}]
        return [*super()._other_seats(), *(opponents if here else [])]

    @property
    def _gives_seats(self) -> bool:
        return True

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

    def _player_buttons(self) -> list[Choice]:
        return [self._save_as_button(), go_on_button(self.app, self.client), *self._network_buttons()]

    # The next game

    def _show_result(self) -> None:
        if self.client.view.seat.is_referee:
            super()._show_result()
            return
        again = Choice("Play again", self._play_again, icon="restart", primary=True)
        choices = [Choice("Leave", self._go_back, icon="home"), again, go_on_button(self.app, self.client)]
        self.app.show(Result(self.field, choices))

    def _play_again(self) -> None:
        def play() -> None:
            last = self.hosting.close_for_the_next()
            connection = host_new(last.view.scenario, last.view.computer, last.view.real_dice)
            self.app.back()
            self.app.navigator.play(connection, self.field.map_view)
            _host_the_next(self.app, last, connection, self.field.map_view)

        self.saver.before_leaving(play)

    def before_going_on(self, leave: Callback) -> None:
        def go_on() -> None:
            follow = partial(_host_the_next, self.app, self.hosting.close_for_the_next())
            self.app.scenes.insert(-1, Interlude(self.app, follow, _NO_NEXT_GAME))
            self.app.notify("Your guests will come along when the next game starts")
            leave()

        self.saver.before_leaving(go_on)

    # Leaving

    def abandon(self) -> None:
        self.hosting.close()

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
            "Your guests cannot play until you host this game again, from Host a game in the main menu. "
            "Their invitations stay good, and a window that is left open rejoins by itself."
        )
        self.app.show(confirm("Stop hosting?", question, "Stop", close))


def _host_the_next(app: App, last: LastGame, connection: LocalConnection, map_view: MapView) -> None:
    """Hosts the game whose scene is on top. If that fails, it goes on at this screen alone."""
    hosting = Hosting.follow(last, connection)
    app.back()
    HostScene(app, hosting, map_view).open()
