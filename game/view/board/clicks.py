"""Routes each click on a board to a gesture: a move, an attack, a door or the choice of a unit."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from game.core.state import State
from game.movement.board.rules import AnyBoardRules
from game.view.board import attempts
from game.view.board.aiming import AimGesture
from game.view.board.journey import Journey
from game.view.board.moving import MoveGesture
from game.view.board.plan import Plan
from game.view.board.presenter import AnyBoardPresenter
from game.view.board.strikes import Strike, best_strike
from game.view.board.striking import StrikeGesture
from game.view.board.unit_planner import BoardUnitPlanner
from game.view.controls import Controls
from game.view.panel import Choice, Switch
from game.view.tool import Pointer, Tool

S = TypeVar("S", bound=State[Any])
P = TypeVar("P", bound=AnyBoardPresenter)

IDLE = Tool()
"""The gesture while the pointer can do nothing."""
_DOOR_SLACK = 9
"""Points from a door within which a click is meant for the door."""


class BoardClicks(Controls[S, P]):
    """The half of `BoardControls` that takes input."""

    plan: Plan | None = None
    """The plan of the unit that the player is acting with. None until one of several is picked."""

    @property
    def rules(self) -> AnyBoardRules:
        rules: AnyBoardRules = self.presenter.rules
        return rules

    def reset(self) -> None:
        super().reset()
        last = self.plan.unit if self.plan else None
        actor = self.acting[0] if len(self.acting) == 1 else last if last in self.acting else None
        self._start(Plan(self.rules, self.state, actor) if actor else None)

    def select(self, unit_id: str) -> None:
        super().select(unit_id)
        if unit_id in self.acting:
            self._start(Plan(self.rules, self.state, unit_id))

    def _start(self, plan: Plan | None) -> None:
        self.plan = plan
        self.selected = plan.unit if plan else self.selected
        self._moving: MoveGesture | None = None
        self._aiming: AimGesture | None = None
        self._striking: StrikeGesture | None = None
        self._stacking: Choice | None = None
        """After a click has picked a friend, the button that moves the unit picked before onto its cell."""

    @property
    def gesture(self) -> Tool:
        """The gesture that the pointer belongs to now."""
        if self.plan and self.selected == self.plan.unit and not self._moving and self.plan.can_move:
            self._moving = MoveGesture(self.presenter, self.plan, self.commit, self.client.refuse)
        gesture = self._aiming or self._striking or self._moving or IDLE
        gesture.pointer = self.pointer
        return gesture

    @property
    def planning(self) -> bool:
        return bool(self._aiming or self._striking or (self._moving and self._moving.begun))

    def commit(self, plan: Plan, move: str) -> None:
        """Makes the move that the player has chosen."""
        self.act(*plan.actions(move))

    def act_keeping_mode(self, *actions: str) -> None:
        """Takes actions after which a mode that was chosen, but not declared, stays chosen."""
        before = self.plan
        self.act(*actions)
        self._keep_mode(before)

    def _commit_strike(self, strike: Strike) -> None:
        before = self.plan
        self.client.carry_out(strike.actions(self.client))
        self.sync()
        self._keep_mode(None if strike.move else before)

    def _keep_mode(self, before: Plan | None) -> None:
        if before and before.mode and self.plan and self.plan.unit == before.unit:
            self._start(self._ranges(before.unit).get(before.mode, self.plan))

    def _ranges(self, unit_id: str) -> dict[str, Plan]:
        return self.remember(("ranges", unit_id), partial(self.presenter.ranges, self.state, unit_id))

    def unit_planner(self) -> BoardUnitPlanner:
        return BoardUnitPlanner(self.presenter)

    @property
    def journey_kind(self) -> type[Journey] | None:
        """The kind of journey that a click on a far cell starts now, if it starts one."""
        return None

    def journey(self, pointer: Pointer, party: Sequence[str], mode: str | None) -> Journey | None:
        if not (party and self.plan and (kind := self.journey_kind)) or self.planning or self._door(pointer):
            return None
        plan, cell = self.plan, self.presenter.ground.locate(pointer.at)
        terrain = self.rules.board(self.state).terrain_at(cell)
        # The whole party makes for a refuge, even if one of it stands there or could get there by running.
        is_refuge = terrain is not None and terrain.refuge
        plans = [plan] if is_refuge else [plan, *self._ranges(plan.unit).values()]
        standing = self.presenter.unit_at(self.state, pointer.at)
        if (
            (standing and not (is_refuge and standing in party))
            or any(it.destination(pointer.at) in it.reach.cells for it in plans)
            or not self.rules.step_costs(self.state, party[0]).alone().can_enter(cell)
        ):
            return None
        return kind(self.client, self.unit_planner(), party, cell, mode or plan.mode)

    # Gestures

    def _strike(self, pointer: Pointer | None) -> StrikeGesture | None:
        """The attack on the enemy under the pointer that a click would make or plan."""
        if pointer is None or pointer.ctrl or not (plan := self.plan):
            return None
        if self._striking and self._striking.takes(pointer):
            return self._striking
        target = self.presenter.unit_at(self.state, pointer.at)
        if not target or self._aiming or (self._moving and self._moving.begun):
            return None
        others = [] if plan.mode else list(self._ranges(plan.unit).values())
        strike = self.remember(
            ("strike", plan.unit, plan.mode, target), partial(best_strike, plan, target, others)
        )
        if strike is None:
            return None
        gesture = StrikeGesture(self.presenter, strike, self._commit_strike)
        gesture.pointer = pointer
        return gesture

    def _door(self, pointer: Pointer | None) -> Switch | None:
        """The door under the pointer, if a click there would open or shut it."""
        if pointer is None or pointer.ctrl or self.planning or not self.acting:
            return None
        door: Switch | None = self.presenter.door_at(self.state, pointer.at, _DOOR_SLACK * pointer.point)
        return door

    def _next_actor(self, pointer: Pointer | None) -> str | None:
        """Another unit under the pointer that may act, if a click there would pick it."""
        if pointer is None or pointer.ctrl or self.planning:
            return None
        unit_id = self.presenter.unit_at(self.state, pointer.at)
        return unit_id if unit_id in self.acting and unit_id != self.selected else None

    def _stack_button(self, pointer: Pointer) -> Choice | None:
        """The button that moves the acting unit onto the friend under the pointer, if it may stop there."""
        gesture = self.gesture
        if not (isinstance(gesture, MoveGesture) and gesture.takes(pointer)):
            return None

        def stack() -> None:
            self._start(gesture.plan)
            self.gesture.click(pointer)

        name = self.state.unit(gesture.plan.unit).name
        return Choice(f"Move {name} here", stack, "Stack it with the selected unit.", primary=True)

    def click(self, pointer: Pointer) -> None:
        self._striking = strike = self._strike(pointer)
        gesture, unit_id = self.gesture, self.presenter.unit_at(self.state, pointer.at)
        if strike:
            self.client.refuse(None)
            self.selected = strike.strike.plan.unit
            strike.click(pointer)
            self._striking = self._striking if strike.pinned else None
        elif door := self._door(pointer):
            self.act_keeping_mode(door.action)
        elif actor := self._next_actor(pointer):
            stacking = self._stack_button(pointer)
            self.select(actor)
            self._stacking = stacking
        elif isinstance(gesture, MoveGesture | AimGesture) and gesture.takes(pointer):
            gesture.click(pointer)
        elif self._aiming or (self.selected not in self.acting and not unit_id):
            self.cancel()
        elif unit_id and not self.planning:
            self.select(unit_id)
        elif gesture is IDLE and self.plan:
            self.client.refuse(self.plan.why_not(self.plan.destination(pointer.at)))
        else:
            gesture.click(pointer)

    def grab(self, pointer: Pointer) -> bool:
        if self.presenter.unit_at(self.state, pointer.at) in self.acting:
            self._striking = None
        if actor := self._next_actor(pointer):
            self.select(actor)
        return self.gesture.grab(pointer)

    def drop(self, pointer: Pointer) -> None:
        self.gesture.drop(pointer)

    def waypoint(self, pointer: Pointer) -> None:
        self.gesture.waypoint(pointer)

    def cancel(self) -> bool:
        if self._aiming or self._striking:
            self._aiming = self._striking = None
        elif not self.gesture.cancel():
            before = self.selected
            if before in self.acting:
                self.plan = None
            self.reset()
            return before != self.selected
        return True

    def _toggle_aim(self, plan: Plan, attack: str) -> None:
        again = self._aiming is not None and self._aiming.attacks == [attack]
        self._start(plan)
        if not again:
            self.aim(plan, [attack])

    def aim(self, plan: Plan, attacks: list[str], move: str = "") -> None:
        """Starts choosing the target of one of some attacks, which follows `move` if there is one."""
        self._aiming = AimGesture(self.presenter, plan, attacks, self.act_keeping_mode, move)

    def pointed_attempts(self) -> Iterator[list[str]]:
        plan, ring = (self._moving.plan, self._moving.ring) if self._moving else (self.plan, None)
        return attempts.by_pointer(plan, ring, self.pointer.at) if plan and self.pointer else iter(())

    def button_attempts(self) -> Iterator[list[str]]:
        plan = self._moving.plan if self._moving else self.plan
        return attempts.by_buttons(plan) if plan else iter(())
