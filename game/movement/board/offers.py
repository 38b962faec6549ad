"""A list of legal actions whose moves are traced only when they are looked at."""

from collections.abc import Callable, Sequence
from typing import TypeVar, overload

import numpy as np

from game.movement.board.reach import Reach

A = TypeVar("A")


class Offers(Sequence[A]):
    """Some actions, followed by a move to every ending of some reaches."""

    def __init__(self, actions: Sequence[A], reaches: Sequence[tuple[Reach, Callable[[str], A]]]) -> None:
        """Each reach comes with the function that makes an action of a move."""
        self._actions = actions
        self._endings = [
            (reach, as_action, kind, np.flatnonzero(stops))
            for reach, as_action in reaches
            for kind, stops in reach.stops.items()
        ]

    def __len__(self) -> int:
        return len(self._actions) + sum(len(endings) for *_, endings in self._endings)

    @overload
    def __getitem__(self, index: int) -> A: ...
    @overload
    def __getitem__(self, index: slice) -> list[A]: ...
    def __getitem__(self, index: int | slice) -> A | list[A]:
        number = range(len(self))[index]
        if isinstance(number, range):
            return [self[one] for one in number]
        if number < len(self._actions):
            return self._actions[number]
        number -= len(self._actions)
        for reach, as_action, kind, endings in self._endings:
            if number < len(endings):
                facing, cell = divmod(int(endings[number]), reach.window.size)
                return as_action(reach.move(reach.window.cell(cell), facing, kind))
            number -= len(endings)
        raise IndexError(index)
