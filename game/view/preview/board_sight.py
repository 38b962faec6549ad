"""What a unit, a cell or a whole side sees on a board."""

import numpy as np

from game.core.state import AnyState
from game.geometry.raster import PAGE, Raster
from game.movement.board.sight import DEFAULT_SIGHT, field_of_view
from game.view.board.presenter import AnyBoardPresenter
from game.view.overlay import CellTint
from game.view.preview.analysis import UNSEEN, AnalysisRequest, AnalysisResult, sight_result


def sight_on_board(presenter: AnyBoardPresenter, request: AnalysisRequest[AnyState]) -> AnalysisResult:
    rules, board = presenter.rules, presenter.rules.board(request.state)
    eyes = [(cell, rules.sight_range(unit)) for unit in request.lookers for cell in rules.cells_of(unit)]
    if request.topic == "sight" and request.goal is not None:
        cell = round(request.goal[0]), round(request.goal[1])
        eyes = [(cell, DEFAULT_SIGHT)] if board.terrain_at(cell) else []
    if not eyes:
        return AnalysisResult()
    seen = field_of_view(board, eyes)
    unseen = Raster(
        ((x, y), ((page > 0) & ~seen.window(range(x, x + PAGE), range(y, y + PAGE))).astype(np.uint32))
        for (x, y), page in board.cells.blocks()
    )
    shadow, share = CellTint(board, unseen, (UNSEEN,), Raster()), _count(unseen) / _count(board.cells)
    return sight_result(presenter, request, shadow, share, lambda at: (round(at[0]), round(at[1])) in seen)


def _count(raster: Raster) -> int:
    return sum(int(np.count_nonzero(page)) for page in raster.pages.values())
