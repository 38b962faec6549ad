"""The gesture that chooses the target of an attack, made where the unit stands or at the end of a move."""

from collections.abc import Callable
from functools import partial

from game.core.events import Refusal
from game.core.phrases import percent
from game.movement.board.mover import Walk
from game.view import palette
from game.view.board import highlights
from game.view.board.plan import Plan
from game.view.board.presenter import AnyBoardPresenter
from game.view.overlay import Area, Item, Line, Tag
from game.view.panel import Choice
from game.view.tool import Pointer, Tip, Tool

_MOST_BUTTONS = 2


class AimGesture(Tool):
    def __init__(
        self,
        presenter: AnyBoardPresenter,
        plan: Plan,
        attacks: list[str],
        act: Callable[..., object],
        move: str = "",
    ) -> None:
        """`move` is made first, if there is one. A click uses the first of `attacks` that reaches."""
        self.attacks, self.move = attacks, move
        self._presenter, self._plan, self._act = presenter, plan, act
        self._aims = {name: plan.rules.aim(plan.state, plan.unit, name, move) for name in attacks}
        walk = plan.rules.preview(plan.state, plan.unit, move) if move else None
        self._walk = walk if isinstance(walk, Walk) else None
        self._area = self._reached_area()

    def _reached_area(self) -> Area:
        """The cells that the attacks reach, less the empty ones where the attacker itself could not stand."""
        rules, state = self._plan.rules, self._plan.state
        costs = rules.step_costs(state, self._plan.unit)
        taken = {cell for unit in state.units if unit.in_play for cell in rules.cells_of(unit)}
        reached = {cell for aim in self._aims.values() for cell in aim.cells}
        shown = {cell for cell in reached if cell in taken or costs.can_stand(cell)}
        return highlights.cells(rules.ground.layout, shown, palette.DANGER, 0.35 if len(shown) < 10 else 0.22)

    def _actions(self, target: str, attack: str) -> list[str]:
        *earlier, last = self._plan.actions(self.move) if self.move else [self._plan.unit]
        return [*earlier, f"{last} attack {target} {attack}"]

    def _strike(self, target: str, attack: str) -> None:
        self._act(*self._actions(target, attack))

    def _target(self, pointer: Pointer | None) -> tuple[str, str] | None:
        """The unit under the pointer, and the attack to use on it."""
        state, attacker = self._plan.state, self._plan.state.unit(self._plan.unit)
        target = self._presenter.unit_at(state, pointer.at) if pointer else None
        if target == attacker.id:
            sharing = (unit for unit in state.units if unit.in_play and unit.at == attacker.at)
            target = next((unit.id for unit in sharing if unit is not attacker), None)
        if target is None:
            return None
        reaching = (name for name, aim in self._aims.items() if target in aim.chances)
        return target, next(reaching, self.attacks[0])

    def takes(self, pointer: Pointer) -> bool:
        return self._target(pointer) is not None

    def click(self, pointer: Pointer) -> None:
        if target := self._target(pointer):
            self._strike(*target)

    def overlay(self) -> list[Item]:
        plan, chances = self._plan, self._aims[self.attacks[0]].chances
        tokens = {token.id: token for token in self._presenter.tokens(plan.state)}
        items: list[Item] = [self._area]
        for target, chance in chances.items():
            (x, y), radius = tokens[target].at, tokens[target].radius
            items.append(
                Tag((x, y - radius), percent(chance), "target", palette.DANGER, (0, -12), solid=True)
            )
        if self._walk:
            items += self._presenter.route(plan, self._walk)
        elif (pointed := self._target(self.pointer)) and pointed[0] in chances:
            items.append(
                Line((tokens[plan.unit].at, tokens[pointed[0]].at), palette.DANGER, 2.5, dashed=True)
            )
        return items

    def tip(self) -> Tip | None:
        if not (pointed := self._target(self.pointer)):
            return None
        (target_id, attack), rules, state = pointed, self._plan.rules, self._plan.state
        target, aim = state.unit(target_id), self._aims[attack]
        if target_id not in aim.chances:
            verdict = rules.apply(state, rules.parse(self._actions(target_id, attack)[-1]))
            return (
                Tip(verdict.text, rule=verdict.rule, clearance=30) if isinstance(verdict, Refusal) else None
            )
        lines = tuple(self._presenter.attack_notes(attack))
        if not rules.hostile(state.unit(self._plan.unit), target):
            lines += ("That is not an enemy.",)
        return Tip(
            f"{self._presenter.attack_phrase(attack, target.name)}: {percent(aim.chances[target_id])} to hit",
            lines,
            clearance=30,
        )

    def _move_name(self) -> str:
        return self._plan.mover.rules.kinds[self._walk.kind].label if self._walk else ""

    def hint(self) -> str:
        if self.move:
            return f"Attack at the end of the {self._move_name()}?"
        if self._aims[self.attacks[0]].chances:
            return "Click a target"
        return f"Nobody is within this {self._presenter.attack_noun}'s reach"

    def bar(self) -> list[Choice]:
        state = self._plan.state
        strikes = [
            Choice(
                self._presenter.attack_phrase(attack, state.unit(target).name[:16]),
                partial(self._strike, target, attack),
                value=percent(chance),
            )
            for attack, aim in self._aims.items()
            for target, chance in aim.chances.items()
        ][:_MOST_BUTTONS]
        if not self.move:
            return strikes
        only_move = partial(self._act, *self._plan.actions(self.move))
        return [*strikes, Choice(f"Just {self._move_name().lower()}", only_move, key="enter")]
