"""Whose turn comes next, and how a game ends."""

from collections import Counter
from dataclasses import replace

from game.core import ending
from game.core.events import Event
from game.core.ruleset import Accepted
from game.core.schema import NEUTRAL
from game.core.state import Outcome
from game.geometry.plane import Point
from game.rulesets.animals.context import AnimalContext
from game.rulesets.animals.state import Animal, AnimalState, Turn


def begin_turn(state: AnimalState, animal: Animal) -> AnimalState:
    if animal.defense or animal.acted:
        state = state.with_unit(replace(animal, defense=0, acted=False))
    return replace(state, turn=Turn(animal.id))


def close_turn(context: AnimalContext, state: AnimalState) -> AnimalState:
    """End the acting animal's turn, without giving anybody the next."""
    if state.turn.unit not in state.order:
        return replace(state, turn=Turn())
    animal = state.unit(state.turn.unit)
    speed = context.speeds(state, animal).get(state.turn.speed or "")
    done = replace(animal, acted=True, winded=speed is not None and speed.winds)
    return replace(state.with_unit(done), turn=Turn())


def pass_turn(context: AnimalContext, state: AnimalState) -> Accepted[AnimalState]:
    """Give the turn to the first animal that has yet to act, in this round or the next."""
    state = close_turn(context, state)
    animals = state.animals
    if waiting := [animal for animal in animals if not animal.acted]:
        return Accepted(begin_turn(state, waiting[0]), ())
    if not animals:
        return Accepted(state, ())
    if context.setup.round_limit is not None and state.round >= context.setup.round_limit:
        return finish(context, state, _at_the_limit(context, state))
    state = begin_round(replace(state, round=state.round + 1))
    return Accepted(state, (Event.of("animals.turn", "Round {round} begins.", round=state.round),))


def begin_round(state: AnimalState) -> AnimalState:
    state = replace(state, units=tuple(replace(unit, acted=False, reacted=False) for unit in state.units))
    animals = state.animals
    return begin_turn(state, animals[0]) if animals else replace(state, turn=Turn())


def finish(context: AnimalContext, state: AnimalState, outcome: Outcome) -> Accepted[AnimalState]:
    if outcome.winner is None:
        verdict = "The game is drawn."
    else:
        side = context.setup.sides.get(outcome.winner)
        verdict = f"Victory for {side.name if side and side.name else outcome.winner}."
    return Accepted(
        replace(state, outcome=outcome),
        (Event.of(ending.RULE, "{reason} {verdict}", reason=outcome.text, verdict=verdict),),
    )


def holders(context: AnimalContext, state: AnimalState) -> list[str | None]:
    def is_near(animal: Animal, objective: Point) -> bool:
        return context.grid.distance(animal.at, (int(objective[0]), int(objective[1]))) <= 1

    return [ending.holder(objective, state.units, is_near) for objective in context.setup.objectives]


def escape(state: AnimalState) -> Outcome:
    """Return the fugitives' win once the last of them has escaped."""
    statuses = {unit.status for unit in state.units if state.role_of(unit) == "fugitive"}
    if "escaped" in statuses and statuses <= {"escaped", "out"}:
        return _for_the_fugitives(state, "Every fugitive has escaped.")
    return Outcome()


def _at_the_limit(context: AnimalContext, state: AnimalState) -> Outcome:
    if state.phase == "pursuit":
        return _for_the_fugitives(state, "Time is up, and nobody has been caught.")
    return ending.by_objectives(holders(context, state))


def _for_the_fugitives(state: AnimalState, text: str) -> Outcome:
    sides = Counter(unit.side for unit in state.units if unit.role == "fugitive" and unit.side != NEUTRAL)
    return Outcome("won", sides.most_common(1)[0][0], text) if sides else Outcome("drawn", None, text)
