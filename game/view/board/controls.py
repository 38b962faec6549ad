"""An animal's turn: which gesture a click belongs to, the buttons, and other animals' threats."""

from dataclasses import replace
from functools import partial

from game.rulesets.animals.rules import Animals
from game.rulesets.animals.state import AnimalState
from game.view import palette
from game.view.board import highlights
from game.view.board.aiming import Aiming
from game.view.board.moving import Moving
from game.view.board.plan import Plan
from game.view.board.presenter import BoardPresenter
from game.view.controls import Controls
from game.view.overlay import Item
from game.view.panel import Choice, Group
from game.view.presenter import percent, title
from game.view.tool import Pointer, Tip, Tool

_IDLE = Tool()


class BoardControls(Controls[AnimalState, BoardPresenter]):
    has_threats = True

    @property
    def rules(self) -> Animals:
        return self.presenter.rules

    def reset(self) -> None:
        super().reset()
        self.plan = Plan(self.rules, self.state, self.acting[0]) if self.acting else None
        self._moving: Moving | None = None
        self._aiming: Aiming | None = None

    @property
    def gesture(self) -> Tool:
        """The one that the pointer belongs to now."""
        if self.plan and self.selected == self.plan.unit and not self._moving and not self.state.turn.moved:
            self._moving = Moving(self.presenter, self.plan, self._commit, self.client.refuse)
        gesture = self._aiming or self._moving or _IDLE
        gesture.pointer = self.pointer
        return gesture

    @property
    def planning(self) -> bool:
        return bool(self._aiming or (self._moving and self._moving.begun))

    def _commit(self, plan: Plan, move: str) -> None:
        """A Run that can end in an attack waits for the player to say whether it does."""
        tactics = self.rules.tactics(self.state, plan.unit) if "+" in move else {}
        if biting := [name for name in tactics if self.rules.aim(self.state, plan.unit, name, move).chances]:
            self._aiming = Aiming(self.presenter, plan, biting, self.act, move)
        else:
            self.act(*plan.actions(move))

    # Gestures

    def click(self, pointer: Pointer) -> None:
        gesture, unit_id = self.gesture, self.presenter.unit_at(self.state, pointer.at)
        if isinstance(gesture, Moving | Aiming) and gesture.takes(pointer):
            gesture.click(pointer)
        elif self._aiming or (self.selected not in self.acting and not unit_id):
            self.cancel()
        elif unit_id and not self.planning:
            self.select(unit_id)
        elif gesture is _IDLE and self.plan:
            self.client.refuse(self.plan.why_not(self.presenter.ground.locate(pointer.at)))
        else:
            gesture.click(pointer)

    def grab(self, pointer: Pointer) -> bool:
        if self.selected not in self.acting and self.presenter.unit_at(self.state, pointer.at) in self.acting:
            self.reset()
        return self.gesture.grab(pointer)

    def drop(self, pointer: Pointer) -> None:
        self.gesture.drop(pointer)

    def waypoint(self, pointer: Pointer) -> None:
        self.gesture.waypoint(pointer)

    def cancel(self) -> bool:
        if self._aiming:
            self._aiming = None
        elif not self.gesture.cancel():
            before = self.selected
            self.reset()
            return before != self.selected
        return True

    # What is shown

    def overlay(self) -> list[Item]:
        state, presenter, pointed = self.state, self.presenter, None if self.planning else self.pointed_unit
        items = self._threats(pointed)
        if self._aiming:
            return [*items, *self.gesture.overlay()]
        if self.previewing.startswith("tactic ") and self.plan:
            return [*items, *Aiming(presenter, self.plan, [self.previewing.split()[1]], self.act).overlay()]
        if isinstance(self.gesture, Moving) and state.phase != "combat" and not self.gesture.plan.fixed:
            items += self.remember("bands", partial(presenter.bands, state, self.gesture.plan.unit))
        if (
            self.selected
            and state.unit(self.selected).in_play
            and state.phase == "combat"
            and not self.planning
        ):
            animal = state.unit(self.selected)
            items += (
                presenter.arcs(state, animal.id)
                if pointed == animal.id
                else highlights.brackets(presenter.ground.layout, animal.at, animal.facing)
            )
        return [*self.gesture.overlay(), *items]

    def _threats(self, pointed: str | None) -> list[Item]:
        """Of the animal that is pointed at or selected, or else of all the enemies of the one that acts."""
        state, acting = self.state, self.client.view.to_act
        threats = [
            one for one in (pointed, self.selected) if one and one not in acting and state.unit(one).in_play
        ][:1]
        friendly = bool(threats and acting) and not state.unit(threats[0]).hostile_to(state.unit(acting[0]))
        if self.show_threats and acting and not threats:
            people = [animal for animal in state.animals if animal.side not in self.client.view.computer]
            us = people[0] if self.client.computers_turn and people else state.unit(acting[0])
            threats = [animal.id for animal in state.animals if animal.hostile_to(us)]

        def work() -> list[Item]:
            moves, attacks = (
                set().union(*part)
                for part in zip(*(self.rules.threat(state, one) for one in threats), strict=True)
            )
            # Nobody need fear an attack inside a rock, unless it can stand there.
            footings = [self.rules.step_costs(state, one) for one in acting]
            attacks = {cell for cell in attacks if all(footing.can_stand(cell) for footing in footings)}
            return highlights.threat(
                self.presenter.ground, moves, attacks, palette.COOL if friendly else palette.DANGER
            )

        return list(self.when_ready(("threat", *threats), work)) if threats else []

    def tip(self) -> Tip | None:
        tip, pointed = self.gesture.tip(), self.pointed_unit
        if self.planning or not pointed or pointed in self.client.view.to_act or (tip and not tip.rule):
            return tip
        lines = ["Shaded: where it can move next turn."]
        if self.state.phase != "exploration" and self.state.role_of(self.state.unit(pointed)) != "fugitive":
            lines.append(f"Hatched: where it can {'attack' if self.state.phase == 'combat' else 'catch'}.")
        return Tip(self.state.unit(pointed).name, (*lines, tip.title) if tip else (*lines,), clearance=30)

    def hint(self) -> str:
        if not self.plan or self.gesture is not _IDLE:
            return self.gesture.hint()
        if self.selected != self.plan.unit:
            return f"Click the ground to go back to {self.state.unit(self.plan.unit).name}"
        may_attack = self.state.phase == "combat" and not self.state.turn.attacked
        return "Choose a tactic, or end the turn" if may_attack else "End the turn"

    def bar(self) -> list[Choice]:
        return self.gesture.bar()

    # Buttons

    def groups(self) -> list[Group]:
        if not self.plan:
            return []
        if self.state.phase != "combat":
            return [self._speeds(self.plan)]
        choices = [self._tactic(self.plan, name) for name in self.rules.tactics(self.state, self.plan.unit)]
        return [Group(f"{self.state.unit(self.plan.unit).name}'s tactics", choices, 2)] if choices else []

    def _tactic(self, plan: Plan, name: str) -> Choice:
        tactic = self.rules.tactics(self.state, plan.unit)[name]
        if tactic.arc is None:
            refusal = self.refusal_of(action := f"{plan.unit} dodge {name}")
            return Choice(
                title(name),
                partial(self.act, action),
                tactic.description,
                icon="shield",
                why_not=refusal.text if refusal else "",
            )
        aim = self.remember(("aim", name), partial(self.rules.aim, self.state, plan.unit, name))
        me = self.state.unit(plan.unit)
        chances = [chance for other, chance in aim.chances.items() if me.hostile_to(self.state.unit(other))]
        return Choice(
            title(name),
            partial(self.client.refuse, aim.refusal) if aim.refusal else partial(self._aim, plan, name),
            tactic.description,
            icon="target",
            value=percent(max(chances)) if chances and not aim.refusal else "",
            chosen=self._aiming is not None and self._aiming.tactics == [name],
            why_not=aim.refusal.text if aim.refusal else "",
            tag="" if aim.refusal else f"tactic {name}",
        )

    def _aim(self, plan: Plan, tactic: str) -> None:
        again = self._aiming is not None and self._aiming.tactics == [tactic]
        self.reset()
        self._aiming = None if again else Aiming(self.presenter, plan, [tactic], self.act)

    def _speeds(self, plan: Plan) -> Group:
        now, choices = self.state.turn.speed or plan.speed or "normal", []
        for name, budget, refusal in sorted(
            self.rules.modes(self.state, plan.unit), key=lambda speed: speed[1]
        ):
            act = partial(self.client.refuse, refusal) if refusal else partial(self._choose_speed, plan, name)
            why_not = refusal.text if refusal and name != now else ""
            choices.append(
                Choice(title(name), act, detail=f"{budget} MA", chosen=name == now, why_not=why_not)
            )
        return Group(f"{self.state.unit(plan.unit).name}'s speed", choices, min(len(choices), 3))

    def _choose_speed(self, plan: Plan, speed: str) -> None:
        """It is declared with the move, so until then the player can compare speeds."""
        self.reset()
        self.plan = replace(plan, speed=None if speed == "normal" else speed)

    def finish(self) -> Choice | None:
        if not self.plan:
            return Choice("End turn", lambda: None, enabled=False)
        turn, end = self.state.turn, partial(self.act, f"{self.plan.unit} end")
        return Choice("End turn", end, key="n", icon="check", primary=turn.moved)

    def continuation(self) -> Choice | None:
        if any(animal.status == "caught" for animal in self.state.units):
            return Choice(
                "Fight on", partial(self.act, "@combat"), "Go on to combat from here.", primary=True
            )
        return None
