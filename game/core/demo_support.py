"""What a rule set adds to demos and puzzles: facts, overlays and hints for the solver."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from game.geometry.plane import Point

R = TypeVar("R")
S = TypeVar("S")

UnitFacts = dict[str, Callable[[], object]]
"""Facts by name. Each is computed only when a demo asks for it."""


class DemoSupport(Generic[R, S]):
    """The defaults suit any rules. `R` is the rule set and `S` its state."""

    overlays: ClassVar[tuple[str, ...]] = ()
    """Which of a demo step's `arcs`, `speeds`, `route_to` and `shot` these rules can draw."""
    goal_phrases: ClassVar[Mapping[str, str]] = {}
    """How a puzzle words a goal, by fact: a template with `{unit}`, `{wanted}` and `{no}` ("not ")."""
    why_no_modes: ClassVar[str] = "these rules have no modes"
    """The error for a step that asks for a mode when `modes` is empty."""
    why_no_comparisons: ClassVar[str] = "these rules have nothing to compare"
    """The error for a step that asks for a comparison when `comparisons` is empty."""

    def __init__(self, rules: R) -> None:
        self.rules = rules

    def unit_facts(self, state: S, unit_id: str) -> UnitFacts:
        """The facts about a unit besides its stats and its entry in `run --json`."""
        return {}

    def modes(self, state: S, unit_id: str) -> list[str]:
        """The names that a step's `mode` may take for a unit."""
        return []

    def comparisons(self, state: S, unit_id: str) -> list[str]:
        """The names that a step's `compare` may take for a unit."""
        return []

    def actions_towards(self, state: S, places: Sequence[Point]) -> Iterator[str]:
        """Actions that the puzzle solver tries before `offers`, given the places that the goal names."""
        return iter(())
