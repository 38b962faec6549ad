"""Plays a turn on a board: builds the overlay, tips and buttons that go with the clicks."""

from dataclasses import replace
from functools import partial

from game.core.phrases import possessive
from game.movement.board.rules import AttackOption
from game.view import palette
from game.view.board import buttons, threats
from game.view.board.aiming import AimGesture
from game.view.board.clicks import IDLE, BoardClicks, P, S
from game.view.board.moving import MoveGesture
from game.view.board.plan import Plan
from game.view.overlay import Item
from game.view.panel import Card, Choice, Group
from game.view.tool import Tip

_SHORT_LABEL = 6
"""Letters. An attack with a longer name needs a whole row, to leave room for its odds."""


class BoardControls(BoardClicks[S, P]):
    has_threats = True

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
        lines = ["Click to act with it."]
        if self.pointer and (stacking := self._stack_button(self.pointer)):
            lines.append(f"To stack here, then choose “{stacking.label}”.")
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
        if self.gesture is not IDLE:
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
        stacking = [self._stacking] if self._stacking and not self.planning else []
        return [*self.gesture.bar(), *stacking]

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

    def finish(self) -> Choice | None:
        if not self.plan:
            return Choice("End turn", lambda: None, enabled=False)
        end = partial(self.act, f"{self.plan.unit} end")
        return Choice("End turn", end, key="n", icon="check", primary=not self.plan.can_move)
