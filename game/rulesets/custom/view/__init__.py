"""How a custom game is shown and played: the board's view, in the game's own words."""

from game.rulesets.custom.view.controls import CustomControls
from game.rulesets.custom.view.presenter import CustomPresenter
from game.rulesets.custom.view.sheet import CustomSheet
from game.view.demo.board import BoardIllustrator
from game.view.preview.board import BoardAnalysis
from game.view.ruleset_view import RuleSetView

VIEW = RuleSetView(CustomPresenter, CustomControls, BoardIllustrator, BoardAnalysis, CustomSheet)
