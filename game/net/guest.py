"""A seat at a game on another machine. It holds its own rules and map, so only requests wait for the host."""

import time
from collections.abc import Callable
from concurrent import futures
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

from game.content import file_io
from game.core.cancellation import check_cancelled
from game.core.events import Refusal
from game.core.problems import BadCall
from game.net import codec, messages
from game.net.disclosure import GUEST_PATH
from game.net.host_link import HostLink, LinkStatus, NextGame
from game.net.invitation import Invitation
from game.net.messages import ANSWER_SECONDS
from game.net.request_queue import AnswerLostError, Asked
from game.net.seating import SeatChange, SeatStatus
from game.session import export, saves
from game.session.connection import Connection
from game.session.requests import Request
from game.session.seat_view import Answer, SeatView

_POLL_SECONDS = 0.1
_CLOSING_SECONDS = 2.0
_MOST_BEHIND = 20
"""With more actions than this still to show, the view jumps to the present."""


class GuestConnection(Connection):
    """Starts to join at once, in a thread of its own. Use it as a `Connection` once it has `joined`.

    `wait_until_joined`, `submit`, `manage`, `save`, `write_scenario` and `close` wait for the host. Nothing
    else does.
    """

    is_remote = True

    def __init__(self, invitation: Invitation, name: str = "", patience: float = ANSWER_SECONDS) -> None:
        """`patience` is the seconds for which a request waits on a silent host."""
        self.invitation = invitation
        self._patience = patience
        self._shown: SeatView | None = None
        self._shown_of: SeatView | None = None
        """The latest view at the time when `_shown` was made from it."""
        self._submitted: Asked | None = None
        self._link = HostLink(invitation, name)

    @property
    def status(self) -> LinkStatus:
        return self._link.status

    @property
    def joined(self) -> bool:
        """Whether there is a view to show. It stays true through any drop."""
        return self._link.view is not None

    @property
    def seat_name(self) -> str:
        return self._link.seat_name

    @property
    def next_game(self) -> NextGame:
        return self._link.next_game

    def wait_until_joined(self, on_progress: Callable[[float], object] = lambda share: None) -> None:
        """Raises `BadCall`, saying what to try, if joining fails."""
        deadline = time.monotonic() + ANSWER_SECONDS
        while not self._wait(lambda: self.joined, _POLL_SECONDS):
            status = self.status
            if status.phase in ("connecting", "loading"):
                deadline = time.monotonic() + ANSWER_SECONDS
            elif status.phase == "ended" or (status.phase == "rejoining" and time.monotonic() > deadline):
                raise BadCall(status.text)
            on_progress(status.progress)

    def close(self) -> None:
        self._link.close(_CLOSING_SECONDS)

    def leave(self) -> None:
        """Like `close`, but it does not wait for the connection's thread to end."""
        self._link.close(0)

    # The view

    def view(self) -> SeatView:
        return self._shown or self.latest()

    def latest(self) -> SeatView:
        """Skips the actions that `poll` has held back, and returns the newest view."""
        view = self._link.view
        if view is None:
            raise BadCall(self.status.text or "the game has not been joined yet")
        self._shown = self._shown_of = view
        return view

    def poll(self, ready: bool = True) -> None:
        """Others' actions are shown one at a time, each when `ready`, so that every move can glide."""
        shown, latest = self._shown, self._link.view
        if shown is None or latest is None or shown is latest:
            return
        behind = latest.cursor - shown.cursor
        follows = 0 < behind <= _MOST_BEHIND and latest.moments[shown.cursor] is shown.moments[shown.cursor]
        if not follows or shown.can_redo or (ready and behind == 1):
            self._shown = latest
        elif ready or latest is not self._shown_of:
            cursor = shown.cursor + 1 if ready else shown.cursor
            moments, turn_start = latest.moments[: cursor + 1], min(latest.turn_start, cursor)
            self._shown = replace(latest, moments=moments, cursor=cursor, turn_start=turn_start)
        self._shown_of = latest

    @property
    def next_poll(self) -> float | None:
        """None while there is nothing new to show, so that an idle window draws no frames."""
        return None if self._shown is self._link.view else _POLL_SECONDS

    # Requests

    def send(self, request: Request | SeatChange) -> Future[Refusal | None]:
        """A request that is on its way outlasts a drop, but none is sent while the host is out of reach."""
        return self._send(request).refusal

    def submit(self, request: Request) -> Answer:
        """Also raises `BadCall` if the host is out of reach, and `AnswerLostError` if it stays silent."""
        self._submitted = self._send_when_connected(request)
        return self.late_answer(self._patience)

    def late_answer(self, seconds: float) -> Answer:
        """Waits again for the answer to the last `submit`, after an `AnswerLostError`. Raises as it does."""
        assert self._submitted, "nothing has been submitted"
        refusal = self._await(self._submitted, seconds)
        return Answer(self.latest(), refusal)

    @property
    def seats(self) -> tuple[SeatStatus, ...]:
        """Every seat with its invitation, for the referee. Empty for anybody else."""
        return self._link.seats

    def manage(self, change: SeatChange) -> None:
        """Raises `BadCall`."""
        if refusal := self._await(self._send_when_connected(change), self._patience):
            raise BadCall(refusal.text)

    def save(self, path: Path) -> None:
        content = self._fetch_save()
        saves.unpack(content, GUEST_PATH)
        file_io.write_bytes(path, content)

    def write_scenario(self, path: Path) -> None:
        export.write_scenario(saves.unpack(self._fetch_save(), GUEST_PATH), path)

    def _fetch_save(self) -> bytes:
        asked = self._send_when_connected(codec.SendSave())
        self._await(asked, self._patience)
        check_cancelled()
        return bytes(asked.save)

    def _send(self, request: codec.NetRequest) -> Asked:
        if len(codec.to_text(codec.dump_request(request)).encode()) > messages.GUEST_MESSAGE_BYTES - 100:
            raise BadCall("that is too long to send")
        if (status := self.status).phase != "connected":
            raise BadCall(f"nothing was sent: {status.text or 'the game has not been joined yet'}")
        return self._link.send(request)

    def _send_when_connected(self, request: codec.NetRequest) -> Asked:
        self._wait(lambda: self.status.phase == "connected", self._patience)
        return self._send(request)

    def _await(self, asked: Asked, seconds: float) -> Refusal | None:
        parts = None
        # A long save or a new token may be on its way, and then the wait begins again.
        while not asked.refusal.done() and parts != self._link.parts:
            parts = self._link.parts
            futures.wait([asked.refusal], seconds)
        if not asked.refusal.done():
            raise AnswerLostError(f"the result is unknown: {self.status.text or 'the host has not answered'}")
        return asked.refusal.result()

    def _wait(self, done: Callable[[], bool], seconds: float) -> bool:
        with self._link.changed:
            self._link.changed.wait_for(lambda: done() or self.status.phase == "ended", seconds)
            return done()
