"""What a game over a network adds to the play scene, for the host and for guests alike."""

from collections.abc import Sequence
from functools import partial

from game.app.application import App
from game.app.briefing import briefing
from game.app.map_view import MapView
from game.app.network.banners import UndoBanner
from game.app.network.pings import Pings, PingTool
from game.app.network.turn_status import TurnStatus, turn_status
from game.app.play import PlayScene
from game.app.settings_dialog import settings_button
from game.session.connection import Connection
from game.session.requests import AskUndo, Say
from game.session.seats import Seat
from game.ui import widgets
from game.ui.dialog import Menu
from game.ui.frame import Ui
from game.ui.hit_area import HitArea
from game.ui.rect import Rect
from game.ui.text_field import TextField
from game.view import palette
from game.view.panel import Choice
from game.view.tool import Tip

_BAR = 54
"""Points that the hint takes at the foot of the map, and so does a refusal. Banners stand above them."""


class NetworkScene(PlayScene):
    """Adds whose turn it is, chat, pings and requests for an undo."""

    poll_every = 0.05
    _way_back: str
    """The main menu's button that returns to this game."""

    def __init__(self, app: App, connection: Connection, map_view: MapView | None = None) -> None:
        super().__init__(app, connection, map_view)
        self._pings, self._ping_tool = Pings(self.field), PingTool(self.client, self.toolbox.put_down)
        self._undo = UndoBanner(app, self.client)
        self._chat: TextField | None = None
        """The line that is being typed, while the chat is open."""

    def open(self) -> None:
        """Puts this scene on top of the stack."""
        self.app.push(self)
        view = self.client.view
        if view.scenario.setup.briefing.strip() and len(view.moments) == 1:
            self.app.show(briefing(view.scenario.setup))

    # What the host and a guest each supply

    def _own_seats(self) -> Sequence[Seat]:
        """The players' seats that this window holds."""
        raise NotImplementedError

    def _show_seats(self) -> None:
        raise NotImplementedError

    def _player_buttons(self) -> list[Choice]:
        """The menu's own entries for a seat that is not the referee's."""
        raise NotImplementedError

    def _other_seats(self) -> Sequence[Seat]:
        """The players' seats that are held at other machines."""
        seats = (person.seat for person in self.client.view.people)
        return [seat for seat in seats if seat.role == "player" and seat not in self._own_seats()]

    @property
    def _gives_seats(self) -> bool:
        return self.client.view.seat.is_referee

    def _status(self) -> TurnStatus:
        return turn_status(self.client, self._own_seats())

    def _draw_banners(self, ui: Ui, room: Rect) -> None:
        self._undo.draw(ui, room)

    # Each frame

    def poll(self) -> bool:
        return self.client.connection.view() is not self.client.view

    def draw(self, ui: Ui) -> None:
        self.client.others_units = self._others_units()
        super().draw(ui)
        status, name = self._status(), self.client.view.scenario.setup.name
        words = "An undo is asked for" if self._undo.needs_answer else status.words
        self.title = f"{words} – {name}" if name else words
        self.wants_attention = status.is_mine or self._undo.needs_answer or self.viewpoint.covered

    def _others_units(self) -> frozenset[str]:
        """The units of other people's seats, apart from any that a seat held here names."""
        others, own = self._other_seats(), self._own_seats()
        units = self.client.connection.view().state.units
        theirs = frozenset(unit.id for unit in units if any(seat.commands(unit) for seat in others))
        return theirs.difference(*(seat.units or () for seat in own))

    def _draw_widgets(self, ui: Ui, screen: Rect, panel: Rect) -> None:
        self._pings.draw(ui, screen)
        self._draw_strip(ui, panel.cut_top(widgets.ROW, 8))
        chat_line = panel.cut_bottom(34, 6) if self._chat else None
        super()._draw_widgets(ui, screen, panel)
        if self.client.view.die_question:
            return
        if self._chat and chat_line:
            send = Choice("Send", partial(self._send, self._chat), key="enter")
            widgets.button(ui, chat_line.cut_right(60, 5), send)
            self._chat.draw(ui, chat_line)
        room = screen.inset(10, 0)
        room.cut_bottom(2 * _BAR if self.client.refusal else _BAR)
        self._draw_banners(ui, room)

    def _draw_strip(self, ui: Ui, strip: Rect) -> None:
        """Draws whose turn it is, and the buttons for pointing, chat and seats."""
        view, status = self.client.view, self._status()
        point = self.toolbox.button(self._ping_tool, "Point at a place", "ctrl+p", "target")
        buttons = [
            *([] if view.seat.role == "watch" else [point]),
            Choice("", self._toggle_chat, "Chat", "ctrl+t", "chat", chosen=self._chat is not None),
            Choice("", self._show_seats, "Seats" if self._gives_seats else "Who is here", icon="people"),
        ]
        widgets.row(ui, strip.cut_right(widgets.row_width(ui, buttons, 0), 4), buttons, "flat", 0)
        ui.add(HitArea(strip.inset(0), status.words, tip=Tip(status.words)))
        ui.box(strip, palette.ACCENT if status.is_mine else palette.RAISED, 16)
        room = strip.inset(10, 0)
        ui.box(room.cut_left(12, 7).middle(12, 12), status.colour, 6, edge=palette.INK)
        ui.text(room, status.words, 13, palette.INK if status.is_mine else palette.TEXT, status.is_mine)

    def _waiting_hint(self) -> str:
        return self._status().words

    # Buttons

    def _undo_buttons(self) -> list[Choice]:
        buttons, view = super()._undo_buttons(), self.client.view
        if view.seat.role != "player" or self.client.drawings.undo_is_next(view):
            return buttons
        can_ask = view.can_undo and not view.undo_request and not self.client.hands_off
        ask = Choice(
            "", partial(self.client.submit, AskUndo()), "Ask for an undo", "ctrl+z", "undo", enabled=can_ask
        )
        return [ask, *buttons[1:]]

    def _show_menu(self) -> None:
        if self.client.view.seat.is_referee:
            super()._show_menu()
            return
        choices = [*self._player_buttons(), *self.saver.export_buttons(), settings_button(self.app)]
        quit_button = Choice("Quit", self.app.quit, icon="quit")
        self.app.show(Menu("Menu", [*choices, self._leave_button(), quit_button]))

    def _leave_button(self) -> Choice:
        tip = f"{self._way_back}, in the main menu, comes back to it."
        return Choice("Leave the game", self._go_back, tip, icon="home")

    def _save_as_button(self) -> Choice:
        return Choice("Save as…", self.saver.save_as, icon="folder")

    # Chat and pointing

    def _toggle_chat(self) -> None:
        self._chat = None if self._chat else TextField(prompt="Say something to everybody")

    def _send(self, line: TextField) -> None:
        def answered(accepted: bool) -> None:
            if not accepted:
                self._chat = self._chat or line

        self._chat = None
        if line.text.strip():
            self.client.submit(Say(line.text), answered)

    def _cancel(self) -> None:
        if self._chat:
            self._chat = None
        else:
            super()._cancel()
