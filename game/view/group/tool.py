"""The tool for play in a game: a rule set's controls, with groups, journeys and self-ending turns added."""

from functools import partial

from game.core import groups
from game.view import palette
from game.view.controls import AnyControls
from game.view.group.formation import FormationMove
from game.view.group.gesture import GroupGesture
from game.view.group.orders import GroupOrder, OrderQueue, StandingOrder, is_free_to_act
from game.view.group.selection import GroupSelection
from game.view.overlay import Item
from game.view.panel import Choice, Group
from game.view.tool import Pointer, Tip, Tool


class GroupTool(Tool):
    """Whatever is not meant for a group is passed on to the controls."""

    def __init__(self, controls: AnyControls) -> None:
        self.controls, self._client, self._planner = controls, controls.client, controls.unit_planner()
        self._selection = GroupSelection(controls, self._planner)
        self._queue = OrderQueue(controls.client)
        self._gesture: GroupGesture | None = None
        self.selecting = False
        """Whether the pointer selects without Shift, as after a click on the toolbar's button."""

    @property
    def gesture(self) -> GroupGesture | None:
        """The gesture of the selected group, if there is one."""
        units, state = self._selection.units, self.controls.state
        if not units:
            self._gesture = None
        elif not self._gesture or self._gesture.units != units or self._gesture.state is not state:
            self._gesture = GroupGesture(self.controls.presenter, self._planner, state, units, self._move)
        return self._gesture

    def _inner(self) -> Tool:
        """The tool that the pointer belongs to now."""
        busy = self.selecting or self._selection.corner is not None
        inner = self.gesture or self.controls
        self.controls.pointer = None
        inner.pointer = None if busy else self.pointer
        return inner

    # Acting without a click

    def advance(self, auto_end: bool) -> bool:
        """Carries standing orders on, or ends a turn with nothing left to do. Returns whether it acted."""
        acted = self._queue.advance() or (auto_end and self._end_spent_turn())
        self.controls.sync()
        return acted

    def _end_spent_turn(self) -> bool:
        """Only a unit that has just acted has its turn ended, or stuck units would pass for ever."""
        client, controls = self._client, self.controls
        controls.sync()
        actor, _, verb = client.view.moments[client.view.cursor].action.partition(" ")
        if actor not in controls.acting or verb.startswith("end") or not is_free_to_act(client):
            return False
        state, end = controls.state, f"{actor} end"
        if controls.remember("options", partial(self._planner.has_options, state, actor)):
            return False
        return not controls.refusal_of(end) and client.carry_out(iter([end]), joined=True)

    def _move(self, move: FormationMove) -> None:
        if any(leg.actions for leg in move.legs):
            self._give(GroupOrder(self._client, self._planner, move))
        else:
            self._client.refuse(move.legs[0].shortfall)

    def _give(self, order: StandingOrder) -> None:
        self._queue.give(order)
        self.controls.sync()

    def _journey(self, pointer: Pointer | None) -> StandingOrder | None:
        """The journey that a click would start: the selected group's, or else the whole side's."""
        if pointer is None or pointer.ctrl or pointer.shift or self.selecting or self._selection.corner:
            return None
        if self.gesture and self.gesture.dragging:
            return None
        party = self._selection.units or self._selection.candidates()
        return self.controls.journey(pointer, party, self.gesture.mode if self.gesture else None)

    def halt(self) -> bool:
        """Drops the standing orders that have the hint bar, and returns whether there were any."""
        showing = [order for order in self._queue.orders if order.status()[0]]
        for order in showing:
            order.stop()
        return bool(showing)

    # Selecting

    def toggle_selecting(self) -> None:
        self.selecting = not self.selecting

    def select(self, unit_id: str) -> None:
        """Selects one unit alone."""
        self._selection.choose(())
        self.controls.select(unit_id)

    def _select(self, unit_ids: list[str]) -> None:
        self.controls.reset()
        self._selection.choose(unit_ids)
        self._client.refuse(None)

    def _select_and_finish(self, unit_ids: list[str]) -> None:
        self._select(unit_ids)
        self.selecting = False

    def _toggle(self, unit_id: str) -> None:
        """Adds a unit to the group, which begins with the unit that was selected alone, or takes it out."""
        alone = self.controls.selected
        units = self._selection.units or ([alone] if alone and alone != unit_id else [])
        self._select([it for it in units if it != unit_id] if unit_id in units else [*units, unit_id])

    # Gestures

    def click(self, pointer: Pointer) -> None:
        unit_id = self.controls.presenter.unit_at(self.controls.state, pointer.at)
        if pointer.shift or self.selecting:
            if unit_id in self._selection.candidates() and unit_id:
                self._toggle(unit_id)
            else:
                self.selecting = False
        elif journey := self._journey(pointer):
            self._give(journey)
        elif self.gesture and unit_id:
            self.select(unit_id)
        else:
            self._inner().click(pointer)

    def grab(self, pointer: Pointer) -> bool:
        on_group = self.controls.presenter.unit_at(self.controls.state, pointer.at) in self._selection.units
        if (pointer.shift or self.selecting) and self._selection.candidates() and not on_group:
            self._selection.corner = pointer.at
            return True
        self.selecting = False
        return self._inner().grab(pointer)

    def drop(self, pointer: Pointer) -> None:
        if self._selection.corner is None:
            self._inner().drop(pointer)
        else:
            self._select_and_finish([*self._selection.units, *self._selection.in_box(pointer.at)])
            self._selection.corner = None

    def drag(self, pointer: Pointer) -> None:
        self._inner().drag(pointer)

    def waypoint(self, pointer: Pointer) -> None:
        self._inner().waypoint(pointer)

    def cancel(self) -> bool:
        if self._selection.corner is not None or self.selecting:
            self._selection.corner, self.selecting = None, False
        elif not (gesture := self.gesture):
            return self.controls.cancel()
        elif not gesture.cancel():
            self._select([])
        return True

    # What is shown

    @property
    def working(self) -> bool:
        return bool(self._gesture and self._gesture.working)

    def overlay(self) -> list[Item]:
        inner = self._inner()
        items = [item for order in self._queue.orders for item in order.overlay()]
        if self._selection.corner is not None or self.selecting:
            return self._selection.box(self.pointer.at) if self.pointer else []
        if journey := self._journey(self.pointer):
            inner.pointer = None
            items += journey.overlay()
        return [*inner.overlay(), *items]

    def halos(self) -> dict[str, str]:
        selection = self._selection
        if not (selection.units or selection.corner or self.selecting):
            return self.controls.halos()
        chosen = [*selection.units, *(selection.in_box(self.pointer.at) if self.pointer else ())]
        return dict.fromkeys(selection.candidates(), palette.CREAM) | dict.fromkeys(chosen, palette.ACCENT)

    def tip(self) -> Tip | None:
        journey = self._journey(self.pointer)
        return journey.tip() if journey else self._inner().tip()

    def subject(self) -> tuple[str | None, str | None]:
        return self.controls.subject()

    def status(self) -> tuple[str, list[Choice]] | None:
        """The hint and the buttons of a standing order that needs the whole bar."""
        statuses = (order.status() for order in self._queue.orders)
        return next((status for status in statuses if status[0]), None)

    def hint(self) -> str:
        if self.selecting:
            return "Drag a box round some units, or click them. Shift does this at any time"
        return self._queue.report if self._queue.report and not self.gesture else self._inner().hint()

    def bar(self) -> list[Choice]:
        if self.selecting:
            everyone = partial(self._select_and_finish, self._selection.candidates())
            return [Choice("All of them", everyone), Choice("Done", self.toggle_selecting, key="enter")]
        deselect = [Choice("Deselect", partial(self._select, []), icon="close")] if self.gesture else []
        halts = [choice for order in self._queue.orders[-1:] for choice in order.status()[1]]
        return [*self._inner().bar(), *deselect, *halts]

    def groups(self) -> list[Group]:
        """The buttons in the side panel."""
        if self.gesture:
            return [self.gesture.mode_buttons()]
        state, selected, candidates = (
            self.controls.state,
            self.controls.selected,
            self._selection.candidates(),
        )
        own = [state.unit(selected)] if selected in candidates else []
        members = [unit.id for unit in groups.mates(own, state.units) if unit.id in candidates]
        name = own[0].group if own else ""
        whole = Choice(
            f"Select {name}", partial(self._select, members), icon="group", value=str(len(members))
        )
        return [*([Group("", [whole])] if len(members) > 1 else []), *self.controls.groups()]

    def button(self, enabled: bool) -> Choice:
        """The toolbar's button."""
        tip = "Select several units"
        able = enabled and len(self._selection.candidates()) > 1
        return Choice("", self.toggle_selecting, tip, "g", "group", chosen=self.selecting, enabled=able)
