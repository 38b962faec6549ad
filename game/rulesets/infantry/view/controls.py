"""An activation: pick a unit, declare, then move and shoot in either order."""

from functools import partial

from game.rulesets.infantry.rules import Infantry
from game.rulesets.infantry.shooting import Shot
from game.rulesets.infantry.state import InfantryState, Squad
from game.rulesets.infantry.view.moving import Moving
from game.rulesets.infantry.view.presenter import TablePresenter
from game.view import palette
from game.view.controls import Controls
from game.view.overlay import Circle, Item, Line, Tag
from game.view.panel import Choice, Group
from game.view.presenter import percent, title
from game.view.tool import Pointer, Tip, Tool

_IDLE = Tool()
_COVER = {"open": "in the open", "soft": "in soft cover", "hard": "in hard cover"}


class TableControls(Controls[InfantryState, TablePresenter]):
    @property
    def rules(self) -> Infantry:
        return self.presenter.rules

    def reset(self) -> None:
        super().reset()
        self._moving: Moving | None = None
        state = self.state
        if (
            state.active in self.acting
            and state.active
            and not self.rules.planner(state, state.active).refusal
        ):
            self._moving = Moving(
                self.presenter, state, state.unit(state.active), self.act, self.client.refuse
            )

    @property
    def gesture(self) -> Tool:
        gesture = self._moving if self._moving and self.squad else _IDLE
        gesture.pointer = self.pointer
        return gesture

    @property
    def planning(self) -> bool:
        return bool(self._moving and self._moving.begun)

    @property
    def squad(self) -> Squad | None:
        """The selected unit, if it may act."""
        return self.state.unit(self.selected) if self.selected and self.selected in self.acting else None

    def _shot(self, squad: Squad, target: str) -> Shot:
        return self.remember(
            ("shot", squad.id, target), partial(self.rules.shot, self.state, squad.id, target)
        )

    def _target(self) -> str | None:
        """The enemy under the pointer, or whose button is."""
        target = (
            self.previewing.removeprefix("shot ")
            if self.previewing.startswith("shot ")
            else self.pointed_unit
        )
        squad = self.squad
        return target if squad and target in [enemy.id for enemy in self.state.enemies_of(squad)] else None

    # Gestures

    def click(self, pointer: Pointer) -> None:
        self.pointer, squad = pointer, self.squad
        unit_id, target = self.pointed_unit, self._target()
        if self._moving and squad and self._moving.takes(pointer):
            self._moving.click(pointer)
        elif squad and target and self.state.active:
            self.act(f"{squad.id} fire {target}")
        elif unit_id:
            self.select(unit_id)
        elif not squad:
            self.reset()
        elif self._moving:
            self._moving.click(pointer)
        else:
            self.client.refuse(self.refusal_of(f"{squad.id} move {self.presenter.place(pointer.at)}"))

    def grab(self, pointer: Pointer) -> bool:
        unit_id = self.presenter.unit_at(self.state, pointer.at)
        if unit_id and unit_id != self.selected and unit_id in self.acting:
            self.select(unit_id)
        return self.gesture.grab(pointer) or unit_id in self.acting

    def drop(self, pointer: Pointer) -> None:
        if self.gesture is not _IDLE:
            self.gesture.drop(pointer)
        elif self.squad:
            self.client.refuse(self.refusal_of(f"{self.squad.id} move {self.presenter.place(pointer.at)}"))

    def waypoint(self, pointer: Pointer) -> None:
        self.gesture.waypoint(pointer)

    def cancel(self) -> bool:
        if self.gesture.cancel():
            return True
        before = self.selected
        self.reset()
        return before != self.selected

    # What is shown

    def overlay(self) -> list[Item]:
        items: list[Item] = []
        squad, target = self.squad, self._target()
        if self._moving and squad:
            self._moving.highlighted = (
                int(self.previewing[-1]) if self.previewing.startswith("route ") else None
            )
            items += self.when_ready(
                self._moving.waypoints, partial(self.presenter.regions, self._moving.planner)
            )
        elif self.selected and self.selected != self.state.active:
            mode = self.previewing.removeprefix("mode ") if self.previewing.startswith("mode ") else None
            items += self.when_ready(
                (self.selected, mode), partial(self.presenter.reach, self.state, self.selected, mode)
            )
        if squad and target:
            items += self._line_of_fire(squad, self.state.unit(target))
        return [*items, *self.gesture.overlay()]

    def _line_of_fire(self, squad: Squad, target: Squad) -> list[Item]:
        ground, shot = self.presenter.ground, self._shot(squad, target.id)
        start, end = ground.pixel(squad.at), ground.pixel(target.at)
        items: list[Item] = [
            Circle(
                start,
                (squad.stats.range_cm + squad.radius) * ground.pixels_per_cm,
                palette.DANGER,
                0,
                1.5,
                True,
            )
        ]
        if shot.blocked_at:
            block = ground.pixel(shot.blocked_at)
            return [
                *items,
                Line((start, block), palette.TEXT, 2.5),
                Line((block, end), palette.MUTED, 1.5, True),
                Tag(block, icon="barred", colour=palette.DANGER, solid=True),
            ]
        return [
            *items,
            Line((start, end), palette.MUTED if shot.refusal else palette.DANGER, 2.5, bool(shot.refusal)),
        ]

    def tip(self) -> Tip | None:
        squad, target = self.squad, self._target()
        if not squad or not target or not self.pointer:
            return self.gesture.tip()
        shot = self._shot(squad, target)
        if shot.refusal:
            return Tip(shot.refusal.text, rule=shot.refusal.rule, clearance=24)
        advice = "Click to shoot." if self.state.active else "At its best rate of fire. Declare a mode first."
        return Tip(
            f"{percent(shot.chance)} chance of a casualty", (*self._particulars(shot), advice), clearance=24
        )

    def _particulars(self, shot: Shot) -> tuple[str, str]:
        dice = (
            f"{shot.dice} {'die' if shot.dice == 1 else 'dice'}, hitting on {self.rules.setup.numbers.hit}+."
        )
        return (
            f"{self.presenter.distance(shot.distance)} away, in sight. {dice}",
            f"It saves on {shot.save}+, {_COVER[shot.cover]}.",
        )

    def hint(self) -> str:
        squad = self.squad
        if not self.acting:
            return ""
        if not squad:
            return f"{self.presenter.side_name(self.state.side)} to act: click a ringed unit"
        if not self.state.active:
            return f"Declare how {squad.name} moves"
        if self._moving:
            return self._moving.hint()
        return (
            "Click an enemy to shoot, or end the activation" if self._targets(squad) else "End the activation"
        )

    def bar(self) -> list[Choice]:
        return self.gesture.bar()

    # Buttons

    def groups(self) -> list[Group]:
        if not (squad := self.squad):
            return []
        if not self.state.active:
            return [
                Group(
                    f"{squad.name} declares",
                    [self._mode(squad, name, n) for n, name in enumerate(self.rules.setup.modes, 1)],
                )
            ]
        choices = [self._fire(squad, enemy) for enemy in self._targets(squad)]
        if not choices and (enemies := self.state.enemies_of(squad)):
            nearest = min(enemies, key=lambda enemy: self._shot(squad, enemy.id).distance)
            refusal = self._shot(squad, nearest.id).refusal
            choices = [
                Choice(
                    "No shot",
                    partial(self.client.refuse, refusal),
                    icon="target",
                    why_not=refusal.text if refusal else "",
                )
            ]
        if squad.broken:
            refusal, tip = self.refusal_of(rally := f"{squad.id} rally"), "In place of shooting."
            needs = f"{self.rules.setup.numbers.rally}+"
            choices.insert(
                0,
                Choice(
                    "Rally",
                    partial(self.act, rally),
                    tip,
                    icon="flag",
                    value=needs,
                    why_not=refusal.text if refusal else "",
                ),
            )
        return [Group(f"{squad.name} shoots", choices)]

    def _mode(self, squad: Squad, name: str, number: int) -> Choice:
        action, refusal = f"{squad.id} declare {name}", self.rules.why_not_declare(self.state, squad.id, name)
        mode = self.rules.setup.modes[name].as_used(squad.broken)
        phrases = self.rules.summary(mode)
        return Choice(
            title(name),
            partial(self.act, action),
            f"{mode.description} {title('; '.join(phrases[1:]))}.".strip(),
            key=str(number) if number < 10 else "",
            value=self.presenter.distance(mode.distance_cm) if mode.distance_cm else "no move",
            detail=self.presenter.effects(mode),
            why_not=refusal.text if refusal else "",
            tag=f"mode {name}",
        )

    def _targets(self, squad: Squad) -> list[Squad]:
        def work() -> list[Squad]:
            shots = [
                (enemy, self.rules.shot(self.state, squad.id, enemy.id))
                for enemy in self.state.enemies_of(squad)
            ]
            return [
                enemy for enemy, shot in sorted(shots, key=lambda pair: -pair[1].chance) if not shot.refusal
            ][:8]

        return self.remember(("targets", squad.id), work)

    def _fire(self, squad: Squad, enemy: Squad) -> Choice:
        shot, fire = self._shot(squad, enemy.id), partial(self.act, f"{squad.id} fire {enemy.id}")
        return Choice(
            enemy.name,
            fire,
            " ".join(self._particulars(shot)),
            icon="target",
            value=percent(shot.chance),
            tag=f"shot {enemy.id}",
        )

    def finish(self) -> Choice | None:
        active = self.state.active if self.state.active in self.acting else None
        done = bool(active) and not self._moving and not self._targets(self.state.unit(active or ""))
        return Choice(
            "End activation",
            partial(self.act, f"{active} end"),
            key="n",
            icon="check",
            primary=done,
            enabled=bool(active),
        )
