"""What happens as a round begins, in every rule set: conditions wear off, and reinforcements arrive."""

from dataclasses import replace

from game.core import conditions, deployment
from game.core.events import Event
from game.core.ruleset import Accepted, AnyRules
from game.core.state import AnyState


def upkeep(rules: AnyRules, before: AnyState, result: Accepted[AnyState]) -> Accepted[AnyState]:
    """An action's result, with the upkeep of the round that it began, if it began one."""
    if result.state.round > before.round and not result.state.outcome.over:
        worn = conditions.count_down(result.state)
        arrived = with_arrivals(rules, worn.state)
        result = Accepted(arrived.state, (*result.events, *worn.events, *arrived.events))
    if (skipped := skip_to_arrivals(rules, result.state)).events:
        return Accepted(skipped.state, (*result.events, *skipped.events))
    return result


def with_arrivals(rules: AnyRules, state: AnyState) -> Accepted[AnyState]:
    """Brings in the units that are due in a round in which nobody has acted, and deals the turn afresh."""
    result = deployment.bring_in(rules, state)
    return result if result.state is state else Accepted(rules.open_round(result.state), result.events)


def skip_to_arrivals(rules: AnyRules, state: AnyState) -> Accepted[AnyState]:
    """With nobody on the map, goes on to the round in which the next reinforcements are due."""
    if state.outcome.over or any(unit.in_play for unit in state.units):
        return Accepted(state, ())
    due = [max(unit.arrives, state.round + 1) for unit in state.units if unit.waiting and unit.arrives]
    if not due or min(due) > (rules.setup.round_limit or min(due)):
        return Accepted(state, ())
    arrived = with_arrivals(rules, replace(state, round=min(due)))
    begun = Event.of(deployment.RULE, "Nobody is on the map until round {round}.", round=min(due))
    return Accepted(arrived.state, (begun, *arrived.events))
