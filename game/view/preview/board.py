"""Analyses a board with the searches of any rule set on the board engine."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from game.core.cancellation import check_cancelled
from game.core.phrases import percentages, title
from game.core.schema import NEUTRAL
from game.core.state import AnyState, Piece
from game.geometry.grid import Cell
from game.geometry.plane import Box, Point
from game.geometry.raster import PAGE, Raster
from game.movement.board.points import points_text
from game.movement.board.rules import AnyBoardRules
from game.movement.board.step_costs import StepCosts
from game.view import palette
from game.view.board.presenter import AnyBoardPresenter
from game.view.overlay import CellTint, Shade
from game.view.preview import analysis
from game.view.preview.analysis import (
    BANDS,
    Analysis,
    AnalysisRequest,
    AnalysisResult,
    Arrival,
    LegendEntry,
    Topic,
    turns_text,
)
from game.view.preview.board_sight import sight_on_board
from game.view.preview.feature_legend import feature_legend, with_features

Pages = NDArray[np.uint32]
"""A number for each cell, indexed `[page, row, column]` in the order of the board's own pages."""

_NEVER = 2**32 - 1
_CELLS_KEPT = 16_000_000
_NOT_BY_TERRAIN = "by road, edge, slope or size"
_IMPASSABLE = Shade(palette.INK, 0.55, hatched=True)


class BoardAnalysis(Analysis[AnyState]):
    topics: ClassVar[dict[Topic, tuple[str, str]]] = Analysis.topics | {
        "ground": ("Costs", "The points to enter each cell; for the selected unit, if there is one."),
        "turns": ("Turns", "How many turns the selected unit needs to get to each cell."),
        "first": ("Race", "Which side can get to each cell in the fewest turns."),
        "cut_off": ("Cut off", "Ground that the selected unit could stand on, but can never get to."),
        **analysis.SIGHT_TOPICS,
    }
    horizons = (8, 64, None)
    presenter: AnyBoardPresenter

    def __init__(self, presenter: AnyBoardPresenter) -> None:
        super().__init__(presenter)
        self._board = presenter.ground
        self._rules: AnyBoardRules = presenter.rules
        self._index = {key: index for index, key in enumerate(self._board.cells.pages)}
        self._turns = lru_cache(max(_CELLS_KEPT // (len(self._index) * PAGE**2 + 1), 2))(self._count)

    @cached_property
    def _cells(self) -> Pages:
        return np.array(list(self._board.cells.pages.values()), np.uint32).reshape(-1, PAGE, PAGE)

    def modes(self, state: AnyState, unit_id: str | None) -> list[str]:
        """The unit's modes, or with no unit all those that any unit has."""
        ids = [unit_id] if unit_id else [unit.id for unit in state.units if unit.in_play]
        return list(dict.fromkeys(mode.name for one in ids for mode in self._rules.modes(state, one)))

    def answer(self, request: AnalysisRequest[AnyState], horizon: int | None) -> AnalysisResult:
        state = request.state
        unit = state.unit(request.unit) if request.unit else None
        found = AnalysisResult()
        if request.topic == "ground":
            costs = self._step_costs(request, unit)
            found = with_features(self._costs(request, unit), costs, state.obstacles_off)
        elif request.topic == "turns" and unit:
            found = self._bands(unit, self._turns_of(request, unit, horizon))
        elif request.topic == "cut_off" and unit and not horizon:
            found = self._cut_off(
                unit, self._entry_costs(request, unit), self._turns_of(request, unit, horizon)
            )
        elif request.topic == "first":
            found = self._race(request, horizon)
        elif request.topic in analysis.SIGHT_TOPICS:
            found = sight_on_board(self.presenter, request)
        arrivals = []
        for unit in self._in_play(state) if request.wants_arrivals else ():
            check_cancelled()
            turns = self._at(self._turns_of(request, unit, horizon), request.goal or (0, 0))
            words = turns_text(turns) if turns is not None else "…" if horizon else "never"
            arrivals.append(Arrival(unit.id, turns, words))
        return replace(found, arrivals=analysis.soonest_first(arrivals))

    def _in_play(self, state: AnyState) -> list[Piece]:
        return [state.unit(unit_id) for unit_id in self.presenter.order(state)]

    def _mode(self, request: AnalysisRequest[AnyState], unit: Piece) -> str | None:
        """The mode that was asked for, if the unit has it."""
        return request.mode if request.mode in self.modes(request.state, unit.id) else None

    def _pages(self) -> Iterator[tuple[range, range]]:
        """The columns and rows of each of the board's pages."""
        return ((range(x, x + PAGE), range(y, y + PAGE)) for (x, y), _ in self._board.cells.blocks())

    def _turns_of(self, request: AnalysisRequest[AnyState], unit: Piece, horizon: int | None) -> Pages:
        # Other units do not count, so with them left out, moving one leaves the rest's answers good.
        return self._turns(
            _StateKey(replace(request.state, units=(unit,))), self._mode(request, unit), horizon
        )

    def _count(self, alone: "_StateKey", mode: str | None, horizon: int | None) -> Pages:
        turns = self._rules.turns(alone.state, alone.state.units[0].id, mode, horizon)
        # The -1 of a cell that is not reached wraps round to _NEVER.
        return np.array([turns.array(*page) for page in self._pages()]).astype(np.uint32)

    def _step_costs(self, request: AnalysisRequest[AnyState], unit: Piece | None) -> StepCosts:
        unit_id, mode = (unit.id, self._mode(request, unit)) if unit else (None, None)
        return self._rules.step_costs(request.state, unit_id, mode)

    def _entry_costs(self, request: AnalysisRequest[AnyState], unit: Piece | None) -> NDArray[np.float64]:
        """The cheapest step into each cell, in the order of `Pages`. It is infinite if there is none."""
        costs = self._step_costs(request, unit)
        return np.array([costs.entry_costs(*page) for page in self._pages()], np.float64).reshape(
            -1, PAGE, PAGE
        )

    def _at(self, turns: Pages, at: Point) -> int | None:
        x, y = map(round, at)
        page = self._index.get((x // PAGE, y // PAGE))
        count = _NEVER if page is None else turns.item(page, y % PAGE, x % PAGE)
        return None if count == _NEVER else count

    def _tint(
        self, tones: Pages, shades: Sequence[Shade], numbers: Pages | None = None, denominator: int = 1
    ) -> CellTint:
        def raster(pages: Pages) -> Raster:
            made = Raster()
            made.pages = dict(zip(self._index, pages, strict=True))
            return made

        shown = Raster() if numbers is None else raster(numbers)
        return CellTint(self._board, raster(tones), tuple(shades), shown, denominator)

    def _costs(self, request: AnalysisRequest[AnyState], unit: Piece | None) -> AnalysisResult:
        costs, on_board = self._entry_costs(request, unit), self._cells > 0
        levels = np.unique(costs[on_board])
        tones = np.where(on_board, np.searchsorted(levels, costs) + 1, 0).astype(np.uint32)
        exact = [Fraction(level).limit_denominator() for level in levels.tolist() if level < math.inf]
        denominator = math.lcm(*(cost.denominator for cost in exact))
        numbers = np.array([0, *(int(cost * denominator) for cost in exact), 0], np.uint32)[tones]
        shades = [*map(_cost_shade, exact), _IMPASSABLE][: len(levels)]
        own, legend = self._step_costs(request, unit).terrain_costs, []
        for tone, (cost, shade) in enumerate(
            zip([*map(points_text, exact), "Impassable"], shades, strict=False), 1
        ):
            present = np.flatnonzero(np.bincount(self._cells[tones == tone])).tolist()
            level = exact[tone - 1] if tone <= len(exact) else None
            names = dict.fromkeys(
                self._board.terrains[number - 1].label if own[number] == level else _NOT_BY_TERRAIN
                for number in present
            )
            legend.append(LegendEntry(f"{cost}: {', '.join(names)}", shade))
        summary = f"Points to enter, for {unit.name}." if unit else "Points to enter."
        return AnalysisResult([self._tint(tones, shades, numbers, denominator)], legend, summary)

    def _bands(self, unit: Piece, turns: Pages) -> AnalysisResult:
        counts = np.where(turns == _NEVER, 0, turns)
        tones = np.where(turns == 0, 1, np.minimum(counts, len(BANDS)))

        def at(place: Point) -> str:
            count = self._at(turns, place)
            return "" if count is None else f"{unit.name}: {turns_text(count)}"

        summary = f"Turns for {unit.name}, with nobody in its way."
        return AnalysisResult(
            [self._tint(tones, BANDS, counts)], analysis.band_legend(int(tones.max())), summary, at
        )

    def _cut_off(self, unit: Piece, costs: NDArray[np.float64], turns: Pages) -> AnalysisResult:
        passable = np.isfinite(costs)
        lost = passable & (turns == _NEVER)
        if not (count := int(lost.sum())):
            return AnalysisResult(summary=f"{unit.name} can get to all the ground that it could stand on.")
        summary = f"{unit.name} can never get to {count:,} of {int(passable.sum()):,} cells."
        tint = self._tint(lost.astype(np.uint32), [analysis.CUT_OFF])
        return AnalysisResult([tint], [LegendEntry("Cut off", analysis.CUT_OFF)], summary)

    def _race(self, request: AnalysisRequest[AnyState], horizon: int | None) -> AnalysisResult:
        soonest: dict[str, Pages] = {}
        for unit in self._in_play(request.state):
            if unit.side != NEUTRAL:
                check_cancelled()
                turns = self._turns_of(request, unit, horizon)
                soonest[unit.side] = np.minimum(soonest.get(unit.side, turns), turns)
        if len(soonest) < 2:
            return AnalysisResult(summary="Add units of two sides to see which gets where first.")
        best = np.minimum.reduce(list(soonest.values()))
        tones = np.zeros_like(best)
        for tone, turns in enumerate(soonest.values(), 1):
            first = (turns == best) & (best != _NEVER)
            tones[first] = np.where(tones[first], len(soonest) + 1, tone)
        shades = [analysis.side_shade(self.presenter, side, rank) for rank, side in enumerate(soonest)]
        shades.append(analysis.TIED)
        cells = np.bincount(tones.ravel(), minlength=len(shades) + 1)[1:]
        names = [*map(self.presenter.side_name, soonest), "Same turn"]
        legend = [
            LegendEntry(f"{name}: {share}", shade)
            for name, share, shade in zip(names, percentages(cells.tolist()), shades, strict=True)
        ]

        def at(place: Point) -> str:
            return analysis.race_text(
                self.presenter, {side: self._at(soonest[side], place) for side in soonest}
            )

        tint = self._tint(tones, shades, np.where(tones, best, 0))
        return AnalysisResult([tint], legend, "Who can get there first, and in how many turns.", at)

    def legend(self) -> AnalysisResult:
        corners = [corner for corner, _ in self._board.cells.blocks()]
        keys = []
        for number, terrain in enumerate(self._board.terrains, 1):
            if len(cells := np.argwhere(self._cells == number)):
                page, y, x = cells[len(cells) // 2].tolist()
                meaning = "impassable" if terrain.impassable else f"costs {points_text(terrain.cost)}"
                if terrain.refuge and not terrain.impassable:
                    meaning += ", refuge"
                sample = self._sample((corners[page][0] + x, corners[page][1] + y))
                key = LegendEntry(f"{title(terrain.label)}: {meaning}", sample=sample)
                keys.append((terrain.impassable, terrain.cost, key.label, key))
        return AnalysisResult(legend=[*(entry[-1] for entry in sorted(keys)), *feature_legend(self._board)])

    def _sample(self, cell: Cell) -> Box:
        centre = self._board.pixel(cell)
        return Box(*centre, *centre).grown(0.36 * max(min(self._board.layout.size), 1))


def _cost_shade(cost: Fraction) -> Shade:
    if cost < 1:
        return Shade(palette.COOL, 0.4)
    return Shade(palette.WHITE, 0.1) if cost == 1 else BANDS[min(math.ceil(cost), len(BANDS)) - 1]


class _StateKey:
    """A state of one unit, as a cache's key. Stats hold dictionaries, so a state has no hash."""

    def __init__(self, state: AnyState) -> None:
        self.state = state

    def __hash__(self) -> int:
        return hash(self.state.units[0].at)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _StateKey) and self.state == other.state
