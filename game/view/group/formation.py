"""Plans a group's move, in which every unit goes the same way and as far, and draws it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from game.core.cancellation import check_cancelled
from game.core.state import AnyState
from game.geometry.plane import Point, shifted
from game.view import palette
from game.view.group.planner import Leg, UnitPlanner
from game.view.overlay import Circle, Item, Line, Tag
from game.view.presenter import AnyPresenter


@dataclass(frozen=True)
class FormationMove:
    goals: Mapping[str, Point]
    """Each unit's place, by its id, in the order in which they move."""
    mode: str | None
    legs: tuple[Leg, ...]

    @property
    def arrivals(self) -> int:
        return sum(not leg.shortfall for leg in self.legs)


def common_modes(planner: UnitPlanner, state: AnyState, unit_ids: Sequence[str]) -> dict[str, str]:
    """The modes that any of some units may move in, each with the allowance of the first that has it."""
    modes: dict[str, str] = {}
    for own in sorted((planner.modes(state, unit_id) for unit_id in unit_ids), key=len, reverse=True):
        modes |= {name: allowance for name, allowance in own.items() if name not in modes}
    return modes


def plan_move(
    presenter: AnyPresenter,
    planner: UnitPlanner,
    state: AnyState,
    unit_ids: Sequence[str],
    offset: Point,
    mode: str | None,
) -> FormationMove:
    """The move of some units by an offset in the map's pixels."""
    ground = presenter.ground
    goals = {
        unit_id: ground.locate(shifted(ground.pixel(state.unit(unit_id).at), offset))
        for unit_id in _moving_order(presenter, state, unit_ids, offset)
    }
    modes: list[str | None] = [mode]
    if mode is None and planner.picks_mode:
        modes = [*common_modes(planner, state, unit_ids)] or modes
    moves = []
    for name in modes:
        moves.append(move := FormationMove(goals, name, _legs(planner, state, goals, name)))
        if move.arrivals == len(goals):
            break
    # The slowest mode in which most arrive or, if none does, the fastest.
    best = max(moves, key=lambda move: move.arrivals)
    return best if best.arrivals else moves[-1]


def _moving_order(
    presenter: AnyPresenter, state: AnyState, unit_ids: Sequence[str], offset: Point
) -> list[str]:
    """Of those that may act now the foremost goes first, to make room. The rest follow in turn order."""
    acting, order = presenter.rules.to_act(state), presenter.order(state)
    now = order.index(acting[0]) if acting else 0

    def rank(unit_id: str) -> tuple[int, float]:
        x, y = presenter.ground.pixel(state.unit(unit_id).at)
        wait = 0 if unit_id in acting else (order.index(unit_id) - now) % len(order)
        return wait, -(x * offset[0] + y * offset[1])

    return sorted(unit_ids, key=rank)


def _legs(
    planner: UnitPlanner, state: AnyState, goals: Mapping[str, Point], mode: str | None
) -> tuple[Leg, ...]:
    """Each unit's leg, supposing that those before it have made theirs."""
    legs = []
    for unit_id, goal in goals.items():
        check_cancelled()
        legs.append(leg := planner.leg(state, unit_id, goal, mode))
        state = state.with_unit(leg.unit)
    return tuple(legs)


def overlay(presenter: AnyPresenter, state: AnyState, move: FormationMove) -> list[Item]:
    """Each unit's route and ghost. A red ring marks a place out of reach, and a die marks a test."""
    pixel, items = presenter.ground.pixel, list[Item]()
    for leg in move.legs:
        token = presenter.token(state, leg.unit)
        colour = palette.DANGER if leg.shortfall else palette.ACCENT
        if len(set(leg.path)) > 1:
            points = tuple(shifted(pixel(point), token.shift) for point in leg.path)
            items += [
                Line(points, colour, 2),
                replace(token, ghost=True, halo=colour, badges=(), health=None),
            ]
        if leg.shortfall:
            place = shifted(pixel(move.goals[token.id]), token.shift)
            items.append(Circle(place, token.radius, palette.DANGER, 0.2, 2, dashed=True))
            items.append(Tag(place, icon="barred", colour=palette.DANGER, solid=True, size=10))
        if leg.chance < 1:
            items.append(Tag(shifted(token.at, (-token.radius, -token.radius)), icon="die", size=9))
    return items
