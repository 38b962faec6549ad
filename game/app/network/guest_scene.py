"""The play scene of somebody who has joined a game on another machine."""

from game.app.application import App
from game.app.network.banners import banner
from game.app.network.form import as_sentence
from game.app.network.scene import NetworkScene
from game.app.network.seats_dialog import SeatsDialog
from game.app.network.turn_status import TurnStatus
from game.net.guest import GuestConnection
from game.session.seats import Seat
from game.ui.dialog import Message
from game.ui.frame import Ui
from game.ui.hit_area import Callback
from game.ui.rect import Rect
from game.view import palette
from game.view.panel import Choice

_SLOW_SECONDS = 1.0
"""After so long without an answer, the window says that it is waiting."""
_ANSWER_POLL_SECONDS = 0.005


class GuestScene(NetworkScene):
    _way_back = "Join a game…"

    def __init__(self, app: App, guest: GuestConnection) -> None:
        super().__init__(app, guest)
        self.guest = guest
        self._link = guest.status
        """The state of the connection in the last frame."""

    def poll(self) -> bool:
        guest = self.guest
        if guest.next_game == "begun":
            self._go_back()
            self.app.navigator.join(guest.invitation.text)
            return True
        return guest.next_poll is not None or guest.status != self._link or self.client.awaited.one_has_come

    def draw(self, ui: Ui) -> None:
        self._link = self.guest.status
        self.client.hands_off = self._link.phase != "connected"
        super().draw(ui)
        waiting = self.client.awaited.since is not None and self._link.phase == "connected"
        self.poll_every = _ANSWER_POLL_SECONDS if waiting else NetworkScene.poll_every
        ui.request_frame(_SLOW_SECONDS / 2 if waiting else None)

    def before_leaving(self, leave: Callback) -> None:
        self.guest.leave()
        leave()

    def abandon(self) -> None:
        self.guest.leave()

    def _own_seats(self) -> list[Seat]:
        seat = self.client.view.seat
        return [seat] if seat.role == "player" else []

    def _status(self) -> TurnStatus:
        if self._link.phase == "connected":
            return super()._status()
        if self.guest.next_game:
            return TurnStatus("Between games")
        return TurnStatus("Disconnected" if self._link.phase == "ended" else "Reconnecting…", palette.DANGER)

    def _draw_banners(self, ui: Ui, room: Rect) -> None:
        link, since = self._link, self.client.awaited.since
        if self.guest.next_game:
            detail = "Keep this window open, and it will join by itself."
            banner(
                ui,
                room,
                "The host is setting up the next game",
                detail,
                palette.ACCENT,
                [self._leave_button()],
            )
        elif link.phase == "ended":
            title, detail = "You are no longer in the game", as_sentence(link.text)
            banner(ui, room, title, detail, palette.DANGER, [self._leave_button()])
        elif link.phase != "connected":
            detail = as_sentence(link.text) if link.text else "Catching up with the game."
            banner(ui, room, "Reconnecting… Nothing is lost.", detail, palette.DANGER)
        elif since is not None and ui.now - since > _SLOW_SECONDS:
            detail = "What you did is on its way, and will be taken once."
            banner(ui, room, "Waiting for the host…", detail, palette.ACCENT)
        else:
            super()._draw_banners(ui, room)

    def _player_buttons(self) -> list[Choice]:
        view = self.client.view
        # Fog is public, but only the host knows of a hidden unit, so it may still refuse.
        can_save = view.seat.role == "player" and not view.state.limits_sight
        return [self._save_as_button()] if can_save else []

    def _show_seats(self) -> None:
        view = self.client.view
        if view.seat.is_referee:
            self.app.show(SeatsDialog(self.app, self.client, self.guest))
        else:
            self.app.show(
                Message("Who is here", [f"{one.name}: {self.part_of(one.seat)}" for one in view.people])
            )

    def part_of(self, seat: Seat) -> str:
        """What a seat is called in a list of people."""
        if seat.role == "player" and seat.side:
            return self.client.presenter.side_name(seat.side)
        return "referee" if seat.is_referee else "watching"
