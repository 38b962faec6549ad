"""The play scene of somebody who has joined a game on another machine."""

from functools import partial

from game.app.application import App
from game.app.network.banners import banner
from game.app.network.form import as_sentence
from game.app.network.scene import NetworkScene
from game.app.network.seats_dialog import SeatsDialog
from game.app.network.turn_status import TurnStatus
from game.app.settings_dialog import settings_button
from game.net.guest import GuestConnection
from game.session.requests import AskUndo
from game.session.seats import Seat
from game.ui.dialog import Menu, Message
from game.ui.frame import Ui
from game.ui.hit_area import Callback
from game.ui.rect import Rect
from game.view import palette
from game.view.panel import Choice


class GuestScene(NetworkScene):
    def __init__(self, app: App, guest: GuestConnection) -> None:
        super().__init__(app, guest)
        self.guest = guest
        self._link = guest.status
        """The state of the connection in the last frame."""

    def poll(self) -> bool:
        return self.guest.next_poll is not None or self.guest.status != self._link

    def draw(self, ui: Ui) -> None:
        self._link = self.guest.status
        self.client.hands_off = self._link.phase != "connected"
        super().draw(ui)

    def before_leaving(self, leave: Callback) -> None:
        self.guest.close()
        leave()

    def _own_seats(self) -> list[Seat]:
        seat = self.client.view.seat
        return [seat] if seat.role == "player" else []

    def _status(self) -> TurnStatus:
        if self._link.phase == "connected":
            return super()._status()
        return TurnStatus("Disconnected" if self._link.phase == "ended" else "Reconnecting…", palette.DANGER)

    def _draw_banners(self, ui: Ui, room: Rect) -> None:
        link = self._link
        if link.phase == "connected":
            super()._draw_banners(ui, room)
        elif link.phase == "ended":
            banner(
                ui,
                room,
                "You are no longer in the game",
                as_sentence(link.text),
                palette.DANGER,
                [self._leave()],
            )
        else:
            detail = as_sentence(link.text) if link.text else "Catching up with the game."
            banner(ui, room, "Reconnecting… Nothing is lost.", detail, palette.DANGER)

    def _leave(self) -> Choice:
        leave = partial(self.before_leaving, self.app.back)
        return Choice("Leave the game", leave, "The same invitation lets you in again.", icon="home")

    def _undo_buttons(self) -> list[Choice]:
        buttons, view = super()._undo_buttons(), self.client.view
        if view.seat.role != "player" or self.client.drawings.undo_is_next(view):
            return buttons
        can_ask = view.can_undo and not view.undo_request and self._link.phase == "connected"
        ask = Choice(
            "", partial(self.client.submit, AskUndo()), "Ask for an undo", "ctrl+z", "undo", enabled=can_ask
        )
        return [ask, *buttons[1:]]

    def _show_menu(self) -> None:
        view = self.client.view
        if view.seat.is_referee:
            super()._show_menu()
            return
        # Fog is public, but only the host knows of a hidden unit, so it may still refuse.
        can_save = view.seat.role == "player" and not view.state.limits_sight
        choices = [
            *([Choice("Save as…", self.saver.save_as, icon="folder")] if can_save else []),
            *self.saver.export_buttons(),
            settings_button(self.app),
            self._leave(),
            Choice("Quit", self.app.quit, icon="quit"),
        ]
        self.app.show(Menu("Menu", choices))

    def _show_seats(self) -> None:
        view = self.client.view
        if view.seat.is_referee:
            self.app.show(SeatsDialog(self.app, self.client, self.guest))
        else:
            self.app.show(
                Message("Who is here", [f"{one.name}: {self._part(one.seat)}" for one in view.people])
            )

    def _part(self, seat: Seat) -> str:
        if seat.role == "player" and seat.side:
            return self.client.presenter.side_name(seat.side)
        return "referee" if seat.is_referee else "watching"
