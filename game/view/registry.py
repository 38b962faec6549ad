"""The look and the controls of each rule set. One that is not listed here gets the plain ones."""

from importlib import import_module
from typing import Any

from game.content.scenario import Scenario
from game.view.controls import AnyControls, Controls
from game.view.look import Look
from game.view.match import Match

# Each of these packages has a `LOOK` and a `CONTROLS`.
_VIEWS = {"animals": "game.view.board", "infantry": "game.view.table"}


def look_for(scenario: Scenario) -> Look[Any]:
    package = _VIEWS.get(scenario.rules.name)
    return (import_module(package).LOOK if package else Look)(scenario)


def controls_for(match: Match) -> AnyControls:
    package = _VIEWS.get(match.game.rules.name)
    return (import_module(package).CONTROLS if package else Controls)(match)
