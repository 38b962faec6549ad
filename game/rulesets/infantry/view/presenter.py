"""How infantry and their table are shown."""

import math
import re
from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.content.scenario import Scenario
from game.core.ground import Feature, Table
from game.core.lengths import CM_PER_INCH
from game.core.phrases import signed, title
from game.core.referee import order
from game.geometry.plane import Point
from game.movement.table.planner import RoutePlanner
from game.movement.table.shapes import as_complex
from game.rulesets.infantry.rules import Infantry
from game.rulesets.infantry.schema import Mode
from game.rulesets.infantry.shooting import Shot, cover_reach
from game.rulesets.infantry.state import InfantryState, Squad
from game.rulesets.infantry.wording import COVER_PHRASES, count
from game.view import palette
from game.view.overlay import Area, Circle, Item, Line, Rings, Tag, Token
from game.view.panel import Card, Switch
from game.view.per_state import PerState
from game.view.presenter import Presenter

_COVER_COLOURS = {"soft": palette.GOOD, "hard": palette.COOL}


class TablePresenter(Presenter[Infantry, InfantryState, Squad]):
    """The tokens, cards, regions and measurements of an infantry game."""

    switches_title = "Obstacles"
    ground: Table

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        # A table may hold a thousand squads, and a frame asks for these several times.
        self._order = PerState(_side_by_side)
        self._centres = PerState[InfantryState, np.ndarray](
            lambda state: as_complex([token.at for token in self.tokens(state)])
        )
        self._radii = PerState[InfantryState, np.ndarray](
            lambda state: np.array([token.radius for token in self.tokens(state)])
        )
        self._scenario_items = PerState(self._objectives_and_switches)

    def forget(self) -> None:
        super().forget()
        for kept in (self._centres, self._radii, self._scenario_items):
            kept.forget()

    def unit_at(self, state: InfantryState, pixel: Point) -> str | None:
        tokens, away = self.tokens(state), abs(self._centres(state) - complex(*pixel))
        under = np.flatnonzero(away <= 1.1 * self._radii(state))
        return tokens[int(under[away[under].argmin()])].id if len(under) else None

    def scenario_items(self, state: InfantryState) -> list[Item]:
        return list(self._scenario_items(state))

    def distance(self, cm: float) -> str:
        """A length as text, in the units that the player chose."""
        return f"{round(cm / CM_PER_INCH, 1):g} in" if self.inches else f"{round(cm, 1):g} cm"

    def in_chosen_units(self, state: InfantryState, sentence: str) -> str:
        if not self.inches:
            return sentence
        return re.sub(r"(\d+(?:\.\d+)?) cm\b", lambda found: self.distance(float(found[1])), sentence)

    def effects(self, mode: Mode) -> str:
        """A mode's save, fire and obstacles, short enough for its button."""
        fire = {"full": "full fire", "reduced": "reduced fire", "none": "no fire"}[mode.shooting]
        phrases = [f"Save {signed(mode.save_modifier)}", fire]
        if mode.distance_cm:
            crossing = f"cross {mode.obstacle_test}+{' re-roll' if mode.obstacle_rerolls else ''}"
            phrases.append(crossing if mode.crosses_obstacles else "no crossing")
            if not mode.enters_rough:
                phrases.append("no rough")
        return " · ".join(phrases)

    def shot_details(self, shot: Shot) -> tuple[str, str]:
        """Two lines about a legal shot: the roll to hit, and the save."""
        dice = f"{count(shot.dice, 'die', 'dice')}, hitting on {max(shot.hit, 1)}+."
        return (
            f"{self.distance(shot.distance)} away, in sight. {dice}",
            f"It saves on {shot.save}+, {COVER_PHRASES[shot.cover]}.",
        )

    def cover_beside(self, squad: Squad, at: Point) -> list[Item]:
        """The stretches of hedge and wall that would shield the squad at a point, from beyond them."""
        reach, items = cover_reach(self.rules.setup.numbers, squad), list[Item]()
        for shape, cover in self.rules.cover.beside(at, reach):
            near = shapely.MultiLineString(shape.lines) & shapely.Point(at).buffer(reach)
            for stretch in shapely.get_parts(shapely.line_merge(near)):
                points = tuple(map(self.ground.pixel, stretch.coords))
                items.append(Line(points, _COVER_COLOURS[cover], 6))
        return items

    def radius(self, unit: Squad) -> float:
        return unit.radius * self.ground.pixels_per_cm

    def token(self, state: InfantryState, unit: Squad) -> Token:
        badges = ["warning"] if unit.broken else []
        if unit.mode:
            save = self.rules.save_modifier(unit)
            badges.append(f"{title(unit.mode)} {signed(save)}" if save else title(unit.mode))
        if unit.acted:
            badges.append("check")
        return replace(
            super().token(state, unit),
            crew=(unit.stats.crew_token or unit.stats.token,) * min(max(unit.figures - 1, 0), 5),
            health=(unit.figures, unit.stats.figures),
            badges=tuple(badges),
            spent=unit.acted,
        )

    def rings(self, area: BaseGeometry) -> Rings:
        """The outlines of a region of the table, in the map's pixels."""
        outlines = shapely.get_rings(shapely.get_parts(area))
        corners = (shapely.get_coordinates(ring)[:-1].tolist() for ring in outlines if not ring.is_empty)
        return tuple(tuple(map(self.ground.pixel, points)) for points in corners)

    def regions(self, planner: RoutePlanner) -> list[Item]:
        """Where a move can end: plain with no test, and hatched after tests."""
        clear, tested = planner.regions()
        return [
            Area(self.rings(tested), palette.ACCENT, 0.14, 1.5, hatched=True),
            Area(self.rings(clear), palette.WHITE, 0.26),
        ]

    def reach(self, state: InfantryState, unit_id: str, mode: str | None = None) -> list[Item]:
        return self.regions(self.rules.planner(state, unit_id, mode))

    def objective(self, at: Point, side: str | None) -> list[Item]:
        radius = self.rules.setup.numbers.objective_cm * self.ground.pixels_per_cm
        colour = self.side_colour(side) if side else palette.CREAM
        return [
            Circle(self.ground.pixel(at), radius, colour, 0.12, dashed=True),
            *super().objective(at, side),
        ]

    def _objectives_and_switches(self, state: InfantryState) -> list[Item]:
        """The objectives, and a dashed line along each obstacle that is switched off but keeps its art."""
        items = super().scenario_items(state)
        for feature in self._obstacles():
            if feature.id in state.obstacles_off:
                longest = max(feature.outlines, key=lambda outline: len(outline.points)).points
                middle = shapely.LineString([*longest, longest[-1]]).interpolate(0.5, normalized=True)
                items += self.traced(feature, palette.TEXT, 1.5, dashed=True)
                items.append(Tag(self.ground.pixel((middle.x, middle.y)), "No test", size=10, low=True))
        return items

    def traced(self, feature: Feature, colour: str, width: float, dashed: bool = False) -> list[Item]:
        """Lines along a feature's outlines."""
        lines = (
            (*outline.points, outline.points[0]) if outline.closed else outline.points
            for outline in feature.outlines
        )
        return [Line(tuple(map(self.ground.pixel, line)), colour, width, dashed) for line in lines]

    def card(self, state: InfantryState, unit_id: str) -> Card:
        squad, stats = state.unit(unit_id), state.unit(unit_id).stats
        cover = self.rules.cover.at(squad.at)
        rows = [
            ("Figures", f"{squad.figures}/{stats.figures}", "With none left it is out."),
            ("Dice", f"{stats.rof}/{stats.moving_rof}", "At the full rate of fire, and at the reduced rate."),
            ("Range", self.distance(stats.range_cm), "From base edge to base edge."),
            ("Cover", title(cover), "From every side: that of the ground at its centre."),
            ("Save", signed(self.rules.save_modifier(squad)), "Its mode adds this to each saving throw."),
        ]
        reach = cover_reach(self.rules.setup.numbers, squad)
        notes = [
            f"{title(kind)} cover behind {shape.label}"
            for shape, kind in self.rules.cover.beside(squad.at, reach)[:1]
        ]
        if squad.broken:
            notes.append("Broken")
        if squad.acted:
            notes.append("Has acted")
        if squad.mode:
            when = "Declared" if state.active == unit_id else "Last declared"
            notes.append(f"{when} {squad.mode.replace('_', ' ')}")
        return replace(super().card(state, unit_id), stats=rows, notes=notes)

    def final_status(self, unit: Squad) -> str:
        return f"{unit.figures} left" if unit.shown_status == "active" else unit.shown_status

    def order(self, state: InfantryState) -> list[str]:
        return list(self._order(state))

    def _obstacles(self) -> list[Feature]:
        return [feature for feature in self.ground.features if "obstacle" in feature.marks]

    def _switch(self, state: InfantryState, feature: Feature) -> Switch:
        on = feature.id not in state.obstacles_off
        action = order("obstacle", feature.id, "off" if on else "on")
        return Switch(title(feature.label), on, action, items=tuple(self.traced(feature, palette.ACCENT, 5)))

    def switches(self, state: InfantryState) -> list[Switch]:
        return [self._switch(state, feature) for feature in self._obstacles()]

    def switch_at(self, state: InfantryState, pixel: Point, slack: float) -> Switch | None:
        at, reach = self.ground.locate(pixel), slack / self.ground.pixels_per_cm
        near = [
            (_distance_to(feature, at), feature)
            for feature in self._obstacles()
            if feature.box.grown(reach).holds(at)
        ]
        away, feature = min(near, key=lambda pair: pair[0], default=(math.inf, None))
        return self._switch(state, feature) if feature and away <= reach else None

    def measure(self, state: InfantryState, start: Point, end: Point) -> tuple[Point, Point, list[str]]:
        """The ruler's ends and readings. An end that lies on a base snaps to the base's centre."""
        ends, radii = [self.ground.locate(start), self.ground.locate(end)], 0.0
        for index, pixel in enumerate((start, end)):
            if unit_id := self.unit_at(state, pixel):
                ends[index], radii = state.unit(unit_id).at, radii + state.unit(unit_id).radius
        apart = math.dist(*ends)
        readings = [self.distance(apart)]
        if radii:
            readings = [
                f"{readings[0]} centre to centre",
                f"{self.distance(max(apart - radii, 0))} edge to edge",
            ]
        return self.ground.pixel(ends[0]), self.ground.pixel(ends[1]), readings


def _distance_to(feature: Feature, at: Point) -> float:
    shapes = (
        shapely.Polygon(outline.points)
        if outline.closed and len(outline.points) > 2
        else shapely.LineString([*outline.points, outline.points[-1]])
        for outline in feature.outlines
    )
    return min(float(shape.distance(shapely.Point(at))) for shape in shapes)


def _side_by_side(state: InfantryState) -> list[str]:
    """The ids of the squads in play, one side after another."""
    return [unit.id for side in state.sides for unit in state.units if unit.side == side and unit.in_play]
