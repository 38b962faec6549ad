"""Standing orders: what a player has asked for that takes many actions, and may wait for other turns."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import partial
from itertools import chain

from game.core.knowledge import WATCHERS
from game.core.phrases import counted
from game.view.client import GameClient
from game.view.group.formation import FormationMove
from game.view.group.planner import UnitPlanner
from game.view.overlay import Item
from game.view.panel import Choice
from game.view.tool import Tip


class StandingOrder(ABC):
    side: str
    done = False
    report = ""
    """Why the order is done, if the player should be told."""

    @abstractmethod
    def actions(self) -> Iterator[str]:
        """The actions that can be taken now. Each is chosen after the one before it has been taken."""

    @abstractmethod
    def status(self) -> tuple[str, list[Choice]]:
        """The hint and the buttons while the order stands. With no hint, the buttons join the usual ones."""

    def overlay(self) -> list[Item]:
        return []

    def tip(self) -> Tip | None:
        """The tip on the place where a click would give this order."""
        return None

    def stop(self) -> None:
        self.done = True


class GroupOrder(StandingOrder):
    """Moves each unit when its turn comes, planning afresh because an earlier move may have failed."""

    def __init__(self, client: GameClient, planner: UnitPlanner, move: FormationMove) -> None:
        self._client, self._planner = client, planner
        self.side = move.legs[0].unit.side
        self._goals, self._mode = dict(move.goals), move.mode
        self._moved: tuple[str, int] | None = None
        """The last unit to move, and the round in which it did."""
        self._attacks: bool | None = None
        """Whether units attack after their moves. Until the player says, the order waits at each that can."""

    def actions(self) -> Iterator[str]:
        client = self._client
        while True:
            if unit_id := self._holding_up():
                attack = self._planner.best_attack(client.acting_state, unit_id)
                if attack and self._attacks is None:
                    return
                if attack and self._attacks:
                    yield attack
                if self._holding_up():
                    yield f"{unit_id} end"
            in_play = {unit.id for unit in client.state.units if unit.in_play}
            self._goals = {unit_id: goal for unit_id, goal in self._goals.items() if unit_id in in_play}
            self._moved, self.done = None, not self._goals
            if not (unit_id := next((it for it in self._goals if it in client.acting), None)):
                return
            self._moved = unit_id, client.state.round
            yield from self._planner.leg(
                client.acting_state, unit_id, self._goals.pop(unit_id), self._mode
            ).actions

    def _holding_up(self) -> str | None:
        """The unit that has just moved, if nobody else may act until its turn ends."""
        acting = self._client.acting
        return (
            acting[0] if len(acting) == 1 and self._moved == (acting[0], self._client.state.round) else None
        )

    def _decide(self, attacks: bool) -> None:
        self._attacks = attacks

    def status(self) -> tuple[str, list[Choice]]:
        left = counted(len(self._goals), "unit")
        stop = Choice("Halt the group", self.stop, f"Drop the moves of {left}.", enabled=bool(self._goals))
        if not (unit_id := self._holding_up()):
            return "", [stop]
        yes, no = self._planner.attack_labels
        return f"Click a target for {self._client.state.unit(unit_id).name}, or", [
            Choice(yes, partial(self._decide, True), "Each takes its likeliest target.", icon="target"),
            Choice(no, partial(self._decide, False), "The rest only move."),
            stop,
        ]


class OrderQueue:
    """Carries standing orders on whenever the last action has been shown. An undo drops them."""

    def __init__(self, client: GameClient) -> None:
        self._client = client
        self._orders: list[StandingOrder] = []
        self._unfinished: StandingOrder | None = None
        """The order whose actions are being taken. It stays set if one of them is refused or withdrawn."""
        self._report: tuple[str, object] = "", None

    @property
    def orders(self) -> list[StandingOrder]:
        """The orders that stand, less those of a player who has handed the screen over."""
        viewer = self._client.view.seat.viewer
        return [order for order in self._orders if not order.done and viewer in (None, WATCHERS, order.side)]

    def give(self, order: StandingOrder) -> None:
        self._client.carry_out(self._actions(order))

    def advance(self) -> bool:
        """Takes the actions that are due, and returns whether there were any."""
        client, before = self._client, self._client.state
        if client.view.die_question or client.awaited.has_action:
            return False
        if client.view.can_redo or before.outcome.over:
            self._orders = []
        self._orders = [order for order in self._orders if not order.done and order is not self._unfinished]
        for order in self.orders:
            actions = self._actions(order)
            if is_free_to_act(client) and (first := next(actions, None)):
                client.carry_out(chain([first], actions), joined=True)
                break
        return client.state is not before

    def _actions(self, order: StandingOrder) -> Iterator[str]:
        # An order is listed only now, because a player who is reviewing the past may decline to play on.
        if order not in self._orders:
            self._orders.append(order)
        self._unfinished = order
        yield from order.actions()
        self._unfinished, self._report = None, (order.report, self._client.state)

    @property
    def report(self) -> str:
        """Why the last order ended, until the game goes on."""
        text, state = self._report
        return text if state is self._client.state else ""


def is_free_to_act(client: GameClient) -> bool:
    """Whether an action may be taken for the player without a click: nothing is being shown or awaited."""
    waits = client.view.die_question or client.awaited.has_action
    return bool(client.acting) and not (waits or client.animating or client.view.can_redo)
