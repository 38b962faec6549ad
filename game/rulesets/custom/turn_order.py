"""`custom.turn`: who may act, who comes next, and how a game ends."""

from collections.abc import Collection
from dataclasses import replace

from game.core import ending, groups
from game.core.events import Event, Refusal
from game.core.ruleset import Accepted
from game.core.state import Outcome
from game.geometry.plane import Point
from game.rulesets.custom.context import CustomContext
from game.rulesets.custom.rule_ids import TURN
from game.rulesets.custom.schema import CustomSetup
from game.rulesets.custom.state import CustomPiece, CustomState, TurnProgress


def waiting(state: CustomState) -> list[CustomPiece]:
    """Return the units that have yet to finish a turn in this round."""
    return [unit for unit in state.units if unit.in_play and not unit.acted]


def to_act(setup: CustomSetup, state: CustomState) -> list[CustomPiece]:
    if state.outcome.over:
        return []
    acting = [unit for unit in waiting(state) if unit.acting]
    if acting or setup.game.order == "listed":
        return acting
    return _rest_of_group(setup, state) or [unit for unit in waiting(state) if unit.side == state.side]


def _rest_of_group(setup: CustomSetup, state: CustomState) -> list[CustomPiece]:
    """Where sides alternate, return the units that have yet to act in a group of which some have."""
    done = (unit for unit in state.units if unit.acted and unit.side == state.side)
    return groups.mates(done, waiting(state)) if setup.game.order == "alternating" else []


def turn_refusal(setup: CustomSetup, state: CustomState, unit: CustomPiece) -> Refusal | None:
    """Return why a unit may not act now."""
    allowed = to_act(setup, state)
    if any(other.id == unit.id for other in allowed):
        return None
    if not unit.in_play:
        return Refusal(TURN, f"{unit.name} is out.")
    if allowed and allowed[0].acting:
        return Refusal(TURN, f"It is {allowed[0].name}'s turn, not {unit.name}'s.")
    if state.side and unit.side != state.side:
        return Refusal(TURN, f"It is the turn of {setup.side_name(state.side)}.")
    if unit.acted:
        return Refusal(TURN, f"{unit.name} has already acted in this round.")
    if rest := _rest_of_group(setup, state):
        return groups.goes_first(TURN, rest[0])
    return Refusal(TURN, "It is somebody else's turn.")


def end_turns(state: CustomState, unit_ids: Collection[str]) -> CustomState:
    """End the turns of some units, without giving anybody the next."""
    units = (
        replace(unit, acted=True, acting=False, progress=TurnProgress()) if unit.id in unit_ids else unit
        for unit in state.units
    )
    return replace(state, units=tuple(units))


def pass_turn(context: CustomContext, state: CustomState, keep_side: bool = False) -> Accepted[CustomState]:
    """Give the turn to whoever comes next, in a new round if need be."""
    setup = context.setup
    if waiting(state):
        keep_side = keep_side or setup.game.order == "side" or bool(_rest_of_group(setup, state))
        return Accepted(_hand_over(setup, state, keep_side), ())
    if not state.on_board:
        return Accepted(state, ())
    if setup.round_limit is not None and state.round >= setup.round_limit:
        return finish(setup, state, ending.by_objectives(holders(context, state)))
    state = begin_round(setup, replace(state, round=state.round + 1))
    return Accepted(state, (Event.of(TURN, "Round {round} begins.", round=state.round),))


def begin_round(setup: CustomSetup, state: CustomState) -> CustomState:
    units = tuple(replace(unit, acted=False, acting=False, progress=TurnProgress()) for unit in state.units)
    state = replace(state, units=units, side=next(iter(_sides(setup, state)), ""))
    return _hand_over(setup, state, keep_side=True) if state.on_board else state


def _sides(setup: CustomSetup, state: CustomState) -> tuple[str, ...]:
    """Return the sides in the order of their first units, which removing a unit does not change."""
    return tuple(dict.fromkeys((*(unit.side for unit in setup.units), *state.sides)))


def _hand_over(setup: CustomSetup, state: CustomState, keep_side: bool) -> CustomState:
    ready = waiting(state)
    if setup.game.order == "listed":
        return replace(state.with_unit(replace(ready[0], acting=True)), side=ready[0].side)
    sides = _sides(setup, state)
    first = sides.index(state.side) + (not keep_side) if state.side in sides else 0
    able = {unit.side for unit in ready}
    return replace(state, side=next(side for side in sides[first:] + sides[:first] if side in able))


def finish(setup: CustomSetup, state: CustomState, outcome: Outcome) -> Accepted[CustomState]:
    verdict = f"Victory for {setup.side_name(outcome.winner)}." if outcome.winner else "The game is drawn."
    event = Event.of(ending.RULE, "{reason} {verdict}", reason=outcome.text, verdict=verdict)
    return Accepted(replace(state, outcome=outcome), (event,))


def holders(context: CustomContext, state: CustomState) -> list[str | None]:
    def is_near(unit: CustomPiece, objective: Point) -> bool:
        goal = round(objective[0]), round(objective[1])
        return any(context.grid.distance(cell, goal) <= 1 for cell in context.cells(unit))

    return [ending.holder(objective, state.units, is_near) for objective in context.setup.objectives]
