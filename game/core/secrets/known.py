"""The state as one side knows it."""

from dataclasses import replace
from typing import Any, TypeVar

from game.core.dice import Dice
from game.core.knowledge import WATCHERS, Knowledge
from game.core.ruleset import RuleSet
from game.core.state import AnyState

S = TypeVar("S", bound=AnyState)


def knowledge_of(state: AnyState, side: str) -> Knowledge:
    """A side's knowledge. A side that had not yet joined the game knew what the watchers did."""
    entries = {entry.side: entry for entry in state.knowledge}
    return entries.get(side) or entries.get(WATCHERS) or Knowledge(side)


def known_state(rules: RuleSet[S, Any], state: S, side: str) -> S:
    """The state with no dice or notes, no unit that the side does not know, and no other side's knowledge.

    Nothing in it tells whether anything was left out.
    """
    own = knowledge_of(state, side)
    unknown = frozenset(own.unknown)
    kept = Knowledge(own.side, last_seen=own.last_seen, explored=own.explored)
    units = tuple(unit for unit in state.units if unit.id not in unknown) if unknown else state.units
    if any(unit.referee_note for unit in units):
        units = tuple(replace(unit, referee_note="") for unit in units)
    known = replace(
        state,
        units=units,
        referee_notes="",
        dice=Dice(),
        knowledge=(kept,) if kept.last_seen or state.shroud else (),
    )
    return rules.secret_support.without_secrets(known, side, unknown)
