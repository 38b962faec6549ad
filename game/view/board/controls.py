"""Plays a turn on a board: routes each click to a gesture, and builds the overlay, tips and buttons."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from game.core.state import State
from game.movement.board.rules import AnyBoardRules, AttackOption
from game.view import palette
from game.view.board import attempts, buttons, threats
from game.view.board.aiming import AimGesture
from game.view.board.journey import Journey
from game.view.board.moving import MoveGesture
from game.view.board.plan import Plan
from game.view.board.presenter import AnyBoardPresenter
from game.view.board.strikes import Strike, best_strike
from game.view.board.striking import StrikeGesture
from game.view.board.unit_planner import BoardUnitPlanner
from game.view.controls import Controls
from game.view.overlay import Item
from game.view.panel import Card, Choice, Group, Switch
from game.view.presenter import possessive
from game.view.tool import Pointer, Tip, Tool

S = TypeVar("S", bound=State[Any])
P = TypeVar("P", bound=AnyBoardPresenter)

_IDLE = Tool()
_SHORT_LABEL = 6
"""Letters. An attack with a longer name needs a whole row, to leave room for its odds."""
_DOOR_SLACK = 9
"""Points from a door within which a click is meant for the door."""


class BoardControls(Controls[S, P]):
    has_threats = True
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

    @property
    def gesture(self) -> Tool:
        """The gesture that the pointer belongs to now."""
        if self.plan and self.selected == self.plan.unit and not self._moving and self.plan.can_move:
            self._moving = MoveGesture(self.presenter, self.plan, self.commit, self.client.refuse)
        gesture = self._aiming or self._striking or self._moving or _IDLE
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
        # A cell that a faster mode reaches is left to this unit's own move, unless all would make for it.
        plans = [plan] if terrain and terrain.refuge else [plan, *self._ranges(plan.unit).values()]
        if (
            self.presenter.unit_at(self.state, pointer.at)
            or any(it.destination(pointer.at) in it.reach.cells for it in plans)
            or not self.rules.step_costs(self.state, party[0]).can_stand(cell)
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
            self.select(actor)
        elif isinstance(gesture, MoveGesture | AimGesture) and gesture.takes(pointer):
            gesture.click(pointer)
        elif self._aiming or (self.selected not in self.acting and not unit_id):
            self.cancel()
        elif unit_id and not self.planning:
            self.select(unit_id)
        elif gesture is _IDLE and self.plan:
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

    def pointed_attempts(self) -> Iterator[list[str]]:
        plan, ring = (self._moving.plan, self._moving.ring) if self._moving else (self.plan, None)
        return attempts.by_pointer(plan, ring, self.pointer.at) if plan and self.pointer else iter(())

    def button_attempts(self) -> Iterator[list[str]]:
        plan = self._moving.plan if self._moving else self.plan
        return attempts.by_buttons(plan) if plan else iter(())

    # What is shown

    def overlay(self) -> list[Item]:
        plan, gesture = self.plan, self.gesture
        items = self._threats()
        if self._aiming or self._striking:
            return [*items, *gesture.overlay()]
        kind, _, name = self.previewing.partition(" ")
        if plan and kind == "attack":
            aim = self.remember(
                (self.previewing, plan.unit), lambda: AimGesture(self.presenter, plan, [name], self.act)
            )
            return [*items, *aim.overlay()]
        if isinstance(gesture, MoveGesture):
            items += self._surroundings(gesture.plan)
        if door := self._door(self.pointer):
            gesture.pointer = None
            items += door.items
        elif strike := self._strike(self.pointer):
            gesture.pointer = None
            items += strike.overlay()
        elif self._next_actor(self.pointer):
            gesture.pointer = None
        return [*gesture.overlay(), *items, *([] if self.planning else self.selection_overlay())]

    def _surroundings(self, plan: Plan) -> list[Item]:
        """The enemies' zones, and the unit's range in each mode while there is still a choice."""
        state, unit = self.state, plan.unit
        items = self.remember(
            ("zones", unit, plan.mode), partial(self.presenter.zones, state, unit, plan.mode)
        )
        if plan.fixed or len(ranges := self._ranges(unit)) < 2:
            return items
        return [*self.remember(("bands", unit), partial(self.presenter.bands, state, unit, ranges)), *items]

    def selection_overlay(self) -> list[Item]:
        """What the rule set shows round the selected unit while no action is being planned."""
        return []

    def _threats(self) -> list[Item]:
        """The threat of the unit that is pointed at or selected, or else, on request, of every enemy.

        One that is only pointed at is outlined, so that the player's own lit cells stay readable.
        """
        state, acting = self.state, self.client.view.to_act
        chosen = (None if self.planning else self.pointed_unit, self.selected)
        shown = [one for one in chosen if one and one not in acting and state.unit(one).in_play][:1]
        movers = [self.plan.unit] if self.plan else list(acting[:1])
        friendly = bool(shown and movers) and not self.rules.hostile(
            state.unit(shown[0]), state.unit(movers[0])
        )
        if self.show_threats and acting and not shown:
            shown = threats.players_enemies(self.client)
        if not shown:
            return []
        colour = palette.COOL if friendly else palette.DANGER
        outlined = not self.show_threats and shown != [self.selected]
        work = partial(threats.overlay, self.rules, state, shown, movers, colour, outlined)
        return list(self.when_ready(("threat", outlined, *shown, "to", *movers), work))

    def tip(self) -> Tip | None:
        state, pointed = self.state, self.pointed_unit
        if door := self._door(self.pointer):
            return Tip(door.label, (door.tip,))
        if actor := self._next_actor(self.pointer):
            return self._actor_tip(actor)
        if (strike := self._strike(self.pointer)) and (tip := strike.tip()):
            return replace(tip, lines=(self.summary(strike.strike.target), *tip.lines))
        tip = self._gesture_tip()
        if self.planning or not pointed or pointed in self.client.view.to_act or (tip and not tip.rule):
            return tip
        lines = [self.summary(pointed), "Solid outline: where it can move next turn."]
        if verb := self.presenter.threat_verb(state, state.unit(pointed)):
            lines.append(f"Dashed outline: where it can {verb}.")
        if self.plan and self.rules.attacks(state, self.plan.unit):
            attacker = state.unit(self.plan.unit)
            if self.rules.hostile(attacker, state.unit(pointed)):
                lines.append(f"{attacker.name} cannot attack it in this turn.")
        elif tip:
            lines.append(tip.title)
        return Tip(state.unit(pointed).name, tuple(lines), clearance=30)

    def _actor_tip(self, unit_id: str) -> Tip:
        gesture, lines = self.gesture, ["Click to act with it."]
        if isinstance(gesture, MoveGesture) and self.pointer and gesture.takes(self.pointer):
            lines.append(f"Drag {gesture.plan.state.unit(gesture.plan.unit).name} here to move here.")
        return Tip(self.state.unit(unit_id).name, tuple(lines), clearance=30)

    def _gesture_tip(self) -> Tip | None:
        """The gesture's tip. For a cell that is out of reach, it also names the modes that get there."""
        gesture = self.gesture
        tip = gesture.tip()
        if not (tip and tip.rule and self.pointer and isinstance(gesture, MoveGesture)) or gesture.begun:
            return tip
        ranges, pixel = self._ranges(gesture.plan.unit).items(), self.pointer.at
        better = [
            self.presenter.mode_label(name)
            for name, plan in ranges
            if plan.destination(pixel) in plan.reach.cells
        ]
        return replace(tip, lines=(*tip.lines, f"In reach with {' or '.join(better)}.")) if better else tip

    def subject(self) -> tuple[str | None, str | None]:
        return (self.plan.unit, self.plan.mode) if self.plan else (None, None)

    def hint(self) -> str:
        if not self.plan:
            return "Click a unit with a pale ring to act with it" if self.acting else ""
        if self.gesture is not _IDLE:
            return self.gesture.hint()
        if self.selected != self.plan.unit:
            return f"Click the ground to go back to {self.state.unit(self.plan.unit).name}"
        attacks = self._attacks(self.plan).choices
        if any(choice.value for choice in attacks):
            return "Click an enemy to attack it, or end the turn"
        if any(not choice.why_not for choice in attacks):
            noun = self.presenter.attack_noun
            return f"Choose {'an' if noun[0] in 'aeiou' else 'a'} {noun}, or end the turn"
        return "End the turn"

    def bar(self) -> list[Choice]:
        return self.gesture.bar()

    def card(self, state: S, unit_id: str) -> Card:
        planned = self.plan and self.plan.unit == unit_id and self.plan.state is state
        card: Card = self.presenter.card(state, unit_id, self.plan.mode if self.plan and planned else None)
        return card

    # Buttons

    def groups(self) -> list[Group]:
        if not (plan := self.plan):
            return []
        modes = buttons.modes(self.presenter, plan, partial(self._choose_mode, plan), self.client.refuse)
        return [group for group in (modes, self._attacks(plan)) if group.choices]

    def _choose_mode(self, plan: Plan, mode: str) -> None:
        present = mode == self.rules.mode_of(self.state, plan.unit)
        self._start(Plan(self.rules, self.state, plan.unit, None if present else mode))

    def _attacks(self, plan: Plan) -> Group:
        choices = [self.attack_button(plan, attack) for attack in self.rules.attacks(self.state, plan.unit)]
        columns = 1 if any(len(choice.label) > _SHORT_LABEL for choice in choices) else 2
        return Group(
            f"{possessive(self.state.unit(plan.unit).name)} {self.presenter.attack_noun}s", choices, columns
        )

    def attack_button(self, plan: Plan, attack: AttackOption) -> Choice:
        """The button that starts aiming an attack."""
        name = attack.name
        aim = self.remember(("aim", plan.unit, name), partial(self.rules.aim, self.state, plan.unit, name))
        button = buttons.attack(
            self.presenter, plan, attack, aim, partial(self._toggle_aim, plan, name), self.client.refuse
        )
        return replace(button, chosen=self._aiming is not None and self._aiming.attacks == [name])

    def _toggle_aim(self, plan: Plan, attack: str) -> None:
        again = self._aiming is not None and self._aiming.attacks == [attack]
        self._start(plan)
        if not again:
            self.aim(plan, [attack])

    def aim(self, plan: Plan, attacks: list[str], move: str = "") -> None:
        """Starts choosing the target of one of some attacks, which follows `move` if there is one."""
        self._aiming = AimGesture(self.presenter, plan, attacks, self.act_keeping_mode, move)

    def finish(self) -> Choice | None:
        if not self.plan:
            return Choice("End turn", lambda: None, enabled=False)
        end = partial(self.act, f"{self.plan.unit} end")
        return Choice("End turn", end, key="n", icon="check", primary=not self.plan.can_move)
