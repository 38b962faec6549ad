"""The requests that a window has sent to a host on another machine, and whose answers it has yet to take."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass

from game.core.events import Refusal


@dataclass(frozen=True)
class Awaited:
    answer: Future[Refusal | None]
    then: Callable[[bool], object]
    """It is told whether the request was accepted."""
    is_action: bool
    sent_at: float


class AwaitedAnswers:
    """Answers are taken in the order in which the requests went."""

    def __init__(self) -> None:
        self._awaited: deque[Awaited] = deque()

    def add(self, awaited: Awaited) -> None:
        self._awaited.append(awaited)

    @property
    def since(self) -> float | None:
        """The time at which the oldest request went, or None if every one has been answered."""
        return self._awaited[0].sent_at if self._awaited else None

    @property
    def has_action(self) -> bool:
        return any(awaited.is_action for awaited in self._awaited)

    @property
    def one_has_come(self) -> bool:
        return bool(self._awaited) and self._awaited[0].answer.done()

    def take_those_come(self) -> Iterator[Awaited]:
        while self.one_has_come:
            yield self._awaited.popleft()
