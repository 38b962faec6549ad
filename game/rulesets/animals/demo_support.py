"""The animal rules' facts and overlays in demos."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, ClassVar

from game.core.demo_support import DemoSupport, UnitFacts
from game.geometry.grid import Cell
from game.rulesets.animals.state import AnimalState

if TYPE_CHECKING:
    from game.rulesets.animals.rules import Animals  # noqa: F401 - named in the base class below


class AnimalDemoSupport(DemoSupport["Animals", AnimalState]):
    overlays = ("arcs", "speeds")
    goal_phrases: ClassVar[Mapping[str, str]] = {
        "faces": "{unit} is {no}facing {wanted}",
        "ahead": "{wanted} is {no}Ahead of {unit}",
        "behind": "{wanted} is {no}Behind {unit}",
        "hp": "{unit} has {no}{wanted} HP",
    }
    why_no_modes = "there are no speeds in combat"
    why_no_comparisons = "options belong to combat"

    def unit_facts(self, state: AnimalState, unit_id: str) -> UnitFacts:
        rules, animal = self.rules, state.unit(unit_id)
        ahead, behind = rules.arcs(animal.at, animal.facing)

        def standing_in(cells: Collection[Cell]) -> list[str]:
            return [other.id for other in state.animals if other.at in cells]

        def terrain() -> str | None:
            ground = rules.board(state).terrain_at(animal.at)
            return ground.label if ground else None

        return {
            "budget": lambda: rules.context.mover(state, animal).budget,
            "allowance": lambda: {name: budget for name, budget, _ in rules.modes(state, animal.id)},
            "terrain": terrain,
            "defense": lambda: animal.defense,
            "winded": lambda: animal.winded,
            "faces": lambda: standing_in([rules.ground.grid.neighbour(animal.at, animal.facing)]),
            "ahead": lambda: standing_in(ahead),
            "behind": lambda: standing_in(behind),
        }

    def modes(self, state: AnimalState, unit_id: str) -> list[str]:
        return [name for name, _, _ in self.rules.modes(state, unit_id)]

    def comparisons(self, state: AnimalState, unit_id: str) -> list[str]:
        return list(dict(state.options)) if state.phase == "combat" else []
