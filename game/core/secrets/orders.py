"""The referee's actions on fog and shroud: `@fog`, `@shroud`, `@reveal` and `@cover`."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import TypeAdapter, ValidationError

from game.core import limits
from game.core.events import Event, Refusal
from game.core.knowledge import WATCHERS
from game.core.problems import BadCall, unknown
from game.core.ruleset import Accepted, AnyRules
from game.core.schema import Coordinates, spelt_as_known
from game.core.secrets.support import SIGHT
from game.core.state import AnyState

BRUSH_USAGE = "SIDE|all RADIUS X,Y [X,Y...]"


def switch_fog(rules: AnyRules, state: AnyState, words: Sequence[str]) -> Accepted[AnyState]:
    on = _on_or_off("fog", words)
    return Accepted(replace(state, fog=on), (_ruling("the fog comes down." if on else "the fog lifts."),))


def switch_shroud(rules: AnyRules, state: AnyState, words: Sequence[str]) -> Accepted[AnyState]:
    on = _on_or_off("shroud", words)
    text = "unexplored ground is dark." if on else "the shroud lifts."
    return Accepted(replace(state, shroud=on), (_ruling(text),))


def reveal(rules: AnyRules, state: AnyState, words: Sequence[str]) -> Accepted[AnyState] | Refusal:
    return _brush(rules, state, words, explored=True)


def cover(rules: AnyRules, state: AnyState, words: Sequence[str]) -> Accepted[AnyState] | Refusal:
    """Ground that the side sees at this moment stays explored."""
    return _brush(rules, state, words, explored=False)


def _brush(
    rules: AnyRules, state: AnyState, words: Sequence[str], explored: bool
) -> Accepted[AnyState] | Refusal:
    if not state.shroud:
        return Refusal(SIGHT, "There is no shroud to reveal or cover.")
    sides = [entry.side for entry in state.knowledge if entry.side != WATCHERS]
    side = spelt_as_known(words[0], sides)
    if side not in sides and side.casefold() != "all":
        raise BadCall(unknown("side", side, ["all", *sides]))
    try:
        radius = float(words[1])
        points = [TypeAdapter(Coordinates).validate_python(word.split(",")) for word in words[2:]]
    except ValueError:
        raise BadCall(f"write the brush as: {BRUSH_USAGE}") from None
    if not 0 <= radius <= limits.BRUSH_RADIUS or len(points) > limits.WAYPOINTS:
        raise BadCall(
            f"a brush has a radius of 0 to {limits.BRUSH_RADIUS}, and {limits.WAYPOINTS} points at most"
        )
    patches = [patch for at in points for patch in rules.secret_support.ground_near(at, radius)]
    knowledge = tuple(
        replace(entry, explored=entry.explored.painted(*patches, inside=explored))
        if entry.side == side or side not in sides
        else entry
        for entry in state.knowledge
    )
    text = "some ground is revealed." if explored else "some ground is covered."
    return Accepted(replace(state, knowledge=knowledge), (_ruling(text),))


def _on_or_off(verb: str, words: Sequence[str]) -> bool:
    try:
        return TypeAdapter(bool).validate_python(" ".join(words))
    except ValidationError:
        raise BadCall(f"write it as: @{verb} on|off") from None


def _ruling(text: str) -> Event:
    return Event(SIGHT, f"Referee: {text}")
