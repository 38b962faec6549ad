"""The ring of facings that opens round a pinned cell."""

import math
import re
from collections.abc import Callable
from dataclasses import replace

from game.core.events import Refusal
from game.geometry.grid import Cell
from game.geometry.plane import bearing
from game.movement.board.points import points_text
from game.view.board.plan import Plan, PlannedMove
from game.view.overlay import Ring, Wedge
from game.view.tool import Pointer

_DOUBLE_CLICK_SLACK = 7
"""Points. A second click this near the first takes the quick move, wherever in the cell they fall."""

Slot = tuple[int, int]
"""A facing and a tier."""


class FacingRing:
    def __init__(self, plan: Plan, cell: Cell, opened: Pointer, kind_icon: Callable[[str], str]) -> None:
        self.cell, self._plan, self._opened = cell, plan, opened
        self._centre, self._kind_icon = plan.shape.centre(cell), kind_icon
        self._layout = plan.rules.ground.layout
        self.quick = plan.moves_to(cell)[0]
        self._slots: dict[Slot, PlannedMove | Refusal] = {}
        for facing in range(len(self._layout.grid.facings)):
            ways = [planned for planned in plan.moves_to(cell) if planned.facing == facing]
            ways.sort(key=plan.kind_rank)
            self._slots |= {(facing, tier): way for tier, way in enumerate(ways)}
            if not ways and (refusal := plan.why_not(cell, facing)):
                self._slots[facing, 0] = refusal

    def _slot_at(self, pointer: Pointer | None) -> Slot | None:
        """The slot under the pointer. The centre is tier -1."""
        if pointer is None:
            return None
        centre = self._centre
        distance, way = math.dist(centre, pointer.at) / pointer.point, bearing(centre, pointer.at)
        if (
            distance < Ring.RADII[0]
            or math.dist(pointer.at, self._opened.at) / pointer.point < _DOUBLE_CLICK_SLACK
        ):
            return 0, -1
        facings = range(len(self._layout.grid.facings))
        facing = min(facings, key=lambda facing: abs(math.remainder(self._heading(facing) - way, math.tau)))
        return facing, sum(distance >= radius for radius in Ring.RADII) - 1

    def _heading(self, facing: int) -> float:
        """The direction of a facing's wedge, evenly spaced so that none overlap on squashed hexes."""
        grid = self._layout.grid
        return math.radians(-60 if grid.shape == "pointy" else -90) + math.tau * facing / len(grid.facings)

    def at(self, pointer: Pointer | None) -> PlannedMove | Refusal | None:
        """What a click would do; None outside the ring."""
        slot = self._slot_at(pointer)
        return None if slot is None else self.quick if slot[1] < 0 else self._slots.get(slot)

    def item(self, pointer: Pointer | None) -> Ring:
        pointed = self._slot_at(pointer)
        wedges = (replace(self._wedge(*slot), pointed=slot == pointed) for slot in self._slots)
        return Ring(self._centre, len(self._layout.grid.facings), tuple(wedges))

    def _wedge(self, facing: int, tier: int) -> Wedge:
        way, heading = self._slots[facing, tier], self._heading(facing)
        if isinstance(way, Refusal):
            # A wedge has room for the price alone; the whole reason is in its tip.
            price = re.search(rf"\d[\d./ ]*{re.escape(self._plan.mover.points_name)}", way.text)
            return Wedge(heading, tier, price[0] if price else "", "" if price else "barred", legal=False)
        icon = self._kind_icon(way.walk.kind)
        # Points left are no use once the turn ends, and beside the icon they would read as a price.
        ends_turn = self._plan.mover.rules.kinds[way.walk.kind].ends_turn
        left = "" if icon and ends_turn else points_text(way.walk.left)
        return Wedge(heading, tier, left, icon, risky=bool(way.walk.provokes))
