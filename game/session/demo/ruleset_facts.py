"""The facts about a unit that its rule set must be asked for. Each is worked out only if it is wanted."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any, cast

from game.core.ruleset import AnyRules
from game.geometry.grid import Cell

if TYPE_CHECKING:
    from game.rulesets.animals.rules import Animals
    from game.rulesets.animals.state import Animal, AnimalState
    from game.rulesets.infantry.rules import Infantry
    from game.rulesets.infantry.state import InfantryState, Squad

Questions = dict[str, Callable[[], Any]]


def unit_facts(rules: AnyRules, state: Any, unit: Any) -> Questions:
    match rules.name:
        case "animals":
            return _of_animal(cast("Animals", rules), state, unit)
        case "infantry":
            return _of_squad(cast("Infantry", rules), state, unit)
    return {}


def _of_animal(rules: "Animals", state: "AnimalState", animal: "Animal") -> Questions:
    ahead, behind = rules.arcs(animal.at, animal.facing)

    def standing_in(cells: Collection[Cell]) -> list[str]:
        return [other.id for other in state.animals if other.at in cells]

    def terrain() -> str | None:
        ground = rules.ground.terrain_at(animal.at)
        return ground.label if ground else None

    return {
        "budget": lambda: rules.arena.mover(state, animal).budget,
        "allowance": lambda: {name: budget for name, budget, _ in rules.speeds(state, animal.id)},
        "terrain": terrain,
        "defense": lambda: animal.defense,
        "winded": lambda: animal.winded,
        "faces": lambda: standing_in([rules.ground.grid.neighbour(animal.at, animal.facing)]),
        "ahead": lambda: standing_in(ahead),
        "behind": lambda: standing_in(behind),
    }


def _of_squad(rules: "Infantry", state: "InfantryState", squad: "Squad") -> Questions:
    enemies = state.enemies_of(squad)
    return {
        "broken": lambda: squad.broken,
        "cover": lambda: rules.sight.cover([squad.at])[0],
        "saves_on": lambda: rules.shot(state, enemies[0].id, squad.id).save if enemies else None,
        "seen_by": lambda: [it.id for it in enemies if not rules.shot(state, it.id, squad.id).blocked_at],
    }
