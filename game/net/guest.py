"""A seat at a game on another machine. It holds its own rules and map, so only requests wait for the host."""

import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game.content import file_io
from game.core.problems import BadCall
from game.net import codec, messages
from game.net.disclosure import GUEST_PATH
from game.net.host_link import HostLink, LinkStatus
from game.net.invitation import Invitation
from game.net.messages import ANSWER_SECONDS, AnswerMessage
from game.net.seating import SeatChange, SeatStatus
from game.session import export, saves
from game.session.connection import Connection
from game.session.requests import Request
from game.session.seat_view import Answer, SeatView

_POLL_SECONDS = 0.1
_MOST_BEHIND = 20
"""With more actions than this still to show, the view jumps to the present."""


class AnswerLostError(BadCall):
    """A request was sent and not answered. While the connection is open, it is still taken at most once."""


class GuestConnection(Connection):
    """Starts to join at once, in a thread of its own. Use it as a `Connection` once it has `joined`."""

    def __init__(self, invitation: Invitation, name: str = "", patience: float = 2.0) -> None:
        """`patience` is the seconds for which a request waits on a silent host."""
        self.listeners: list[Callable[[], object]] = []
        """Each is called in the connection's own thread when there is news, as for waking a window."""
        self._patience = patience
        self._shown: SeatView | None = None
        self._shown_of: SeatView | None = None
        """The latest view at the time when `_shown` was made from it."""
        self._link = HostLink(invitation, name, self._tell_listeners)

    def _tell_listeners(self) -> None:
        for listener in self.listeners:
            listener()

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
        self._link.close()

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

    def submit(self, request: Request) -> Answer:
        """Also raises `BadCall` if the host is out of reach, and `AnswerLostError` if it stays silent."""
        refusal = self._ask(request)[0].refusal
        return Answer(self.latest(), refusal)

    @property
    def awaits_answer(self) -> bool:
        """Whether a request has been sent and not yet answered. No other can be sent until it is."""
        return self._link.pending is not None

    def late_answer(self, seconds: float) -> Answer:
        """Waits again for the answer to the last request, after an `AnswerLostError`. Raises as `submit`."""
        refusal = self._answer(seconds)[0].refusal
        return Answer(self.latest(), refusal)

    @property
    def seats(self) -> tuple[SeatStatus, ...]:
        """Every seat with its invitation, for the referee. Empty for anybody else."""
        return self._link.seats

    def manage(self, change: SeatChange) -> None:
        """Raises `BadCall`."""
        if refusal := self._ask(change)[0].refusal:
            raise BadCall(refusal.text)

    def save(self, path: Path) -> None:
        content = self._ask(codec.SendSave(), ANSWER_SECONDS)[1]
        saves.unpack(content, GUEST_PATH)
        file_io.write_bytes(path, content)

    def write_scenario(self, path: Path) -> None:
        content = self._ask(codec.SendSave(), ANSWER_SECONDS)[1]
        export.write_scenario(saves.unpack(content, GUEST_PATH), path)

    def _ask(self, request: codec.NetRequest, patience: float = 0) -> tuple[AnswerMessage, bytes]:
        if len(codec.to_text(codec.dump_request(request)).encode()) > messages.GUEST_MESSAGE_BYTES - 100:
            raise BadCall("that is too long to send")
        if not self._wait(
            lambda: self.status.phase == "connected" and not self.awaits_answer, self._patience
        ):
            raise BadCall(
                f"nothing was sent: {self.status.text or 'the host has yet to answer the last request'}"
            )
        self._link.send(request)
        return self._answer(max(patience, self._patience))

    def _answer(self, seconds: float) -> tuple[AnswerMessage, bytes]:
        link, parts = self._link, self._link.parts
        # A long save or a new token may be on its way, and then the wait begins again.
        while not self._wait(lambda: link.answer is not None, seconds) and parts != link.parts:
            parts = link.parts
        if link.answer is None:
            reason = self.status.text or "the host has not answered"
            raise AnswerLostError(f"the result is unknown: {reason}")
        if link.answer[0].error:
            raise BadCall(link.answer[0].error)
        return link.answer

    def _wait(self, done: Callable[[], bool], seconds: float) -> bool:
        with self._link.changed:
            self._link.changed.wait_for(lambda: done() or self.status.phase == "ended", seconds)
            return done()
