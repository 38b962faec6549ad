"""The mouse on a table: pick a squad, then move and shoot in either order, declaring its mode on the way."""

from collections.abc import Iterator
from functools import partial

from game.core.phrases import percent, title
from game.geometry.plane import Point
from game.rulesets.infantry.rules import Infantry
from game.rulesets.infantry.shooting import Shot
from game.rulesets.infantry.state import InfantryState, Squad
from game.rulesets.infantry.view import panel
from game.rulesets.infantry.view.move_tool import ROUTE_TAG, MoveTool
from game.rulesets.infantry.view.presenter import TablePresenter
from game.rulesets.infantry.view.unit_planner import PlannedShot, TableUnitPlanner
from game.view import palette
from game.view.controls import Controls
from game.view.overlay import Circle, Item, Line, Tag
from game.view.panel import Choice, Group
from game.view.tool import Pointer, Tip, Tool

_IDLE = Tool()
_MOST_TARGETS = 8


class TableControls(Controls[InfantryState, TablePresenter]):
    """Turns gestures into infantry actions, and previews them."""

    @property
    def rules(self) -> Infantry:
        return self.presenter.rules

    def reset(self) -> None:
        super().reset()
        self._start()

    def select(self, unit_id: str) -> None:
        super().select(unit_id)
        self._start()

    def _start(self) -> None:
        """Gives the selected squad a tool to move with, if it can move."""
        self._move_tool: MoveTool | None = None
        if (squad := self.squad) and self.unit_planner().modes(self.state, squad.id):
            self._move_tool = MoveTool(self.presenter, self.state, squad, self.act, self.client.refuse)

    def unit_planner(self) -> TableUnitPlanner:
        return TableUnitPlanner(self.presenter)

    @property
    def pointed_mode(self) -> str | None:
        """The mode that the route or the shot on show would declare."""
        if self.squad and (target := self._target()):
            return self._attack(self.squad, target).mode
        return self._move_tool.mode if self._move_tool and (self.pointer or self.planning) else None

    @property
    def gesture(self) -> Tool:
        """The tool that moves the selected squad, or an idle one."""
        gesture = self._move_tool if self._move_tool and self.squad else _IDLE
        gesture.pointer = self.pointer
        return gesture

    @property
    def planning(self) -> bool:
        return bool(self._move_tool and self._move_tool.begun)

    @property
    def squad(self) -> Squad | None:
        """The selected squad, if it may act."""
        return self.state.unit(self.selected) if self.selected and self.selected in self.acting else None

    def shot(self, squad: Squad, target: str) -> Shot:
        return self.remember(
            ("shot", squad.id, target), partial(self.rules.shot, self.state, squad.id, target)
        )

    def enemies(self, squad: Squad) -> dict[str, Squad]:
        """The squad's enemies, by id."""
        return self.remember(
            ("enemies", squad.side), lambda: {one.id: one for one in self.state.enemies_of(squad)}
        )

    def targets(self, squad: Squad) -> list[Squad]:
        """The few enemies that the squad has the best chance against, best first."""

        def best() -> list[Squad]:
            shots = sorted(self.rules.targets(self.state, squad.id), key=lambda pair: -pair[1].chance)
            return [target for target, _ in shots[:_MOST_TARGETS]]

        return self.remember(("targets", squad.id), best)

    def _previewed(self, tag: str) -> str | None:
        """The rest of the tag of the button under the pointer, if that tag starts with this one."""
        return self.previewing.removeprefix(tag) if self.previewing.startswith(tag) else None

    def _target(self) -> str | None:
        """The id of the enemy that is pointed at, on the table or by its button."""
        target, squad = self._previewed(panel.SHOT_TAG) or self.pointed_unit, self.squad
        return target if squad and target in self.enemies(squad) else None

    def _attack(self, squad: Squad, target: str) -> PlannedShot:
        """What a click on an enemy comes to: a shot from the pinned spot, from here, or after a move."""
        planner, pinned = self.unit_planner(), self._move_tool.pinned if self._move_tool else None
        if pinned:
            work = partial(planner.shot_after, self.state, squad.id, pinned, target)
            return self.remember(("attack", squad.id, target, pinned), work)
        return self.remember(
            ("attack", squad.id, target), partial(planner.best_shot, self.state, squad.id, target)
        )

    # Gestures

    def shoot(self, squad: Squad, target: str) -> None:
        """Shoots, after the pinned move if there is one. A move that the shot needs is only pinned."""
        planned, tool = self._attack(squad, target), self._move_tool
        if planned.shot.refusal:
            self.client.refuse(planned.shot.refusal)
        elif planned.offer and tool and not tool.pinned:
            self.client.refuse(None)
            tool.pin_offer(planned.offer)
        else:
            self.client.carry_out(self._shot_actions(planned, squad.id, target))
            self.sync()

    def _shot_actions(self, planned: PlannedShot, unit_id: str, target: str) -> Iterator[str]:
        """The shot is dropped if the move is cut short, as the squad may then have a better one."""
        yield from self.unit_planner().declaration(self.state, unit_id, planned.mode)
        if planned.offer:
            yield self.rules.move_text(unit_id, planned.offer.routes[-1])
        if self.client.state.unit(unit_id).at == planned.at:
            yield f"{unit_id} fire {target}"

    def click(self, pointer: Pointer) -> None:
        self.pointer, squad = pointer, self.squad
        unit_id, target = self.pointed_unit, self._target()
        if squad and target and not pointer.ctrl:
            self.shoot(squad, target)
        elif self._move_tool and squad and self._move_tool.takes(pointer):
            self._move_tool.click(pointer)
        elif unit_id:
            self.select(unit_id)
        elif not squad:
            self.reset()
        elif self._move_tool:
            self._move_tool.click(pointer)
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

    def pointed_attempts(self) -> Iterator[list[str]]:
        if self.squad and self.pointer:
            waypoints = self._move_tool.waypoints if self._move_tool else ()
            places = (*map(self.presenter.ground.pixel, waypoints), self.pointer.at)
            yield [f"{self.squad.id} move {' '.join(map(self.presenter.place, places))}"]

    def button_attempts(self) -> Iterator[list[str]]:
        if squad := self.squad:
            yield from ([f"{squad.id} fire {enemy}"] for enemy in self.enemies(squad))

    # What is shown

    def overlay(self) -> list[Item]:
        items: list[Item] = []
        squad, target = self.squad, self._target()
        gesture, mode = self.gesture, self._previewed(panel.MODE_TAG)
        if isinstance(gesture, MoveTool) and not mode:
            route = self._previewed(ROUTE_TAG)
            gesture.highlighted = int(route) if route else None
            items += self.when_ready(
                (self.selected, gesture.mode, gesture.waypoints),
                partial(self.presenter.regions, gesture.planner),
            )
        elif self.selected and self.selected != self.state.active:
            items += self.when_ready(
                (self.selected, mode), partial(self.presenter.reach, self.state, self.selected, mode)
            )
        if squad and target:
            planned = self._attack(squad, target)
            items += self._line_of_fire(squad, planned.at, self.state.unit(target), planned.shot)
            if isinstance(gesture, MoveTool) and planned.offer and not gesture.begun:
                return [*items, *gesture.routes_overlay(planned.offer)]
        return [*items, *gesture.overlay()]

    def _line_of_fire(self, squad: Squad, at: Point, target: Squad, shot: Shot) -> list[Item]:
        """The squad's range, and the line to the target as far as that is clear."""
        ground = self.presenter.ground
        start, end = ground.pixel(at), ground.pixel(target.at)
        reach = (squad.stats.range_cm + squad.radius) * ground.pixels_per_cm
        items: list[Item] = [Circle(start, reach, palette.DANGER, 0, 1.5, dashed=True)]
        if shot.blocked_at:
            block = ground.pixel(shot.blocked_at)
            items += [
                Line((start, block), palette.TEXT, 2.5),
                Line((block, end), palette.MUTED, 1.5, dashed=True),
                Tag(block, icon="barred", colour=palette.DANGER, solid=True),
            ]
        elif shot.refusal:
            items.append(Line((start, end), palette.MUTED, 2.5, dashed=True))
        else:
            items.append(Line((start, end), palette.DANGER, 2.5))
        return items

    def tip(self) -> Tip | None:
        squad, target = self.squad, self._target()
        if not squad or not target or not self.pointer:
            other = self.pointed_unit if self.pointed_unit != self.selected and not self.planning else None
            return (
                Tip(self.state.unit(other).name, (self.summary(other),), clearance=24)
                if other
                else self.gesture.tip()
            )
        planned = self._attack(squad, target)
        shot, who = planned.shot, f"{self.state.unit(target).name}: {self.summary(target)}"
        if shot.refusal:
            return Tip(shot.refusal.text, (who,), shot.refusal.rule, clearance=24)
        if planned.offer:
            pinned = self._move_tool and self._move_tool.pinned
            advice = (
                "Click to move and shoot." if pinned else "Click to plan a move that brings it under fire."
            )
        else:
            advice = (
                "Click to shoot."
                if self.state.active
                else f"Click to declare {title(planned.mode)} and shoot."
            )
        return Tip(
            f"{percent(shot.chance)} chance of a casualty",
            (who, *self.presenter.shot_details(shot), advice),
            clearance=24,
        )

    def hint(self) -> str:
        squad = self.squad
        if not self.acting:
            return ""
        if not squad:
            return f"{self.presenter.side_name(self.state.side)} to act: click a ringed unit"
        if self._move_tool:
            return self._move_tool.hint()
        if not self.state.active:
            return f"Declare {squad.name}'s mode"
        return (
            "Click an enemy to shoot, or end the activation" if self.targets(squad) else "End the activation"
        )

    def bar(self) -> list[Choice]:
        return self.gesture.bar()

    # Buttons

    def groups(self) -> list[Group]:
        if not (squad := self.squad):
            return []
        return [panel.shot_buttons(self, squad) if self.state.active else panel.mode_buttons(self, squad)]

    def finish(self) -> Choice | None:
        active = self.state.active if self.state.active in self.acting else None
        done = bool(active) and not self._move_tool and not self.targets(self.state.unit(active or ""))
        return Choice(
            "End activation",
            partial(self.act, f"{active} end"),
            key="n",
            icon="check",
            primary=done,
            enabled=bool(active),
        )
