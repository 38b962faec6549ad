"""Starting to host a game, and going on with one that was hosted before."""

import os
import threading
from functools import partial

from game.app.application import App
from game.app.map_view import MapView
from game.app.network import advice
from game.app.network.form import TextForm, draw_problem
from game.app.network.host_scene import HostScene
from game.core.problems import BadCall
from game.core.schema import NEUTRAL
from game.net.hosted_games import HostedGame, hosted_games, retire_old_games, retired_folder
from game.net.hosting import DEFAULT_PORT, Hosting, Listening
from game.net.seating import GiveSeat
from game.session.local import LocalConnection
from game.ui import widgets
from game.ui.dialog import Dialog, Menu, Message
from game.ui.file_chooser import FileChooser
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.panel import Choice, Group
from game.view.ruleset_view import presenter_for

_NAME, _LISTEN, _PORT = "Your name", "Listen on", "Port"
_HOW_TO_HOST = (
    "To host a new game, choose its scenario and press Host. A game in progress has Host in its menu."
)
_AS_REFEREE = "You can see every secret, undo, and change anything. Switch this off for a fair game."
_AS_PLAYER = "You see only what your side knows, and an undo needs the others' consent."


def _preset_address() -> str:
    """The address that the environment says to listen on. Empty if it names none."""
    return os.environ.get("HEXSIDE_LISTEN", "").strip()


class HostDialog(Dialog):
    """Nothing listens until its button is pressed. The hosted game then replaces the scene on top."""

    width = 560
    dismissible = False

    def __init__(self, app: App, connection: LocalConnection, map_view: MapView) -> None:
        super().__init__("Host this game")
        self._app, self._connection, self._map_view = app, connection, map_view
        view = connection.view()
        self._presenter = presenter_for(view.scenario)
        self._sides = [side for side in view.sides if side != NEUTRAL and side not in view.computer]
        self._own_side = view.seat.side if view.seat.side in self._sides else next(iter(self._sides), None)
        self._referees = True
        listen = {} if _preset_address() else {_LISTEN: ""}
        self._form = TextForm({_NAME: app.settings.player_name, **listen, _PORT: ""})
        self._problem = ""

    def body(self, ui: Ui, column: Rect) -> None:
        self._form.draw(ui, column, _NAME, "What the others will call you")
        parts = [self._part(self._presenter.side_name(side), side, "person") for side in self._sides]
        widgets.group(ui, column, Group("You play", [*parts, self._part("Referee only", None, "whistle")], 3))
        if self._own_side:
            self._draw_referee_switch(ui, column)
        listen, port = column.cut_top(68).columns(2, 10)
        if preset := _preset_address():
            widgets.heading(ui, listen, _LISTEN)
            ui.text(listen.cut_top(34), f"{preset}, set by HEXSIDE_LISTEN", colour=palette.MUTED)
        else:
            self._form.draw(ui, listen, _LISTEN, "Every network")
        self._form.draw(ui, port, _PORT, f"{DEFAULT_PORT}, if it is free")
        draw_problem(ui, column, self._problem)
        ui.paragraph(column, advice.SUMMARY, 13, palette.MUTED)

    def _draw_referee_switch(self, ui: Ui, column: Rect) -> None:
        flip = partial(setattr, self, "_referees", not self._referees)
        widgets.switch(ui, column.cut_top(28, 2), "I am the referee too", self._referees, flip)
        ui.paragraph(column, _AS_REFEREE if self._referees else _AS_PLAYER, 13, palette.MUTED)
        column.cut_top(10)

    def _part(self, label: str, side: str | None, icon: str) -> Choice:
        return Choice(
            label, partial(setattr, self, "_own_side", side), icon=icon, chosen=side == self._own_side
        )

    def buttons(self) -> list[Choice]:
        steps = partial(self._app.show, advice.InternetAdvice(self._port or DEFAULT_PORT))
        return [
            Choice("Across the internet…", steps, icon="help"),
            Choice("Cancel", self.close),
            Choice("Start hosting", self._start, key="enter", primary=True),
        ]

    @property
    def _port(self) -> int | None:
        """None unless a port's number has been typed."""
        text = self._form[_PORT]
        return int(text) if text.isdecimal() and int(text) < 2**16 else None

    def _start(self) -> None:
        if self._form[_PORT] and self._port is None:
            self._problem = "a port is a whole number up to 65535"
            return
        self._app.settings.change(player_name=self._form[_NAME])
        where = Listening(_preset_address() or self._form[_LISTEN] or None, self._port)
        try:
            hosting = Hosting.start(self._connection, self._form[_NAME], where)
        except BadCall as error:
            self._problem = str(error)
            return
        self._take_seats(hosting)
        self._app.back()
        HostScene(self._app, hosting, self._map_view).open_with_seats()
        threading.Thread(target=retire_old_games, daemon=True).start()

    def _take_seats(self, hosting: Hosting) -> None:
        hosting.manage(GiveSeat("referee", "screen"))
        for status in hosting.seats:
            if status.seat.side in self._sides and status.seat.units is None:
                is_own = status.seat.side == self._own_side
                hosting.manage(GiveSeat(status.name, "screen" if is_own else "person"))
        if self._own_side and not self._referees:
            hosting.manage(GiveSeat("referee", "person"))


def hosted_games_dialog(app: App) -> Dialog:
    """Says how to host a new game, and lists those that this machine has hosted, to go on with one."""
    games = [
        Choice(
            game.settings.name or "A game",
            partial(_resume, app, game),
            value=f"{game.time:%d %b, %H:%M}",
            detail="Host it again, with the same invitations",
        )
        for game in hosted_games()
    ]
    if retired_folder().is_dir():
        chooser = FileChooser(
            "An older hosted game", retired_folder(), (".hexside",), app.navigator.open_file
        )
        detail = "Each is kept as a save, and needs new invitations"
        games.append(Choice("Older games…", partial(app.show, chooser), detail=detail))
    how_to = Message("Host a new game", [_HOW_TO_HOST, advice.SUMMARY], width=520)
    new = Choice("A new game…", partial(app.show, how_to), detail="Choose its scenario, and press Host")
    return Menu("Host a game", [new, *games], width=480) if games else how_to


def _resume(app: App, game: HostedGame) -> None:
    hosting = Hosting.reopen(game.folder, app.settings.player_name, Listening(_preset_address() or None))
    HostScene(app, hosting).open_with_seats()
