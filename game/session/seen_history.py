"""A game's history as one viewer saw it, kept up to date as the game goes on."""

from bisect import bisect_right
from dataclasses import replace

from game.core.dice import Dice
from game.core.referee import is_order, verb_of
from game.core.secrets.known import known_state
from game.session.company import ChatLine
from game.session.game import UNDO_NOTE, Game, Moment, shared_length
from game.session.seat_view import SeenMoment

_NO_DICE = Dice()


class SeenHistory:
    """Each true moment is read only once. One that changes nothing for the viewer is left out altogether."""

    def __init__(self, game: Game, viewer: str | None) -> None:
        """`viewer` is a side, `WATCHERS`, or None for the referee."""
        self._game, self._viewer = game, viewer
        self._read: list[Moment] = []
        self._starts: list[int] = []
        """For each seen moment, the index of the true moment that it was made from."""
        self.moments: tuple[SeenMoment, ...] = ()
        self.sides: tuple[str, ...] = ()
        self._chat: dict[int, ChatLine] = {}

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
            moment = self._whole(index) if self._viewer is None else self._seen_by(self._viewer, index)
            if self._viewer is None or not seen or moment.events or moment.state != seen[-1].state:
                seen.append(moment)
                self._starts.append(index)
        self._read[kept:] = truth[kept:]
        self.moments = tuple(seen)

    def seen_index(self, true_index: int) -> int:
        return bisect_right(self._starts, true_index) - 1

    def true_index(self, seen_index: int) -> int:
        """The last true moment that looks like this seen one."""
        following = max(seen_index, 0) + 1
        return (self._starts[following] if following < len(self._starts) else len(self._read)) - 1

    def seen_chat(self, chat: tuple[ChatLine, ...]) -> tuple[ChatLine, ...]:
        """The lines, each placed among the seen moments, since the count of true ones is a secret."""
        self._chat = {
            line.number: self._chat.get(line.number) or replace(line, after=self.seen_index(line.after))
            for line in chat
        }
        return tuple(self._chat.values())

    def _whole(self, index: int) -> SeenMoment:
        moment = self._game.moments[index]
        dice = tuple(moment.dice_since(self._game.moments[index - 1])) if index else ()
        return SeenMoment(
            moment.action, moment.log, replace(moment.state, dice=_NO_DICE), dice, moment.joined
        )

    def _seen_by(self, side: str, index: int) -> SeenMoment:
        game, moment = self._game, self._game.moments[index]
        events = () if verb_of(moment.action) == "dice" else moment.events_for(side)
        dice = tuple(roll.value for event in events for roll in event.rolls)
        # The note could tell of a roll that the side never saw.
        if events and moment.after_undone_roll and not moment.state.has_secrets:
            events = (UNDO_NOTE, *events)
        actor = game.actor_of(index)
        action = moment.action if actor and actor.side == side else ""
        known = known_state(game.rules, moment.state, side)
        return SeenMoment(action, events, known, dice, moment.joined and bool(action))
