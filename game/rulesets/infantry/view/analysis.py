"""The previewer's analyses of a table. Every obstacle test is taken to pass."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import ClassVar

import shapely
from shapely.geometry.base import BaseGeometry

from game.core.cancellation import check_cancelled
from game.core.ground import Mark
from game.core.phrases import percent, percentages, title
from game.core.schema import NEUTRAL
from game.geometry.plane import Box, Point, between
from game.movement.table.shapes import TOLERANCE, polygons_of
from game.rulesets.infantry.state import InfantryState, Squad
from game.rulesets.infantry.view.presenter import TablePresenter
from game.view import palette
from game.view.overlay import Area, Item, Line, Shade, Tag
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

_MOST_TURNS = 60
_SAMPLE_CM = 4
_SLIVER_CM = 0.15
"""Strips thinner than twice this, as between two drawings of one outline, are not drawn."""
_MARKS: dict[Mark, Shade] = {
    "soft_cover": Shade(palette.GOOD, 0.25),
    "hard_cover": Shade(palette.COOL, 0.5),
    "blocks_sight": Shade(palette.WHITE, 0, hatched=True),
    "rough": Shade(palette.CREAM, 0.2, hatched=True),
    "impassable": Shade(palette.DANGER, 0.55),
    "obstacle": Shade(palette.ACCENT, 0.8),
}
_GAP = Shade(palette.DANGER, 1)


class TableAnalysis(Analysis[InfantryState]):
    """Draws what the movement engine finds out about a table."""

    topics: ClassVar[dict[Topic, tuple[str, str]]] = Analysis.topics | {
        "ground": ("Marks", "Obstacles, cover and the rest, as the rules see them."),
        "turns": ("Turns", "How many turns the selected unit needs, if it passes every test."),
        "first": ("Race", "Which side can get to each place in the fewest turns."),
        "cut_off": ("Cut off", "Ground where the selected base would fit, but can never get to."),
        "gaps": ("Gaps", "Openings that are too narrow for the selected base."),
        **analysis.SIGHT_TOPICS,
    }
    horizons = (1, 3, 5, None)
    presenter: TablePresenter

    def __init__(self, presenter: TablePresenter) -> None:
        super().__init__(presenter)
        self._rules, self._table = presenter.rules, presenter.ground

    def modes(self, state: InfantryState, unit_id: str | None) -> list[str]:
        setup = self._rules.setup
        modes = setup.modes_of(state.unit(unit_id).stats) if unit_id else setup.modes
        return [name for name, mode in modes.items() if mode.distance_cm]

    def answer(self, request: AnalysisRequest[InfantryState], horizon: int | None) -> AnalysisResult:
        state = request.state
        squad = state.unit(request.unit) if request.unit else None
        found = AnalysisResult()
        if request.topic == "ground":
            found = self._marks(state.obstacles_off)
        elif request.topic == "turns" and squad:
            found = self._turns(squad, list(self._bands(request, squad, horizon)))
        elif request.topic == "cut_off" and squad:
            found = self._cut_off(request, squad)
        elif request.topic == "gaps" and squad:
            found = self._gaps(state, squad)
        elif request.topic == "first":
            found = self._race(request, horizon)
        elif request.topic in analysis.SIGHT_TOPICS:
            found = self._sight(request)
        arrivals = []
        for squad in state.units if request.wants_arrivals else ():
            check_cancelled()
            arrivals.append(self._arrival(request, squad, request.goal or (0, 0), horizon))
        return replace(found, arrivals=analysis.soonest_first(arrivals))

    def _bands(
        self, request: AnalysisRequest[InfantryState], squad: Squad, horizon: int | None
    ) -> Iterator[BaseGeometry]:
        """The squad's bands one at a time, so that a caller that stops early does not pay for the rest."""
        reach = self._rules.analysis(request.state, squad.id, request.mode)
        return (reach.bands(turns)[-1] for turns in range(1, (horizon or _MOST_TURNS) + 1))

    def _area(self, region: BaseGeometry, shade: Shade) -> Area:
        return Area(self.presenter.rings(region), shade.colour, shade.fill, 1.5, hatched=shade.hatched)

    def _marks(self, off: tuple[int, ...]) -> AnalysisResult:
        items: list[Item] = []
        legend = []
        for mark, shade in _MARKS.items():
            marked = [one for one in self._table.features if mark in one.marks]
            outlines = [
                outline
                for feature in marked
                if mark != "obstacle" or feature.id not in off
                for outline in feature.outlines
            ]
            for outline in outlines:
                points = tuple(map(self._table.pixel, outline.points))
                area = Area((points,), shade.colour, min(shade.fill, 0.55), 1.5, hatched=shade.hatched)
                items.append(area if outline.closed else Line(points, shade.colour, 3))
            if outlines:
                legend.append(LegendEntry(title(mark), shade))
        return AnalysisResult(items, legend, "" if legend else "No object on this table has a mark.")

    def _turns(self, squad: Squad, bands: list[BaseGeometry]) -> AnalysisResult:
        shown = [*bands[: len(BANDS) - 1], *bands[len(BANDS) - 1 :][-1:]]
        items: list[Item] = []
        for turn, band in enumerate(shown, 1):
            fresh = _without_slivers(band - shown[turn - 2]) if turn > 1 else band
            if fresh.area > 1:
                label = f"{turn}+" if turn == len(BANDS) else str(turn)
                items += [self._area(fresh, BANDS[turn - 1]), self._label(fresh, label, squad)]

        def at(place: Point) -> str:
            turns = _first_holding(bands, place)
            return "" if turns is None else f"{squad.name}: {turns_text(turns)}"

        summary = f"Where the centre of {squad.name} can stop, if it passes every test."
        return AnalysisResult(items, analysis.band_legend(len(items) // 2), summary, at)

    def _label(self, region: BaseGeometry, words: str, squad: Squad) -> Tag:
        clear = region - shapely.Point(squad.at).buffer(squad.radius)
        parts = shapely.get_parts(polygons_of(clear if clear.area else region))
        x, y = shapely.maximum_inscribed_circle(shapely.MultiPolygon(list(parts)), 0.3).coords[0]
        return Tag(self._table.pixel((x, y)), words, size=12, low=True)

    def _cut_off(self, request: AnalysisRequest[InfantryState], squad: Squad) -> AnalysisResult:
        lost = self._rules.analysis(request.state, squad.id, request.mode).cut_off()
        if lost.area < 0.01:
            return AnalysisResult(summary=f"{squad.name} can get to everywhere that its base fits.")
        share = percent(lost.area / (self._table.width * self._table.height))
        summary = f"{squad.name} can never get to {share} of the table, where its base would fit."
        return AnalysisResult(
            [self._area(lost, analysis.CUT_OFF)], [LegendEntry("Cut off", analysis.CUT_OFF)], summary
        )

    def _sight(self, request: AnalysisRequest[InfantryState]) -> AnalysisResult:
        eyes = [(unit.at, request.state.unit(unit.id).stats.sight_cm) for unit in request.lookers]
        if request.topic == "sight" and request.goal is not None:
            eyes = [(request.goal, None)]
        if not eyes:
            return AnalysisResult()
        sight, table = self._rules.sight, shapely.box(0, 0, self._table.width, self._table.height)
        unseen = polygons_of(table - shapely.union_all([sight.region(at, limit) for at, limit in eyes]))

        def is_seen(place: Point) -> bool:
            return any(sight.sees(at, [place], limit)[0] for at, limit in eyes)

        shadow = self._area(unseen, analysis.UNSEEN)
        return analysis.sight_result(self.presenter, request, shadow, unseen.area / table.area, is_seen)

    def _gaps(self, state: InfantryState, squad: Squad) -> AnalysisResult:
        gaps, items = self._rules.narrow_gaps(squad.stats.base_cm, state.obstacles_off), list[Item]()
        for gap in gaps:
            start, end = self._table.pixel(gap.start), self._table.pixel(gap.end)
            words = self.presenter.distance(gap.width)
            items += [
                Line((start, end), _GAP.colour, 5),
                Tag(between(start, end, 0.5), words, offset=(0, -17), size=11),
            ]
        count = f"{len(gaps):,} gaps are" if len(gaps) > 1 else "One gap is" if gaps else "No gap is"
        summary = f"{count} too narrow for a base of {self.presenter.distance(squad.stats.base_cm)}."
        return AnalysisResult(items, [LegendEntry("Too narrow", _GAP)] if gaps else [], summary)

    def _race(self, request: AnalysisRequest[InfantryState], horizon: int | None) -> AnalysisResult:
        if len({squad.side for squad in request.state.units if squad.in_play} - {NEUTRAL}) < 2:
            return AnalysisResult(summary="Add units of two sides to see which gets where first.")
        race, turns = self._rules.race(request.state, request.mode), horizon or _MOST_TURNS
        won, tied = race.shares(turns)
        regions = [*won.values(), tied]
        shades = [analysis.side_shade(self.presenter, side, rank) for rank, side in enumerate(won)]
        shades.append(analysis.TIED)
        names = [*map(self.presenter.side_name, won), "Same turn"]
        shares = percentages([region.area for region in regions])
        legend = [
            LegendEntry(f"{name}: {share}", shade)
            for name, share, shade in zip(names, shares, shades, strict=True)
        ]

        def at(place: Point) -> str:
            return analysis.race_text(
                self.presenter, {side: race.turns_to(side, place, turns) for side in won}
            )

        summary = "Who can get there first, passing every test."
        return AnalysisResult(list(map(self._area, regions, shades)), legend, summary, at)

    def _arrival(
        self, request: AnalysisRequest[InfantryState], squad: Squad, goal: Point, horizon: int | None
    ) -> Arrival:
        distance = self._rules.analysis(request.state, squad.id, request.mode).distance_to(goal)
        if distance is None:
            return Arrival(squad.id, None, "never")
        if distance <= TOLERANCE:
            return Arrival(squad.id, 0, turns_text(0))
        # Dividing the distance is not enough: a move cannot end on a hedge, so it may have to stop short.
        turns = _first_holding(self._bands(request, squad, horizon), goal)
        words = turns_text(turns) if turns else f"over {turns_text(horizon or _MOST_TURNS)}"
        return Arrival(squad.id, turns or _MOST_TURNS + 1, f"{words}, {self.presenter.distance(distance)}")

    def legend(self) -> AnalysisResult:
        """An entry for each set of marks, with a sample of the first shape that has it."""
        examples = {feature.marks: feature for feature in reversed(self._table.features)}
        entries = []
        for marks, feature in examples.items():
            outline = feature.outlines[0]
            shape = shapely.Polygon(outline.points) if outline.closed else shapely.LineString(outline.points)
            spot = shape.point_on_surface() if outline.closed else shape.interpolate(0.5, normalized=True)
            centre = self._table.pixel((spot.x, spot.y))
            sample = Box(*centre, *centre).grown(_SAMPLE_CM / 2 * self._table.pixels_per_cm)
            entries.append(LegendEntry(title(", ".join(sorted(marks))), sample=sample))
        return AnalysisResult(legend=sorted(entries, key=lambda entry: entry.label))


def _without_slivers(region: BaseGeometry) -> BaseGeometry:
    """A region without its strips that are too thin to draw."""
    return polygons_of(region.buffer(-_SLIVER_CM, join_style="mitre").buffer(_SLIVER_CM, join_style="mitre"))


def _first_holding(bands: Iterable[BaseGeometry], place: Point) -> int | None:
    """The number of the first band that contains a place, counting from 1."""
    point = shapely.Point(place)
    return next((turn for turn, band in enumerate(bands, 1) if band.dwithin(point, 2 * TOLERANCE)), None)
