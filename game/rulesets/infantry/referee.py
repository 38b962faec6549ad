"""The referee's actions that are the infantry's own."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.ground import Table
from game.core.problems import BadCall
from game.core.referee import ruling
from game.core.ruleset import Accepted
from game.rulesets.infantry.state import InfantryState


def give_turn(state: InfantryState, unit_id: str) -> InfantryState:
    squad = replace(state.unit(unit_id), acted=False)
    state = replace(state.with_unit(squad), active=None, moved=False, fired=False)
    return replace(state, side=squad.side, picked=squad.id)


def switch_obstacle(table: Table, state: InfantryState, words: Sequence[str]) -> Accepted[InfantryState]:
    """Carries out `@obstacle ID on|off`."""
    if len(words) != 2 or (switch := words[1].casefold()) not in ("on", "off"):
        raise BadCall("write it as: @obstacle ID on|off")
    obstacles = {str(one.id): one for one in table.features if "obstacle" in one.marks}
    if words[0] not in obstacles:
        raise BadCall(f"the map has no obstacle with the id {words[0][:80]!r}")
    feature = obstacles[words[0]]
    off = set(state.obstacles_off) - {feature.id} | ({feature.id} if switch == "off" else set())
    text = f"{feature.label} {'no longer counts' if switch == 'off' else 'counts'} as an obstacle."
    return Accepted(replace(state, obstacles_off=tuple(sorted(off))), (ruling(text),))
