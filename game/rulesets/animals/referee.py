"""The animal rules' part in the referee's actions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import get_args

from pydantic import TypeAdapter, ValidationError

from game.core import ending
from game.core.events import Event, Refusal
from game.core.painted_ground import board_in_play
from game.core.problems import BadCall, unknown
from game.core.referee import RULE, ruling
from game.core.ruleset import Accepted
from game.core.schema import Flaw, keyword, spelt_as_known
from game.core.state import Outcome
from game.movement.board.setup_checks import bad_facing, facing_named, flaw_as_refusal, name_for
from game.rulesets.animals import turn_order
from game.rulesets.animals.context import AnimalContext
from game.rulesets.animals.schema import AnimalType, AnimalUnit, Options, Phase
from game.rulesets.animals.state import Animal, AnimalState
from game.rulesets.animals.validation import bad_ground, unknown_names

_USAGE = {
    "option": "@option NAME on|off",
    "phase": "@phase NAME, or @phase pursuit FLEEING_SIDE",
    "combat": "@combat",
}


def enlist(context: AnimalContext, unit: AnimalUnit) -> Animal:
    return Animal(
        id=unit.id,
        name=unit.name or name_for(unit.id),
        type=unit.type,
        side=unit.side,
        stats=AnimalType.model_construct(
            **{field: getattr(unit, field) for field in AnimalType.model_fields}
        ),
        at=unit.at,
        facing=facing_named(context.grid, unit.facing) if unit.facing else 0,
        hp=0 if unit.status == "out" else max(unit.hp - unit.wounds, 0),
        status=unit.status,
        role=unit.role,
    )


def misplaced(context: AnimalContext, state: AnimalState, animal: Animal) -> Refusal | None:
    def faults() -> Iterator[Flaw]:
        yield from unknown_names(context.setup, animal.stats)
        board = board_in_play(context.ground, context.setup, state.painting)
        yield from bad_ground(board, animal.stats, animal.at, animal.name)
        if animal.facing not in range(len(context.grid.facings)):
            yield Flaw(("facing",), bad_facing(context.grid, str(animal.facing)))
        if state.phase == "pursuit" and animal.in_play and not _with_role(state, animal).role:
            yield Flaw(("role",), f"in a pursuit {animal.name} needs a role, fugitive or pursuer")

    fault = next(faults(), None)
    if fault is None:
        return None
    return flaw_as_refusal(fault)


def give_turn(context: AnimalContext, state: AnimalState, unit_id: str) -> AnimalState:
    """Begin a unit's turn. An animal that is interrupted before it has done anything acts afterwards."""
    turn = state.turn
    if turn.unit != unit_id and (turn.moved or turn.attacked):
        state = turn_order.close_turn(context, state)
    return turn_order.begin_turn(state, state.unit(unit_id))


def settle(context: AnimalContext, before: AnimalState, edited: AnimalState) -> AnimalState:
    earlier = {unit.id: unit for unit in before.units}
    units = tuple(
        _with_role(edited, _with_hp_in_step(earlier.get(unit.id, unit), unit)) for unit in edited.units
    )
    state = replace(edited, units=units)
    if _who_is_in_play(state) != _who_is_in_play(before):
        state = replace(state, outcome=_outcome(before, state))
    if state.turn.unit not in state.order:
        return state if state.outcome.over else turn_order.pass_turn(context, state).state
    # A change of movement profile may have taken the declared speed away.
    if state.turn.speed not in context.speeds(state, state.unit(state.turn.unit)):
        return replace(state, turn=replace(state.turn, speed=None))
    return state


def _with_hp_in_step(before: Animal, animal: Animal) -> Animal:
    """Make HP, full HP and status agree again, by following whichever of them was edited."""
    if animal.hp != before.hp and (animal.hp == 0 or animal.status == "out"):
        animal = replace(animal, status="active" if animal.hp else "out")
    elif animal.hp == 0 and animal.status != "out":
        animal = replace(animal, hp=1)
    if animal.stats.hp != before.stats.hp:
        unhurt = before.hp == before.stats.hp
        animal = replace(animal, hp=animal.stats.hp if unhurt else min(animal.hp, animal.stats.hp))
    elif animal.hp > animal.stats.hp:
        animal = replace(animal, stats=animal.stats.model_copy(update={"hp": animal.hp}))
    return animal


def _with_role(state: AnimalState, animal: Animal) -> Animal:
    """Return the animal with its side's role, if this is a pursuit and it has none."""
    if animal.role or state.phase != "pursuit":
        return animal
    roles = (unit.role for unit in state.units if unit.side == animal.side and unit.role)
    return replace(animal, role=next(roles, None))


def _who_is_in_play(state: AnimalState) -> list[tuple[str, str, str]]:
    return [(unit.id, unit.side, unit.status) for unit in state.units]


def _outcome(before: AnimalState, state: AnimalState) -> Outcome:
    """Return the outcome after an edit to who is in play. Removing a unit is not putting it out."""
    if state.phase == "pursuit":
        caught = [unit for unit in state.units if unit.status == "caught"]
        hunters = [unit for unit in state.animals if unit.role == "pursuer"]
        if caught and hunters:
            captor = next((unit for unit in hunters if unit.at == caught[0].at), hunters[0])
            return Outcome("won", captor.side, f"{caught[0].name} has been caught.")
        if (outcome := turn_order.escape(state)).over:
            return outcome
    out_before, out = ({unit.id for unit in it.units if unit.status == "out"} for it in (before, state))
    return (
        ending.last_side_standing(state.units)
        if out - out_before or (out and before.outcome.over)
        else Outcome()
    )


def overrule(state: AnimalState, verb: str, words: Sequence[str]) -> Accepted[AnimalState] | Refusal:
    match verb, words:
        case "option", [name, value]:
            return _set_option(state, keyword(name), value)
        case "phase", [name]:
            if keyword(name) not in get_args(Phase):
                raise BadCall(unknown("phase", name, get_args(Phase)))
            return _set_phase(state, keyword(name))
        case "phase", [name, side] if keyword(name) == "pursuit":
            return _set_phase(_with_fugitives(state, side), "pursuit")
        case "combat", []:
            return _fight_on(state)
    if verb in _USAGE:
        raise BadCall(f"write it as: {_USAGE[verb]}")
    raise BadCall(f"the animals rules have no action '@{verb[:80]}'")


def _set_option(state: AnimalState, name: str, value: str) -> Accepted[AnimalState]:
    if name not in Options.model_fields:
        raise BadCall(unknown("option", name, Options.model_fields))
    try:
        on = TypeAdapter(bool).validate_python(value)
    except ValidationError:
        raise BadCall(f"an option is on or off, not {value[:80]!r}") from None
    event = ruling(f"{Options.model_fields[name].title} is {'on' if on else 'off'}.")
    return Accepted(replace(state, options=state.options.model_copy(update={name: on})), (event,))


def _set_phase(state: AnimalState, phase: Phase) -> Accepted[AnimalState] | Refusal:
    state = _in_phase(state, phase)
    idle = [unit.name for unit in state.animals if not unit.role]
    if phase == "pursuit" and idle:
        return Refusal(
            RULE,
            f"A pursuit needs a role, fugitive or pursuer, for {', '.join(idle[:5])}. "
            "Set the Role of one unit on each side.",
        )
    return Accepted(state, (ruling(f"the phase is now {phase}, from round 1."),))


def _with_fugitives(state: AnimalState, typed: str) -> AnimalState:
    """Return the state in which one side flees, and every other pursues."""
    if (side := spelt_as_known(typed, state.sides)) not in state.sides:
        raise BadCall(unknown("side", typed, state.sides))
    units = (replace(unit, role="fugitive" if unit.side == side else "pursuer") for unit in state.units)
    return replace(state, units=tuple(units))


def _fight_on(state: AnimalState) -> Accepted[AnimalState] | Refusal:
    if state.phase != "pursuit" or not any(unit.status == "caught" for unit in state.units):
        return Refusal("animals.pursuit", "Only a capture in a pursuit leads on to combat.")
    event = Event.of("animals.pursuit", "The chase is over, and the fight begins.")
    return Accepted(_in_phase(state, "combat"), (event,))


def _in_phase(state: AnimalState, phase: Phase) -> AnimalState:
    """Begin a phase at round 1, so that it has the whole of the round limit."""
    state = replace(state, phase=phase, round=1, outcome=Outcome())
    units = (
        replace(
            _with_role(state, unit), defense=0, winded=False, status="active" if unit.in_play else unit.status
        )
        for unit in state.units
    )
    return turn_order.begin_round(replace(state, units=tuple(units)))
