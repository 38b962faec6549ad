"""How infantry are shown and played."""

from game.rulesets.infantry.view.analysis import TableAnalysis
from game.rulesets.infantry.view.controls import TableControls
from game.rulesets.infantry.view.illustrator import TableIllustrator
from game.rulesets.infantry.view.presenter import TablePresenter
from game.rulesets.infantry.view.sheet import SquadSheet
from game.view.ruleset_view import RuleSetView

VIEW = RuleSetView(TablePresenter, TableControls, TableIllustrator, TableAnalysis, SquadSheet)
