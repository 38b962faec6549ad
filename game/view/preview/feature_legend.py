"""The entries of a legend for a board's edges, roads, doors and heights."""

from collections.abc import Collection
from dataclasses import replace

from game.core.edges import EdgeKind
from game.core.ground import Board
from game.core.phrases import title
from game.movement.board.ground_layers import kind_as_paid
from game.movement.board.step_costs import StepCosts
from game.view.board_features import describe_edge, height_shades, hidden_line_items
from game.view.preview.analysis import AnalysisResult, LegendEntry

_MOST_HEIGHTS = 6


def feature_legend(board: Board, costs: StepCosts | None = None) -> list[LegendEntry]:
    """Return an entry for each kind of line and each elevation, at a unit's `costs` or else the map's."""
    entries = []
    for kind in sorted({line.kind for line in board.lines}, key=lambda kind: kind.name):
        entries.append(LegendEntry(f"{title(kind.label)}: {_effect(kind, costs)}", line=kind))
        if kind.opens:
            entries.append(LegendEntry(f"{title(kind.label)}, open", line=kind, off=True))
    heights = list(height_shades(board).items())
    if len(heights) > _MOST_HEIGHTS:
        heights = [heights[0], heights[len(heights) // 2], heights[-1]]
    return entries + [LegendEntry(f"Elevation {level}", shade) for level, shade in heights]


def _effect(kind: EdgeKind, costs: StepCosts | None) -> str:
    paid = kind_as_paid(kind, costs.layers) if costs else kind
    if paid is None and kind.along:
        return "not used"
    return describe_edge(paid or replace(kind, cost=0, impassable=False))


def with_features(result: AnalysisResult, costs: StepCosts, off: Collection[int]) -> AnalysisResult:
    """Return an analysis of the ground that also shows the hidden lines, and lists lines and heights."""
    items = [*result.items, *hidden_line_items(costs.board, off)]
    return replace(result, items=items, legend=[*result.legend, *feature_legend(costs.board, costs)])
