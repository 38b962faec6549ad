"""A custom game's facts and overlays in demos."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from game.core.demo_support import DemoSupport, UnitFacts
from game.movement.board.points import points_number
from game.rulesets.custom.state import CustomState

if TYPE_CHECKING:
    from game.rulesets.custom.rules import Custom  # noqa: F401 - named in the base class below


class CustomDemoSupport(DemoSupport["Custom", CustomState]):
    overlays = ("arcs", "speeds")
    goal_phrases: ClassVar[Mapping[str, str]] = {
        "targets": "{unit} can {no}attack {wanted}",
        "in_zone": "{unit} is {no}in an enemy's zone of control",
    }

    def unit_facts(self, state: CustomState, unit_id: str) -> UnitFacts:
        """Each of the unit's stats and counters is a fact too, by its own name."""
        rules, unit = self.rules, state.unit(unit_id)

        def targets() -> list[str]:
            aims = (rules.aim(state, unit_id, name) for name in unit.stats.attacks)
            return list(dict.fromkeys(target for aim in aims for target in aim.chances))

        def terrain() -> str | None:
            ground = rules.board(state).terrain_at(unit.at)
            return ground.label if ground else None

        numbers = {**unit.stats.stats, **unit.counters}
        return {name: partial(points_number, value) for name, value in numbers.items()} | {
            "budget": lambda: points_number(rules.mover(state, unit_id).budget),
            "allowance": lambda: {
                name: points_number(budget) for name, budget, _ in rules.modes(state, unit_id)
            },
            "terrain": terrain,
            "elevation": lambda: rules.board(state).elevation_at(unit.at),
            "targets": targets,
            "in_zone": lambda: not rules.enemy_zones(state, unit_id).isdisjoint(rules.cells_of(unit)),
        }

    def modes(self, state: CustomState, unit_id: str) -> list[str]:
        return list(state.unit(unit_id).stats.modes)

    def comparisons(self, state: CustomState, unit_id: str) -> list[str]:
        return self.modes(state, unit_id)
