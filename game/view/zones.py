"""Deployment zones, and the reinforcements that will enter by them, as overlay items."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from itertools import product

from game.core.ground import Board, Ground
from game.core.phrases import counted
from game.core.state import AnyState, Piece
from game.core.zones import Zone, zones, zones_of
from game.geometry.plane import Box
from game.view.overlay import Area, Item, Rings, Tag, outline
from game.view.presenter import AnyPresenter

_MOST_CELLS = 20_000
"""A larger zone is drawn as its shape, and not cell by cell."""


def zone_items(presenter: AnyPresenter, state: AnyState, setting_up: bool) -> list[Item]:
    """In set-up, every zone and reinforcement. In play, only zones that a known unit will enter by."""
    ground = presenter.ground
    waiting = [unit for unit in state.units if unit.waiting]
    spelt = {side.casefold(): side for side in (*presenter.sides, *state.sides)}
    items: list[Item] = []
    for zone in zones(presenter.scenario.setup, ground):
        side = spelt.get(zone.side.casefold(), zone.side)
        if (setting_up or any(unit.side == side for unit in waiting)) and (rings := _rings(zone, ground)):
            colour = presenter.side_colour(side)
            items.append(Area(rings, colour, 0.22 if setting_up else 0.1, 2.5, dashed=True))
            if setting_up:
                name, box = presenter.side_name(side), Box.around(rings[0])
                items.append(Tag((box.centre[0], box.top), name, "flag", colour, (0, 16), True, 12, low=True))
    if setting_up:
        return [*items, *(item for unit in waiting for item in _ghost(presenter, state, unit))]
    return [*items, *_arrival_tags(presenter, waiting)]


def _ghost(presenter: AnyPresenter, state: AnyState, unit: Piece) -> list[Item]:
    token = replace(presenter.token(state, unit), ghost=True)
    below = token.at[0], token.at[1] + token.radius
    return [token, Tag(below, str(unit.arrives), "clock", size=10)]


def _arrival_tags(presenter: AnyPresenter, waiting: list[Piece]) -> list[Item]:
    """A tag for the next arrivals of each side, at the top of its zone or else where they will enter."""
    by_side: dict[str, list[Piece]] = defaultdict(list)
    for unit in sorted(waiting, key=lambda unit: unit.arrives or 0):
        by_side[unit.side].append(unit)
    tags: list[Item] = []
    for side, (first, *later) in by_side.items():
        count = 1 + sum(unit.arrives == first.arrives for unit in later)
        words = f"{first.name if count == 1 else counted(count, 'unit')}: round {first.arrives}"
        own = zones_of(presenter.scenario.setup, presenter.ground, side)
        at = (own[0].box.centre[0], own[0].box.top) if own else presenter.ground.pixel(first.at)
        tags.append(Tag(at, words, "clock", offset=(0, 10), size=11, low=True))
    return tags


@lru_cache(maxsize=32)
def _rings(zone: Zone, ground: Ground) -> Rings:
    if not isinstance(ground, Board):
        return (zone.outline,)
    columns, rows = ground.layout.cells_meeting(zone.box, ground.bounds)
    if len(columns) * len(rows) > _MOST_CELLS:
        return (zone.outline,)
    on_board = [cell for cell in product(columns, rows) if ground.terrain_at(cell)]
    return outline(ground.layout, {(int(x), int(y)) for x, y in zone.inside(ground, on_board)})
