"""Facts about a position, by name. Captions quote them, `expect` checks them and a goal asks for them.

A name only ever looks up data, so a demo file cannot run code.
"""

import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from game.core.problems import BadCall, unknown
from game.core.ruleset import AnyRules
from game.core.schema import keyword
from game.core.state import State
from game.session.demo.ruleset_facts import unit_facts

_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{\s*([\w.-]+)\s*\}")


class Facts:
    def __init__(self, rules: AnyRules, state: State[Any], since: State[Any]) -> None:
        """`since` is the position at which the step or the puzzle began."""
        self.rules, self.state, self._since = rules, state, since

    def value(self, name: str) -> Any:
        """Raises `BadCall` if there is no such fact."""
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
        """With each `{fact}` replaced by its value. `{{` and `}}` stand for the braces themselves."""
        return _PLACEHOLDER.sub(lambda it: spelt(self.value(it[1])) if it[1] else it[0][0], caption)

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
        }
        stats: dict[str, Any] = unit.stats.model_dump(mode="json")
        return stats | own | unit_facts(rules, self.state, unit)


def _follow(facts: Any, keys: list[str]) -> Any:
    for key in keys:
        if not isinstance(facts, Mapping) or keyword(key) not in facts:
            raise BadCall(unknown("fact", key, facts if isinstance(facts, Mapping) else ()))
        found: Callable[[], Any] | Any = facts[keyword(key)]
        facts = found() if callable(found) else found
    return facts


def spelt(value: Any) -> str:
    """A fact as a caption gives it.

    >>> spelt(10.0), spelt(-1), spelt((3, 4.25)), spelt(["bite", "claw"]), spelt(True), spelt([])
    ('10', '−1', '3,4.25', 'bite, claw', 'yes', 'none')
    """
    match value:
        case bool():
            return "yes" if value else "no"
        case int() | float():
            return f"{round(value, 2):g}".replace("-", "−")
        case tuple():
            return ",".join(map(spelt, value))
        case list():
            return ", ".join(map(spelt, value)) or "none"
    return "none" if value is None else str(value)


def literal(text: str) -> str:
    """The caption that shows exactly this text.

    >>> literal("a {set}")
    'a {{set}}'
    """
    return text.replace("{", "{{").replace("}", "}}")
