"""The custom rules' part in setting up and in the referee's actions."""

from collections.abc import Iterator
from dataclasses import replace

from game.core import ending
from game.core.dice import Dice
from game.core.events import Refusal
from game.core.problems import BadCall
from game.core.schema import Flaw
from game.core.state import Outcome
from game.movement.board.setup_checks import bad_facing, facing_named, flaw_as_refusal, name_for
from game.rulesets.custom import turn_order, validation
from game.rulesets.custom.actions import whole_number
from game.rulesets.custom.attacks import with_counter
from game.rulesets.custom.context import CustomContext
from game.rulesets.custom.schema import CustomType, CustomUnit
from game.rulesets.custom.state import CustomPiece, CustomState, TurnProgress
from game.rulesets.custom.values import parse_stat


def enlist(context: CustomContext, unit: CustomUnit) -> CustomPiece:
    facing = facing_named(context.grid, unit.facing) if unit.facing and unit.faces else 0
    piece = CustomPiece(
        id=unit.id,
        name=unit.name or name_for(unit.id),
        type=unit.type,
        side=unit.side,
        stats=CustomType.model_construct(
            **{field: getattr(unit, field) for field in CustomType.model_fields}
        ),
        at=unit.at,
        facing=facing if unit.faces else None,
        mode=unit.mode or next(iter(unit.modes), ""),
        counters={name: unit.current.get(name, full) for name, full in unit.counters.items()},
        status=unit.status,
    )
    return with_counter(piece, piece.health, 0) if piece.health and not piece.in_play else piece


def as_placement(context: CustomContext, unit: CustomPiece) -> CustomUnit:
    """Return the entry in a scenario that starts a unit as it is now."""
    current = {name: value for name, value in unit.counters.items() if value != unit.stats.counters[name]}
    if unit.health and unit.status == "out":
        current.pop(unit.health, None)
    return CustomUnit(
        **dict(unit.stats),
        current=current,
        id=unit.id,
        name="" if unit.name == name_for(unit.id) else unit.name,
        type=unit.type,
        side=unit.side,
        at=unit.at,
        facing="" if unit.facing is None else context.grid.facings[unit.facing],
        mode=None if unit.mode == unit.stats.modes[0] else unit.mode,
        status=unit.status,
    )


def first_state(context: CustomContext, dice: Dice, units: list[CustomUnit]) -> CustomState:
    off = tuple(sorted(set(context.setup.obstacles_off)))
    state = CustomState(units=tuple(enlist(context, unit) for unit in units), dice=dice, obstacles_off=off)
    return turn_order.begin_round(context.setup, state)


def setup_flaws(context: CustomContext) -> Iterator[Flaw]:
    """Yield every flaw of the rules and the units. A place is judged only for a unit that is sound."""
    setup = context.setup
    found = list(validation.rules_flaws(context))
    yield from found
    broken_modes = {flaw.keys[1] for flaw in found if flaw.keys[0] == "modes" and flaw.severity == "error"}
    sound: dict[int, CustomUnit] = {}
    for number, unit in enumerate(setup.units):
        inherited = {flaw.text for flaw in found if flaw.keys[:2] == ("types", unit.type)}
        flaws = list(validation.stats_flaws(context, unit))
        can_be_judged = not flaws and broken_modes.isdisjoint(unit.modes)
        if can_be_judged:
            flaws += validation.unit_flaws(context, unit, unit.id, unit.mode)
        flaws += validation.placement_flaws(context, unit)
        yield from (it._replace(keys=("units", number, *it.keys)) for it in flaws if it.text not in inherited)
        if can_be_judged and all(flaw.severity == "warning" for flaw in flaws):
            sound[number] = unit
    state = first_state(context, Dice(), list(sound.values()))
    for number, piece in zip(sound, state.units, strict=True):
        if text := validation.no_place_for(context, state, piece):
            yield Flaw(("units", number, "at"), f"{piece.id} {text}")


def misplaced(context: CustomContext, state: CustomState, unit: CustomPiece) -> Refusal | None:
    def flaws() -> Iterator[Flaw]:
        yield from validation.stats_flaws(context, unit.stats)
        if unit.mode not in unit.stats.modes and unit.mode not in context.setup.modes:
            yield from validation.unit_flaws(context, unit.stats, unit.name, unit.mode or None)
        yield from validation.unit_flaws(context, unit.stats, unit.name, None)
        if unit.facing is not None and unit.facing not in range(len(context.grid.facings)):
            yield Flaw(("facing",), bad_facing(context.grid, str(unit.facing)))
        if unit.counters.keys() != unit.stats.counters.keys():
            yield Flaw(("counters",), f"{unit.name}'s counters are not those of its type")
        if text := validation.no_place_for(context, state, unit):
            yield Flaw(("at",), f"{unit.name} {text}")

    flaw = next(flaws(), None)
    return flaw and flaw_as_refusal(flaw)


def with_number(unit: CustomPiece, name: str, text: str) -> CustomPiece | None:
    """Return the unit with a counter, its full value or a stat changed; None if it has no such number."""
    if name in unit.counters:
        return with_counter(unit, name, whole_number(text))
    if name not in unit.stats.stats:
        counter = name.removeprefix("full_")
        return _with_full_value(unit, counter, whole_number(text)) if counter in unit.counters else None
    try:
        stats = {**unit.stats.stats, name: parse_stat(text)}
    except ValueError as error:
        raise BadCall(f"{name}: {error}") from None
    return replace(unit, stats=unit.stats.model_copy(update={"stats": stats}))


def _with_full_value(unit: CustomPiece, counter: str, full: int) -> CustomPiece:
    """Return the unit with a counter's full value changed. A counter that was full stays full."""
    if counter == unit.health and full <= 0:
        raise BadCall(f"full_{counter} must be more than 0")
    was_full = unit.counters[counter] == unit.stats.counters[counter]
    stats = unit.stats.model_copy(update={"counters": {**unit.stats.counters, counter: full}})
    return with_counter(
        replace(unit, stats=stats), counter, full if was_full else min(unit.counters[counter], full)
    )


def give_turn(context: CustomContext, state: CustomState, unit_id: str) -> CustomState:
    """Begin a unit's turn. Another that is interrupted before it has done anything acts afterwards."""
    interrupted = [unit for unit in state.units if unit.acting and unit.id != unit_id]
    state = turn_order.end_turns(state, {unit.id for unit in interrupted if unit.progress != TurnProgress()})
    alone = context.setup.game.order != "side"
    units = (
        replace(unit, acted=False, acting=alone, progress=TurnProgress())
        if unit.id == unit_id
        else replace(unit, acting=False)
        for unit in state.units
    )
    return replace(state, units=tuple(units), side=state.unit(unit_id).side)


def settle(context: CustomContext, before: CustomState, edited: CustomState) -> CustomState:
    earlier = {unit.id: unit for unit in before.units}
    state = replace(edited, units=tuple(_consistent(earlier.get(it.id, it), it) for it in edited.units))
    out_before, out = ({unit.id for unit in it.units if unit.status == "out"} for it in (before, state))
    sides_before, sides = ([(unit.id, unit.side) for unit in it.on_board] for it in (before, state))
    if out - out_before or (out and before.outcome.over and sides != sides_before):
        state = replace(state, outcome=ending.last_side_standing(state.units))
    elif sides != sides_before:
        state = replace(state, outcome=Outcome())
    if state.outcome.over:
        return state
    if acting := turn_order.to_act(context.setup, state):
        lost_its_unit = any(it.acting for it in before.units) and not acting[0].acting
        if not lost_its_unit:
            return replace(state, side=acting[0].side)
    return turn_order.pass_turn(context, state).state


def _consistent(before: CustomPiece, unit: CustomPiece) -> CustomPiece:
    """Make a unit's facing, mode, first counter and status agree again, following whichever was edited."""
    facing = (unit.facing or 0) if unit.stats.faces else None
    unit = replace(
        unit, facing=facing, mode=unit.mode if unit.mode in unit.stats.modes else unit.stats.modes[0]
    )
    if unit.health and unit.status != before.status:
        unit = with_counter(
            unit, unit.health, max(unit.counters[unit.health], 1) if unit.status != "out" else 0
        )
    elif unit.health and unit.counters[unit.health] <= 0:
        unit = with_counter(unit, unit.health, 0)
    return unit if unit.in_play else replace(unit, acting=False, progress=TurnProgress())
