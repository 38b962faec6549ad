"""Joining a game by its invitation."""

from functools import partial

from game.app.application import App
from game.app.network.form import TextForm, clipboard_text, draw_problem
from game.app.network.guest_scene import GuestScene
from game.core.problems import BadCall
from game.net import joined_games
from game.net.guest import GuestConnection
from game.net.invitation import parse_invitation
from game.net.joined_games import JoinedGame
from game.ui import widgets
from game.ui.dialog import Dialog
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.panel import Choice

_INVITATION, _NAME = "Invitation", "Your name"


class JoinDialog(Dialog):
    width = 560
    dismissible = False

    def __init__(self, app: App, invitation: str = "") -> None:
        """It starts to join at once if the invitation was used before, or the name is known."""
        super().__init__("Join a game")
        self._app = app
        self._form = TextForm({_INVITATION: invitation, _NAME: app.settings.player_name})
        self._guest: GuestConnection | None = None
        """The connection that is being made."""
        self._place = self._problem = ""
        self._earlier = joined_games.joined_games()
        if invitation:
            self._form.focus = _NAME
            if self._form[_NAME] or any(game.invitation == invitation for game in self._earlier):
                self._join()

    def body(self, ui: Ui, column: Rect) -> None:
        if self._guest and self._guest.status.phase == "ended":
            self._problem = self._guest.status.text
            self._stop()
        if self._guest:
            self._follow(ui, column, self._guest)
            return
        words = (
            "Paste the invitation that the host sent you. You need no files: the map and art come with it."
        )
        ui.paragraph(column, words, 13, palette.MUTED)
        column.cut_top(10)
        self._form.draw(ui, column, _INVITATION, "hexside://…", Choice("Paste", self._paste, icon="copy"))
        self._form.draw(ui, column, _NAME, "What the others will call you")
        draw_problem(ui, column, self._problem)
        if self._earlier:
            widgets.heading(ui, column, "Or go back to a game")
        for game in self._earlier:
            self._draw_earlier(ui, column.cut_top(48, 2), game)

    def _draw_earlier(self, ui: Ui, row: Rect, game: JoinedGame) -> None:
        name, invitation = game.name or "A game", parse_invitation(game.invitation)
        forget = Choice("", partial(self._forget, game), f"Forget {name}", icon="close")
        widgets.button(ui, row.cut_right(34, 2).middle(34, 34), forget, "flat")
        detail, when = f"As {game.seat}, at {invitation.place}", f"{game.time:%d %b, %H:%M}"
        widgets.button(ui, row, Choice(name, partial(self._rejoin, game), value=when, detail=detail), "row")

    def _rejoin(self, game: JoinedGame) -> None:
        self._form[_INVITATION] = game.invitation
        self._join()

    def _forget(self, game: JoinedGame) -> None:
        joined_games.forget(parse_invitation(game.invitation))
        self._earlier = joined_games.joined_games()

    def _follow(self, ui: Ui, column: Rect, guest: GuestConnection) -> None:
        """Shows how far the joining has come, and opens the game once it has arrived."""
        status = guest.status
        doing = (
            f"Connecting to {self._place}…" if status.phase == "connecting" else "Fetching the map and art…"
        )
        ui.text(column.cut_top(22, 8), doing)
        widgets.progress(ui, column.cut_top(8, 8), status.progress)
        ui.text(column.cut_top(18, 4), f"{status.progress:.0%}", 13, palette.MUTED)
        draw_problem(ui, column, status.text)
        ui.request_frame(0.1)
        if guest.joined:
            self._guest = None
            self.close()
            scene = GuestScene(self._app, guest)
            joined_games.remember(guest.invitation, scene.title, scene.part_of(scene.client.view.seat))
            scene.open()

    def buttons(self) -> list[Choice]:
        if self._guest:
            return [Choice("Stop", self._stop)]
        label = "Try again" if self._problem else "Join"
        join = Choice(label, self._join, key="enter", primary=True, enabled=bool(self._form[_INVITATION]))
        return [Choice("Cancel", self.close), join]

    def _paste(self) -> None:
        try:
            self._form[_INVITATION] = parse_invitation(clipboard_text()).text
        except BadCall as error:
            self._problem = str(error)
        else:
            self._problem, self._form.focus = "", _NAME

    def _join(self) -> None:
        try:
            invitation = parse_invitation(self._form[_INVITATION])
        except BadCall as error:
            self._problem = str(error)
            return
        self._app.settings.change(player_name=self._form[_NAME])
        self._place, self._problem = invitation.place, ""
        self._guest = GuestConnection(invitation, self._form[_NAME])

    def _stop(self) -> None:
        if self._guest:
            self._guest.leave()
        self._guest = None

    def close(self) -> None:
        self._stop()
        super().close()
