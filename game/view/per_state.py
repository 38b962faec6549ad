"""Keeps what a frame works out from a state, so that later frames of that state need not."""

from collections.abc import Callable
from typing import Generic, TypeVar

S = TypeVar("S")
T = TypeVar("T")


class PerState(Generic[S, T]):
    """A function of a state that remembers its answers for the last two states.

    States are told apart by identity, since hashing or comparing one costs as much as most answers do.
    Two are kept because an animated frame shows both the state before an action and the one after.
    """

    def __init__(self, work: Callable[[S], T]) -> None:
        self._work = work
        self._kept: list[tuple[S, T]] = []

    def __call__(self, state: S) -> T:
        for known, answer in self._kept:
            if known is state:
                return answer
        answer = self._work(state)
        self._kept = [*self._kept[-1:], (state, answer)]
        return answer

    def forget(self) -> None:
        self._kept = []
