"""Choosing the target of an attack, whether from where the animal stands or at the end of a Run."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.movement.board.mover import Walk
from game.view import palette
from game.view.board import highlights
from game.view.board.plan import Plan
from game.view.board.presenter import BoardPresenter
from game.view.overlay import Item, Tag
from game.view.panel import Choice
from game.view.presenter import percent, title
from game.view.tool import Pointer, Tip, Tool


class Aiming(Tool):
    def __init__(
        self,
        presenter: BoardPresenter,
        plan: Plan,
        tactics: list[str],
        act: Callable[..., object],
        run: str = "",
    ) -> None:
        """`run` is the move that comes first, if any. A click uses the first tactic that reaches."""
        self.tactics, self.run = tactics, run
        self._presenter, self._plan, self._act = presenter, plan, act
        self._aims = {tactic: plan.rules.aim(plan.state, plan.unit, tactic, run) for tactic in tactics}

    def _strike(self, target: str, tactic: str) -> None:
        strike = f"attack {target} {tactic}"
        self._act(*self._plan.actions(self.run, strike) if self.run else [f"{self._plan.unit} {strike}"])

    def _target(self, pointer: Pointer | None) -> tuple[str, str] | None:
        """The animal under the pointer, and the tactic to use on it."""
        state = self._plan.state
        target = self._presenter.unit_at(state, pointer.at) if pointer else None
        if target == self._plan.unit:
            sharing = (
                other.id
                for other in state.animals
                if other.at == state.unit(target).at and other.id != target
            )
            target = next(sharing, None)
        if target is None:
            return None
        return target, next(
            (tactic for tactic, aim in self._aims.items() if target in aim.chances), self.tactics[0]
        )

    def takes(self, pointer: Pointer) -> bool:
        return self._target(pointer) is not None

    def click(self, pointer: Pointer) -> None:
        if target := self._target(pointer):
            self._strike(*target)

    def overlay(self) -> list[Item]:
        plan, layout = self._plan, self._presenter.ground.layout
        tokens = {token.id: token for token in self._presenter.tokens(plan.state)}
        reached = {cell for aim in self._aims.values() for cell in aim.cells}
        items: list[Item] = [highlights.cells(layout, reached, palette.DANGER, 0.35)]
        for target, chance in self._aims[self.tactics[0]].chances.items():
            (x, y), radius = tokens[target].at, tokens[target].radius
            items.append(
                Tag((x, y - radius), percent(chance), "target", palette.DANGER, (0, -12), solid=True)
            )
        if self.run and isinstance(walk := plan.rules.preview(plan.state, plan.unit, self.run), Walk):
            runner = tokens[plan.unit]
            ghost = replace(
                runner, at=layout.centre(walk.path[-1]), heading=layout.heading(walk.facings[-1]), ghost=True
            )
            items += [*highlights.route(layout, walk, runner.radius), ghost]
        return items

    def tip(self) -> Tip | None:
        if not (pointed := self._target(self.pointer)):
            return None
        (target, tactic), plan = pointed, self._plan
        name, aim = plan.state.unit(target).name, self._aims[tactic]
        if target not in aim.chances:
            return Tip(f"{title(tactic)} does not reach {name}.", rule="animals.attack", clearance=30)
        friend = ("That is not an enemy.",) * (
            not plan.state.unit(plan.unit).hostile_to(plan.state.unit(target))
        )
        return Tip(f"{title(tactic)} {name}: {percent(aim.chances[target])} to hit", friend, clearance=30)

    def hint(self) -> str:
        if self.run:
            return "Attack at the end of the Run?"
        return (
            "Click a target"
            if self._aims[self.tactics[0]].chances
            else "Nobody is within this tactic's reach"
        )

    def bar(self) -> list[Choice]:
        state = self._plan.state
        strikes = [
            Choice(
                f"{title(tactic)} {state.unit(target).name[:16]}",
                partial(self._strike, target, tactic),
                value=percent(chance),
            )
            for tactic, aim in self._aims.items()
            for target, chance in aim.chances.items()
        ][:2]
        just_run = Choice("Just run", lambda: self._act(*self._plan.actions(self.run)), key="enter")
        return [*strikes, just_run] if self.run else strikes
