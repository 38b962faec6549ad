"""The units that are selected together, and the box that selects them."""

from collections.abc import Iterable

from game.geometry.plane import Box, Point
from game.view import palette
from game.view.controls import AnyControls
from game.view.group.planner import UnitPlanner
from game.view.overlay import Area, Item


class GroupSelection:
    """Some of the acting side's units that the seat commands. A change of state deselects them."""

    def __init__(self, controls: AnyControls, planner: UnitPlanner) -> None:
        self._controls, self._planner = controls, planner
        self._chosen: tuple[tuple[str, ...], object] = (), None
        self.corner: Point | None = None
        """Where the box began, while one is being dragged."""

    @property
    def units(self) -> tuple[str, ...]:
        units, state = self._chosen
        return units if state is self._controls.state else ()

    def candidates(self) -> list[str]:
        """The units that can be selected."""
        state, acting, seat = self._controls.state, self._controls.acting, self._controls.client.view.seat

        def find() -> list[str]:
            side = state.unit(acting[0]).side
            own = (
                unit.id for unit in state.units if unit.in_play and unit.side == side and seat.commands(unit)
            )
            return [unit_id for unit_id in own if self._planner.can_join(state, unit_id)]

        return self._controls.remember("candidates", find) if acting else []

    def choose(self, unit_ids: Iterable[str]) -> None:
        wanted = set(unit_ids)
        self._chosen = tuple(it for it in self.candidates() if it in wanted), self._controls.state

    def in_box(self, corner: Point) -> list[str]:
        """The candidates whose tokens' centres lie between the box's first corner and this one."""
        if self.corner is None:
            return []
        box, candidates = Box.around([self.corner, corner]), set(self.candidates())
        tokens = self._controls.presenter.tokens(self._controls.state)
        return [token.id for token in tokens if token.id in candidates and box.holds(token.at)]

    def box(self, corner: Point) -> list[Item]:
        if self.corner is None or self.corner == corner:
            return []
        ring = Box.around([self.corner, corner]).corners
        return [Area((ring,), palette.ACCENT, 0.12, 2, dashed=True)]
