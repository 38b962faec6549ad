"""A guest's requests that have yet to be answered."""

from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass
from threading import Lock

from game.core.events import Refusal
from game.core.problems import BadCall
from game.net import codec
from game.net.messages import AnswerMessage, RequestMessage


class AnswerLostError(BadCall):
    """A request was sent and not answered. While the connection is open, it is still taken at most once."""


@dataclass(frozen=True)
class Asked:
    """A request, and the answer to come."""

    message: RequestMessage
    refusal: Future[Refusal | None]
    """Raises `BadCall` if the request was one, or will never be answered."""
    save: bytearray
    """What came after the answer. It is filled before `refusal` is done."""


class RequestQueue:
    """Requests go one at a time, in order. Any thread may call it."""

    def __init__(self) -> None:
        self._waiting: deque[Asked] = deque()
        self._number = 0
        self._ended = ""
        self._lock = Lock()

    @property
    def first(self) -> RequestMessage | None:
        """The request that awaits its answer. It is sent again after each rejoining."""
        with self._lock:
            return self._waiting[0].message if self._waiting else None

    def add(self, request: codec.NetRequest) -> Asked:
        """Raises `BadCall` after `end`."""
        name, arguments = codec.dump_request(request)
        with self._lock:
            if self._ended:
                raise BadCall(f"nothing was sent: {self._ended}")
            self._number += 1
            message = RequestMessage(number=self._number, name=name, arguments=arguments)
            self._waiting.append(asked := Asked(message, Future(), bytearray()))
        return asked

    def answer_first(self, answer: AnswerMessage, save: bytes) -> None:
        with self._lock:
            if self._ended:
                return
            asked = self._waiting.popleft()
        asked.save.extend(save)
        if answer.error:
            asked.refusal.set_exception(BadCall(answer.error))
        else:
            asked.refusal.set_result(answer.refusal)

    def end(self, reason: str) -> None:
        """Gives up on every request, and takes no more."""
        with self._lock:
            lost, self._waiting, self._ended = self._waiting, deque(), reason
        for asked in lost:
            asked.refusal.set_exception(AnswerLostError(f"the result is unknown: {reason}"))
