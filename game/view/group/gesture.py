"""The gesture that moves a selected group: drag any of its units, or click a place twice."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.core.phrases import counted, percent
from game.core.state import AnyState
from game.geometry.plane import Point
from game.session.jobs import Job
from game.view.group import formation
from game.view.group.formation import FormationMove
from game.view.group.planner import UnitPlanner
from game.view.overlay import Item
from game.view.panel import Choice, Group
from game.view.presenter import AnyPresenter
from game.view.tool import Pointer, Tip, Tool

_CLICK_MARGIN = 12
"""Points: a second click this near to the first makes the move."""
_MOST_REASONS = 3


class GroupGesture(Tool):
    def __init__(
        self,
        presenter: AnyPresenter,
        planner: UnitPlanner,
        state: AnyState,
        units: Sequence[str],
        commit: Callable[[FormationMove], object],
    ) -> None:
        self._presenter, self._planner, self._commit = presenter, planner, commit
        self.state, self.units = state, units
        self.mode: str | None = None
        self._modes = formation.common_modes(planner, state, units)
        self._has_choice = any(len(planner.modes(state, unit_id)) > 1 for unit_id in units)
        places = [presenter.ground.pixel(state.unit(unit_id).at) for unit_id in units]
        centre = [sum(axis) / len(places) for axis in zip(*places, strict=True)]
        self._middle = min(places, key=partial(math.dist, centre))
        """The place of the unit that a click on the ground is for."""
        self._grabbed: Point | None = None
        self._pinned: Point | None = None
        self._shown: FormationMove | None = None
        self._planning: tuple[tuple[Point, str | None], Job[FormationMove]] | None = None
        self.working = False
        """Whether the ghosts are behind the pointer, so that another frame is due."""

    @property
    def dragging(self) -> bool:
        return self._grabbed is not None

    def _offset(self, end: Point) -> Point:
        (x0, y0), (x1, y1) = map(self._presenter.snap, (self._grabbed or self._middle, end))
        return x1 - x0, y1 - y0

    def _plan(self, offset: Point, mode: str | None) -> FormationMove:
        return formation.plan_move(self._presenter, self._planner, self.state, self.units, offset, mode)

    def _move_to(self, end: Point) -> None:
        offset, self._grabbed, self._pinned = self._offset(end), None, None
        if offset != (0, 0):
            self._commit(self._plan(offset, self.mode))

    # Gestures

    def click(self, pointer: Pointer) -> None:
        if self._pinned and math.dist(self._pinned, self._presenter.snap(pointer.at)) <= (
            _CLICK_MARGIN * pointer.point
        ):
            self._move_to(self._pinned)
        else:
            self._pinned = self._presenter.snap(pointer.at)

    def grab(self, pointer: Pointer) -> bool:
        if self._presenter.unit_at(self.state, pointer.at) in self.units:
            self._grabbed, self._pinned = pointer.at, None
        return self.dragging

    def drop(self, pointer: Pointer) -> None:
        if self._grabbed:
            self._move_to(pointer.at)

    def cancel(self) -> bool:
        begun = bool(self._grabbed or self._pinned)
        self._grabbed = self._pinned = None
        return begun

    # What is shown

    def _catch_up(self) -> None:
        """Plans for the pointer in a worker thread. Until that is done, the last plan stays on show."""
        end = self._pinned or (self.pointer.at if self.pointer else None)
        if end is None or not (self._grabbed or self._pinned or self._on_ground(end)):
            self._shown, self._planning, self.working = None, None, False
            return
        wanted = self._offset(end), self.mode
        if self._planning and self._planning[1].done:
            self._shown = self._planning[1].result()
        if not self._planning or (self._planning[1].done and self._planning[0] != wanted):
            self._planning = wanted, Job(partial(self._plan, *wanted))
            self._planning[1].wait_briefly()
        asked, job = self._planning
        if done := job.done:
            self._shown = job.result()
        self.working = not done or asked != wanted

    def _on_ground(self, pixel: Point) -> bool:
        return self._presenter.unit_at(self.state, pixel) is None

    def overlay(self) -> list[Item]:
        self._catch_up()
        return formation.overlay(self._presenter, self.state, self._shown) if self._shown else []

    def tip(self) -> Tip | None:
        if not (move := self._shown) or not self.pointer:
            return None
        stopped: dict[str, list[str]] = {}
        for leg in move.legs:
            if leg.shortfall:
                stopped.setdefault(leg.shortfall.text, []).append(leg.unit.name)
        lines = [
            f"{names[0] if len(names) == 1 else counted(len(names), 'unit')}: {reason}"
            for reason, names in stopped.items()
        ][:_MOST_REASONS]
        if chances := [leg.chance for leg in move.legs if leg.chance < 1]:
            worst = percent(min(chances))
            lines.append(f"{counted(len(chances), 'unit')} must roll on the way, with {worst} or better.")
        title = f"{move.arrivals} of {len(move.legs)} can get there"
        return Tip(title, tuple(lines), clearance=70) if lines else None

    def hint(self) -> str:
        mode = f"{self._planner.mode_label(self._shown.mode)}: " if self._shown and self._shown.mode else ""
        if self._grabbed:
            return f"{mode}let go to move" if mode else "Let go to move"
        if self._pinned:
            return f"{mode}click again to move" if mode else "Click again to move"
        return "Drag any of them, or click where to go"

    def bar(self) -> list[Choice]:
        if self._pinned is None:
            return []
        return [Choice("Move", partial(self._move_to, self._pinned), key="enter", primary=True)]

    def mode_buttons(self) -> Group:
        """One mode is declared for all the units that have it."""
        unnamed = "Slowest that gets there" if self._planner.picks_mode else "As they are"
        choices = [
            Choice(
                self._planner.mode_label(name),
                partial(self._choose_mode, name),
                key=str(number) if number < 10 else "",
                value=allowance,
                chosen=name == self.mode,
            )
            for number, (name, allowance) in enumerate(self._modes.items(), 1)
        ]
        default = Choice(unnamed, partial(self._choose_mode, None), chosen=self.mode is None)
        return Group(f"A group of {len(self.units)}", [default, *choices] if self._has_choice else [])

    def _choose_mode(self, mode: str | None) -> None:
        self.mode = mode
