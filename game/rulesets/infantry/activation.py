"""Activations: whose turn it is, what the active squad may still do, and how rounds and games end."""

import math
from dataclasses import replace

from game.core import ending, groups
from game.core.events import Event, Refusal
from game.core.ruleset import Accepted
from game.core.state import Outcome
from game.geometry.plane import Point
from game.movement.table.shapes import EPSILON
from game.rulesets.infantry.rule_ids import BROKEN, DECLARE, DISTANCE, TURN
from game.rulesets.infantry.schema import InfantrySetup
from game.rulesets.infantry.state import InfantryState, Squad


def ready_squads(state: InfantryState) -> list[Squad]:
    """The squads that may act now."""
    if state.outcome.over:
        return []
    if only := state.active or state.picked:
        return [squad for squad in state.units if squad.id == only]
    return _rest_of_group(state) or [it for it in state.units if it.side == state.side and _is_waiting(it)]


def to_act(state: InfantryState) -> tuple[str, ...]:
    """The ids of the squads that may act now."""
    return tuple(squad.id for squad in ready_squads(state))


def why_not_act(setup: InfantrySetup, state: InfantryState, squad: Squad) -> Refusal | None:
    """The reason why the squad may not act now, or None if it may."""
    if squad.id in to_act(state):
        return None
    if not squad.in_play:
        return Refusal(TURN, f"{squad.name} is out.")
    if state.active:
        return Refusal(TURN, f"{state.unit(state.active).name} must end its activation first.")
    if state.picked:
        return Refusal(TURN, f"The referee has said that {state.unit(state.picked).name} acts next.")
    if squad.acted:
        return Refusal(TURN, f"{squad.name} has already acted in this round.")
    if not state.side:
        return Refusal(TURN, "It is somebody else's turn.")
    if squad.side == state.side and (rest := _rest_of_group(state)):
        return groups.goes_first(TURN, rest[0])
    return Refusal(TURN, f"It is the turn of {_side_name(setup, state.side)}.")


def why_not_mode(setup: InfantrySetup, state: InfantryState, squad: Squad, mode: str) -> Refusal | None:
    """The reason why the squad cannot be in a mode: now if it is active, and otherwise in a fresh turn."""
    if not squad.in_play:
        return Refusal(TURN, f"{squad.name} is out.")
    if state.active == squad.id:
        return None if mode == squad.mode else held_to_mode(squad)
    if squad.broken and not setup.modes[mode].when_broken:
        allowed = " or ".join(name for name, other in setup.modes.items() if other.when_broken)
        return Refusal(BROKEN, f"{squad.name} is broken, and can only declare {allowed}.")
    if not squad.broken and mode not in (own := setup.modes_of(squad.stats)):
        return Refusal(DECLARE, f"{squad.name} has no mode {mode}: it can declare {' or '.join(own)}.")
    return None


def open_modes(setup: InfantrySetup, state: InfantryState, squad: Squad) -> list[str]:
    """The modes that the squad can be in: now if it is active, and otherwise in a fresh turn."""
    return [mode for mode in setup.modes if not why_not_mode(setup, state, squad, mode)]


def held_to_mode(squad: Squad) -> Refusal:
    """The refusal of a second declaration."""
    return Refusal(DECLARE, f"{squad.name} has declared {squad.mode}, and is held to it.")


def why_not_move(setup: InfantrySetup, state: InfantryState, squad: Squad, mode: str) -> Refusal | None:
    """The reason why the squad cannot move at all in a mode, or None if it can."""
    if squad.status == "broken":
        return Refusal(BROKEN, f"{squad.name} is broken, and may not move.")
    if refusal := why_not_mode(setup, state, squad, mode):
        return refusal
    if not setup.modes[mode].distance_cm:
        return Refusal(DECLARE, f"A unit that declares {mode} does not move.")
    if state.active == squad.id and state.moved:
        return Refusal(DISTANCE, f"{squad.name} has had its one move of this turn.")
    return None


def pass_on(setup: InfantrySetup, state: InfantryState, keep_side: bool = False) -> Accepted[InfantryState]:
    """Hands the turn to the next side that has a squad to activate, in a new round if need be."""
    state = replace(state, active=None, picked=None, moved=False, fired=False)
    if _rest_of_group(state):
        return Accepted(state, ())
    events: tuple[Event, ...] = ()
    sides = tuple(dict.fromkeys(state.turn_order + state.sides))
    first = sides.index(state.side) + (not keep_side) if state.side in sides else 0
    if not _waiting(state):
        if not any(squad.in_play for squad in state.units):
            return Accepted(replace(state, outcome=ending.last_side_standing(state.units)), ())
        if setup.round_limit and state.round >= setup.round_limit:
            return Accepted(replace(state, outcome=ending.by_objectives(holders(setup, state))), ())
        rested = tuple(replace(squad, acted=False) for squad in state.units)
        state, first = replace(state, units=rested, round=state.round + 1), 0
        events = (Event.of(TURN, "Round {round} begins.", round=state.round),)
    ready = {squad.side for squad in _waiting(state)}
    return Accepted(replace(state, side=next(s for s in sides[first:] + sides[:first] if s in ready)), events)


def settle(setup: InfantrySetup, before: InfantryState, edited: InfantryState) -> InfantryState:
    """The state with its turn and outcome put right after the referee's edit."""
    was, now = (
        {(it.id, it.side) for it in one.units if it.in_play or it.waiting} for one in (before, edited)
    )
    time_is_up = before.outcome.over and not _waiting(before)
    if was - now or (before.outcome.over and now - was):
        edited = replace(edited, outcome=ending.last_side_standing(edited.units))
    elif time_is_up:
        edited = replace(edited, outcome=Outcome())
    if edited.outcome.over:
        return edited
    only = edited.active or edited.picked
    for squad in _waiting(edited):
        if squad.id == only and (squad.mode or not edited.active):
            return replace(edited, side=squad.side)
    goes_on = any(squad.id == only for squad in _waiting(edited))
    return pass_on(setup, edited, keep_side=goes_on or not edited.active).state


def is_near(setup: InfantrySetup, squad: Squad, objective: Point) -> bool:
    """Whether the squad is near enough to an objective to hold it."""
    return math.dist(squad.at, objective) - squad.radius <= setup.numbers.objective_cm + EPSILON


def holders(setup: InfantrySetup, state: InfantryState) -> list[str | None]:
    """The side that holds each objective, or None."""
    return [
        ending.holder(objective, state.units, lambda squad, at: is_near(setup, squad, at))
        for objective in setup.objectives
    ]


def final_event(setup: InfantrySetup, outcome: Outcome) -> Event:
    """The event that announces the end of the game."""
    if outcome.winner:
        winner = _side_name(setup, outcome.winner)
        return Event.of(ending.RULE, "{reason} Victory for {winner}.", reason=outcome.text, winner=winner)
    return Event.of(ending.RULE, "{reason} It is a draw.", reason=outcome.text)


def _waiting(state: InfantryState) -> list[Squad]:
    """The squads of every side that have yet to finish an activation in this round."""
    return [squad for squad in state.units if _is_waiting(squad)]


def _is_waiting(squad: Squad) -> bool:
    return not squad.acted and squad.in_play


def _rest_of_group(state: InfantryState) -> list[Squad]:
    """The squads of the side to act that have yet to act, in a group of which some have."""
    done = [squad for squad in state.units if squad.group and squad.acted and squad.side == state.side]
    return groups.mates(done, _waiting(state)) if done else []


def _side_name(setup: InfantrySetup, side: str) -> str:
    return (side in setup.sides and setup.sides[side].name) or side
