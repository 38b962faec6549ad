"""How a custom game is shown and played."""

from game.view.board.controls import BoardControls
from game.view.board.presenter import BoardPresenter
from game.view.demo.board import BoardIllustrator
from game.view.preview.board import BoardAnalysis
from game.view.ruleset_view import RuleSetView

VIEW = RuleSetView(BoardPresenter, BoardControls, BoardIllustrator, BoardAnalysis)
