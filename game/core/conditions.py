"""Conditions, one-off attack modifiers and private notes: the referee's actions, and their wearing off."""

from collections.abc import Sequence
from dataclasses import replace

from game.core import limits
from game.core.events import Event
from game.core.problems import BadCall
from game.core.ruleset import Accepted, AnyRules
from game.core.schema import Condition, Note, Rating, keyword
from game.core.secrets.support import AMBUSH
from game.core.state import AnyState, Piece
from game.core.typed_values import validated

RULE = "game.referee"
CONDITION_USAGE = "UNIT NAME [off | rounds=N icon=ICON]"


def set_condition(rules: AnyRules, state: AnyState, words: list[str]) -> Accepted[AnyState]:
    """`@condition`: gives a unit a condition, changes the one of that name, or removes it."""
    unit_id, name, *options = words
    unit = state.unit(unit_id)
    present = next((one for one in unit.conditions if one.name.casefold() == name.strip().casefold()), None)
    if [word.casefold() for word in options] == ["off"]:
        if present is None:
            raise BadCall(f"{unit.name} has no condition called {name[:80]!r}")
        unit = replace(unit, conditions=tuple(one for one in unit.conditions if one is not present))
        event = Event.of(RULE, "Referee: {unit} is no longer {unit_state}.", unit, unit_state=present.name)
        return Accepted(state.with_unit(unit), (event,))

    given = {keyword(field): value for field, _, value in (word.partition("=") for word in options)}
    if not given.keys() <= {"rounds", "icon"}:
        raise BadCall(f"write it as: @condition {CONDITION_USAGE}")
    kept = {"name": present.name, "icon": present.icon} if present else {"name": name}
    condition = validated(Condition, kept | given, "the condition")
    if present:
        conditions = tuple(condition if one is present else one for one in unit.conditions)
    elif len(unit.conditions) < limits.CONDITIONS:
        conditions = (*unit.conditions, condition)
    else:
        raise BadCall(f"a unit has at most {limits.CONDITIONS} conditions")
    wording = "Referee: {unit} is {unit_state}."
    event = Event.of(RULE, wording, unit, callout=condition.name, unit_state=condition.summary)
    return Accepted(state.with_unit(replace(unit, conditions=conditions)), (event,))


def set_modifier(rules: AnyRules, state: AnyState, words: list[str]) -> Accepted[AnyState]:
    """`@modifier`: sets what is added to a unit's next attack."""
    unit = state.unit(words[0])
    modifier = validated(Rating, " ".join(words[1:]), "the modifier")
    effect = "is at {unit_modifier:+}" if modifier else "has no modifier"
    event = Event.of(RULE, "Referee: {unit}'s next attack " + effect + ".", unit, unit_modifier=modifier)
    return Accepted(state.with_unit(replace(unit, attack_modifier=modifier)), (event,))


# A note has no event, so that no log tells even that it was written.


def set_unit_note(rules: AnyRules, state: AnyState, words: list[str]) -> Accepted[AnyState]:
    """`@note`: replaces the referee's note on a unit."""
    note = validated(Note, " ".join(words[1:]), "the note")
    return Accepted(state.with_unit(replace(state.unit(words[0]), referee_note=note)), ())


def set_game_notes(rules: AnyRules, state: AnyState, words: list[str]) -> Accepted[AnyState]:
    """`@notes`: replaces the referee's notes on the whole game."""
    return Accepted(replace(state, referee_notes=validated(Note, " ".join(words), "the notes")), ())


def spend_modifiers(state: AnyState, events: Sequence[Event]) -> AnyState:
    """The state in which the units that attacked in these events have no modifier left."""
    attackers = {event.unit for event in events if event.attack and event.rule != AMBUSH}
    for unit in state.units if attackers else ():
        if unit.attack_modifier and unit.id in attackers:
            state = state.with_unit(replace(unit, attack_modifier=0))
    return state


def count_down(state: AnyState) -> Accepted[AnyState]:
    """Takes a round off each timed condition, and ends those that have none left."""
    events = []
    for unit in state.units:
        if unit.in_play and any(one.rounds for one in unit.conditions):
            state = state.with_unit(_a_round_later(unit))
            events += [
                Event.of(RULE, "{unit} is no longer {unit_state}.", unit, unit_state=one.name)
                for one in unit.conditions
                if one.rounds == 1
            ]
    return Accepted(state, tuple(events))


def _a_round_later(unit: Piece) -> Piece:
    conditions = (
        one.model_copy(update={"rounds": one.rounds - 1}) if one.rounds else one
        for one in unit.conditions
        if one.rounds != 1
    )
    return replace(unit, conditions=tuple(conditions))
