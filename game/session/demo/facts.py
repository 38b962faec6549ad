"""Facts about a state, by name. Captions quote them, `expect` checks them and a goal asks for them.

A name only ever looks up data, so a demo file cannot run code.
"""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from game.core.problems import BadCall, unknown
from game.core.ruleset import AnyRules
from game.core.schema import NEUTRAL, keyword
from game.core.secrets.known import knowledge_of
from game.core.state import AnyState

_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{\s*([\w.-]+)\s*\}")


class Facts:
    def __init__(self, rules: AnyRules, state: AnyState, since: AnyState) -> None:
        """`since` is the state in which the step or the puzzle began."""
        self.rules, self.state, self._since = rules, state, since

    def value(self, name: str) -> object:
        """The value of a fact such as `round` or `fox.hp`. Raises `BadCall` if there is no such fact."""
        first, *rest = name.strip().split(".")
        named = [unit.id for unit in self.state.units if unit.id.casefold() == first.casefold()]
        if rest and named:
            found = _follow(self._of_unit(first), rest)
        elif keyword(first) in self._of_game:
            found = _follow(self._of_game, [first, *rest])
        elif keyword(first) in self._settings:
            found = _follow(self._settings, [first, *rest])
        else:
            known = (unit.id for unit in self.state.units)
            raise BadCall(unknown("unit or fact", first, (*known, *self._of_game, *self._settings)))
        if isinstance(found, Mapping):
            raise BadCall(f"{name!r} is not one fact; add one of: {', '.join(found)}")
        return found

    def fill(self, caption: str) -> str:
        """The caption with each `{fact}` replaced by its value. `{{` and `}}` stand for plain braces."""
        return _PLACEHOLDER.sub(lambda it: fact_text(self.value(it[1])) if it[1] else it[0][0], caption)

    @cached_property
    def _of_game(self) -> dict[str, Any]:
        state = self.state
        return {
            "round": state.round,
            "to_act": list(self.rules.to_act(state)),
            "outcome": state.outcome.result,
            "winner": state.outcome.winner,
            "rolled": state.dice.drawn - self._since.dice.drawn,
        }

    @cached_property
    def _settings(self) -> dict[str, Any]:
        return self.rules.setup.model_dump(mode="json", exclude={"units", "options", "phase"})

    def _of_unit(self, unit_id: str) -> dict[str, Any]:
        unit, rules = self.state.unit(unit_id), self.rules
        own = rules.describe(self.state, unit.id) | {
            "at": tuple(unit.at),
            "name": unit.name,
            "side": unit.side,
            "hidden": unit.hidden,
            "seen": any(
                unit.id not in knowledge_of(self.state, side).unknown
                for side in self.state.sides
                if side not in (unit.side, NEUTRAL)
            ),
        }
        stats: dict[str, Any] = unit.stats.model_dump(mode="json")
        return stats | own | rules.demo_support.unit_facts(self.state, unit.id)


def _follow(facts: object, keys: list[str]) -> object:
    """The value that the keys lead to in nested mappings. A function on the way is called."""
    for key in keys:
        if not isinstance(facts, Mapping) or keyword(key) not in facts:
            raise BadCall(unknown("fact", key, facts if isinstance(facts, Mapping) else ()))
        found = facts[keyword(key)]
        facts = found() if callable(found) else found
    return facts


def fact_text(value: object) -> str:
    """A fact as a caption gives it.

    >>> [fact_text(value) for value in (10.0, -1, (3, 4.25), ["bite", "claw"], True, [])]
    ['10', '−1', '3,4.25', 'bite, claw', 'yes', 'none']
    """
    match value:
        case bool():
            return "yes" if value else "no"
        case int() | float():
            return f"{round(value, 2):g}".replace("-", "−")
        case tuple():
            return ",".join(map(fact_text, value))
        case list():
            return ", ".join(map(fact_text, value)) or "none"
    return "none" if value is None else str(value)


def literal(text: str) -> str:
    """The caption that shows exactly this text.

    >>> literal("a {set}")
    'a {{set}}'
    """
    return text.replace("{", "{{").replace("}", "}}")
