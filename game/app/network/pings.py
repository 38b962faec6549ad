"""Pointing at a place on the map, for everybody to see."""

from collections.abc import Callable

from game.app.network.seats_dialog import seat_colour
from game.app.playfield import Playfield
from game.session.company import SeenPing
from game.session.requests import Ping
from game.ui.frame import SMALL, Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.client import GameClient
from game.view.tool import Pointer, Tool

_SECONDS = 4.0
_PULSE_SECONDS = 1.0
_RADIUS = 38


class PingTool(Tool):
    def __init__(self, client: GameClient, done: Callable[[], object]) -> None:
        self._client, self._done = client, done

    def click(self, pointer: Pointer) -> None:
        self._client.submit(Ping(self._client.presenter.ground.locate(pointer.at)))
        self._done()

    def hint(self) -> str:
        return "Click a place to point it out to everybody"


class Pings:
    """Shows each new ping for a few seconds. One that is out of view stands at the nearest edge."""

    def __init__(self, field: Playfield) -> None:
        self._field = field
        self._seen = field.client.view.pings
        self._shown: dict[SeenPing, float] = {}
        """The time at which each ping on show appeared."""

    def draw(self, ui: Ui, map_rect: Rect) -> None:
        pings = self._field.client.view.pings
        self._shown = {ping: began for ping, began in self._shown.items() if ui.now - began < _SECONDS}
        self._shown |= {ping: ui.now for ping in pings if ping not in self._seen}
        self._seen = pings
        with ui.clipped(map_rect):
            for ping, began in self._shown.items():
                self._draw_ping(ui, map_rect.inset(_RADIUS, 2 * _RADIUS), ping, ui.now - began)
                ui.request_frame(1 / 30)

    def _draw_ping(self, ui: Ui, room: Rect, ping: SeenPing, age: float) -> None:
        client = self._field.client
        x, y = self._field.map_view.camera.to_screen(client.presenter.ground.pixel(ping.at))
        centre = Rect(
            min(max(x / ui.scale, room.x), room.right), min(max(y / ui.scale, room.y), room.bottom), 0, 0
        )
        colour = seat_colour(client, ping.seat)
        radius = round(_RADIUS * (0.3 + 0.7 * (age / _PULSE_SECONDS % 1)))
        ui.box(centre.inset(-radius), colour, radius, 0.35, palette.WHITE)
        ui.box(centre.inset(-6), colour, 6, edge=palette.WHITE)
        name = ping.name or "The host"
        label = Rect(centre.x, centre.y - _RADIUS + 6, 0, 0).middle(ui.width(name, SMALL, True) + 18, 22)
        ui.box(label, palette.INK, 11, 0.92, colour)
        ui.text(label, name, SMALL, bold=True, align="centre")
