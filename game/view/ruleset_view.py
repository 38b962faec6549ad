"""How generic code finds the classes that show a rule set and play it with the mouse."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from game.content.scenario import Scenario
from game.core.ruleset import AnyRules
from game.view.client import GameClient
from game.view.controls import AnyControls, Controls
from game.view.demo.illustrator import AnyIllustrator, Illustrator
from game.view.presenter import AnyPresenter, Presenter
from game.view.preview.analysis import Analysis, AnyAnalysis
from game.view.sheet_layout import AnySheetLayout, SheetLayout


@dataclass(frozen=True)
class RuleSetView:
    """The module that a rule set names in `view_module` holds one, as `VIEW`. The defaults suit any rules."""

    presenter: Callable[[Scenario], AnyPresenter] = Presenter
    controls: Callable[[GameClient], AnyControls] = Controls
    illustrator: Callable[[Any], AnyIllustrator] = Illustrator
    analysis: Callable[[Any], AnyAnalysis] = Analysis
    sheet_layout: Callable[[], AnySheetLayout] = SheetLayout


def presenter_for(scenario: Scenario) -> AnyPresenter:
    return _view_of(scenario.rules).presenter(scenario)


def controls_for(client: GameClient) -> AnyControls:
    return _view_of(client.presenter.rules).controls(client)


def illustrator_for(presenter: AnyPresenter) -> AnyIllustrator:
    return _view_of(presenter.rules).illustrator(presenter)


def analysis_for(presenter: AnyPresenter) -> AnyAnalysis:
    return _view_of(presenter.rules).analysis(presenter)


def sheet_layout_for(rules: AnyRules) -> AnySheetLayout:
    return _view_of(rules).sheet_layout()


def _view_of(rules: AnyRules) -> RuleSetView:
    view: RuleSetView = import_module(rules.view_module).VIEW if rules.view_module else RuleSetView()
    return view
