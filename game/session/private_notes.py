"""A scenario as the seats other than the referee's are given it."""

from dataclasses import replace
from functools import lru_cache

from game.content.scenario import Scenario


def without_notes(scenario: Scenario) -> Scenario:
    """The scenario with none of the referee's notes. It is the same object each time."""
    has_notes = scenario.setup.notes or any(unit.note for unit in scenario.setup.units)
    return _cleared(scenario) if has_notes else scenario


@lru_cache(maxsize=2)
def _cleared(scenario: Scenario) -> Scenario:
    units = [unit.model_copy(update={"note": ""}) for unit in scenario.setup.units]
    setup = scenario.setup.model_copy(update={"notes": "", "units": units})
    return replace(scenario.with_setup(setup), written=None)
