"""Types, tactics and modes that are made during a game, and leave it again with an undo."""

from functools import lru_cache

from game.content.scenario import Scenario

Definitions = tuple[tuple[str, str], ...]
"""The section and the name of each of some entries, such as `("tactics", "spin")`."""


def added_definitions(before: Scenario, after: Scenario) -> Definitions:
    sections = ("types", *before.rules.sections)
    return tuple(
        (section, name)
        for section in sections
        if isinstance(entries := getattr(after.setup, section), dict)
        for name in entries
        if name not in getattr(before.setup, section)
    )


@lru_cache(maxsize=2)
def without_definitions(scenario: Scenario, definitions: Definitions) -> Scenario:
    """The scenario less those entries. It is the same object each time."""
    sections = {
        section: {name: entry for name, entry in entries.items() if (section, name) not in definitions}
        for section in {section for section, _ in definitions}
        if isinstance(entries := getattr(scenario.setup, section, None), dict)
    }
    return scenario.with_setup(scenario.setup.model_copy(update=sections))
