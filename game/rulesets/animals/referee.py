"""What the referee's hand needs of the animal rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import get_args

from pydantic import TypeAdapter, ValidationError

from game.core import ending
from game.core.events import Event, Refusal
from game.core.problems import BadCall, unknown
from game.core.referee import RULE, ruling
from game.core.ruleset import Accepted
from game.core.schema import Flaw, keyword
from game.core.state import Outcome
from game.geometry.grid import Grid, compass
from game.rulesets.animals import order
from game.rulesets.animals.arena import Arena
from game.rulesets.animals.schema import AnimalType, AnimalUnit, Options, Phase
from game.rulesets.animals.state import Animal, AnimalState
from game.rulesets.animals.validation import bad_facing, bad_ground, strangers

_USAGE = {"option": "@option NAME on|off", "phase": "@phase NAME", "combat": "@combat"}


def facing_named(grid: Grid, text: str) -> int:
    if compass(text) not in grid.facings:
        raise BadCall(bad_facing(grid, text))
    return grid.facings.index(compass(text))


def name_for(unit_id: str) -> str:
    """What to call an animal that was given no name."""
    return unit_id[0].upper() + unit_id[1:]


def enlist(arena: Arena, unit: AnimalUnit) -> Animal:
    return Animal(
        id=unit.id,
        name=unit.name or name_for(unit.id),
        type=unit.type,
        side=unit.side,
        stats=AnimalType.model_construct(
            **{field: getattr(unit, field) for field in AnimalType.model_fields}
        ),
        at=unit.at,
        facing=facing_named(arena.grid, unit.facing) if unit.facing else 0,
        hp=max(unit.hp - unit.wounds, 0),
        role=unit.role,
    )


def misplaced(arena: Arena, state: AnimalState, animal: Animal) -> Refusal | None:
    def faults() -> Iterator[Flaw]:
        yield from strangers(arena.setup, animal.stats)
        yield from bad_ground(arena.board, animal.stats, animal.at, animal.name)
        if animal.facing not in range(len(arena.grid.facings)):
            yield Flaw(("facing",), bad_facing(arena.grid, str(animal.facing)))
        if state.phase == "pursuit" and animal.in_play and not _cast(state, animal).role:
            yield Flaw(("role",), f"in a pursuit {animal.name} needs a role, fugitive or pursuer")

    fault = next(faults(), None)
    if fault is None:
        return None
    return Refusal(RULE, fault.text[0].upper() + fault.text[1:] + "." * (not fault.text.endswith("?")))


def give_turn(arena: Arena, state: AnimalState, unit_id: str) -> AnimalState:
    """An animal that is interrupted before it has done anything gets its turn afterwards."""
    turn = state.turn
    if turn.unit != unit_id and (turn.moved or turn.attacked):
        state = order.close_turn(arena, state)
    return order.begin_turn(state, state.unit(unit_id))


def settle(arena: Arena, before: AnimalState, edited: AnimalState) -> AnimalState:
    earlier = {unit.id: unit for unit in before.units}
    units = tuple(_cast(edited, _healed(earlier.get(unit.id, unit), unit)) for unit in edited.units)
    state = replace(edited, units=units)
    if _standing(state) != _standing(before):
        state = replace(state, outcome=_outcome(before, state))
    if state.turn.unit not in state.order:
        return state if state.outcome.over else order.pass_turn(arena, state).state
    # A change of movement profile may have taken the declared speed away.
    if state.turn.speed not in arena.speeds(state, state.unit(state.turn.unit)):
        return replace(state, turn=replace(state.turn, speed=None))
    return state


def _healed(before: Animal, animal: Animal) -> Animal:
    """HP, full HP and status agree again, by following whichever of them was edited."""
    if animal.hp != before.hp and (animal.hp == 0 or animal.status == "out"):
        animal = replace(animal, status="active" if animal.hp else "out")
    elif animal.hp == 0 and animal.status != "out":
        animal = replace(animal, hp=1)
    if animal.stats.hp != before.stats.hp:
        animal = replace(animal, hp=min(animal.hp, animal.stats.hp))
    elif animal.hp > animal.stats.hp:
        animal = replace(animal, stats=animal.stats.model_copy(update={"hp": animal.hp}))
    return animal


def _cast(state: AnimalState, animal: Animal) -> Animal:
    """In a pursuit, an animal with no role takes that of its side."""
    if animal.role or state.phase != "pursuit":
        return animal
    roles = (unit.role for unit in state.units if unit.side == animal.side and unit.role)
    return replace(animal, role=next(roles, None))


def _standing(state: AnimalState) -> list[tuple[str, str, str]]:
    return [(unit.id, unit.side, unit.status) for unit in state.units]


def _outcome(before: AnimalState, state: AnimalState) -> Outcome:
    """The outcome after an edit to who is in play. Removing a unit is not putting it out."""
    if state.phase == "pursuit":
        caught = [unit for unit in state.units if unit.status == "caught"]
        hunters = [unit for unit in state.animals if unit.role == "pursuer"]
        if caught and hunters:
            captor = next((unit for unit in hunters if unit.at == caught[0].at), hunters[0])
            return Outcome("won", captor.side, f"{caught[0].name} has been caught.")
        if (outcome := order.escape(state)).over:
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


def _fight_on(state: AnimalState) -> Accepted[AnimalState] | Refusal:
    if state.phase != "pursuit" or not any(unit.status == "caught" for unit in state.units):
        return Refusal("animals.pursuit", "Only a capture in a pursuit leads on to combat.")
    event = Event("animals.pursuit", "The chase is over, and the fight begins.")
    return Accepted(_in_phase(state, "combat"), (event,))


def _in_phase(state: AnimalState, phase: Phase) -> AnimalState:
    """A phase counts its own rounds, so that it has the whole of the round limit."""
    state = replace(state, phase=phase, round=1, outcome=Outcome())
    units = (
        replace(_cast(state, unit), defense=0, winded=False, status="active" if unit.in_play else unit.status)
        for unit in state.units
    )
    return order.begin_round(replace(state, units=tuple(units)))
