"""Carries out a squad's action, or refuses it. Moves and shots are played out in modules of their own."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.core.actions import Declare, End
from game.core.events import Event, Refusal
from game.core.ruleset import Accepted
from game.rulesets.infantry import activation, execute_fire, wording
from game.rulesets.infantry.actions import Action, Fire, Rally, SquadMove
from game.rulesets.infantry.execute_move import execute_move
from game.rulesets.infantry.movement import judge_for
from game.rulesets.infantry.rule_ids import DECLARE, TURN
from game.rulesets.infantry.schema import InfantrySetup
from game.rulesets.infantry.state import InfantryState, Squad

if TYPE_CHECKING:
    from game.rulesets.infantry.rules import Infantry

Result = Accepted[InfantryState] | Refusal


def act(rules: "Infantry", state: InfantryState, action: Action) -> Result:
    squad = state.unit(action.unit)
    if isinstance(action, Fire):
        state.unit(action.target)  # An unknown target is a bad call even out of turn.
    result = activation.why_not_act(rules.setup, state, squad) or _perform(rules, state, squad, action)
    if isinstance(result, Accepted) and result.state.outcome.over:
        ending = activation.final_event(rules.setup, result.state.outcome)
        return Accepted(result.state, (*result.events, ending))
    return result


def _perform(rules: "Infantry", state: InfantryState, squad: Squad, action: Action) -> Result:
    setup = rules.setup
    if isinstance(action, Declare):
        return _declare(setup, state, squad, rules.known_mode(action.mode))
    if not state.active or not squad.mode:
        return Refusal(DECLARE, f"{squad.name} must first declare its kind of move.")
    match action:
        case SquadMove():
            mode = setup.modes[squad.mode]
            if refusal := activation.why_not_move(setup, state, squad, squad.mode):
                return refusal
            route = judge_for(rules.features, state, squad, mode).check((squad.at, *action.waypoints))
            return route if isinstance(route, Refusal) else execute_move(state, squad, mode, route)
        case Fire():
            shot = rules.shot(state, squad.id, action.target)
            return shot.refusal or execute_fire.fire(setup, state, squad, state.unit(action.target), shot)
        case Rally():
            return execute_fire.rally(setup.numbers, state, squad)
        case End():
            result = activation.pass_on(setup, state.with_unit(replace(squad, acted=True)))
            ended = Event.of(TURN, "{unit} ends its activation.", squad)
            return Accepted(result.state, (ended, *result.events))


def _declare(setup: InfantrySetup, state: InfantryState, squad: Squad, mode: str) -> Result:
    if state.active:
        return activation.held_to_mode(squad)
    if refusal := activation.why_not_mode(setup, state, squad, mode):
        return refusal
    effects = ", ".join(wording.summary(setup.modes[mode].as_used(squad.broken))[:3])
    text = "{unit} declares {unit_mode}: {unit_effects}."
    event = Event.of(DECLARE, text, squad, unit_mode=mode, unit_effects=effects)
    state = replace(state.with_unit(replace(squad, mode=mode)), active=squad.id, picked=None)
    return Accepted(state, (event,))
