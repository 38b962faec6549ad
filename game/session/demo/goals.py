"""The goals that a turn reached, from which a recorded puzzle takes its own."""

from collections.abc import Iterator, Mapping, Sequence

from game.core import referee
from game.core.ground import Board
from game.core.ruleset import AnyRules
from game.core.state import AnyState
from game.session.demo.claims import Claim
from game.session.demo.facts import fact_text
from game.session.demo.puzzle import Puzzle
from game.session.game import Moment

_NEAR_CM = 2
_MOST_GOALS = 6
_UNASKED = ("save_modifier",)
"""Facts that only follow from others."""


def goals_reached(rules: AnyRules, start: AnyState, moments: Sequence[Moment]) -> list[Claim]:
    """What the actions changed, as claims. There are none unless the players took them all in one turn."""
    if not moments or any(referee.is_order(moment.action) for moment in moments):
        return []
    puzzle = Puzzle(rules, start, ())
    if not all(map(puzzle.turn_goes_on, moments[:-1])):
        return []
    end = moments[-1].state
    named = (
        unit_id for moment in moments for event in moment.events for unit_id in (event.unit, event.target)
    )
    claims = (
        claim
        for unit_id in dict.fromkeys(filter(None, named))
        for claim in _changes(rules, unit_id, rules.describe(start, unit_id), rules.describe(end, unit_id))
    )
    return list(claims)[:_MOST_GOALS]


def _changes(
    rules: AnyRules, owner: str, before: Mapping[str, object], after: Mapping[str, object]
) -> Iterator[Claim]:
    for fact, value in after.items():
        old, name = before.get(fact), f"{owner}.{fact}"
        if value == old or value is None or fact in _UNASKED:
            continue
        if isinstance(value, Mapping) and isinstance(old, Mapping):
            yield from _changes(rules, name, old, value)
        elif fact == "at" and isinstance(value, list):
            near = "" if isinstance(rules.ground, Board) else f" within {_NEAR_CM}"
            yield Claim(name, ",".join(f"{part:g}" for part in value) + near)
        elif isinstance(value, int) and isinstance(old, int) and value < old:
            yield Claim(name, f"at most {value}")
        else:
            yield Claim(name, fact_text(value))
