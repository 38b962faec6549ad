"""How animals are shown and played: the board's view, with what is peculiar to these rules."""

from game.rulesets.animals.view.controls import AnimalControls
from game.rulesets.animals.view.illustrator import AnimalIllustrator
from game.rulesets.animals.view.presenter import AnimalPresenter
from game.rulesets.animals.view.sheet import AnimalSheet
from game.view.preview.board import BoardAnalysis
from game.view.ruleset_view import RuleSetView

VIEW = RuleSetView(AnimalPresenter, AnimalControls, AnimalIllustrator, BoardAnalysis, AnimalSheet)
