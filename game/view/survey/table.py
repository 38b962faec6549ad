"""A table, surveyed by the infantry rules. Every obstacle test is taken to pass."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import ClassVar

import shapely
from shapely.geometry.base import BaseGeometry

from game.core.dice import Dice
from game.core.ground import Mark
from game.core.schema import NEUTRAL
from game.geometry.plane import Point, between
from game.rulesets.infantry.regions import areas_of
from game.rulesets.infantry.shapes import TOLERANCE
from game.rulesets.infantry.state import Battle, Squad
from game.view import palette
from game.view.look import percent, title
from game.view.overlay import Area, Item, Line, Shade, Tag
from game.view.survey import findings
from game.view.survey.findings import BANDS, Arrival, Findings, Key, Lens, Question, Survey, turns_text
from game.view.table.look import TableLook

_GLANCE, _HORIZON = 2, 40
"""Turns that are counted at once, and in the end."""
_SLIVER_CM = 0.05
_MARKS: dict[Mark, Shade] = {
    "soft_cover": Shade(palette.GOOD, 0.25),
    "hard_cover": Shade(palette.COOL, 0.5),
    "blocks_sight": Shade(palette.WHITE, 0, hatched=True),
    "impassable": Shade(palette.DANGER, 0.55),
    "obstacle": Shade(palette.ACCENT, 0.8),
}
_GAP = Shade(palette.DANGER, 1)


class TableSurvey(Survey):
    lenses: ClassVar[dict[Lens, tuple[str, str]]] = Survey.lenses | {
        "ground": ("Marks", "Obstacles, cover and the rest, as the rules see them."),
        "turns": ("Turns", "How many turns the selected unit needs, if it passes every test."),
        "first": ("Who's first", "Which side can get to each place in the fewest turns."),
        "cut_off": ("Cut off", "Ground where the selected base would fit, but can never get to."),
        "gaps": ("Gaps", "Openings that are too narrow for the selected base."),
    }
    look: TableLook

    def __init__(self, look: TableLook) -> None:
        super().__init__(look)
        self._rules, self._table = look.rules, look.ground
        self._bands = lru_cache(64)(self._rules.bands)

    def paces(self, state: Battle, unit_id: str | None) -> list[str]:
        return [name for name, mode in self._rules.setup.modes.items() if mode.distance_cm]

    def answer(self, question: Question, thorough: bool) -> Iterator[Findings | None]:
        state = question.state
        squad = state.unit(question.unit) if question.unit else None
        found = Findings()
        if question.lens == "ground":
            found = self._marks(state.obstacles_off)
        elif question.lens == "turns" and squad:
            found = self._turns(squad, self._bands_of(question, squad, thorough))
        elif question.lens == "cut_off" and squad:
            found = self._cut_off(question, squad)
        elif question.lens == "gaps" and squad:
            found = self._gaps(state, squad)
        elif question.lens == "first":
            found = yield from self._race(question, thorough)
        arrivals = []
        for squad in state.units if question.goal else ():
            yield None
            arrivals.append(self._arrival(question, squad, question.goal or (0, 0), thorough))
        yield replace(found, arrivals=findings.soonest_first(arrivals))

    def _bands_of(self, question: Question, squad: Squad, thorough: bool) -> list[BaseGeometry]:
        # Other units do not count, so moving one leaves the rest's answers good.
        alone = Battle(units=(squad,), dice=Dice(0), obstacles_off=question.state.obstacles_off)
        return self._bands(alone, squad.id, question.pace, _HORIZON if thorough else _GLANCE)

    def _area(self, region: BaseGeometry, shade: Shade) -> Area:
        solid = areas_of(
            region.buffer(-_SLIVER_CM, join_style="mitre").buffer(_SLIVER_CM, join_style="mitre")
        )
        return Area(self.look.rings(solid), shade.colour, shade.fill, 1.5, hatched=shade.hatched)

    def _marks(self, off: tuple[int, ...]) -> Findings:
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
            legend += [Key(title(mark), shade)] if outlines else []
        return Findings(items, legend, "" if legend else "No object on this table has a mark.")

    def _turns(self, squad: Squad, bands: list[BaseGeometry]) -> Findings:
        shown = [*bands[: len(BANDS) - 1], *bands[len(BANDS) - 1 :][-1:]]
        items: list[Item] = []
        for turn, band in enumerate(shown, 1):
            fresh = areas_of(band - shown[turn - 2]) if turn > 1 else band
            if fresh.area > 1:
                label = f"{turn}+" if turn == len(BANDS) else str(turn)
                items += [self._area(fresh, BANDS[turn - 1]), self._label(fresh, label, squad)]

        def at(place: Point) -> str:
            turns = _first_holding(bands, place)
            return "" if turns is None else f"{squad.name}: {turns_text(turns)}"

        summary = f"Where the centre of {squad.name} can stop, if it passes every test."
        return Findings(items, findings.band_keys(len(items) // 2), summary, at)

    def _label(self, region: BaseGeometry, words: str, squad: Squad) -> Tag:
        clear = region - shapely.Point(squad.at).buffer(squad.radius)
        parts = shapely.get_parts(areas_of(clear if clear.area else region))
        x, y = shapely.maximum_inscribed_circle(shapely.MultiPolygon(list(parts)), 0.3).coords[0]
        return Tag(self._table.pixel((x, y)), words, size=12, low=True)

    def _cut_off(self, question: Question, squad: Squad) -> Findings:
        lost = self._rules.cut_off(question.state, squad.id, question.pace)
        if lost.area < 0.01:
            return Findings(summary=f"{squad.name} can get to everywhere that its base fits.")
        share = percent(lost.area / (self._table.width * self._table.height))
        summary = f"{squad.name} can never get to {share} of the table, where its base would fit."
        return Findings([self._area(lost, findings.CUT_OFF)], [Key("Cut off", findings.CUT_OFF)], summary)

    def _gaps(self, state: Battle, squad: Squad) -> Findings:
        gaps, items = self._rules.narrow_gaps(squad.stats.base_cm, state.obstacles_off), list[Item]()
        for gap in gaps:
            start, end = self._table.pixel(gap.start), self._table.pixel(gap.end)
            words = self.look.distance(gap.width)
            items += [
                Line((start, end), _GAP.colour, 5),
                Tag(between(start, end, 0.5), words, offset=(0, -17), size=11),
            ]
        count = f"{len(gaps):,} gaps are" if len(gaps) > 1 else "One gap is" if gaps else "No gap is"
        summary = f"{count} too narrow for a base of {self.look.distance(squad.stats.base_cm)}."
        return Findings(items, [Key("Too narrow", _GAP)] if gaps else [], summary)

    def _race(self, question: Question, thorough: bool) -> Generator[None, None, Findings]:
        each: dict[str, list[list[BaseGeometry]]] = {}
        for squad in question.state.units:
            if squad.side != NEUTRAL:
                yield None
                each.setdefault(squad.side, []).append(self._bands_of(question, squad, thorough))
        if len(each) < 2:
            return Findings(summary="Add units of two sides to see which gets where first.")
        sides = {
            side: [areas_of(shapely.union_all(turn)) for turn in zip(*each[side], strict=True)]
            for side in each
        }
        won: list[list[BaseGeometry]] = [[] for _ in sides]
        taken: BaseGeometry = shapely.Polygon()
        for turn in zip(*sides.values(), strict=True):
            yield None
            for rank, band in enumerate(turn):
                won[rank].append(areas_of(band - shapely.union_all([taken, *turn[:rank], *turn[rank + 1 :]])))
            before, taken = taken, areas_of(shapely.union_all(turn))
            if taken.area - before.area < 0.01:
                break
        regions = [areas_of(shapely.union_all(parts)) for parts in won]
        regions.append(areas_of(taken - shapely.union_all(regions)))
        shades = [findings.side_shade(self.look, side, rank) for rank, side in enumerate(sides)]
        shades.append(findings.TIED)
        names = [*map(self.look.side_name, sides), "Same turn"]
        legend = [
            Key(f"{name}: {percent(region.area / (taken.area or 1))}", shade)
            for name, region, shade in zip(names, regions, shades, strict=True)
        ]

        def at(place: Point) -> str:
            return findings.race_text(self.look, {side: _first_holding(sides[side], place) for side in sides})

        summary = "Who can get there first, passing every test."
        return Findings(list(map(self._area, regions, shades)), legend, summary, at)

    def _arrival(self, question: Question, squad: Squad, goal: Point, thorough: bool) -> Arrival:
        if not thorough:
            return Arrival(squad.id, None, "…")
        distance = self._rules.distance_to(question.state, squad.id, question.pace, goal)
        if distance is None:
            return Arrival(squad.id, None, "never")
        if distance <= TOLERANCE:
            return Arrival(squad.id, 0, turns_text(0))
        # Dividing the distance is not enough: a move cannot end on a hedge, so it may have to stop short.
        turns = _first_holding(self._bands_of(question, squad, thorough), goal)
        words = f"over {_HORIZON} turns" if turns is None else turns_text(turns)
        return Arrival(squad.id, turns or _HORIZON + 1, f"{words}, {self.look.distance(distance)}")

    def legend(self) -> Findings:
        return self._marks(tuple(self._rules.setup.obstacles_off))


def _first_holding(bands: list[BaseGeometry], place: Point) -> int | None:
    point = shapely.Point(place)
    return next((turn for turn, band in enumerate(bands, 1) if band.dwithin(point, 2 * TOLERANCE)), None)
