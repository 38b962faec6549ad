"""A board, surveyed by the animal rules."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from game.core.costs import Cost
from game.core.schema import NEUTRAL
from game.geometry.grid import Cell
from game.geometry.plane import Box, Point
from game.geometry.raster import PAGE, Raster
from game.rulesets.animals.schema import AnimalType
from game.rulesets.animals.state import Animal, AnimalState
from game.rulesets.animals.step_costs import step_costs
from game.view import palette
from game.view.board.presenter import BoardPresenter
from game.view.overlay import CellTint, Shade
from game.view.presenter import percentages, title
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
from game.view.preview.feature_legend import feature_legend, with_features

Pages = NDArray[np.uint32]
"""A number for each cell, indexed `[page, row, column]` in the order of the board's own pages."""

_NEVER = 2**32 - 1
_CELLS_KEPT = 16_000_000
_BARRED = Shade(palette.INK, 0.55, hatched=True)


class BoardAnalysis(Analysis[AnimalState]):
    topics: ClassVar[dict[Topic, tuple[str, str]]] = Analysis.topics | {
        "ground": ("Costs", "The points to enter each cell; for the selected unit, if there is one."),
        "turns": ("Turns", "How many turns the selected unit needs to get to each cell."),
        "first": ("Race", "Which side can get to each cell in the fewest turns."),
        "cut_off": ("Cut off", "Ground that the selected unit could stand on, but can never get to."),
    }
    horizons = (8, 64, None)
    presenter: BoardPresenter

    def __init__(self, presenter: BoardPresenter) -> None:
        super().__init__(presenter)
        self._board = presenter.ground
        self._index = {key: index for index, key in enumerate(self._board.cells.pages)}
        self._turns = lru_cache(max(_CELLS_KEPT // (len(self._index) * PAGE**2 + 1), 2))(self._count)

    @cached_property
    def _cells(self) -> Pages:
        return np.array(list(self._board.cells.pages.values()), np.uint32).reshape(-1, PAGE, PAGE)

    def modes(self, state: AnimalState, unit_id: str | None) -> list[str]:
        ids = [unit_id] if unit_id else state.order[:1]
        return [name for one in ids for name, _, _ in self.presenter.rules.modes(state, one)]

    def answer(
        self, request: AnalysisRequest[AnimalState], horizon: int | None
    ) -> Iterator[AnalysisResult | None]:
        state = request.state
        animal = state.unit(request.unit) if request.unit else None
        found = AnalysisResult()
        if request.topic == "ground":
            found = with_features(self._costs(animal), self._board, state.obstacles_off)
        elif request.topic == "turns" and animal:
            found = self._bands(animal, self._turns_of(request, animal, horizon))
        elif request.topic == "cut_off" and animal and not horizon:
            found = self._cut_off(animal, self._turns_of(request, animal, horizon))
        elif request.topic == "first":
            found = yield from self._race(request, horizon)
        arrivals = []
        for animal in state.animals if request.goal else ():
            yield None
            turns = self._at(self._turns_of(request, animal, horizon), request.goal or (0, 0))
            words = turns_text(turns) if turns is not None else "…" if horizon else "never"
            arrivals.append(Arrival(animal.id, turns, words))
        yield replace(found, arrivals=analysis.soonest_first(arrivals))

    def _turns_of(self, request: AnalysisRequest[AnimalState], animal: Animal, horizon: int | None) -> Pages:
        speed = request.mode if request.mode in self.modes(request.state, animal.id) else None
        state = request.state
        # Other animals do not count, so moving one leaves the rest's answers good.
        alone = AnimalState(units=(animal,), dice=state.dice, phase=state.phase, options=state.options)
        return self._turns(_ByValue(alone), speed, horizon)

    def _count(self, alone: "_ByValue", speed: str | None, horizon: int | None) -> Pages:
        turns = self.presenter.rules.turns(alone.state, alone.state.units[0].id, speed, horizon)
        spans = ((range(x, x + PAGE), range(y, y + PAGE)) for (x, y), _ in self._board.cells.blocks())
        # The -1 of a cell that is not reached wraps round to _NEVER.
        return np.array([turns.array(*span) for span in spans]).astype(np.uint32)

    def _at(self, turns: Pages, at: Point) -> int | None:
        x, y = map(round, at)
        page = self._index.get((x // PAGE, y // PAGE))
        count = _NEVER if page is None else turns.item(page, y % PAGE, x % PAGE)
        return None if count == _NEVER else count

    def _wash(self, tones: Pages, shades: Sequence[Shade], numbers: Pages | None = None) -> CellTint:
        def raster(pages: Pages) -> Raster:
            made = Raster()
            made.pages = dict(zip(self._index, pages, strict=True))
            return made

        return CellTint(
            self._board, raster(tones), tuple(shades), Raster() if numbers is None else raster(numbers)
        )

    def _costs(self, animal: Animal | None) -> AnalysisResult:
        costs = step_costs(self._board, animal.stats if animal else AnimalType()).terrain_costs
        names: dict[Cost | None, dict[str, None]] = {}
        for number in np.flatnonzero(np.bincount(self._cells.ravel())).tolist():
            if number:
                names.setdefault(costs[number], {})[self._board.terrains[number - 1].label] = None
        order = sorted(names, key=lambda cost: (cost is None, cost))
        shades = [_BARRED if cost is None else _cost_shade(int(cost)) for cost in order]
        tones = np.array([order.index(cost) + 1 if cost in names else 0 for cost in costs], np.uint32)
        tones[0] = 0
        numbers = np.array([cost or 0 for cost in costs], np.uint32)
        legend = [
            LegendEntry(f"{cost or 'Impassable'}: {', '.join(names[cost])}", shade)
            for cost, shade in zip(order, shades, strict=True)
        ]
        summary = f"Points to enter, for {animal.name}." if animal else "Points to enter."
        return AnalysisResult([self._wash(tones[self._cells], shades, numbers[self._cells])], legend, summary)

    def _bands(self, animal: Animal, turns: Pages) -> AnalysisResult:
        counts = np.where(turns == _NEVER, 0, turns)
        tones = np.where(turns == 0, 1, np.minimum(counts, len(BANDS)))

        def at(place: Point) -> str:
            count = self._at(turns, place)
            return "" if count is None else f"{animal.name}: {turns_text(count)}"

        summary = f"Turns for {animal.name}, with nobody in its way."
        return AnalysisResult(
            [self._wash(tones, BANDS, counts)], analysis.band_legend(int(tones.max())), summary, at
        )

    def _cut_off(self, animal: Animal, turns: Pages) -> AnalysisResult:
        passable = np.array(
            [cost is not None for cost in step_costs(self._board, animal.stats).terrain_costs]
        )
        lost = passable[self._cells] & (turns == _NEVER)
        if not (count := int(lost.sum())):
            return AnalysisResult(summary=f"{animal.name} can get to all the ground that it could stand on.")
        summary = f"{animal.name} can never get to {count:,} of {int(passable[self._cells].sum()):,} cells."
        wash = self._wash(lost.astype(np.uint32), [analysis.CUT_OFF])
        return AnalysisResult([wash], [LegendEntry("Cut off", analysis.CUT_OFF)], summary)

    def _race(
        self, request: AnalysisRequest[AnimalState], horizon: int | None
    ) -> Generator[None, None, AnalysisResult]:
        soonest: dict[str, Pages] = {}
        for animal in request.state.animals:
            if animal.side != NEUTRAL:
                yield None
                turns = self._turns_of(request, animal, horizon)
                soonest[animal.side] = np.minimum(soonest.get(animal.side, turns), turns)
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

        wash = self._wash(tones, shades, np.where(tones, best, 0))
        return AnalysisResult([wash], legend, "Who can get there first, and in how many turns.", at)

    def legend(self) -> AnalysisResult:
        corners = [corner for corner, _ in self._board.cells.blocks()]
        keys = []
        for number, terrain in enumerate(self._board.terrains, 1):
            if len(cells := np.argwhere(self._cells == number)):
                page, y, x = cells[len(cells) // 2].tolist()
                meaning = (
                    "impassable"
                    if terrain.impassable
                    else f"costs {terrain.cost}{', refuge' * terrain.refuge}"
                )
                sample = self._sample((corners[page][0] + x, corners[page][1] + y))
                key = LegendEntry(f"{title(terrain.label)}: {meaning}", sample=sample)
                keys.append((terrain.impassable, terrain.cost, key.label, key))
        return AnalysisResult(legend=[*(entry[-1] for entry in sorted(keys)), *feature_legend(self._board)])

    def _sample(self, cell: Cell) -> Box:
        centre = self._board.pixel(cell)
        return Box(*centre, *centre).grown(0.36 * max(min(self._board.layout.size), 1))


def _cost_shade(cost: int) -> Shade:
    return Shade(palette.WHITE, 0.1) if cost == 1 else BANDS[min(cost, len(BANDS)) - 1]


class _ByValue:
    """A position as a key. Stats hold dictionaries, so they have no hash of their own."""

    def __init__(self, state: AnimalState) -> None:
        self.state = state

    def __hash__(self) -> int:
        return hash(self.state.units[0].at)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByValue) and self.state == other.state
