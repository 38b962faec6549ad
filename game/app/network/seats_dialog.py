"""The list of seats: who holds each, who is connected, and the invitations."""

from functools import partial

from game.app.application import App
from game.app.network import advice
from game.app.network.form import TextForm, copy_to_clipboard
from game.app.network.seat_changes import SeatChanger, SeatManager
from game.core.schema import NEUTRAL
from game.core.state import Piece
from game.net.hosting import DEFAULT_PORT, Hosting
from game.net.invitation import parse_invitation
from game.net.seating import AddSeat, GiveSeat, Holder, SeatStatus, Withdraw
from game.session.seats import Seat
from game.ui import widgets
from game.ui.dialog import Dialog, Message, Prompt, confirm
from game.ui.frame import SMALL, Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.client import GameClient
from game.view.panel import Choice, Group

_HOLDERS: dict[Holder, tuple[str, str, str]] = {
    "person": ("Guest", "person", "A person plays it from another machine."),
    "screen": ("Here", "home", "It is played at the host's screen."),
    "computer": ("Computer", "computer", "The computer plays the whole side."),
}
_SEAT_NAME = "The seat's name"


def seat_colour(client: GameClient, seat: Seat) -> str:
    if seat.role == "player" and seat.side:
        return client.presenter.side_colour(seat.side)
    return palette.CREAM if seat.is_referee else palette.FAINT


def _holders_width(ui: Ui) -> float:
    """It is the same in every row, so that the buttons stand in columns."""
    return widgets.row_width(ui, [Choice(label, list, icon=icon) for label, icon, _ in _HOLDERS.values()], 2)


class SeatsDialog(Dialog):
    width = 800

    def __init__(self, app: App, client: GameClient, manager: SeatManager, *more: Choice) -> None:
        """`more` are further buttons for its foot."""
        super().__init__("Seats")
        self._app, self._client, self._manager, self._more = app, client, manager, more
        self._changer = SeatChanger(manager)

    def body(self, ui: Ui, column: Rect) -> None:
        ui.paragraph(
            column, "Send each person the invitation for their seat, and no other.", 13, palette.MUTED
        )
        column.cut_top(8)
        for status in sorted(self._manager.seats, key=lambda status: status.seat.role != "player"):
            self._draw_seat(ui, column.cut_top(52, 4), status)
        column.cut_top(6)
        self._changer.draw(ui, column)
        if isinstance(hosting := self._manager, Hosting):
            line = column.cut_top(widgets.ROW, 4)
            change = Choice("Change the address…", partial(self._ask_for_address, hosting))
            widgets.button(ui, line.cut_right(widgets.button_width(ui, change), 8), change)
            ui.text(line, f"Guests connect to {hosting.address}, port {hosting.port}", bold=True)
            ui.paragraph(column, advice.SUMMARY, 13, palette.MUTED)

    def buttons(self) -> list[Choice]:
        port = self._manager.port if isinstance(self._manager, Hosting) else DEFAULT_PORT
        return [
            *self._more,
            Choice("Across the internet…", partial(self._app.show, advice.InternetAdvice(port)), icon="help"),
            Choice("Seat for some units…", self._add_seat, icon="plus"),
            Choice("To the game", self.close, key="enter", primary=True),
        ]

    def _draw_seat(self, ui: Ui, rect: Rect, status: SeatStatus) -> None:
        ui.box(rect, palette.INK, 9, 0.6)
        room, name = rect.inset(10), self._name(status)
        ui.box(room.cut_left(12, 10).middle(12, 12), seat_colour(self._client, status.seat), 6)
        is_open = bool(status.invitation)
        withdraw = partial(self._ask_to_withdraw, status)
        invitation = [
            Choice("Copy invitation", partial(self._copy, status), icon="copy", enabled=is_open),
            Choice("", withdraw, f"Withdraw the invitation for {name}", icon="barred", enabled=is_open),
        ]
        widgets.row(ui, room.cut_right(widgets.row_width(ui, invitation), 14), invitation)
        holders = self._holders(status)
        widgets.row(ui, room.cut_right(_holders_width(ui) if holders else 0, 8), holders, gap=2)
        ui.text(room.cut_top(17), name, bold=True)
        if status.people:
            ui.text(room, f"Connected: {', '.join(status.people)}", SMALL, palette.GOOD)
        else:
            words = "The computer plays" if status.holder == "computer" else "Nobody is connected"
            ui.text(room, words, SMALL, palette.MUTED)

    def _name(self, status: SeatStatus) -> str:
        seat = status.seat
        if seat.side is None:
            watchers = "Watchers" if status.name == "watch" else f"{status.name} (watching)"
            return "Referee (sees every secret)" if seat.is_referee else watchers
        if seat.units is None:
            return self._client.presenter.side_name(seat.side)
        names = ", ".join(unit.name for unit in self._client.state.units if unit.id in seat.units)
        return f"{status.name} ({names})" if names and names != status.name else status.name

    def _holders(self, status: SeatStatus) -> list[Choice]:
        here = isinstance(self._manager, Hosting)
        offered: dict[Holder, bool] = {"person": True, "screen": here or status.holder == "screen"}
        if status.seat.role == "player":
            offered["computer"] = status.seat.units is None
        elif not (here and status.seat.is_referee):
            return []
        return [
            Choice(
                label,
                partial(self._give, status, holder),
                tip,
                icon=icon,
                chosen=holder == status.holder,
                enabled=offered[holder],
            )
            for holder, (label, icon, tip) in _HOLDERS.items()
            if holder in offered
        ]

    def _give(self, status: SeatStatus, holder: Holder) -> None:
        """A host who is no referee is asked first, since one stray click would show them the secrets."""
        give = partial(self._changer.make, GiveSeat(status.name, holder))
        if holder != "screen" or holder == status.holder or self._client.view.seat.is_referee:
            give()
            return
        question = "You will be shown all that this seat knows. The others will see that you hold it."
        self._app.show(confirm("Take this seat?", question, "Take the seat", give))

    def _copy(self, status: SeatStatus) -> None:
        if copy_to_clipboard(status.invitation):
            place = parse_invitation(status.invitation).place
            self._app.notify(f"Copied the invitation for {self._name(status)}, at {place}")
        else:
            self._app.show(Message("The clipboard cannot be used", [status.invitation], width=800))

    def _ask_to_withdraw(self, status: SeatStatus) -> None:
        question = (
            f"It stops working, and whoever came with it must leave. {self._name(status)} gets a new one."
        )
        withdraw = partial(self._changer.make, Withdraw(status.name))
        self._app.show(confirm("Withdraw the invitation?", question, "Withdraw", withdraw))

    def _ask_for_address(self, hosting: Hosting) -> None:
        note = "The name or address by which guests reach this machine. Leave it empty for the machine's own."
        change = partial(setattr, hosting, "address")
        self._app.show(Prompt("The address in the invitations", hosting.address, change, note))

    def _add_seat(self) -> None:
        self._app.show(NewSeatDialog(self._client, self._manager))


class NewSeatDialog(Dialog):
    """Makes a seat for some units of one side. It offers only the units that the window is showing."""

    width = 560

    def __init__(self, client: GameClient, manager: SeatManager) -> None:
        super().__init__("A seat for some units")
        self._client, self._changer = client, SeatChanger(manager, self.close)
        self._form = TextForm({_SEAT_NAME: ""})
        self._chosen: list[Piece] = []

    def body(self, ui: Ui, column: Rect) -> None:
        view = self._client.view
        ui.paragraph(
            column, "Its player moves only these, and knows what their side knows.", 13, palette.MUTED
        )
        column.cut_top(8)
        chosen = {unit.id for unit in self._chosen}
        for side in view.sides:
            units = [
                Choice(unit.name, partial(self._toggle, unit), chosen=unit.id in chosen)
                for unit in view.state.units
                if unit.side == side
            ]
            if units and side != NEUTRAL and side not in view.computer:
                widgets.group(ui, column, Group(self._client.presenter.side_name(side), units, 3))
        self._form.draw(ui, column, _SEAT_NAME, self._default_name)
        self._changer.draw(ui, column)

    def buttons(self) -> list[Choice]:
        add = Choice("Add the seat", self._add, key="enter", primary=True, enabled=bool(self._chosen))
        return [Choice("Cancel", self.close), add]

    @property
    def _default_name(self) -> str:
        return self._chosen[0].name if self._chosen else ""

    def _toggle(self, unit: Piece) -> None:
        others = [one for one in self._chosen if one.id != unit.id]
        was_chosen = len(others) < len(self._chosen)
        self._chosen = others if was_chosen else [*(one for one in others if one.side == unit.side), unit]

    def _add(self) -> None:
        name = self._form[_SEAT_NAME] or self._default_name
        self._changer.make(AddSeat(name, tuple(unit.id for unit in self._chosen)))
