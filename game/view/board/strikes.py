"""Finds a unit's likeliest attack on a target: from where it stands, or else after a move."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from game.core.costs import Cost
from game.core.ruleset import Accepted
from game.core.state import AnyState
from game.geometry.grid import Cell
from game.movement.board.mover import Walk
from game.view.board.plan import Plan, PlannedMove
from game.view.client import GameClient

_ENDINGS_COMPARED = 4
"""For each attack, so many of the cheapest endings that reach the target are compared."""


@dataclass(frozen=True)
class Strike:
    plan: Plan
    target: str
    attack: str
    chance: float
    move: PlannedMove | None = None
    """The move that comes first, if the target is not in reach yet."""

    @property
    def action(self) -> str:
        return f"{self.plan.unit} attack {self.target} {self.attack}"

    @property
    def ends_turn(self) -> bool:
        """Whether the move is of a kind that ends the turn, so that the attack has to be part of it."""
        return bool(self.move and self.plan.mover.rules.kinds[self.move.walk.kind].ends_turn)

    def actions(self, client: GameClient) -> Iterator[str]:
        """The move and the attack. The attack is dropped if the move was cut short."""
        if not self.move:
            yield self.action
        elif self.ends_turn:
            *earlier, last = self.plan.actions(self.move.move)
            yield from (*earlier, f"{last} attack {self.target} {self.attack}")
        else:
            yield from self.plan.actions(self.move.move)
            unit = self.plan.unit
            if unit in client.view.to_act and client.state.unit(unit).at == self.move.walk.path[-1]:
                yield self.action


def best_strike(plan: Plan, target: str, other_modes: Sequence[Plan] = ()) -> Strike | None:
    """The attack that a click on a unit makes. If the plan's mode has none, the others are tried."""
    if not plan.rules.hostile(plan.state.unit(plan.unit), plan.state.unit(target)):
        return None
    if standing := [strike for strike in standing_strikes(plan) if strike.target == target]:
        return standing[0]
    return next(filter(None, (_moving_strike(it, target) for it in (plan, *other_modes))), None)


def standing_strikes(plan: Plan) -> list[Strike]:
    """The attacks that reach an enemy from where the unit stands, likeliest first."""
    rules, state = plan.rules, plan.state
    strikes = [
        Strike(plan, target, attack, chance)
        for attack in _targeted(plan)
        for target, chance in rules.aim(state, plan.unit, attack).chances.items()
        if rules.hostile(state.unit(plan.unit), state.unit(target))
    ]
    return sorted(strikes, key=lambda strike: -strike.chance)


def _moving_strike(plan: Plan, target: str) -> Strike | None:
    """The best move and attack: one that keeps the turn going, then the likeliest, safest and cheapest."""

    def rank(strike: Strike) -> tuple[bool, float, int, Cost, int]:
        assert strike.move
        walk = strike.move.walk
        return strike.ends_turn, -strike.chance, len(walk.provokes), walk.cost, len(walk.path)

    state = _declared(plan)
    if not plan.can_move or state is None:
        return None
    strikes = (
        strike
        for attack in _targeted(plan)
        for strike in islice(_after_moves(plan, state, target, attack), _ENDINGS_COMPARED)
    )
    return min(strikes, key=rank, default=None)


def _targeted(plan: Plan) -> list[str]:
    return [attack.name for attack in plan.rules.attacks(plan.state, plan.unit) if attack.targeted]


def _declared(plan: Plan) -> AnyState | None:
    """The state in which the plan's mode has been declared. None if it cannot be."""
    rules, state = plan.rules, plan.state
    for action in plan.actions("")[:-1]:
        if not isinstance(verdict := rules.apply(state, rules.parse(action)), Accepted):
            return None
        state = verdict.state
    return state


def _after_moves(plan: Plan, state: AnyState, target: str, attack: str) -> Iterator[Strike]:
    rules, reach = plan.rules, plan.reach
    if rules.aim(state, plan.unit, attack).refusal:
        return
    endings: set[tuple[bool, Cost, Cell, int, str]] = set()
    for cell, facings in rules.attack_poses(state, plan.unit, attack, target).items():
        for at in filter(reach.cells.__contains__, plan.shape.covering(cell)):
            endings.update(
                (plan.mover.rules.kinds[kind].ends_turn, cost, at, facing, kind)
                for (facing, kind), cost in reach.ends(at).items()
                if facing in facings
            )
    for *_, at, facing, kind in sorted(endings):
        move = reach.move(at, facing, kind)
        chance = rules.aim(state, plan.unit, attack, move).chances.get(target)
        if chance is not None and isinstance(walk := rules.preview(state, plan.unit, move), Walk):
            yield Strike(plan, target, attack, chance, PlannedMove(move, walk))
