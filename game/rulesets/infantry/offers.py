"""Legal actions to choose from. A table has endless moves, so only a dozen stand for them."""

import math
from typing import TYPE_CHECKING

from game.core.actions import Declare, End
from game.geometry.plane import towards
from game.rulesets.infantry import activation
from game.rulesets.infantry.actions import Action, Fire, Rally, SquadMove
from game.rulesets.infantry.state import InfantryState

if TYPE_CHECKING:
    from game.rulesets.infantry.rules import Infantry

_HEADINGS = 12


def offers(rules: "Infantry", state: InfantryState) -> list[Action]:
    if state.outcome.over or not state.active:
        return [
            Declare(squad.id, mode)
            for squad in activation.ready_squads(state)
            for mode in activation.open_modes(rules.setup, state, squad)
        ]
    squad, planner = state.unit(state.active), rules.planner(state, state.active)
    actions: list[Action] = [End(squad.id)]
    if squad.broken and not state.fired:
        actions.append(Rally(squad.id))
    actions += [Fire(squad.id, target.id) for target, _ in rules.targets(state, squad.id)]
    for number in range(0 if planner.refusal else _HEADINGS):
        distance = planner.budget / 2 if number % 3 == 1 else planner.budget
        if route := planner.nearest(towards(squad.at, number * math.tau / _HEADINGS, distance)):
            actions.append(SquadMove(squad.id, route.path[1:]))
    return list(dict.fromkeys(actions))
