"""Whose turn comes next, and how a game ends."""

from collections import Counter
from dataclasses import replace

from game.core import ending
from game.core.events import Event
from game.core.ruleset import Accepted
from game.core.schema import NEUTRAL
from game.core.state import Outcome
from game.geometry.plane import Point
from game.rulesets.animals.arena import Arena
from game.rulesets.animals.state import Animal, AnimalState, Turn


def begin_turn(state: AnimalState, animal: Animal) -> AnimalState:
    if animal.defense or animal.acted:
        state = state.with_unit(replace(animal, defense=0, acted=False))
    return replace(state, turn=Turn(animal.id))


def close_turn(arena: Arena, state: AnimalState) -> AnimalState:
    """The acting animal has had its turn, and nobody has the next yet."""
    if state.turn.unit not in state.order:
        return replace(state, turn=Turn())
    animal = state.unit(state.turn.unit)
    speed = arena.speeds(state, animal).get(state.turn.speed or "")
    done = replace(animal, acted=True, winded=speed is not None and speed.winds)
    return replace(state.with_unit(done), turn=Turn())


def pass_turn(arena: Arena, state: AnimalState) -> Accepted[AnimalState]:
    """On to the first animal that has yet to act, in this round or the next."""
    state = close_turn(arena, state)
    animals = state.animals
    if waiting := [animal for animal in animals if not animal.acted]:
        return Accepted(begin_turn(state, waiting[0]), ())
    if not animals:
        return Accepted(state, ())
    if arena.setup.round_limit is not None and state.round >= arena.setup.round_limit:
        return finish(arena, state, _at_the_limit(arena, state))
    state = begin_round(replace(state, round=state.round + 1))
    return Accepted(state, (Event("animals.turn", f"Round {state.round} begins."),))


def begin_round(state: AnimalState) -> AnimalState:
    state = replace(state, units=tuple(replace(unit, acted=False, reacted=False) for unit in state.units))
    animals = state.animals
    return begin_turn(state, animals[0]) if animals else replace(state, turn=Turn())


def finish(arena: Arena, state: AnimalState, outcome: Outcome) -> Accepted[AnimalState]:
    if outcome.winner is None:
        verdict = "The game is drawn."
    else:
        side = arena.setup.sides.get(outcome.winner)
        verdict = f"Victory for {side.name if side and side.name else outcome.winner}."
    return Accepted(replace(state, outcome=outcome), (Event(ending.RULE, f"{outcome.text} {verdict}"),))


def holders(arena: Arena, state: AnimalState) -> list[str | None]:
    def is_near(animal: Animal, objective: Point) -> bool:
        return arena.grid.distance(animal.at, (int(objective[0]), int(objective[1]))) <= 1

    return [ending.holder(objective, state.units, is_near) for objective in arena.setup.objectives]


def escape(state: AnimalState) -> Outcome:
    """The fugitives win once the last of them has escaped."""
    statuses = {unit.status for unit in state.units if state.role_of(unit) == "fugitive"}
    if "escaped" in statuses and statuses <= {"escaped", "out"}:
        return _for_the_fugitives(state, "Every fugitive has escaped.")
    return Outcome()


def _at_the_limit(arena: Arena, state: AnimalState) -> Outcome:
    if state.phase == "pursuit":
        return _for_the_fugitives(state, "Time is up, and nobody has been caught.")
    return ending.by_objectives(holders(arena, state))


def _for_the_fugitives(state: AnimalState, text: str) -> Outcome:
    sides = Counter(unit.side for unit in state.units if unit.role == "fugitive" and unit.side != NEUTRAL)
    return Outcome("won", sides.most_common(1)[0][0], text) if sides else Outcome("drawn", None, text)
