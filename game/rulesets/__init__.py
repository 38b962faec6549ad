"""The rule sets, by the name that a scenario gives under `rules:`."""

from importlib import import_module

from game.core.ruleset import AnyRules

# Imported on first use, so that a board game does not wait for the table's geometry library.
REGISTRY = {
    "animals": "game.rulesets.animals.rules:Animals",
    "infantry": "game.rulesets.infantry.rules:Infantry",
    "custom": "game.rulesets.custom.rules:Custom",
}


def rule_set(name: str) -> type[AnyRules]:
    module, _, attribute = REGISTRY[name].partition(":")
    found: type[AnyRules] = getattr(import_module(module), attribute)
    return found
