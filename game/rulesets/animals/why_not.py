"""Why a cell is not lit for an animal. Besides the engine's questions, it asks whether Pivot would help."""

from dataclasses import replace
from typing import cast

from game.core.events import Refusal
from game.geometry.grid import Cell
from game.movement.board.move_grammar import WALK
from game.movement.board.mover import Mover
from game.movement.board.why_not import UnlitCell
from game.rulesets.animals.move_grammar import AnimalMoveRules


class UnlitForAnimal(UnlitCell):
    def __init__(self, mover: Mover, cell: Cell, facing: int | None, prefix: str, pivot: int) -> None:
        """`pivot` is the most rotations that the animal's pivot would have with that option on."""
        super().__init__(mover, cell, facing, prefix)
        self._rules = rules = cast(AnimalMoveRules, mover.rules)
        pivot_could_help = rules.combat and rules.rotations == "ends" and pivot > rules.pivot
        self._pivoting = replace(rules, pivot=pivot) if pivot_could_help else None

    def already_ended(self, kind: str) -> Refusal | None:
        return None if kind == WALK else Refusal(f"animals.{kind}", "the move has already ended")

    def by_suppositions(self) -> Refusal | None:
        return (
            self.obstacle(self.mover)
            or self._pivot(self.mover)
            or self.price()
            or self.obstacle(self.rich)
            or self._pivot(self.rich)
            or self._winding()
            or self.all_obstacles()
        )

    def _pivot(self, mover: Mover) -> Refusal | None:
        if not self._pivoting or not (route := self.route(replace(mover, rules=self._pivoting))):
            return None
        if mover is self.mover:
            return Refusal("animals.rotate", "needs a rotation between steps: allowed with Pivot")
        return Refusal("animals.rotate", f"needs {route.cost} {self.has}, and needs a rotation between steps")

    def _winding(self) -> Refusal | None:
        rules = self._rules
        if rules.rotations == "anywhere":
            return None
        if not (route := self.route(replace(self.rich, rules=replace(rules, rotations="anywhere")))):
            return None
        price = f"needs {route.cost} {self.has}, and " if route.cost > self.mover.budget else ""
        if rules.pivot and rules.rotations == "ends":
            return Refusal("animals.pivot", f"{price}needs more rotations than one pivot allows")
        return Refusal(rules.rule("animals.rotate"), f"{price}needs rotations between steps")
