"""Moments as JSON records. Each holds what changed in the state, so no rule is needed to read it back."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from game.core import limits
from game.core.events import Event
from game.core.problems import BadCall
from game.core.ruleset import AnyRules
from game.core.schema import Strict
from game.core.state import AnyState
from game.session.definitions import Definitions
from game.session.game import Moment

_UNITS_AT_ONCE = 100
_LISTS_UNITS = re.compile(rb'"units"\s*:\s*\[')


class Record(Strict):
    action: str = ""
    events: tuple[Event, ...] = ()
    after_undone_roll: bool = False
    joined: bool = False
    defines: Definitions = ()
    told: Mapping[str, tuple[Event, ...]] = {}
    position: Mapping[str, Any] = {}
    """The fields of the state that differ from the moment before: all of them in the first record."""
    units: Mapping[str, dict[str, Any]] = {}
    """The fields that differ in each unit, by its id. Empty when `position` lists the units afresh."""


def to_json(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":"), default=str).encode()


def records(rules: AnyRules, moments: Sequence[Moment], start: int = 0) -> Iterator[dict[str, Any]]:
    """The records of the moments from `start` on."""
    for index in range(start, len(moments)):
        moment = moments[index]
        record = {
            "action": moment.action,
            "events": dumped_events(moment.events),
            "told": {side: dumped_events(events) for side, events in moment.told},
            "after_undone_roll": moment.after_undone_roll,
            "joined": moment.joined,
            "defines": moment.defines,
            **state_changes(rules, moments[index - 1].state if index else None, moment.state),
        }
        yield {name: value for name, value in record.items() if value}


def check_size(lines: Iterable[bytes]) -> None:
    """Raises `ValueError` if a history has too many actions times units, without building any state."""
    units = 1
    for index, line in enumerate(lines):
        if _LISTS_UNITS.search(line):
            listed = Record.model_validate(json.loads(line)).position.get("units")
            units = len(listed) if isinstance(listed, list) else units
        _check_limits(index, units)


def _check_limits(actions: int, units: int) -> None:
    if not 0 < units <= limits.UNITS:
        raise ValueError(f"the number of units is not from 1 to the limit of {limits.UNITS:,}")
    if actions * units > limits.SAVE_POSITIONS:
        raise ValueError(f"its actions times its units are past the limit of {limits.SAVE_POSITIONS:,}")


def extend(rules: AnyRules, moments: list[Moment], more: Iterable[Record]) -> None:
    """Adds the moment of each record. Raises `ValueError` if one does not fit the state before it."""
    for record in more:
        state = rules.restore(changed_state(moments[-1].state, record) if moments else record.position)
        if moments and not record.action.strip():
            raise ValueError("an action is missing")
        _check_limits(len(moments), len(state.units))
        check_state(rules, moments[-1].state if moments else None, state)
        told = tuple(record.told.items())
        moments.append(
            Moment(
                record.action,
                record.events,
                state,
                record.after_undone_roll,
                told,
                record.joined,
                record.defines,
            )
        )


def check_state(rules: AnyRules, before: AnyState | None, state: AnyState) -> None:
    """Raises `ValueError` if the state names something that does not exist. It need not be a legal one."""
    earlier = {unit.id: unit for unit in before.units} if before else {}
    if len({unit.id for unit in state.units}) < len(state.units):
        raise ValueError("two units have the same id")
    try:
        for unit_id in rules.to_act(state):
            state.unit(unit_id)
        for unit in state.units:
            if (old := earlier.get(unit.id)) is unit:
                continue
            if fault := rules.unit_fault(unit):
                raise ValueError(fault)
            rules.describe(state, unit.id)
            is_new = old is None or old.stats != unit.stats
            if is_new and unit.in_play and (refusal := rules.misplaced(replace(state, units=(unit,)), unit)):
                raise ValueError(refusal.text)
    except (BadCall, LookupError) as error:
        raise ValueError(f"a position names something that does not exist: {error}") from None


def state_changes(rules: AnyRules, before: AnyState | None, after: AnyState) -> dict[str, Any]:
    """The `position` and `units` of the record that leads from one state to the next."""
    if before is None or [unit.id for unit in before.units] != [unit.id for unit in after.units]:
        return {"position": _dumped_in_batches(rules, after)}
    pairs = [(old, new) for old, new in zip(before.units, after.units, strict=True) if old is not new]
    data = rules.dump(replace(after, units=tuple(new for _, new in pairs)))
    units = {
        new.id: _differing(old, new, one) for (old, new), one in zip(pairs, data.pop("units"), strict=True)
    }
    return {"position": _differing(before, after, data), "units": units}


def _dumped_in_batches(rules: AnyRules, state: AnyState) -> dict[str, Any]:
    """The whole state as data. No frame is drawn during one dump, which for a crowd would show."""
    starts = range(0, max(len(state.units), 1), _UNITS_AT_ONCE)
    batches = [rules.dump(replace(state, units=state.units[at : at + _UNITS_AT_ONCE])) for at in starts]
    return batches[0] | {"units": [unit for batch in batches for unit in batch["units"]]}


def _differing(old: object, new: object, data: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in data.items() if getattr(old, name) != getattr(new, name)}


def changed_state(before: AnyState, record: Record) -> dict[str, Any]:
    """The data of the next state. It reuses the unchanged objects, so that states share them as in play."""
    units = [
        _fields(unit) | record.units[unit.id] if unit.id in record.units else unit for unit in before.units
    ]
    return {**_fields(before), "units": units, **record.position}


def _fields(instance: Any) -> dict[str, Any]:
    return {field.name: getattr(instance, field.name) for field in fields(instance)}


def dumped_events(events: tuple[Event, ...]) -> object:
    return _events().dump_python(events, mode="json", exclude_defaults=True)


@cache
def _events() -> TypeAdapter[tuple[Event, ...]]:
    return TypeAdapter(tuple[Event, ...])
