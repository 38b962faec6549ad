"""A game's history as one viewer saw it, kept up to date as the game goes on."""

from bisect import bisect_right
from dataclasses import replace

from game.core.dice import Dice
from game.core.referee import is_order
from game.session.game import Game, Moment, shared_length
from game.session.seat_view import SeenMoment


class SeenHistory:
    """Each true moment is turned into a seen one once, so that a long game costs no more than a short one."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._read: list[Moment] = []
        self._starts: list[int] = []
        """For each seen moment, the index of the true moment that it was made from."""
        self.moments: tuple[SeenMoment, ...] = ()
        self.sides: tuple[str, ...] = ()

    def update(self) -> None:
        truth = self._game.moments
        kept = shared_length(truth, self._read)
        if kept == len(truth) == len(self._read):
            return
        if kept < len(self._read) or not kept or any(is_order(moment.action) for moment in truth[kept:]):
            self.sides = self._game.sides
        seen = list(self.moments[: bisect_right(self._starts, kept - 1)])
        del self._starts[len(seen) :]
        for index in range(kept, len(truth)):
            seen.append(self._seen(index))
            self._starts.append(index)
        self._read[kept:] = truth[kept:]
        self.moments = tuple(seen)

    def seen_index(self, true_index: int) -> int:
        return bisect_right(self._starts, true_index) - 1

    def true_index(self, seen_index: int) -> int:
        """The last true moment that looks like this seen one."""
        following = max(seen_index, 0) + 1
        return (self._starts[following] if following < len(self._starts) else len(self._read)) - 1

    def _seen(self, index: int) -> SeenMoment:
        moment = self._game.moments[index]
        dice = tuple(moment.dice_since(self._game.moments[index - 1])) if index else ()
        return SeenMoment(moment.action, moment.log, replace(moment.state, dice=Dice()), dice)
